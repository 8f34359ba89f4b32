// The page's one input editor, which shows the work's text and reports edits to it.

import { effect, signal } from "@preact/signals";
import { Editor } from "../input/editor.js";
import { say } from "../language.js";
import { edit, redo, undo } from "../session/editing.js";
import { text, work } from "../session/work.js";

/** The line that the user points at in the editor. */
export const pointedLine = signal(/** @type {number | null} */ (null));

export const editor = new Editor({
  label: () => say("Judge input", "评测输入"),
  isPlaceholder: () => work.peek().exampleOf !== null,
  onEdit: edit,
  onUndo: undo,
  onRedo: redo,
  onPoint(line) {
    pointedLine.value = line;
  },
});

text.subscribe((shown) => editor.show(shown));
effect(() => editor.relabel());
