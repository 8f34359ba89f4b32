// Where each node of an outline can go. Coordinates only: pixels at full size, y pointing down.
//
// Nodes stand in rows, each with a width of its own, and edges change lanes only between the
// rows. That is why no edge passes behind another's marks.

import { hierarchy, tree } from "d3-hierarchy";

/** @import { HierarchyNode } from "d3-hierarchy" */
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
 * @property {boolean} [staggers] Whether an edge can pass between neighbours' marks.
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

/**
 * @typedef {object} LayoutParts
 * @property {string} name The same for the same arrangement of any tree.
 * @property {boolean} shrinks Whether it still makes sense with dots in place of labels.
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

/** In lanes. */
const GAPS = { cousins: 0.15, columns: 1.3, passingEdge: 0.2 };
const BEND_GAP = 8;
const SNAKE_COLUMNS = [2, 3, 4, 5, 6, 8, 10, 12, 16, 22, 30, 42];
/** A shallower tree never gains by snaking. */
const SNAKE_DEPTH = 6;
/** With more leaves than this, a straight spine would waste too much room. */
const MOST_LEGS = 4;

/**
 * Every layout worth trying, the best-looking first.
 * @param {Node[]} nodes
 * @param {Spacing} spacing
 * @returns {Layout[]}
 */
export function layOut(nodes, { growsUp, rooms }) {
  const widths = nodes.map(() => 1);
  const [plain, staggered, spined] = /** @type {const} */ (["plain", "staggered", "spined"]).map(
    (style) => tidy(nodes, widths, style),
  );
  const depth = Math.max(...plain.level);
  const slender =
    depth >= Math.max(SNAKE_DEPTH, Math.max(...spined.lane) - Math.min(...spined.lane));
  const rowCounts = [...new Set(SNAKE_COLUMNS.map((n) => Math.max(3, Math.ceil(depth / n))))];
  /** @param {Room} room */
  function gridsFor(room) {
    if (room.flow === "ladder") return [ladder(nodes)];
    const snakes = slender && room.behind ? rowCounts.map((rows) => snake(spined, rows, room)) : [];
    return [plain, ...(room.staggers ? [staggered] : []), ...snakes];
  }
  return rooms.flatMap((room, way) =>
    gridsFor(room).map((grid, variant) => ({
      ...inPixels(grid, widths, room, growsUp),
      nodes,
      name: `${way}.${variant}`,
      shrinks: grid !== staggered && room.flow !== "ladder",
    })),
  );
}

/**
 * The one layout of an outline whose nodes differ in size. Each row is as high as it needs to be.
 * @param {Node[]} nodes
 * @param {Box[]} boxes
 * @param {Room} room
 * @param {boolean} growsUp
 * @param {"plain" | "spined"} style
 * @returns {Layout}
 */
export function layOutFolded(nodes, boxes, room, growsUp, style) {
  const widths = boxes.map(({ across }) => across / room.across);
  const grid = tidy(nodes, widths, style);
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
    shrinks: false,
  };
}

/**
 * Parents centred on their children.
 * @param {Node[]} nodes
 * @param {number[]} widths In lanes.
 * @param {"plain" | "staggered" | "spined"} style If staggered, every other leaf of a family goes
 *   a level further, so that its neighbours need only clear its edge. If spined, a parent is in
 *   line with its one child that is no leaf.
 * @returns {Grid}
 */
