// How a document lies in the database: a record for each field, and an index that has a stamp for
// each. A stamp is new with every edit, so a tab can tell which fields another has changed.

import { Text } from "@codemirror/state";
import { EDITABLE_BYTES } from "../input/files.js";
import { transact } from "./database.js";
import { displaced, pick } from "./history.js";
import { newId, soundFields } from "./shapes.js";

/** @import { Records } from "./database.js" */
/** @import { Fields } from "./shapes.js" */

/**
 * What a tab has to write of one document.
 * @typedef {object} Unsaved
 * @property {string} id
 * @property {Fields} edits
 * @property {Record<string, string>} [stamps] Those of the fields as the tab last saw them.
 * @property {Fields} [notes] They give way to another tab's edits, and other tabs are not told.
 * @property {Fields} [whole] All of its fields, in case storage has none of them.
 * @property {import("./history.js").Change} [change] What to call a version that it displaces.
 */

const INDEX = "index ";

/**
 * As plain data. What is too large to edit is not stored.
 * @param {any} value
 * @returns {any}
 */
export function storable(value) {
  if (value instanceof Text) return value.length > EDITABLE_BYTES ? "" : value.toString();
  if (value instanceof File) return null;
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, storable(part)]));
}

/**
 * @param {Records} records
 * @param {string} id
 * @param {string[]} [names] By default, all.
 */
export async function readFields(records, id, names) {
  const wanted = names ?? Object.keys((await records.get(INDEX + id))?.stamps ?? {});
  const found = await Promise.all(wanted.map((name) => records.get(`field ${id} ${name}`)));
  return soundFields(
    Object.fromEntries(wanted.map((name, at) => [name, found[at]?.value ?? null])),
  );
}

/**
 * Write a tab's changes and read those of other tabs. Where both edited one field, this tab's
 * edit stands and the other's goes into the history.
 * @param {Records} records
 * @param {Unsaved} unsaved
 * @returns The stamps now, and the fields that are new to this tab.
 */
export async function exchange(records, unsaved) {
  const { id, edits, stamps: seen = {}, notes = {}, whole = {}, change = "tab" } = unsaved;
  /** @type {Record<string, string> | undefined} */
  const stored = (await records.get(INDEX + id))?.stamps;
  if (!stored && !Object.keys(edits).length) return { stamps: {}, news: {} };
  const stamps = { ...stored };
  const changed = Object.keys({ ...seen, ...stamps }).filter((name) => stamps[name] !== seen[name]);
  const theirs = stored ? await readFields(records, id, changed) : {};
  const versions = displaced(theirs, edits, change);

  const edited = { ...(stored ? {} : whole), ...edits, ...versions };
  const noted = pick(notes, (name) => !(name in theirs));
  for (const [name, value] of Object.entries({ ...noted, ...edited })) {
    if (value === null && name.includes(" ")) {
      records.delete(`field ${id} ${name}`);
      delete stamps[name];
    } else {
      records.put(`field ${id} ${name}`, { value: storable(value) });
      if (name in edited || !stamps[name]) stamps[name] = newId();
    }
  }
  if (Object.keys({ ...noted, ...edited }).length) records.put(INDEX + id, { stamps });
  return { stamps, news: { ...pick(theirs, (name) => !(name in edits)), ...versions } };
}

/**
 * @param {string} prefix Of their ids.
 * @param {string[]} [names] The fields to read.
 * @returns {Promise<Record<string, Fields>>} By id.
 */
export async function readDocuments(prefix, names) {
  const found = await transact("readonly", async (records) => {
    const ids = (await records.keys(INDEX + prefix)).map((key) => key.slice(INDEX.length));
    return Promise.all(ids.map(async (id) => [id, await readFields(records, id, names)]));
  });
  return Object.fromEntries(found ?? []);
}

/** @param {string} id */
export const eraseDocument = (id) =>
  transact("readwrite", async (records) => {
    for (const key of [INDEX + id, ...(await records.keys(`field ${id} `))]) records.delete(key);
  });
