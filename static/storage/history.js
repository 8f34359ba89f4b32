// A document's history: for each change that could lose work, the fields as they were before it.
// Each version is one more field of the document, so it is saved and shared like the rest.

import { EDITABLE_BYTES } from "../input/files.js";
import { newId } from "./shapes.js";

/** @import { Fields } from "./shapes.js" */
/**
 * @typedef {"edit" | "paste" | "clear" | "file" | "fix" | "example" | "prices" | "link" | "copy"
 *   | "statement" | "remove" | "undo" | "tab" | "backup" | "earlier"} Change
 * @typedef {{ name: string, change: Change, at: number, undoneAt: number | null, fields: Fields }} Version
 */

const MOST_VERSIONS = 30;
const MOST_CHARACTERS = 2 * EDITABLE_BYTES;
/** Nobody would want a version back for the sake of these alone. */
const INCIDENTAL = [
  ...["revision", "view", "run", "problem", "rules", "inputRules", "exampleOf"],
  ...["kind", "filled", "editedAt", "deletedAt"],
];

/** @param {string} name */
const isVersion = (name) => name.startsWith("version ");

/**
 * @param {Fields} fields
 * @param {(name: string) => unknown} isWanted
 */
export const pick = (fields, isWanted) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => isWanted(name)));

/**
 * Roughly how many characters it holds.
 * @param {any} value
 * @returns {number}
 */
function sizeOf(value) {
  const hasParts = Array.isArray(value) || value?.constructor === Object;
  if (!hasParts) return value?.length ?? Number(Boolean(value));
  return Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0);
}

/**
 * The names of the fields that hold anything of the user's.
 * @param {Fields} fields
 * @returns {string[]}
 */
export const workIn = (fields) =>
  Object.keys(fields).filter((name) => {
    if (isVersion(name)) return workIn(fields[name]?.fields ?? {}).length;
    const isExample = name === "text" && fields.exampleOf;
    return !INCIDENTAL.includes(name) && !isExample && sizeOf(fields[name]);
  });

/**
 * @param {Fields} fields
 * @returns {Version[]} The latest first.
 */
export const versionsIn = (fields) =>
  Object.entries(fields)
    .flatMap(([name, version]) => (isVersion(name) && version ? { ...version, name } : []))
    .sort((one, other) => other.at - one.at);

/**
 * @param {Change} change
 * @param {number} at
 * @param {Fields} fields
 */
export const newVersion = (change, at, fields) => ({
  [`version ${newId()}`]: { change, at, undoneAt: null, fields },
});

/**
 * The changes that make room for a new version. Unlike an editor's, they keep what was undone.
 * @param {Version[]} versions
 */
export function madeRoom(versions) {
  /** @type {Fields} */
  const changes = {};
  let [count, size] = [1, 0];
  for (const { name, ...version } of versions) {
    const isWork = workIn(version.fields).length > 0;
    if (isWork) [count, size] = [count + 1, size + sizeOf(version.fields)];
    if (!isWork || count > MOST_VERSIONS || size > MOST_CHARACTERS) changes[name] = null;
    else if (version.undoneAt) changes[name] = { ...version, change: "undo", undoneAt: null };
  }
  return changes;
}

/**
 * The versions that keep whatever work of `old` is lost when `latest` is written over it.
 * @param {Fields} old
 * @param {Fields} latest
 * @param {Change} change
 */
export function displaced(old, latest, change) {
  const overlap = pick(old, (name) => name in latest && name !== "editedAt");
  const lost = workIn(overlap).filter(
    (name) => JSON.stringify(old[name]) !== JSON.stringify(latest[name]),
  );
  const at = Math.max(Date.now(), (latest.editedAt ?? 0) + 1);
  const fields = pick(overlap, (name) => !isVersion(name));
  return Object.assign(
    lost.every(isVersion) ? {} : newVersion(change, at, fields),
    ...lost.filter(isVersion).map((name) => newVersion(change, old[name].at, old[name].fields)),
  );
}
