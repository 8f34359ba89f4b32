// How far a hunt has got: with small answers, with time and memory, and with large answers.

import { capitalised, say } from "../../language.js";

/** @returns {Record<import("../protocol").Row["state"], [sign: string, words: string]>} */
const states = () => ({
  waiting: ["○", say("waiting", "等待中")],
  running: ["●", say("running", "进行中")],
  passed: ["✓", say("passed", "通过")],
  partial: ["◐", say("passed in part", "部分通过")],
  "not checked": ["–", say("not checked", "未检查")],
  failed: ["✗", say("failed", "未通过")],
});

/** @param {{ rows: import("../protocol").Row[] }} props */
export const Rows = ({ rows }) =>
  rows.length > 0 && (
    <table class="rows">
      <tbody>
        {rows.map(({ name, state, extent }) => {
          const [sign, words] = states()[state];
          return (
            <tr key={name[0]} data-state={state}>
              <td>
                <span role="img" aria-label={words} title={words}>
                  {sign}
                </span>
              </td>
              <th scope="row">{capitalised(say(...name))}</th>
              <td>{say(...extent) || words}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
