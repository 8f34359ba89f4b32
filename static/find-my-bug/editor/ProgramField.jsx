// A program's box: its editor, its language, and a way to open a file.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileButton, IconButton } from "../../controls/buttons.jsx";
import { Alert } from "../../controls/callouts.jsx";
import { useTask } from "../../controls/use-task.js";
import { scriptAddress } from "../../engine/files.js";
import { say } from "../../language.js";
import { myProblem, myProblemId } from "../../session/my-problems.js";
import { dropTarget, readText } from "../forms.jsx";
import { editProgram, languageOf, roleNames } from "../program/sources.js";

/** @import { ComponentChildren } from "preact" */
/** @import { CodeEditor, LineMark } from "./code-editor.js" */
/** @import { Role } from "../protocol" */

const LANGUAGES = { cpp: "C++", python: "Python" };

/** Kept while they are out of sight, with what they can undo. @type {Map<Role, CodeEditor>} */
const editors = new Map();

/**
 * @param {number} line
 * @param {Role} role
 */
export const goToLine = (line, role = "mine") => editors.get(role)?.goTo(line);

/** @param {Role} role */
async function loadEditor(role) {
  /** @type {typeof import("./code-editor.js")} */
  const { CodeEditor } = await import(await scriptAddress("code-editor.js"));
  if (!editors.has(role)) {
    editors.set(role, new CodeEditor((source) => editProgram(role, { source })));
  }
}

/**
 * @param {object} props
 * @param {Role} props.of
 * @param {string} props.hint
 * @param {LineMark[]} [props.marks]
 * @param {ComponentChildren} [props.heading] In place of the program's name.
 * @param {ComponentChildren} [props.children] What lies over the foot of the editor.
 */
export function ProgramField({ of: role, hint, marks = [], heading, children }) {
  const program = myProblem.value[role];
  const { source } = program;
  const [label, language] = [roleNames()[role], languageOf(program)];
  const recognised = source.trim() ? languageOf({ source, language: "" }) : "other";
  const [id, editor] = [myProblemId.value, editors.get(role)];

  const slot = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [enlarged, setEnlarged] = useState(false);
  const [loading, opening] = [useTask(), useTask()];
  /** @param {File} file */
  const open = (file) =>
    opening.run(async () =>
      editProgram(role, { source: await readText(file), language: "" }, "file"),
    );

  useEffect(() => void (editor || loading.run(() => loadEditor(role))), [role]);
  useLayoutEffect(() => {
    if (editor) slot.current?.append(editor.host);
    return () => editor?.host.remove();
  }, [editor]);
  useLayoutEffect(() => editor?.configure({ label, hint, language }), [editor, label, language]);
  useLayoutEffect(() => editor?.show(source, id), [editor, source, id]);
  useLayoutEffect(() => editor?.mark(marks), [editor, JSON.stringify(marks)]);
  useEffect(opening.stop, [source]);

  return (
    <div
      class={`program ${role} ${enlarged ? "enlarged" : source ? "" : "empty"}`}
      {...dropTarget(open)}
    >
      <div class="heading">
        {heading ?? <h3>{label}</h3>}
        <div class="tools">
          <select
            aria-label={role === "mine" ? say("Language", "语言") : say("Its language", "它的语言")}
            value={program.language}
            onChange={({ currentTarget }) => editProgram(role, { language: currentTarget.value })}
          >
            <option value="">
              {recognised === "other"
                ? say("Auto", "自动识别")
                : say(`Auto: ${LANGUAGES[recognised]}`, `自动：${LANGUAGES[recognised]}`)}
            </option>
            {Object.entries(LANGUAGES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
          <FileButton label={say("Open file", "打开文件")} onFile={open} isIcon />
          <IconButton
            icon={enlarged ? "shrink" : "expand"}
            label={
              enlarged
                ? say("Show the other fields", "显示其他各栏")
                : say("Enlarge the editor", "放大编辑器")
            }
            onClick={() => setEnlarged(!enlarged)}
          />
        </div>
      </div>
      <div class="source" ref={slot}>
        {loading.error && !editor && (
          <textarea
            aria-label={label}
            placeholder={hint}
            spellcheck={false}
            wrap="off"
            value={source}
            onInput={({ currentTarget }) => editProgram(role, { source: currentTarget.value })}
          />
        )}
      </div>
      {children}
      <Alert text={opening.error} />
    </div>
  );
}
