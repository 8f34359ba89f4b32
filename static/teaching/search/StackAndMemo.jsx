// What the search holds at a step: the cuts that it is in the middle of, and all that it has stored.

import { counted, say } from "../../language.js";
import { branchName, otherThan, playerName } from "../../problems/redblack/narrate.js";
import { useKeptInView } from "../use-kept-in-view.js";
import { stackOf, storedBy } from "./stack.js";

/** @typedef {import("../../problems/types").PanelProps<import("../types").ShownSearch>} Props */

/** @param {Props} props */
export const StackAndMemo = (props) => (
  <div class="stack-and-memo">
    <section>
      <header>
        <h4>{say("Stack", "调用栈")}</h4>
      </header>
      <div class="scroller" ref={useKeptInView([props.shown.reply])} tabindex={0}>
        <Calls {...props} />
      </div>
    </section>
    <Memo {...props} />
  </div>
);

/** @param {Pick<Props, "shown">} props */
export function Calls({ shown: { scene, reply } }) {
  const { visits } = scene.lesson.search;
  return (
    <ol class="calls" start={0}>
      {stackOf(visits, reply?.visit ?? 0).map((index) => {
        const { cut, mover, bits, children } = visits[index];
        const player = otherThan(mover);
        const tried = children.filter((child) => visits[child].finishedAt < (reply?.step ?? 0));
        return (
          <li key={index} aria-current={index === (reply?.visit ?? 0) ? "step" : undefined}>
            {index ? (
              <span class={`player ${player}`}>
                {playerName(player)} {branchName(scene, cut)}
              </span>
            ) : (
              say("Start", "开局")
            )}
            <samp>{bits}</samp>
            {tried.length > 0 && (
              <small>
                {say("results: ", "已得结果：")}
                {tried.map((child) => visits[child].result).join(", ")}
              </small>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** @param {Props} props */
function Memo({ shown: { scene, reply }, onChange }) {
  const { visits } = scene.lesson.search;
  const step = reply?.step ?? 0;
  const finished = visits.filter(({ finishedAt }) => finishedAt <= step);
  const stored = storedBy(visits, step);
  const hits = Map.groupBy(finished, ({ earlier }) => earlier !== null && visits[earlier]);
  const nextHit = visits.find(({ earlier, enteredAt }) => earlier !== null && enteredAt > step);
  const hit = reply?.line === "hit" ? visits[reply.visit].earlier : null;
  const current = hit === null ? stored.at(-1) : visits[hit];
  const box = /** @type {import("preact").RefObject<HTMLDivElement>} */ (useKeptInView([step]));
  return (
    <section>
      <header>
        <h4>{say("Memo", "记忆表")}</h4>
        <button
          type="button"
          class="link"
          aria-disabled={!nextHit}
          onClick={() => nextHit && onChange({ step: nextHit.enteredAt })}
        >
          {say("Next hit", "下一次命中")}
        </button>
      </header>
      <div class="scroller" ref={box} tabindex={0}>
        <table class="memo">
          <thead>
            <tr>
              <th scope="col">{say("Mask", "掩码")}</th>
              <th scope="col">{say("Mover", "轮到")}</th>
              <th scope="col">{say("Value", "值")}</th>
              <th scope="col">{say("Hits", "命中")}</th>
            </tr>
          </thead>
          <tbody>
            {stored.map((entry) => (
              <tr
                key={entry.finishedAt}
                class={entry === current ? reply?.line : undefined}
                aria-current={entry === current ? "step" : undefined}
              >
                <th scope="row">
                  <samp>{entry.bits}</samp>
                </th>
                <td class={`player ${entry.mover}`}>{playerName(entry.mover)}</td>
                <td>{entry.value}</td>
                <td>{hits.get(entry)?.length}</td>
              </tr>
            ))}
          </tbody>
          {/* Unseen, and as wide as any row will be, so that the panel keeps still. */}
          <tfoot>
            <tr>
              <td>
                <samp>{visits[0].bits}</samp>
              </td>
              <td />
              <td>{visits.reduce((a, b) => (b.value.length > a.value.length ? b : a)).value}</td>
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="aside">
        {say(
          `${counted(stored.length, "position")}, ${counted(finished.length - stored.length, "hit")}`,
          `${stored.length} 个局面，命中 ${finished.length - stored.length} 次`,
        )}
      </p>
    </section>
  );
}
