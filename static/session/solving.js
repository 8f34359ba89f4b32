// The answer to the current input. Any change to the question takes the old answer away.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { callPython, Stopped, stopPython } from "../engine/engine.js";
import { attachment, input, openFile, replaceText, typed } from "../input/source.js";
import { explain } from "../language.js";
import { PROBLEMS } from "../problems/index.js";

/** @import { Progress, Refusal, Target } from "../engine/protocol" */
/** @import { Text } from "../language.js" */

/**
 * @typedef {object} Outcome
 * @property {"waiting" | "unasked" | "running" | "solved" | "stopped" | "failed"} state
 * @property {string} output
 * @property {Text[]} notices
 * @property {Refusal} [error]
 * @property {Progress} [progress]
 */

const TYPING_PAUSE_MILLISECONDS = 120;
/** Python decides what is quick. Past this length it is not worth asking. */
const UNASKED_LENGTH = 50_000;

/** The problem that the user chose, or null to recognise it. */
export const chosen = signal(/** @type {string | null} */ (null));
/** The user's own rules, by problem. */
export const rules = signal(/** @type {Record<string, string>} */ ({}));
const recognised = signal(Object.keys(PROBLEMS)[0]);

export const problem = computed(() => PROBLEMS[chosen.value ?? recognised.value]);
export const question = computed(() => [input.value, chosen.value, rules.value]);
export const target = computed(() => {
  const { name } = problem.value;
  return /** @type {Target} */ ({
    input: input.value,
    problem: name,
    rules: rules.value[name] ?? null,
  });
});

export const outcome = signal(/** @type {Outcome} */ (blank("waiting")));
const output = computed(() => outcome.value.output);
export const answers = computed(() => output.value.split("\n").slice(0, -1));
/** Whether the run is over, with a case or more to look at. */
export const answered = computed(
  () => ["solved", "stopped"].includes(outcome.value.state) && output.value !== "",
);

let run = new AbortController();
let asked = Promise.resolve();

/** @param {Outcome["state"]} state */
function blank(state) {
  return { state, output: "", notices: [] };
}

/** @param {Outcome["state"]} state */
function startAfresh(state) {
  run.abort();
  run = new AbortController();
  outcome.value = blank(state);
  return run.signal;
}

/** Settles when the run does. Asking again during a run does not start it over. */
export function solve() {
  if (outcome.peek().state !== "running") asked = attempt(startAfresh("running"), false);
  return asked;
}

export function stop() {
  if (outcome.peek().state === "unasked") startAfresh("stopped");
  stopPython();
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} unasked
 */
async function attempt(signal, unasked) {
  const request = { input: input.value, chosen: chosen.value, fallback: problem.value.name };
  /** @param {Progress} progress */
  const onProgress = (progress) => {
    const { output, ...rest } = outcome.value;
    recognised.value = progress.problem;
    outcome.value = { ...rest, output: output + progress.finished, progress };
  };
  try {
    const reply = await callPython(
      "solve",
      { ...request, rules: rules.value, unasked },
      { signal, onProgress },
    );
    if (signal.aborted) return;
    const { output = "", notices = [], error } = reply;
    batch(() => {
      recognised.value = reply.problem;
      outcome.value = {
        state: error ? "failed" : output ? "solved" : "waiting",
        output,
        notices,
        error,
      };
    });
  } catch (error) {
    if (signal.aborted) return;
    outcome.value =
      error instanceof Stopped
        ? { ...outcome.value, state: "stopped" }
        : {
            ...outcome.value,
            state: "failed",
            error: { text: explain(error), line: null, fix: null },
          };
  }
}

export function solveAsEdited() {
  effect(() => {
    question.value;
    untracked(() => {
      const { length, origin } = typed.value;
      const worthAsking = !attachment.value && length > 0 && length <= UNASKED_LENGTH;
      const signal = startAfresh(worthAsking ? "unasked" : "waiting");
      const pause = origin === "typed" ? TYPING_PAUSE_MILLISECONDS : 0;
      if (worthAsking) setTimeout(() => signal.aborted || attempt(signal, true), pause);
    });
  });
}

/** @param {string | null} name */
export function choose(name) {
  batch(() => {
    recognised.value = problem.value.name;
    const untouched = typed.value.origin === "example" && !attachment.value;
    if (name && name !== problem.value.name && untouched) {
      replaceText(PROBLEMS[name].examples()[0].text, "example");
    }
    chosen.value = name;
  });
}

/**
 * Make the next input be read as this problem, without overruling "Auto".
 * @param {string} name
 */
export function readAs(name) {
  recognised.value = name;
  if (chosen.value) chosen.value = name;
}

/** @param {File} file */
export async function openAndSolve(file) {
  if (await openFile(file)) solve();
}

/**
 * @param {string} name The problem that the text was made for.
 * @param {string} text
 */
export function openAsInput(name, text) {
  readAs(name);
  return openAndSolve(new File([text], `${name}.in`));
}

/** @param {NonNullable<Refusal["fix"]>} fix */
export async function applyFix(fix) {
  if (fix.problem) {
    chosen.value = fix.problem;
    solve();
    return;
  }
  const text = await callPython("repair", target.value, { signal: run.signal });
  if (text !== null) await openAndSolve(new File([text], attachment.value?.name ?? "input.txt"));
}
