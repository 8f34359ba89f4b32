// The user's problems for Find my bug, and the one at hand. Each is a saved document.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { latestOnly } from "../cancellation.js";
import { documentOf, openDocuments, storageReady } from "../storage/document.js";
import { eraseDocument, readDocuments } from "../storage/records.js";
import { newId, soundFields, storedProblem } from "../storage/shapes.js";
import { rules as firstScreensRules } from "./work.js";

/** @import { Fields, GivenProblem, KeptInput, Kind, MyProblem } from "../storage/shapes.js" */
/** @typedef {Pick<MyProblem, "kind" | "name" | "editedAt" | "deletedAt"> & { id: string }} Listed */

const PROBLEM = "problem ";
export const DAYS_DELETED = 30;
const DAY_MILLISECONDS = 86_400_000;
/** An edit that takes out this many characters, or half of a field, can be undone after a reload. */
const LARGE_DELETION = 200;

export const newProblemId = () => PROBLEM + newId();

/**
 * @param {string} id
 * @param {GivenProblem} [given] What it holds if it has never been saved.
 */
function problemDocument(id, given = {}) {
  const whole = v.parse(storedProblem, { kind: "tree", ...given });
  return documentOf(id, { ...soundFields(given), ...whole });
}

export const atHand = signal(problemDocument(newProblemId()));
export const myProblem = computed(() => atHand.value.fields.value);
export const myProblemId = computed(() => atHand.value.id);
export const myKind = computed(() => myProblem.value.kind);

/** The latest first. */
export const keptInputs = computed(() =>
  Object.entries(/** @type {Fields} */ (myProblem.value))
    .filter(([name, kept]) => name.startsWith("kept ") && kept)
    .map(([name, kept]) => ({ .../** @type {KeptInput} */ (kept), name }))
    .sort((one, other) => other.keptAt - one.keptAt),
);

/** The format, or the prices if they are not the judge's. */
export const rulesInForce = computed(() => {
  const { kind, format, prices } = myProblem.value;
  return kind === "tree" ? format : (prices ?? firstScreensRules.value[kind]) || null;
});

const stored = signal(/** @type {Record<string, any>} */ ({}));

/** Every saved problem, the deleted too, the last edited first. @type {{ value: Listed[] }} */
export const allProblems = computed(() => {
  atHand.value; // it may be one that this tab had not opened before
  const held = openDocuments(PROBLEM).filter(({ isSaved }) => isSaved.value);
  const all = {
    ...stored.value,
    ...Object.fromEntries(held.map(({ id, fields }) => [id, fields.value])),
  };
  return Object.entries(all)
    .map(([id, { kind = "tree", name = "", editedAt, deletedAt }]) => ({
      id,
      kind,
      name,
      editedAt,
      deletedAt,
    }))
    .sort((one, other) => other.editedAt - one.editedAt);
});
export const myProblems = computed(() => allProblems.value.filter(({ deletedAt }) => !deletedAt));

/** Learn what has been saved, and erase what was deleted long ago. */
export async function refreshProblems() {
  await storageReady();
  const found = await readDocuments(PROBLEM, ["kind", "name", "editedAt", "deletedAt"]);
  for (const [id, { deletedAt }] of Object.entries(found)) {
    if (!deletedAt || Date.now() - deletedAt < DAYS_DELETED * DAY_MILLISECONDS) continue;
    delete found[id];
    await eraseDocument(id);
  }
  stored.value = found;
}

/** An edit cancels an opening too, so what was typed never leaves the screen unasked. */
const nextOpening = latestOnly();

/** @param {GivenProblem} [given] Nothing, an example, or a guessed format. */
export function newProblem(given = {}) {
  nextOpening();
  atHand.value = problemDocument(newProblemId(), given);
}

/**
 * @param {string} id
 * @param {GivenProblem} [given]
 */
export async function openProblem(id, given, signal = nextOpening()) {
  const opened = problemDocument(id, given);
  await opened.sync();
  if (!signal.aborted) atHand.value = opened;
}

/**
 * The last edited problem of this kind, or a blank one.
 * @param {Kind} kind
 */
export async function openKind(kind) {
  const signal = nextOpening();
  await refreshProblems();
  const latest = myProblems.value.find((each) => each.kind === kind);
  await openProblem(latest?.id ?? newProblemId(), { kind }, signal);
}

/**
 * @param {Partial<MyProblem>} changes
 * @param {import("../storage/history.js").Change} [change] Give it if Undo should take them back.
 */
export function editProblem(changes, change) {
  nextOpening();
  const document = atHand.peek();
  if (myProblem.peek().deletedAt) document.edit({ deletedAt: null });
  /** @param {[string, unknown]} field */
  const loses = ([name, value]) => losesMuch(Reflect.get(myProblem.peek(), name), value);
  if (change || Object.entries(changes).some(loses)) document.replace(change ?? "edit", changes);
  else document.edit(changes);
}

/**
 * @param {any} old A text, or a field with texts in it.
 * @param {any} edited
 * @returns {boolean}
 */
function losesMuch(old, edited) {
  if (typeof old !== "string") {
    return ["source", "input", "answer"].some(
      (part) => old?.[part] && losesMuch(old[part], edited?.[part] ?? ""),
    );
  }
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, edited.length);
  while (start < shorter && old[start] === edited[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === edited.at(-1 - end)) end++;
  const deleted = old.length - start - end;
  return deleted > 1 && deleted >= Math.min(old.length / 2, LARGE_DELETION);
}

/** Delete the problem at hand, and open the next of its kind. */
export async function deleteProblem() {
  const kind = myKind.peek();
  atHand.peek().edit({ deletedAt: Date.now() });
  await openKind(kind);
}

/** @param {string} id A deleted problem's. */
export async function restoreProblem(id) {
  await openProblem(id);
  problemDocument(id).edit({ deletedAt: null });
}

/**
 * Put an input first among those that are kept. It keeps an answer that it had.
 * @param {Pick<KeptInput, "input"> & Partial<KeptInput>} given With no verdict it is the user's own.
 */
export function keepInput({ input, answer, verdict = null }) {
  const kept = keptInputs.peek();
  const same = kept.find((each) => each.input === input);
  const keptAt = Math.max(Date.now(), (kept[0]?.keptAt ?? 0) + 1);
  const latest = { input, answer: answer ?? same?.answer ?? null, verdict, keptAt };
  atHand.peek().edit({ [same?.name ?? `kept ${newId()}`]: latest });
}
