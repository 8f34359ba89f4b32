// How a game is drawn. Red is striped with a round label; black is solid with a square one.

import { Tag } from "../../drawing/Tag.jsx";
import { say } from "../../language.js";
import { branchName } from "./narrate.js";
import { isUsersTurn, shownGame } from "./play.js";

const STROKES = ["casing", "line", "stripe"];

/**
 * @param {import("./types").GameStudy} study
 * @returns {import("../types").Marks}
 */
export function marks(study) {
  const { scene, view, reply } = study;
  const { labels, lesson } = scene;
  const { moves, ending } = shownGame(study);
  const whole = view.mode === "solution";
  const choosing = view.mode === "play" && reply && isUsersTurn(view.own, moves.length);
  const hints = new Map(
    (view.own.hints && reply ? reply.hints : []).map((hint) => [hint.branch, hint]),
  );

  /** @type {Map<number, { fate: "cut" | "fallen" | "swept", turn: number }>} */
  const fates = new Map();
  moves.forEach(({ branch, fallen }, played) => {
    fates.set(branch, { fate: "cut", turn: played + 1 });
    for (const lost of fallen) fates.set(lost, { fate: "fallen", turn: played + 1 });
  });
  for (const branch of ending?.swept ?? []) fates.set(branch, { fate: "swept", turn: 0 });

  /** @param {number} i */
  function state(i) {
    const { fate, turn } = fates.get(labels[i]) ?? {};
    if (!fate) return choosing && reply.legal.includes(labels[i]) ? "legal" : "standing";
    if (whole || fate === "swept") return fate;
    const latest = turn === moves.length && !(ending && view.mode === "steps");
    return latest ? `${fate} latest` : "gone";
  }

  /** @param {number} i */
  function badge(i) {
    const { fate, turn } = fates.get(labels[i]) ?? {};
    const hint = hints.get(labels[i]);
    if (hint)
      return {
        text: `D=${hint.final}${hint.best ? " ★" : ""}`,
        kind: hint.best ? "hint best" : "hint",
      };
    if (fate === "cut") {
      return ending && moves[(turn ?? 0) - 1].mistake
        ? { text: `#${turn}?`, kind: "turn mistake" }
        : { text: `#${turn}`, kind: "turn" };
    }
    return fate === "swept" ? { text: "✓", kind: "turn" } : null;
  }

  return {
    radius: 6,
    tagDistance: 26,
    strokes: STROKES,
    tone: (i) => `branch ${lesson.colours[i]} ${state(i)}`,

    edge(i, [x, y]) {
      const [tag, level] = [badge(i), y === 0];
      const [near, far] = level ? [44, 44] : [27, 51];
      return (
        <>
          <Tag
            x={x * near}
            y={y * near}
            text={lesson.weights[i]}
            round={lesson.colours[i] === "red"}
            kind="weight"
          />
          {tag && <Tag x={x * far} y={level ? -23 : y * far} text={tag.text} kind={tag.kind} />}
        </>
      );
    },

    vertex: (i) => (
      <g class={state(i) === "gone" ? "node gone" : "node"}>
        <circle r="6" />
        <text class="side-label" x="10" y={i ? 5 : 18}>
          {labels[i]}
        </text>
      </g>
    ),

    describe(i) {
      if (i === 0) return say("Node 0, on the ground.", "结点 0，位于地面。");
      const [name, weight] = [branchName(scene, labels[i]), lesson.weights[i]];
      const colour = lesson.colours[i] === "red" ? say("Red", "红色") : say("Black", "黑色");
      const { fate, turn } = fates.get(labels[i]) ?? {};
      const final = hints.get(labels[i])?.final;
      const fateText = {
        cut: say(` Cut on move ${turn}.`, `第 ${turn} 步被砍。`),
        fallen: say(` Falls on move ${turn}.`, `第 ${turn} 步掉落。`),
        swept: say(" Scored at the end.", "终局时计分。"),
        none: final ? say(` Leads to D = ${final}.`, `砍它最终 D = ${final}。`) : "",
      }[fate ?? "none"];
      return (
        say(
          `${colour} branch ${name}, weight ${weight}.`,
          `${colour}树枝 ${name}，权值 ${weight}。`,
        ) + fateText
      );
    },

    backdrop: ([, y], { width }) => (
      <g class="ground">
        <rect y={y} width={width} height="26" />
        <path d={`M0 ${y}H${width}`} />
      </g>
    ),

    legend: [
      { glyph: sample("red"), label: say("Red", "红枝") },
      { glyph: sample("black"), label: say("Black", "黑枝") },
      { glyph: <Tag text="#1" kind="turn" />, label: say("Order of the cuts", "砍的顺序") },
      { glyph: sample("black fallen"), label: say("Falls, unscored", "掉落，不计分") },
      { glyph: <Tag text="✓" kind="turn" />, label: say("Scored at the end", "终局时计分") },
      ...(hints.size
        ? [
            {
              glyph: <Tag text="★" kind="hint best" />,
              label: say("A best cut", "最优走法"),
            },
          ]
        : []),
    ],
  };
}

/** @param {string} tone */
const sample = (tone) => (
  <g class={`branch ${tone}`}>
    {STROKES.map((stroke) => (
      <path key={stroke} class={stroke} d="M-13 0H13" />
    ))}
  </g>
);
