// The case being looked at: its scene, and Python's answer to whatever the view asks of it.

import { batch, computed } from "@preact/signals";
import { callPython } from "../engine/engine.js";
import { isSameTopic, viewFor, viewOfScene } from "../teaching/topics.js";
import { follow } from "./follow.js";
import { answered, problem, target } from "./solving.js";
import { caseIndex, ownOfCase, showCase, view } from "./view.js";
import { changeWork, work } from "./work.js";

/** @import { Shown } from "../problems/types" */

export { caseIndex };

const caseRequest = computed(() => {
  if (!answered.value) return null;
  const problemView = viewFor(problem.value.name, view.value);
  const options = problemView.options(problemView.restore(view.value.own));
  return { ...target.value, case: caseIndex.value, options };
});

export const scenes = follow(
  () => caseRequest.value,
  (request, signal) => callPython("draw", request, { signal }),
);

/** The last scene with the view as it is now, which may have moved on from it. */
const unanswered = computed(() => {
  const { last } = scenes.state.value;
  if (!last) return null;
  const problemView = viewOfScene(last.request, view.value);
  const { mode, step } = view.value;
  return /** @type {Shown} */ ({
    problem: problemView,
    scene: last.value,
    view: {
      ...view.value,
      mode: mode === "play" && !problemView.playable ? "solution" : mode,
      step: Math.min(step, problemView.stepCount(last.value)),
      own: problemView.restore(ownOfCase(last.request.case)),
    },
    reply: null,
    settled: false,
  });
});

const viewsQuestion = computed(() => unanswered.value?.problem.question(unanswered.value));

export const replies = follow(
  () => {
    const asked = scenes.state.value.current && viewsQuestion.value;
    return asked && caseRequest.value ? { ...caseRequest.value, question: asked } : null;
  },
  (request, signal) => callPython("ask", request, { signal }),
  // A reply that has left the screen must not come back to stand in for a later one.
  () => Boolean(viewsQuestion.value),
);

export const shownCase = computed(() => {
  const partial = unanswered.value;
  const drawn = scenes.state.value.last?.request;
  if (!partial || !drawn) return null;
  // An earlier reply about the same case stands in until the next arrives, so nothing flickers.
  const { last, current } = replies.state.value;
  const usable =
    viewsQuestion.value &&
    last?.request.input.id === drawn.input.id &&
    last.request.problem === drawn.problem &&
    last.request.rules === drawn.rules &&
    isSameTopic(last.request.options, drawn.options) &&
    last.request.case === drawn.case;
  return usable ? { ...partial, reply: last.value, settled: current } : partial;
});

/**
 * Put one question to the case being looked at.
 * @param {object} asked
 */
export async function ask(asked) {
  return caseRequest.value && callPython("ask", { ...caseRequest.value, question: asked });
}

export function retry() {
  scenes.retry();
  replies.retry();
}

/** Start the case over, without the pins or moves that could not be drawn. */
export function resetCase() {
  const { [caseIndex.peek()]: _dropped, ...cases } = work.peek().cases;
  batch(() => {
    changeWork({ cases });
    showCase(caseIndex.peek());
    retry();
  });
}
