// Playing against the perfect opponent, or against oneself.

import { useEffect, useRef } from "preact/hooks";
import { Choices } from "../../controls/Choices.jsx";
import { say } from "../../language.js";
import { MoveList } from "./MoveList.jsx";
import { branchName, playerName, weightOf } from "./narrate.js";
import { OutlookChart } from "./OutlookChart.jsx";
import { cut, isUsersTurn, mayCut, redo, restart, undo } from "./play.js";

/** @import { ShownGame, Own } from "./types" */

/** Long enough to see one's own cut before the answer to it. */
const REPLY_MILLISECONDS = 300;

/** @param {import("../types").PanelProps<ShownGame>} props */
export function PlayPanel({ shown, onChange }) {
  const { scene, view, reply, settled } = shown;
  const { own } = view;
  const cuts = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  /** @param {Own | null} next */
  const setOwn = (next) => next && onChange({ own: next, selected: null });

  const opponentsCut = settled && !isUsersTurn(own, own.moves.length) ? reply?.bestCut : null;
  useEffect(() => {
    if (!opponentsCut) return;
    const timer = setTimeout(() => setOwn(cut(own, opponentsCut)), REPLY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [opponentsCut, JSON.stringify(own)]);

  /**
   * The second click of a double click lands on another button, so it plays nothing.
   * @param {number} branch
   * @param {MouseEvent} click
   */
  function play(branch, click) {
    if (click.detail > 1 || !mayCut(shown, branch)) return;
    cuts.current?.focus({ preventScroll: true }); // the button is about to go, and the focus with it
    setOwn(cut(own, branch));
  }

  const offered = reply && isUsersTurn(own, reply.moves.length) ? reply.legal : [];
  return (
    <>
      <Choices
        legend={say("You play", "你执")}
        value={own.seat}
        options={[
          ["red", playerName("red")],
          ["black", playerName("black")],
          ["both", say("Both", "双方")],
        ]}
        onPick={(seat) => setOwn({ ...own, seat })}
        titled
      />
      <div class="row">
        <button type="button" aria-disabled={!undo(own)} onClick={() => setOwn(undo(own))}>
          {say("Undo", "悔棋")}
        </button>
        <button type="button" aria-disabled={!redo(own)} onClick={() => setOwn(redo(own))}>
          {say("Redo", "重做")}
        </button>
        <button type="button" aria-disabled={!restart(own)} onClick={() => setOwn(restart(own))}>
          {say("Restart", "重来")}
        </button>
        <label>
          <input
            type="checkbox"
            checked={own.hints}
            onChange={() => setOwn({ ...own, hints: !own.hints })}
          />
          {say("Hints", "提示")}
        </label>
      </div>
      <fieldset class="cuts" ref={cuts} tabindex={-1} aria-label={say("Legal cuts", "可砍的树枝")}>
        {offered.map((branch) => {
          const hint = own.hints && reply?.hints.find((entry) => entry.branch === branch);
          return (
            <button key={branch} type="button" onClick={(click) => play(branch, click)}>
              {say("Cut", "砍")} {branchName(scene, branch)}{" "}
              <small>({weightOf(scene, branch)})</small>
              {hint && <b>{` ${hint.best ? "★" : "→"} ${hint.final}`}</b>}
            </button>
          );
        })}
      </fieldset>
      {reply?.ending && <OutlookChart game={reply} />}
      {reply && (reply.moves.length > 0 || reply.ending) && <MoveList scene={scene} game={reply} />}
    </>
  );
}
