// Any problem's drawing, with a program's debug values in a box at each vertex.

import { say } from "../language.js";
import { textWidth } from "./Tag.jsx";

/** @import { Room } from "./layout.js" */
/** @import { CaseValues, Drawable, Drawn, VertexValue } from "./types" */
/** @typedef {{ text: string, kind: string }} Row */

const MOST_VALUES = 4;
const MOST_LETTERS = 20;
const ROW = 15;
const PADDING = 3;
const GAP = 5;

/**
 * @template {Drawable & { narrate?(shown: Drawn): string }} Problem
 * @param {Problem} problem
 * @param {CaseValues | undefined} debug
 * @returns {Problem}
 */
export function withValues(problem, debug) {
  if (!debug || !Object.keys(debug.values).length) return problem;
  /** @param {number} label */
  const valuesAt = (label) => debug.values[label] ?? [];
  const all = Object.values(debug.values);
  const sizes = all.map((values) => sizeOf(rowsOf(values)));
  const [widest, tallest] = [0, 1].map((axis) =>
    sizes.reduce((most, size) => Math.max(most, size[axis]), 0),
  );

  /** @param {Drawn} shown */
  function spacing(shown) {
    const own = problem.spacing(shown);
    const roomy = own.rooms.filter(({ flow }) => flow !== "ladder");
    return { ...own, rooms: roomy.map((room) => widened(room, widest, tallest, own.growsUp)) };
  }

  /** @param {Drawn} shown */
  function marks(shown) {
    const own = problem.marks(shown);
    const { labels } = shown.scene;
    const { growsUp } = problem.spacing(shown);
    /** @param {Room} room */
    const depth = ({ flow }) => (flow === "sideways" ? widest : tallest) + GAP;
    return {
      ...own,
      /** @type {typeof own.vertex} */
      vertex(i, setting) {
        const rows = rowsOf(valuesAt(labels[i]));
        const [width, height] = sizeOf(rows);
        const start = setting.room.stem - depth(setting.room);
        const at =
          setting.room.flow === "sideways"
            ? `${start + width / 2} 0`
            : `0 ${(growsUp ? -1 : 1) * (start + height / 2)}`;
        return (
          <>
            {own.vertex(i, setting)}
            {rows.length > 0 && <Box rows={rows} at={at} first={labels[i] === debug?.vertex} />}
          </>
        );
      },
      /** @param {number} i */
      describe: (i) => `${own.describe(i)} ${inWords(valuesAt(labels[i]))}`.trim(),
      legend: [...own.legend, ...legend(all.flat(), debug?.vertex !== null)],
    };
  }

  return {
    ...problem,
    spacing,
    marks,
    /** @param {Drawn} shown */
    focus: (shown) => shown.view.selected ?? debug.vertex,
    /** @param {Drawn} shown */
    narrate(shown) {
      const index = shown.scene.labels.indexOf(shown.view.selected ?? -1);
      return index < 0 ? (problem.narrate?.(shown) ?? "") : marks(shown).describe(index);
    },
  };
}

/**
 * The box stands on the vertex's stem, past the problem's own marks.
 * @param {Room} room
 * @param {number} width
 * @param {number} height
 * @param {boolean} growsUp
 * @returns {Room}
 */
function widened(room, width, height, growsUp) {
  const sideways = room.flow === "sideways";
  const [depth, breadth] = sideways ? [width + GAP, height] : [height + GAP, width];
  const [ahead, sides] = sideways ? [1, [0, 2]] : [growsUp ? 0 : 2, [1, 3]];
  const margin = /** @type {Room["margin"]} */ ([...room.margin]);
  margin[ahead] = Math.max(margin[ahead], room.stem + depth);
  for (const side of sides) margin[side] = Math.max(margin[side], breadth / 2 + 2);
  return {
    ...room,
    across: Math.max(room.across, breadth + 8),
    along: room.along + depth,
    stem: room.stem + depth,
    behind: undefined, // in a snaking tree, the box would cover the marks of its own edge
    fansLate: true,
    margin,
  };
}

/**
 * A value that differs takes two rows, and is never the one left out.
 * @param {VertexValue[]} values
 * @returns {Row[]}
 */
function rowsOf(values) {
  const kept = values.toSorted((a, b) => +b.differs - +a.differs).slice(0, MOST_VALUES);
  const rows = values
    .filter((value) => kept.includes(value))
    .flatMap(({ name, mine, trusted, differs }) => {
      const kind = differs ? "differs" : mine === null ? "trusted" : "";
      const row = { text: named(name, mine ?? trusted), kind };
      return differs ? [row, { text: `≠ ${trusted}`, kind: "trusted" }] : [row];
    });
  if (values.length > kept.length) rows.push({ text: `+${values.length - kept.length}`, kind: "" });
  return rows.map(({ text, kind }) => ({
    text: text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text,
    kind,
  }));
}

/** @type {(name: string, value: string | null) => string} */
const named = (name, value) => (name ? `${name}=${value}` : `${value}`);

/** @param {Row[]} rows */
const sizeOf = (rows) => [
  Math.max(0, ...rows.map(({ text }) => textWidth(text))) + 2 * PADDING,
  rows.length * ROW + 2 * PADDING,
];

/** @param {{ rows: Row[], at?: string, first?: boolean }} props */
function Box({ rows, at = "0 0", first }) {
  const [width, height] = sizeOf(rows);
  const differs = rows.some(({ kind }) => kind === "differs");
  const kind = first ? "first" : differs ? "differs" : "";
  return (
    <g class={`debug-values ${kind}`} transform={`translate(${at})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="4" />
      {rows.map(({ text, kind }, row) => (
        <text key={row} class={kind} y={(row + 0.5 - rows.length / 2) * ROW} dy="0.35em">
          {text}
        </text>
      ))}
    </g>
  );
}

/** @param {VertexValue[]} values */
function inWords(values) {
  const each = values.map(({ name, mine, trusted, differs }) => {
    const theirs = differs ? trusted : named(name, trusted);
    const aside = say(`(trusted: ${theirs})`, `（对拍程序：${theirs}）`);
    return [mine !== null && named(name, mine), (differs || mine === null) && aside];
  });
  return each.map((words) => words.filter(Boolean).join(" ")).join(", ");
}

/**
 * @param {VertexValue[]} values
 * @param {boolean} hasFirst
 */
function legend(values, hasFirst) {
  /** @type {(text: string, kind: string, first?: boolean) => import("preact").VNode} */
  const glyph = (text, kind, first) => <Box rows={[{ text, kind }]} first={first} />;
  return [
    values.some(({ mine }) => mine !== null) && {
      glyph: glyph("dp", ""),
      label: say("Your debug values", "你的调试值"),
    },
    values.some(({ mine, differs }) => differs || mine === null) && {
      glyph: glyph(values.some(({ differs }) => differs) ? "≠ 7" : "dp", "trusted"),
      label: say("The trusted program's", "对拍程序的值"),
    },
    hasFirst && { glyph: glyph("dp", "differs", true), label: say("First to differ", "最先不同") },
  ].filter((entry) => entry !== false);
}
