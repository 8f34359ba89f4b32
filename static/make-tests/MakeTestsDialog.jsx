// For problem setters: generate input, take a whole suite, or validate input strictly.

import { useEffect } from "preact/hooks";
import { FileButton } from "../controls/buttons.jsx";
import { Alert, Notices } from "../controls/callouts.jsx";
import { Dialog } from "../controls/Dialog.jsx";
import { download } from "../controls/download.js";
import { submitted } from "../controls/submitted.js";
import { NotUnderstood } from "../find-my-bug/format/MarkedStatement.jsx";
import { Notation } from "../find-my-bug/format/Notation.jsx";
import { ProblemFields } from "../find-my-bug/format/ProblemFields.jsx";
import { NumberField, ProblemChoices, StopButton } from "../find-my-bug/forms.jsx";
import { ProblemBar, ProblemNotices } from "../find-my-bug/ProblemBar.jsx";
import { HelperField } from "../find-my-bug/program/HelperField.jsx";
import { Preparing, Refusal } from "../find-my-bug/program/ProgramStatus.jsx";
import { Refused } from "../find-my-bug/program/programs.js";
import { defaults, loadDefaults } from "../find-my-bug/python.js";
import { counted, grouped, say } from "../language.js";
import { openAsInput } from "../session/editing.js";
import { newProblem } from "../session/my-problems.js";
import { closeFindBug, findBugOpen } from "../session/opening.js";
import {
  cases,
  generate,
  job,
  making,
  pickedProblem,
  question,
  seed,
  shape,
  size,
  validate,
  zipSuite,
} from "./making.js";

/** @param {string} shape */
const shapeName = (shape) =>
  ({
    random: say("random", "随机"),
    path: say("path", "链"),
    star: say("star", "菊花"),
    binary: say("binary", "二叉树"),
    spider: say("spider", "蜘蛛"),
    forks: say("forks", "分叉"),
    hubs: say("hubs", "多个中心"),
    caterpillar: say("caterpillar", "毛毛虫"),
    deep: say("deep", "深树"),
    uniform: say("uniform", "均匀随机"),
    thorny: say("thorny path", "带刺的链"),
    broom: say("broom", "扫帚"),
    "root-broom": say("broom, from its brush", "倒扫帚"),
    dumbbell: say("dumbbell", "哑铃"),
    "two-arms": say("two arms", "两条长链"),
    "three-arms": say("three arms", "三条长链"),
    "many-arms": say("many arms", "多条长链"),
    "many-stars": say("many stars", "多朵菊花"),
    comb: say("comb", "梳子"),
    "long-binary": say("binary, of paths", "由链组成的二叉树"),
    "path-binary": say("path, then binary", "链接二叉树"),
    staircase: say("staircase", "阶梯"),
    mixed: say("each in turn", "轮流使用各种形状"),
  })[shape] ?? shape;

/** @param {{ onClose: () => void }} props */
export function MakeTestsDialog({ onClose }) {
  const { problem } = question.value;
  const own = problem === "tree";
  // Find my bug has the problem's fields already.
  const asksForFields = own && !findBugOpen.value;
  useEffect(() => {
    loadDefaults();
    return () => making.stop();
  }, []);
  /** @param {string} name */
  function pick(name) {
    // A saved problem is edited only if the user chooses it, by its name.
    if (name === "tree") newProblem();
    pickedProblem.value = name;
  }
  return (
    <Dialog title={say("Make tests", "造数据")} onClose={onClose}>
      <div class="make-tests stack">
        {!findBugOpen.value && <ProblemChoices value={problem} onPick={pick} />}
        {asksForFields && (
          <>
            <ProblemBar />
            <ProblemNotices />
            <ProblemFields />
            <Notation />
            <HelperField />
          </>
        )}
        {own && !("validator" in question.value.sources) && <NotUnderstood />}
        <Generate own={own} onClose={onClose} />
        <Suite own={own} />
        <Validate />
      </div>
    </Dialog>
  );
}

