// Trees of any size, as lists of parents in preorder.

import { seeded } from "./seeded.js";

const random = seeded(1);

/** Each vertex hangs from the last one, after climbing some way. */
function shape(size, climb) {
  const parents = [-1];
  for (let i = 1; i < size; i++) {
    let parent = i - 1;
    for (let up = climb(i); up > 0 && parent > 0; up--) parent = parents[parent];
    parents.push(parent);
  }
  return parents;
}

/** Vertex i hangs from an earlier one, and then all are numbered afresh. */
function inPreorder(size, parentOf) {
  const children = Array.from({ length: size }, () => []);
  for (let i = 1; i < size; i++) children[parentOf(i)].push(i);
  const [parents, pending] = [[], [[0, -1]]];
  while (pending.length) {
    const [vertex, parent] = pending.pop();
    const index = parents.push(parent) - 1;
    for (const child of children[vertex].reverse()) pending.push([child, index]);
  }
  return parents;
}

export const SHAPES = {
  path: (size) => shape(size, () => 0),
  star: (size) => shape(size, () => 1),
  legs: (size) => shape(size, (i) => (i % Math.ceil(size / 3) ? 0 : size)),
  caterpillar: (size) => shape(size, (i) => 1 - (i % 2)),
  broom: (size) => shape(size, (i) => (i > size / 2 ? 1 : 0)),
  binary: (size) => inPreorder(size, (i) => (i - 1) >> 1),
  quinary: (size) => inPreorder(size, (i) => Math.floor((i - 1) / 5)),
  random: (size) => inPreorder(size, random),
  hubs: (size) => inPreorder(size, (i) => random(Math.ceil(i / 30))),
  deep: (size) => inPreorder(size, (i) => Math.max(0, i - 1 - random(3))),
  forked: (size) => inPreorder(size, (i) => (random(40) ? i - 1 : random(i))),
  bushy: (size) => shape(size, () => random(3) + (random(20) ? 0 : 2)),
};

/** Every broom, spider and comb of a size, then random trees from thin to bushy. */
export function manyShapes(size, randomOnes) {
  const lengths = Array.from({ length: size - 1 }, (_, i) => i + 1);
  return [
    ...lengths.map((handle) => shape(size, (i) => (i > handle ? 1 : 0))),
    ...lengths.map((twigs) => shape(size, (i) => (i > twigs ? 0 : 1))),
    ...lengths.map((leg) => shape(size, (i) => ((i - 1) % leg ? 0 : size))),
    ...lengths.map((gap) => shape(size, (i) => (i % (gap + 1) ? 0 : 1))),
    ...Array.from({ length: randomOnes }, (_, k) =>
      shape(size, () => (random(10) > k % 10 ? 0 : 1 + random(1 + (k % 3)))),
    ),
  ];
}
