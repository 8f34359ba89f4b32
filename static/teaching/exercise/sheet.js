// An exercise on paper: a blank sheet, or the same with its key.

import { sheet, standalone } from "../../drawing/export.jsx";
import { element, figure, printable } from "../../drawing/printable.jsx";
import { say } from "../../language.js";
import { rowsOf } from "./attempt.js";

/** @import { AnswerKey, Exercise, ShownExercise } from "../types" */

/** A longer table is printed in two halves, side by side. */
const SHORT_TABLE = 6;

/**
 * @param {Exercise} exercise
 * @param {ShownExercise} shown
 * @param {AnswerKey | null} key
 */
export function exerciseSheet(exercise, shown, key) {
  const { blanks } = shown.scene.lesson.exercise;
  const entries = Object.fromEntries(blanks.map(({ name }) => [name, key?.[name].answer ?? ""]));
  const filled = { ...shown, view: { ...shown.view, own: { ...shown.view.own, entries } } };

  /** @param {string} name */
  function cell(name) {
    if (!key) return element("td");
    const { working, answer } = key[name];
    return element("td", working && `${working} = `, element("b", answer));
  }
  const rows = rowsOf(shown).map((row) =>
    element(
      "tr",
      element("th", exercise.rowName(shown, row[0])),
      ...row.map(({ name }) => cell(name)),
    ),
  );
  const half = Math.ceil(rows.length / 2);
  const halves = rows.length > SHORT_TABLE ? [rows.slice(0, half), rows.slice(half)] : [rows];
  const head = () => element("tr", ...exercise.headings().map((words) => element("th", words)));

  return printable(
    key ? say("Exercise: the key", "练习答案") : say("Exercise", "练习"),
    element(
      "p",
      exercise.title(),
      key ? "" : say(". Name: ________________", "。姓名：________________"),
    ),
    ...exercise.task(shown).map((paragraph) => element("p", paragraph)),
    element(
      "main",
      figure(filled),
      standalone(sheet(null, exercise.marks(filled).legend, say("Legend", "图例"))),
    ),
    element("main", ...halves.map((lines) => element("table", head(), ...lines))),
    element("p", key ? exercise.keyNote() : ""),
  );
}
