// How a plan is drawn: an icon on each planted vertex, and an arrow along each edge it protects.

import { DIGIT_WIDTH, Tag } from "../../drawing/Tag.jsx";
import { grouped, say } from "../../language.js";
import { kindOf, PlantIcon } from "./icons.jsx";
import { amount, nameOf } from "./narrate.js";

const RADIUS = 21;

/**
 * @param {import("./types").PlantsStudy} study
 * @returns {import("../types").Marks}
 */
export function marks({ scene: { labels, parents, lesson, root }, view }) {
  const stepping = view.mode === "steps";
  /** @param {number} i */
  const plantAt = (i) =>
    stepping && lesson.chosenAt[i] > view.step ? undefined : lesson.bill[lesson.plant[i]];
  /** @param {number} i */
  const guards = (i) => ({
    upper: lesson.served[i] ? plantAt(parents[i]) : undefined,
    lower: lesson.guardsParent[i] ? plantAt(i) : undefined,
  });
  /** @param {number} i */
  const isUnprotectable = (i) => lesson.unprotectable?.[1] === labels[i];
  const pins = new Set(view.own.pins.map((pin) => pin.vertex));

  return {
    radius: RADIUS,
    tagDistance: stepping ? 68 : 36,
    strokes: ["line"],

    tone(i) {
      const { upper, lower } = guards(i);
      const guard = upper ?? lower;
      return guard ? kindOf(guard.reach) : isUnprotectable(i) ? "unprotectable" : "bare";
    },

    edge(i, [x, y]) {
      const { upper, lower } = guards(i);
      const angle = (Math.atan2(y, x) * 180) / Math.PI;
      return (
        <g transform={`rotate(${angle.toFixed(0)})`}>
          {upper && <path class={`arrow ${kindOf(upper.reach)}`} d="M25 0 38 6.5V-6.5Z" />}
          {lower && <path class={`arrow ${kindOf(lower.reach)}`} d="M54 0 41 6.5V-6.5Z" />}
          {isUnprotectable(i) && <path class="cross" d="M33-7 47 7M33 7 47-7" />}
        </g>
      );
    },

    vertex(i) {
      const plant = plantAt(i);
      const label = String(labels[i]);
      return (
        <>
          {plant ? (
            <>
              <circle class="plot" r={RADIUS + 1} />
              <PlantIcon reach={plant.reach} />
              <text class="side-label" x="13" y="-20">
                {label}
              </text>
            </>
          ) : (
            <Tag text={label} height={28} />
          )}
          {pins.has(labels[i]) && <Pin x={-19} y={-19} />}
          {stepping && lesson.filledAt[i] <= view.step && (
            <Costs y={40} open={amount(lesson.open[i])} covered={amount(lesson.covered[i])} />
          )}
        </>
      );
    },

    describe(i) {
      const plant = plantAt(i) ? nameOf(lesson, lesson.plant[i]) : say("no plant", "没有植物");
      const vertex = say(`Vertex ${labels[i]}: ${plant}.`, `顶点 ${labels[i]}：${plant}。`);
      if (labels[i] === root) return vertex + say(" It is the root.", "它是根。");
      const { upper, lower } = i ? guards(i) : {};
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
      ...lesson.bill.map(({ reach, name, count, price, sum }) => ({
        glyph: (
          <g transform="scale(0.7)">
            <PlantIcon reach={reach} />
          </g>
        ),
        label: `${say(...name)} ${stepping ? `$${price}` : `${grouped(count)} × $${price} = $${sum}`}`,
      })),
      stepping
        ? {
            glyph: <Costs y={0} open="a" covered="b" />,
            label: say("a: open cost, b: covered cost", "a：敞开费用，b：自护费用"),
          }
        : {
            glyph: <path class="arrow legend-arrow" d="M-14-1.5H1V-6.5L14 0 1 6.5V1.5H-14Z" />,
            label: say("Points away from the edge's protector", "箭头从保护这条边的植物指出"),
          },
      ...(pins.size
        ? [{ glyph: <Pin x={0} y={0} />, label: say("Pinned by you", "你限定过的顶点") }]
        : []),
    ],
  };
}

/** @param {{ x: number, y: number }} props */
const Pin = ({ x, y }) => (
  <path
    class="pin"
    transform={`translate(${x} ${y})`}
    d="M0 8C-3 3-6 1-6-3a6 6 0 0 1 12 0c0 4-3 6-6 11Z"
  />
);

/** @param {{ y: number, open: string, covered: string }} props */
function Costs({ y, open, covered }) {
  const width = Math.max(open.length, covered.length, 2) * DIGIT_WIDTH + 8;
  return (
    <g class="costs" transform={`translate(0 ${y})`}>
      <rect x={-width / 2} y="-15" width={width} height="30" rx="4" />
      <text y="-3">{open}</text>
      <text class="covered" y="11">
        {covered}
      </text>
    </g>
  );
}
