// What stands between a source and its running: the wait, or a refusal.

import { CopyButton } from "../../controls/buttons.jsx";
import { Alert } from "../../controls/callouts.jsx";
import { download } from "../../controls/download.js";
import { say } from "../../language.js";
import { CompileError, Unsupported } from "../../runners/index.js";
import { FORMAT_FILE, STATEMENT_FILE, stressCommand } from "../commands.js";
import { statementRead } from "../format/statement.js";
import { roleNames } from "./sources.js";

/** @import { ComponentChildren } from "preact" */

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 2 ** 20);

/** @param {{ preparing?: import("../../runners/types").Preparation }} props */
export function Preparing({ preparing }) {
  const label = say("Progress", "进度");
  if (preparing?.stage !== "downloading") {
    return (
      <>
        <p>
          {preparing?.stage === "compiling"
            ? say("Compiling…", "正在编译……")
            : say("Starting…", "正在启动……")}
        </p>
        <progress key="waiting" aria-label={label} />
      </>
    );
  }
  const { bytes, total } = preparing;
  return (
    <>
      <p>
        {say(
          `Downloading the C++ compiler: ${megabytes(bytes)} of ${megabytes(total)} MB`,
          `正在下载 C++ 编译器：${megabytes(bytes)} / ${megabytes(total)} MB`,
        )}
      </p>
      <progress aria-label={label} value={bytes} max={total} />
      <small>{say("Only once: the browser keeps it.", "只需下载一次，浏览器会保存它。")}</small>
    </>
  );
}

/**
 * @param {object} props
 * @param {import("./programs.js").Refused} props.refused
 * @param {() => void} [props.onRetry]
 * @param {ComponentChildren} [props.children] What to do about a program that cannot run here.
 */
export function Refusal({ refused: { role, reason }, onRetry, children }) {
  const whose = role !== "mine" && <small>{roleNames()[role]}</small>;
  if (reason instanceof CompileError) {
    return (
      <>
        <h3 class={role === "mine" ? "verdict failed" : "verdict"}>
          {say("Compile error", "编译错误")} {whose}
        </h3>
        <pre class="listing log" tabindex={0}>
          {reason.log}
        </pre>
      </>
    );
  }
  if (reason instanceof Unsupported) {
    return (
      <>
        <h3 class="verdict">
          {say("Cannot run here", "无法在这里运行")} {whose}
        </h3>
        <p>{say(...reason.text)}</p>
        {children}
      </>
    );
  }
  return (
    <Alert text={reason.text}>
      {onRetry && (
        <button type="button" onClick={onRetry}>
          {say("Try again", "重试")}
        </button>
      )}
    </Alert>
  );
}

/** @param {{ hunt: Parameters<typeof stressCommand>[0] }} props */
export function TerminalCommand({ hunt }) {
  // The terminal refuses a statement that cannot be read.
  const statement = statementRead.value ? hunt.statement : "";
  const command = stressCommand({ ...hunt, statement });
  const files = Object.entries({ [STATEMENT_FILE]: statement, [FORMAT_FILE]: hunt.rules });
  return (
    <div class="stack tight">
      <p>
        {say(
          "In a terminal, Treejudge has none of the browser's limits:",
          "在终端中运行 Treejudge 就没有浏览器的这些限制：",
        )}
      </p>
      <div class="command">
        <code>{command}</code>
        <CopyButton label={say("Copy", "复制")} text={() => command} />
      </div>
      {files.map(
        ([name, text]) =>
          command.includes(name) && (
            <button
              key={name}
              type="button"
              class="link"
              onClick={() => download(name, text ?? "")}
            >
              {say(`Download ${name} for it`, `下载它需要的 ${name}`)}
            </button>
          ),
      )}
      {hunt.problem !== "tree" && (
        <p>
          {say(
            "With nothing to install: under “My output”, download a batch of cases, run your program on it, and paste its output there.",
            "不想安装的话：在“我的输出”中下载一批数据，用你的程序运行，再把输出粘贴回来。",
          )}
        </p>
      )}
    </div>
  );
}
