// The game in words.

import { counted, say } from "../../language.js";
import { isUsersTurn, shownGame } from "./play.js";

/** @import { Colour, Game, ShownGame, Move } from "./types" */
/** @typedef {ShownGame["scene"]} GameScene */

/** @param {Colour} colour */
export const playerName = (colour) =>
  colour === "red" ? say("Red", "红方") : say("Black", "黑方");

/** @param {Colour} colour */
export const otherThan = (colour) => (colour === "red" ? "black" : "red");

/**
 * @param {GameScene} scene
 * @param {number} branch
 */
export const branchName = ({ labels, parents }, branch) =>
  `${labels[parents[labels.indexOf(branch)]]}–${branch}`;

/**
 * @param {GameScene} scene
 * @param {number} branch
 */
export const weightOf = ({ labels, lesson }, branch) => lesson.weights[labels.indexOf(branch)];

/** @param {ShownGame} shown */
export function narrate(shown) {
  const { scene, view, reply } = shown;
  const { best } = scene.lesson;
  if (view.mode === "solution" && best.ending) {
    const { red, black, difference } = best.ending.score;
    return say(
      `With best play Red scores ${red} and Black ${black}, so D = ${difference}.`,
      `双方都走最优时，红方得 ${red}，黑方得 ${black}，D = ${difference}。`,
    );
  }

  const { moves, ending } = shownGame(shown);
  const last = moves.at(-1);
  const latest = last ? describeMove(scene, last) : "";
  if (view.mode === "steps") {
    if (ending) return describeEnding(best.mover, ending);
    return (
      latest || say("Red moves first. Both sides play their best.", "红方先走，双方都走最优。")
    );
  }
  if (!reply) return "";
  if (ending) return `${latest} ${describeEnding(reply.mover, ending)}`;
  const mover = playerName(reply.mover);
  const prompt = say(`${mover} to move: pick a branch.`, `轮到${mover}，请选一条树枝。`);
  if (!isUsersTurn(view.own, moves.length)) return latest;
  return `${whyNot(scene, reply, view.selected) || latest} ${prompt}`;
}

/**
 * Why the player to move cannot cut a branch. Empty if they can.
 * @param {GameScene} scene
 * @param {Game} game
 * @param {number | null} branch
 */
function whyNot(scene, { legal, moves, mover }, branch) {
  if (!branch || legal.includes(branch) || !scene.labels.includes(branch)) return "";
  const name = branchName(scene, branch);
  const turn = 1 + moves.findIndex((move) => [move.branch, ...move.fallen].includes(branch));
  if (turn) {
    return say(`${name} has been gone since move ${turn}.`, `${name} 在第 ${turn} 步就不在了。`);
  }
  const owner = playerName(otherThan(mover));
  return say(
    `${name} is ${owner}'s branch, and only ${owner} may cut it.`,
    `${name} 是${owner}的树枝，只有${owner}能砍。`,
  );
}

/**
 * @param {GameScene} scene
 * @param {Move} move
 */
function describeMove(scene, { branch, player, fallen, score }) {
  const [who, which, weight] = [
    playerName(player),
    branchName(scene, branch),
    weightOf(scene, branch),
  ];
  const falls = fallen.length
    ? say(
        `, and ${counted(fallen.length, "branch falls", "branches fall")} with it`,
        `，${fallen.length} 条树枝随之掉落`,
      )
    : "";
  return say(
    `${who} cuts ${which} for ${weight}${falls}. Red ${score.red}, Black ${score.black}.`,
    `${who}砍下 ${which}，得 ${weight} 分${falls}。红方 ${score.red}，黑方 ${score.black}。`,
  );
}

/**
 * @param {Colour} stuck
 * @param {NonNullable<Game["ending"]>} ending
 */
function describeEnding(stuck, { leftover, points, score }) {
  const [loser, other] = [playerName(stuck), playerName(otherThan(stuck))];
  const reason = leftover.length
    ? say(
        `${loser} has no branch left to cut, so ${other} scores what still stands: ${counted(leftover.length, "branch", "branches")}, worth ${points}.`,
        `${loser}已无枝可砍，于是${other}得到剩下的 ${leftover.length} 条树枝，共 ${points} 分。`,
      )
    : say("No branch is left standing.", "所有树枝都已砍完或掉落。");
  return say(
    `${reason} The game ends: Red ${score.red}, Black ${score.black}, D = ${score.difference}.`,
    `${reason}游戏结束：红方 ${score.red}，黑方 ${score.black}，D = ${score.difference}。`,
  );
}
