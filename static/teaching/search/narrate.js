// Each step of the plain search, in words.

import { grouped, say } from "../../language.js";
import { branchName, otherThan, playerName } from "../../problems/redblack/narrate.js";
import { signed, stackOf } from "./stack.js";

/** @import { ShownSearch } from "../types" */

/** @param {ShownSearch} shown */
export function narrate({ scene, reply }) {
  const { visits, mostVisits } = scene.lesson.search;
  if (!visits.length) {
    return say(
      `On this game the plain search makes more than ${grouped(mostVisits)} calls, too many to step through.`,
      `朴素搜索在这局上要调用 ${grouped(mostVisits)} 次以上，无法逐步演示。`,
    );
  }
  if (!reply) return "";
  const { bits, value, mover, earlier, parent } = visits[reply.visit];
  const [who, other] = [playerName(mover), playerName(otherThan(mover))];
  const child = visits[reply.child ?? 0];
  /** @param {number} index */
  const movesTo = (index) =>
    stackOf(visits, index)
      .slice(1)
      .map((each) => branchName(scene, visits[each].cut))
      .join(say(", ", "、"));

  switch (reply.line) {
    case "start":
      return say(
        "A position is the mask of the standing branches, and the player to move. Its value is what the rest of the game adds to D. The search tries every cut, and keeps each value in a memo.",
        "一个局面由两部分组成：还立着的树枝的掩码，以及轮到谁走。局面的值是余下的对局给 D 增加多少。搜索会尝试每一种砍法，并把算出的值存入记忆表。",
      );
    case "miss":
      return say(
        `${bits} with ${who} to move is not in the memo, so ${who} tries each cut in turn.`,
        `记忆表里没有“${bits}，轮到${who}”，于是${who}逐一尝试每种砍法。`,
      );
    case "hit":
      return say(
        `A hit! The cuts ${movesTo(reply.visit)} leave the same position as ${movesTo(earlier ?? 0)} did. The memo gives its value, ${value}, with no search.`,
        `命中！依次砍 ${movesTo(reply.visit)}，得到的局面与之前砍 ${movesTo(earlier ?? 0)} 相同。记忆表直接给出它的值 ${value}，不必再搜。`,
      );
    case "cut":
      return say(
        `${who} tries ${branchName(scene, child.cut)}, worth ${signed(child.points)} to D. Its bit is cleared, with those of all beyond it: ${bits} becomes ${child.bits}.`,
        `${who}尝试砍 ${branchName(scene, child.cut)}，使 D ${signed(child.points)}。清除它和它上面所有树枝的位：${bits} 变为 ${child.bits}。`,
      );
    case "result":
      return say(
        `Back at ${bits}. The cut ${branchName(scene, child.cut)} is worth ${signed(child.points)} and the rest of the game ${signed(child.value)}, so ${child.result} in all.`,
        `回到 ${bits}。砍 ${branchName(scene, child.cut)} 得 ${signed(child.points)}，余下的对局得 ${signed(child.value)}，合计 ${child.result}。`,
      );
    case "end":
      return bits.includes("1")
        ? say(
            `${who} has no branch to cut, so ${other} takes all that stands: ${signed(value)} to D.`,
            `${who}已无枝可砍，剩下的全归${other}，使 D ${signed(value)}。`,
          )
        : say("No branch stands, so the rest is worth 0.", "已经没有树枝，余下的值为 0。");
    case "store": {
      const { results } = reply.values;
      const choice = {
        red: say(`Red takes the highest of ${results}. `, `红方取 ${results} 中的最大值。`),
        black: say(`Black takes the lowest of ${results}. `, `黑方取 ${results} 中的最小值。`),
      }[mover];
      return (
        (visits[reply.visit].children.length ? choice : "") +
        (parent === null
          ? say(`That is the whole game: D = ${value}.`, `这就是整局的结果：D = ${value}。`)
          : say(
              `The memo stores ${value} for ${bits} with ${who} to move.`,
              `记忆表存入：${bits}，轮到${who}，值为 ${value}。`,
            ))
      );
    }
  }
}
