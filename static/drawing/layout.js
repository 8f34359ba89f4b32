// Where each vertex of a scene goes. Coordinates only: pixels at full size, y pointing down.

import { hierarchy, tree } from "d3-hierarchy";

/** @import { HierarchyNode } from "d3-hierarchy" */

/**
 * Columns are indexed like the scene's.
 * @typedef {object} Layout
 * @property {number[]} parents
 * @property {number[]} shown The vertices that no fold hides, in preorder.
 * @property {number[]} ranked The same, largest subtree first.
 * @property {Int32Array} sizes Of each subtree, folded or not.
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} growsUp
 */

/** @typedef {{ across: number, along: number, growsUp: boolean }} Spacing */

const WINDING_DEPTH = 9;
const WINDING_SLENDERNESS = 6;
const WINDING_ASPECT = 1.5;

/**
 * @param {number[]} parents
 * @param {Set<number>} folded Indices whose descendants are hidden.
 * @param {Spacing} spacing
 * @returns {Layout}
 */
export function layOut(parents, folded, spacing) {
  const [x, y] = [0, 0].map(() => new Float64Array(parents.length));
  const shown = [];
  for (const node of tidy(parents, folded)) {
    if (!node) continue;
    shown.push(node.data);
    x[node.data] = node.x ?? 0;
    y[node.data] = node.depth;
  }

  const [lanes, depth] = [normalise(x, shown, 1), normalise(y, shown, 1)];
  if (depth >= Math.max(WINDING_DEPTH, WINDING_SLENDERNESS * (lanes + 1))) {
    wind(x, y, shown, lanes, depth, spacing);
  }
  const width = normalise(x, shown, spacing.across);
  const height = normalise(y, shown, spacing.growsUp ? -spacing.along : spacing.along);

  const sizes = new Int32Array(parents.length).fill(1);
  for (let i = parents.length - 1; i > 0; i--) sizes[parents[i]] += sizes[i];
  const ranked = shown.toSorted((a, b) => sizes[b] - sizes[a]);
  return { parents, shown, ranked, sizes, x, y, width, height, growsUp: spacing.growsUp };
}

/**
 * @param {number[]} parents
 * @param {Set<number>} folded
 */
function tidy(parents, folded) {
  // Linked by hand: d3's own linking measures heights in quadratic time on a long path.
  /** @type {(HierarchyNode<number> | undefined)[]} */
  const nodes = [hierarchy(0)];
  for (let i = 1; i < parents.length; i++) {
    const parent = nodes[parents[i]];
    if (!parent || folded.has(parents[i])) continue;
    const node = Object.assign(hierarchy(i), { parent, depth: parent.depth + 1 });
    parent.children ??= [];
    parent.children.push(node);
    nodes[i] = node;
  }
  const layout = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree());
  layout.nodeSize([1, 1]).separation((a, b) => (a.parent === b.parent ? 1 : 1.3));
  if (nodes[0]) layout(nodes[0]);
  return nodes;
}

/**
 * Scale one coordinate and shift it to start at 0. Returns its extent.
 * @param {Float64Array} values
 * @param {number[]} shown
 * @param {number} scale
 */
function normalise(values, shown, scale) {
  const least = shown.reduce((low, i) => Math.min(low, values[i] * scale), Infinity);
  for (const i of shown) values[i] = values[i] * scale - least;
  return shown.reduce((high, i) => Math.max(high, values[i]), 0);
}

/**
 * Wind a long thin tree back and forth like a road, so that it fills the view and not a line.
 * @param {Float64Array} x
 * @param {Float64Array} y
 * @param {number[]} shown
 * @param {number} lanes
 * @param {number} depth
 * @param {Spacing} spacing
 */
function wind(x, y, shown, lanes, depth, { across, along }) {
  const pitch = lanes + along / across;
  const rows = Math.ceil(Math.sqrt((depth * pitch * across) / (WINDING_ASPECT * along)));
  const bendWidth = 0.5;
  for (const i of shown.slice(1)) {
    const [column, row] = [Math.floor((y[i] - 1) / rows), (y[i] - 1) % rows];
    const returning = column % 2 === 1;
    const lane = returning ? lanes - x[i] : x[i];
    // At a bend the outer lanes go further, so that no edges cross.
    const leaving = row === rows - 1 ? (lanes - lane) * bendWidth : 0;
    const entering = row === 0 && column > 0 ? lane * bendWidth : 0;
    const distance = row + leaving - entering;
    x[i] = column * pitch + lane;
    y[i] = returning ? rows - 1 - distance : distance;
  }
  y[0] = -1 - lanes * bendWidth;
}
