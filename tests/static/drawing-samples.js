// A tree as each problem and mode would draw it, with the labels that take the most room.

import { page } from "./figure.js";

const VIEW = {
  mode: "steps",
  step: 1e9,
  selected: null,
  centre: null,
  folded: [],
  own: { pins: [] },
};
const PRICES = [100, 175, 500];

function shownWith(problem, parents, lesson, view = {}, reply = null) {
  const labels = [...parents.keys()];
  const scene = { size: labels.length, root: 0, labels, parents, lines: labels, lesson };
  return { problem, scene, view: { ...VIEW, ...view }, reply };
}

export const viewed = (shown, view) => ({ ...shown, view: { ...shown.view, ...view } });

/** The judge's heaviest weights, and the longest hint on every branch. */
export function game(parents, mode) {
  const problem = { ...page.gameMarks, ...page.gameLabels, focus: () => null };
  const legal = [...parents.keys()].slice(1);
  const moves = legal.map((branch) => ({ branch, fallen: [] }));
  const lesson = {
    colours: parents.map(() => "red"),
    weights: parents.map((_, i) => (i ? "1000000" : "0")),
    best: { moves, ending: null },
  };
  const hints = legal.map((branch) => ({ branch, final: `-${legal.length}000000`, best: true }));
  const own = { seat: "both", hints: mode === "play", moves: [] };
  return shownWith(problem, parents, lesson, { mode, own }, { moves: [], legal, hints });
}

export const priceAt = ({ lesson }, vertex) => PRICES[lesson.plant[vertex]] ?? 0;

/** The last step, with every cost filled in. */
export function table(parents, focus = null, covered = 3500) {
  const all = (value) => parents.map(() => value);
  const plant = parents.map((_, i) => (((i * i + 1) % 7) % 4) - 1);
  const cost = plant.reduce((sum, _, i) => sum + priceAt({ lesson: { plant } }, i), 0);
  const lesson = {
    bill: PRICES.map((price, at) => ({ reach: [1, 2, null][at], price, count: 0, name: ["", ""] })),
    ...{ optimum: cost, cost, plant, served: all(1), guardsParent: all(1) },
    ...{ open: all(3000), covered: all(covered), filledAt: all(0), chosenAt: all(0) },
  };
  return shownWith({ ...page.plants, focus: () => focus }, parents, lesson);
}

export const plan = (parents) => viewed(table(parents), { mode: "solution" });

export function anyTree(parents, { values = "", weights = "", marked = "" }) {
  const all = (value) => parents.map(() => value);
  const some = parents.map((_, i) => (i % 3 ? "" : marked));
  const lesson = {
    values: all(values),
    weights: all(weights),
    marked: some,
    names: [],
    rooted: true,
  };
  return shownWith(page.labelled, parents, lesson);
}

export function debugged(shown) {
  const row = (name, differs) => ({ name, mine: "1000", trusted: "-77", differs });
  const values = shown.scene.labels.map((i) => [row("size", false), row("dp[0]", i % 2 > 0)]);
  return { ...shown, problem: page.withValues(shown.problem, { values, vertex: 1, text: null }) };
}

export const MOST_BRANCHES = 64;
export const KINDS = {
  plan,
  table,
  "long costs": (parents) => table(parents, null, 1061109567),
  bare: (parents) => anyTree(parents, {}),
  weights: (parents) => anyTree(parents, { weights: "1000000000" }),
  values: (parents) =>
    anyTree(parents, { values: "-128 1000000000", weights: "7", marked: "q1 q3" }),
  "debugged plan": (parents) => debugged(plan(parents)),
  "debugged values": (parents) => debugged(anyTree(parents, { values: "5" })),
  "game in play": (parents) => game(parents, "play"),
  "game solved": (parents) => game(parents, "solution"),
  "game debugged": (parents) => debugged(game(parents, "solution")),
};
