// Makes LLVM IR for 64-bit WebAssembly into IR for the 32-bit kind, which every browser runs.
//
// Clang has already settled each size, overload and sum as on a 64-bit judge. All that changes is
// the pointers: they have 32 bits in a register, and keep their 64 in memory.

import { notUnderstood, requireUnderstood } from "./understood.js";

/** @param {number} bits Of a pointer. */
const dataLayout = (bits) =>
  `target datalayout = "e-m:e-p:${bits}:${bits}-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"`;

/** A pointer in memory: its 32 bits, 32 zeros, and an empty array that aligns it to 64. */
const SLOT = "%slot";
const SLOT_TYPE = `${SLOT} = type { ptr, i32, [0 x i64] }`;
/** What follows the pointer in a constant of that type. */
const SLOT_END = ", i32 0, [0 x i64] zeroinitializer }";

const TOKEN = /"[^"]*"|[-\w$.%@!#]+|\s+|./g;
const NAME_OR_STRING = /@[\w$.]+|"[^"]*"/g;
const OPENING = "([{";
const CLOSING = ")]}";

/** The words after which `ptr` is the type of what lies in memory, and not of an operand. */
const BEFORE_STORED_TYPE = /^(alloca|global|constant|getelementptr|inbounds|nuw|nusw)$/;
/** Spares most lines the work of being split into tokens. */
const MAY_STORE_POINTER = /[[{].*\bptr\b|(alloca|global|constant|getelementptr[\w ]*) \(?ptr\b/;

/**
 * The C functions that library/libc.c adapts to 64 bits.
 * @param {string} bridge The text of that file.
 */
export const bridgedIn = (bridge) =>
  new Set([
    ...Array.from(bridge.matchAll(/^\w.*?\b__wide_(\w+)\(/gm), ([, name]) => name),
    ...[...bridge.matchAll(/^FORMATTED\((\w+)/gm)].flatMap(([, name]) => [name, `v${name}`]),
  ]);

/**
 * @param {string} ir
 * @param {Set<string>} bridged
 * @throws At a line that is not understood.
 */
export function lower(ir, bridged) {
  const renamed = new Map([
    ["@__main_argc_argv", "@__wide_main"],
    ...Array.from(ir.matchAll(/^declare [^@]*@([\w.]+)/gm), ([, name]) => renaming(name, bridged)),
  ]);
  let count = 0;
  const newName = () => `%lowered.${count++}`;
  const declared = new Set();

  /** @param {string} original */
  function lowerLine(original) {
    if (original === dataLayout(64)) return dataLayout(32);
    // The command line gives the triple, which frees a line at the top for the new type.
    if (original.startsWith("target triple")) return SLOT_TYPE;
    requireUnderstood(original);
    if (/^(!|@llvm\.|attributes )/.test(original)) return original;

    const line = original.replace(NAME_OR_STRING, (name) => renamed.get(name) ?? name);
    // A mask has the width of its pointer.
    if (/^[^"]*@llvm\.ptrmask/.test(line)) return line.replaceAll("i64", "i32");
    if (line.startsWith("declare")) {
      const [name] = /@[^(]+/.exec(line) ?? [line];
      if (declared.has(name)) return ""; // two functions were given one name
      declared.add(name);
      return line;
    }
    if (!line.startsWith(" ")) return withSlots(keptPrivate(line));
    if (/^[^"]*\.\.\.\) /.test(line)) return withWideArguments(withSlots(line), newName);
    return withWideVaArg(withUpperHalfCleared(withSlots(line), newName));
  }

  return ir.split("\n").map(lowerLine).join("\n");
}

/**
 * @param {string} name Of a function that is only declared.
 * @param {Set<string>} bridged
 * @returns {[from: string, to: string]}
 */
function renaming(name, bridged) {
  if (bridged.has(name)) return [`@${name}`, `@__wide_${name}`];
  // These two become calls of the C library, whose `long` has 32 bits.
  return [`@${name}`, `@${name.replace(/^llvm\.l(round|rint)\./, "llvm.ll$1.")}`];
}

/**
 * A program's global such as `close` must not replace the one that the C library calls.
 * @param {string} line
 */
const keptPrivate = (line) =>
  line
    .replace(/^(@[a-z][\w$]* = )hidden /i, "$1internal ")
    .replace(/^define hidden (?=[^@]*@(?!main\()[a-z])/i, "define internal ");

/**
 * Gives each pointer that is an element, a member or a variable its 64 bits. A type `ptr` becomes
 * `%slot`, and a constant `ptr @a` becomes `%slot { ptr @a, i32 0, ... }`.
 * @param {string} line
 */
function withSlots(line) {
  if (!MAY_STORE_POINTER.test(line)) return line;
  const tokens = line.match(TOKEN) ?? [];
  const endsItem = (/** @type {string} */ token) => token === "," || CLOSING.includes(token);
  /** The line itself, and then each bracket that is open. */
  const levels = [{ bracket: "", inConstant: false }];
  let [result, lastWord] = ["", ""];
  for (const [index, token] of tokens.entries()) {
    const level = levels[levels.length - 1];
    if (level.inConstant && endsItem(token)) {
      result += SLOT_END;
      level.inConstant = false;
    }
    if (OPENING.includes(token)) levels.push({ bracket: token, inConstant: false });
    if (CLOSING.includes(token)) levels.pop();

    if (token === "ptr" && (/[[{]/.test(level.bracket) || BEFORE_STORED_TYPE.test(lastWord))) {
      const next = tokens.slice(index + 1, index + 3).find((each) => each.trim()) ?? ",";
      level.inConstant = !endsItem(next);
      result += level.inConstant ? `${SLOT} { ptr` : SLOT;
    } else result += token;
    if (/\w/.test(token)) lastWord = token;
  }
  return levels[0].inConstant ? result + SLOT_END : result;
}

/**
 * Storing a pointer must clear its upper half, since the library hashes pointers by their bytes.
 * Parameters and results are not hashed, and leaving them out saves most of the work.
 * @param {string} line
 * @param {() => string} newName
 */
function withUpperHalfCleared(line, newName) {
  if (!/^ *store (atomic |volatile )*ptr /.test(line)) return line;
  const [, list, metadata] = /store [a-z ]*?(ptr .*?)(?: [a-z_]+)?, align \d+(.*)/.exec(line) ?? [];
  const target = list && operands(list)[1];
  if (!target) throw notUnderstood(line);
  if (/\.addr\d*$|%retval$/.test(target)) return line;
  const upper = newName();
  return `${line}\n${upper} = getelementptr i8,${target}, i32 4\nstore i32 0, ptr ${upper}${metadata}`;
}

/**
 * In a call such as `printf`, each argument after the named ones gets 64 bits, as on a judge.
 * @param {string} line
 * @param {() => string} newName
 */
function withWideArguments(line, newName) {
  const [, head, named, list, tail] =
    /^(.*\bcall .*?\(([^()]*)\.\.\.\) \S+?\()(.*)(\)(?: #\d+)?(?:, !.*)?)$/.exec(line) ?? [];
  if (!head) throw notUnderstood(line);
  const namedCount = named.split(",").length - 1;
  let conversions = "";
  const widened = operands(list).map((operand, index) => {
    const [, type, value] = /^ ?(i32|ptr) (?:noundef )?(?!byval)(.*)/.exec(operand) ?? [];
    if (!type || index < namedCount) return operand;
    const name = newName();
    conversions += `${name} = ${type === "ptr" ? "ptrtoint" : "zext"} ${type} ${value} to i64\n`;
    return ` i64 ${name}`;
  });
  return conversions + head + widened.join(",") + tail;
}

/**
 * The other side of that: `va_arg` steps over 8 bytes for an `int` too. Clang names the step.
 * @param {string} line
 */
const withWideVaArg = (line) => line.replace(/^( *%argp\.next\d* = .*) 4\b/, "$1 8");

/**
 * Splits at the commas that are outside all brackets.
 * @param {string} list
 */
function operands(list) {
  const found = [""];
  let depth = 0;
  for (const token of list.match(TOKEN) ?? []) {
    depth += Number(OPENING.includes(token)) - Number(CLOSING.includes(token));
    if (token === "," && !depth) found.push("");
    else found[found.length - 1] += token;
  }
  return found;
}
