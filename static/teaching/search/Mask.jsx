import { say } from "../../language.js";
import { branchName, playerName } from "../../problems/redblack/narrate.js";
import { litBranch } from "./stack.js";

/**
 * The position in binary. Pointing at a bit lights its branch, and the other way round.
 * @param {import("../../problems/types").PanelProps<import("../types").ShownSearch>} props
 */
export function Mask({ shown, onChange }) {
  const { scene, reply } = shown;
  const { bits, mover } = scene.lesson.search.visits[reply?.visit ?? 0];
  const lit = litBranch(shown);
  const light = (/** @type {number | null} */ selected) => () => onChange({ selected });
  return (
    <div class="mask">
      <fieldset aria-label={say("The mask", "掩码")}>
        {[...bits].map((bit, at) => {
          const branch = bits.length - 1 - at;
          const colour = branch ? scene.lesson.colours[scene.labels.indexOf(branch)] : "unused";
          const meaning = branch ? branchName(scene, branch) : say("unused", "不用");
          return (
            <button
              key={branch}
              type="button"
              class={`bit ${colour} ${bit === "1" ? "set" : ""} ${branch === lit ? "pointed" : ""}`}
              disabled={!branch}
              onPointerEnter={light(branch || null)}
              onPointerLeave={light(null)}
              onFocus={light(branch)}
              onBlur={light(null)}
            >
              <span class="spoken">
                {say(`Bit ${branch}, ${meaning}: `, `第 ${branch} 位，${meaning}：`)}
              </span>
              <b>{bit}</b>
              <small aria-hidden="true">{branch}</small>
            </button>
          );
        })}
      </fieldset>
      <p>
        <span class={`player ${mover}`}>
          {say(`${playerName(mover)} to move`, `轮到${playerName(mover)}`)}
        </span>
        <small>{say("Bit b: the branch to node b", "第 b 位：通向结点 b 的树枝")}</small>
      </p>
    </div>
  );
}
