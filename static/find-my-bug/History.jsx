// A document's earlier versions, each named by what it holds and by the change that replaced it.

import { Menu } from "../controls/Menu.jsx";
import { language, say } from "../language.js";
import { workIn } from "../storage/history.js";
import { roleNames } from "./program/sources.js";

/** @import { SavedDocument } from "../storage/document.js" */
/** @import { Version } from "../storage/history.js" */

const GLIMPSE_LENGTH = 40;

/** @param {number | null} time */
export const dated = (time) =>
  new Date(time ?? 0).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

/** @returns {Record<string, string>} */
const fieldNames = () => ({
  text: say("Input", "输入"),
  file: say("Input", "输入"),
  cases: say("Pins or moves", "限定或走法"),
  name: say("Name", "名称"),
  statement: say("Statement", "题面"),
  samples: say("Samples", "样例"),
  format: say("Input format", "输入格式"),
  tolerance: say("Tolerance", "允许误差"),
  prices: say("Prices", "价格"),
  ...roleNames(),
  ownInput: say("Your own input", "你自己的输入"),
  kept: say("Kept input", "保留的输入"),
  pageOutput: say("Your output", "你的输出"),
  batchOutput: say("Your output", "你的输出"),
});

const changeNames = () => ({
  edit: say("before an edit", "修改之前"),
  paste: say("before a paste", "粘贴之前"),
  clear: say("before it was cleared", "清空之前"),
  file: say("before a file was opened", "打开文件之前"),
  fix: say("before a fix", "修正之前"),
  example: say("before an example", "打开示例之前"),
  prices: say("before new prices", "修改价格之前"),
  link: say("before a link replaced it", "被链接替换之前"),
  copy: say("before Edit a copy", "复制输入之前"),
  statement: say("before the statement's was used", "改用题面的格式之前"),
  remove: say("before it was removed", "移除之前"),
  undo: say("before Undo", "撤销之前"),
  tab: say("from another tab", "来自另一个标签页"),
  backup: say("from an opened file", "来自打开的文件"),
  earlier: say("as it was earlier", "早先的版本"),
});

/** @param {Version} version */
export function describeVersion({ change, undoneAt, fields }) {
  const held = workIn(fields);
  const names = (held.length ? held : Object.keys(fields).slice(0, 1)).flatMap(
    (name) => fieldNames()[name.split(" ")[0]] ?? [],
  );
  const what = [...new Set(names)].join(say(", ", "、"));
  const when = changeNames()[undoneAt ? "undo" : change] ?? "";
  return say(`${what} ${when}`, `${what}（${when}）`);
}

/** @param {Version} version */
function glimpseOf({ fields }) {
  const value = fields[workIn(fields)[0]];
  const text = value?.name ?? value?.source ?? value?.input ?? value;
  const start = text?.sliceString?.(0, GLIMPSE_LENGTH) ?? (typeof text === "string" ? text : "");
  return start
    .slice(0, GLIMPSE_LENGTH)
    .trim()
    .replace(/\s*\n\s*/g, " / ");
}

/** @param {SavedDocument<any>} document */
export const versionsWithWork = (document) =>
  document.versions.value.filter(({ fields }) => workIn(fields).length);

/** @param {{ document: SavedDocument<any> }} props */
export const HistoryMenu = ({ document }) => (
  <Menu label={say("History", "历史")}>
    <b>{say("Bring back", "恢复")}</b>
    {versionsWithWork(document).map((version) => (
      <button key={version.name} type="button" onClick={() => document.swap(version)}>
        {describeVersion(version)}
        <small>
          {dated(version.undoneAt ?? version.at)} <code>{glimpseOf(version)}</code>
        </small>
      </button>
    ))}
  </Menu>
);
