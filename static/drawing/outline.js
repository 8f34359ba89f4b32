// A tree with some of its vertices drawn, and each of the others counted in exactly one fold.

/** @import { Tree } from "./tree.js" */

/**
 * A wedge stands for a run of siblings with their subtrees. A chain stands for the path down to
 * a drawn vertex, with all that hangs from that path.
 * @typedef {object} Node
 * @property {"vertex" | "wedge" | "chain"} kind
 * @property {number} above The position in the outline of the node that it hangs from, or -1.
 * @property {number} start Its vertex, or the first that it stands for.
 * @property {number} end Where the range that it stands for ends.
 * @property {number} below The vertex that a chain leads to. For other nodes, the same as `end`.
 * @property {number} resumes Where that vertex's subtree ends, which is no part of the chain.
 * @property {number} count How many vertices it stands for.
 */

/** So few leaves take less room than a wedge does. */
const FEW_LEAVES = 3;

/**
 * The nodes in preorder. Takes time by their number, and not by the size of the tree.
 * @param {Tree} tree
 * @param {number[]} drawn With any two vertices it must hold their lowest common ancestor.
 * @param {Set<number>} closed The vertices that the user has folded.
 */
export function outlineOf({ parents, sizes }, drawn, closed) {
  const order = Int32Array.from(new Set(drawn)).sort();
  let next = 0;
  /** @type {Node[]} */
  const nodes = [];

  /** @type {(kind: Node["kind"], above: number, start: number, end: number, below?: number) => number} */
  function add(kind, above, start, end, below = end) {
    const resumes = below < end ? below + sizes[below] : end;
    const count = below - start + end - resumes;
    return nodes.push({ kind, above, start, end, below, resumes, count }) - 1;
  }

  /** @type {(above: number, start: number, end: number) => void} */
  function addRun(above, start, end) {
    if (start === end) return;
    const few = end - start <= FEW_LEAVES && sizes.subarray(start, end).every((size) => size === 1);
    if (!few || closed.has(parents[start])) add("wedge", above, start, end);
    else for (let leaf = start; leaf < end; leaf++) add("vertex", above, leaf, leaf + 1);
  }

  /** @type {(above: number, parent: number, first: number, end: number) => void} */
  function addChildren(above, parent, first, end) {
    let start = first;
    while (order[next] < end) {
      const vertex = order[next++];
      let child = parents[vertex] === parent ? vertex : start;
      while (child + sizes[child] <= vertex) child += sizes[child];
      addRun(above, start, child);
      start = child + sizes[child];
      const via = child === vertex ? above : add("chain", above, child, start, vertex);
      addChildren(
        add("vertex", via, vertex, vertex + 1),
        vertex,
        vertex + 1,
        vertex + sizes[vertex],
      );
    }
    addRun(above, start, end);
  }

  addChildren(-1, -1, 0, parents.length);
  return nodes;
}

/**
 * The vertices of a range that the user has not folded away, or null if there are over `most`.
 * @param {Tree} tree
 * @param {Pick<Node, "start" | "end">} range
 * @param {Set<number>} closed
 * @param {number} most
 */
export function openVertices({ sizes }, { start, end }, closed, most) {
  const vertices = [];
  for (let i = start; i < end; i += closed.has(i) ? sizes[i] : 1) {
    if (vertices.push(i) > most) return null;
  }
  return vertices;
}

/**
 * Whether a node draws or counts this vertex.
 * @param {Node} node
 * @param {number} vertex
 */
export const standsFor = ({ start, below, resumes, end }, vertex) =>
  (start <= vertex && vertex < below) || (resumes <= vertex && vertex < end);
