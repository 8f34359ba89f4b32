// One vertex's two costs with their arithmetic, and the ways to change the question there.

import { CopyButton, IconButton } from "../../controls/buttons.jsx";
import { grouped, say } from "../../language.js";
import { amount, nameOf } from "./narrate.js";
import { PinList } from "./PinList.jsx";
import { WhatIf } from "./WhatIf.jsx";

/** @import { Lesson, Option, ShownPlants, Working } from "./types" */

/** @param {import("../types").PanelProps<ShownPlants>} props */
export function VertexPanel({ shown, onChange, ask }) {
  const { scene, view, reply } = shown;
  const copyTable = async () => /** @type {{ table: string }} */ (await ask({})).table;
  return (
    <>
      <header>
        <h3>
          {reply
            ? say(`Vertex ${reply.vertex}`, `顶点 ${reply.vertex}`)
            : say("The two costs", "两个费用")}
        </h3>
        {reply && <Planted shown={shown} vertex={reply.vertex} />}
        {view.mode !== "steps" && (
          <IconButton
            icon="close"
            label={say("Close", "关闭")}
            onClick={() => onChange({ selected: null })}
          />
        )}
      </header>
      {view.mode === "steps" && <PinList {...{ shown, onChange, ask }} />}
      {reply && <Costs lesson={scene.lesson} working={reply} />}
      <p class="aside">
        {say(
          "Each sum is: the plant's price + the children it serves, each at its lower cost + the other children, covered.",
          "每个算式是：植物的价格 + 被它照顾的孩子（各取较小费用）+ 其余孩子（自护费用）。",
        )}
      </p>
      {reply && view.mode !== "steps" && (
        <WhatIf shown={shown} vertex={reply.vertex} onChange={onChange} />
      )}
      <div class="row">
        {reply && reply.parent !== null && (
          <button
            type="button"
            onClick={() =>
              onChange({
                own: { ...view.own, root: reply.vertex },
                step: 0,
                centre: null,
                folded: [],
              })
            }
          >
            {say("Make it the root", "设为根")}
          </button>
        )}
        <CopyButton label={say("Copy the DP table", "复制 DP 表")} text={copyTable} />
      </div>
    </>
  );
}

/**
 * The vertex's plant in words, once the drawing shows it.
 * @param {{ shown: ShownPlants, vertex: number }} props
 */
function Planted({ shown: { scene, view }, vertex }) {
  const { labels, lesson } = scene;
  const i = labels.indexOf(vertex);
  if (i < 0 || lesson.conflict || (view.mode === "steps" && lesson.chosenAt[i] > view.step)) {
    return null;
  }
  const name = nameOf(lesson, lesson.plant[i]);
  return (
    <p class="planted">
      {lesson.plant[i] < 0 ? say("No plant", "没有植物") : say(`Plant: ${name}`, `植物：${name}`)}
    </p>
  );
}

/** @param {{ lesson: Lesson, working: Working }} props */
export function Costs({ lesson, working }) {
  const { children, childCount, parent } = working;
  const unlisted = childCount - children.length;
  return (
    <>
      <CostTable
        lesson={lesson}
        kind="open"
        title={say("Open", "敞开")}
        meaning={say("the parent's edge is left unprotected", "不保护父边")}
        {...working.open}
      />
      <CostTable
        lesson={lesson}
        kind="covered"
        title={say("Covered", "自护")}
        meaning={
          parent === null
            ? say("as if the root had a parent's edge", "假设根也有一条父边")
            : say("its plant protects the parent's edge", "自己的植物保护父边")
        }
        {...working.covered}
      />
      <p class="aside">
        {childCount
          ? say("Children (open / covered): ", "孩子（敞开 / 自护）：")
          : say("It has no children.", "它没有孩子。")}
        {children.map(({ vertex, open, covered }) => (
          <span key={vertex} class="chip">
            <b>{vertex}:</b> {amount(open)} / {amount(covered)}
          </span>
        ))}
        {unlisted > 0 && say(`and ${grouped(unlisted)} more`, `另有 ${grouped(unlisted)} 个`)}
      </p>
    </>
  );
}

/** @param {{ lesson: Lesson, kind: string, title: string, meaning: string } & Working["open"]} props */
function CostTable({ lesson, kind, title, meaning, cost, options }) {
  return (
    <table class="working" data-cost={kind}>
      <caption>
        <b>
          {title} <span class="amount">{amount(cost)}</span>
        </b>
        <small>{meaning}</small>
      </caption>
      <tbody>
        {options.map((option) => (
          <tr key={option.plant} class={option.outcome}>
            <th scope="row">
              {nameOf(lesson, option.plant)}
              <small>{served(option)}</small>
            </th>
            <td>
              {option.terms
                ? `${option.terms.map(amount).join(" + ")} = ${amount(option.total)}`
                : "—"}
              <small>{outcomeOf(option)}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {Option} option */
function served({ serves = [], servesCount = 0 }) {
  if (servesCount > 3)
    return say(`serves ${grouped(servesCount)} children`, `照顾 ${grouped(servesCount)} 个孩子`);
  return servesCount ? say(`serves ${serves.join(", ")}`, `照顾 ${serves.join("、")}`) : "";
}

/** @param {Option} option */
const outcomeOf = ({ outcome, plant }) =>
  ({
    won: say("✓ wins", "✓ 胜出"),
    tied: say("= ties", "= 并列"),
    lost: "",
    barred: say("ruled out by your pin", "被你的限定排除"),
    unfit:
      plant < 0
        ? say("protects no edge", "无法保护父边")
        : say("would protect that edge", "必然会保护父边"),
  })[outcome];
