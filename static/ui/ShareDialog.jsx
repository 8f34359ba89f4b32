import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../controls/buttons.jsx";
import { Alert } from "../controls/callouts.jsx";
import { Dialog } from "../controls/Dialog.jsx";
import { download } from "../controls/download.js";
import { useTask } from "../controls/use-task.js";
import { say } from "../language.js";
import { linkToHere } from "../session/sharing.js";
import { answered } from "../session/solving.js";
import { input } from "../session/work.js";
import { ExerciseShare, exerciseView } from "./ExerciseShare.jsx";

/** @param {{ onClose: () => void }} props */
export function ShareDialog({ onClose }) {
  const [made, setMade] = useState({ link: "", asExercise: false });
  const task = useTask();
  const [asExercise, setAsExercise] = useState(false);
  // The link with the answers must never stand in for the one without.
  const link = made.asExercise === asExercise ? made.link : "";
  useEffect(() => {
    task.run(async (signal) => {
      const link = await linkToHere(asExercise ? exerciseView() : {});
      if (!signal.aborted) setMade({ link, asExercise });
    });
  }, [asExercise]);
  const local = ["", "127.0.0.1", "localhost"].includes(location.hostname);

  return (
    <Dialog title={say("Share", "分享")} onClose={onClose}>
      <label>
        <input
          type="checkbox"
          checked={asExercise}
          disabled={!answered.value}
          onChange={({ currentTarget }) => setAsExercise(currentTarget.checked)}
        />
        {say("As an exercise, with the answers hidden", "作为练习，隐藏答案")}
      </label>
      <Alert text={task.error} />
      {link && (
        <>
          <p>
            {say(
              "The link itself holds the input, and the case and step that you are on. Nothing is uploaded.",
              "输入和你当前查看的位置都保存在链接本身之中，不会上传任何内容。",
            )}
          </p>
          <input
            readOnly
            aria-label={say("Link", "链接")}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          {local && (
            <p class="aside">
              {say(
                "This copy runs on your computer. Others can put the part from # on after the address of their own copy.",
                "这份副本运行在你的电脑上。其他人可以把从 # 开始的部分接在他们自己的页面地址后面。",
              )}
            </p>
          )}
        </>
      )}
      <div class="row">
        {link && <CopyButton label={say("Copy the link", "复制链接")} text={() => link} />}
        <button type="button" onClick={async () => download("input.txt", await input.value.blob())}>
          {say("Download the input", "下载输入")}
        </button>
      </div>
      {asExercise && <ExerciseShare link={link} />}
    </Dialog>
  );
}
