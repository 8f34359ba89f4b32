// Each step of the DP, in words.

import { grouped, say } from "../../language.js";
import { amount, nameOf } from "./narrate.js";

/** @import { Lesson, Pin, ShownPlants, Working } from "./types" */

const NAMED = 6;

/** @param {ShownPlants} shown */
export function narrateStep({ scene: { lesson, size }, view: { step, own }, reply }) {
  if (!step || !reply) return introduction(lesson, own.pins);
  if (step > size) return choosing(lesson, reply, own.pins);
  const pinned = own.pins.filter(({ vertex }) => vertex === reply.vertex);
  if (step === size && lesson.conflict) {
    return filling(lesson, reply) + say(" ", "") + say(...lesson.conflict.text);
  }
  return filling(lesson, reply) + namePins(lesson, pinned);
}

/**
 * @param {Lesson} lesson
 * @param {Pin} pin
 */
export function describePin(lesson, { vertex, plant, forced }) {
  const name = nameOf(lesson, plant);
  if (!forced) return say(`no ${name} on ${vertex}`, `${vertex} 上不种${name}`);
  return plant < 0
    ? say(`nothing on ${vertex}`, `${vertex} 上不种植物`)
    : say(`${name} on ${vertex}`, `${vertex} 上种${name}`);
}

/**
 * A vertex, or a run of leaves that share a step.
 * @param {number[]} run
 */
export function nameRun(run) {
  if (run.length === 1) return say(`vertex ${run[0]}`, `顶点 ${run[0]}`);
  const listed = run.length > NAMED ? [...run.slice(0, 3), "…", run.at(-1)] : run;
  return say(
    `the ${grouped(run.length)} leaves ${listed.join(", ")}`,
    `${grouped(run.length)} 片叶子 ${listed.join("、")}`,
  );
}

/**
 * @param {Lesson} lesson
 * @param {Pin[]} pins
 */
function namePins(lesson, pins) {
  if (!pins.length) return "";
  const named = pins.map((pin) => describePin(lesson, pin));
  return say(` Your pins: ${named.join(", ")}.`, `你的限定：${named.join("，")}。`);
}

/**
 * @param {Lesson} lesson
 * @param {Pin[]} pins
 */
function introduction(lesson, pins) {
  const costs = lesson.isVertexCover
    ? say(
        "Vertex cover: plant the fewest vertices that touch every edge. Each vertex gets two costs for its subtree. Open: it has no plant. Covered: it has one. We work them out from the leaves up.",
        "顶点覆盖：选最少的顶点种植物，使每条边都碰到一个。每个顶点的子树有两个费用。敞开：它不种；自护：它种。我们从叶子向上逐个计算。",
      )
    : say(
        "Each vertex gets two costs for its subtree. Open: the edge to its parent is left unprotected. Covered: its own plant protects that edge. We work them out from the leaves up.",
        "每个顶点的子树有两个费用。敞开：不保护它的父边；自护：由它自己的植物保护父边。我们从叶子向上逐个计算。",
      );
  return costs + namePins(lesson, pins);
}

/**
 * @param {Lesson} lesson
 * @param {Working} working
 */
function filling(lesson, { vertex, run = [vertex], open, covered }) {
  const [first, second] = [open, covered].map(({ cost, options }) => {
    const best = options.find(({ outcome }) => outcome === "won");
    if (!best) return amount(cost);
    const sum = `${best.terms?.join(" + ")} = ${cost}`;
    return say(`${sum} (${nameOf(lesson, best.plant)})`, `${sum}（${nameOf(lesson, best.plant)}）`);
  });
  return say(
    `Going up, ${nameRun(run)}${alike(run)}. Open costs ${first}. Covered costs ${second}.`,
    `向上计算${nameRun(run)}${alike(run)}。敞开：${first}；自护：${second}。`,
  );
}

/** @param {number[]} run */
const alike = (run) => (run.length > 1 ? say(", each alike", "，每片都一样") : "");

/**
 * @param {Lesson} lesson
 * @param {Working} working
 * @param {Pin[]} pins
 */
function choosing(lesson, working, pins) {
  const { vertex, run = [vertex], parent, choice } = working;
  if (!choice) return "";
  const cost = amount(working[choice.covered ? "covered" : "open"].cost);
  const which = choice.covered ? say("covered", "自护") : say("open", "敞开");
  const plant = nameOf(lesson, choice.plant);
  const result =
    choice.plant < 0
      ? say("It needs no plant.", "这里不用种植物。")
      : say(`It gets a ${plant}.`, `这里种${plant}。`);
  if (parent === null) {
    const meaning = pins.length
      ? say(
          `the best that your pins allow. Without them the least is ${lesson.optimum}`,
          `这是你的限定下最好的结果；没有限定时最少是 ${lesson.optimum}`,
        )
      : say("which is the answer", "这就是答案");
    return (
      say(
        `The root ${vertex} takes its lower cost, ${which} at ${cost}, ${meaning}. ${result}`,
        `根 ${vertex} 取较小的费用：${which} ${cost}，${meaning}。${result}`,
      ) + namePins(lesson, pins)
    );
  }
  const reason = choice.served
    ? say(
        `The plant on ${parent} protects their edge, so it takes its lower cost, ${which} at ${cost}.`,
        `${parent} 上的植物已保护它的父边，所以取较小的费用：${which} ${cost}。`,
      )
    : say(
        `Nothing on ${parent} protects their edge, so it must be covered, at ${cost}.`,
        `${parent} 没有保护它的父边，所以必须自护，费用 ${cost}。`,
      );
  const here = pins.filter((pin) => pin.vertex === vertex);
  return (
    say(
      `Going down, ${nameRun(run)}${alike(run)}. ${reason} ${result}`,
      `向下确定${nameRun(run)}${alike(run)}。${reason}${result}`,
    ) + namePins(lesson, here)
  );
}