/** @param {{ own: boolean, onClose: () => void }} props */
function Generate({ own, onClose }) {
  const usual = defaults.value;
  const isOurs = !("generator" in question.value.sources);
  function leave() {
    onClose();
    if (findBugOpen.peek()) closeFindBug();
  }
  const act = submitted((_, action) =>
    generate((problem, text) =>
      action === "use" ? openAsInput(problem, text).then(leave) : download(`${problem}.in`, text),
    ),
  );
  return (
    <form class="stack" onSubmit={act}>
      <h3>
        {isOurs
          ? say("Generate an input", "生成一份输入")
          : say("Generate an input with your generator", "用你的数据生成器生成一份输入")}
      </h3>
      <div class="row fields">
        {isOurs && (
          <label class="field">
            {say("Shape", "形状")}
            <select
              value={shape.value ?? usual?.shape}
              onChange={({ currentTarget }) => {
                shape.value = currentTarget.value;
              }}
            >
              {usual?.shapes.map((name) => (
                <option key={name} value={name}>
                  {shapeName(name)}
                </option>
              ))}
            </select>
          </label>
        )}
        <NumberField label={say("Size", "规模")} number={size} usual={usual?.size} />
        {isOurs && <NumberField label={say("Cases", "组数")} number={cases} usual={1} />}
        <NumberField label={say("Seed", "种子")} number={seed} usual={usual?.seed} min={0} />
      </div>
      <div class="row">
        {!own && (
          <button type="submit" class="primary" value="use">
            {say("Use as the input", "用作输入")}
          </button>
        )}
        <button type="submit" class={own ? "primary" : ""} value="download">
          {say("Download it", "下载")}
        </button>
      </div>
      <Outcome of="generate" />
    </form>
  );
}

/** @param {{ own: boolean }} props */
function Suite({ own }) {
  const { sources, inputs } = question.value;
  const kept = inputs.filter(({ kind }) => kind === "kept").length;
  return (
    <section class="stack">
      <h3>{say("A whole suite", "整套测试数据")}</h3>
      <p>
        {own
          ? say("Inputs from the smallest to the largest", "从最小到最大规模的数据")
          : say("Inputs that every known wrong solution fails", "能卡掉所有已知错误解法的数据")}
        {say(", made with the seed above. ", "，由上面的种子生成。")}
        {own && !("trusted" in sources) ? (
          say(
            "Inputs only: a trusted program would add their answers.",
            "只有输入文件；添加对拍程序后才会生成答案。",
          )
        ) : (
          <>
            {say(
              "Each .in file has its .out. Unzip them beside your program and run ",
              "每个 .in 文件都有对应的 .out。解压到程序所在目录后运行 ",
            )}
            <code>oj test</code>
          </>
        )}
      </p>
      {kept > 0 && (
        <p>
          {say(
            `It includes ${counted(kept, "kept input")} from Find my bug.`,
            `其中包含“帮我找错”保留的 ${kept} 份输入。`,
          )}
        </p>
      )}
      <div class="row">
        <button type="button" onClick={zipSuite}>
          {say("Download the zip", "下载 zip")}
        </button>
      </div>
      <Outcome of="start_suite" />
    </section>
  );
}

function Validate() {
  return (
    <section class="stack">
      <h3>{say("Validate", "严格校验")}</h3>
      <p>
        {say(
          "Check an input against the exact format, the limits and your validator, if you have one.",
          "按格式、数据范围和输入校验器（如果有）严格检查一份输入。",
        )}
      </p>
      <div class="row">
        {!findBugOpen.value && (
          <button type="button" onClick={() => validate()}>
            {say("Validate the input", "校验输入")}
          </button>
        )}
        <FileButton label={say("Validate a file", "校验文件")} onFile={validate} />
      </div>
      <Outcome of="validate" />
    </section>
  );
}

/** @param {{ of: typeof job.value }} props */
function Outcome({ of }) {
  const { state, result, error, cause } = (job.value === of && making.current.value) || {};
  const { preparing, valid, notes = [] } = result ?? {};
  return (
    <div class="stack" role="status">
      {state === "running" && (
        <div class="row">
          <StopButton onStop={() => making.stop()} />
          {!preparing && <progress aria-label={say("Working…", "正在计算……")} />}
        </div>
      )}
      {state === "running" && preparing && <Preparing preparing={preparing} />}
      {valid && (
        <p class="verdict accepted">
          {say(`✓ Valid: ${counted(valid.cases, "case")}`, `✓ 合法：共 ${grouped(valid.cases)} 组`)}{" "}
          <small>{valid.file}</small>
        </p>
      )}
      <Notices texts={notes} />
      {cause instanceof Refused ? <Refusal refused={cause} /> : <Alert text={error} />}
    </div>
  );
}
