// The plain search, step by step. Three tabs share the steps and the drawing of the position.

import { CodePanel } from "../code/CodePanel.jsx";
import { likeRedBlack, positionMarks } from "../game-marks.js";
import { Counts } from "./Counts.jsx";
import { GameTree } from "./GameTree.jsx";
import { Mask } from "./Mask.jsx";
import { narrate } from "./narrate.js";
import { printed } from "./printed.jsx";
import { StackAndMemo } from "./StackAndMemo.jsx";
import { litBranch, stackOf } from "./stack.js";
import { TooLarge } from "./TooLarge.jsx";

/** @import { Own } from "../../problems/redblack/types" */
/** @import { Drawn, ProblemView } from "../../problems/types" */
/** @import { SearchLesson, SearchStep, ShownSearch } from "../types" */

/** @param {ShownSearch} shown */
const isSmall = ({ scene }) => scene.lesson.search.visits.length > 0;

/** @type {ProblemView<SearchLesson, Own, SearchStep>} */
export const search = {
  ...likeRedBlack,
  options: () => ({ topic: "search" }),
  question: (shown) => (isSmall(shown) ? { step: shown.view.step } : null),
  stepCount: ({ lesson }) => lesson.search.steps,
  focus: () => null,
  activate: (_, label) => ({ selected: label }),
  marks,
  narrate,
  printed,
  panel: (props) =>
    isSmall(props.shown) ? (
      <>
        <Mask {...props} />
        <StackAndMemo {...props} />
      </>
    ) : (
      <TooLarge {...props} />
    ),
};

/** @type {typeof search} */
export const gameTree = {
  ...search,
  panel: (props) =>
    isSmall(props.shown) ? (
      <>
        <GameTree {...props} />
        <Counts {...props} />
      </>
    ) : (
      <TooLarge {...props} />
    ),
};

/** @type {typeof search} */
export const searchCode = {
  ...search,
  panel: ({ shown: { scene, reply }, onEditProgram }) => (
    <CodePanel onEdit={onEditProgram} listing={scene.lesson.search.listing} frame={reply} />
  ),
};

/**
 * The position, drawn as a game in which the moves on the stack have been played.
 * @param {Drawn<SearchLesson, Own, SearchStep>} shown
 */
function marks(shown) {
  const { scene, reply } = shown;
  const { visits } = scene.lesson.search;
  const moves = stackOf(visits, reply?.visit ?? null)
    .slice(1)
    .map((index) => ({ branch: visits[index].cut, fallen: visits[index].fallen }));
  return positionMarks(shown, moves, litBranch(shown));
}
