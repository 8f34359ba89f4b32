// The view of the user's own problem. It has no solution to show, only what the input holds,
// so it is drawn in the tools and is none of the page's PROBLEMS.

import { labelled } from "../../drawing/labelled.jsx";
import { say } from "../../language.js";

/**
 * @typedef {import("../../drawing/labelled.jsx").Labels & Extras} Lesson
 * @typedef {object} Extras
 * @property {string[]} numbers The named numbers, such as "k = 2".
 * @property {number} trees How many the case holds.
 */

export const tree = {
  ...labelled,
  name: "tree",
  shortTitle: () => say("Another tree problem", "其他树上问题"),
  restore: () => ({}),

  /** @param {import("../types").Drawn<Lesson>} shown */
  narrate(shown) {
    const { labels, lesson } = shown.scene;
    const index = labels.indexOf(shown.view.selected ?? -1);
    return index < 0 ? lesson.numbers.join(", ") : labelled.marks(shown).describe(index);
  },
};
