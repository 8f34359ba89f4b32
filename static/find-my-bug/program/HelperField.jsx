// The programs that help to test the user's: one editor's room, with a tab for each.

import { Alert } from "../../controls/callouts.jsx";
import { Tabs } from "../../controls/Tabs.jsx";
import { useTask } from "../../controls/use-task.js";
import { say } from "../../language.js";
import { myProblem, myProblemId } from "../../session/my-problems.js";
import { goToLine, ProgramField } from "../editor/ProgramField.jsx";
import { callTools } from "../python.js";
import { helper, writingHelperIn } from "../shown.js";
import cppChecker from "../templates/checker.cpp" with { type: "text" };
import cppValidator from "../templates/validator.cpp" with { type: "text" };
import { awaitsRules, editProgram, roleNames } from "./sources.js";

/** @import { LineMark } from "../editor/code-editor.js" */
/** @import { Helper } from "../shown.js" */

/** One comment of each template says this. */
const YOUR_LINES = "Your lines go here";
/** @type {Helper[]} */
const HELPERS = ["trusted", "checker", "validator", "generator"];
/** @type {Partial<Record<Helper, string>>} */
const CPP_TEMPLATES = { checker: cppChecker, validator: cppValidator };

const hints = () => ({
  trusted: say(
    "A brute force, or any accepted submission. It gives the right answers.",
    "暴力程序，或者任何一份 AC 代码，用来给出正确答案。",
  ),
  checker: say(
    "Only if several answers are right. It decides whether an output is one of them.",
    "仅用于答案不唯一的题目（Special Judge），由它判断输出是否正确。",
  ),
  validator: say(
    "Only for a rule that the format cannot state. Inputs that it refuses are not used.",
    "仅用于格式无法表达的限制。被它拒绝的输入不会被使用。",
  ),
  generator: say(
    "Only if no format describes the input. Run as PROGRAM SEED SIZE, it prints one input.",
    "仅用于格式无法描述的输入。命令行参数是种子和规模，每次输出一份输入。",
  ),
});

/** @param {Helper} role */
const isFilled = (role) => myProblem.value[role].source.trim() !== "";

/**
 * @param {Helper} role
 * @param {string} source
 */
function startFrom(role, source) {
  editProgram(role, { source, language: "", isTemplate: true });
  writingHelperIn.value = myProblemId.peek();
  const line = source.split("\n").findIndex((text) => text.includes(YOUR_LINES)) + 1;
  // Once the editor shows it.
  requestAnimationFrame(() => goToLine(line || 1, role));
}

/**
 * Fill an empty tab with a Python program that reads the problem's format.
 * @param {Helper} role
 * @param {string[]} [comments] To put above the user's lines.
 */
export async function startFromPython(role, comments = []) {
  const id = myProblemId.peek();
  const source = await callTools("template", { format: myProblem.peek().format, role });
  const quoted = comments.map((comment) => `# ${comment.replace(/\s+/g, " ")}\n`).join("");
  const at = source.lastIndexOf("\n", source.indexOf(YOUR_LINES)) + 1;
  const whole = source.slice(0, at) + quoted + source.slice(at);
  if (id === myProblemId.peek() && !isFilled(role)) startFrom(role, whole);
}

/** @param {{ marks?: LineMark[] }} props */
export function HelperField({ marks }) {
  const role = helper.value;
  const [cpp, task] = [CPP_TEMPLATES[role], useTask()];
  const tabs = (
    <Tabs
      value={role}
      tabs={HELPERS.map((of) => [
        of,
        <span key={of} class={of !== role && isFilled(of) ? "in-use" : ""}>
          {roleNames()[of]}
        </span>,
      ])}
      onPick={(picked) => {
        task.stop();
        helper.value = picked;
      }}
    />
  );
  return (
    <ProgramField of={role} heading={tabs} hint={hints()[role]} marks={marks}>
      {!isFilled(role) && !task.error && (
        <div class="row templates">
          <button type="button" onClick={() => task.run(() => startFromPython(role))}>
            {say("Python template", "Python 模板")}
          </button>
          {cpp && (
            <button type="button" onClick={() => startFrom(role, cpp)}>
              {say("C++ template", "C++ 模板")}
            </button>
          )}
        </div>
      )}
      {awaitsRules(myProblem.value, role) && (
        <small>
          {say("It is used once you have added your rule.", "写入你的限制之后才会生效。")}
        </small>
      )}
      <Alert text={task.error} />
    </ProgramField>
  );
}

/** @param {Helper} role */
export function showHelper(role) {
  helper.value = role;
  const field = document.querySelector(".program:not(.mine)");
  field?.scrollIntoView({ block: "nearest" });
  field?.querySelectorAll("button")[HELPERS.indexOf(role)].focus();
}

/** @param {{ of: Helper, label: string }} props */
export const AddHelper = ({ of: role, label }) =>
  !isFilled(role) && (
    <button type="button" onClick={() => showHelper(role)}>
      {label}
    </button>
  );

export const AddChecker = () => (
  <AddHelper of="checker" label={say("Add a checker", "添加答案校验器")} />
);
