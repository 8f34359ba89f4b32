// A hunt in the problem at hand, or a run on one input. A failure that either finds is kept.

import { computed, signal } from "@preact/signals";
import { ExplainedError } from "../../language.js";
import {
  keepInput,
  keptInputs,
  myProblem,
  myProblemId,
  rulesInForce,
} from "../../session/my-problems.js";
import { ROLES } from "../../storage/shapes.js";
import { BoundTask } from "../bound-task.js";
import { runOnceRead, unreadIn } from "../format/statement.js";
import { callTools } from "../python.js";
import { checked, helper, pane, revealPane, writingHelperIn } from "../shown.js";
import { Refused, runJob } from "./programs.js";
import { sourcesOf } from "./sources.js";

/** @import { Preparation } from "../../runners/types" */
/** @import { GivenInput, HuntStep, Report } from "../protocol" */

/**
 * @typedef {{ input: GivenInput, shrink: boolean }} Only One input to run, in place of a search.
 *
 * @typedef {object} Hunt
 * @property {Only} [only]
 * @property {GivenInput[]} [inputs] Those that the step's `given` tells of.
 * @property {Preparation} [preparing]
 * @property {HuntStep} [step]
 * @property {Report | null} [report]
 * @property {boolean} [linked] Whether a link told of the report, and nothing was run here.
 */

export const seed = signal(/** @type {number | null} */ (null));
export const seconds = signal(/** @type {number | null} */ (null));

export const question = computed(() => {
  const { kind, statement, ticked, severalAnswers, samples, tolerance } = myProblem.value;
  return {
    id: myProblemId.value,
    problem: kind,
    rules: rulesInForce.value,
    statement,
    ticked,
    severalAnswers,
    samples,
    sources: sourcesOf(myProblem.value, ROLES),
    tolerance: tolerance.trim(),
    seed: seed.value,
    seconds: seconds.value,
  };
});

/** @type {BoundTask<typeof question.value, Hunt>} */
export const hunting = new BoundTask(question);

/** @returns {GivenInput[]} The samples, then what has failed, the latest first. */
export const givenInputs = () => [
  ...myProblem.value.samples.map(({ input, output }) => given("sample", input, output)),
  ...keptInputs.value.map(({ input, answer }) => given("kept", input, answer)),
];

/**
 * @param {GivenInput["kind"]} kind
 * @param {string} text
 * @param {string | null} answer
 * @returns {GivenInput}
 */
export const given = (kind, text, answer) => ({ kind, text, answer });

/** @param {Only} [only] */
export const startHunt = (only) => run("start_hunt", only ? [only.input] : null, only);

/** Go on from the hunt that is shown, until it is stopped. */
export const keepHunting = () => run("keep_hunting", hunting.current.peek()?.result?.inputs);

/**
 * @param {"start_hunt" | "keep_hunting"} name
 * @param {GivenInput[] | null} [chosen] In place of the samples and the kept inputs.
 * @param {Only} [only]
 */
function run(name, chosen, only) {
  revealPane("result");
  writingHelperIn.value = "";
  return runOnceRead(hunting, async (asked, signal, show) => {
    const { id, problem, rules, sources, tolerance, read } = asked;
    const hasFormat = problem !== "tree" || Boolean(rules?.trim());
    if (!sources.mine) throw new ExplainedError("Paste your program first.", "请先粘贴你的程序。");
    if (!hasFormat && !sources.generator && !only) throw nothingToMakeInputs();
    const inputs = chosen ?? givenInputs();
    // So that no compiler is downloaded for nothing.
    const toCheck = inputs.filter(({ kind }) => kind !== "kept");
    await callTools("check_settings", { problem, rules, tolerance, inputs: toCheck }, { signal });
    // A format has the statement's limits in it.
    const limits = hasFormat ? null : read;
    const settings = {
      problem,
      rules,
      tolerance,
      inputs,
      seed: asked.seed,
      seconds: asked.seconds ?? limits?.seconds ?? null,
      megabytes: limits?.megabytes ?? null,
      severalAnswers: asked.severalAnswers,
      hasAbsoluteTolerance: Boolean(read?.hasAbsoluteTolerance),
      anyCase: Boolean(read?.anyCase),
      unread: unreadIn(read).filter((sentence) => !asked.ticked.includes(sentence)),
      search: !only,
      shrink: only?.shrink ?? true,
    };

    /** @type {Hunt} */
    const hunt = { only, inputs };
    /** @param {Hunt} changes */
    const update = (changes) => show({ ...Object.assign(hunt, changes) });
    try {
      await runJob(name, settings, {
        sources,
        signal,
        onPreparing: (preparing) => update({ preparing }),
        onStep: (step) => update({ step, report: step.report ?? hunt.report }),
      });
    } catch (error) {
      if (error instanceof Refused && error.role !== "mine" && !signal.aborted) {
        helper.value = error.role;
      }
      throw error;
    } finally {
      if (hunt.report?.failed && id === myProblemId.peek()) keep(hunt.report, inputs);
    }
  });
}

const nothingToMakeInputs = () =>
  new ExplainedError(
    "There is nothing to make inputs from. Paste the statement, write the input format, or add a generator.",
    "无法生成数据。请粘贴题面、写出输入格式，或者添加数据生成器。",
  );

/**
 * A report has the judge's layout, and what was given may be spaced in any way.
 * @param {GivenInput[]} inputs
 * @param {string} reported
 */
export function findGiven(inputs, reported) {
  /** @param {string} text */
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const wanted = words(reported);
  return inputs.find(({ text }) => words(text) === wanted);
}

/**
 * @param {Report} report
 * @param {GivenInput[]} inputs
 */
function keep({ input, verdict }, inputs) {
  if (!input || verdict === "input not read") return;
  const same = findGiven(inputs, input);
  if (same?.kind !== "sample") {
    keepInput({ input: same?.text ?? input, answer: same?.answer, verdict });
  }
}

/** @param {import("../../storage/shapes.js").Report} linked */
export function showLinkedReport(linked) {
  checked.value = "program";
  pane.value = "result";
  return hunting.run(async (_, signal, show) => {
    show({ linked: true, report: await callTools("read_report", { report: linked }, { signal }) });
  });
}
