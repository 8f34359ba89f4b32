// A result belongs to the question that produced it. It outlives its view, and is shown for
// exactly as long as the question stays the same.

import { computed, signal } from "@preact/signals";
import { explain } from "../language.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Text } from "../language.js" */

/**
 * @template Question, Result
 * @typedef {object} Attempt
 * @property {Question} question
 * @property {"running" | "stopped" | "done" | "failed"} state
 * @property {Result | null} result The last that was reported.
 * @property {Text | null} error
 * @property {unknown} [cause] What was thrown.
 */

/** The reason of a signal that was aborted because the question changed. */
export const OUTDATED = new Error("the question has changed");

/**
 * @param {object} one
 * @param {object} other
 */
const sameFields = (one, other) =>
  Object.entries(one).every(([name, value]) => {
    const second = Reflect.get(other, name);
    return value === second || JSON.stringify(value) === JSON.stringify(second);
  });

/**
 * @template {object} Question
 * @template Result
 */
export class BoundTask {
  /** The latest attempt, whatever it was asked. */
  last = signal(/** @type {Attempt<Question, Result> | null} */ (null));
  /** The same, if it answers the question as it is now. */
  current = computed(() => {
    const last = this.last.value;
    return last && sameFields(last.question, this.#question.value) ? last : null;
  });

  /** @type {ReadonlySignal<Question>} */
  #question;
  #running = new AbortController();

  /** @param {ReadonlySignal<Question>} question Its fields are plain data. */
  constructor(question) {
    this.#question = question;
  }

  /**
   * A change of the question stops the work.
   * @param {(question: Question, signal: AbortSignal, report: (result: Result) => void) => Promise<void>} work
   */
  async run(work) {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const question = this.#question.peek();
    /** @param {Partial<Attempt<Question, Result>>} changes */
    const update = (changes) => signal.aborted || this.#update(changes);

    this.last.value = { question, state: "running", result: null, error: null };
    const unwatch = this.#question.subscribe((now) => {
      if (!signal.aborted && !sameFields(question, now)) this.stop(OUTDATED);
    });
    try {
      await work(question, signal, (result) => update({ result }));
      update({ state: "done" });
    } catch (error) {
      if (!signal.aborted) update({ state: "failed", error: explain(error), cause: error });
    } finally {
      unwatch();
    }
  }

  /**
   * What was reported so far stays.
   * @param {Error} [reason]
   */
  stop(reason) {
    this.#running.abort(reason);
    if (this.last.peek()?.state === "running") this.#update({ state: "stopped" });
  }

  /** @param {Partial<Attempt<Question, Result>>} changes */
  #update(changes) {
    const last = this.last.peek();
    this.last.value = last && { ...last, ...changes };
  }
}
