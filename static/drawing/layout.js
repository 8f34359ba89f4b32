// Where each node of an outline can go. Coordinates only: pixels at full size, y pointing down.
//
// Nodes stand in rows, each with a width of its own, and edges change lanes only between the
// rows. That is why no edge passes behind another's marks.

import { BEND_GAP, ladder, snake, tidy } from "./grids.js";

/** @import { Grid } from "./grids.js" */
/** @import { Node } from "./outline.js" */

/**
 * One way to run a tree, and the room that its marks need that way.
 * @typedef {object} Room
 * @property {"upright" | "sideways" | "ladder"} flow A ladder gives each vertex a row, with its
 *   labels in a column at the right. So it holds any shape in the same height.
 * @property {number} across The width of a lane, which holds one vertex.
 * @property {number} along From a parent to its child.
 * @property {number} stem The start of that, which a vertex's own marks take.
 * @property {number} straight The end of it, where an edge's marks go. Edges fan out in between.
 * @property {number} [behind] What its marks take on the other side. Without it no tree snakes.
 * @property {boolean} [fansLate] Whether edges must clear a vertex's own marks before they fan out.
 * @property {[top: number, right: number, bottom: number, left: number]} margin
 */

/**
 * @typedef {object} Spacing
 * @property {boolean} growsUp
 * @property {Room[]} rooms The best-looking first, which is upright.
 * @property {number} [cost] The most that a fold can cost, if folds have costs.
 */

/**
 * The room of one node, where nodes differ.
 * @typedef {Pick<Room, "across" | "stem" | "straight"> & { plain?: boolean }} Box
 *   `plain` if it is room for a plain mark only.
 */

/**
 * @typedef {object} LayoutParts
 * @property {string} name The same for the same arrangement of any tree.
 * @property {Node[]} nodes
 * @property {Room} room
 * @property {boolean} growsUp
 * @property {number[]} x
 * @property {number[]} y
 * @property {number} width
 * @property {number} height
 * @property {Box[]} [bands] Where rows differ in height, the room in each node's row.
 * @property {number} [centre] If folds were made to fit the window, the node that they open around.
 * @typedef {LayoutParts & Omit<Grid, "lane" | "level">} Layout
 */

/** The numbers of columns to try. The last suits the longest path that is drawn whole. */
const SNAKE_COLUMNS = [2, 3, 4, 5, 6, 8, 10, 12, 16, 22, 30, 42];
/** A shallower tree never gains by snaking. */
const SNAKE_DEPTH = 6;

/**
 * Every layout worth trying, the best-looking first.
 * @param {Node[]} nodes
 * @param {Spacing} spacing
 * @returns {Layout[]}
 */
export function layOut(nodes, { growsUp, rooms }) {
  const widths = nodes.map(() => 1);
  const [plain, spined] = [tidy(nodes, widths, false), tidy(nodes, widths, true)];
  const depth = Math.max(...plain.level);
  const slender =
    depth >= Math.max(SNAKE_DEPTH, Math.max(...spined.lane) - Math.min(...spined.lane));
  const rowCounts = [...new Set(SNAKE_COLUMNS.map((n) => Math.max(3, Math.ceil(depth / n))))];
  /** @param {Room} room */
  function gridsFor(room) {
    if (room.flow === "ladder") return [ladder(nodes)];
    const counts = slender && room.behind ? rowCounts : [];
    return [plain, ...counts.flatMap((rows) => snake(nodes, spined, rows, room) ?? [])];
  }
  return rooms.flatMap((room, way) =>
    gridsFor(room).map((grid, variant) => ({
      ...inPixels(grid, widths, room, growsUp),
      nodes,
      name: `${way}.${variant}`,
    })),
  );
}

/**
 * The one layout of an outline whose nodes differ in size. Each row is as high as it needs to be.
 * @param {Node[]} nodes
 * @param {Box[]} boxes
 * @param {Room} room
 * @param {boolean} growsUp
 * @param {boolean} [spined]
 * @returns {Layout}
 */
export function layOutFolded(nodes, boxes, room, growsUp, spined = false) {
  const widths = boxes.map(({ across }) => across / room.across);
  const grid = tidy(nodes, widths, spined);
  /** @type {{ stem: number, straight: number }[]} */
  const rows = [];
  grid.level.forEach((row, at) => {
    const { stem = 0, straight = 0 } = rows[row] ?? {};
    rows[row] = {
      stem: Math.max(stem, boxes[at].stem),
      straight: Math.max(straight, boxes[at].straight),
    };
  });
  const fan = room.along - room.stem - room.straight;
  let reached = 0;
  const levels = rows.map(({ straight }, row) => {
    if (row) reached += (rows[row - 1].stem + fan + straight) / room.along;
    return reached;
  });

  const margin = /** @type {Room["margin"]} */ ([...room.margin]);
  const [before, after] = room.flow === "sideways" ? [3, 1] : growsUp ? [2, 0] : [0, 2];
  margin[after] = Math.max(margin[after], rows[rows.length - 1].stem);
  // In a forest, a wedge can stand among the roots.
  const wedge = nodes.findIndex(({ kind, above }) => kind === "wedge" && above < 0);
  margin[before] = Math.max(margin[before], boxes[wedge]?.straight ?? 0);
  return {
    ...inPixels(
      { ...grid, level: grid.level.map((row) => levels[row]) },
      widths,
      { ...room, margin },
      growsUp,
    ),
    bands: boxes.map((box, at) => ({ ...box, ...rows[grid.level[at]] })),
    nodes,
    name: room.flow,
  };
}

/**
 * @param {Grid} grid
 * @param {number[]} widths
 * @param {Room} room
 * @param {boolean} growsUp
 */
function inPixels({ lane, level, bends, ...grid }, widths, room, growsUp) {
  const sideways = room.flow === "sideways";
  const along = growsUp && !sideways ? -room.along : room.along;
  const turns = [...bends.values()];
  // The margin holds a node of one lane. A wider one adds to the extent.
  const sides = [-1, 1].flatMap((side) =>
    lane.map((at, i) => at + (side * Math.max(widths[i] - 1, 0)) / 2),
  );
  const lanes = [...sides, ...turns.map(([at]) => at)].map((at) => at * room.across);
  const levels = [...level, ...turns.map(([, at]) => at)].map((at) => at * along);
  const [left, top] = [Math.min(...lanes), Math.min(...levels)];
  /** @type {(across: number, down: number) => [number, number]} */
  const turned = (across, down) => (sideways ? [down, across] : [across, down]);
  /** @param {number[]} position */
  const pixels = ([at, depth]) => turned(at * room.across - left, depth * along - top);

  const points = lane.map((at, i) => pixels([at, level[i]]));
  const [x, y] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [width, height] = turned(Math.max(...lanes) - left, Math.max(...levels) - top);
  const margin = /** @type {Room["margin"]} */ ([...room.margin]);
  if (bends.size) {
    margin[0] = Math.max(BEND_GAP, margin[0] - Math.min(...y));
    margin[2] = Math.max(BEND_GAP, margin[2] - (height - Math.max(...y)));
  }
  const placed = new Map([...bends].map(([i, turn]) => [i, pixels(turn)]));
  return { ...grid, room: { ...room, margin }, growsUp, x, y, bends: placed, width, height };
}
