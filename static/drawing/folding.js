// Which vertices to draw when there is no room for all.
//
// It starts from the root and one vertex, the centre, with everything else folded. Then it opens
// folds one at a time, the largest subtrees near the centre first, for as long as they fit.

import { openVertices, outlineOf } from "./outline.js";
import { holds, pathToRoot, siblingsIn } from "./tree.js";

/** @import { Node } from "./outline.js" */
/** @import { Tree } from "./tree.js" */

/**
 * @typedef {object} Opening
 * @property {number} worth The size of the largest subtree that it brings to light, or FIRST.
 * @property {number[][]} ways The vertices to draw. The first way that fits is taken.
 */

/** The worth of what is opened before all else: the centre's parent, and any tiny wedge. */
const FIRST = Infinity;
/** A subtree of up to this many vertices is opened whole, and drawn in small marks. */
export const SMALL_SUBTREE = 12;
/** Up to this many vertices are no wider than their wedge, so opening it costs no room. */
const TINY_WEDGE = 6;
/** A family of up to this many looks best if it is opened all at once. */
export const SMALL_FAMILY = 8;
/** A chain that hid fewer vertices of its path would save next to no rows. */
const SHORTEST_CHAIN = 3;
/** A chain runs on past any vertex whose other children hold less than this share of its subtree. */
const SIDE_SHARE = 1 / 4;
/** A sibling of the centre is worth this share of what it would be as the centre's child. */
const SIBLING_WORTH = 1 / 3;
/** Folds open only in the least subtree round the centre that is this large. More would distract. */
const LEAST_REGION = 40;
/** Each try lays the outline out. Only a very large window needs as many as this. */
const MOST_TRIES = 300;

/**
 * @param {Tree} tree
 * @param {number} centre
 * @param {Set<number>} closed
 * @param {(nodes: Node[], least: Node[]) => boolean} fits `least` is drawn whether it fits or not.
 */
export function foldToFit(tree, centre, closed, fits) {
  const ancestors = pathToRoot(tree, centre);
  let drawn = [...new Set([0, centre, ancestors[ancestors.length - 1]])];
  const least = outlineOf(tree, drawn, closed);
  let nodes = least;
  const region = ancestors.slice(1).find((i) => tree.sizes[i] >= LEAST_REGION) ?? 0;
  /** @param {Node} fold */
  const isNear = (fold) =>
    !region || holds(tree, region, fold.start) || holds(tree, fold.start, centre);
  /** @type {Map<string, Opening>} */
  const openings = new Map();

  /** @param {Node} fold */
  function openingOf(fold) {
    const key = `${fold.start} ${fold.below}`;
    const open = fold.kind === "chain" ? chainOpening : wedgeOpening;
    const opening = openings.get(key) ?? open(tree, fold, centre, closed);
    openings.set(key, opening);
    return opening;
  }

  /**
   * The centre's subtree and its siblings come first, then the subtree of each ancestor in turn.
   * @param {Node} fold
   */
  function rank(fold) {
    const { worth, ways } = openingOf(fold);
    const climb = drawn.filter((i) => holds(tree, i, centre) && !holds(tree, i, fold.start)).length;
    const levels = Math.abs(tree.depths[fold.start] - tree.depths[centre]);
    // Within a level, so that a large family opens evenly on both sides of the centre.
    const aside = Math.max(fold.start - centre, centre - fold.end) / tree.parents.length;
    const away = levels + Math.max(aside, 0);
    if (worth === FIRST) return { ways, away, climb: -1, worth: 0 };
    if (!climb || tree.parents[fold.start] !== tree.parents[centre])
      return { ways, away, climb, worth };
    return { ways, away, climb: 0, worth: Math.min(worth, tree.sizes[centre]) * SIBLING_WORTH };
  }

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const folds = nodes.filter(
      (node) => node.kind !== "vertex" && isNear(node) && openingOf(node).ways.length,
    );
    const [best] = folds
      .map(rank)
      .sort((a, b) => a.climb - b.climb || b.worth - a.worth || a.away - b.away);
    if (!best) break;
    const more = [...new Set([...drawn, ...(best.ways.shift() ?? [])])];
    const opened = outlineOf(tree, more, closed);
    if (fits(opened, least)) [drawn, nodes] = [more, opened];
  }
  return nodes;
}

