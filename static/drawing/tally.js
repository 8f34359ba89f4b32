// What each fold holds, and how the folds and the drawn vertices add up to the whole tree.

import { counted, grouped, say } from "../language.js";

/** @import { Node } from "./outline.js" */
/** @import { Marks } from "./types" */

/**
 * @typedef {object} Tally
 * @property {number[]} counts How many vertices there are of each of the marks' kinds.
 * @property {number | null} cost Null if the kinds have no prices.
 */

/**
 * One for each node. Together they go over each vertex once.
 * @param {Node[]} nodes
 * @param {Marks} marks
 * @returns {Tally[]}
 */
export function talliesOf(nodes, { kinds, kindAt }) {
  const priced = kinds.some(({ price }) => price !== undefined);
  return nodes.map(({ start, below, resumes, end }) => {
    const counts = kinds.map(() => 0);
    for (let i = start; i < below; i++) counts[kindAt(i)]++;
    for (let i = resumes; i < end; i++) counts[kindAt(i)]++;
    const cost = kinds.reduce((sum, { price = 0 }, kind) => sum + price * counts[kind], 0);
    return { counts, cost: priced ? cost : null };
  });
}

/**
 * The sums of the vertices and of the costs, in words. None if nothing is folded.
 * @param {Node[]} nodes
 * @param {Tally[]} tallies
 */
export function foldSums(nodes, tallies) {
  const [drawn, folded] = [true, false].map((isDrawn) => {
    const part = [...nodes.keys()].filter((at) => (nodes[at].kind === "vertex") === isDrawn);
    const count = part.reduce((sum, at) => sum + nodes[at].count, 0);
    return { count, cost: part.reduce((sum, at) => sum + (tallies[at].cost ?? 0), 0) };
  });
  if (!folded.count) return [];
  const all = drawn.count + folded.count;
  const counts = say(
    `${grouped(drawn.count)} drawn + ${grouped(folded.count)} folded = ${counted(all, "vertex", "vertices")}`,
    `画出 ${grouped(drawn.count)} + 折叠 ${grouped(folded.count)} = ${grouped(all)} 个顶点`,
  );
  const costs = `$${drawn.cost} + $${folded.cost} = $${drawn.cost + folded.cost}`;
  return tallies[0].cost === null ? [counts] : [counts, costs];
}
