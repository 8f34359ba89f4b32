// The three jobs of Make tests. Each result goes when what it was made from changes.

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

/** @import { callPython } from "../engine/engine.js" */
/** @import { Sources } from "../find-my-bug/program/sources.js" */
/** @import { Generated, Programs, Role, Statement, Step, Suite, Validated } from "../find-my-bug/protocol" */
/** @import { Preparation } from "../runners/types" */

/**
 * @template Result
 * @typedef {{ preparing?: Preparation } & Partial<Result>} Progress
 */

/** Over the first screen: null to follow it, and "tree" for the problem at hand. */
export const pickedProblem = signal(/** @type {string | null} */ (null));
effect(() => {
  if (findBugOpen.value) pickedProblem.value = null; // another problem may be at hand afterwards
});
export const shape = signal(/** @type {string | null} */ (null));
export const [size, cases, seed] = [0, 1, 2].map(() => signal(/** @type {number | null} */ (null)));

/** Whether tests are made for the problem at hand, and not for the first screen's. */
const isAtHand = computed(() => findBugOpen.value || pickedProblem.value === "tree");

export const rulesOf = computed(() => {
  if (isAtHand.value) return { problem: myKind.value, rules: rulesInForce.value };
  const problem = pickedProblem.value ?? pageProblem.value.name;
  return { problem, rules: pageRules.value[problem] ?? null };
});

/** Whether what Find my bug has, its programs and inputs, is for this problem. */
const isSameProblem = computed(() => rulesOf.value.problem === myKind.value);

/** @param {Role[]} roles */
const withSources = (roles) => ({
  ...rulesOf.value,
  sources: isSameProblem.value ? sourcesOf(myProblem.value, roles) : {},
});

/**
 * @template {{ sources: Sources }} Question
 * @template Result
 * @param {BoundTask<Question, Progress<Result>>} task
 * @param {(call: typeof callPython, request: Omit<Question, "sources"> & { programs: Programs },
 *   read: Statement | null) => Promise<Step<Result>>} start
 * @param {(result: Result, asked: Question) => unknown} [use]
 */
function make(task, start, use) {
  // Python steps through one job at a time.
  hunting.stop();
  stopMaking();
  return runOnceRead(task, async ({ read, ...rest }, signal, report) => {
    const asked = /** @type {Question} */ (/** @type {unknown} */ (rest));
    const { sources, ...request } = asked;
    const result = await runJob({
      sources,
      signal,
      start: (call, programs) =>
        start((name, fields) => call(name, fields, { signal }), { ...request, programs }, read),
      onPreparing: (preparing) => report(/** @type {Progress<Result>} */ ({ preparing })),
      onStep: () => report({}),
    });
    report(/** @type {Result & {}} */ (result));
    await use?.(/** @type {Result} */ (result), asked);
  });
}

export const toGenerate = computed(() => ({
  ...withSources(["validator", "generator"]),
  shape: shape.value,
  size: size.value,
  cases: cases.value,
  seed: seed.value,
}));
/** @type {BoundTask<typeof toGenerate.value, Progress<Generated>>} */
export const generating = new BoundTask(toGenerate);

/** @param {(problem: string, text: string) => unknown} use */
export const generate = (use) =>
  make(
    generating,
    (call, request) => call("generate", request),
    ({ text }, { problem }) => use(problem, text),
  );

const toValidate = computed(() => ({ ...withSources(["validator"]), input: input.value }));
/** @type {BoundTask<typeof toValidate.value, Progress<Validated>>} */
export const validating = new BoundTask(toValidate);
export const validatedFile = signal(/** @type {File | undefined} */ (undefined));

/** @param {File} [file] In place of the page's input. */
export function validate(file) {
  validatedFile.value = file;
  return make(validating, (call, request) =>
    call("validate", file ? { ...request, input: newInput(() => file) } : request),
  );
}

export const toZip = computed(() => ({
  ...withSources(["trusted", "checker", "validator", "generator"]),
  inputs: isSameProblem.value ? givenInputs() : [],
  tolerance: isSameProblem.value ? myProblem.value.tolerance.trim() : "",
  severalAnswers: isSameProblem.value && myProblem.value.severalAnswers,
  seed: seed.value,
}));
/** @type {BoundTask<typeof toZip.value, Progress<Suite>>} */
export const zipping = new BoundTask(toZip);

export const zipSuite = () =>
  make(
    zipping,
    (call, request, read) =>
      call("start_suite", { ...request, anyCase: isSameProblem.peek() && Boolean(read?.anyCase) }),
    ({ zip }, { problem }) => download(`${problem}-tests.zip`, decodeBase64(zip)),
  );

export function stopMaking() {
  for (const task of [generating, validating, zipping]) task.stop();
}
