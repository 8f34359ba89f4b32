// The answer to the current input. Any change to the question takes the old answer away.

import { computed, effect, signal, untracked } from "@preact/signals";
import { latestOnly } from "../cancellation.js";
import { callPython, python, Stopped } from "../engine/engine.js";
import { explain } from "../language.js";
import { PROBLEMS } from "../problems/index.js";
import { SHORT_LENGTH } from "../storage/document.js";
import {
  chosen,
  input,
  isTooLarge,
  rules,
  settingsOf,
  text,
  validRun,
  work,
  workDocument,
} from "./work.js";

/** @import { Progress, Refusal, Target } from "../engine/protocol" */
/** @import { Text } from "../language.js" */

/**
 * @typedef {object} Outcome
 * @property {"waiting" | "scheduled" | "running" | "solved" | "stopped" | "failed"} state
 * @property {string} problem What the input was read as. Until it is read, what the last one was.
 * @property {string} output
 * @property {Text[]} notices
 * @property {Refusal} [error]
 * @property {Progress} [progress]
 */

const TYPING_PAUSE_MILLISECONDS = 120;
/** Python decides what is quick. Past this length it is not worth asking. */
const AUTOMATIC_LENGTH = 50_000;

const latest = signal(
  /** @type {Outcome} */ ({
    state: "waiting",
    problem: Object.keys(PROBLEMS)[0],
    output: "",
    notices: [],
  }),
);
export const outcome = computed(() => latest.value);

export const problem = computed(() => PROBLEMS[chosen.value ?? outcome.value.problem]);
export const target = computed(() => {
  const { name } = problem.value;
  return /** @type {Target} */ ({
    input: input.value,
    problem: name,
    rules: rules.value[name] ?? null,
  });
});

const output = computed(() => outcome.value.output);
export const answers = computed(() => output.value.split("\n").slice(0, -1));
/** Whether the run is over, with a case or more to look at. */
export const answered = computed(
  () => ["solved", "stopped"].includes(outcome.value.state) && output.value !== "",
);

const nextRun = latestOnly();
let running = Promise.resolve();

/** @param {Partial<Outcome>} changes */
function update(changes) {
  latest.value = { ...latest.peek(), ...changes };
}

/** @param {Outcome["state"]} state */
function startAfresh(state) {
  const signal = nextRun();
  const expected = work.peek().exampleOf ?? problem.peek().name;
  latest.value = { state, problem: expected, output: "", notices: [] };
  return signal;
}

/** Settles when the run does. Asking again during a run does not start it over. */
export const solve = () => solveUpTo(null);

/** @param {number | null} finished Stop by itself once this many cases are. */
export function solveUpTo(finished) {
  if (latest.peek().state === "running") return running;
  const signal = startAfresh("running");
  const stopWatching = effect(() => {
    const { state, progress } = latest.value;
    const hasArrived = finished !== null && progress && progress.case >= finished;
    if (hasArrived && state === "running" && !signal.aborted) untracked(stop);
  });
  running = attempt(signal, false).then(() => {
    stopWatching();
    if (!signal.aborted) keepRun();
  });
  return running;
}

/** It may have taken long, so it stays with the work through an undo or a reload. */
function keepRun() {
  const [now, { state, ...outcome }] = [work.peek(), latest.peek()];
  const hasResult = outcome.output
    ? outcome.output.length <= SHORT_LENGTH
    : outcome.progress?.bounds;
  if ((state !== "solved" && state !== "stopped") || !hasResult || isTooLarge.peek()) return;
  const run = { revision: now.revision, settings: settingsOf(now), outcome: { ...outcome, state } };
  workDocument.peek().note({ run });
}

export function stop() {
  if (latest.peek().state === "scheduled") startAfresh("stopped");
  python.stop();
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} onlyIfQuick
 */
async function attempt(signal, onlyIfQuick) {
  /** @param {Progress} progress */
  function onProgress(progress) {
    const { problem, notices, finished } = progress;
    update({ problem, notices, output: output.peek() + finished, progress });
  }
  try {
    const reply = await callPython(
      "solve",
      {
        input: input.peek(),
        chosen: chosen.peek(),
        rules: rules.peek(),
        only_if_quick: onlyIfQuick,
      },
      { signal, onProgress },
    );
    if (signal.aborted) return;
    const state = reply.error ? "failed" : reply.output ? "solved" : "waiting";
    latest.value = { state, output: "", notices: [], ...reply };
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Stopped) update({ state: "stopped" });
    else update({ state: "failed", error: { text: explain(error), line: null, fix: null } });
  }
}

/** These are solved at a pause in the typing, and any other text at once. */
export const typedTexts = new WeakSet();

export function solveAsEdited() {
  effect(() => {
    [input.value, chosen.value, rules.value];
    untracked(() => {
      const [{ length }, isTyped] = [text.value, typedTexts.has(text.value)];
      const run = validRun(work.value);
      const worthAsking = !run && length > 0 && length <= AUTOMATIC_LENGTH;
      const signal = startAfresh(worthAsking ? "scheduled" : "waiting");
      if (run) latest.value = run.outcome;
      const pause = isTyped ? TYPING_PAUSE_MILLISECONDS : 0;
      if (worthAsking) setTimeout(() => signal.aborted || attempt(signal, true), pause);
      else if (!isTyped) input.peek().blob(); // so that Solve need not wait for the bytes
    });
  });
}
