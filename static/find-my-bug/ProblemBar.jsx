// Which problem is at hand: its name, its history, and the way to the user's others.

import { signal } from "@preact/signals";
import { FileButton, IconButton } from "../controls/buttons.jsx";
import { Alert } from "../controls/callouts.jsx";
import { download } from "../controls/download.js";
import { Menu } from "../controls/Menu.jsx";
import { counted, explain, say } from "../language.js";
import {
  allProblems,
  atHand,
  DAYS_DELETED,
  deleteProblem,
  editProblem,
  myProblem,
  myProblemId,
  myProblems,
  newProblem,
  openProblem,
  restoreProblem,
} from "../session/my-problems.js";
import { fromLink } from "../session/opening.js";
import { openBackup, writeBackup } from "../storage/backup.js";
import { ROLES } from "../storage/shapes.js";
import { examples } from "./examples.js";
import { rejoin, started } from "./format/statement.js";
import { dated, describeVersion, HistoryMenu, versionsWithWork } from "./History.jsx";
import { viewOf } from "./report/CaseDrawing.jsx";
import { helper, pane } from "./shown.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Text } from "../language.js" */

const lastDeletedId = signal("");
/** How opening a file of problems went. */
const opened = signal(/** @type {{ problems?: number, error?: Text } | null} */ (null));

/** @param {{ kind: string, name: string }} problem */
export const nameOf = ({ kind, name }) =>
  name.trim() ||
  (kind === "tree" ? say("Unnamed problem", "未命名题目") : viewOf(kind).shortTitle());

/** @param {Parameters<typeof newProblem>[0]} [given] */
function startProblem(given) {
  newProblem(given);
  pane.value = "problem";
  helper.value = "trusted";
}

/** @param {{ children?: ComponentChildren }} props */
export const ProblemBar = ({ children }) => (
  <header class="problem-bar">
    <input
      class="name"
      aria-label={say("Name of the problem", "题目名称")}
      placeholder={nameOf(myProblem.value)}
      value={myProblem.value.name}
      onInput={({ currentTarget: { value: name }, isComposing }) =>
        // Pinyin that turns into Chinese is no loss for the history to keep.
        isComposing ? atHand.value.edit({ name }) : editProblem({ name })
      }
    />
    {children}
    {versionsWithWork(atHand.value).length > 0 && <UndoButtons />}
    <ProblemsMenu />
  </header>
);

function UndoButtons() {
  const document = atHand.value;
  const steps = /** @type {const} */ ([
    ["undo", say("Undo: ", "撤销："), document.previous],
    ["redo", say("Redo: ", "重做："), document.next],
  ]);
  return (
    <div class="row history">
      {steps.map(([icon, verb, version]) => (
        <IconButton
          key={icon}
          icon={icon}
          label={verb + (version ? describeVersion(version) : say("nothing", "无"))}
          disabled={!version}
          onClick={() => document.swap(version)}
        />
      ))}
      <HistoryMenu document={document} />
    </div>
  );
}

function remove() {
  lastDeletedId.value = myProblemId.value;
  deleteProblem();
}

/** @param {File} file */
async function open(file) {
  opened.value = await openBackup(file).then(
    (ids) => ({ problems: ids.filter((id) => id.startsWith("problem ")).length }),
    (error) => ({ error: explain(error) }),
  );
}

