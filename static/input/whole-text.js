// Edits that replace the input with a new one, as opposed to changing it.

/** @import { Transaction, TransactionSpec } from "@codemirror/state" */

/** So much is not left to the editor's own undo, which has no limit on what it holds. */
const LARGE_DELETION = 2 ** 20;
/** A selection made by dragging can miss a few blank lines. */
const MOST_LEFT_OVER = 100;

/** @param {Transaction} edit */
export function replacesInput(edit) {
  if (edit.isUserEvent("undo") || edit.isUserEvent("redo")) return false;
  const { doc } = edit.startState;
  let [deleted, whole] = [0, false];
  edit.changes.iterChangedRanges((from, to) => {
    deleted += to - from;
    whole ||=
      to - from > 1 &&
      doc.length - (to - from) <= MOST_LEFT_OVER &&
      (doc.sliceString(0, from) + doc.sliceString(to)).trim() === "";
  });
  return whole || deleted >= LARGE_DELETION;
}

/**
 * The same paste, but over all of the text.
 * @param {Transaction} paste
 * @returns {TransactionSpec}
 */
export function overWholeText(paste) {
  const { doc } = paste.startState;
  let insert = doc.slice(0, 0);
  paste.changes.iterChanges((_from, _to, _newFrom, _newTo, inserted) => {
    insert = insert.append(inserted);
  });
  return {
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: insert.length },
    scrollIntoView: true,
    userEvent: "input.paste",
  };
}
