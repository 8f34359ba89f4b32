import { useComputed, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../controls/buttons.jsx";
import { Alert } from "../controls/callouts.jsx";
import { Menu } from "../controls/Menu.jsx";
import { useTask } from "../controls/use-task.js";
import { python } from "../engine/engine.js";
import { OtherTreeOffer } from "../find-my-bug/OtherTree.jsx";
import { say } from "../language.js";
import { PROBLEMS } from "../problems/index.js";
import { applyFix, openAndSolve, showExample, undo } from "../session/editing.js";
import { outcome, solve, stop } from "../session/solving.js";
import { input, work } from "../session/work.js";
import { Footnotes } from "./Footnotes.jsx";
import { editor } from "./input-editor.js";
import { Status } from "./Status.jsx";

/** @import { Refusal } from "../engine/protocol" */

export function InputPanel() {
  const slot = useRef(/** @type {HTMLDivElement | null} */ (null));
  const solveButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const task = useTask();
  const error = useComputed(() =>
    python.startFailure.value ? undefined : outcome.value.error,
  ).value;
  const idle = useComputed(() => python.callsWaiting.value === 0).value;
  const file = useComputed(() => work.value.file).value;
  /** @param {File} picked */
  const open = (picked) => task.run(() => openAndSolve(picked));

  useLayoutEffect(() => slot.current?.append(editor.host), []);
  useEffect(() => {
    editor.mark("error", (!file && error?.line) || null, !editor.view.hasFocus);
  }, [error, file]);
  useSignalEffect(() => {
    input.value;
    task.stop(); // a refused file is old news once the input changes
  });
  useDroppedFile(open);
  useUndoKeys();

  /** @param {Refusal["fix"]} fix */
  function accept(fix) {
    solveButton.current?.focus({ preventScroll: true }); // the fix's own button is about to go
    task.run(() => fix && applyFix(fix));
  }

  return (
    <section class="card input" aria-label={say("Input", "输入")}>
      <header>
        <h2>{say("Input", "输入")}</h2>
        <Menu label={say("Examples", "示例")}>
          {Object.values(PROBLEMS).map(({ name, shortTitle, examples }) => (
            <>
              <b>{shortTitle()}</b>
              {examples().map((example) => (
                <button
                  key={example.title}
                  type="button"
                  onClick={() => showExample(name, example)}
                >
                  {example.title}
                </button>
              ))}
            </>
          ))}
        </Menu>
        <FileButton label={say("Open file", "打开文件")} onFile={open} />
      </header>
      <div class="editor-slot" ref={slot} hidden={Boolean(file)} />
      {file && (
        <div class="attachment">
          <b>{file.name}</b>
          <p>
            {(file.size / 2 ** 20).toFixed(1)} MB.{" "}
            {say(
              "Too large to edit here, so it is read as it is.",
              "文件太大，不能在此编辑，将按原样读取。",
            )}
          </p>
          <button type="button" onClick={undo}>
            {say("Close the file", "关闭文件")}
          </button>
        </div>
      )}
      <Alert text={task.error} />
      <Alert text={error?.text}>
        {error?.fix && (
          <button type="button" onClick={() => accept(error.fix)}>
            {say(...error.fix.label)}
          </button>
        )}
        {error?.line && !file && (
          <button type="button" onClick={() => editor.goTo(error.line ?? 1)}>
            {say("Show me", "定位")}
          </button>
        )}
        {error?.format && <OtherTreeOffer format={error.format} />}
      </Alert>
      <Footnotes />
      <div class="row actions">
        <button
          type="button"
          class="primary"
          title="Ctrl/⌘ + Enter"
          ref={solveButton}
          onClick={solve}
        >
          {say("Solve", "求解")}
        </button>
        {/* The second click of a double one would stop the drawing of what was finished. */}
        <button type="button" disabled={idle} onClick={({ detail }) => detail > 1 || stop()}>
          {say("Stop", "停止")}
        </button>
        <Status />
      </div>
    </section>
  );
}

/** Undo works outside the editor too, since that is where the buttons that replace the input are. */
function useUndoKeys() {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      const target = /** @type {Element} */ (event.target);
      if ((key !== "z" && key !== "y") || target.closest(".editor, .drawing, dialog")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) editor.redo();
      else editor.undo();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

/**
 * A file may be dropped anywhere on the page.
 * @param {(file: File) => void} onFile
 */
function useDroppedFile(onFile) {
  useEffect(() => {
    /** @param {DragEvent} event */
    function onDrag(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file && !document.querySelector("dialog")) onFile(file);
    }
    const listening = new AbortController();
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
