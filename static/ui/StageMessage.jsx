// What stands where the drawing would be, when there is none or it is out of date.

import { Alert } from "../controls/callouts.jsx";
import { say } from "../language.js";
import { replies, resetCase, retry, scenes } from "../session/current-case.js";
import { answered, outcome, solve } from "../session/solving.js";
import { work } from "../session/work.js";

export function DrawingFault() {
  return (
    <Alert text={scenes.state.value.error ?? replies.state.value.error}>
      <button type="button" onClick={resetCase}>
        {say("Reset the view", "重置视图")}
      </button>
    </Alert>
  );
}

export function StageMessage() {
  const content = stageMessage();
  return (
    content && (
      <p class={scenes.state.value.last ? "stage-message over" : "stage-message"}>{content}</p>
    )
  );
}

function stageMessage() {
  const [scene, reply] = [scenes.state.value, replies.state.value];
  if (scene.stopped || reply.stopped) {
    return offer(say("Stopped.", "已停止。"), say("Go on drawing", "继续绘图"), retry);
  }
  if (scene.current || scene.error || reply.error) return null;
  if (answered.value) return say("Drawing…", "正在绘图……");

  const { state } = outcome.value;
  if (state === "running") return say("Solving…", "正在求解……");
  const words = scene.last
    ? say("Out of date: this shows an earlier input.", "已过期：这是之前输入的图。")
    : say("The tree will be drawn here.", "树将画在这里。");
  const hasInput = work.value.text.length > 0 || work.value.file;
  const waits = hasInput && (state === "waiting" || state === "stopped");
  return waits ? offer(words, say("Solve and draw", "求解并绘图"), solve) : words;
}

/**
 * @param {string} words
 * @param {string} label
 * @param {() => void} onClick
 */
const offer = (words, label, onClick) => (
  <>
    {words}{" "}
    <button type="button" class="link" onClick={onClick}>
      {label}
    </button>
  </>
);
