// The inputs that a hunt tries first, and a box for one of the user's own.

import { useEffect, useState } from "preact/hooks";
import { FileButton, IconButton } from "../../controls/buttons.jsx";
import { Alert } from "../../controls/callouts.jsx";
import { download } from "../../controls/download.js";
import { submitted } from "../../controls/submitted.js";
import { useTask } from "../../controls/use-task.js";
import { counted, grouped, say } from "../../language.js";
import {
  atHand,
  editProblem,
  keepInput,
  keptInputs,
  myKind,
  myProblem,
  myProblemId,
  rulesInForce,
} from "../../session/my-problems.js";
import { dropTarget, readText, submitOnShortcut } from "../forms.jsx";
import { given } from "../program/hunt.js";
import { CaseDrawing } from "../report/CaseDrawing.jsx";
import { isDrawable } from "../report/Exhibit.jsx";
import { OutcomeTag, outcomes } from "./Outcomes.jsx";
import { isEditable, openAnswer, openInput, runInput, runOwnInput } from "./own-input.js";

/** @import { GivenInput } from "../protocol" */

const TYPING_PAUSE_MILLISECONDS = 300;
const GLIMPSE_LENGTH = 120;

/** @param {string} text */
const glimpse = (text) => text.slice(0, GLIMPSE_LENGTH).trim().replaceAll("\n", " / ");

export const InputsPane = () => (
  <div class="pane stack" key={myProblemId.value}>
    <OwnInput />
    <GivenInputs />
  </div>
);

function OwnInput() {
  const { kind, ownInput } = myProblem.value;
  const { input, answer } = ownInput;
  const [drawn, setDrawn] = useState(input);
  useEffect(() => {
    const timer = setTimeout(setDrawn, TYPING_PAUSE_MILLISECONDS, input);
    return () => clearTimeout(timer);
  }, [input]);

  const opening = useTask();
  /** @type {(use: (text: string) => void) => (file: File) => unknown} */
  const open = (use) => (file) => opening.run(async () => use(await readText(file)));
  /** @param {Partial<typeof ownInput>} changes */
  const edit = (changes) => editProblem({ ownInput: { ...myProblem.peek().ownInput, ...changes } });

  return (
    <form class="own-input stack" onSubmit={submitted(runOwnInput)} onKeyDown={submitOnShortcut}>
      <div class="exhibit">
        <div class="texts">
          <label>
            {say("Your own input", "你自己的输入")}
            <textarea
              required
              wrap="off"
              spellcheck={false}
              placeholder={say("Such as the judge's\nfailing test", "例如评测时\n出错的那份数据")}
              value={input}
              onInput={({ currentTarget }) => edit({ input: currentTarget.value })}
              {...dropTarget(open(openInput))}
            />
          </label>
          {kind === "tree" && (
            <label>
              {say("Its answer, if you know it", "它的答案（可不填）")}
              <textarea
                rows={2}
                wrap="off"
                spellcheck={false}
                value={answer}
                onInput={({ currentTarget }) => edit({ answer: currentTarget.value })}
                {...dropTarget(open(openAnswer))}
              />
            </label>
          )}
        </div>
        {!isDrawable(kind, rulesInForce.value) ? null : drawn.trim() ? (
          <CaseDrawing problem={kind} rules={rulesInForce.value} input={drawn} />
        ) : (
          <div class="canvas case-drawing">
            <p class="stage-message">{say("It is drawn as you type.", "输入时会同步画出。")}</p>
          </div>
        )}
      </div>
      <div class="row">
        <button type="submit">{say("Run on this input", "用这份输入运行")}</button>
        <FileButton label={say("Open input file", "打开输入文件")} onFile={open(openInput)} />
      </div>
      <Alert text={opening.error} />
    </form>
  );
}

function GivenInputs() {
  const [{ samples }, kept] = [myProblem.value, keptInputs.value];
  const { previous } = atHand.value;
  return (
    <section class="given stack tight">
      <h3>{say("Tried first in every hunt", "每次对拍都先运行")}</h3>
      {samples.length + kept.length === 0 && (
        <p class="aside">
          {say(
            "Each failure that is found is kept here, with the statement's samples.",
            "找到的每份出错输入都会和题面的样例一起保留在这里。",
          )}
        </p>
      )}
      <ul>
        {samples.map(({ input, output }, at) => (
          <Row
            key={at}
            name={say(`Sample ${at + 1}`, `样例 ${at + 1}`)}
            file={`sample-${at + 1}.in`}
            input={given("sample", input, output)}
          />
        ))}
        {kept.map((one, at) => (
          <Row
            key={one.name}
            name={say(`Kept ${at + 1}`, `保留 ${at + 1}`)}
            file={`kept-${at + 1}.in`}
            input={given("kept", one.input, one.answer)}
            onRemove={() => editProblem({ [one.name]: null }, "remove")}
          />
        ))}
      </ul>
      {previous?.change === "remove" && (
        <button type="button" class="link" onClick={() => atHand.value.swap(previous)}>
          {say("Put back the input that was removed", "恢复刚才移除的输入")}
        </button>
      )}
    </section>
  );
}

/** @param {{ name: string, file: string, input: GivenInput, onRemove?: () => void }} props */
function Row({ name, file, input, onRemove }) {
  const { text } = input;
  const outcome = outcomes.value.find((tried) => tried.text === text)?.outcome;
  // Too large for the box, where its answer would have been given with it.
  const isLarge = !isEditable(text);
  const opening = useTask();
  /** @param {File} answer */
  const addAnswer = (answer) =>
    opening.run(async (signal) => {
      const kept = { input: text, answer: await readText(answer) };
      if (!signal.aborted) keepInput(kept);
    });
  return (
    <li>
      <b>{name}</b>
      <span class="glimpse">
        <span>{glimpse(text)}</span>
        {input.answer && <span>{say("answer ", "答案 ") + glimpse(input.answer)}</span>}
      </span>
      {text.length > GLIMPSE_LENGTH && (
        <small>{say(counted(text.length, "byte"), `${grouped(text.length)} 字节`)}</small>
      )}
      {isLarge && input.kind === "kept" && myKind.value === "tree" && (
        <FileButton
          label={input.answer ? say("Change it", "更换答案") : say("Add its answer", "添加答案")}
          onFile={addAnswer}
        />
      )}
      <span class="row-actions">
        {outcome && <OutcomeTag outcome={outcome} />}
        <IconButton
          icon="play"
          label={say(`Run on ${name}`, `运行${name}`)}
          onClick={() => runInput(input)}
        />
        <IconButton
          icon="download"
          label={say(`Download ${name}`, `下载${name}`)}
          onClick={() => download(file, text)}
        />
        {onRemove && (
          <IconButton
            icon="close"
            label={say(`Remove ${name}`, `移除${name}`)}
            onClick={onRemove}
          />
        )}
      </span>
      <Alert text={opening.error} />
    </li>
  );
}
