// What follows from a scene's parents. Vertices are indices in preorder, so a subtree is a range.

/**
 * @typedef {object} Tree
 * @property {number[]} parents
 * @property {Int32Array} sizes Of each vertex's subtree.
 * @property {Int32Array} depths
 * @property {Int32Array} heavy The child with the largest subtree; 0 for a leaf.
 * @property {number} height
 */

/** @type {WeakMap<number[], Tree>} */
const measured = new WeakMap();

/** @param {{ parents: number[] }} scene */
export function treeOf({ parents }) {
  const tree = measured.get(parents) ?? measure(parents);
  measured.set(parents, tree);
  return tree;
}

/** @param {number[]} parents */
function measure(parents) {
  const [sizes, depths, heavy] = [1, 0, 0].map((n) => new Int32Array(parents.length).fill(n));
  let height = 0;
  for (let i = 1; i < parents.length; i++) {
    if (parents[i] >= 0) depths[i] = depths[parents[i]] + 1;
    height = Math.max(height, depths[i]);
  }
  for (let i = parents.length - 1; i > 0; i--) {
    const parent = parents[i];
    if (parent < 0) continue;
    sizes[parent] += sizes[i];
    if (!heavy[parent] || sizes[i] >= sizes[heavy[parent]]) heavy[parent] = i;
  }
  return { parents, sizes, depths, heavy, height };
}

/**
 * Whether a vertex is `top` or beneath it.
 * @param {Tree} tree
 * @param {number} top
 * @param {number} vertex
 */
export const holds = ({ sizes }, top, vertex) => top <= vertex && vertex < top + sizes[top];

/**
 * The siblings whose subtrees make up a range, or null if there are over `most`.
 * @param {Tree} tree
 * @param {{ start: number, end: number }} range
 * @param {number} most
 */
export function siblingsIn({ sizes }, { start, end }, most) {
  const siblings = [];
  for (let i = start; i < end; i += sizes[i]) if (siblings.push(i) > most) return null;
  return siblings;
}

/**
 * From a vertex up to its root.
 * @param {Tree} tree
 * @param {number} vertex
 */
export function pathToRoot({ parents }, vertex) {
  const path = [];
  for (let i = vertex; i >= 0; i = parents[i]) path.push(i);
  return path;
}
