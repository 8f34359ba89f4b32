// The statement with what was made of each sentence, and the list of those that were not understood.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../../language.js";
import { editProblem, myProblem } from "../../session/my-problems.js";
import { statementRead, unreadIn } from "./statement.js";

/** @import { Statement } from "../protocol" */

const markNames = () => ({
  used: say("used in the format", "已写入格式"),
  harmless: say("harmless", "不影响数据"),
  unread: say("not understood", "未能理解"),
});

/** @param {{ text: string, sentences: Statement["sentences"] }} props */
export function MarkedStatement({ text, sentences }) {
  const { ticked } = myProblem.value;
  const names = markNames();
  const pieces = useMemo(() => {
    const marked = sentences.flatMap(({ start, end, text: words, mark }, at) => {
      const shown = mark === "unread" && ticked.includes(words) ? "harmless" : mark;
      return [
        text.slice(sentences[at - 1]?.end ?? 0, start),
        <span key={start} class={shown} title={names[shown]}>
          {text.slice(start, end)}
        </span>,
      ];
    });
    return [...marked, text.slice(sentences.at(-1)?.end ?? 0)];
  }, [text, sentences, ticked, names.used]);
  // A long story comes first. By hand, since scrollIntoView would move the page as well.
  const box = useRef(/** @type {HTMLPreElement | null} */ (null));
  useLayoutEffect(() => {
    const [pre, first] = [box.current, box.current?.querySelector("span")];
    if (pre && first) pre.scrollTop = first.offsetTop - pre.offsetTop - pre.clientHeight / 3;
  }, [sentences.length > 0]);
  return (
    <figure class="marked-statement">
      <figcaption>
        <b>{say("The statement", "题面")}</b>
        {sentences.length > 0 &&
          Object.entries(names).map(([mark, name]) => (
            <span key={mark} class={mark}>
              {name}
            </span>
          ))}
      </figcaption>
      <pre ref={box} class="listing prose" tabindex={0}>
        {pieces}
      </pre>
    </figure>
  );
}

/** @param {{ sentences: string[], onTick?: () => void }} props */
export function UnreadSentences({ sentences, onTick }) {
  const { ticked } = myProblem.value;
  /** @param {string} sentence */
  function toggle(sentence) {
    const others = ticked.filter((each) => each !== sentence);
    editProblem({ ticked: ticked.includes(sentence) ? others : [...others, sentence] });
    onTick?.();
  }
  return (
    <div class="unread-sentences">
      {[...new Set(sentences)].map((sentence) => (
        <label key={sentence}>
          <input
            type="checkbox"
            checked={ticked.includes(sentence)}
            onChange={() => toggle(sentence)}
          />
          <q>{sentence}</q>
        </label>
      ))}
    </div>
  );
}

/** @param {{ children?: import("preact").ComponentChildren }} props */
export const NotUnderstood = ({ children }) =>
  unreadIn(statementRead.value).length > 0 && (
    <div class="callout">
      <p>
        <b>{say("Not understood. ", "未能理解。")}</b>
        {say(
          "Inputs may break these rules. Tick off any that forbids nothing, and put the others in a validator.",
          "生成的数据可能违反下面的句子。不构成限制的请勾掉，其余的请写进输入校验器。",
        )}
      </p>
      <UnreadSentences sentences={unreadIn(statementRead.value)} />
      {children}
    </div>
  );
