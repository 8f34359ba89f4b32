// The three jobs of Make tests, one at a time. A result goes when what it was made from changes.

import { computed, effect, signal } from "@preact/signals";
import { decodeBase64 } from "../base64.js";
import { download } from "../controls/download.js";
import { newInput } from "../engine/text-input.js";
import { BoundTask } from "../find-my-bug/bound-task.js";
import { runOnceRead } from "../find-my-bug/format/statement.js";
import { givenInputs, hunting } from "../find-my-bug/program/hunt.js";
import { runJob } from "../find-my-bug/program/programs.js";
import { sourcesOf } from "../find-my-bug/program/sources.js";
import { myKind, myProblem, rulesInForce } from "../session/my-problems.js";
import { findBugOpen } from "../session/opening.js";
import { problem as pageProblem } from "../session/solving.js";
import { input, rules as pageRules } from "../session/work.js";
import { pick } from "../storage/history.js";

/** @import { Text } from "../language.js" */
/** @import { Preparation } from "../runners/types" */
/** @import { Role } from "../storage/shapes.js" */
/**
 * @typedef {"generate" | "validate" | "start_suite"} Job
 * @typedef {{ preparing?: Preparation, notes?: Text[], valid?: { cases: number, file?: string } }} Made
 */

/** Over the first screen: null to follow it, and "tree" for the problem at hand. */
export const pickedProblem = signal(/** @type {string | null} */ (null));
effect(() => {
  if (findBugOpen.value) pickedProblem.value = null; // another problem may be at hand afterwards
});
export const shape = signal(/** @type {string | null} */ (null));
export const [size, cases, seed] = [0, 1, 2].map(() => signal(/** @type {number | null} */ (null)));

export const question = computed(() => {
  const isAtHand = findBugOpen.value || pickedProblem.value === "tree";
  const problem = isAtHand ? myKind.value : (pickedProblem.value ?? pageProblem.value.name);
  // What Find my bug has for the same built-in problem is used too.
  const mine = problem === myKind.value ? myProblem.value : null;
  return {
    problem,
    rules: isAtHand ? rulesInForce.value : (pageRules.value[problem] ?? null),
    sources: mine ? sourcesOf(mine, ["trusted", "checker", "validator", "generator"]) : {},
    inputs: mine ? givenInputs() : [],
    tolerance: mine?.tolerance.trim() ?? "",
    severalAnswers: mine?.severalAnswers ?? false,
    input: input.value,
    shape: shape.value,
    size: size.value,
    cases: cases.value,
    seed: seed.value,
  };
});

/** @type {BoundTask<typeof question.value, Made>} */
export const making = new BoundTask(question);
/** The one that `making` tells of. */
export const job = signal(/** @type {Job} */ ("generate"));

/**
 * @param {Job} name
 * @param {Parameters<typeof runOnceRead<typeof question.value, Made>>[1]} work
 */
function make(name, work) {
  hunting.stop(); // Python steps through one job at a time
  job.value = name;
  return runOnceRead(making, work);
}

/**
 * How a job runs its programs. Only those of these roles are compiled.
 * @param {Role[]} roles
 * @param {AbortSignal} signal
 * @param {(made: Made) => void} report
 */
const running = (roles, signal, report) => ({
  sources: pick(question.peek().sources, (role) => roles.some((each) => each === role)),
  signal,
  onPreparing: (/** @type {Preparation} */ preparing) => report({ preparing }),
  onStep: () => report({}),
});

/** @param {(problem: string, text: string) => unknown} use */
export const generate = (use) =>
  make("generate", async ({ problem, rules, shape, size, cases, seed }, signal, report) => {
    const request = { problem, rules, shape, size, cases, seed };
    const how = running(["validator", "generator"], signal, report);
    const { text, notices } = await runJob("generate", request, how);
    report({ notes: notices });
    await use(problem, text);
  });

/** @param {File} [file] In place of the page's input. */
export const validate = (file) =>
  make("validate", async ({ problem, rules, input }, signal, report) => {
    const request = { problem, rules, input: file ? newInput(() => file) : input };
    const how = running(["validator"], signal, report);
    const { cases, warnings } = await runJob("validate", request, how);
    report({ notes: warnings, valid: { cases, file: file?.name } });
  });

export const zipSuite = () =>
  make("start_suite", async (asked, signal, report) => {
    const { problem, rules, inputs, tolerance, severalAnswers, seed } = asked;
    const anyCase = problem === "tree" && Boolean(asked.read?.anyCase);
    const request = { problem, rules, inputs, tolerance, severalAnswers, anyCase, seed };
    const how = running(["trusted", "checker", "validator", "generator"], signal, report);
    const { zip, notes } = await runJob("start_suite", request, how);
    report({ notes });
    download(`${problem}-tests.zip`, decodeBase64(zip));
  });
