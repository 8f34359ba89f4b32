// What a student has put in an exercise's blanks, and how it was marked.

import * as v from "valibot";

/** @import { Attempt, ShownExercise } from "../types" */

const entries = v.record(v.string(), v.string());
const attempt = v.object({
  entries: v.fallback(entries, {}),
  checked: v.fallback(v.nullable(entries), null),
  cleared: v.fallback(v.nullable(entries), null),
});

/**
 * @param {object} own
 * @returns {Attempt}
 */
export const restoreAttempt = (own) => v.parse(attempt, own);

/**
 * A mark holds only while the entry is as it was when it was checked.
 * @param {Pick<ShownExercise, "view" | "reply">} shown
 * @param {string} name
 */
export const markOf = ({ view, reply }, name) =>
  reply && reply.entries[name] === view.own.entries[name] ? reply.marks[name] : undefined;

/** @param {ShownExercise} shown */
export const rowsOf = ({ scene }) => [
  ...Map.groupBy(scene.lesson.exercise.blanks, ({ vertex }) => vertex).values(),
];

/** What the exercises of both problems have in common. */
export const asExercise = {
  /** @param {ShownExercise} shown */
  question: ({ view: { own } }) => own.checked && { entries: own.checked },
  stepCount: () => 0,
  stops: () => null,
  /** @param {Pick<ShownExercise, "view">} shown */
  focus: ({ view }) => view.selected,
  /** @param {unknown} _ @param {number} label */
  activate: (_, label) => ({ selected: label }),
  narrate: () => "",
  panel: () => null,
};
