// How a plan is drawn: an icon on each planted vertex, and an arrow along each edge it protects.

import { Tag, textWidth } from "../../drawing/Tag.jsx";
import { grouped, say } from "../../language.js";
import { kindOf, PlantIcon, SHAPES } from "./icons.jsx";
import { amount, nameOf } from "./narrate.js";

const RADIUS = 21;
/** How far from a vertex the arrows on its edge end. */
const ARROWS = 48;
/** Where the number starts, beside the icon and clear of the arrows. */
const LABEL_X = 10;
const RING = 54;
const FAN = 14;
const COSTS_HEIGHT = 30;

/** @param {string} text */
export const costsWidth = (text) => textWidth(text.padEnd(2, "0"), true) + 7;

/**
 * The room that the solver's costs need. Going by the optimum, pins move the layout only if they must.
 * @param {import("./types").Lesson} lesson
 */
function costsRoom({ optimum, bill, open, covered }) {
  /** @type {(most: number, cost: number | null) => number} */
  const higher = (most, cost) => Math.max(most, cost ?? 0);
  const usual = optimum + bill.map(({ price }) => price).reduce(higher, 0);
  return costsWidth(amount(covered.reduce(higher, open.reduce(higher, usual))));
}

/**
 * @param {import("./types").ShownPlants} shown
 * @param {number} [leastCosts] Room to keep for costs other than the solver's.
 * @returns {import("../../drawing/layout.js").Spacing}
 */
export function spacing(shown, leastCosts = 0) {
  const { lesson } = shown.scene;
  const stepping = shown.view.mode === "steps";
  const costs = stepping ? Math.max(costsRoom(lesson), leastCosts) : 0;
  const label = textWidth(String(shown.scene.size - 1));
  const across = Math.max(2 * RADIUS + 8, costs + 6, 2 * (LABEL_X + label));
  const beneath = RADIUS + (stepping ? COSTS_HEIGHT + 6 : 6);
  const beside = RADIUS + Math.max(costs + 4, label);
  return {
    growsUp: false,
    cost: lesson.cost ?? undefined,
    rooms: [
      {
        flow: "upright",
        across,
        along: beneath + FAN + ARROWS + 2,
        stem: beneath,
        behind: RADIUS + 8,
        straight: ARROWS + 2,
        margin: [RADIUS + 10, across / 2 + 2, beneath, across / 2 + 2],
      },
      {
        flow: "sideways",
        across: 2 * RADIUS + 8,
        along: beside + FAN + ARROWS + 5,
        stem: beside + 3,
        straight: ARROWS + 2,
        margin: [RADIUS + 10, beside, RADIUS + 7, RADIUS + 7],
      },
    ],
  };
}

/**
 * @param {import("./types").ShownPlants} shown
 * @param {(index: number) => string[] | undefined} [costsAt] Costs to show in place of the solver's.
 * @returns {import("../types").Marks}
 */
