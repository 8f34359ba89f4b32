// A tab's steps on paper: each with its drawing, its sentence, and what stands beside them.

import { render } from "preact";
import { sheet, standalone } from "../drawing/export.jsx";
import { element, figure, printable } from "../drawing/printable.jsx";
import { say } from "../language.js";
import { stopsOf } from "./stops.js";

/** @import { Shown } from "../problems/types" */

export const PRINTABLE_VERTICES = 41;
export const PRINTABLE_STEPS = 200;

/**
 * @param {Shown} shown
 * @param {(question: object) => Promise<unknown>} ask
 */
export async function stepsFile(shown, ask) {
  const { problem, view } = shown;
  /** @param {number} step */
  async function at(step) {
    /** @type {Shown} */
    const frame = { ...shown, view: { ...view, mode: "steps", step, folded: [] }, reply: null };
    const question = problem.question(frame);
    return { ...frame, reply: question && (await ask(question)) };
  }

  const list = element("main");
  for (const [number, step] of stopsOf(shown).entries()) {
    const frame = await at(step);
    const caption = [say(`Step ${number}. `, `第 ${number} 步：`), problem.narrate(frame)];
    list.appendChild(figure(frame, ...caption)).append(rendered(problem.printed?.step(frame)));
  }
  const legend = standalone(sheet(null, problem.marks(await at(0)).legend, say("Legend", "图例")));
  return printable(problem.title(), legend, rendered(problem.printed?.preface(shown)), list);
}

/** @param {import("preact").ComponentChildren} contents */
function rendered(contents) {
  const holder = element("div");
  render(contents, holder);
  return holder;
}
