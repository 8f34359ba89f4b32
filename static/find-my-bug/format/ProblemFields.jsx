// The two boxes that describe the user's own problem: its statement, and its input format.

import { useId } from "preact/hooks";
import { python } from "../../engine/engine.js";
import { counted, say, sentence } from "../../language.js";
import { editProblem, myProblem } from "../../session/my-problems.js";
import { pane } from "../shown.js";
import { preview } from "./preview.js";
import {
  isProse,
  isSample,
  pasteStatement,
  reading,
  replaceStatement,
  statementRead,
} from "./statement.js";

/** @typedef {import("preact").TargetedInputEvent<HTMLTextAreaElement>} BoxEvent */

/** @param {{ onDetails?: () => void }} props `onDetails` leads to the statement's limits. */
export function ProblemFields({ onDetails }) {
  const remarkId = useId();
  const { statement, format, samples } = myProblem.value;
  const { error, misfit, example, isReading } = preview.value;
  const isUnread = statement.trim() && !statementRead.value && !reading.value.error;
  const waiting = python.ready.value
    ? say("Reading…", "正在读取……")
    : say("Loading Python…", "正在加载 Python……");
  const fits = example && !misfit && samples.length > 0;
  return (
    <div class="problem-fields">
      <Box
        label={say("Statement", "题面")}
        status={isUnread && waiting}
        class="prose"
        placeholder={say(
          "Paste the problem's whole page, or just a sample input.",
          "粘贴整份题面，或者只粘贴一个样例输入。",
        )}
        value={statement}
        onBeforeInput={takeWholeStatement}
        onEdit={(text) => (text.trim() ? editProblem({ statement: text }) : replaceStatement(text))}
      />
      <Box
        label={say("Input format", "输入格式")}
        status={
          isReading
            ? waiting
            : fits &&
              say(
                `✓ Fits ${counted(samples.length, "sample")}`,
                `✓ 与 ${samples.length} 个样例相符`,
              )
        }
        aria-describedby={remarkId}
        aria-invalid={Boolean(error)}
        placeholder={say(
          "The statement fills this in. Or write it: n=1..2e5; edges",
          "根据题面自动填写，也可以直接写：n=1..2e5; edges",
        )}
        value={format}
        onBeforeInput={divertStatement}
        onEdit={(text) => editProblem({ format: text })}
      />
      <div id={remarkId} class="format" aria-live="polite">
        <Remark onDetails={onDetails} />
      </div>
    </div>
  );
}

/**
 * @param {{ label: string, status: unknown, onEdit: (text: string) => void }
 *   & import("preact").TextareaHTMLAttributes} props
 */
function Box({ label, status, onEdit, ...attributes }) {
  const id = useId();
  return (
    <div>
      <label for={id}>{label}</label>
      {status && <small>{String(status)}</small>}
      <textarea
        id={id}
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => {
          onEdit(currentTarget.value);
          pane.value = "problem";
        }}
        {...attributes}
      />
    </div>
  );
}

/** @param {BoxEvent} event What it is about to insert, if that is by a paste or a drop. */
function pastedBy({ data, dataTransfer, inputType }) {
  const text = (data ?? dataTransfer?.getData("text/plain") ?? "").replace(/\r\n?/g, "\n");
  // One line may be a typed sentence, which a Chinese keyboard inserts all at once.
  return text.includes("\n") || inputType === "insertFromPaste" ? text : "";
}

/** @param {BoxEvent} event */
function takeWholeStatement(event) {
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  const text = pastedBy(event);
  const isOverAll = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === "";
  if (!isOverAll || !isProse(text)) return;
  event.preventDefault();
  event.currentTarget.scrollTop = 0; // selecting all has scrolled it past the title
  pasteStatement(text);
}

/** @param {BoxEvent} event */
function divertStatement(event) {
  const text = pastedBy(event);
  if (!isProse(text) && !isSample(text)) return;
  event.preventDefault();
  pasteStatement(text);
}

/** @param {{ onDetails?: () => void }} props */
function Remark({ onDetails }) {
  const { statement, filled, format } = myProblem.value;
  const { error, misfit, isStatement, asks = [] } = preview.value;
  const { error: unreadable } = reading.value;
  if (error) return <p class="callout error">{sentence(error)}</p>;
  if (isStatement) {
    return (
      <p class="callout">
        {say("This is a sample or a statement, not a format. ", "这是样例或题面，不是格式。")}
        <button type="button" class="link" onClick={moveToStatement}>
          {say("Read the format from it", "从中读出格式")}
        </button>
      </p>
    );
  }
  const noFormat = !format.trim() && statementRead.value?.notes[0];
  const fault = misfit ?? (unreadable && filled.statement !== statement ? unreadable : noFormat);
  if (fault) return <p class="callout">{sentence(fault)}</p>;
  return (
    asks.length > 0 && (
      <button type="button" class="link missing" disabled={!onDetails} onClick={onDetails}>
        {say(
          `Give the ${counted(asks.length, "limit")} marked with ?`,
          `请填写 ${asks.length} 个标了 ? 的范围`,
        )}
      </button>
    )
  );
}

function moveToStatement() {
  const { format } = myProblem.peek();
  editProblem({ format: "" });
  pasteStatement(format);
}