/** @type {(tree: Tree, fold: Node, centre: number, closed: Set<number>) => Opening} */
function wedgeOpening(tree, wedge, centre, closed) {
  const { parents, sizes } = tree;
  if (closed.has(parents[wedge.start])) return { worth: 0, ways: [] };
  const largest = largestSibling(tree, wedge, centre);
  /** @param {number} child */
  const entry = (child) => (parents[child] < 0 ? child : pastChain(tree, child, closed));
  const ways = [
    openVertices(tree, wedge, closed, SMALL_SUBTREE),
    siblingsIn(tree, wedge, SMALL_FAMILY)?.map(entry) ?? null,
    [entry(largest)],
  ];
  const worth = wedge.count <= TINY_WEDGE && wedge.count > sizes[largest] ? FIRST : sizes[largest];
  return { worth, ways: ways.filter((way) => way !== null) };
}

/**
 * Where the thin path from a vertex ends, if it is long enough for a chain; else the vertex.
 * @param {Tree} tree
 * @param {number} top
 * @param {Set<number>} closed
 */
function pastChain({ sizes, depths, heavy }, top, closed) {
  let end = top;
  while (heavy[end] && !closed.has(end)) {
    if (sizes[end] - 1 - sizes[heavy[end]] >= SIDE_SHARE * sizes[end]) break;
    end = heavy[end];
  }
  return depths[end] - depths[top] >= SHORTEST_CHAIN ? end : top;
}

/** @type {(tree: Tree, fold: Node, centre: number) => Opening} */
function chainOpening(tree, { start, below, count }, centre) {
  const { parents, sizes } = tree;
  const path = [];
  let [fork, side] = [start, 0];
  for (let child = below; child !== start; child = parents[child]) {
    path.push(parents[child]);
    const hanging = sizes[parents[child]] - 1 - sizes[child];
    if (hanging > side) [fork, side] = [parents[child], hanging];
  }
  const last = parents[below];
  if (below === centre) return { worth: FIRST, ways: [[last]] };
  if (path.length <= SHORTEST_CHAIN) return { worth: Math.max(side, count / 2), ways: [path] };
  if (side >= SIDE_SHARE * count) return { worth: side, ways: [[fork]] };
  // More of the same path shows less than even a leaf elsewhere does.
  const nearer = [holds(tree, below, centre) ? last : start];
  return { worth: 1 / 2, ways: centre ? [nearer] : [[start, last], nearer] };
}

/**
 * Of the siblings in a wedge, that with the largest subtree, and of those the nearest to `near`.
 * @param {Tree} tree
 * @param {Node} wedge
 * @param {number} near
 */
function largestSibling({ sizes }, { start, end }, near) {
  let best = start;
  for (let i = start; i < end; i += sizes[i]) {
    const nearer = Math.abs(i - near) < Math.abs(best - near);
    if (sizes[i] > sizes[best] || (sizes[i] === sizes[best] && nearer)) best = i;
  }
  return best;
}

/**
 * The new centre that opens a node, at its end that is nearer to the old centre. So a long run is
 * paged through, and choosing folds leads to every vertex in the end.
 * @param {Tree} tree
 * @param {Node} node
 * @param {number} centre
 */
export function centreIn(tree, { kind, start, end, below }, centre) {
  if (kind === "chain") return holds(tree, below, centre) ? tree.parents[below] : start;
  let sibling = start;
  while (centre >= end && sibling + tree.sizes[sibling] < end) sibling += tree.sizes[sibling];
  return sibling;
}
