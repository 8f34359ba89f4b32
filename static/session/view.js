// Where the user is in the input, and what they have done in that case.

import { computed } from "@preact/signals";
import { answered, answers } from "./solving.js";
import { changeWork, FIRST_VIEW, startOfCase, work, workDocument } from "./work.js";

export { FIRST_VIEW };

/** @import { View } from "../problems/types" */

const position = computed(() => work.value.view);
const cases = computed(() => work.value.cases);

export const caseIndex = computed(() =>
  Math.min(position.value.case, answered.value ? answers.value.length - 1 : Infinity),
);

/** @param {number} index */
export const ownOfCase = (index) => cases.value[index] ?? FIRST_VIEW.own;

export const view = computed(
  () =>
    /** @type {View} */ ({
      ...FIRST_VIEW,
      ...position.value,
      case: caseIndex.value,
      own: ownOfCase(caseIndex.value),
    }),
);

/** @param {Partial<View>} changes Pins and moves are edits. Looking about is not. */
export function changeView({ own, ...changes }) {
  const view = { ...position.peek(), ...changes };
  if (own) changeWork({ view, cases: { ...cases.peek(), [caseIndex.peek()]: own } });
  else workDocument.peek().note({ view });
}

/** @param {number} index */
export function showCase(index) {
  workDocument.peek().note({ view: startOfCase(position.peek(), index) });
}
