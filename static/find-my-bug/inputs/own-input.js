// The input that the user types, and running a program on one input.

import { editProblem, keepInput, keptInputs, myProblem } from "../../session/my-problems.js";
import { findGiven, given, givenInputs, startHunt } from "../program/hunt.js";
import { revealPane } from "../shown.js";

/** A longer text makes a plain box slow, and is saved again at each keystroke. */
const EDITABLE_LENGTH = 100_000;

/** @param {string} text */
export const isEditable = (text) => text.length <= EDITABLE_LENGTH;

/**
 * @param {string} input
 * @param {"copy" | "file"} change
 */
export function editInput(input, change, answer = "") {
  editProblem({ ownInput: { input, answer } }, change);
  revealPane("inputs");
}

/** @param {string} input A file's. One that is too large for the box is kept, and run at once. */
export function openInput(input) {
  const own = myProblem.peek().ownInput;
  const waitingAnswer = own.input.trim() ? "" : own.answer;
  if (isEditable(input)) return editInput(input, "file", waitingAnswer);
  if (waitingAnswer) editInput("", "file");
  runLarge(input, waitingAnswer);
}

/** @param {string} answer A file's. With the box empty, it is for a large input that has none. */
export function openAnswer(answer) {
  const { input } = myProblem.peek().ownInput;
  const [kept] = keptInputs.peek();
  const isForKept = !input.trim() && kept && !isEditable(kept.input) && !kept.answer;
  if (isForKept) runLarge(kept.input, answer);
  else editInput(input, "file", answer);
}

/**
 * @param {string} input
 * @param {string} answer
 */
function runLarge(input, answer) {
  keepInput({ input, answer: answer || null });
  runInput(given("own", input, keptInputs.peek()[0].answer));
}

/** The answer in the box replaces any that the same input was kept with. */
export function runOwnInput() {
  const own = myProblem.peek().ownInput;
  const answer = own.answer.trim() ? own.answer : null;
  const same = findGiven(givenInputs(), own.input);
  if (same?.kind === "kept" && answer) keepInput({ input: same.text, answer });
  return runInput(given("own", own.input, answer));
}

/** @param {import("../protocol").GivenInput} input */
export const runInput = (input) => startHunt({ input, shrink: false });
