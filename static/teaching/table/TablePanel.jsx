import { Alert, Notices } from "../../controls/callouts.jsx";
import { say } from "../../language.js";
import { Costs } from "../../problems/plants/VertexPanel.jsx";

/** @import { ShownTable, TableVerdict } from "../types" */

/** @param {Pick<ShownTable, "reply">} shown */
export const verdictOf = ({ reply }) => (reply && "given" in reply ? reply : null);

/** @param {import("../../problems/types").PanelProps<ShownTable>} props */
export function TablePanel({ shown, onChange }) {
  const { scene, view, reply } = shown;
  const verdict = verdictOf(shown);
  const root = verdict?.otherRoot?.vertex ?? null;
  return (
    <>
      <label class="my-table">
        {say("Your lines: each vertex and its two costs", "你的输出：每个顶点和它的两个费用")}
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          placeholder={say(
            "3 0 100\nor u=3 p=1 dp0=0 dp1=100\nor dp[3][0] = 0\nor what print(dp) prints",
            "3 0 100\n或 u=3 p=1 dp0=0 dp1=100\n或 dp[3][0] = 0\n或 print(dp) 的输出",
          )}
          value={view.own.table}
          onInput={({ currentTarget }) =>
            onChange({ own: { ...view.own, table: currentTarget.value } })
          }
        />
      </label>
      <Alert text={reply && "error" in reply ? reply.error : null} />
      {verdict && <Notices texts={verdict.notices} />}
      <p class="aside">
        {verdict
          ? describeReading(verdict)
          : say("The two costs may come in either order.", "两个费用的先后顺序不限。")}
        {view.own.pins.length > 0 && say(" Your pins are left out.", "这里不考虑你的限定。")}
      </p>
      {verdict?.sparedRoot && root === null && (
        <p class="callout">
          {say(
            "The root has no edge above it, so programs treat it in different ways. Yours gives the right answer there, and its second cost is not judged.",
            "根没有父边，各个程序对它的处理不尽相同。你在根处的答案正确，另一个费用不作评判。",
          )}
        </p>
      )}
      {root !== null && (
        <button
          type="button"
          onClick={() => onChange({ own: { ...view.own, root }, centre: null, folded: [] })}
        >
          {say(`Make ${root} the root`, `以 ${root} 为根`)}
        </button>
      )}
      {verdict?.culprit && (
        <>
          <h3>
            {say(
              `The right arithmetic for vertex ${verdict.culprit.working.vertex}`,
              `顶点 ${verdict.culprit.working.vertex} 的正确算式`,
            )}
          </h3>
          <div class={`stack culprit ${verdict.wrong[verdict.culprit.working.vertex].join(" ")}`}>
            <Costs lesson={scene.lesson} working={verdict.culprit.working} />
          </div>
        </>
      )}
    </>
  );
}

/** @param {TableVerdict} verdict */
function describeReading({ swapped, lower }) {
  const costs = [
    lower ? say("the lower of open and covered", "敞开与自护中的较小者") : say("open", "敞开"),
    say("covered", "自护"),
  ];
  const [first, second] = swapped ? costs.reverse() : costs;
  return say(
    `Your costs are read as ${first}, then ${second}.`,
    `两个费用按“${first}、${second}”的顺序读取。`,
  );
}
