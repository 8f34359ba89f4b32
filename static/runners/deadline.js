// The limit on a run's time, for programs that cannot be interrupted.

import { unlessAborted } from "../cancellation.js";

const LATE = Symbol("late");

/**
 * All that is known of a run whose worker had to be ended.
 * @param {number} seconds
 * @returns {import("./types").Run}
 */
export const outOfTime = (seconds) => ({
  ending: "time",
  output: new Uint8Array(),
  errors: "",
  status: 0,
  seconds,
  memoryBytes: 0,
  faults: [],
  checked: false,
  readInput: true,
  errorBytes: 0,
  written: {},
  missing: [],
  load: 1,
});

/**
 * Do something with a worker, and end the worker if that takes too long or is no longer wanted.
 * @template Api, T
 * @param {import("../engine/disposable-worker.js").DisposableWorker<Api>} worker
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {(remote: import("comlink").Remote<Api>) => Promise<T>} work
 * @returns {Promise<T | null>} Null if time ran out.
 */
export async function within(worker, seconds, signal, work) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const working = worker.use((remote) => {
    timer = setTimeout(() => worker.end(LATE), 1000 * seconds);
    return work(remote);
  });
  try {
    return await unlessAborted(signal, working);
  } catch (error) {
    worker.end(error);
    if (error === LATE) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
