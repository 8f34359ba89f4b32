// The input that the user types, and running a program on one input.

import { editProblem } from "../../session/my-problems.js";
import { startHunt } from "../program/hunt.js";
import { revealPane } from "../shown.js";

/** A longer text makes a plain box slow, and is saved again at each keystroke. */
const EDITABLE_LENGTH = 100_000;

/** @param {string} text */
export const isEditable = (text) => text.length <= EDITABLE_LENGTH;

/**
 * @param {string} input
 * @param {"copy" | "file"} change
 */
export function editInput(input, change) {
  editProblem({ ownInput: { input, answer: "" } }, change);
  revealPane("inputs");
}

/** @param {import("../protocol").GivenInput} input */
export const runInput = (input) => startHunt({ input, shrink: false });
