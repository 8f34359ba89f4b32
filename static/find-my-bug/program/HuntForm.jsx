// The format and the programs, and the button that starts a hunt.

import { useComputed } from "@preact/signals";
import { submitted } from "../../controls/submitted.js";
import { isOneFile } from "../../engine/files.js";
import { say } from "../../language.js";
import { CompileError, Unsupported } from "../../runners/index.js";
import { myKind, myProblemId } from "../../session/my-problems.js";
import { ProgramField } from "../editor/ProgramField.jsx";
import { ProblemFields } from "../format/ProblemFields.jsx";
import { submitOnShortcut } from "../forms.jsx";
import { helper, revealPane, writingHelperIn } from "../shown.js";
import { HelperField } from "./HelperField.jsx";
import { hunting, startHunt } from "./hunt.js";
import { Refused } from "./programs.js";
import { Settings } from "./Settings.jsx";

/** @import { LineMark } from "../editor/code-editor.js" */
/** @import { Role } from "../protocol" */

export function HuntForm() {
  const own = myKind.value === "tree";
  // Only once it is over, so that a hunt's many steps do not redraw the form.
  const running = useComputed(() => hunting.current.value?.state === "running").value;
  const over = useComputed(() => {
    const attempt = hunting.current.value;
    return attempt?.state === "running" ? null : attempt;
  }).value;

  return (
    <form
      class={writingHelperIn.value === myProblemId.value ? "stack writing-helper" : "stack"}
      onSubmit={submitted(() => running || startHunt())}
      onKeyDown={submitOnShortcut}
    >
      {own && <ProblemFields onDetails={() => revealPane("problem")} />}
      <ProgramField of="mine" hint={programHint()} marks={marksOf("mine", over)} />
      {own && <HelperField marks={marksOf(helper.value, over)} />}
      <div class="row start">
        <button type="submit" class="primary" title="Ctrl/⌘ + Enter" aria-disabled={running}>
          {say("Hunt for a failure", "开始对拍")}
        </button>
        <Settings />
      </div>
    </form>
  );
}

const programHint = () =>
  isOneFile()
    ? say(
        "Paste the Python that you would submit. This single file cannot run C++: the website and the terminal can.",
        "粘贴你要提交的 Python 程序。单文件版不能运行 C++，网页版和终端可以。",
      )
    : say("Paste the C++ or Python that you would submit.", "粘贴你要提交的 C++ 或 Python 程序。");

/**
 * The lines that failed, or that kept the program from running.
 * @param {Role} role
 * @param {typeof hunting.current.value} attempt
 * @returns {LineMark[]}
 */
function marksOf(role, attempt) {
  const cause = attempt?.cause;
  const reason = cause instanceof Refused && cause.role === role ? cause.reason : null;
  if (reason instanceof CompileError) return reason.diagnostics;
  const fault =
    reason instanceof Unsupported
      ? reason
      : role === "mine"
        ? attempt?.result?.report?.fault
        : null;
  return fault?.line ? [{ line: fault.line, message: say(...fault.text) }] : [];
}
