// Gets Clang to accept a source that GCC does. Each of Clang's errors is answered with a header or
// a flag if that will do, and otherwise with a small edit where the error is. No line moves.

/** @import { Adaptation, Entry, LibraryNames, Position } from "./types" */

/** @typedef {{ at: number, length?: number, text: string }} Edit It replaces `length` characters. */

const UNKNOWN_NAME =
  /undeclared|no (member|template|type) named|unknown type|undefined template|incomplete type|expected namespace/;
const KEYWORDS_OF_CPP20 = ["concept", "requires"];

/** Clang's note on `constexpr double PI = acos(-1)`. GCC works these functions out while compiling. */
const CALLS_MATH = /^non-constexpr function '(a?(cos|sin|tan)|sqrt|cbrt|pow|exp|log|ceil|floor)/;

/** `a[n][m] = {-1}`. Inner braces may hold one value only, since the values are copied in a row. */
const INITIALISED_ARRAY = /\b(\w+)((?:\s*\[[^[\]]*\])+) *=?(\s*\{(?:[^{}]*|\s*\{[^{},]*\}\s*)\})/g;

/**
 * @param {Adaptation} tried
 * @param {Entry[]} errors What Clang said of it.
 * @param {LibraryNames} names
 * @returns {Adaptation | null} The next to try, if there is one.
 */
export function adapt(tried, errors, names) {
  const { text } = tried;
  const flags = new Set(tried.flags);
  /** @type {Edit[]} */
  const edits = [];
  let { dialect } = tried;

  // GCC looks less closely at a template that is never used.
  if (/\btemplate\b/.test(text)) flags.add("-fdelayed-template-parsing");
  // On Windows, int64_t is `long long`.
  if (/\bu?int64_t\b/.test(text)) flags.add("-include windows_types.h");

  for (const error of errors) {
    const { message, notes, mentionsLibrary } = error;
    const at = offsetOfWordMeant(text, error);
    const word = wordAt(text, at);

    if (UNKNOWN_NAME.test(message)) {
      const quotedWords = message.slice(message.indexOf("'")).match(/\w+/g) ?? [];
      for (const name of [word, ...quotedWords].filter((each) => Object.hasOwn(names, each))) {
        flags.add(`-include ${names[name].header}`);
        if (names[name].needsCpp23) dialect = "c++23";
      }
    }
    if (/C\+\+2[3b]/.test(message)) dialect = "c++23";

    // A global such as `y1` or `size` is fine with fewer headers, or under an older standard.
    const [, clash] = /^redefinition of '(\w+)' as different kind/.exec(message) ?? [];
    if (clash && mentionsLibrary) flags.add(`-D${clash}=${clash}_`);
    if (KEYWORDS_OF_CPP20.includes(word) && message.startsWith("expected")) {
      flags.add(`-D${word}=${word}_`);
    }
    if (mentionsLibrary && message === `reference to '${word}' is ambiguous`) {
      flags.add("-ferror-limit 0");
      edits.push({ at, text: " ::" });
    }

    if (word === "main" && message.startsWith("a type specifier")) {
      edits.push({ at, text: "signed " });
    }
    if (message.startsWith("variable-sized object")) edits.push(...initialisingLater(text, at));
    if (message.startsWith("constexpr variable") && notes.some((note) => CALLS_MATH.test(note))) {
      const keyword = /\bconstexpr\b[^;]*$/.exec(text.slice(0, at));
      if (keyword) edits.push({ at: keyword.index, length: "constexpr".length, text: "const" });
    }
  }

  const isNew = edits.length || flags.size > tried.flags.length || dialect !== tried.dialect;
  return isNew ? { text: edited(text, edits), dialect, flags: [...flags] } : null;
}

/**
 * `int a[n] = {-1}` becomes `int a[n], *__a = (__initialise(a, sizeof a, {-1}), nullptr)`.
 * @param {string} text
 * @param {number} at Within the array's declarator.
 * @returns {Edit[]}
 */
function initialisingLater(text, at) {
  for (const { 0: whole, 1: name, 2: sizes, 3: values, index } of text.matchAll(
    INITIALISED_ARRAY,
  )) {
    if (at < index || at >= index + whole.length) continue;
    const element = name + sizes.replace(/\s*\[[^\]]*\]/g, "[0]");
    const call = `__initialise((__typeof__(${element}) *)${name}, sizeof ${name}, ${values})`;
    const declared = `${name}${sizes}, *__${name} = (${call}, nullptr)`;
    return [{ at: index, length: whole.length, text: declared }];
  }
  return [];
}

/**
 * The word that an error is about may be written in a macro, and not where the error is.
 * @param {string} text
 * @param {Entry} error
 */
function offsetOfWordMeant(text, { message, spellings }) {
  const offsets = spellings.map((position) => offsetOf(text, position));
  const quoted = offsets.find((offset) => message.includes(`'${wordAt(text, offset)}'`));
  return quoted ?? offsets.at(-1) ?? text.length;
}

/** @type {(text: string, at: number) => string} */
const wordAt = (text, at) => /^\w*/.exec(text.slice(at))?.[0] ?? "";

/**
 * @param {string} text
 * @param {Position} position
 */
function offsetOf(text, { line, column }) {
  const lines = text.split("\n");
  const bytesBefore = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
  return [...lines.slice(0, line - 1), new TextDecoder().decode(bytesBefore)].join("\n").length;
}

/**
 * @param {string} text
 * @param {Edit[]} edits Several errors may have asked for the same one.
 */
function edited(text, edits) {
  const distinct = new Map(edits.map((edit) => [edit.at, edit]));
  for (const edit of [...distinct.values()].sort((a, b) => b.at - a.at)) {
    text = text.slice(0, edit.at) + edit.text + text.slice(edit.at + (edit.length ?? 0));
  }
  return text;
}
