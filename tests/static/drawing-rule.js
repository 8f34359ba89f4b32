// The rule of every drawing: each vertex in view is drawn or is counted in a marked fold, each
// drawn vertex has its edge, and no edge passes behind a vertex or label that is not its own.

import assert from "node:assert/strict";
import { priceAt } from "./drawing-samples.js";
import { boundsOf, look } from "./figure.js";

const MOST_ELEMENTS = 10_000;

const same = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0) < 0.2;
const gap = (a, b) =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
const numberIn = (fold, pattern) =>
  Number(fold.texts.find((text) => pattern.test(text))?.replace(/\D/g, ""));

function cuts([x0, y0], [x1, y1], { left, right, top, bottom }) {
  const span = (from, to, low, high) =>
    [(low - from) / (to - from), (high - from) / (to - from)].sort((a, b) => a - b);
  const [across, down] = [span(x0, x1, left, right), span(y0, y1, top, bottom)];
  return Math.max(0, across[0], down[0]) < Math.min(1, across[1], down[1]);
}

/** What holds at any zoom and wherever the camera points. Returns what is seen. */
export function assertClear(shown, camera, where) {
  const seen = look(shown, camera);
  const { items, edges, boxes, elements } = seen;
  assert.ok(elements <= MOST_ELEMENTS, `${elements} elements in ${where}`);

  const { parents } = shown.scene;
  const withEdges = new Set(edges.map(({ vertex }) => vertex));
  for (const { vertex } of items.filter(({ isFold }) => !isFold)) {
    assert.equal(withEdges.has(vertex), parents[vertex] >= 0, `the edge of ${vertex} in ${where}`);
  }
  const inView = [...camera.layout.nodes.keys()]
    .map((node) => camera.locate(node))
    .filter((at) => camera.sees([at], 0));
  assert.equal(
    items.filter(({ at }) => camera.sees([at], 0.1)).length >= inView.length,
    true,
    `a node is left out in ${where}`,
  );

  boxes.sort((a, b) => a.left - b.left);
  const nameOf = (box) => `${box.kind} of ${box.item.vertex ?? box.edge ?? box.item.texts}`;
  boxes.forEach((box, at) => {
    for (let next = at + 1; boxes[next]?.left < box.right; next++) {
      if (gap(box, boxes[next]) > -0.5 || same(box.item.at, boxes[next].item.at)) continue;
      assert.fail(`the ${nameOf(box)} covers the ${nameOf(boxes[next])} in ${where}`);
    }
  });

  for (const edge of edges) {
    const { points } = edge;
    const bounds = boundsOf(points);
    for (const box of boxes) {
      if (box.left > bounds.right) break;
      if (box.right < bounds.left || gap(box, bounds) > 0) continue;
      // An edge to a wedge ends on its tip.
      const onTip = box.item.isFold && gap(box, boundsOf(points.slice(-1))) < 0.2;
      const own =
        onTip ||
        same(box.item.at, points.at(-1)) ||
        (same(box.item.at, points[0]) && box.edge === undefined);
      if (own || !points.some((point, at) => at && cuts(points[at - 1], point, box))) continue;
      assert.fail(`the edge to ${edge.vertex} passes behind the ${nameOf(box)} in ${where}`);
    }
  }
  return seen;
}

/** For a camera that sees all: the lines lead to the true parents, and the folds hold the rest. */
export function assertAccounted({ scene }, { items, edges }, where) {
  const { parents } = scene;
  const drawn = new Map(items.filter(({ isFold }) => !isFold).map((item) => [item.vertex, item]));
  const itemAt = new Map(items.map((item) => [item.at.map((n) => n.toFixed(1)).join(), item]));
  const sourceOf = (edge) => edge && itemAt.get(edge.points[0].map((n) => n.toFixed(1)).join());
  const edgeOf = new Map(edges.map((edge) => [edge.vertex, edge]));

  // Each hidden vertex belongs under the nearest ancestor that is drawn.
  const [holder, distance, hidden] = [[], [], new Map()];
  parents.forEach((parent, i) => {
    const direct = parent < 0 || drawn.has(parent);
    [holder[i], distance[i]] = direct ? [parent, 1] : [holder[parent], distance[parent] + 1];
    if (drawn.has(i)) return;
    const [count, cost] = hidden.get(holder[i]) ?? [0, 0];
    hidden.set(holder[i], [count + 1, cost + (scene.lesson.bill ? priceAt(scene, i) : 0)]);
  });

  const counted = new Map();
  const toFolds = edges.filter(({ vertex }) => vertex === undefined);
  for (const fold of items.filter(({ isFold }) => isFold)) {
    // The edge to a fold ends in line with it, and nearer than any other.
    const away = ({ points }) => Math.hypot(...points.at(-1).map((n, axis) => n - fold.at[axis]));
    const inLine = toFolds.filter(({ points }) =>
      points.at(-1).some((n, axis) => Math.abs(n - fold.at[axis]) < 0.2),
    );
    const [edge] = inLine.filter((one) => away(one) < 90).sort((a, b) => away(a) - away(b));
    const isRoot =
      Math.min(...fold.at.map((n, axis) => Math.abs(n - drawn.get(0).at[axis]))) < 0.2 &&
      !edge?.classes;
    fold.above = isRoot ? -1 : sourceOf(edge).vertex;
    const [count, cost] = counted.get(fold.above) ?? [0, 0];
    counted.set(fold.above, [
      count + numberIn(fold, /^[\d,]+( vert.*)?$/),
      cost + (numberIn(fold, /^\$/) || 0),
    ]);
  }
  assert.deepEqual(counted, hidden, `what the folds hold in ${where}`);

  for (const [vertex, { at }] of drawn) {
    if (parents[vertex] < 0) continue;
    const edge = edgeOf.get(vertex);
    const source = sourceOf(edge);
    const told = source.isFold ? [source.above, numberIn(source, /edges/)] : [source.vertex, 1];
    assert.ok(same(edge.points.at(-1), at), `the edge misses ${vertex} in ${where}`);
    assert.deepEqual(
      told,
      [holder[vertex], distance[vertex]],
      `the parent of ${vertex} in ${where}`,
    );
  }
}

/** Everything is inside the window, and clear of the tools. */
export function assertInView({ boxes }, { size, layout }, where) {
  const { width, height, tools = 0 } = size;
  const [top, bottom] = layout.growsUp ? [0, height - tools] : [tools, height];
  const outside = boxes.find(
    (box) => box.left < 0 || box.right > width || box.top < top || box.bottom > bottom,
  );
  assert.ok(!outside, `the ${outside?.kind} of ${outside?.item.texts} is out of view in ${where}`);
}
