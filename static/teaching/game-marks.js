// The game's drawing, in other positions than those of the best line.

import { redblack } from "../problems/redblack/index.jsx";

/** @import { Lesson, Move, Own } from "../problems/redblack/types" */
/** @import { Drawn, Marks } from "../problems/types" */

/**
 * A topic's case as the problem's own steps would have it, if these cuts were the best line.
 * @param {Drawn<Lesson, Own>} shown
 * @param {Pick<Move, "branch" | "fallen">[]} moves
 * @returns {Drawn<Lesson, Own, never>}
 */
function playedThrough({ scene, view, ...shown }, moves) {
  const best = { ...scene.lesson.best, moves: /** @type {Move[]} */ (moves), ending: null };
  return {
    ...shown,
    scene: { ...scene, lesson: { ...scene.lesson, best } },
    view: { ...view, mode: "steps", step: moves.length },
    reply: null,
  };
}

/** What the topics of the game start from. They all lay the tree out as its own steps do. */
export const likeRedBlack = {
  ...redblack,
  printed: undefined,
  /** @param {Drawn<Lesson, Own>} shown */
  spacing: (shown) => redblack.spacing(playedThrough(shown, [])),
};

/**
 * @param {Drawn<Lesson, Own>} shown
 * @param {Pick<Move, "branch" | "fallen">[]} moves
 * @param {number | null} branch One that is to stand out.
 * @returns {Marks}
 */
export function positionMarks(shown, moves, branch) {
  const marks = redblack.marks(playedThrough(shown, moves));
  const lit = shown.scene.labels.indexOf(branch ?? -1);
  // The last cut fades like the others, so that what stands is just what the mask says.
  const tone = (/** @type {number} */ i) => marks.tone(i).replace(/\w+ latest/, "gone");
  return { ...marks, tone: (i) => tone(i) + (i === lit ? " pointed" : "") };
}
