import { IconButton } from "../controls/buttons.jsx";
import { Choices } from "../controls/Choices.jsx";
import { Alert } from "../controls/callouts.jsx";
import { useTask } from "../controls/use-task.js";
import { Legend } from "../drawing/Legend.jsx";
import { checked } from "../find-my-bug/shown.js";
import { say } from "../language.js";
import { ask, scenes, shownCase } from "../session/current-case.js";
import { openFindBug } from "../session/opening.js";
import { answered, problem } from "../session/solving.js";
import { changeView, view } from "../session/view.js";
import { CasePicker } from "./CasePicker.jsx";
import { Inspector } from "./Inspector.jsx";
import { LinkedTree } from "./LinkedTree.jsx";
import { SaveMenu } from "./SaveMenu.jsx";
import { DrawingFault, StageMessage } from "./StageMessage.jsx";
import { Stepper } from "./Stepper.jsx";
import { TopicPicker } from "./TopicPicker.jsx";
import { useFilledWindow } from "./use-filled-window.js";

/** @import { View } from "../problems/types" */

/** @param {string} source */
function onEditProgram(source) {
  const kind = /** @type {import("../storage/shapes.js").Kind} */ (problem.value.name);
  checked.value = "program";
  openFindBug({ kind, mine: { source } });
}

/** @param {{ onEditRules: () => void }} props */
export function DrawingPanel({ onEditRules }) {
  const shown = shownCase.value;
  const { current, stopped, error } = scenes.state.value;
  const { playable, rules } = problem.value;
  const saving = useTask();
  const [filled, setFilled] = useFilledWindow();
  const panel = shown?.problem.panel({ shown, onChange: changeView, ask, onEditProgram });
  /** @type {[View["mode"], string][]} */
  const modes = [
    ["solution", say("Solution", "答案")],
    ["steps", say("Step through", "逐步演示")],
    ["play", say("Play", "对弈")],
  ];

  return (
    <section
      class={filled ? "card drawing filled" : "card drawing"}
      aria-label={say("Drawing", "图示")}
      aria-busy={answered.value && !current && !stopped && !error}
    >
      <header>
        <CasePicker />
        <Choices
          legend={say("View", "视图")}
          value={shown?.view.mode ?? view.value.mode}
          options={playable ? modes : modes.slice(0, -1)}
          onPick={(mode) => changeView({ mode, selected: null })}
        />
        <div class="row">
          {rules && (
            <button type="button" onClick={onEditRules}>
              {rules.title()}
            </button>
          )}
          <SaveMenu shown={current ? shown : null} run={saving.run} />
        </div>
        <IconButton
          icon={filled ? "shrink" : "expand"}
          label={
            filled ? say("Show the whole page", "显示整个页面") : say("Fill the window", "铺满窗口")
          }
          onClick={() => setFilled(!filled)}
        />
      </header>
      <Alert text={saving.error} />
      <DrawingFault />
      <div class="stage">
        {shown ? (
          <div class={current ? "shown-case" : "shown-case stale"} inert={!answered.value}>
            <div class="canvas">
              <p class={`narration ${shown.view.mode}`} aria-live="polite">
                {shown.problem.narrate(shown)}
              </p>
              <LinkedTree shown={shown} current={current} />
            </div>
            <div class="bar">
              {shown.view.mode === "steps" && <Stepper shown={shown} onChange={changeView} />}
              <Legend entries={shown.problem.marks(shown).legend} />
            </div>
            {panel && (
              <Inspector floating={shown.view.mode === "solution"}>
                {shown.view.mode === "steps" && <TopicPicker problem={shown.problem.name} />}
                {panel}
              </Inspector>
            )}
          </div>
        ) : (
          <svg id="tree" aria-hidden="true" />
        )}
        <StageMessage />
      </div>
    </section>
  );
}
