// The actions that change the work. Whatever they replace can be brought back.

import { latestOnly } from "../cancellation.js";
import { callPython } from "../engine/engine.js";
import { EDITABLE_BYTES, readText } from "../input/files.js";
import { newId } from "../storage/shapes.js";
import { problem, solve, target, typedTexts } from "./solving.js";
import {
  changeWithUndo,
  changeWork,
  chosen,
  exampleWork,
  input,
  openedInputs,
  replaceWork,
  rules,
  startOfCase,
  work,
  workDocument,
} from "./work.js";

/** @import { Text } from "@codemirror/state" */
/** @import { Refusal } from "../engine/protocol" */
/** @import { Example } from "../problems/types" */
/** @import { Change } from "../storage/history.js" */
/** @import { Work } from "./work.js" */

/**
 * The setting under which the next input is read as this problem: Auto is left alone.
 * @param {string} name
 */
const choiceFor = (name) => chosen.peek() && name;

/**
 * The user has changed the text in the editor.
 * @param {Text} text
 * @param {boolean} isWhole Whether little or nothing is left of what was there.
 * @returns Whether the history has taken the text before it.
 */
export function edit(text, isWhole) {
  const { view, cases } = work.peek();
  const hasCases = Object.keys(cases).length > 0;
  if (isWhole) {
    replaceWork(text.length ? "paste" : "clear", { text });
    return true;
  }
  typedTexts.add(text);
  const start = startOfCase(view, view.case);
  const typed = { text, revision: newId(), exampleOf: null, cases: {}, view: start };
  if (hasCases) changeWithUndo("edit", typed);
  else changeWork(typed);
  return hasCases;
}

/**
 * @param {string} name
 * @param {Example} example
 */
export function showExample(name, example) {
  replaceWork("example", { ...exampleWork(name, example), problem: choiceFor(name) });
}

/** @param {string | null} name Null for Auto. */
export function choose(name) {
  const { exampleOf } = work.peek();
  const isOtherExample = name && exampleOf && name !== exampleOf;
  if (isOtherExample) replaceWork("example", { ...exampleWork(name), problem: name });
  else changeWork({ problem: name });
}

/**
 * Change the rules of the problem at hand. Rejects if Python cannot read them.
 * @param {string | null} wanted Null for the judge's.
 * @returns Whether they are new.
 */
export async function setRules(wanted) {
  const { name, rules: editable, restore } = problem.peek();
  const inForce = rules.peek()[name] ?? null;
  /** @param {string | null} rules */
  const read = (rules) => callPython("read_rules", { problem: name, rules });
  // A link can bring rules that cannot be read.
  const [next, old] = [await read(wanted), await read(inForce).catch(() => read(null))];
  const written = next.judges ? null : next.written;
  if (!editable || written === inForce) return false;
  const cases = Object.entries(work.peek().cases).map(([index, own]) => [
    index,
    { ...own, ...editable.carryOver(restore(own), old.written, next.written) },
  ]);
  const { [name]: _replaced, ...others } = work.peek().rules;
  const own = written === null ? others : { ...others, [name]: written };
  changeWithUndo("prices", { rules: own, inputRules: {}, cases: Object.fromEntries(cases) });
  return true;
}

const nextOpening = latestOnly();

/**
 * Does nothing if another file, or an edit, comes in while this one is being read.
 * @param {File} file
 * @param {Partial<Work>} [settings]
 * @param {Change} [change]
 */
export async function openAndSolve(file, settings, change = "file") {
  const [signal, before] = [nextOpening(), input.peek()];
  const read = file.size > EDITABLE_BYTES ? null : await readText(file);
  if (signal.aborted || input.peek() !== before) return;
  if (read) openedInputs.set(read.text, read.input);
  replaceWork(change, { ...(read ? { text: read.text } : { file }), ...settings });
  solve();
}

/**
 * @param {string} name The problem that the text was made for.
 * @param {string} text
 */
export function openAsInput(name, text) {
  const { inputRules } = work.peek();
  return openAndSolve(new File([text], `${name}.in`), { problem: choiceFor(name), inputRules });
}

/** @param {NonNullable<Refusal["fix"]>} fix */
export async function applyFix(fix) {
  if (fix.problem) {
    changeWork({ problem: fix.problem });
    solve();
    return;
  }
  const [faulty, { file, inputRules }] = [input.peek(), work.peek()];
  const text = await callPython("repair", target.peek());
  if (text === null || input.peek() !== faulty) return;
  await openAndSolve(new File([text], file?.name ?? "input.txt"), { inputRules }, "fix");
}

export const undo = () => workDocument.peek().swap(workDocument.peek().previous);
export const redo = () => workDocument.peek().swap(workDocument.peek().next);
