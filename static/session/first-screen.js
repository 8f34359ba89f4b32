// Whose work is on the first screen: the user's draft, or a link's, which leaves the draft alone.

import { batch, computed, signal } from "@preact/signals";
import { documentOf } from "../storage/document.js";
import { pick } from "../storage/history.js";
import { newId, storedWork } from "../storage/shapes.js";
import { choose } from "./editing.js";
import { solveUpTo } from "./solving.js";
import {
  asText,
  draft,
  exampleWork,
  replaceWork,
  settingsOf,
  text,
  validRun,
  wholeWork,
  work,
  workDocument,
} from "./work.js";

/** @import { SharedInput } from "../storage/shapes.js" */
/** @import { Work } from "./work.js" */
/** @typedef {{ fragment: string, sent: Work, finished: number | null }} Link */

export const visitedLink = signal(/** @type {Link | null} */ (null));

/** Moving about in a link is no change to it. */
export const linkEdited = computed(() => {
  const sent = visitedLink.value?.sent;
  /** @param {Work} each */
  const rest = (each) => settingsOf(each) + JSON.stringify(each.cases);
  return !!sent && (!text.value.eq(asText(sent.text)) || rest(sent) !== rest(work.value));
});

/**
 * An example stands in until storage has answered.
 * @param {string | null} problem A choice that overrules the draft's.
 */
export async function loadDraft(problem) {
  if (problem) draft.note({ ...exampleWork(problem), problem });
  await draft.sync();
  if (problem && draft.fields.peek().problem !== problem) choose(problem);
}

export function showDraft() {
  batch(() => {
    workDocument.value = draft;
    visitedLink.value = null;
  });
}

/**
 * @param {string} fragment
 * @param {SharedInput} shared
 * @param {AbortSignal} signal
 */
export async function showLink(fragment, { input, rules, finished, ...shared }, signal) {
  if (visitedLink.peek()?.fragment === fragment) return;
  const sent = wholeWork({
    ...shared,
    text: asText(input),
    revision: newId(),
    inputRules: rules,
    editedAt: Date.now(),
  });
  const visit = documentOf(`visit ${fragment}`, sent);
  await visit.sync();
  if (signal.aborted) return;
  batch(() => {
    workDocument.value = visit;
    visitedLink.value = { fragment, sent, finished };
    if (!linkEdited.value) visit.note({ view: sent.view });
  });
  if (!validRun(work.peek())) solveUpTo(linkEdited.peek() ? null : finished);
}

/** The link's input keeps the rules that it is read under. Later inputs get the user's own. */
export function makeLinkTheDraft() {
  const linked = work.peek();
  const rules = { ...draft.fields.peek().rules, ...linked.rules };
  const setAside = Object.keys(rules).filter((name) => !(name in linked.rules));
  const judges = Object.fromEntries(setAside.map((name) => [name, ""]));
  const inputRules = { ...judges, ...linked.inputRules };
  const own = pick(linked, (name) => name in storedWork.entries);
  replaceWork("link", { ...own, rules, inputRules }, draft);
  showDraft();
}

export function showAsSent() {
  const { sent, finished } = /** @type {Link} */ (visitedLink.peek());
  replaceWork("link", sent);
  solveUpTo(finished);
}
