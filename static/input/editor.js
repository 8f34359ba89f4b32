// The text area. CodeMirror, because a legal input has a million lines.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { Compartment, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";

/** @import { Text } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

const LARGE_DELETION = 2 ** 20;

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code-size) / 1.6 var(--mono)" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 10px" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "36px",
    padding: "0 6px",
    fontSize: "0.8em",
    lineHeight: "2",
  },
  ".error-line": {
    background: "var(--danger-wash)",
    textDecoration: "underline wavy var(--danger)",
    textUnderlineOffset: "3px",
  },
  ".linked-line": { background: "var(--focus-wash)", boxShadow: "inset 3px 0 var(--focus)" },
});

/** @param {string} className */
function lineMark(className) {
  const decoration = Decoration.line({ class: className });
  /** @type {import("@codemirror/state").StateEffectType<number | null>} */
  const moveTo = StateEffect.define();
  /** @type {StateField<DecorationSet>} */
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged, newDoc }) {
      const line = effects.find((effect) => effect.is(moveTo))?.value;
      if (line === undefined && !docChanged) return marks;
      return line ? Decoration.set(decoration.range(newDoc.line(line).from)) : Decoration.none;
    },
    provide: (marks) => EditorView.decorations.from(marks),
  });
  return { moveTo, field };
}

const marks = { error: lineMark("error-line"), linked: lineMark("linked-line") };

export class Editor {
  host = document.createElement("div");
  #attributes = new Compartment();
  #history = new Compartment();

  /**
   * @param {object} listeners
   * @param {(text: Text) => void} listeners.onChange
   * @param {(line: number | null) => void} listeners.onPoint The line under the pointer or caret.
   */
  constructor({ onChange, onPoint }) {
    // In a shadow root CodeMirror adopts its style sheets, which a strict policy allows.
    const root = this.host.attachShadow({ mode: "open" });
    this.host.className = "editor";
    this.view = new EditorView({
      root,
      parent: root,
      dispatchTransactions: (transactions) => this.#apply(transactions),
      extensions: [
        theme,
        lineNumbers(),
        this.#history.of(history()),
        marks.error.field,
        marks.linked.field,
        this.#attributes.of([]),
        // The page handles Mod-Enter and dropped files, wherever they land.
        Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }])),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.domEventHandlers({
          drop: (event) => Boolean(event.dataTransfer?.files.length),
          mousemove: (event, view) => {
            const { from, bottom } = view.lineBlockAtHeight(event.clientY - view.documentTop);
            const onText = event.clientY - view.documentTop <= bottom;
            onPoint(onText ? view.state.doc.lineAt(from).number : null);
          },
          mouseleave: (_, view) => onPoint(view.hasFocus ? this.#caretLine() : null),
          blur: () => onPoint(null),
        }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(update.state.doc);
          if (update.docChanged || update.selectionSet) {
            onPoint(update.docChanged ? null : this.#caretLine());
          }
        }),
      ],
    });
  }

  /** @param {string} label */
  setLabel(label) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.view.dispatch({ effects: this.#attributes.reconfigure(attributes) });
  }

  /**
   * Replace everything, as one step that can be undone.
   * @param {string | Text} insert
   */
  replace(insert) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
    });
    this.view.scrollDOM.scrollTop = 0;
  }

  forgetHistory() {
    for (const extension of [[], history()]) {
      this.view.dispatch({ effects: this.#history.reconfigure(extension) });
    }
  }

  undo() {
    undo(this.view);
  }

  /**
   * @param {keyof typeof marks} kind
   * @param {number | null} line
   * @param {boolean} reveal
   */
  mark(kind, line, reveal) {
    const { doc } = this.view.state;
    const existing = line && line <= doc.lines ? line : null;
    this.view.dispatch({ effects: marks[kind].moveTo.of(existing) });
    if (!existing || !reveal) return;
    // By hand, since CodeMirror would scroll the whole page to the editor as well.
    const { top, bottom } = this.view.lineBlockAt(doc.line(existing).from);
    const scroller = this.view.scrollDOM;
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  /**
   * Undo holds on to all that was deleted. So that large inputs do not pile up there, the
   * history starts afresh with each change that sweeps one away.
   * @param {readonly import("@codemirror/state").Transaction[]} transactions
   */
  #apply(transactions) {
    const [first] = transactions;
    let deleted = 0;
    first?.changes.iterChangedRanges((from, to) => {
      deleted += to - from;
    });
    if (deleted < LARGE_DELETION || first.isUserEvent("undo") || first.isUserEvent("redo")) {
      this.view.update(transactions);
      return;
    }
    this.forgetHistory();
    this.view.update([
      this.view.state.update({ changes: first.changes, selection: first.newSelection }),
    ]);
  }

  /** @returns {number} */
  #caretLine() {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }
}
