// The statement of the problem at hand: where a pasted one goes, and what reading it fills in.

import { batch, computed, signal } from "@preact/signals";
import { follow, pause } from "../../session/follow.js";
import {
  atHand,
  editProblem,
  keepInput,
  myProblem,
  myProblemId,
  newProblem,
  openProblem,
} from "../../session/my-problems.js";
import { pick } from "../../storage/history.js";
import { OUTDATED } from "../bound-task.js";
import { callTools } from "../python.js";
import { pane } from "../shown.js";

/** @import { BoundTask } from "../bound-task.js" */
/** @import { Statement } from "../protocol" */

// These decide at once, so that what is pasted next goes to the right problem even while Python
// is still loading.
/** The end of a sentence ("a tree. Print"), its start ("You are given a"), or a run of Chinese. */
const PROSE = /\p{Ll}{2}\.(\s+\p{Lu}|\s*$)|\p{Lu}\p{Ll}+( \p{Ll}+){3}|\p{Script=Han}{8}|。/u;
/** @param {string} text */
export const isProse = (text) => PROSE.test(text);
/** @param {string} text Every format has `n=`. */
export const isSample = (text) =>
  !text.includes("=") && /^ *\d/m.test(text) && /\S\s*\n/.test(text);

/** The problem that a pasted statement has just started, and the one that was at hand before. */
export const started = signal(/** @type {{ id: string, from: string } | null} */ (null));

/**
 * Replace the statement, and stay in the same problem.
 * @param {string} statement
 */
export function replaceStatement(statement) {
  const change = statement.trim() ? "paste" : "clear";
  batch(() => {
    // Outside the undoable change, so that whichever statement ends up there is read again.
    atHand.peek().edit({ filled: { ...myProblem.peek().filled, statement: "" } });
    editProblem({ statement, samples: [], severalAnswers: false }, change);
  });
}

/** @param {string} text A whole statement, or a sample input. */
export const pasteStatement = (text) =>
  batch(() => {
    const document = atHand.peek();
    // Deleting a statement and then pasting one is pasting over it.
    if (isProse(text) && !myProblem.peek().statement.trim()) {
      const cleared = document.versions
        .peek()
        .find(({ undoneAt, fields }) => !undoneAt && isProse(fields.statement ?? ""));
      document.swap(cleared);
    }
    const { statement } = myProblem.peek();
    pane.value = "problem";
    if (text.trim() === statement.trim()) return;
    if (!isProse(statement)) return replaceStatement(text);
    if (isProse(text)) {
      newProblem();
      editProblem({ statement: text });
      started.value = { id: myProblemId.peek(), from: document.id };
    } else {
      keepInput({ input: text });
      pane.value = "inputs";
    }
  });

/** The statement that started a new problem was the old problem's after all. */
export async function rejoin() {
  const [from, mistaken] = [started.peek()?.from ?? "", atHand.peek()];
  await openProblem(from);
  if (myProblemId.peek() !== from) return;
  replaceStatement(mistaken.fields.peek().statement);
  mistaken.edit({ deletedAt: Date.now() });
}

/** @type {{ text: string, read: Statement } | undefined} */
let last;

/**
 * Read a problem's statement, and fill in what it gives.
 * @param {typeof atHand.value} document
 */
async function readStatement(document) {
  const text = document.fields.peek().statement;
  const read = last?.text === text ? last.read : await callTools("read_statement", { text });
  last = { text, read };
  fill(document, text, read);
  return read;
}

/**
 * A field follows the statement until the user changes it.
 * @param {typeof atHand.value} document
 * @param {string} statement
 * @param {Statement} read
 */
function fill(document, statement, { title, format, samples, tolerance, severalAnswers }) {
  const old = document.fields.peek();
  if (old.statement !== statement || old.filled.statement === statement) return;
  const given = { name: title, format, tolerance: tolerance?.value.toExponential() ?? "" };
  const following = pick(given, (name) => {
    const [now, before] = [old, old.filled].map((fields) => Reflect.get(fields, name));
    return (!now.trim() || now === before) && now !== Reflect.get(given, name);
  });
  document.edit({
    ...following,
    filled: { ...given, statement },
    samples: samples.map(({ input, answer }) => ({ input, output: answer })),
    severalAnswers: severalAnswers !== null,
  });
}

/**
 * Run a task once the statement has filled in the problem, which may change the task's question.
 * @template {object} Question
 * @template Result
 * @param {BoundTask<Question, Result>} task
 * @param {(question: Question & { read: Statement | null }, signal: AbortSignal,
 *   report: (result: Result) => void) => Promise<void>} work
 * @returns {Promise<void>}
 */
export const runOnceRead = (task, work) =>
  task.run(async (asked, signal, report) => {
    const [document, { statement, filled }] = [atHand.peek(), myProblem.peek()];
    // A statement that cannot be read says so under its box.
    const read = statement.trim() ? await readStatement(document).catch(() => null) : null;
    if (!signal.aborted) return work({ ...asked, read }, signal, report);
    const isFilledIn = document === atHand.peek() && myProblem.peek().filled !== filled;
    if (signal.reason === OUTDATED && isFilledIn) return runOnceRead(task, work);
  });

/** @param {Statement | null} read */
export const unreadIn = (read) =>
  read?.sentences.filter(({ mark }) => mark === "unread").map(({ text }) => text) ?? [];

const statement = computed(() => myProblem.value.statement);
const isFilled = computed(() => myProblem.value.filled.statement === statement.value);

export const reading = follow(
  () => {
    const request = { id: myProblemId.value, text: statement.value, isFilled: isFilled.value };
    return request.text.trim() ? request : null;
  },
  async ({ text }) => {
    const document = atHand.peek();
    if (last?.text !== text) await pause();
    // It is read even if the user has gone on to another problem, so that the list can name it.
    return document.fields.peek().statement === text ? readStatement(document) : null;
  },
).state;

/** What Python has read in the statement as it is now. */
export const statementRead = computed(() => {
  const { last } = reading.value;
  return last?.request.text === statement.value ? last.value : null;
});
