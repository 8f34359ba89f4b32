// Where a branch's weight and badge go, and the room that they need, for each way a tree runs.

import { TAG_HEIGHT, Tag, tagWidth } from "../../drawing/Tag.jsx";

/** @import { Setting } from "../types" */
/** @import { Game, ShownGame } from "./types" */
/** @typedef {{ weight: number, badge: number }} Widths */

export const NODE_RADIUS = 11;
const ROW = TAG_HEIGHT + 2;
/** From a node's centre to its branch's first label. */
const CLEAR = NODE_RADIUS + 4;
const STEM = NODE_RADIUS + 6;
const GAP = 4;
/** In a ladder, from the last lane to the middle of a node's number, and on to the weight. */
const NUMBER = 19;
const NUMBERED = 33;

/** @param {Pick<Game["hints"][0], "final" | "best">} hint */
export const hintText = ({ final, best }) => `D=${final}${best ? " ★" : ""}`;

/**
 * The widest labels that this game can come to show, so that playing never moves the drawing.
 * @param {ShownGame} shown
 * @returns {Widths}
 */
export function widths({ scene: { lesson, size }, view }) {
  const total = lesson.weights.reduce((sum, weight) => sum + BigInt(weight.replace("-", "")), 0n);
  const hinted = view.mode === "play" && view.own.hints;
  return {
    weight: Math.max(...lesson.weights.map((weight) => tagWidth(weight, true))),
    badge: Math.max(
      tagWidth(`#${size}?`),
      hinted ? tagWidth(hintText({ final: `-${total}`, best: true })) : 0,
    ),
  };
}

/**
 * @param {ShownGame} shown
 * @returns {import("../../drawing/layout.js").Spacing}
 */
export function spacing(shown) {
  const { weight, badge } = widths(shown);
  const [stacked, inLine] = [Math.max(weight, badge), weight + GAP + badge];
  const edge = NODE_RADIUS + 2;
  /** @type {(across: number, labels: number) => import("../../drawing/layout.js").Room} */
  const sideways = (across, labels) => ({
    flow: "sideways",
    across,
    along: CLEAR + labels + 42,
    stem: STEM,
    straight: CLEAR + labels + 4,
    margin: [across / 2, edge, across / 2, edge + 6],
  });
  return {
    growsUp: true,
    rooms: [
      {
        flow: "upright",
        across: Math.max(stacked + 6, 56),
        along: CLEAR + 2 * ROW + 30,
        stem: STEM,
        behind: STEM,
        straight: CLEAR + 2 * ROW + 2,
        margin: [ROW + edge, stacked / 2, edge, stacked / 2],
      },
      sideways(2 * ROW + 4, stacked),
      sideways(2 * NODE_RADIUS + 2, inLine),
      {
        flow: "ladder",
        across: 7,
        along: ROW,
        stem: 0,
        straight: 5,
        margin: [ROW / 2, NUMBERED + inLine, ROW / 2, 6],
      },
    ],
  };
}

/**
 * @param {object} props
 * @param {Setting & { back: [number, number] }} props.setting
 * @param {Widths} props.widths
 * @param {string} props.weight
 * @param {boolean} props.round
 * @param {{ text: string, kind: string } | null} props.badge
 */
export function BranchLabels({ setting, widths, weight, round, badge }) {
  const [first, second] = centres(setting, widths, badge ? tagWidth(badge.text) : 0);
  return (
    <>
      {setting.room.flow === "ladder" && <path class="leader" d={`M7 0H${setting.toMargin + 9}`} />}
      <Tag {...first} text={weight} round={round} bold kind="weight" />
      {badge && <Tag {...second} {...badge} />}
    </>
  );
}

/**
 * Of the weight and of the badge.
 * @param {Setting & { back: [number, number] }} setting
 * @param {Widths} widths
 * @param {number} badge This badge's own width.
 */
function centres({ room, back: [backX, backY], toMargin }, widths, badge) {
  const beyond = (widths.weight + badge) / 2 + GAP;
  if (room.flow === "ladder") {
    const x = toMargin + NUMBERED + widths.weight / 2;
    return [{ x }, { x: x + beyond }];
  }
  if (backX === 0) return [0.5, 1.5].map((rows) => ({ y: backY * (CLEAR + rows * ROW) }));
  if (room.across < 2 * ROW) {
    const x = -CLEAR - widths.weight / 2;
    return [{ x }, { x: x - beyond }];
  }
  const x = -CLEAR - Math.max(widths.weight, widths.badge) / 2;
  return badge ? [-0.5, 0.5].map((rows) => ({ x, y: rows * (ROW - 1) })) : [{ x }];
}

/** @param {{ setting: Setting, label: number, gone: boolean }} props */
export function Node({ setting: { room, toMargin }, label, gone }) {
  const inLadder = room.flow === "ladder";
  return (
    <g class={gone ? "node gone" : "node"}>
      <circle r={inLadder ? 4 : NODE_RADIUS} />
      <text x={inLadder ? toMargin + NUMBER : 0} dy="0.35em">
        {label}
      </text>
    </g>
  );
}
