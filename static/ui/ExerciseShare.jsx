// The teacher's side of an exercise, in the Share dialog.

import { useEffect, useState } from "preact/hooks";
import { Alert } from "../controls/callouts.jsx";
import { download } from "../controls/download.js";
import { useTask } from "../controls/use-task.js";
import { callPython } from "../engine/engine.js";
import { say } from "../language.js";
import { caseIndex } from "../session/current-case.js";
import { target } from "../session/solving.js";
import { FIRST_VIEW, view } from "../session/view.js";
import { exerciseSheet } from "../teaching/exercise/sheet.js";
import { forPractice, tooLarge } from "../teaching/exercise/words.js";
import { EXERCISES } from "../teaching/topics.js";

/** @import { AnswerKey, ShownExercise } from "../teaching/types" */

/** The view that an exercise starts from: this case as it is hung, with nothing filled in. */
export function exerciseView() {
  const exercise = EXERCISES[target.value.problem];
  const own = exercise.restore(exercise.options(exercise.restore(view.value.own)));
  return { ...FIRST_VIEW, case: caseIndex.value, exercise: true, own };
}

/** @param {{ link: string }} props */
export function ExerciseShare({ link }) {
  const [shown, setShown] = useState(/** @type {ShownExercise | null} */ (null));
  const task = useTask();
  const [exercise, start] = [EXERCISES[target.value.problem], exerciseView()];
  const request = { ...target.value, case: start.case, options: exercise.options(start.own) };

  /** @param {AbortSignal} signal */
  async function draw(signal) {
    const scene = await callPython("draw", request, { signal });
    const drawn = { problem: exercise, scene, view: start, reply: null, settled: true };
    setShown(/** @type {ShownExercise} */ (drawn));
  }
  useEffect(() => void task.run(draw), []);

  /** @param {boolean} withKey */
  const save = (withKey) => () =>
    task.run(async (signal) => {
      const key = withKey
        ? await callPython("ask", { ...request, question: {} }, { signal })
        : null;
      const name = `${exercise.name}-case-${start.case + 1}-${withKey ? "key" : "sheet"}.html`;
      if (shown)
        download(name, exerciseSheet(exercise, shown, /** @type {AnswerKey | null} */ (key)));
    });

  const set = shown?.scene.lesson.exercise;
  return (
    <>
      <Alert text={task.error} />
      <p class="callout">
        {set && !set.blanks.length ? tooLarge(set.mostVertices) : forPractice()}
      </p>
      <div class="row">
        <button type="button" disabled={!set?.blanks.length} onClick={save(false)}>
          {say("Blank sheet, to print", "空白练习纸（可打印）")}
        </button>
        <button type="button" disabled={!set?.blanks.length} onClick={save(true)}>
          {say("Key, to print", "答案（可打印）")}
        </button>
        {link && (
          <a class="try" href={link} target="_blank" rel="noreferrer">
            {say("Try it as a student", "以学生身份试做")}
          </a>
        )}
      </div>
    </>
  );
}
