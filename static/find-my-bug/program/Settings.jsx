// What is seldom changed. It stays folded, and names whatever is set.

import { say } from "../../language.js";
import { editProblem, myProblem } from "../../session/my-problems.js";
import { NumberField } from "../forms.jsx";
import { defaults } from "../python.js";
import { seconds, seed } from "./hunt.js";

export function Settings() {
  const { kind, tolerance } = myProblem.value;
  const inForce = [
    tolerance.trim() && say(`tolerance ${tolerance}`, `误差 ${tolerance}`),
    seconds.value !== null && say(`${seconds.value} s`, `${seconds.value} 秒`),
    seed.value !== null && say(`seed ${seed.value}`, `种子 ${seed.value}`),
  ].filter(Boolean);
  return (
    <details class="settings">
      <summary>{[say("Settings", "设置"), ...inForce].join(" · ")}</summary>
      <div class="row fields">
        {kind === "tree" && (
          <label
            class="field"
            title={say(
              "For answers that are real numbers, such as 1e-6",
              "用于实数答案，例如 1e-6",
            )}
          >
            {say("Tolerance", "允许误差")}
            <input
              placeholder={say("none", "无")}
              spellcheck={false}
              value={tolerance}
              onInput={({ currentTarget }) => editProblem({ tolerance: currentTarget.value })}
            />
          </label>
        )}
        <NumberField
          label={say("Time limit (s)", "时间限制（秒）")}
          number={seconds}
          usual={say("auto", "自动")}
          min={0.1}
          max={3600}
          step="any"
        />
        <NumberField
          label={say("Seed", "随机种子")}
          number={seed}
          usual={defaults.value?.seed}
          min={0}
        />
      </div>
    </details>
  );
}
