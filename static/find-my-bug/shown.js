// Which of its tabs the page shows.

import { signal } from "@preact/signals";

/** @typedef {"problem" | "inputs" | "result"} Pane */
/** @typedef {Exclude<import("./protocol").Role, "mine">} Helper */

/** Whether a built-in problem is checked by running a program, or by an output made elsewhere. */
export const checked = signal(/** @type {"program" | "output"} */ ("program"));
/** The program under the user's own. */
export const helper = signal(/** @type {Helper} */ ("trusted"));
/** The problem in which a template has been opened since the last hunt. Its editor gets the room. */
export const writingHelperIn = signal("");
export const pane = signal(/** @type {Pane} */ ("problem"));

/**
 * On a phone the panes are below the form, so this scrolls there too.
 * @param {Pane} wanted
 */
export function revealPane(wanted) {
  pane.value = wanted;
  document.querySelector(".panes")?.scrollIntoView({ block: "start" });
}
