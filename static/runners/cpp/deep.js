// Lets a linked program recurse deeper than the browser's stack, which holds about a megabyte.
//
// Each recursive function gets a wrapper, which subtracts an estimate of the frame's size from a
// global, `room`. When no room is left, the wrapper puts its arguments in memory and calls `__hop`,
// and stacks.js calls the function on a fresh stack. New code goes at the end and no old code moves,
// so the line table still holds.

import {
  callSites,
  extended,
  joined,
  moduleOf,
  padded,
  Reader,
  SECTION,
  sectionsOf,
  sized,
} from "./wasm.js";

/** @typedef {{ parameters: number[], results: number[] }} Signature */
/**
 * @typedef {object} Code What is known of one function.
 * @property {number} type
 * @property {number} frame Its bytes of stack, overestimated.
 * @property {number[]} calls The functions that it calls directly.
 * @property {number[]} indirect The types of those that it calls through a pointer.
 * @property {number[]} sites Where in the code section each direct call has its function.
 */

const OP = {
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  call: 0x10,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  const: 0x41,
  lessThan: 0x48,
  add: 0x6a,
  subtract: 0x6b,
};
const [I32, V128, NO_RESULT] = [0x7f, 0x7b, 0x40];
const [FUNCTION, GLOBAL] = [0, 3];

/** Where arguments wait during a hop: the far end of the program's own stack. */
const SCRATCH = 1024;

/** More than browsers were seen to use, for a function with so many locals. */
const frameBytes = (/** @type {number} */ locals) => 48 + 8 * locals;

/**
 * @param {Uint8Array} linked
 * @returns {{ bytes: Uint8Array<ArrayBuffer>, origin: number }} A line table counts from `origin`.
 */
export function withHops(linked) {
  const sections = sectionsOf(linked.slice());
  const section = (/** @type {number} */ id) => sections.get(id) ?? new Uint8Array(1);
  const read = (/** @type {number} */ id) => new Reader(section(id));

  const signatures = read(SECTION.type).list((reader) => {
    reader.byte();
    return { parameters: [...reader.sized()], results: [...reader.sized()] };
  });
  const imports = read(SECTION.import).list((reader) => {
    const [, name] = [reader.name(), reader.name()];
    reader.byte(); // always a function
    reader.number(); // its type
    return name;
  });
  const table = readTable(section(SECTION.element));
  const code = section(SECTION.code);
  const types = read(SECTION.function).list((reader) => reader.number());
  const functions = readCode(code, types, signatures, imports.length);
  const recursive = weighRecursion(functions, table.entries);

  // Add a wrapper for each, and a function that resumes it on a fresh stack.
  const room = read(SECTION.global).number(); // the index that a new global will have
  const takesNothing = signatures.findIndex(
    (each) => !each.parameters.length && !each.results.length,
  );
  /** @type {Map<number, number>} */
  const wrappers = new Map();
  /** @type {Record<"types" | "bodies" | "exports", number[][]>} */
  const added = { types: [], bodies: [], exports: [exported("room", GLOBAL, room)] };
  for (const [target, weight] of recursive) {
    const { type } = /** @type {Code} */ (functions.get(target));
    const wrapper = imports.length + types.length + added.types.length;
    const hop = imports.indexOf("__hop");
    wrappers.set(target, wrapper);
    added.types.push(padded(type), padded(takesNothing));
    added.bodies.push(
      body(wrapping(signatures[type], { target, weight, room, hop })),
      body(resuming(signatures[type], target)),
    );
    added.exports.push(exported(`resume ${target}`, FUNCTION, wrapper + 1));
  }

  // Send every call, direct or through a pointer, to the wrapper.
  const retargeted = (/** @type {number} */ index) => padded(wrappers.get(index) ?? index);
  for (const at of [...functions.values()].flatMap(({ sites }) => sites)) {
    const target = new Reader(code, at).number();
    if (wrappers.has(target)) code.set(retargeted(target), at);
  }
  if (table.entries.length) {
    const entries = [padded(table.entries.length), ...table.entries.map(retargeted)];
    sections.set(SECTION.element, joined([table.head, ...entries]));
  }
  const newGlobal = [I32, 1, OP.const, 0, OP.end];
  sections.set(SECTION.global, extended(section(SECTION.global), [newGlobal]));
  sections.set(SECTION.function, extended(section(SECTION.function), added.types));
  sections.set(SECTION.export, extended(section(SECTION.export), added.exports));
  sections.set(SECTION.code, extended(code, added.bodies));

  const bytes = moduleOf(sections);
  const newCode = /** @type {Uint8Array} */ (sectionsOf(bytes).get(SECTION.code));
  const oldCodeEnd = newCode.byteOffset + newCode.length - added.bodies.flat().length;
  return { bytes, origin: oldCodeEnd - code.length };
}

/**
 * The linker writes one segment, at a constant offset.
 * @param {Uint8Array} section
 */
