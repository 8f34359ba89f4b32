// What was read of the user's own problem, and an input in its format, drawn.

import { say } from "../../language.js";
import { editProblem, myProblem } from "../../session/my-problems.js";
import { ExampleButtons } from "../ProblemBar.jsx";
import { AddChecker, AddHelper } from "../program/HelperField.jsx";
import { CaseDrawing } from "../report/CaseDrawing.jsx";
import { Listing } from "../report/Listing.jsx";
import { Sentences } from "../report/ReportView.jsx";
import { FoundLimits, MissingLimits } from "./Limits.jsx";
import { MarkedStatement, NotUnderstood } from "./MarkedStatement.jsx";
import { Notation } from "./Notation.jsx";
import { preview } from "./preview.js";
import { isProse, statementRead } from "./statement.js";

export function ProblemPane() {
  const { example, whole, misfit, asks = [], format } = preview.value;
  const read = statementRead.value;
  const { statement, samples } = myProblem.value;
  const sample = example && !misfit ? samples[0]?.input : undefined;
  const shown = sample ?? example;
  return (
    <div class="pane stack">
      {!shown && !statement && !preview.value.error && <Welcome />}
      {read?.format && !read.format.includes("?") && read.format !== myProblem.value.format && (
        <OtherFormat format={read.format} />
      )}
      <MissingLimits asks={asks} format={format} />
      <NotUnderstood>
        <AddHelper of="validator" label={say("Add a validator", "添加输入校验器")} />
      </NotUnderstood>
      {read && <FoundLimits read={read} format={format} />}
      {read && read.notes.length > 0 && (
        <div class="callout hints">
          <Sentences texts={read.notes} />
          {read.severalAnswers && <AddChecker />}
          {!myProblem.value.format.trim() && (
            <AddHelper of="generator" label={say("Add a generator", "添加数据生成器")} />
          )}
        </div>
      )}
      {isProse(statement) && <MarkedStatement text={statement} sentences={read?.sentences ?? []} />}
      {shown && (
        <div class="exhibit">
          <div class="texts">
            <Listing
              id="format-example"
              title={
                sample
                  ? say("Sample 1", "样例 1")
                  : say("An input in this format", "符合此格式的一份输入")
              }
              text={shown}
            />
          </div>
          {(sample || whole) && <CaseDrawing problem="tree" rules={format} input={shown} />}
        </div>
      )}
      <Notation open={Boolean(preview.value.error)} />
    </div>
  );
}

/** @param {{ format: string }} props The statement's, which is not the one in the box. */
const OtherFormat = ({ format }) => (
  <p class="callout hints">
    {say(
      "Your own format is in use. The statement gives ",
      "目前使用的是你自己写的格式。题面给出的是 ",
    )}
    <code>{format}</code>{" "}
    <button type="button" class="link" onClick={() => editProblem({ format }, "statement")}>
      {say("Use that", "改用它")}
    </button>
  </p>
);

const Welcome = () => (
  <div class="welcome">
    <h3>{say("From a rejection to a small failing tree", "从 WA 或 TLE 到一棵出错的小树")}</h3>
    <ol>
      <li>
        {say(
          "Copy the problem's whole page from the judge, and paste it into Statement. Its limits and samples are read from it.",
          "在评测网站上复制整份题面，粘贴到“题面”。数据范围和样例会从中读出。",
        )}
      </li>
      <li>
        {say(
          "Paste your program, and a brute force or any accepted submission.",
          "粘贴你的程序，再粘贴一个暴力程序或任何一份 AC 代码。",
        )}
      </li>
      <li>
        {say(
          "Hunt. The first input that fails is shrunk and drawn here, and kept to confirm your fix.",
          "开始对拍。第一份出错的输入会被缩小并画在这里，还会保留下来，用于验证你的修改。",
        )}
      </li>
    </ol>
    <p>{say("Or try a program with a bug in it:", "也可以试一个有错的程序：")}</p>
    <div class="row">
      <ExampleButtons />
    </div>
  </div>
);