export function marks({ scene, view }, costsAt = solversCosts(scene.lesson, view.step)) {
  const { labels, parents, lesson, root } = scene;
  const { conflict } = lesson;
  const stepping = view.mode === "steps";
  /** @param {number} i */
  const plantAt = (i) =>
    stepping && !conflict && lesson.chosenAt[i] > view.step
      ? undefined
      : lesson.bill[lesson.plant[i]];
  /** @param {number} i */
  const guards = (i) => ({
    upper: lesson.served[i] ? plantAt(parents[i]) : undefined,
    lower: lesson.guardsParent[i] ? plantAt(i) : undefined,
  });
  const planted = !conflict && (!stepping || view.step > scene.size);
  const contested = new Set(conflict?.edges.map(([, child]) => child));
  const conflicting = new Set(conflict?.pins.map((pin) => pin.vertex));
  const pins = new Set(view.own.pins.map((pin) => pin.vertex));

  return {
    kinds: [
      ...lesson.bill.map(({ name, reach, price }) => ({
        tone: kindOf(reach),
        name: say(...name),
        shape: SHAPES[kindOf(reach)],
        price: planted ? price : undefined,
      })),
      { tone: "", name: "" },
    ],
    kindAt: (i) => (plantAt(i) ? lesson.plant[i] : lesson.bill.length),
    ring: () => [RING, RING],
    strokes: ["line"],

    tone(i) {
      const { upper, lower } = guards(i);
      const guard = upper ?? lower;
      return guard ? kindOf(guard.reach) : contested.has(labels[i]) ? "contested" : "bare";
    },

    edge(i, { back: [x, y] }) {
      const { upper, lower } = guards(i);
      const angle = (Math.atan2(y, x) * 180) / Math.PI;
      return (
        <g transform={`rotate(${angle.toFixed(0)})`}>
          {upper && <path class={`arrow ${kindOf(upper.reach)}`} d="M23 0 35 6.5V-6.5Z" />}
          {lower && <path class={`arrow ${kindOf(lower.reach)}`} d="M48 0 36 6.5V-6.5Z" />}
        </g>
      );
    },

    vertex(i, { room }) {
      const plant = plantAt(i);
      const label = String(labels[i]);
      const costs = stepping && costsAt(i);
      return (
        <>
          {plant ? (
            <>
              <circle class="plot" r={RADIUS + 1} />
              <PlantIcon {...plant} />
              <text class="side-label" x={LABEL_X} y="-17">
                {label}
              </text>
            </>
          ) : (
            <Tag text={label} height={28} />
          )}
          {pins.has(labels[i]) && <Pin x={-17} y={-17} conflicts={conflicting.has(labels[i])} />}
          {costs && <Costs flow={room.flow} open={costs[0]} covered={costs[1]} />}
        </>
      );
    },

    describe(i) {
      const plant = plantAt(i) ? nameOf(lesson, lesson.plant[i]) : say("no plant", "没有植物");
      const vertex = say(`Vertex ${labels[i]}: ${plant}.`, `顶点 ${labels[i]}：${plant}。`);
      if (labels[i] === root) return vertex + say(" It is the root.", "它是根。");
      const { upper, lower } = guards(i);
      const [parent, guard] = [labels[parents[i]], labels[upper ? parents[i] : i]];
      if (!upper && !lower) return vertex;
      return (
        vertex +
        say(
          ` Its edge to ${parent} is protected from ${guard}.`,
          `它与 ${parent} 之间的边由 ${guard} 保护。`,
        )
      );
    },

    legend: [
      ...lesson.bill.map(({ reach, letter, name, count, price, sum }) => ({
        glyph: (
          <g transform="scale(0.7)">
            <PlantIcon reach={reach} letter={letter} />
          </g>
        ),
        label: `${say(...name)} ${stepping || conflict ? `$${price}` : `${grouped(count)} × $${price} = $${sum}`}`,
      })),
      stepping
        ? {
            glyph: <Costs open="a" covered="b" />,
            label: say("a: open cost, b: covered cost", "a：敞开费用，b：自护费用"),
          }
        : {
            glyph: <path class="arrow legend-arrow" d="M-14-1.5H1V-6.5L14 0 1 6.5V1.5H-14Z" />,
            label: say("Points away from the edge's protector", "箭头从保护这条边的植物指出"),
          },
      ...(pins.size
        ? [{ glyph: <Pin x={0} y={0} />, label: say("Pinned by you", "你限定过的顶点") }]
        : []),
      ...(conflict
        ? [
            {
              glyph: <Pin x={0} y={0} conflicts />,
              label: say("Pins that conflict", "互相矛盾的限定"),
            },
            {
              glyph: <path class="line contested" d="M-13 0H13" />,
              label: say("Cannot all be protected", "无法全部被保护"),
            },
          ]
        : []),
    ],
  };
}

/** @type {(lesson: import("./types").Lesson, step: number) => (index: number) => string[] | undefined} */
const solversCosts =
  ({ filledAt, open, covered }, step) =>
  (i) =>
    filledAt[i] <= step ? [open[i], covered[i]].map(amount) : undefined;

/** @param {{ x: number, y: number, conflicts?: boolean }} props */
const Pin = ({ x, y, conflicts }) => (
  <g transform={`translate(${x} ${y})`}>
    <path
      class={conflicts ? "pin conflicts" : "pin"}
      d="M0 9C-3 4-7 2-7-3a7 7 0 0 1 14 0c0 5-4 7-7 12Z"
    />
    {conflicts && <path class="pin-cross" d="m-2.5-5.5 5 5m0-5-5 5" />}
  </g>
);

/**
 * With a flow, it stands clear of the vertex, on its children's side.
 * @param {{ flow?: string, open: string, covered: string }} props
 */
function Costs({ flow, open, covered }) {
  const width = Math.max(costsWidth(open), costsWidth(covered));
  const x = flow === "sideways" ? RADIUS + 3 + width / 2 : 0;
  const y = flow === "upright" ? RADIUS + 2 + COSTS_HEIGHT / 2 : 0;
  return (
    <g class="costs" transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-COSTS_HEIGHT / 2} width={width} height={COSTS_HEIGHT} rx="4" />
      <text y="-2.5">{open}</text>
      <text class="covered" y="11.5">
        {covered}
      </text>
    </g>
  );
}
