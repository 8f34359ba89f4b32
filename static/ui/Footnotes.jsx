// Under the editor: what is not saved, and what can be brought back.

import { HistoryMenu, versionsWithWork } from "../find-my-bug/History.jsx";
import { EDITABLE_MEGABYTES } from "../input/files.js";
import { say } from "../language.js";
import { isTooLarge, work, workDocument } from "../session/work.js";

export function Footnotes() {
  const document = workDocument.value;
  const versions = versionsWithWork(document);
  const previous = versions.find(({ undoneAt }) => !undoneAt);
  const next = versions.find((version) => version === document.next);
  return (
    <>
      {(isTooLarge.value || document.refused.value) && (
        <p class="footnote" role="status">
          {isTooLarge.value
            ? say(
                `This input is not saved for a reload: it is over ${EDITABLE_MEGABYTES} MB.`,
                `输入超过 ${EDITABLE_MEGABYTES} MB，不会保存，刷新后会丢失。`,
              )
            : say(
                "This input is not saved: the browser's storage is blocked or full.",
                "浏览器存储被禁用或已满，输入未能保存。",
              )}
        </p>
      )}
      {versions.length > 0 && (
        <div class="footnote row history">
          {previous && (
            <button type="button" class="link" onClick={() => document.swap(previous)}>
              {previous.fields.revision === work.value.revision
                ? say("Undo the last change", "撤销上一次更改")
                : say("Bring back the previous input", "恢复之前的输入")}
            </button>
          )}
          {next && (
            <button type="button" class="link" onClick={() => document.swap(next)}>
              {say("Redo", "重做")}
            </button>
          )}
          {versions.length > Number(Boolean(previous)) + Number(Boolean(next)) && (
            <HistoryMenu document={document} />
          )}
        </div>
      )}
    </>
  );
}
