/**
 * The vertex that an arrow key leads to: parent, first child, or neighbour at the same depth.
 * @param {import("./layout.js").Layout} layout
 * @param {number} from An index; -1 if no vertex is in focus.
 * @param {string} key
 */
export function neighbour({ parents, shown, growsUp }, from, key) {
  if (from < 0) return 0;
  if (key === (growsUp ? "ArrowDown" : "ArrowUp")) return Math.max(0, parents[from]);
  if (key === (growsUp ? "ArrowUp" : "ArrowDown")) {
    return shown.find((i) => parents[i] === from) ?? from;
  }
  const depths = new Int32Array(parents.length);
  for (const i of shown.slice(1)) depths[i] = depths[parents[i]] + 1;
  const row = shown.filter((i) => depths[i] === depths[from]);
  return row[row.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)] ?? from;
}
