import { computed, effect, signal, untracked } from "@preact/signals";
import { explain } from "../language.js";

/**
 * The latest reply, and the request that it answered.
 * @template Request, Reply
 * @typedef {object} Followed
 * @property {{ request: Request, value: Reply } | null} last
 * @property {boolean} current Whether `last` answers the request as it is now.
 * @property {import("../language.js").Text | null} error
 */

/**
 * Load afresh whenever a request, compared as JSON, changes. A null request loads nothing.
 * @template Request, Reply
 * @param {() => Request | null} describe
 * @param {(request: Request, signal: AbortSignal) => Promise<Reply>} load
 */
export function follow(describe, load) {
  const request = computed(describe);
  const key = computed(() => JSON.stringify(request.value));
  const last = signal(/** @type {{ key: string, request: Request, value: Reply } | null} */ (null));
  const failure = signal(/** @type {Followed<Request, Reply>["error"]} */ (null));
  const attempts = signal(0);

  effect(() => {
    const [wanted] = [key.value, attempts.value];
    const asked = request.peek();
    failure.value = null;
    if (asked === null || last.peek()?.key === wanted) return;
    const superseded = new AbortController();
    untracked(() => load(asked, superseded.signal)).then(
      (value) => {
        if (!superseded.signal.aborted) last.value = { key: wanted, request: asked, value };
      },
      (error) => {
        if (!superseded.signal.aborted) failure.value = explain(error);
      },
    );
    return () => superseded.abort();
  });

  /** @type {import("@preact/signals").ReadonlySignal<Followed<Request, Reply>>} */
  const state = computed(() => ({
    last: last.value,
    current: last.value?.key === key.value,
    error: failure.value,
  }));
  return { state, retry: () => attempts.value++, forget: () => (last.value = null) };
}
