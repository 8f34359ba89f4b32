// The statement's limits beside its words, and a field for each that it did not give.

import { submitted } from "../../controls/submitted.js";
import { say } from "../../language.js";
import { editProblem, myProblem } from "../../session/my-problems.js";

/** @import { FormatDescription, Statement } from "../protocol" */
/** @typedef {NonNullable<FormatDescription["asks"]>[number]} Ask */

/** @param {{ read: Statement, format: string }} props */
export function FoundLimits({ read: { limits, tolerance }, format }) {
  const rows = limits
    .filter(({ found }) => found)
    .map((limit) => ({
      ...limit,
      name: say(...limit.name),
      isEdited: !format.includes(limit.value),
    }));
  if (tolerance) {
    const [name, value] = [say("tolerance", "允许误差"), tolerance.value.toExponential()];
    const isEdited = myProblem.value.tolerance !== value;
    rows.push({ name, value, words: tolerance.words, found: true, isEdited });
  }
  if (!rows.length) return null;
  return (
    <table class="limits">
      <caption>{say("Check these against the statement", "请对照题面核对")}</caption>
      <tbody>
        {rows.map(({ name, value, words, isEdited }, at) => (
          <tr key={at}>
            <th scope="row">{name}</th>
            <td>
              <code>{isEdited ? <del>{value}</del> : value}</code>
              {isEdited && <small> {say("edited", "已修改")}</small>}
            </td>
            <td>
              <q>{words}</q>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{ asks: Ask[], format: string }} props The asks point into this format. */
export function MissingLimits({ asks, format }) {
  if (!asks.length) return null;
  const answer = submitted((fields) => {
    if (myProblem.peek().format === format) editProblem({ format: answered(format, asks, fields) });
  });
  return (
    <form key={format} class="callout missing-limits stack tight" onSubmit={answer}>
      <b>{say("What does the statement allow?", "题面给出的范围是多少？")}</b>
      <p>
        {say(
          "These were not found. Until you give them, only small inputs are tested.",
          "没有找到下面这些范围。填写之前只会测试小数据。",
        )}
      </p>
      <div class="row fields">
        {asks.map(({ label, value, start }) => (
          <label key={start} class="field">
            {say(...label)}
            <input name={String(start)} placeholder={value} spellcheck={false} autocomplete="off" />
          </label>
        ))}
        <button type="submit">{say("Set the limits", "设置范围")}</button>
      </div>
    </form>
  );
}

/**
 * @param {string} format
 * @param {Ask[]} asks In the format's order.
 * @param {Record<string, string>} typed By each ask's start.
 */
const answered = (format, asks, typed) =>
  asks.reduceRight((text, { around: [before, after], start, end }) => {
    const given = typed[start].replace(/\s/g, "");
    const range = /\.\.|^[^(]*,/.test(given) ? given : before + given + after;
    return given ? text.slice(0, start) + range + text.slice(end) : text;
  }, format);
