// Judging an output that was made elsewhere: for the first screen's input, or for a batch.

import { computed, signal } from "@preact/signals";
import { callPython } from "../../engine/engine.js";
import { ExplainedError } from "../../language.js";
import { editProblem, myKind, myProblem, rulesInForce } from "../../session/my-problems.js";
import { outcome, problem as pagesProblem, solve, target } from "../../session/solving.js";
import { BoundTask } from "../bound-task.js";
import { readText } from "../forms.jsx";
import { callTools } from "../python.js";
import { revealPane } from "../shown.js";

/** @import { Report } from "../protocol" */

export const pickedSubject = signal(/** @type {"page" | "batch"} */ ("page"));
/** Whether the first screen's input is of this problem, so that an output can be for it. */
export const pageFits = computed(() => pagesProblem.value.name === myKind.value);
export const subject = computed(() => (pageFits.value ? pickedSubject.value : "batch"));

export const output = computed(() => myProblem.value[`${subject.value}Output`]);
/** @param {string} text */
export const setOutput = (text) => editProblem({ [`${subject.value}Output`]: text });

const question = computed(() => {
  const problem = myKind.value;
  const ofBatch = { input: null, problem, rules: rulesInForce.value };
  return { ...(subject.value === "page" ? target.value : ofBatch), output: output.value };
});

/** @type {BoundTask<typeof question.value, Report>} */
export const comparing = new BoundTask(question);

/** @param {AbortSignal} [signal] */
export function batchText(signal) {
  const problem = myKind.value;
  return callTools("batch", { problem, rules: rulesInForce.value }, { signal });
}

export function compare() {
  revealPane("result");
  return comparing.run(async ({ input, ...asked }, signal, report) => {
    if (!input) return report(await callTools("compare_batch", asked, { signal }));
    if (outcome.value.state !== "solved") await solve();
    if (signal.aborted) return; // solving may have shown it to be the other problem's input
    if (outcome.value.error) throw new ExplainedError(...outcome.value.error.text);
    report(await callPython("compare", { ...asked, input }, { signal }));
  });
}

/**
 * A file that is refused clears the old verdict.
 * @param {File} file
 */
export async function compareFile(file) {
  try {
    setOutput(await readText(file));
  } catch (error) {
    return comparing.run(() => Promise.reject(error));
  }
  return compare();
}
