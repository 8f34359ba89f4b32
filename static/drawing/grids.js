// The ways to put an outline's nodes in lanes and levels.

import { hierarchy, tree } from "d3-hierarchy";

/** @import { HierarchyNode } from "d3-hierarchy" */
/** @import { Room } from "./layout.js" */
/** @import { Node } from "./outline.js" */

/**
 * Positions in lanes and levels, whichever way the tree then runs. Indexed like the nodes.
 * @typedef {object} Grid
 * @property {number[]} lane
 * @property {number[]} level
 * @property {number[]} free How many lanes wide each node's marks may grow.
 * @property {Set<number>} stems The nodes whose edges fan out only past their marks, as they
 *   would otherwise run behind a neighbour's.
 * @property {Map<number, [number, number]>} bends For each node whose edge takes a snaking tree
 *   round a bend, where it leaves the last column.
 */

/** In lanes. */
const GAPS = { cousins: 0.15, columns: 1.3 };
/** In pixels, around an edge that goes round a bend. */
export const BEND_GAP = 8;
/** More edges than this in one bend are hard to follow. */
const MOST_IN_A_BEND = 2;
/** With more leaves than this, a straight spine would waste too much room. */
const MOST_LEGS = 4;

/**
 * Parents centred on their children.
 * @param {Node[]} nodes
 * @param {number[]} widths In lanes.
 * @param {boolean} spined Whether a parent is in line with its one child that is no leaf.
 * @returns {Grid}
 */
export function tidy(nodes, widths, spined) {
  // Linked by hand: d3's own linking measures heights in quadratic time on a long path.
  const aboveTheRoots = hierarchy(-1);
  /** @type {HierarchyNode<number>[]} */
  const linked = [];
  nodes.forEach(({ above }, at) => {
    const parent = linked[above] ?? aboveTheRoots;
    linked.push(Object.assign(hierarchy(at), { parent, depth: parent.depth + 1 }));
    parent.children ??= [];
    parent.children.push(linked[at]);
  });
  if (spined) linked.forEach(balance);
  /** @type {(a: number, b: number) => number} */
  const touching = (a, b) => (widths[a] + widths[b]) / 2;
  const layout = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree());
  layout.nodeSize([1, 1]);
  layout.separation(
    (a, b) => touching(a.data, b.data) + (a.parent === b.parent ? 0 : GAPS.cousins),
  );
  layout(aboveTheRoots);
  const [lane, level] = [linked.map(({ x = 0 }) => x), linked.map(({ depth }) => depth - 1)];

  /** @type {number[][]} */
  const neighbours = nodes.map(() => []);
  const lastInRow = new Map();
  level.forEach((row, at) => {
    if (lastInRow.has(row)) {
      neighbours[at].push(lastInRow.get(row));
      neighbours[lastInRow.get(row)].push(at);
    }
    lastInRow.set(row, at);
  });
  // Neighbours share the gap between them.
  const free = neighbours.map((others, at) => {
    const gaps = others.map((other) => Math.abs(lane[other] - lane[at]) - touching(other, at));
    return widths[at] + Math.min(...gaps);
  });
  /** @type {(parent: number, child: number) => boolean} */
  const passesNeighbour = (parent, child) =>
    neighbours[parent].some((other) => {
      const side = Math.sign(lane[other] - lane[parent]);
      return side * (lane[other] - lane[child]) < free[other] / 2;
    });
  const crowded = nodes.filter(({ above }, at) => above >= 0 && passesNeighbour(above, at));
  return { lane, level, free, stems: new Set(crowded.map(({ above }) => above)), bends: new Map() };
}

/**
 * Keep a spine straight, by mirroring the leaves beside it with unseen ones.
 * @param {HierarchyNode<number>} parent
 */
function balance(parent) {
  const { children = [], depth } = parent;
  const [spine, ...others] = children.filter((child) => child.children);
  if (!spine || others.length || children.length > MOST_LEGS + 1) return;
  const at = children.indexOf(spine);
  const excess = 2 * at - (children.length - 1);
  const legs = excess > 0 ? children.slice(0, excess) : children.slice(children.length + excess);
  const unseen = legs.map(({ data }) =>
    Object.assign(hierarchy(data), { parent, depth: depth + 1 }),
  );
  if (excess > 0) children.push(...unseen.reverse());
  else children.unshift(...unseen.reverse());
}

/**
 * A row for each vertex. Earlier siblings take lanes further right, so that no edges cross and
 * nothing stands between a vertex and its labels.
 * @param {Node[]} nodes
 * @returns {Grid}
 */
export function ladder(nodes) {
  const [lane, later, free] = [0, 0, Infinity].map((value) => nodes.map(() => value));
  for (let i = nodes.length - 1; i > 0; i--) lane[i] = later[nodes[i].above]++;
  for (let i = 1; i < nodes.length; i++) lane[i] += lane[nodes[i].above];
  return { lane, level: [...nodes.keys()], free, stems: new Set(), bends: new Map() };
}

/**
 * Run a long thin tree down and up in columns, so that it fills the view and not a line.
 * An edge to the next column fans out as usual, and then keeps its lane round the bend.
 * @param {Node[]} nodes
 * @param {Grid} straight
 * @param {number} rows
 * @param {Room} room
 * @returns {Grid | undefined} Nothing if the tree is too thick at some bend.
 */
export function snake(nodes, straight, rows, { along, stem, straight: last, behind = 0 }) {
  const [lane, level] = [straight.lane.slice(), straight.level.slice()];
  /** @type {number[][]} */
  const columns = [];
  const parents = new Set(nodes.map(({ above }) => above));
  level.forEach((depth, i) => {
    // A leaf stays in its parent's column, which may then be a row longer.
    const column = Math.max(0, Math.ceil((parents.has(i) ? depth : depth - 1) / rows) - 1);
    columns[column] ??= [];
    columns[column].push(i);
  });
  const fan = along - stem - last;
  /** How far past a row its edges have fanned out, and those that enter it have their marks. */
  const cleared = [stem + Math.max(fan, last - behind), Math.max(behind + fan, last)];
  /** @type {Grid["bends"]} */
  const bends = new Map();

  let left = 0;
  for (const [column, members] of columns.entries()) {
    const sign = column % 2 ? -1 : 1;
    /** @param {number} i */
    const mirrored = (i) => sign * straight.lane[i];
    const leaving = (columns[column + 1] ?? [])
      .filter((i) => straight.level[i] === (column + 1) * rows + 1)
      .sort((a, b) => mirrored(b) - mirrored(a));
    if (leaving.length > MOST_IN_A_BEND) return undefined;
    const longer = Number(members.some((i) => straight.level[i] > (column + 1) * rows));
    const lanes = [...members, ...leaving].map(mirrored);
    const shift = left - Math.min(...lanes);
    for (const i of members) {
      const row = straight.level[i] - 1 - column * rows;
      lane[i] = shift + mirrored(i);
      level[i] = sign < 0 ? rows - 1 - row : row;
    }
    // The outer lanes go further, so that no edges cross.
    leaving.forEach((i, rank) => {
      const beyond = longer + rank / 2 + (cleared[column % 2] + BEND_GAP) / along;
      bends.set(i, [shift + mirrored(i), sign > 0 ? rows - 1 + beyond : -beyond]);
    });
    left = shift + Math.max(...lanes) + GAPS.columns;
  }
  return { lane, level, free: lane.map(() => 1), stems: straight.stems, bends };
}
