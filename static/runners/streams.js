// What a program writes, as it arrives in pieces.

/** Bytes of standard error that are kept, from its end. Mirrors judging/runs.py. */
export const ERRORS_KEPT = 128 * 1024;

export class Collected {
  #buffer = new Uint8Array(1024);
  length = 0;

  /** @param {Uint8Array} piece */
  add(piece) {
    const length = this.length + piece.length;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(Math.max(length, 2 * this.#buffer.length));
      larger.set(this.bytes);
      this.#buffer = larger;
    }
    this.#buffer.set(piece, this.length);
    this.length = length;
  }

  get bytes() {
    return this.#buffer.subarray(0, this.length);
  }

  get text() {
    return new TextDecoder().decode(this.bytes);
  }
}

/** Standard error. It is all counted, and only its end is kept, if any. */
export class Errors {
  count = 0;
  #kept;

  /** @param {boolean} isKept */
  constructor(isKept) {
    this.#kept = isKept ? new Collected() : null;
  }

  /** @param {Uint8Array} piece */
  add(piece) {
    this.count += piece.length;
    if (!this.#kept) return;
    if (this.#kept.length > 2 * ERRORS_KEPT) {
      const end = this.#kept.bytes.subarray(-ERRORS_KEPT);
      this.#kept = new Collected();
      this.#kept.add(end);
    }
    this.#kept.add(piece.subarray(-ERRORS_KEPT));
  }

  get text() {
    return new TextDecoder().decode(this.#kept?.bytes.subarray(-ERRORS_KEPT));
  }
}
