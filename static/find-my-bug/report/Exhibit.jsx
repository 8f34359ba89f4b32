// A report's input: its text, both outputs, its drawing, and ways to take it away.

import { CopyButton } from "../../controls/buttons.jsx";
import { Alert } from "../../controls/callouts.jsx";
import { download } from "../../controls/download.js";
import { useTask } from "../../controls/use-task.js";
import { grouped, say } from "../../language.js";
import { PROBLEMS } from "../../problems/index.js";
import { openAsInput } from "../../session/editing.js";
import { closeFindBug } from "../../session/opening.js";
import { rules as pageRules } from "../../session/work.js";
import { CaseDrawing } from "./CaseDrawing.jsx";
import { Listing } from "./Listing.jsx";

/**
 * With no format, an input is only text.
 * @param {string} problem
 * @param {string | null} rules
 */
export const isDrawable = (problem, rules) => problem !== "tree" || Boolean(rules?.trim());

/**
 * @param {object} props
 * @param {import("../protocol").Report} props.report
 * @param {boolean} [props.past] Whether a program has changed since, so that it may fail no more.
 * @param {import("preact").ComponentChildren} [props.actions] More to do with the input.
 */
export function Exhibit({ report, past = false, actions }) {
  const { problem, rules, expected, output, illustration, table, upTo } = report;
  const input = report.input ?? "";
  const failing = report.failed && !past;
  const task = useTask();
  const number = grouped(table?.shown ?? 0);
  const title = table
    ? say(`Case ${number}, as an input`, `第 ${number} 组，单独作为输入`)
    : failing
      ? say("Failing input", "出错的输入")
      : say("Input", "输入");

  return (
    <>
      <div class={past ? "exhibit past" : "exhibit"}>
        <div class="texts">
          <Listing id={failing ? "failing-input" : "last-input"} title={title} text={input} />
          {expected && (
            <Listing id="expected-output" title={say("Expected", "正确答案")} text={expected} />
          )}
          {output && (
            <Listing
              id={past ? "last-output" : "actual-output"}
              title={past ? say("Yours, before", "你之前的答案") : say("Yours", "你的答案")}
              text={output}
            />
          )}
        </div>
        {isDrawable(problem, rules) && (
          <CaseDrawing
            id="tree"
            problem={problem}
            rules={rules}
            input={illustration ?? input}
            first={illustration ? 0 : report.shownCase}
            values={illustration ? undefined : report.debug?.cases}
            caption={illustration && say("A small input of the same kind", "同类的一份小数据")}
          />
        )}
      </div>
      <div class="row">
        {actions}
        <CopyButton label={say("Copy this input", "复制这份输入")} text={() => input} />
        <button
          type="button"
          onClick={() => download(report.failed ? "failing.in" : "input.in", input)}
        >
          {say("Download it", "下载")}
        </button>
        {upTo && (
          <button type="button" onClick={() => download("up-to.in", upTo)}>
            {say(`Download cases 1 to ${number}`, `下载第 1 到 ${number} 组`)}
          </button>
        )}
        {problem in PROBLEMS && rules === (pageRules.value[problem] ?? null) && (
          <button
            type="button"
            onClick={() => task.run(() => openAsInput(problem, input).then(closeFindBug))}
          >
            {say("Show its solution", "查看它的解法")}
          </button>
        )}
      </div>
      <Alert text={task.error} />
    </>
  );
}
