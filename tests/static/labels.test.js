// Labels over many shapes of small tree: all drawn, large enough, in view, and clear of each other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccounted, assertClear, assertInView } from "./drawing-rule.js";
import { anyTree, game, KINDS, table, viewed } from "./drawing-samples.js";
import { page } from "./figure.js";
import { manyShapes } from "./shapes.js";

const { arrange, Camera, onPaper, wholeLayouts } = page;

/** The drawing's size in Play. tests/e2e/test_drawing.py holds the page to these. */
const SCREENS = {
  "a projector": { width: 730, height: 450, tools: 32 },
  "a large monitor": { width: 1100, height: 800, tools: 32 },
  "a phone": { width: 342, height: 450, tools: 40 },
};

/** Returns a function that counts the labels of a kind. */
function assertReadable(shown, camera, leastSize) {
  const where = `layout ${camera.layout.name} of ${shown.scene.parents}`;
  const seen = assertClear(shown, camera, where);
  assertAccounted(shown, seen, where);
  assertInView(seen, camera, where);
  const labels = seen.boxes.filter(({ size }) => size);
  for (const { size } of labels) assert.ok(size >= leastSize, `${size}px in ${where}`);
  return (kind) => labels.filter((label) => label.kind.includes(kind)).length;
}

const onScreen = (shown, size) => new Camera(arrange(shown, size), size);

for (const [screen, size] of Object.entries(SCREENS)) {
  test(`every weight and hint of 20 branches is 11px or more on ${screen}`, () => {
    for (const parents of manyShapes(21, 60)) {
      for (const [mode, badge] of Object.entries({ play: "hint", solution: "turn" })) {
        const shown = game(parents, mode);
        const count = assertReadable(shown, onScreen(shown, size), 11);
        assert.deepEqual(["weight", badge, "node"].map(count), [20, 20, 21]);
      }
    }
  });
}

test("the rule holds in every layout that could be chosen", () => {
  const trees = [
    [-1, 0, 1, 2, 1, 1, 1, 1, 0],
    ...manyShapes(9, 10),
    ...manyShapes(24, 10).slice(-10),
  ];
  for (const [at, parents] of trees.entries()) {
    const folded = at % 3 ? [] : parents.slice(-3, -2);
    for (const make of Object.values(KINDS)) {
      const shown = viewed(make(parents), { folded });
      for (const layout of wholeLayouts(shown)) {
        assertReadable(shown, new Camera(layout, Camera.naturalSize(layout)), 12.9);
      }
    }
  }
});

test("a forest has its roots in a row", () => {
  for (const tree of manyShapes(14, 10)) {
    const parents = tree.slice(1).map((parent) => parent - 1);
    const roots = [...parents.keys()].filter((i) => parents[i] < 0);
    const shown = KINDS["debugged values"](parents);
    for (const layout of wholeLayouts(shown)) {
      const camera = new Camera(layout, Camera.naturalSize(layout));
      const levels = layout.room.flow === "sideways" ? layout.x : layout.y;
      assert.equal(new Set(roots.map((i) => levels[i])).size, 1);
      assert.equal(assertReadable(shown, camera, 12.9)("root"), roots.length);
    }
  }
});

test("a failing tree of 7 vertices can be read in a small box", () => {
  for (const parents of manyShapes(7, 40)) {
    const shown = anyTree(parents, { values: "-128", weights: "100" });
    assertReadable(shown, onScreen(shown, { width: 480, height: 380, tools: 32 }), 10);
  }
});

test("a printed game shows every weight at 7 points or more", () => {
  for (const parents of manyShapes(41, 10)) {
    const { shown, camera } = onPaper(game(parents, "steps"));
    assert.equal(assertReadable(shown, camera, 9.5)("weight"), parents.length - 1);
  }
});

test("a printed table of 41 vertices has a whole map, and shows each step's costs", () => {
  for (const parents of manyShapes(41, 30).filter((_, at) => at % 3 === 0)) {
    const map = onPaper(table(parents));
    assertReadable(map.shown, map.camera, 9.5);
    assert.equal(map.camera.layout.nodes.length, 41);

    for (const focus of [0, 20, 40]) {
      const { shown, camera } = onPaper(table(parents, focus));
      assertReadable(shown, camera, 7.5);
      const own = page.nodeOf(camera.layout.nodes, focus);
      assert.ok(camera.scaleOf(own) >= 0.75);
    }
  }
});
