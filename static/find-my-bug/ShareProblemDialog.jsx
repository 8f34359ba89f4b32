// A link that shows the problem at hand, and its failure, to someone else.

import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../controls/buttons.jsx";
import { Alert } from "../controls/callouts.jsx";
import { Dialog } from "../controls/Dialog.jsx";
import { useTask } from "../controls/use-task.js";
import { counted, say } from "../language.js";
import { linkToProblem } from "../session/sharing.js";
import { hunting } from "./program/hunt.js";

const NO_LINK = { link: "", reportLeftOut: false, keptLeftOut: 0 };

/** @param {{ onClose: () => void }} props */
export function ShareProblemDialog({ onClose }) {
  const [report] = useState(() => hunting.current.peek()?.result?.report);
  const [withReport, setWithReport] = useState(true);
  const [withPrograms, setWithPrograms] = useState(true);
  const options = `${withReport} ${withPrograms}`;
  const [made, setMade] = useState({ ...NO_LINK, options });
  // The link with the code must never stand in for the one without.
  const { link, reportLeftOut, keptLeftOut } = made.options === options ? made : NO_LINK;
  const task = useTask();
  useEffect(() => {
    task.run(async (signal) => {
      const made = await linkToProblem({ report: withReport ? report : null, withPrograms });
      if (!signal.aborted) setMade({ ...made, options });
    });
  }, [options]);

  return (
    <Dialog title={say("Share this problem", "分享这道题")} onClose={onClose}>
      <p>
        {say(
          "The link holds the problem and its kept inputs. Nothing is uploaded.",
          "题目和保留的输入都在链接之中，不会上传。",
        )}
      </p>
      <div class="command">
        <input
          readOnly
          aria-label={say("Link", "链接")}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <CopyButton label={say("Copy the link", "复制链接")} text={() => link} disabled={!link} />
      </div>
      <Alert text={task.error} />
      {reportLeftOut && (
        <p class="callout">
          {say(
            "It has no room for the result. Download the failing input, and send that too.",
            "结果放不下。请下载出错的输入，一并发送。",
          )}
        </p>
      )}
      {keptLeftOut > 0 && (
        <p class="callout">
          {say(
            `It has no room for ${counted(keptLeftOut, "kept input")}.`,
            `有 ${keptLeftOut} 份保留的输入放不下。`,
          )}
        </p>
      )}
      <Option label={say("Include the code", "包含代码")} on={withPrograms} set={setWithPrograms} />
      {report?.input && (
        <Option label={say("Include the result", "包含结果")} on={withReport} set={setWithReport} />
      )}
    </Dialog>
  );
}

/** @param {{ label: string, on: boolean, set: (on: boolean) => void }} props */
const Option = ({ label, on, set }) => (
  <label>
    <input type="checkbox" checked={on} onChange={() => set(!on)} />
    {label}
  </label>
);
