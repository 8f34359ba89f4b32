// The plants drawing, with other costs on it than the solver's.

import { Tag } from "../drawing/Tag.jsx";
import { say } from "../language.js";
import { plants } from "../problems/plants/index.jsx";
import { costsWidth, marks, spacing } from "../problems/plants/marks.jsx";

/** @import { Lesson, Own } from "../problems/plants/types" */
/** @import { Drawn, Marks } from "../problems/types" */

/**
 * A topic's case as the problem's own steps would have it, without the user's pins.
 * @param {Drawn<Lesson, Own>} shown
 * @param {number} step
 * @returns {Drawn<Lesson, Own, never>}
 */
export const unpinned = (shown, step) => ({
  ...shown,
  view: { ...shown.view, mode: "steps", step, own: { ...shown.view.own, pins: [] } },
  reply: null,
});

/** What the topics of plants start from. They all lay the tree out as its own steps do. */
export const likePlants = {
  ...plants,
  printed: undefined,
  /** @param {Drawn<Lesson, Own>} shown */
  spacing: (shown) => plants.spacing(unpinned(shown, 0)),
};

/** @typedef {(vertex: number) => [string, string] | undefined} CostsOf */

/**
 * A student's costs may be longer than any right one.
 * @param {Drawn<Lesson, Own>} shown
 * @param {CostsOf} costsOf
 */
export function studentsSpacing(shown, costsOf) {
  const costs = shown.scene.labels.flatMap((vertex) => costsOf(vertex) ?? []);
  const widest = costs.reduce((most, cost) => Math.max(most, costsWidth(cost)), 0);
  return spacing(unpinned(shown, 0), widest);
}

/**
 * A student's costs, with a tick or a cross on each vertex that was judged.
 * @param {Drawn<Lesson, Own>} shown
 * @param {CostsOf} costsOf
 * @param {(vertex: number) => Judgement | undefined} judge
 * @returns {Marks}
 */
export function studentsMarks(shown, costsOf, judge) {
  const { labels } = shown.scene;
  const theirs = marks(unpinned(shown, 0), (i) => costsOf(labels[i]));
  return judged(theirs, (i) => judge(labels[i]));
}

/** @typedef {"right" | "wrong" | "culprit"} Judgement */

/**
 * @param {Marks} marks
 * @param {(index: number) => Judgement | undefined} judge
 * @returns {Marks}
 */
const judged = (marks, judge) => ({
  ...marks,
  vertex(i, ...rest) {
    const judgement = judge(i);
    return (
      <>
        {marks.vertex(i, ...rest)}
        {judgement && <Badge judgement={judgement} offset={-16} />}
      </>
    );
  },
  describe(i) {
    const verdict = judge(i) === "right" ? say("Right.", "正确。") : say("Wrong.", "错误。");
    return `${marks.describe(i)} ${judge(i) ? verdict : ""}`;
  },
});

/** @param {{ judgement: Judgement, offset?: number }} props */
export const Badge = ({ judgement, offset = 0 }) => (
  <Tag
    x={offset}
    y={offset}
    text={judgement === "right" ? "✓" : "✗"}
    kind={`judged ${judgement}`}
  />
);
