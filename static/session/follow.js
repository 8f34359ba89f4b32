import { computed, effect, signal, untracked } from "@preact/signals";
import { Stopped } from "../engine/engine.js";
import { explain } from "../language.js";

const TYPING_PAUSE_MILLISECONDS = 200;

/** For a load that should not start at every key. */
export const pause = () => new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MILLISECONDS));

/**
 * The latest reply, and the request that it answered.
 * @template Request, Reply
 * @typedef {object} Followed
 * @property {{ request: Request, value: Reply } | null} last
 * @property {boolean} current Whether `last` answers the request as it is now.
 * @property {boolean} stopped Whether the user stopped the loading, which is no error.
 * @property {import("../language.js").Text | null} error
 */

/**
 * Load afresh whenever a request, compared as JSON, changes. A null request loads nothing.
 * @template Request, Reply
 * @param {() => Request | null} describe
 * @param {(request: Request, signal: AbortSignal) => Promise<Reply>} load
 * @param {() => boolean} [isOfUse] While this is false, the last reply is forgotten.
 */
export function follow(describe, load, isOfUse = () => true) {
  const request = computed(describe);
  const key = computed(() => JSON.stringify(request.value));
  const last = signal(/** @type {{ key: string, request: Request, value: Reply } | null} */ (null));
  const failure = signal(/** @type {Followed<Request, Reply>["error"]} */ (null));
  const stopped = signal(false);
  const attempts = signal(0);

  effect(() => {
    const [wanted] = [key.value, attempts.value];
    const asked = request.peek();
    failure.value = null;
    stopped.value = false;
    if (asked === null || last.peek()?.key === wanted) return;
    const superseded = new AbortController();
    untracked(() => load(asked, superseded.signal)).then(
      (value) => {
        if (!superseded.signal.aborted) last.value = { key: wanted, request: asked, value };
      },
      (error) => {
        if (superseded.signal.aborted) return;
        if (error instanceof Stopped) stopped.value = true;
        else failure.value = explain(error);
      },
    );
    return () => superseded.abort();
  });
  effect(() => {
    if (!isOfUse()) last.value = null;
  });

  /** @type {import("@preact/signals").ReadonlySignal<Followed<Request, Reply>>} */
  const state = computed(() => ({
    last: last.value,
    current: last.value?.key === key.value,
    stopped: stopped.value,
    error: failure.value,
  }));
  return { state, retry: () => attempts.value++ };
}
