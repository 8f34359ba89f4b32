// The table that a student fills in.

import { useEffect, useRef } from "preact/hooks";
import { say } from "../../language.js";
import { markOf, rowsOf } from "./attempt.js";

/** @import { Blank, Exercise, ShownExercise } from "../types" */
/** @typedef {Omit<import("../../problems/types").PanelProps<ShownExercise>, "ask">} Props */

const ENTRY_LENGTH = 24;

/** @param {{ exercise: Exercise } & Props} props */
export function Blanks({ exercise, shown, onChange }) {
  const { own, selected } = shown.view;
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const headings = exercise.headings();

  // A click on a vertex leads to its row. The keys that move about the drawing must stay there.
  useEffect(() => {
    const row = form.current?.querySelector(".selected");
    if (document.activeElement?.matches("#tree:not(:focus-visible)")) {
      row?.querySelector("input")?.focus();
    }
  }, [selected]);

  /** @param {SubmitEvent} event */
  function check(event) {
    event.preventDefault();
    onChange({ own: { ...own, checked: own.entries } });
  }

  return (
    <form class="blanks" ref={form} onSubmit={check}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowsOf(shown).map((row) => {
            const name = exercise.rowName(shown, row[0]);
            return (
              <tr key={name} class={row[0].vertex === selected ? "selected" : undefined}>
                <th scope="row">{name}</th>
                {row.map((blank, at) => (
                  <Field
                    key={blank.name}
                    {...{ shown, blank, onChange }}
                    row={name}
                    column={headings[at + 1]}
                  />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <footer class="row">
        <button type="submit" class="primary">
          {say("Check", "检查")}
        </button>
        <StartAgain {...{ shown, onChange }} />
        <p role="status">{shown.reply && score(shown)}</p>
      </footer>
    </form>
  );
}

/**
 * Until something new is typed, the same button brings the entries back.
 * @param {Props} props
 */
function StartAgain({ shown, onChange }) {
  const { own } = shown.view;
  const isBlank = !Object.values(own.entries).some(Boolean);
  const canUndo = isBlank && own.cleared;
  const next = canUndo
    ? { entries: own.cleared, cleared: null }
    : { entries: {}, cleared: own.entries };
  return (
    <button
      type="button"
      disabled={isBlank && !canUndo}
      onClick={() => onChange({ own: { ...own, ...next, checked: null }, selected: null })}
    >
      {canUndo ? say("Bring my answers back", "恢复我的答案") : say("Start again", "清空重做")}
    </button>
  );
}

/** @param {{ blank: Blank, row: string, column: string } & Props} props */
function Field({ shown, blank: { name, vertex, kind }, row, column, onChange }) {
  const { own } = shown.view;
  const mark = markOf(shown, name);
  const said = {
    right: say("✓ right", "✓ 对"),
    wrong: say("✗ wrong", "✗ 错"),
    unreadable: say("? not a whole number", "? 不是整数"),
  };
  return (
    <td class={mark}>
      <input
        // A phone's number pad has no minus sign, which a game needs.
        inputMode={kind === "open" || kind === "covered" ? "numeric" : "text"}
        autocomplete="off"
        maxLength={ENTRY_LENGTH}
        aria-label={`${row}: ${column}`}
        placeholder={column}
        aria-invalid={mark && mark !== "right"}
        value={own.entries[name] ?? ""}
        onFocus={() => onChange({ selected: vertex })}
        onInput={({ currentTarget }) =>
          onChange({ own: { ...own, entries: { ...own.entries, [name]: currentTarget.value } } })
        }
      />
      <small>{mark && said[mark]}</small>
    </td>
  );
}

/** @param {ShownExercise} shown */
function score(shown) {
  const { blanks } = shown.scene.lesson.exercise;
  const right = blanks.filter(({ name }) => markOf(shown, name) === "right").length;
  return right === blanks.length
    ? say("All right. Well done!", "全部正确，做得好！")
    : say(
        `${right} of ${blanks.length} right so far.`,
        `共 ${blanks.length} 空，目前答对 ${right} 空。`,
      );
}
