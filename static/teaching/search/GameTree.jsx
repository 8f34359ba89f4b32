// Every call of the plain search as a tree, which grows rightwards so that its words stay level.

import { useId, useMemo, useState } from "preact/hooks";
import { say } from "../../language.js";
import { branchName, otherThan, playerName } from "../../problems/redblack/narrate.js";
import { useKeptInView } from "../use-kept-in-view.js";
import { signed, stackOf } from "./stack.js";

/** A tree of more calls starts folded, but for the best line and the call that is running. */
const UNFOLDED_VISITS = 40;

/** @param {import("../../problems/types").PanelProps<import("../types").ShownSearch>} props */
export function GameTree({ shown: { scene, reply }, onChange }) {
  const { visits, bestLine } = scene.lesson.search;
  const current = reply?.visit ?? 0;
  const id = useId();
  const chosen = useMemo(() => /** @type {Map<number, boolean>} */ (new Map()), [visits]);
  const [, redraw] = useState({});
  const box = /** @type {import("preact").RefObject<HTMLDivElement>} */ (useKeptInView([current]));
  // The search stops at a hit, so what is left of the best line is drawn after that one.
  const tail = bestLine.findIndex((index) => visits[index].earlier !== null) + 1 || bestLine.length;
  const best = bestLine.slice(0, tail);
  const above = stackOf(visits, visits[current].parent);

  /** @param {number} index */
  const isOpen = (index) =>
    above.includes(index) ||
    (chosen.get(index) ?? (visits.length <= UNFOLDED_VISITS || best.includes(index)));
  /** @param {number} index */
  const visit = (index) => onChange({ step: visits[index].enteredAt });

  /** @param {number} index */
  function toggle(index) {
    chosen.set(index, !isOpen(index));
    if (above.includes(index)) visit(index); // or the running call would be hidden
    redraw({});
  }

  /** @type {(index: number) => number[]} */
  const shownFrom = (index) => [
    index,
    ...(isOpen(index) ? visits[index].children.flatMap(shownFrom) : []),
  ];

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const calls = shownFrom(0);
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (move) visit(calls[calls.indexOf(current) + move] ?? current);
    else if (["f", "Enter", " "].includes(event.key)) toggle(current);
    else return;
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function onClick({ target }) {
    const element = /** @type {Element} */ (target).closest(".call, .fold");
    const index = Number(element?.parentElement?.dataset.visit);
    if (element) (element.matches(".fold") ? toggle : visit)(index);
  }

  /** @param {number} index */
  const moveTo = (index) =>
    `${branchName(scene, visits[index].cut)} (${signed(visits[index].points)})`;

  /** @param {number} index */
  function draw(index) {
    const { value, mover, children, earlier, enteredAt } = visits[index];
    const player = otherThan(mover);
    const move = index ? moveTo(index) : say("Start", "开局");
    const classes = [
      index && player,
      best.includes(index) && "best",
      earlier !== null && "hit",
      index === visits[current].earlier && "stored",
      reply?.step && enteredAt > reply.step && "ahead",
    ];
    return (
      <div
        key={index}
        id={`${id}-${index}`}
        class={classes.filter(Boolean).join(" ")}
        role="treeitem"
        tabIndex={-1}
        data-visit={index}
        aria-selected={index === current}
        aria-expanded={children.length ? isOpen(index) : undefined}
      >
        <span class="call" aria-current={index === current ? "step" : undefined}>
          {index > 0 && <span class="spoken">{playerName(player)} </span>}
          <small>{move}</small>
          <span class="spoken">{say(", value ", "，值 ")}</span>
          <b>{earlier === null ? value : `↺ ${value}`}</b>
          <span class="spoken">
            {earlier !== null && say(", from the memo", "，来自记忆表")}
            {best.includes(index) && say(", on the best line", "，在最优走法上")}
          </span>
        </span>
        {index === best.at(-1) &&
          bestLine.slice(tail).map((later) => (
            <span key={later} class="call recalled">
              <small>{moveTo(later)}</small>
              <b>{visits[later].value}</b>
            </span>
          ))}
        {children.length > 0 && <span class="fold" />}
        {children.length > 0 && isOpen(index) && <fieldset>{children.map(draw)}</fieldset>}
      </div>
    );
  }

  return (
    <>
      <div
        class="scroller game-tree"
        ref={box}
        role="tree"
        tabIndex={0}
        aria-label={say(
          "The game tree. Up and down move, F folds.",
          "博弈树。上下方向键移动，F 折叠。",
        )}
        aria-activedescendant={`${id}-${current}`}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        {draw(0)}
      </div>
      <p class="aside">
        {say(
          "Each box is a cut with its points, over the value of the position that it leaves. ↺ is a hit. The best line is thick and green.",
          "每个方框上行是砍法及其得分，下行是砍完后局面的值。↺ 表示命中，绿色粗线是最优走法。",
        )}
      </p>
    </>
  );
}
