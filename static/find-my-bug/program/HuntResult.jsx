// The result of a hunt: before it, during it, and after.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "../../controls/callouts.jsx";
import { capitalised, say } from "../../language.js";
import { myKind, openKind } from "../../session/my-problems.js";
import { goToLine } from "../editor/ProgramField.jsx";
import { StopButton } from "../forms.jsx";
import { isFixed } from "../inputs/Outcomes.jsx";
import { editInput, isEditable, runInput } from "../inputs/own-input.js";
import { Exhibit } from "../report/Exhibit.jsx";
import { ReportView } from "../report/ReportView.jsx";
import { Rows } from "../report/Rows.jsx";
import { Condition } from "./Condition.jsx";
import { AddChecker, AddHelper } from "./HelperField.jsx";
import {
  findGiven,
  given,
  givenInputs,
  hunting,
  keepHunting,
  question,
  startHunt,
} from "./hunt.js";
import { Preparing, Refusal, TerminalCommand } from "./ProgramStatus.jsx";
import { Refused } from "./programs.js";

/** @import { Hunt } from "./hunt.js" */

export function HuntResult() {
  const attempt = hunting.current.value;
  const pane = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => void pane.current?.scrollTo({ top: 0 }), [attempt?.state]);
  return (
    <div ref={pane} class="pane result stack" aria-live="polite">
      {!attempt ? (
        <BeforeHunt />
      ) : attempt.state === "running" ? (
        <Running />
      ) : (
        <Ended {...attempt} />
      )}
    </div>
  );
}

export function Running() {
  const { state, result } = hunting.current.value ?? {};
  if (state !== "running") return null;
  return (
    <div class="waiting" aria-live="off">
      {isFixed.value && !result?.report?.failed && (
        <h3>{say("✓ What failed before now passes", "✓ 之前出错的输入现在都通过了")}</h3>
      )}
      {result?.step ? (
        <>
          <p>{capitalised(say(...result.step.doing))}</p>
          <progress aria-label={say("Progress", "进度")} value={result.step.progress} />
          <Rows rows={result.step.rows} />
        </>
      ) : (
        <Preparing preparing={result?.preparing} />
      )}
      <StopButton onStop={() => hunting.stop()} />
    </div>
  );
}

/** @param {NonNullable<typeof hunting.current.value>} attempt */
function Ended({ question: asked, state, result, error, cause }) {
  const { report, only, linked } = result ?? {};
  if (cause instanceof Refused) {
    return (
      <Refusal refused={cause} onRetry={() => startHunt(only)}>
        <TerminalCommand hunt={asked} />
      </Refusal>
    );
  }
  if (error) return <Alert text={error} />;
  const mayShrink = report?.failed && (state === "stopped" || only?.shrink === false);
  return (
    <>
      {state === "stopped" && !report && <p class="aside">{say("Stopped.", "已停止。")}</p>}
      {report && (
        <ReportView
          report={report}
          onLine={asked.sources.mine && goToLine}
          actions={<InputActions hunt={result ?? {}} shrink={mayShrink} />}
        >
          {report.conditional && (
            <Condition report={report} onTick={linked ? undefined : () => startHunt(only)} />
          )}
          <NextSteps report={report} canGoOn={report.canGoOn && !linked} />
        </ReportView>
      )}
      {report?.offer === "terminal" && <TerminalCommand hunt={asked} />}
      {linked && (
        <p class="aside">
          {say(
            "This is the output that came with the link. Nothing was run here.",
            "这是链接中附带的输出，这里没有运行任何程序。",
          )}
        </p>
      )}
    </>
  );
}

/** @param {{ report: NonNullable<Hunt["report"]>, canGoOn: boolean }} props */
function NextSteps({ report: { offer, rows, problem }, canGoOn }) {
  const lacksAnswers = problem === "tree" && rows[0]?.state === "not checked";
  return (
    <div class="row next-steps">
      {offer === "checker" ? (
        <AddChecker />
      ) : (
        lacksAnswers && (
          <AddHelper of="trusted" label={say("Add a trusted program", "添加对拍程序")} />
        )
      )}
      {canGoOn && (
        <button type="button" onClick={keepHunting}>
          {say("Keep hunting", "继续对拍")}
        </button>
      )}
    </div>
  );
}

/** @param {{ hunt: Hunt, shrink?: boolean, again?: boolean }} props */
function InputActions({ hunt: { report, inputs }, shrink = false, again = false }) {
  const text = report?.input ?? "";
  const input = () =>
    findGiven([...(inputs ?? []), ...givenInputs()], text) ?? given("own", text, null);
  return (
    <>
      {again && (
        <button type="button" onClick={() => runInput(input())}>
          {say("Run on this input", "用这份输入运行")}
        </button>
      )}
      {shrink && (
        <button type="button" onClick={() => startHunt({ input: input(), shrink })}>
          {say("Shrink it", "缩小它")}
        </button>
      )}
      {isEditable(text) && (
        <button type="button" onClick={() => editInput(text, "copy")}>
          {say("Edit a copy", "复制一份来修改")}
        </button>
      )}
    </>
  );
}

/** What the last hunt showed stays in view while the programs are edited. */
function BeforeHunt() {
  const [last, now] = [hunting.last.value, question.value];
  const isOfThisProblem = last?.question.id === now.id && last.question.rules === now.rules;
  const hunt = isOfThisProblem ? last.result : null;
  if (!hunt?.report?.input) return <Welcome />;
  return (
    <>
      <p class="aside">
        {say(
          "This is from before your edit. Hunt again to test the change.",
          "这是修改之前的结果。请重新对拍，检验这次修改。",
        )}
      </p>
      <Exhibit report={hunt.report} past actions={<InputActions hunt={hunt} again />} />
    </>
  );
}

const Welcome = () => (
  <div class="welcome">
    <h3>{say("No result yet", "还没有结果")}</h3>
    <p>
      {say(
        "A hunt is a stress test: it runs your program in this browser, on trees from the smallest to the judge's largest. The first that it fails on is shrunk and drawn here.",
        "对拍会在本浏览器中运行你的程序，数据从最小的树一直到原题的最大规模。第一份出错的数据会被缩小，并画在这里。",
      )}
    </p>
    {myKind.value !== "tree" && (
      <p>
        {say("This problem needs no brute force. ", "这道题不需要暴力程序。")}
        <button type="button" class="link" onClick={() => openKind("tree")}>
          {say("Work on a problem of your own", "对拍你自己的题目")}
        </button>
      </p>
    )}
  </div>
);
