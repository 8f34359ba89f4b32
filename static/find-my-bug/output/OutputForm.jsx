// "My output": for a program that runs elsewhere, in any language.

import { CopyButton, FileButton } from "../../controls/buttons.jsx";
import { Choices } from "../../controls/Choices.jsx";
import { Alert } from "../../controls/callouts.jsx";
import { download } from "../../controls/download.js";
import { submitted } from "../../controls/submitted.js";
import { useTask } from "../../controls/use-task.js";
import { grouped, say } from "../../language.js";
import { outcome, stop } from "../../session/solving.js";
import { BATCH_COMMANDS } from "../commands.js";
import { dropTarget, StopButton, submitOnShortcut } from "../forms.jsx";
import { ReportView } from "../report/ReportView.jsx";
import {
  batchText,
  compare,
  compareFile,
  comparing,
  output,
  pageFits,
  pickedSubject,
  setOutput,
  subject,
} from "./compare.js";

export function OutputForm() {
  return (
    <form class="stack" onSubmit={submitted(compare)} onKeyDown={submitOnShortcut}>
      {pageFits.value && (
        <Choices
          legend={say("Which input it is for", "对应的输入")}
          value={subject.value}
          options={[
            ["page", say("For the input at Home", "针对首页的输入")],
            ["batch", say("For a batch of cases", "针对一批数据")],
          ]}
          onPick={(picked) => {
            pickedSubject.value = picked;
          }}
        />
      )}
      {subject.value === "batch" && <Batch />}
      <textarea
        class="output-box"
        aria-label={say("Your output", "你的输出")}
        placeholder={say(
          "Paste what your program prints, or drop its output file here.",
          "粘贴你的程序的输出，或把输出文件拖到这里。",
        )}
        spellcheck={false}
        value={output.value}
        onInput={({ currentTarget }) => setOutput(currentTarget.value)}
        {...dropTarget(compareFile)}
      />
      <div class="row">
        <button type="submit" class="primary">
          {say("Compare", "比对")}
        </button>
        <FileButton label={say("Open output file", "打开输出文件")} onFile={compareFile} />
      </div>
    </form>
  );
}

export function OutputResult() {
  const { state, result, error } = comparing.current.value ?? {};
  return (
    <div class="pane result stack" aria-live="polite">
      <Alert text={error} />
      {result && <ReportView report={result} />}
      {state === "running" && <Working />}
      {state === "stopped" && <p>{say("Stopped.", "已停止。")}</p>}
      {!state && (
        <div class="welcome">
          <h3>{say("For a program in any language", "适用于任何语言的程序")}</h3>
          <p>
            {say(
              "Run it yourself and paste its output here. Each case is judged, and the first wrong one is drawn.",
              "自己运行程序，把输出粘贴到这里。每组数据都会被评判，第一组出错的会被画出来。",
            )}
          </p>
        </div>
      )}
    </div>
  );
}

function Batch() {
  const task = useTask();
  return (
    <>
      <p>
        {say(
          "1. Download the batch. Its cases go from small to large, and catch the usual mistakes.",
          "1. 下载这批数据。它们从小到大排列，专门针对常见错误。",
        )}
      </p>
      <div class="row">
        <button
          type="button"
          onClick={() => task.run(async (signal) => download("batch.in", await batchText(signal)))}
        >
          {say("Download batch.in", "下载 batch.in")}
        </button>
        <CopyButton label={say("Copy the batch", "复制这批数据")} text={() => batchText()} />
        <small role="status">{task.busy && say("Making it…", "正在生成……")}</small>
      </div>
      <Alert text={task.error} />
      <p>{say("2. Run your program on it.", "2. 用你的程序运行它。")}</p>
      <dl class="commands">
        {BATCH_COMMANDS.map(([system, command]) => (
          <div key={system}>
            <dt>{system}</dt>
            <dd>
              <code>{command}</code>
            </dd>
          </div>
        ))}
      </dl>
      <p>{say("3. Open batch.out here, or paste it.", "3. 在这里打开或粘贴 batch.out。")}</p>
    </>
  );
}

function Working() {
  const { state, progress } = outcome.value;
  const number = subject.value === "page" && state === "running" && progress && progress.case + 1;
  function stopAll() {
    comparing.stop();
    if (subject.value === "page") stop();
  }
  return (
    <div class="waiting" aria-live="off">
      <p>
        {number
          ? say(`Solving case ${grouped(number)}…`, `正在计算第 ${grouped(number)} 组……`)
          : say("Working…", "正在计算……")}
      </p>
      <progress aria-label={say("Progress", "进度")} />
      <StopButton onStop={stopAll} />
    </div>
  );
}
