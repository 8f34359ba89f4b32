// The work on the first screen: an input, how it is read, and what the user has done with it.
// The rest of the session is worked out from this.

import { Text } from "@codemirror/state";
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { newInput } from "../engine/text-input.js";
import { EDITABLE_BYTES } from "../input/files.js";
import { blobOfText } from "../input/slices.js";
import { PROBLEMS } from "../problems/index.js";
import { documentOf } from "../storage/document.js";
import { newId, storedWork } from "../storage/shapes.js";

/** @import { Input } from "../engine/protocol" */
/** @import { Example, View } from "../problems/types" */
/** @import { StoredWork } from "../storage/shapes.js" */
/**
 * @typedef {Omit<StoredWork, "text" | "file"> & { text: Text | string, file: File | null }} Work
 *   A text from storage stays a string until it is edited.
 */

/** @type {View} */
export const FIRST_VIEW = {
  case: 0,
  mode: "solution",
  step: 0,
  selected: null,
  centre: null,
  folded: [],
  topic: null,
  exercise: false,
  own: {},
};

/**
 * The beginning of a case, in the mode that is open.
 * @param {Work["view"]} view
 * @param {number} index
 */
export function startOfCase({ mode, topic, exercise }, index) {
  return { ...FIRST_VIEW, case: index, mode, topic, exercise };
}

/**
 * @param {Partial<Work>} given
 * @returns {Work}
 */
export const wholeWork = (given) => ({ ...v.parse(storedWork, { text: "" }), ...given });

/**
 * @param {string} name
 * @param {Example} [example] By default, the one that a first visit opens on.
 */
export function exampleWork(name, example) {
  const all = PROBLEMS[name].examples();
  const { text, rules } = example ?? all.find(({ opening }) => opening) ?? all[0];
  return { text, inputRules: rules ? { [name]: rules } : {}, exampleOf: name };
}

export const draft = documentOf("draft", wholeWork(exampleWork(Object.keys(PROBLEMS)[0])));
/** The draft, or the visitor's copy of a link. */
export const workDocument = signal(draft);
export const work = computed(() => workDocument.value.fields.value);

/** @param {Work["text"]} text */
export const asText = (text) => (typeof text === "string" ? Text.of(text.split(/\r\n?|\n/)) : text);

const written = computed(() => work.value.text);
export const text = computed(() => asText(written.value));

/** For the text of an opened file, the file's own bytes. @type {WeakMap<Text, Input>} */
export const openedInputs = new WeakMap();
const file = computed(() => work.value.file);
/** The text or the file, for Python. */
export const input = computed(() => {
  const [large, shown] = [file.value, text.value];
  return openedInputs.get(shown) ?? newInput(() => large ?? blobOfText(shown));
});

export const isTooLarge = computed(() => Boolean(file.value) || text.value.length > EDITABLE_BYTES);

/** The problem that the user chose, or null to recognise it. */
export const chosen = computed(() => work.value.problem);

/** @param {Work} work */
const rulesOf = ({ rules, inputRules }) =>
  Object.fromEntries(Object.entries({ ...rules, ...inputRules }).filter(([, written]) => written));

// By way of text, so that equal rules are no change.
const rulesAsText = computed(() => JSON.stringify(rulesOf(work.value)));
/** The rules in force that are not the judge's, by problem. */
export const rules = computed(
  () => /** @type {Record<string, string>} */ (JSON.parse(rulesAsText.value)),
);

/**
 * All but the input that decides the answer, as text that can be compared.
 * @param {Work} work
 */
export const settingsOf = (work) => JSON.stringify([work.problem, rulesOf(work)]);

/**
 * Its run, if the question is still the same.
 * @param {Work} work
 */
export function validRun(work) {
  const { run, revision } = work;
  return run?.revision === revision && run.settings === settingsOf(work) ? run : null;
}

/** @param {Partial<Work>} changes */
export const changeWork = (changes) => workDocument.peek().edit(changes);

/**
 * A change that Undo takes back, with all that was done on the input until then.
 * @param {import("../storage/history.js").Change} change
 * @param {Partial<Work>} changes
 */
export const changeWithUndo = (change, changes, document = workDocument.peek()) =>
  document.replace(change, changes, Object.keys(storedWork.entries));

/**
 * Start on another input, with the same settings.
 * @param {import("../storage/history.js").Change} change
 * @param {Partial<Work>} given
 */
export function replaceWork(change, given, document = workDocument.peek()) {
  const { problem, rules, editedAt, ...blank } = wholeWork({ revision: newId() });
  const view = startOfCase(document.fields.peek().view, 0);
  changeWithUndo(change, { ...blank, view, ...given }, document);
}
