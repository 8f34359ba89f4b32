// How a game is drawn. Red is striped with a round label; black is solid with a square one.

import { Tag } from "../../drawing/Tag.jsx";
import { say } from "../../language.js";
import { BranchLabels, hintText, NODE_RADIUS, Node, widths } from "./labels.jsx";
import { branchName } from "./narrate.js";
import { isUsersTurn, shownGame } from "./play.js";

const STROKES = ["casing", "line", "stripe"];
const GROUND = 22;
const [RING, LADDER_RING] = [2 * NODE_RADIUS + 12, 18];
/** The ground runs this far, which is past any window however it is panned. */
const FAR = 10_000;

/**
 * @param {import("./types").ShownGame} shown
 * @returns {import("../types").Marks}
 */
export function marks(shown) {
  const { scene, view, reply } = shown;
  const { labels, lesson } = scene;
  const { moves, ending } = shownGame(shown);
  const whole = view.mode === "solution";
  const choosing = view.mode === "play" && reply && isUsersTurn(view.own, moves.length);
  const hints = new Map(
    (view.own.hints && reply ? reply.hints : []).map((hint) => [hint.branch, hint]),
  );

  /** @type {Map<number, { fate: "cut" | "fallen" | "leftover", turn: number }>} */
  const fates = new Map();
  moves.forEach(({ branch, fallen }, played) => {
    fates.set(branch, { fate: "cut", turn: played + 1 });
    for (const lost of fallen) fates.set(lost, { fate: "fallen", turn: played + 1 });
  });
  for (const branch of ending?.leftover ?? []) fates.set(branch, { fate: "leftover", turn: 0 });

  /** @param {number} i */
  function state(i) {
    const { fate, turn } = fates.get(labels[i]) ?? {};
    if (!fate) return choosing && reply.legal.includes(labels[i]) ? "legal" : "standing";
    if (whole || fate === "leftover") return fate;
    const latest = turn === moves.length && !(ending && view.mode === "steps");
    return latest ? `${fate} latest` : "gone";
  }

  /** @param {number} i */
  function badge(i) {
    const { fate, turn } = fates.get(labels[i]) ?? {};
    const hint = hints.get(labels[i]);
    if (hint)
      return {
        text: hintText(hint),
        kind: hint.best ? "hint best" : "hint",
      };
    if (fate === "cut") {
      return ending && moves[(turn ?? 0) - 1].mistake
        ? { text: `#${turn}?`, kind: "turn mistake" }
        : { text: `#${turn}`, kind: "turn" };
    }
    return fate === "leftover" ? { text: "✓", kind: "turn" } : null;
  }

  const room = widths(shown);
  return {
    kinds: [
      { tone: "red-end", name: say("Red", "红枝") },
      { tone: "black-end", name: say("Black", "黑枝") },
      { tone: "", name: "" },
    ],
    kindAt: (i) => (i === 0 ? 2 : lesson.colours[i] === "red" ? 0 : 1),
    ring: (_, { flow }) => (flow === "ladder" ? [LADDER_RING, LADDER_RING] : [RING, RING]),
    strokes: STROKES,
    tone: (i) => `branch ${lesson.colours[i]} ${state(i)}`,

    edge: (i, setting) => (
      <BranchLabels
        setting={setting}
        widths={room}
        weight={lesson.weights[i]}
        round={lesson.colours[i] === "red"}
        badge={badge(i)}
      />
    ),

    vertex: (i, setting) => <Node setting={setting} label={labels[i]} gone={state(i) === "gone"} />,

    describe(i) {
      if (i === 0) return say("Node 0, on the ground.", "结点 0，位于地面。");
      const [name, weight] = [branchName(scene, labels[i]), lesson.weights[i]];
      const colour = lesson.colours[i] === "red" ? say("Red", "红色") : say("Black", "黑色");
      const { fate, turn } = fates.get(labels[i]) ?? {};
      const final = hints.get(labels[i])?.final;
      const fateText = {
        cut: say(` Cut on move ${turn}.`, `第 ${turn} 步被砍。`),
        fallen: say(` Falls on move ${turn}.`, `第 ${turn} 步掉落。`),
        leftover: say(" Scored at the end.", "终局时计分。"),
        none: final ? say(` Leads to D = ${final}.`, `砍它最终 D = ${final}。`) : "",
      }[fate ?? "none"];
      return (
        say(
          `${colour} branch ${name}, weight ${weight}.`,
          `${colour}树枝 ${name}，权值 ${weight}。`,
        ) + fateText
      );
    },

    backdrop: ([x, y], { flow }) => (
      <g class="ground" transform={`translate(${x} ${y}) rotate(${flow === "sideways" ? 90 : 0})`}>
        <rect x={-FAR} width={2 * FAR} height={GROUND} />
        <path d={`M${-FAR} 0H${FAR}`} />
      </g>
    ),

    legend: legend(view),
  };
}

/**
 * It lists all that the mode can show, so that it keeps its height through a game.
 * @param {import("./types").ShownGame["view"]} view
 */
function legend({ mode, own }) {
  /** @type {(text: string, kind: string, label: string) => import("../types").Marks["legend"][0]} */
  const tag = (text, kind, label) => ({ glyph: <Tag text={text} kind={kind} />, label });
  const hints = [
    tag("D=", "hint", say("Final D after this cut", "砍它之后的最终 D")),
    tag("★", "hint best", say("A best cut", "最优走法")),
  ];
  return [
    { glyph: sample("red"), label: say("Red", "红枝") },
    { glyph: sample("black"), label: say("Black", "黑枝") },
    tag("#1", "turn", say("Order of the cuts", "砍的顺序")),
    ...(mode === "play" ? [tag("#3?", "turn mistake", say("A mistake", "失误"))] : []),
    { glyph: sample("black fallen"), label: say("Falls, unscored", "掉落，不计分") },
    tag("✓", "turn", say("Scored at the end", "终局时计分")),
    ...(mode === "play" && own.hints ? hints : []),
  ];
}

/** @param {string} tone */
const sample = (tone) => (
  <g class={`branch ${tone}`}>
    {STROKES.map((stroke) => (
      <path key={stroke} class={stroke} d="M-13 0H13" />
    ))}
  </g>
);
