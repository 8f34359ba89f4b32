// What an exercise's link opens. It replaces all that could show an answer.

import { computed } from "@preact/signals";
import { IconButton } from "../controls/buttons.jsx";
import { Alert } from "../controls/callouts.jsx";
import { LanguageButton } from "../controls/LanguageButton.jsx";
import { Legend } from "../drawing/Legend.jsx";
import { TreeView } from "../drawing/TreeView.jsx";
import { say } from "../language.js";
import { caseIndex, replies, scenes, shownCase } from "../session/current-case.js";
import { backToDraft } from "../session/opening.js";
import { answered, answers, outcome } from "../session/solving.js";
import { changeView, showCase, view } from "../session/view.js";
import { Blanks } from "../teaching/exercise/Blanks.jsx";
import { forPractice, tooLarge } from "../teaching/exercise/words.js";
import { EXERCISES } from "../teaching/topics.js";
import { StartFailure } from "./Banners.jsx";
import { Status } from "./Status.jsx";

/** @import { ShownExercise } from "../teaching/types" */

export const inExercise = computed(() => view.value.exercise);

export function ExercisePage() {
  const { current, error } = scenes.state.value;
  const shown = /** @type {ShownExercise | null} */ (current ? shownCase.value : null);
  return (
    <>
      <header class="masthead">
        <h1>Treejudge</h1>
        <Cases />
        <nav aria-label={say("Tools", "工具")}>
          <button type="button" onClick={backToDraft}>
            {say("Leave the exercise", "退出练习")}
          </button>
          <LanguageButton />
        </nav>
      </header>
      <main class="exercise">
        {shown ? (
          <Sheet shown={shown} />
        ) : (
          <div class="stack">
            <StartFailure />
            <Alert text={outcome.value.error?.text ?? error} />
            {/* Once there are answers, it would read them out. */}
            {!answered.value && <Status />}
          </div>
        )}
      </main>
      <footer>{forPractice()}</footer>
    </>
  );
}

function Cases() {
  const [index, count] = [caseIndex.value, answers.value.length];
  if (count < 2) return <h2>{say("Exercise", "练习")}</h2>;
  return (
    <div class="row">
      <IconButton
        icon="back"
        label={say("Previous exercise", "上一题")}
        disabled={index === 0}
        onClick={() => showCase(index - 1)}
      />
      <h2>{say(`Exercise ${index + 1} of ${count}`, `第 ${index + 1} 题，共 ${count} 题`)}</h2>
      <IconButton
        icon="forward"
        label={say("Next exercise", "下一题")}
        disabled={index + 1 === count}
        onClick={() => showCase(index + 1)}
      />
    </div>
  );
}

/** @param {{ shown: ShownExercise }} props */
function Sheet({ shown }) {
  const exercise = EXERCISES[shown.problem.name];
  const { blanks, mostVertices } = shown.scene.lesson.exercise;
  if (!blanks.length) return <p class="callout">{tooLarge(mostVertices)}</p>;
  return (
    <>
      <section class="card task" aria-label={say("Task", "题目")}>
        {exercise.task(shown).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </section>
      <section class="card picture" aria-label={say("Drawing", "图示")}>
        <TreeView id="tree" shown={shown} onChange={changeView} />
        <Legend entries={exercise.marks(shown).legend} />
      </section>
      <section class="card answers" aria-label={say("Your answers", "你的答案")}>
        <Alert text={replies.state.value.error} />
        <Blanks exercise={exercise} shown={shown} onChange={changeView} />
      </section>
    </>
  );
}