function tidy(nodes, widths, style) {
  const PASSING = -1;
  /** @type {HierarchyNode<number>[][]} */
  const rows = [];
  // Linked by hand: d3's own linking measures heights in quadratic time on a long path.
  /** @type {(parent: HierarchyNode<number>, data: number) => HierarchyNode<number>} */
  function attach(parent, data) {
    const node = Object.assign(hierarchy(data), { parent, depth: parent.depth + 1 });
    parent.children ??= [];
    parent.children.push(node);
    rows[parent.depth] ??= [];
    rows[parent.depth].push(node);
    return node;
  }
  const aboveTheRoots = hierarchy(PASSING);
  /** @type {HierarchyNode<number>[]} */
  const linked = [];
  nodes.forEach(({ above }, at) => {
    const parent = linked[above] ?? aboveTheRoots;
    const isLeaf = nodes[at + 1]?.above !== at && above >= 0;
    const far = style === "staggered" && isLeaf && (parent.children?.at(-1)?.data ?? PASSING) >= 0;
    linked.push(attach(far ? attach(parent, PASSING) : parent, at));
  });
  if (style === "spined") linked.forEach(balance);
  /** @type {(a: HierarchyNode<number>, b: HierarchyNode<number>) => number} */
  const touching = (a, b) =>
    ((widths[a.data] ?? GAPS.passingEdge) + (widths[b.data] ?? GAPS.passingEdge)) / 2;
  const layout = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree());
  layout.nodeSize([1, 1]);
  layout.separation((a, b) => touching(a, b) + (a.parent === b.parent ? 0 : GAPS.cousins));
  layout(aboveTheRoots);

  /** @type {(node?: HierarchyNode<number>) => number} */
  const laneOf = (node) => node?.x ?? 0;
  const free = widths.map(() => 1);
  /** @type {(node: HierarchyNode<number>) => number} */
  const half = ({ data }) => (free[data] ?? GAPS.passingEdge) / 2;
  const stems = new Set();
  for (const row of rows) {
    row.forEach((node, at) => {
      // Neighbours share the gap between them.
      const neighbours = [row[at - 1], row[at + 1]].filter(Boolean);
      const gaps = neighbours.map((it) => Math.abs(laneOf(it) - laneOf(node)) - touching(it, node));
      if (node.data === PASSING) return;
      free[node.data] = widths[node.data] + Math.min(...gaps);
    });
    row.forEach(({ data, children = [] }, at) => {
      const [left, right] = [row[at - 1], row[at + 1]];
      /** @param {number} lane */
      const passes = (lane) =>
        (left && lane < laneOf(left) + half(left)) || (right && lane > laneOf(right) - half(right));
      if (children.map(laneOf).some(passes)) stems.add(data);
    });
  }
  const [lane, level] = [linked.map(laneOf), linked.map(({ depth }) => depth - 1)];
  return { lane, level, free, stems, bends: new Map() };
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
  const [left, right] = [children.slice(0, at), children.slice(at + 1)];
  /** @type {(legs: HierarchyNode<number>[]) => HierarchyNode<number>[]} */
  const mirrored = (legs) =>
    legs.map(({ data }) => Object.assign(hierarchy(data), { parent, depth: depth + 1 })).reverse();
  parent.children = [
    ...mirrored(right.slice(left.length)),
    ...children,
    ...mirrored(left.toReversed().slice(right.length).reverse()),
  ];
}

/**
 * A row for each vertex. Earlier siblings take lanes further right, so that no edges cross and
 * nothing stands between a vertex and its labels.
 * @param {Node[]} nodes
 * @returns {Grid}
 */
function ladder(nodes) {
  const [lane, later, free] = [0, 0, Infinity].map((value) => nodes.map(() => value));
  for (let i = nodes.length - 1; i > 0; i--) lane[i] = later[nodes[i].above]++;
  for (let i = 1; i < nodes.length; i++) lane[i] += lane[nodes[i].above];
  return { lane, level: [...nodes.keys()], free, stems: new Set(), bends: new Map() };
}

/**
 * Run a long thin tree down and up in columns, so that it fills the view and not a line.
 * An edge to the next column fans out as usual, and then keeps its lane round the bend.
 * @param {Grid} straight
 * @param {number} rows
 * @param {Room} room
 * @returns {Grid}
 */
function snake(straight, rows, { along, stem, straight: last, behind = 0 }) {
  const [lane, level] = [straight.lane.slice(), straight.level.slice()];
  /** @type {number[][]} */
  const columns = [];
  level.forEach((depth, i) => {
    const column = Math.max(0, Math.ceil(depth / rows) - 1);
    columns[column] ??= [];
    columns[column].push(i);
  });
  const fan = along - stem - last;
  /** How far past a row its edges have fanned out, and those that enter it have their marks. */
  const cleared = [stem + Math.max(fan, last - behind), Math.max(behind + fan, last)];
  /** @type {Grid["bends"]} */
  const bends = new Map();

  let left = 0;
  columns.forEach((members, column) => {
    const sign = column % 2 ? -1 : 1;
    /** @param {number} i */
    const mirrored = (i) => sign * straight.lane[i];
    const leaving = (columns[column + 1] ?? [])
      .filter((i) => straight.level[i] === (column + 1) * rows + 1)
      .sort((a, b) => mirrored(b) - mirrored(a));
    const lanes = [...members, ...leaving].map(mirrored);
    const shift = left - Math.min(...lanes);
    for (const i of members) {
      const row = straight.level[i] - 1 - column * rows;
      lane[i] = shift + mirrored(i);
      level[i] = sign < 0 ? rows - 1 - row : row;
    }
    // The outer lanes go further, so that no edges cross.
    leaving.forEach((i, rank) => {
      const beyond = (cleared[column % 2] + (rank + 1) * BEND_GAP) / along;
      bends.set(i, [shift + mirrored(i), sign > 0 ? rows - 1 + beyond : -beyond]);
    });
    left = shift + Math.max(...lanes) + GAPS.columns;
  });
  return { lane, level, free: lane.map(() => 1), stems: straight.stems, bends };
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
