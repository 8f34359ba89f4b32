// Runs the user's programs for a job in Python: it names a trial, and is told the facts of the run.

import { ExplainedError } from "../../language.js";
import { decodeTrial, encodeRun, prepare, Unsupported } from "../../runners/index.js";
import { callTools, freePython } from "../python.js";

/** @import { CompileFailure, Preparation, Program } from "../../runners/types" */
/** @import { Role, ToolCalls } from "../protocol" */
/** @import { Sources } from "./sources.js" */

/** One of the programs cannot be made ready to run. */
export class Refused extends ExplainedError {
  /**
   * @param {Role} role
   * @param {ExplainedError} reason
   */
  constructor(role, reason) {
    super(...reason.text);
    this.role = role;
    this.reason = reason;
  }
}

/**
 * @template {"start_hunt" | "keep_hunting" | "generate" | "validate" | "start_suite"} Name
 * @param {Name} name
 * @param {Omit<ToolCalls[Name][0], "programs">} request
 * @param {object} how
 * @param {Sources} how.sources
 * @param {AbortSignal} how.signal
 * @param {(preparing: Preparation) => void} how.onPreparing
 * @param {(step: ToolCalls[Name][1]) => void} how.onStep
 * @returns {Promise<ToolCalls[Name][1] & { trial: null }>} The last step.
 */
export async function runJob(name, request, { sources, signal: stopped, onPreparing, onStep }) {
  const over = new AbortController();
  const signal = AbortSignal.any([stopped, over.signal]);
  try {
    if (Object.keys(sources).length) onPreparing({ stage: "starting" });
    const programs = await prepareAll(sources, signal, onPreparing);
    // Each `step` gives what the first call did, which the types cannot follow.
    /** @type {(name: any, request: any, options: object) => Promise<any>} */
    const call = await freePython();
    const traits = [...programs].map(([role, program]) => [role, program.traits]);
    let step = await call(name, { ...request, programs: Object.fromEntries(traits) }, { signal });
    for (onStep(step); step.trial; onStep(step)) {
      const program = /** @type {Program} */ (programs.get(step.trial.program));
      signal.throwIfAborted();
      const run = encodeRun(await program.run(decodeTrial(step.trial), signal));
      step = await call("step", { run }, { signal });
    }
    return step;
  } finally {
    over.abort();
  }
}

/**
 * @param {Sources} sources
 * @param {AbortSignal} signal It closes the programs too.
 * @param {(preparing: Preparation) => void} onPreparing
 */
async function prepareAll(sources, signal, onPreparing) {
  /** @param {Preparation} preparing */
  const onProgress = (preparing) => signal.aborted || onPreparing(preparing);
  /** @param {CompileFailure} failure */
  const excuse = (failure) => callTools("excuse_compile_failure", failure, { signal });
  const preparing = Object.entries(sources).map(async ([name, { source, language }]) => {
    const role = /** @type {Role} */ (name);
    try {
      if (language === "other") throw new Unsupported(otherLanguage().text);
      const program = await prepare(source, language, { signal, onProgress, excuse });
      if (signal.aborted) program.close();
      else signal.addEventListener("abort", () => program.close());
      return /** @type {const} */ ([role, program]);
    } catch (error) {
      throw error instanceof ExplainedError ? new Refused(role, error) : error;
    }
  });
  return new Map(await Promise.all(preparing));
}

const otherLanguage = () =>
  new ExplainedError("Only C++ and Python run in the page.", "页面中只能运行 C++ 和 Python 程序。");
