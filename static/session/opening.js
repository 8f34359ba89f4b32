// The address, and what it opens: the first screen or Find my bug, with or without a link.

import { computed, effect, signal } from "@preact/signals";
import { latestOnly } from "../cancellation.js";
import { explain } from "../language.js";
import { PROBLEMS } from "../problems/index.js";
import { newsFromOtherTabs, openDocuments } from "../storage/document.js";
import { workIn } from "../storage/history.js";
import { decodeLink, trimmedLink } from "../storage/link.js";
import { loadDraft, makeLinkTheDraft, showDraft, showLink, visitedLink } from "./first-screen.js";
import {
  atHand,
  myKind,
  myProblem,
  myProblems,
  newProblem,
  newProblemId,
  openKind,
  openProblem,
  refreshProblems,
  rulesInForce,
} from "./my-problems.js";
import { outcome, problem } from "./solving.js";
import { input, work } from "./work.js";

/** @import { Text } from "../language.js" */
/** @import { GivenProblem, Kind, Report, SharedProblem } from "../storage/shapes.js" */

export const findBugOpen = signal(false);
export const linkFault = signal(/** @type {Text | null} */ (null));
/** The finding that came with the link to a problem that was last opened. */
export const linkedReport = signal(/** @type {Report | null} */ (null));

const linkedIds = new Set();
/** Whether the problem at hand is a link's, as it was sent. */
export const fromLink = computed(
  () => linkedIds.has(atHand.value.id) && !atHand.value.isSaved.value,
);

/** @param {string} parameter */
function builtInAt(parameter) {
  const name = new URLSearchParams(location.search).get(parameter) ?? "";
  return Object.hasOwn(PROBLEMS, name) ? /** @type {Kind} */ (name) : null;
}

/** The kind of problem that the address opens Find my bug on, if any. */
const kindInAddress = () =>
  new URLSearchParams(location.search).get("problem") === "tree"
    ? "tree"
    : builtInAt("find-my-bug");

/** @param {Kind} kind */
const searchFor = (kind) => (kind === "tree" ? "?problem=tree" : `?find-my-bug=${kind}`);

