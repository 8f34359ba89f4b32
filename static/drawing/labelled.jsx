// Any problem's tree: the user's own numbers, with whatever is written on vertices and edges.

import { say } from "../language.js";
import { TAG_HEIGHT, Tag, tagWidth } from "./Tag.jsx";

/**
 * The columns have a text for each vertex of the scene, empty where there is none.
 * @typedef {object} Labels
 * @property {string[]} values
 * @property {string[]} weights Of the edge to the parent.
 * @property {string[]} marked Where the input names the vertex, such as "s q1".
 * @property {[name: string, meaning: import("../language.js").Text][]} names One of each sort.
 * @property {boolean} rooted Whether the root matters to the problem.
 */

const HEIGHT = 26;
const ROW = TAG_HEIGHT + 2;
const CLEARANCE = 4;
const FAN = 18;
/** The border of a vertex round its rows of text. */
const RIM = 3;

/** @param {string[]} texts */
const widest = (texts) => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
/** @param {string} text */
const widthOf = (text) => (text ? tagWidth(text) : 0);

/**
 * A vertex is one box, with its value and names under its number, so that no text lies on an edge.
 * @param {string} label
 * @param {string[]} rows
 */
function boxOf(label, rows) {
  const written = rows.filter(Boolean);
  const width = Math.max(HEIGHT, tagWidth(label), ...written.map((row) => tagWidth(row) + 2 * RIM));
  return [width, HEIGHT + written.length * ROW];
}

/** @type {WeakMap<Labels, { weight: number, width: number, height: number }>} */
const measured = new WeakMap();

/**
 * The widest weight and the largest vertex. Measured once, as there may be a million.
 * @param {import("../engine/protocol").Scene<Labels>} scene
 */
function extremesOf({ size, first = 0, lesson }) {
  const known = measured.get(lesson);
  if (known) return known;
  const rows = [lesson.values, lesson.marked].map(widest).filter(Boolean);
  const width = Math.max(
    HEIGHT,
    tagWidth(`${first + size - 1}`),
    ...rows.map((row) => row + 2 * RIM),
  );
  const extremes = { weight: widest(lesson.weights), width, height: HEIGHT + rows.length * ROW };
  measured.set(lesson, extremes);
  return extremes;
}

/** @type {import("./types").Drawable<Labels>} */
export const labelled = {
  focus: ({ view }) => view.selected,
  activate: (_, label) => ({ selected: label }),

  spacing({ scene }) {
    const { weight, width, height } = extremesOf(scene);
    const [halfWidth, halfHeight] = [width / 2 + CLEARANCE, height / 2 + CLEARANCE];
    const across = Math.max(2 * halfWidth, weight + 6);
    const above = halfHeight + (weight && ROW + CLEARANCE);
    const before = halfWidth + (weight && weight + CLEARANCE);
    return {
      growsUp: false,
      rooms: [
        {
          flow: "upright",
          across,
          along: halfHeight + FAN + above,
          stem: halfHeight,
          behind: halfHeight,
          straight: above,
          margin: [halfHeight + 2, across / 2, halfHeight + 2, across / 2],
        },
        {
          flow: "sideways",
          across: height + 2,
          along: halfWidth + FAN + before,
          stem: halfWidth,
          straight: before,
          margin: [halfHeight + 2, halfWidth, halfHeight + 2, halfWidth],
        },
      ],
    };
  },

  marks({ scene: { labels, parents, root, lesson } }) {
    const { values, weights, marked, names, rooted } = lesson;
    /** @param {number} i */
    const isRoot = (i) => rooted && (labels[i] === root || (i > 0 && parents[i] < 0));
    /** @param {number} i */
    const box = (i) => boxOf(String(labels[i]), [values[i], marked[i]]);
    const legend = [
      rooted && { glyph: <Vertex label="r" root />, label: say("Root", "根") },
      values.some(Boolean) && { glyph: <Value text="5" />, label: say("Value", "点权") },
      weights.some(Boolean) && {
        glyph: <Weight text="5" />,
        label: say("On the edge", "边上的数据"),
      },
      ...names.map(([name, meaning]) => ({ glyph: <Name text={name} />, label: say(...meaning) })),
    ];
    return {
      kinds: [
        { tone: "", name: "" },
        { tone: "marked", name: say("Named in the input", "输入中提到的顶点") },
      ],
      kindAt: (i) => (marked[i] ? 1 : 0),
      ring: (i) => [box(i)[0] + 12, box(i)[1] + 12],
      strokes: ["line"],
      tone: () => "plain",

      edge(i, { back: [x, y] }) {
        const [width, height] = box(i);
        const [clearX, clearY] = [(width + tagWidth(weights[i])) / 2 + 7, height / 2 + 14];
        return weights[i] && <Weight text={weights[i]} x={x * clearX} y={y * clearY} />;
      },

      vertex: (i) => (
        <Vertex label={String(labels[i])} root={isRoot(i)} value={values[i]} names={marked[i]} />
      ),

      describe(i) {
        const [label, parent] = [labels[i], labels[parents[i]]];
        return [
          say(`Vertex ${label}.`, `顶点 ${label}。`),
          isRoot(i) && say("It is the root.", "它是根。"),
          values[i] && say(`Value ${values[i]}.`, `点权 ${values[i]}。`),
          parents[i] >= 0 && say(`Joined to ${parent}.`, `与 ${parent} 相连。`),
          weights[i] && say(`On that edge: ${weights[i]}.`, `这条边上的数据：${weights[i]}。`),
          marked[i] && say(`Named by ${marked[i]}.`, `出现在 ${marked[i]} 中。`),
        ]
          .filter(Boolean)
          .join(" ");
      },

      legend: legend.filter((entry) => entry !== false),
    };
  },
};

/** @param {{ label: string, root?: boolean, value?: string, names?: string }} props */
function Vertex({ label, root, value = "", names = "" }) {
  const [width, height] = boxOf(label, [value, names]);
  const firstRow = (HEIGHT + ROW - height) / 2 + HEIGHT / 2 - 2;
  return (
    <>
      <g class={`tag ${root ? "root" : ""} ${names ? "marked" : ""}`}>
        <rect
          x={-width / 2}
          y={-height / 2}
          {...{ width, height }}
          rx={height > HEIGHT ? 8 : HEIGHT / 2}
        />
        <text y={(HEIGHT - height) / 2} dy="0.35em">
          {label}
        </text>
      </g>
      {value && <Value text={value} y={firstRow} />}
      {names && <Name text={names} y={value ? firstRow + ROW : firstRow} />}
    </>
  );
}

/** @param {{ text: string, y?: number }} props */
const Value = (props) => <Tag {...props} round={false} kind="value" />;

/** @param {{ text: string, y?: number }} props */
const Name = (props) => <Tag {...props} kind="note" />;

/** @param {{ text: string, x?: number, y?: number }} props */
const Weight = (props) => <Tag {...props} kind="edge-weight" />;
