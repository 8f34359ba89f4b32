// The rule in drawing-rule.js, over every shape, size and window, as a user explores.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccounted, assertClear, assertInView } from "./drawing-rule.js";
import { anyTree, KINDS, MOST_BRANCHES, plan, table, viewed } from "./drawing-samples.js";
import { look, page } from "./figure.js";
import { seeded } from "./seeded.js";
import { SHAPES } from "./shapes.js";

const { arrange, Camera, centreIn, foldedLayout, nodeOf, savedCamera, treeOf } = page;

/** The drawing's size in a window of 1280×720, and on a phone. */
const DESKTOP = { width: 899, height: 495, tools: 32 };
const PHONE = { width: 342, height: 450, tools: 40 };
const ROUNDS = Number(process.env.DRAWING_ROUNDS ?? 1);

const fitted = (shown, size) => new Camera(arrange(shown, size), size);
const foldsOf = ({ nodes }) => nodes.filter(({ kind }) => kind !== "vertex");

/** The least outline can be larger than a small window. Then it is looked at in a larger one. */
function assertWhole(shown, camera, where) {
  const { layout, size } = camera;
  const [width, height] = page.capacity(layout.room, size, camera.zoom);
  const overflows =
    layout.centre !== undefined && (layout.width > width + 0.1 || layout.height > height + 0.1);
  const whole = overflows ? new Camera(layout, Camera.naturalSize(layout)) : camera;
  const seen = assertClear(shown, whole, where);
  assertAccounted(shown, seen, where);
  assertInView(seen, whole, where);
}

function explore(shown, size, random, where) {
  let camera = fitted(shown, size);
  assertWhole(shown, camera, where);
  const point = () => [random(size.width), random(size.height)];
  for (let move = 0; move < 2; move++) {
    camera = camera.moved(1.2 + random(30) / 10, point(), point());
    assertClear(shown, camera, `${where}, at a zoom of ${camera.zoom}`);
  }
}

for (const [shape, make] of Object.entries(SHAPES)) {
  test(`the rule holds for every size of a ${shape} tree`, () => {
    const random = seeded(shape.length);
    for (let round = 0; round < ROUNDS; round++) {
      const between = [3, 10, 30, 100, 300, 1000].map((least) => least + random(2 * least));
      for (const size of [1, 2, ...between, 10_000]) {
        const parents = make(size);
        const kinds = Object.keys(KINDS).filter(
          (kind) => size <= MOST_BRANCHES + 1 || !kind.startsWith("game"),
        );
        for (const window of [
          DESKTOP,
          PHONE,
          { width: 300 + random(1600), height: 220 + random(800) },
        ]) {
          const kind = kinds[random(kinds.length)];
          const view = {
            centre: random(2) ? random(size) : null,
            folded: random(4) ? [] : [random(size)],
          };
          const where = JSON.stringify({ kind, size, ...window, ...view });
          explore(viewed(KINDS[kind](parents), view), window, random, where);
        }
      }
    }
  });

  test(`a ${shape} tree keeps the rule when it is saved`, () => {
    for (const shown of [150, 10_000].map(make).map(plan))
      assertWhole(shown, savedCamera(shown), shape);
  });

  test(`choosing folds leads to any vertex of a ${shape} tree`, () => {
    const shown = plan(make(150));
    const tree = treeOf(shown.scene);
    for (const [from, wanted] of [
      [0, 111],
      [140, 37],
    ]) {
      const visited = new Set();
      for (let centre = from, fold = true; fold; centre = fold && centreIn(tree, fold, centre)) {
        assert.ok(!visited.has(centre), `${centre} again, on the way to ${wanted}`);
        visited.add(centre);
        const layout = foldedLayout(viewed(shown, { centre }), PHONE);
        assert.equal(nodeOf(layout.nodes, 0), 0);
        fold = foldsOf(layout).find((one) => page.standsFor(one, wanted));
      }
    }
  });

  test(`the vertex that a ${shape} tree is opened around can be read on a phone`, () => {
    const shown = viewed(table(SHAPES[shape](5000)), { centre: 3333 });
    const camera = fitted(shown, PHONE);
    const own = look(shown, camera).boxes.filter(({ item }) => item.vertex === 3333);
    assert.ok(own.some(({ kind, size }) => kind === "costs" && size >= 10));
    assertInView({ boxes: own }, camera, shape);
  });
}

