// Reads the compiler's log. judging/complaints.py says whose fault an error is.

import { SOURCE } from "./commands.js";

/** @import { CompileFailure } from "../types" */
/** @import { Entry, Incident, LibraryNames } from "./types" */

// program.cpp:3:7: error: use of undeclared identifier 'm'
const LOG_LINE = /^(\S+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)/gm;

/**
 * Each error and warning, with what the notes that follow it add.
 * @param {string} log
 */
export function readLog(log) {
  /** @type {Entry[]} */
  const entries = [];
  for (const [, file, line, column, kind, message] of log.matchAll(LOG_LINE)) {
    const position = file === SOURCE ? { line: Number(line), column: Number(column) } : null;
    const last = entries.at(-1);
    if (kind !== "note") {
      entries.push({
        isError: kind === "error",
        message,
        notes: [],
        position,
        spellings: position ? [position] : [],
        inLibrary: !position,
        mentionsLibrary: !position,
      });
    } else if (last) {
      last.notes.push(message);
      last.position ??= position;
      last.mentionsLibrary ||= !position;
      if (position && message.startsWith("expanded from")) last.spellings.push(position);
    }
  }
  return entries;
}

/** @param {string} log */
export const errorsIn = (log) => readLog(log).filter(({ isError }) => isError);

/**
 * @param {string} text The source that was compiled.
 * @param {string} log
 * @param {LibraryNames} names
 * @returns {CompileFailure}
 */
export function failureOf(text, log, names) {
  const lines = text.split("\n");
  const errors = errorsIn(log).map(({ message, notes, position, inLibrary, mentionsLibrary }) => {
    const [, unknownName = ""] = /(?:identifier|named?) '(\w+)'/.exec(message) ?? [];
    return {
      message,
      notes,
      line: position?.line ?? null,
      column: position?.column ?? 1,
      source: position ? (lines[position.line - 1] ?? "") : "",
      inLibrary,
      mentionsLibrary,
      namesLibrary: Object.hasOwn(names, unknownName),
    };
  });
  return { errors, log };
}

/**
 * @param {string} log
 * @returns {Incident[]}
 */
export const warningsIn = (log) =>
  readLog(log).flatMap(({ message, position, inLibrary }) =>
    position && !inLibrary
      ? { kind: "WARNING", arguments: [message.replace(/ \[-W.*\]$/, "")], at: position.line }
      : [],
  );
