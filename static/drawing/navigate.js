import { holds } from "./tree.js";

/** For each way that a tree runs, the arrows to: parent, child, earlier and later neighbour. */
const KEYS = {
  down: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  up: ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight"],
  sideways: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
};

/**
 * The vertex that an arrow key leads to. In a ladder, up and down go row by row.
 * @param {import("./tree.js").Tree} tree
 * @param {import("./layout.js").Layout} layout
 * @param {Set<number>} closed The vertices that the user has folded, which the keys do not enter.
 * @param {number} from An index; -1 if no vertex is in focus.
 * @param {string} key
 */
export function neighbour(tree, { growsUp, room }, closed, from, key) {
  const { parents, sizes, depths } = tree;
  if (from < 0) return 0;
  const [back, on, earlier] = KEYS[room.flow === "sideways" ? "sideways" : growsUp ? "up" : "down"];
  if (room.flow === "ladder") {
    if (key === earlier) return Math.max(0, parents[from]);
    return Math.min(Math.max(from + (key === back ? -1 : 1), 0), parents.length - 1);
  }
  if (key === back) return parents[from] < 0 ? from : parents[from];
  if (key === on) return sizes[from] > 1 && !closed.has(from) ? from + 1 : from;
  const step = key === earlier ? -1 : 1;
  for (let i = from + step; i >= 0 && i < parents.length; i += step) {
    if (depths[i] !== depths[from]) continue;
    if (![...closed].some((top) => holds(tree, top, parents[i]))) return i;
  }
  return from;
}