function ProblemsMenu() {
  const deleted = allProblems.value.filter(({ deletedAt }) => deletedAt);
  const save = async () => download("treejudge-problems.json", await writeBackup());
  return (
    <Menu label={say("My problems", "我的题目")}>
      <button type="button" onClick={() => startProblem()}>
        {say("New problem", "新建题目")}
      </button>
      {atHand.value.isSaved.value && (
        <button type="button" onClick={remove}>
          {say("Delete this problem", "删除这道题")}
        </button>
      )}
      <Listed
        title={say("Saved in this browser", "保存在本浏览器中")}
        problems={myProblems.value}
        onPick={(id) => openProblem(id)}
      />
      <Listed
        title={say(
          `Deleted, and kept for ${DAYS_DELETED} days: choose one to restore it`,
          `已删除（保留 ${DAYS_DELETED} 天，点击即可恢复）`,
        )}
        problems={deleted}
        onPick={restoreProblem}
      />
      <b>{say("Examples", "示例")}</b>
      <ExampleButtons />
      <b>{say("A copy to keep", "备份")}</b>
      <button type="button" onClick={save}>
        {say("Download everything", "下载全部")}
      </button>
      <FileButton label={say("Open a downloaded copy", "打开备份文件")} onFile={open} />
    </Menu>
  );
}

/** @param {{ title: string, problems: typeof myProblems.value, onPick: (id: string) => void }} props */
const Listed = ({ title, problems, onPick }) => (
  <>
    {problems.length > 0 && <b>{title}</b>}
    {problems.map((each) => (
      <button
        key={each.id}
        type="button"
        aria-current={each.id === myProblemId.value}
        onClick={() => onPick(each.id)}
      >
        {nameOf(each)} <small>{dated(each.editedAt)}</small>
      </button>
    ))}
  </>
);

export const ExampleButtons = () =>
  examples().map((example) => (
    <button key={example.name} type="button" onClick={() => startProblem(example)}>
      {example.name}
    </button>
  ));

export function ProblemNotices() {
  const hasCode = ROLES.some((role) => myProblem.value[role].source.trim());
  /** @param {string | undefined} wanted */
  const find = (wanted) => allProblems.value.find(({ id }) => id === wanted);
  // The one at hand, if another tab has deleted it.
  const deleted = [myProblemId.value, lastDeletedId.value].map(find).find((one) => one?.deletedAt);
  const left = started.value?.id === myProblemId.value && !hasCode && find(started.value.from);
  const { problems, error } = opened.value ?? {};
  return (
    <>
      {fromLink.value && hasCode && (
        <p class="callout">
          {say(
            "This code came with a link. It runs only when you start it: read it first.",
            "这些代码来自链接，只有你点击之后才会运行，请先读一遍。",
          )}
        </p>
      )}
      {atHand.value.refused.value && (
        <p class="callout" role="status">
          {say(
            "This is not saved: the browser's storage is blocked or full. My problems can download it.",
            "浏览器存储被禁用或已满，这些内容未能保存。可以在“我的题目”中下载。",
          )}
        </p>
      )}
      {left && (
        <Notice action={[say("No, it is the same problem", "不，这是同一道题"), rejoin]}>
          {say(
            `This is a new problem. “${nameOf(left)}” is in My problems.`,
            `已新建题目。“${nameOf(left)}”仍在“我的题目”中。`,
          )}
        </Notice>
      )}
      {deleted && (
        <Notice action={[say("Undo", "撤销"), () => restoreProblem(deleted.id)]}>
          {say(`“${nameOf(deleted)}” is deleted.`, `已删除“${nameOf(deleted)}”。`)}
        </Notice>
      )}
      {problems !== undefined && (
        <Notice>
          {say(
            `The file's ${counted(problems, "problem is", "problems are")} in My problems.`,
            `文件中的 ${problems} 道题已放入“我的题目”。`,
          )}
        </Notice>
      )}
      <Alert text={error} />
    </>
  );
}

function dismiss() {
  [lastDeletedId.value, started.value, opened.value] = ["", null, null];
}

/** @param {{ children: ComponentChildren, action?: [label: string, act: () => void] }} props */
const Notice = ({ children, action }) => (
  <p class="callout row notice" role="status">
    {children}
    {action && (
      <button type="button" class="link" onClick={action[1]}>
        {action[0]}
      </button>
    )}
    <IconButton icon="close" label={say("Dismiss", "知道了")} onClick={dismiss} />
  </p>
);
