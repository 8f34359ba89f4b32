import { say } from "../../language.js";
import { redblack } from "../../problems/redblack/index.jsx";
import { branchName } from "../../problems/redblack/narrate.js";
import { likeRedBlack, positionMarks } from "../game-marks.js";
import { asExercise, restoreAttempt } from "./attempt.js";

/** @import { Lesson, Own } from "../../problems/redblack/types" */

/** @type {import("../types").Exercise<Lesson, Own>} */
export const gameExercise = {
  ...likeRedBlack,
  ...asExercise,
  restore: (own) => ({ ...redblack.restore({}), ...restoreAttempt(own) }),
  options: () => ({ topic: "exercise" }),

  marks(shown) {
    const marks = positionMarks(shown, [], shown.view.selected);
    return { ...marks, legend: marks.legend.slice(0, 2) }; // the two colours
  },

  task: () => [
    say(
      "Red moves first, then the players take turns: cut a branch of your colour and score its weight. All beyond it falls, and scores nothing. When the player to move has no branch, the other scores all that still stand. Red wants D = Red − Black high, and Black wants it low.",
      "红方先走，双方轮流砍下一条自己颜色的树枝并得到它的权值；它上面的部分随之掉落，不计分。轮到某一方却无枝可砍时，另一方得到剩下的全部树枝。红方要让 D = 红方得分 − 黑方得分 最大，黑方要让它最小。",
    ),
    say(
      "For each cut that Red can open with, find the final D if both then play their best. Then find D for the game.",
      "对红方每一种可能的第一步，求此后双方都走最优时最终的 D。再求整局的 D。",
    ),
  ],
  keyNote: () =>
    say(
      "Each sum is: the cut's weight + what the rest of the game adds to D.",
      "每个算式是：这条树枝的权值 + 余下的对局给 D 增加的值。",
    ),
  headings: () => [say("First cut", "第一步"), say("Final D", "最终的 D")],
  rowName: ({ scene }, { kind, vertex }) =>
    kind === "game" ? say("The game", "整局") : branchName(scene, vertex),
};
