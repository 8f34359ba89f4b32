// Gives a program fresh stacks as it asks for them: see deep.js. Each call of a function through
// `WebAssembly.promising` has its own, and the caller's waits in a `Suspending` import (JSPI).

import { callsIn, Halt } from "./checks.js";

const { promising, Suspending } = /** @type {any} */ (WebAssembly);

/** Whether this browser can. If not, recursion ends a few thousand calls deep. */
export const CAN_HOP = Boolean(Suspending);

/** How much of a stack is used before a hop. The rest is for what the deepest call calls. */
const ROOM = 256 * 1024;

/**
 * A vertex that is just at the end of the room would hop for each of its children. So each of the
 * first hops from a stack leaves it a little more room.
 */
const [MORE_ROOM, MOST_MORE] = [8 * 1024, 16];

export class Stacks {
  /** @type {Record<string, any>} */
  #exports = {};
  /** For each stack in use, the hops that have been made from it. */
  #hops = [0];
  #mostStacks;

  /** @param {number} mostBytes */
  constructor(mostBytes) {
    this.#mostStacks = mostBytes / ROOM;
    this.import = CAN_HOP ? new Suspending(this.#hop.bind(this)) : () => {};
  }

  /** @param {WebAssembly.Exports} exports */
  async start(exports) {
    this.#exports = exports;
    this.#exports.room.value = CAN_HOP ? ROOM : 2 ** 31 - 1;
    await (CAN_HOP ? promising(exports._start) : exports._start)();
  }

  /** @param {number} target */
  async #hop(target) {
    if (this.#hops.length > this.#mostStacks) {
      throw new Halt("stack", { kind: "STACK_OVERFLOW", at: callsIn(new Error()) });
    }
    const { room } = this.#exports;
    const more = this.#hops[this.#hops.length - 1]++ < MOST_MORE ? MORE_ROOM : 0;
    const left = room.value;
    room.value = ROOM;
    this.#hops.push(0);
    // Wait until the caller's stack is suspended, or the new one would be started from within it.
    await undefined;
    try {
      await promising(this.#exports[`resume ${target}`])();
    } finally {
      this.#hops.pop();
      room.value = left + more;
    }
  }
}
