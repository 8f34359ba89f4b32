// Just enough of WebAssembly's binary format to read a module's outline and add functions to it.

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
};

export class Reader {
  /**
   * @param {Uint8Array} bytes
   * @param {number} at
   */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** In LEB128. */
  number() {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 128) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that follow their count. */
  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  name() {
    return new TextDecoder().decode(this.sized());
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

/**
 * The contents of each standard section, in order.
 * @param {Uint8Array} module
 */
export function sectionsOf(module) {
  /** @type {Map<number, Uint8Array>} */
  const sections = new Map();
  for (const reader = new Reader(module, 8); reader.at < module.length; ) {
    const [id, contents] = [reader.byte(), reader.sized()];
    if (id) sections.set(id, contents);
  }
  return sections;
}

/** @type {(first: number, last: number) => number[]} */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

const [CALL, CALL_INDIRECT] = [0x10, 0x11];

/** The instructions that have no operand, those that have one number, and those that have two. */
const BY_OPERANDS = [
  [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, ...span(0x45, 0xc4)], // control, and arithmetic
  [
    ...[0x02, 0x03, 0x04, 0x0c, 0x0d, CALL], // blocks and branches
    ...[0x06, 0x07, 0x08, 0x09, 0x18], // exceptions
    ...span(0x20, 0x26), // variables
    ...span(0x3f, 0x42), // the memory's size, and integers
  ],
  [CALL_INDIRECT, ...span(0x28, 0x3e)], // loads and stores
];
const OPERANDS = new Map(BY_OPERANDS.flatMap((codes, count) => codes.map((code) => [code, count])));

/**
 * Reads on to `end` through a function's instructions.
 * @param {Reader} reader
 * @param {number} end
 * @returns {{ at: number, isDirect: boolean }[]} Where each call has its function, or its type.
 */
export function callSites(reader, end) {
  const sites = [];
  while (reader.at < end) {
    const code = reader.byte();
    if (code === CALL || code === CALL_INDIRECT) {
      sites.push({ at: reader.at, isDirect: code === CALL });
    }
    let operands = OPERANDS.get(code) ?? unusualOperands(code, reader);
    while (operands--) reader.number();
  }
  return sites;
}

/**
 * Reads whatever is not a plain number, and says how many of those remain.
 * @param {number} code
 * @param {Reader} reader
 * @throws For an unknown instruction, whose operands could be mistaken for a call.
 */
function unusualOperands(code, reader) {
  if (code === 0x0e) return reader.number() + 1; // a table of branches
  if (code === 0x43 || code === 0x44) {
    reader.at += code === 0x43 ? 4 : 8; // a float, or a double
    return 0;
  }
  if (code === 0xfd) return vectorOperands(reader);
  if (code === 0xfc) {
    const second = reader.number();
    if (second < 8) return 0; // a cast to an integer
    if (second === 10) return 2; // memory.copy
    if (second === 11) return 1; // memory.fill
  }
  throw new Error(`unknown WebAssembly instruction: 0x${code.toString(16)}`);
}

/** @param {Reader} reader Just past the prefix of a SIMD instruction. */
function vectorOperands(reader) {
  const operator = reader.number();
  if (operator === 0x0c || operator === 0x0d) reader.at += 16; // a constant, or a shuffle
  const hasAddress = operator <= 0x0b || (operator >= 0x54 && operator <= 0x5d);
  const hasLane = (operator >= 0x15 && operator <= 0x22) || (operator >= 0x54 && operator <= 0x5b);
  return 2 * Number(hasAddress) + Number(hasLane);
}

/**
 * In LEB128, padded to five bytes as the linker leaves it, so that one can replace another.
 * @param {number} value Below 2^31, so it reads the same signed and unsigned.
 */
export const padded = (value) =>
  [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/** @param {number[]} bytes */
export const sized = (bytes) => [...padded(bytes.length), ...bytes];

/** @param {ArrayLike<number>[]} pieces */
export function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/**
 * @param {Uint8Array} section One that is a list.
 * @param {number[][]} items
 */
export function extended(section, items) {
  const reader = new Reader(section);
  return joined([padded(reader.number() + items.length), section.subarray(reader.at), ...items]);
}

/** @param {Map<number, Uint8Array>} sections */
export function moduleOf(sections) {
  const standard = [...sections].flatMap(([id, bytes]) => [[id, ...padded(bytes.length)], bytes]);
  return joined([[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], ...standard]);
}
