// Gets Clang to accept a source that GCC does. Each of Clang's errors is answered with a header or
// a flag if that will do, and otherwise with a word inserted where the error is. No line moves.

/** @import { Adaptation, Entry, LibraryNames, Position } from "./types" */

const UNKNOWN_NAME =
  /undeclared|no (member|template|type) named|unknown type|undefined template|incomplete type|expected namespace/;
const KEYWORDS_OF_CPP20 = ["concept", "requires"];

/**
 * @param {Adaptation} tried
 * @param {Entry[]} errors What Clang said of it.
 * @param {LibraryNames} names
 * @returns {Adaptation | null} The next to try, if there is one.
 */
export function adapt(tried, errors, names) {
  const { text } = tried;
  const flags = new Set(tried.flags);
  /** @type {Map<number, string>} By their offsets in the text. */
  const insertions = new Map();
  let { dialect } = tried;

  // GCC looks less closely at a template that is never used.
  if (/\btemplate\b/.test(text)) flags.add("-fdelayed-template-parsing");
  // On Windows, int64_t is `long long`.
  if (/\bu?int64_t\b/.test(text)) flags.add("-include windows_types.h");

  for (const error of errors) {
    const { message, mentionsLibrary } = error;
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
      insertions.set(at, " ::");
    }

    if (word === "main" && message.startsWith("a type specifier")) insertions.set(at, "signed ");
  }

  const isNew = insertions.size || flags.size > tried.flags.length || dialect !== tried.dialect;
  return isNew ? { text: withInsertions(text, insertions), dialect, flags: [...flags] } : null;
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
 * @param {Map<number, string>} insertions
 */
function withInsertions(text, insertions) {
  const lastFirst = [...insertions].sort(([a], [b]) => b - a);
  return lastFirst.reduce((all, [at, word]) => all.slice(0, at) + word + all.slice(at), text);
}