test("the rule holds for a forest", () => {
  const random = seeded(1);
  for (const [shape, make] of Object.entries(SHAPES)) {
    for (const size of [8, 90, 3000]) {
      const parents = make(size + 1)
        .slice(1)
        .map((parent) => parent - 1);
      const shown = viewed(anyTree(parents, { values: "5" }), { centre: random(size) });
      explore(shown, random(2) ? DESKTOP : PHONE, random, `${shape} ${size}`);
    }
  }
});

test("a bushy tree of 200 vertices is drawn whole on a desktop", () => {
  for (const shape of ["star", "binary", "quinary", "random", "hubs", "bushy"]) {
    assert.equal(foldsOf(arrange(plan(SHAPES[shape](200)), DESKTOP)).length, 0, shape);
  }
});

test("a vertex shrinks from an icon to a mark to a dot", () => {
  const shown = plan(SHAPES.star(60));
  const widths = [6000, 1100, 400].map((width) => {
    const { boxes } = look(shown, fitted(shown, { width, height: 300 }));
    const [{ left, right }] = boxes.filter(({ item, size }) => item.vertex === 59 && !size);
    return right - left;
  });
  assert.ok(widths[0] > 24 && widths[1] < 22 && widths[1] > 9 && widths[2] < 9, `${widths}`);
});

test("a path has one chain, and a star one wedge", () => {
  const kindsIn = (shape) =>
    foldsOf(arrange(plan(SHAPES[shape](10_000)), DESKTOP)).map(({ kind }) => kind);
  assert.deepEqual(["path", "caterpillar", "star"].map(kindsIn), [["chain"], ["chain"], ["wedge"]]);
});

test("a large family opens on both sides of the centre", () => {
  const { nodes } = arrange(viewed(plan(SHAPES.star(1000)), { centre: 500 }), DESKTOP);
  for (const vertex of [490, 510]) assert.ok(nodeOf(nodes, vertex) > 0);
});

test("folding a vertex above the centre hides the centre", () => {
  const shown = viewed(plan(SHAPES.binary(4095)), { centre: 9, folded: [1] });
  const { nodes } = arrange(shown, DESKTOP);
  assert.equal(foldsOf({ nodes }).find(({ start }) => start === 2).count, 2046);
});

test("the sum under the drawing comes to the answer", () => {
  const shown = plan(SHAPES.random(3000));
  const { nodes } = arrange(shown, DESKTOP);
  const sum = page.foldSums(nodes, page.talliesOf(nodes, shown.problem.marks(shown))).join();
  assert.match(sum, new RegExp(`= 3,000 vertices.* = \\$${shown.scene.lesson.cost}$`));
});

test("what the user folds is one wedge of just that vertex's descendants", () => {
  const shown = viewed(plan([-1, 0, 1, 2, 0]), { folded: [1] });
  const { items } = look(shown, fitted(shown, DESKTOP));
  assert.deepEqual(
    items.map(({ vertex, texts }) => vertex ?? texts[0]),
    [0, 1, "2", 4],
  );
});

test("zooming keeps the point under the pointer still", () => {
  const camera = fitted(plan(SHAPES.random(200)), DESKTOP).closeTo(100);
  const before = camera.locate(101);
  const after = camera.moved(1.3, before).locate(101);
  assert.ok(Math.hypot(after[0] - before[0], after[1] - before[1]) < 1e-6);
});

test("the edges that go round one bend are seen apart", () => {
  for (const shape of ["caterpillar", "legs", "deep", "forked"]) {
    for (const size of [100, 300, 1000]) {
      const camera = fitted(plan(SHAPES[shape](size)), DESKTOP);
      const turns = [...camera.layout.bends.values()].map((turn) => camera.project(turn)[1]);
      const gaps = turns.flatMap((a) => turns.map((b) => Math.abs(a - b)).filter(Boolean));
      assert.ok(Math.min(...gaps) > 2, `${Math.min(...gaps)} px in a ${shape} of ${size}`);
    }
  }
});
