// How a fold is drawn, and the room that it needs: a wedge, or the label on a chain.

import { counted, grouped, say } from "../language.js";
import { textWidth } from "./Tag.jsx";

/** @import { Box, Room } from "./layout.js" */
/** @import { Node } from "./outline.js" */
/** @import { Tally } from "./tally.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Kind } from "./types" */

/** How far before its row a wedge starts. Its labels start at the row. */
export const WEDGE_TIP = 38;
const WEDGE_BASE = { upright: 54, sideways: 34 };
/** The side of the smallest wedge, as a share of the largest. */
const SMALLEST_WEDGE = 0.45;
const LINE = 14;
const BAR = 5;
const GAP = 6;

/** @param {number} count */
const vertices = (count) => say(counted(count, "vertex", "vertices"), `${grouped(count)} 个顶点`);
/** @param {number} count */
const edges = (count) => say(`${grouped(count)} edges`, `${grouped(count)} 条边`);

/** @type {(tree: Tree, chain: Node) => number} */
const lengthOf = ({ depths }, { start, below }) => depths[below] - depths[start] + 1;

/**
 * @param {Tree} tree
 * @param {Node} fold
 * @param {number | null} [cost]
 */
function linesOf(tree, fold, cost = null) {
  const { kind, count } = fold;
  const sizes =
    kind === "chain" ? [edges(lengthOf(tree, fold)), vertices(count)] : [grouped(count)];
  return cost === null ? sizes : [...sizes, `$${cost}`];
}

/** @param {string[]} lines */
const widthOf = (lines) => Math.max(...lines.map((line, at) => textWidth(line, at === 0)));

/**
 * The room that a fold needs.
 * @param {Tree} tree
 * @param {Node} fold
 * @param {Room} room
 * @param {number} [cost] The most that it can cost.
 * @returns {Box}
 */
export function foldBox(tree, fold, { flow }, cost) {
  const lines = linesOf(tree, fold, cost);
  const [width, height] = [widthOf(lines) + GAP, lines.length * LINE + GAP];
  const sideways = flow === "sideways";
  if (fold.kind === "chain") {
    const [across, along] = sideways ? [height + BAR, width + GAP] : [width + GAP, height + BAR];
    return { across: across + GAP, stem: along / 2 + 2, straight: along / 2 + 2 };
  }
  const base = wedgeShare(tree, fold) * WEDGE_BASE[sideways ? "sideways" : "upright"] + GAP;
  const [across, stem] = sideways ? [height, width] : [width, height];
  return { across: Math.max(across, base), stem, straight: WEDGE_TIP + GAP };
}

/** @type {(tree: Tree, wedge: Node) => number} */
const wedgeShare = ({ parents }, { count }) =>
  SMALLEST_WEDGE + (1 - SMALLEST_WEDGE) * (count / parents.length) ** 0.25;

/**
 * @typedef {object} FoldProps
 * @property {Tree} tree
 * @property {Node} fold
 * @property {Tally} tally
 * @property {Kind[]} kinds
 * @property {{ room: Room, growsUp: boolean }} layout
 */

/** @param {FoldProps} props */
export function Fold(props) {
  const { tree, fold, tally, kinds } = props;
  const lines = linesOf(tree, fold, tally.cost);
  const mix = kinds.flatMap(({ name }, kind) =>
    name && tally.counts[kind] ? `${name} × ${grouped(tally.counts[kind])}` : [],
  );
  const whole = fold.kind === "chain" ? lines : [vertices(fold.count), ...lines.slice(1)];
  const Shape = fold.kind === "chain" ? ChainLabel : Wedge;
  return (
    <>
      <title>{[...whole, ...mix, say("Click to open", "点击展开")].join("\n")}</title>
      <Shape {...props} lines={lines} />
    </>
  );
}

/**
 * Each kind's part of the way from -1/2 to 1/2.
 * @param {FoldProps} props
 */
function sharesOf({ fold, tally, kinds }) {
  let reached = -1 / 2;
  return kinds.flatMap(({ tone }, kind) => {
    const from = reached;
    reached += tally.counts[kind] / fold.count;
    return tally.counts[kind] ? { tone, from, to: reached } : [];
  });
}

/** @param {FoldProps & { lines: string[] }} props */
function Wedge(props) {
  const { tree, fold, lines, layout } = props;
  const sideways = layout.room.flow === "sideways";
  const share = wedgeShare(tree, fold);
  const base = share * WEDGE_BASE[sideways ? "sideways" : "upright"];
  const foot = -WEDGE_TIP * (1 - share) - 1;
  /** @type {(from: number, to: number) => string} */
  const slice = (from, to) =>
    `M0 ${-WEDGE_TIP}L${(from * base).toFixed(1)} ${foot}H${(to * base).toFixed(1)}Z`;
  const middle = foot + 2 + (lines.length * LINE) / 2;
  const [x, y] = sideways
    ? [foot + 4 + widthOf(lines) / 2, 0]
    : [0, layout.growsUp ? -middle : middle];
  return (
    <>
      <g transform={sideways ? "rotate(-90)" : layout.growsUp ? "scale(1 -1)" : undefined}>
        {sharesOf(props).map(({ tone, from, to }, at) => (
          <path key={at} class={`share ${tone}`} d={slice(from, to)} />
        ))}
        <path class="rim" d={slice(-1 / 2, 1 / 2)} />
      </g>
      <Lines {...{ lines, x, y }} />
    </>
  );
}

/** @param {FoldProps & { lines: string[] }} props */
function ChainLabel(props) {
  const { lines } = props;
  const [width, height] = [widthOf(lines) + 2 * GAP, lines.length * LINE + BAR + GAP];
  const length = width - 2 * GAP;
  return (
    <>
      <rect class="rim" x={-width / 2} y={-height / 2} width={width} height={height} rx="6" />
      <Lines lines={lines} x={0} y={-BAR / 2} />
      {sharesOf(props).map(({ tone, from, to }, at) => (
        <rect
          key={at}
          class={`share ${tone}`}
          x={from * length}
          y={height / 2 - BAR - 3}
          width={(to - from) * length}
          height={BAR}
        />
      ))}
    </>
  );
}

/** @param {{ lines: string[], x: number, y: number }} props */
const Lines = ({ lines, x, y }) =>
  lines.map((line, at) => (
    <text
      key={at}
      class={at ? "" : "size"}
      x={x}
      y={y + (at + 0.5 - lines.length / 2) * LINE}
      dy="0.35em"
    >
      {line}
    </text>
  ));
