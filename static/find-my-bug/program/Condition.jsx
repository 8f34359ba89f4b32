// Beside a failure on an input that the statement may forbid: its words, and both ways to settle it.

import { Alert } from "../../controls/callouts.jsx";
import { useTask } from "../../controls/use-task.js";
import { say, sentence } from "../../language.js";
import { editProblem, keptInputs } from "../../session/my-problems.js";
import { UnreadSentences } from "../format/MarkedStatement.jsx";
import { showHelper, startFromPython } from "./HelperField.jsx";

/** @param {{ report: import("../protocol").Report, onTick?: () => void }} props */
export function Condition({ report: { unread, notes, input }, onTick }) {
  const task = useTask();
  async function forbid() {
    const kept = keptInputs.peek().find((each) => each.input === input);
    if (kept) editProblem({ [kept.name]: null }, "remove");
    showHelper("validator");
    await startFromPython("validator", unread);
  }
  return (
    <div class="callout condition">
      {unread.length > 0 ? (
        <>
          <p>
            {say(
              "These sentences were not understood. Tick off any that forbids nothing.",
              "下面的句子未能理解。不构成限制的句子可以勾掉。",
            )}
          </p>
          <UnreadSentences sentences={unread} onTick={onTick} />
        </>
      ) : (
        notes.length > 0 && <p>{sentence(notes[0])}</p>
      )}
      <button type="button" onClick={() => task.run(forbid)}>
        {say("This input is not allowed", "这份输入不合法")}
      </button>
      <Alert text={task.error} />
    </div>
  );
}