/** @param {string} ending */
export const addressWith = (ending) => location.href.replace(/[?#].*/, "") + ending;
const withoutFragment = () => addressWith(location.search);

let draftLoaded = Promise.resolve();

export async function start() {
  draftLoaded = loadDraft(builtInAt("problem"));
  const kind = kindInAddress();
  if (kind) newProblem({ kind }); // until storage has answered
  findBugOpen.value = kind !== null;
  addEventListener("popstate", openAddress);
  newsFromOtherTabs.subscribe(refreshProblems);
  await openAddress();
  effect(followMyProblem);
}

/**
 * Each problem has an entry in the browser's history, so Back and a reload return to it. The
 * entry also holds one that is not saved, such as an example.
 */
function followMyProblem() {
  const { id, isSaved, fields } = atHand.value;
  if (!findBugOpen.value || (fromLink.value && location.hash)) return; // a link holds its problem
  const state = { id, given: isSaved.value ? { kind: myKind.peek() } : fields.peek() };
  const address = addressWith(searchFor(myKind.peek()));
  const [left] = history.state?.id ? openDocuments(history.state.id) : [];
  const isWorthReturning = left && left.id !== id && workIn(left.fields.peek()).length > 0;
  history[isWorthReturning ? "pushState" : "replaceState"](state, "", address);
}

const nextOpening = latestOnly();

async function openAddress() {
  const signal = nextOpening();
  const [kind, entry, fragment] = [kindInAddress(), history.state, trimmedLink(location.hash)];
  // With no link the opening starts at once, so that any edit comes after it and cancels it.
  const { shared, fault } = fragment.length > 1 ? await readLink(fragment) : {};
  if (signal.aborted) return;
  linkFault.value = null;
  const isProblem = shared ? "kept" in shared : kind !== null;
  if (shared && "kept" in shared) await openShared(shared, entry?.id ?? newProblemId());
  else if (kind && !shared) await (entry?.id ? openProblem(entry.id, entry.given) : openKind(kind));
  await draftLoaded;
  if (signal.aborted) return;
  findBugOpen.value = isProblem;
  if (shared && "input" in shared) await showLink(fragment, shared, signal);
  else if (!isProblem) showDraft();
  if (fault) showFault(fault, signal);
}

/** @param {string} fragment */
async function readLink(fragment) {
  try {
    return { shared: await decodeLink(fragment, Object.keys(PROBLEMS)) };
  } catch (error) {
    return { fault: explain(error) };
  }
}

/**
 * @param {SharedProblem} shared
 * @param {string} id Of the visitor's copy.
 */
async function openShared({ problem, kept, finding }, id) {
  const isNew = finding && !kept.some(({ input }) => input === finding.input);
  const found = isNew ? [{ input: finding.input, answer: null, verdict: finding.failure }] : [];
  const inputs = [...found, ...kept].map((each, age) => [
    `kept ${age}`,
    { ...each, keptAt: Date.now() - age },
  ]);
  history.replaceState({ id }, "", location.href);
  linkedIds.add(id);
  const filled = { statement: problem.statement }; // so that reading it again changes nothing
  await openProblem(id, { ...problem, filled, ...Object.fromEntries(inputs) });
  const settings = {
    problem: problem.kind,
    rules: rulesInForce.peek(),
    tolerance: problem.tolerance,
  };
  linkedReport.value = finding && fromLink.peek() ? { ...finding, ...settings } : null;
}

/**
 * It stays until the user has moved on to another input.
 * @param {Text} fault
 * @param {AbortSignal} signal
 */
function showFault(fault, signal) {
  const shown = input.peek();
  linkFault.value = fault;
  const stop = effect(() => {
    if (input.value === shown) return;
    linkFault.value = null;
    history.replaceState(history.state, "", withoutFragment());
    stop();
  });
  signal.addEventListener("abort", stop);
}

/** @param {string} address */
function goTo(address) {
  nextOpening();
  linkFault.value = null;
  history.pushState(null, "", address);
}

export function backToDraft() {
  goTo(withoutFragment());
  showDraft();
}

export function adoptLink() {
  goTo(withoutFragment());
  makeLinkTheDraft();
}

/** When this tab last left Find my bug. */
let leftAt = 0;
effect(() => {
  if (!findBugOpen.value) return;
  return () => {
    leftAt = Date.now();
  };
});

/** The user's own problem, unless they have pasted a built-in problem's input since. */
async function openLatest() {
  await refreshProblems();
  const [{ exampleOf, text, file, editedAt }, [latest]] = [work.peek(), myProblems.value];
  const isBuiltIn = !exampleOf && (text.length > 0 || file) && !outcome.peek().error;
  if (isBuiltIn && (editedAt ?? 1) > (leftAt || (latest?.editedAt ?? 0))) {
    const kind = /** @type {Kind} */ (problem.peek().name);
    if (!leftAt || kind !== myKind.peek()) await openKind(kind);
  } else if (!leftAt) {
    await openKind(latest?.kind ?? "tree");
  } else if (workIn(myProblem.peek()).length === 0) {
    await openKind(myKind.peek()); // a look at Make tests leaves a blank problem at hand
  }
}

/** @param {GivenProblem} [given] A new problem to open it on. */
export async function openFindBug(given) {
  if (given) newProblem(given);
  else await openLatest();
  if (!findBugOpen.peek()) goTo(addressWith(searchFor(myKind.peek())));
  findBugOpen.value = true;
}

export function closeFindBug() {
  if (findBugOpen.peek()) goTo(addressWith(visitedLink.peek()?.fragment ?? ""));
  findBugOpen.value = false;
}