function readTable(section) {
  const head = section.subarray(0, section.indexOf(OP.end) + 1);
  return { head, entries: new Reader(section, head.length).list((reader) => reader.number()) };
}

/**
 * @param {Uint8Array} code
 * @param {number[]} types
 * @param {Signature[]} signatures
 * @param {number} first The index of the first function that is not imported.
 */
function readCode(code, types, signatures, first) {
  /** @type {Map<number, Code>} */
  const functions = new Map();
  new Reader(code).list((reader) => {
    const type = types[functions.size];
    const end = reader.number() + reader.at;
    const groups = reader.list((group) => [group.number(), group.byte()]);
    const locals = groups.reduce((sum, [count]) => sum + count, signatures[type].parameters.length);
    /** @type {Code} */
    const found = { type, frame: frameBytes(locals), calls: [], indirect: [], sites: [] };
    for (const { at, isDirect } of callSites(reader, end)) {
      (isDirect ? found.calls : found.indirect).push(new Reader(code, at).number());
      if (isDirect) found.sites.push(at);
    }
    functions.set(first + functions.size, found);
  });
  return functions;
}

/**
 * Finds a set of functions that every cycle of calls goes through, so that only they need wrappers.
 * They are the targets of the back edges of a depth-first search.
 * @param {Map<number, Code>} functions
 * @param {number[]} table The functions that may be called through a pointer.
 * @returns {Map<number, number>} For each, the most stack from its call to the next of the set.
 */
function weighRecursion(functions, table) {
  /** @param {Code} caller */
  const callees = ({ calls, indirect }) => [
    ...calls,
    ...table.filter((index) => indirect.includes(functions.get(index)?.type ?? -1)),
  ];
  /** @type {Map<number, number>} */
  const depths = new Map();
  const [active, recursive] = [new Set(), new Set()];

  /**
   * @param {number} index
   * @returns {number} The most stack from this call to one of the set, or -Infinity.
   */
  function visit(index) {
    const code = functions.get(index);
    if (active.has(index)) recursive.add(index);
    else if (code && !depths.has(index)) {
      active.add(index);
      depths.set(index, code.frame + Math.max(...[...new Set(callees(code))].map(visit)));
      active.delete(index);
    }
    return recursive.has(index) ? 0 : (depths.get(index) ?? -Infinity);
  }

  for (const index of functions.keys()) visit(index);
  return new Map([...recursive].map((index) => [index, Number(depths.get(index)) + frameBytes(4)]));
}

/**
 * `room -= weight; result = room < 0 ? hop(target) : target(...arguments); room += weight`
 * @param {Signature} signature
 * @param {Record<"target" | "weight" | "room" | "hop", number>} indexes
 */
function wrapping({ parameters, results }, { target, weight, room, hop }) {
  /** @param {number} operator */
  const change = (operator) =>
    [
      OP.globalGet,
      padded(room),
      OP.const,
      padded(weight),
      operator,
      OP.globalSet,
      padded(room),
    ].flat();
  const argument = (/** @type {number} */ index) => [OP.localGet, ...padded(index)];
  return [
    change(OP.subtract),
    [OP.globalGet, ...padded(room), OP.const, 0, OP.lessThan],
    [OP.if, results[0] ?? NO_RESULT],
    ...parameters.map((type, index) => store(type, index, argument(index))),
    [OP.const, ...padded(target), OP.call, ...padded(hop)],
    ...results.map(load),
    [OP.else],
    ...parameters.map((_, index) => argument(index)),
    [OP.call, ...padded(target), OP.end],
    change(OP.add),
  ].flat();
}

/**
 * Calls the target with the arguments that wait in memory, and leaves its result there.
 * @param {Signature} signature
 * @param {number} target
 */
function resuming({ parameters, results }, target) {
  const call = [...parameters.flatMap(load), OP.call, ...padded(target)];
  return results.length ? store(results[0], 0, call) : call;
}

// The codes of i32, i64, f32 and f64 count down from I32, and those of their loads and stores up.

/** @type {(type: number, slot: number) => number[]} */
const load = (type, slot) =>
  [OP.const, 0, type === V128 ? [0xfd, 0x00] : 0x28 + I32 - type, address(slot)].flat();

/** @type {(type: number, slot: number, value: number[]) => number[]} */
const store = (type, slot, value) =>
  [OP.const, 0, value, type === V128 ? [0xfd, 0x0b] : 0x36 + I32 - type, address(slot)].flat();

/** @param {number} slot */
const address = (slot) => [0, ...padded(SCRATCH + 16 * slot)];

/** @param {number[]} instructions */
const body = (instructions) => sized([0, ...instructions, OP.end]);

/** @type {(name: string, kind: number, index: number) => number[]} */
const exported = (name, kind, index) => [
  ...sized([...new TextEncoder().encode(name)]),
  kind,
  ...padded(index),
];
