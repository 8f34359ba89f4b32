// What a program calls when one of its checks fails: Clang's sanitizer, which comes with no runtime
// for WebAssembly, and library/. A sanitizer's `site` points to data laid out as ubsan_handlers.h
// says: the file, line and column, and then the types involved.

import { SOURCE } from "./commands.js";

/** @import { Ending, Kind } from "../types" */
/** @import { Incident } from "./types" */

/** Thrown through a program to end it. */
export class Halt {
  /**
   * @param {Ending} ending
   * @param {Incident} [cause]
   */
  constructor(ending, cause) {
    this.ending = ending;
    this.cause = cause;
  }
}

/**
 * The offsets of the WebAssembly calls in a stack trace. Safari gives none.
 * @param {Error} error
 */
export const callsIn = (error) =>
  Array.from((error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g), ([, offset]) =>
    Number(offset),
  );

/** The uses of a null pointer that touch memory: a load, a store, and access to a member. */
const DEREFERENCES = [0, 1, 3];

/**
 * @param {() => WebAssembly.Memory} memory
 * @param {(incident: Incident) => void} onSurvived
 */
export function checks(memory, onSurvived) {
  let cached = new DataView(new ArrayBuffer(0));
  const view = () => {
    if (cached.buffer !== memory().buffer) cached = new DataView(memory().buffer);
    return cached;
  };
  /** @param {number} at */
  const word = (at) => view().getUint32(at, true);

  /** @param {number} at */
  function string(at) {
    const bytes = new Uint8Array(memory().buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Its name as written, and in full: `'ll' (aka 'long long')`. @param {number} type */
  const names = (type) => Array.from(string(type + 4).matchAll(/'(.+?)'/g), ([, name]) => name);

  /** The types that a check's data lists, after its file, line and column. */
  const typeAt = (/** @type {number} */ site, index = 0) => word(site + 16 + 8 * index);

  /**
   * A value that fits 64 bits is passed in them, and a wider one by its address.
   * @param {number} type
   * @param {bigint} handle
   */
  function integer(type, handle) {
    const info = view().getUint16(type + 2, true); // the width's logarithm, then a bit for signed
    const bits = 1 << (info >> 1);
    const half = (/** @type {number} */ at) => view().getBigUint64(Number(handle) + at, true);
    const value = bits > 64 ? half(0) | (half(8) << 64n) : handle;
    return info & 1 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  }

  /**
   * @param {Kind} kind
   * @param {number | null} site A check's data, which starts with its file and line.
   * @param {unknown[]} details
   * @returns {Incident}
   */
  function incident(kind, site, ...details) {
    const own = site && string(word(site)) === SOURCE;
    const at = own ? word(site + 8) : callsIn(new Error());
    return { kind, arguments: details.map(String), at };
  }

  /** @type {Set<Kind>} */
  const met = new Set();

  /**
   * A check may fail millions of times, so only the first of each kind is described.
   * @param {Kind} kind
   * @param {number | null} site
   * @param {() => unknown[]} details
   */
  function survive(kind, site, details = () => []) {
    if (met.has(kind)) return;
    met.add(kind);
    onSurvived(incident(kind, site, ...details()));
  }

  /**
   * @param {number} site
   * @param {(type: number) => string} expression
   */
  const overflow = (site, expression) =>
    survive("OVERFLOW", site, () => [expression(typeAt(site)), names(typeAt(site)).at(-1)]);

  /**
   * @param {string} operator
   * @returns {(site: number, left: bigint, right: bigint) => void}
   */
  const arithmetic = (operator) => (site, left, right) =>
    overflow(site, (type) => `${integer(type, left)} ${operator} ${integer(type, right)}`);

  /** @type {Record<string, (site: number, ...values: bigint[]) => void>} */
  const handlers = {
    __ubsan_handle_add_overflow: arithmetic("+"),
    __ubsan_handle_sub_overflow: arithmetic("-"),
    __ubsan_handle_mul_overflow: arithmetic("*"),
    __ubsan_handle_negate_overflow(site, value) {
      overflow(site, (type) => `-(${integer(type, value)})`);
    },
    __ubsan_handle_divrem_overflow(site, left, right) {
      if (integer(typeAt(site), right) !== 0n) return arithmetic("/")(site, left, right);
      throw new Halt("crash", incident("DIVISION", site));
    },
    __ubsan_handle_shift_out_of_bounds(site, _, right) {
      survive("SHIFT", site, () => [integer(typeAt(site, 1), right)]);
    },
    __ubsan_handle_out_of_bounds(site, index) {
      survive("ARRAY_INDEX", site, () => [integer(typeAt(site, 1), index), names(typeAt(site))[0]]);
    },
    __ubsan_handle_type_mismatch_v1(site) {
      // Address 0 can be read here, so end the program as a judge's system would.
      const touches = DEREFERENCES.includes(view().getUint8(site + 25));
      if (touches) throw new Halt("crash", incident("NULL_POINTER", site));
      survive("NULL_POINTER", site);
    },
    __ubsan_handle_missing_return(site) {
      throw new Halt("crash", incident("NO_RETURN", site));
    },
    __check_index(index, size) {
      survive("CONTAINER_INDEX", null, () => [index, size]);
    },
    __check_failed(message) {
      const complaint = string(message);
      if (/empty/.test(complaint)) survive("EMPTY_CONTAINER", null);
      else survive("LIBRARY_MISUSE", null, () => [complaint]);
    },
    __assertion_failed(condition, line) {
      const at = Number(line) || callsIn(new Error());
      throw new Halt("crash", { kind: "ASSERTION", arguments: [string(condition)], at });
    },
    __thrown(mangled) {
      // Such as `St12out_of_range` and `NSt3__212bad_weak_ptrE`.
      const name = string(mangled).replace(/^(?:N?St)?(?:3__2)?\d*(.+?)E?$/, "$1");
      if (/^bad_(alloc|array)/.test(name))
        throw new Halt("memory", incident("OUT_OF_MEMORY", null));
      throw new Halt("crash", incident("EXCEPTION", null, name));
    },
  };
  return handlers;
}

export const CHECK_NAMES = Object.keys(checks(/** @type {never} */ (null), () => {}));
