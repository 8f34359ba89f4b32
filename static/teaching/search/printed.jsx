// What the search holds at a step, on paper.

import { say } from "../../language.js";
import { playerName } from "../../problems/redblack/narrate.js";
import { PrintedLine, PrintedListing } from "../code/printed.jsx";
import { Calls } from "./StackAndMemo.jsx";
import { storedBy } from "./stack.js";

/** @import { ShownSearch } from "../types" */

export const printed = {
  /** @param {ShownSearch} shown */
  preface: ({ scene }) => <PrintedListing listing={scene.lesson.search.listing} />,

  /** @param {ShownSearch} shown */
  step(shown) {
    const { listing, visits } = shown.scene.lesson.search;
    const stored = storedBy(visits, shown.reply?.step ?? 0);
    return (
      <>
        <PrintedLine listing={listing} frame={shown.reply} />
        <h2>{say("Stack", "调用栈")}</h2>
        <Calls shown={shown} />
        <h2>{stored.length ? say("Memo", "记忆表") : say("The memo is empty", "记忆表为空")}</h2>
        <ul class="memo">
          {stored.map(({ bits, mover, value, finishedAt }) => (
            <li key={finishedAt}>
              <samp>{bits}</samp> {playerName(mover)}: {value}
            </li>
          ))}
        </ul>
      </>
    );
  },
};
