// The text area. CodeMirror, because a legal input has a million lines.

import { defaultKeymap, history, historyKeymap, redo, undo } from "@codemirror/commands";
import { Compartment, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { overWholeText, replacesInput } from "./whole-text.js";

/** @import { Text, Transaction } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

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

/** Reveals a marked line. CodeMirror's own way would scroll the whole page to the editor as well. */
const centreInPlace = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 2;
  return true;
});

/**
 * @typedef {object} Owner
 * @property {() => string} label
 * @property {() => boolean} isPlaceholder Whether a paste should replace the text.
 * @property {(text: Text, isWhole: boolean) => boolean} onEdit True if the owner will undo this edit.
 * @property {() => void} onUndo When there is no typing left to undo.
 * @property {() => void} onRedo
 * @property {(line: number | null) => void} onPoint The line under the pointer or caret.
 */

export class Editor {
  host = document.createElement("div");
  #owner;
  #extensions;
  #attributes = new Compartment();
  #history = new Compartment();
  /**
   * For each text that has been replaced, its caret and its typing, in case it comes back.
   * @type {WeakMap<Text, EditorState>}
   */
  #left = new WeakMap();

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    const { onPoint } = owner;
    /** @type {Map<unknown, () => boolean>} */
    const ours = new Map().set(undo, () => this.undo()).set(redo, () => this.redo());
    const undoKeys = historyKeymap.map((key) => ({ ...key, run: ours.get(key.run) ?? key.run }));
    this.#extensions = [
      theme,
      lineNumbers(),
      this.#history.of(history()),
      marks.error.field,
      marks.linked.field,
      centreInPlace,
      this.#attributes.of([]),
      EditorState.transactionFilter.of((change) =>
        change.isUserEvent("input.paste") && owner.isPlaceholder() ? overWholeText(change) : change,
      ),
      // The page handles Mod-Enter and dropped files, wherever they land.
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      keymap.of([...defaultKeymap, ...undoKeys, { key: "Mod-Shift-z", run: () => this.redo() }]),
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
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged || selectionSet) onPoint(docChanged ? null : this.#caretLine());
      }),
    ];

    // In a shadow root CodeMirror adopts its style sheets, which a strict policy allows.
    const root = this.host.attachShadow({ mode: "open" });
    this.host.className = "editor";
    this.view = new EditorView({
      root,
      parent: root,
      dispatchTransactions: (transactions) => this.#apply(transactions),
      extensions: this.#extensions,
    });
  }

  relabel() {
    const attributes = { "aria-label": this.#owner.label(), tabindex: "0" };
    const effects = this.#attributes.reconfigure(EditorView.contentAttributes.of(attributes));
    this.view.dispatch({ effects });
  }

  /** @param {Text} doc */
  show(doc) {
    const { state } = this.view;
    if (doc === state.doc) return;
    this.#left.set(state.doc, state);
    this.view.setState(
      this.#left.get(doc) ?? EditorState.create({ doc, extensions: this.#extensions }),
    );
    this.view.dispatch({ effects: Object.values(marks).map(({ moveTo }) => moveTo.of(null)) });
    this.relabel();
    this.view.scrollDOM.scrollTop = 0;
    this.#owner.onPoint(null);
  }

  undo() {
    if (!undo(this.view)) this.#owner.onUndo();
    return true;
  }

  redo() {
    if (!redo(this.view)) this.#owner.onRedo();
    return true;
  }

  /**
   * @param {keyof typeof marks} kind
   * @param {number | null} line
   * @param {boolean} reveal
   */
  mark(kind, line, reveal) {
    const { doc } = this.view.state;
    const existing = line && line <= doc.lines ? doc.line(line) : null;
    /** @type {StateEffect<unknown>[]} */
    const effects = [marks[kind].moveTo.of(existing?.number ?? null)];
    if (existing && reveal && !this.#isInView(existing.from)) {
      effects.push(EditorView.scrollIntoView(existing.from, { y: "center" }));
    }
    this.view.dispatch({ effects });
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  /** @param {readonly Transaction[]} transactions */
  #apply(transactions) {
    const before = this.view.state;
    this.view.update(transactions);
    if (this.view.state.doc === before.doc) return;
    if (!this.#owner.onEdit(this.view.state.doc, transactions.some(replacesInput))) return;
    this.#left.set(before.doc, before);
    for (const extension of [[], history()]) {
      this.view.dispatch({ effects: this.#history.reconfigure(extension) });
    }
  }

  /** @param {number} position */
  #isInView(position) {
    const { top, bottom } = this.view.lineBlockAt(position);
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    return top >= scrollTop && bottom <= scrollTop + clientHeight;
  }

  /** @returns {number} */
  #caretLine() {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }
}
