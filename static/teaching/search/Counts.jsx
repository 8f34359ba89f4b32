// What the memo and the pruning save on this game, found by running each search.

import { useEffect, useState } from "preact/hooks";
import { Alert } from "../../controls/callouts.jsx";
import { useTask } from "../../controls/use-task.js";
import { grouped, say } from "../../language.js";

/** @param {import("../../problems/types").PanelProps<import("../types").ShownSearch>} props */
export function Counts({ shown: { scene }, ask }) {
  const [counts, setCounts] = useState(/** @type {Record<string, number | null>} */ ({}));
  const task = useTask();
  const most = grouped(scene.lesson.search.mostCounted);
  const methods = {
    plain: say("Without the memo", "不用记忆表"),
    memo: say("With the memo", "用记忆表"),
    pruned: say("With Treejudge's pruning", "用 Treejudge 的剪枝"),
  };
  useEffect(() => {
    task.stop();
    setCounts({});
  }, [scene]);

  /** @param {AbortSignal} signal */
  async function count(signal) {
    for (const method of Object.keys(methods)) {
      const reply = /** @type {{ positions: number | null }} */ (await ask({ count: method }));
      if (signal.aborted) return;
      setCounts((before) => ({ ...before, [method]: reply.positions }));
    }
  }

  /** @param {number | null | undefined} positions */
  function figure(positions) {
    if (positions === undefined) return say("running…", "正在运行……");
    return positions === null
      ? say(`stopped past ${most}`, `超过 ${most}，已停止`)
      : grouped(positions);
  }

  if (!task.busy && !("pruned" in counts)) {
    return (
      <>
        <Alert text={task.error} />
        <button type="button" onClick={() => task.run(count)}>
          {say("Count the positions searched", "统计搜索的局面数")}
        </button>
      </>
    );
  }
  return (
    <table class="counts" aria-live="polite">
      <caption>{say("Positions searched", "搜索的局面数")}</caption>
      <tbody>
        {Object.entries(methods).map(([method, name]) => (
          <tr key={method}>
            <th scope="row">{name}</th>
            <td>{figure(counts[method])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
