// How much memory a run touched. A browser does not say, so this looks at what the run left behind.
// It errs low: a page that only ever had a few zeros written to it is missed.

import { MEMORY_BYTES, STACK_BYTES } from "./commands.js";

const PAGE = 4096;
/** Of a larger region, this many pages are looked at. */
const SAMPLES = 2048;
/** Samples at its multiples spread evenly, where a fixed step could match an array's row length. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export class Touched {
  /** @type {Uint8Array | undefined} For each page, whether a large write has covered it. */
  #written;

  /** What library/libc.c calls for each large `memset` and `memcpy`. */
  import = (/** @type {number} */ start, /** @type {number} */ size) => {
    this.#written ??= new Uint8Array(MEMORY_BYTES / PAGE);
    this.#written.fill(1, start / PAGE, Math.ceil((start + size) / PAGE));
  };

  /** @param {Record<string, any>} exports */
  bytes({ memory: { buffer }, __heap_base: heap, __heap_peak: peak }) {
    const fixed =
      this.#within(buffer, 0, STACK_BYTES) + this.#within(buffer, STACK_BYTES, heap.value);
    // A judge's system takes freed blocks back and here they stay, so count no more than was held.
    const mostHeld = new DataView(buffer).getUint32(peak.value, true);
    return fixed + Math.min(mostHeld, this.#within(buffer, heap.value, buffer.byteLength));
  }

  /**
   * The bytes of the pages that were written to, between two addresses.
   * @param {ArrayBuffer} buffer
   * @param {number} start
   * @param {number} end
   */
  #within(buffer, start, end) {
    const [first, pages] = [Math.floor(start / PAGE), Math.ceil((end - start) / PAGE)];
    const samples = Math.min(pages, SAMPLES);
    let touched = 0;
    for (let sample = 0; sample < samples; sample++) {
      const page =
        first + (pages > SAMPLES ? Math.floor(((sample * GOLDEN_RATIO) % 1) * pages) : sample);
      if (this.#written?.[page] || isUsed(new Int32Array(buffer, page * PAGE, PAGE / 4))) touched++;
    }
    return touched && Math.floor((touched / samples) * pages) * PAGE;
  }
}

/** @param {Int32Array} words */
function isUsed(words) {
  for (let at = 0; at < words.length; at++) if (words[at]) return true;
  return false;
}
