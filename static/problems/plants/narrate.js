// The solution and each step of the DP, in words.

import { say } from "../../language.js";

/** @import { Lesson, PlantsStudy, Working } from "./types" */

/** @param {number | null | undefined} cost */
export const amount = (cost) => String(cost ?? "∞");

/**
 * @param {Lesson} lesson
 * @param {number} plant
 */
export const nameOf = (lesson, plant) =>
  lesson.bill[plant] ? say(...lesson.bill[plant].name) : say("Nothing", "不种");

/** @param {PlantsStudy} study */
export function narrate({ scene, view, reply }) {
  if (view.mode !== "steps") return total(scene.lesson, view.own.pins.length > 0);
  if (!view.step || !reply) {
    return say(
      "Each vertex gets two costs for its subtree. Open: the edge to its parent is left unprotected. Covered: its own plant protects that edge. We work them out from the leaves up.",
      "每个顶点的子树有两个费用。敞开：不保护它的父边；自护：由它自己的植物保护父边。我们从叶子向上逐个计算。",
    );
  }
  return view.step > scene.size ? choosing(scene.lesson, reply) : filling(scene.lesson, reply);
}

/**
 * @param {Lesson} lesson
 * @param {boolean} pinned
 */
function total({ cost, optimum, surcharge, unprotectable }, pinned) {
  if (unprotectable) {
    const edge = unprotectable.join("–");
    return say(
      `With your pins, the edge ${edge} cannot be protected.`,
      `在你的限定下，边 ${edge} 无法被保护。`,
    );
  }
  if (!pinned) return say(`The cheapest plan costs $${cost}.`, `最便宜的方案花费 $${cost}。`);
  return surcharge
    ? say(
        `With your pins the best plan costs $${cost}: $${surcharge} over the optimum of $${optimum}.`,
        `在你的限定下，最好的方案花费 $${cost}，比最优的 $${optimum} 多 $${surcharge}。`,
      )
    : say(
        `With your pins the best plan still costs $${cost}.`,
        `在你的限定下，最好的方案仍然花费 $${cost}。`,
      );
}

/**
 * @param {Lesson} lesson
 * @param {Working} working
 */
function filling(lesson, { vertex, open, covered }) {
  const [first, second] = [open, covered].map(({ cost, options }) => {
    const best = options.find(({ outcome }) => outcome === "won");
    if (!best) return amount(cost);
    const sum = `${best.terms?.join(" + ")} = ${cost}`;
    return say(`${sum} (${nameOf(lesson, best.plant)})`, `${sum}（${nameOf(lesson, best.plant)}）`);
  });
  return say(
    `Going up, vertex ${vertex}. Open costs ${first}. Covered costs ${second}.`,
    `向上计算顶点 ${vertex}。敞开：${first}；自护：${second}。`,
  );
}

/**
 * @param {Lesson} lesson
 * @param {Working} working
 */
function choosing(lesson, working) {
  const { vertex, parent, choice } = working;
  if (!choice) return "";
  const cost = amount(working[choice.covered ? "covered" : "open"].cost);
  const which = choice.covered ? say("covered", "自护") : say("open", "敞开");
  const plant = nameOf(lesson, choice.plant);
  const result =
    choice.plant < 0
      ? say("It needs no plant.", "这里不用种植物。")
      : say(`It gets a ${plant}.`, `这里种${plant}。`);
  if (parent === null) {
    return say(
      `The root ${vertex} takes its lower cost, ${which} at ${cost}, which is the answer. ${result}`,
      `根 ${vertex} 取较小的费用：${which} ${cost}，这就是答案。${result}`,
    );
  }
  return choice.served
    ? say(
        `Going down, vertex ${vertex}. The plant on ${parent} protects their edge, so it takes its lower cost, ${which} at ${cost}. ${result}`,
        `向下确定顶点 ${vertex}。${parent} 上的植物已保护它的父边，所以取较小的费用：${which} ${cost}。${result}`,
      )
    : say(
        `Going down, vertex ${vertex}. Nothing on ${parent} protects their edge, so it must be covered, at ${cost}. ${result}`,
        `向下确定顶点 ${vertex}。${parent} 没有保护它的父边，所以必须自护，费用 ${cost}。${result}`,
      );
}
