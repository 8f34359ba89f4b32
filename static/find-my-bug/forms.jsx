// The fields that both tools' forms are made of.

import { Choices } from "../controls/Choices.jsx";
import { decode, EDITABLE_BYTES, EDITABLE_MEGABYTES } from "../input/files.js";
import { ExplainedError, say } from "../language.js";
import { PROBLEMS } from "../problems/index.js";
import { tree } from "../problems/tree/index.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Kind } from "../storage/shapes.js" */

/** @param {{ value: string, onPick: (kind: Kind) => void }} props */
export function ProblemChoices({ value, onPick }) {
  const problems = [...Object.values(PROBLEMS), tree];
  return (
    <Choices
      legend={say("Problem", "题目")}
      value={/** @type {Kind} */ (value)}
      options={problems.map(({ name, shortTitle }) => [/** @type {Kind} */ (name), shortTitle()])}
      onPick={onPick}
    />
  );
}

/**
 * Left empty it is null, and Python uses its default.
 * @param {{ label: string, number: Signal<number | null>, usual?: number | string, min?: number, max?: number, step?: "any" }} props
 */
export const NumberField = ({
  label,
  number,
  usual,
  min = 1,
  max = Number.MAX_SAFE_INTEGER,
  step,
}) => (
  <label class="field">
    {label}
    <input
      type="number"
      min={min}
      max={max}
      step={step}
      placeholder={usual?.toString()}
      defaultValue={number.peek() ?? ""}
      onInput={({ currentTarget }) => {
        number.value = currentTarget.value ? currentTarget.valueAsNumber : null;
      }}
    />
  </label>
);

/** @param {{ onStop: () => void }} props */
export const StopButton = ({ onStop }) => (
  <button type="button" onClick={() => onStop()}>
    {say("Stop", "停止")}
  </button>
);

/**
 * The handlers of a box that a file can be dropped on.
 * @param {(file: File) => void} onFile
 */
export const dropTarget = (onFile) => ({
  /** @param {DragEvent} event */
  onDrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  },
});

/** @param {File} file */
export async function readText(file) {
  if (file.size > EDITABLE_BYTES) {
    throw new ExplainedError(
      `“${file.name}” is past the limit of ${EDITABLE_MEGABYTES} MB.`,
      `“${file.name}”超过了 ${EDITABLE_MEGABYTES} MB 的上限。`,
    );
  }
  return decode(await file.arrayBuffer(), file.name);
}

/**
 * Ctrl or ⌘ with Enter submits a form from its boxes of several lines too.
 * @param {import("preact").TargetedKeyboardEvent<HTMLFormElement>} event
 */
export function submitOnShortcut(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
    event.currentTarget.requestSubmit();
}
