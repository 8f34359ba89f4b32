import "./redblack.css";
import { say } from "../../language.js";
import { isIndex } from "../../storage/link.js";
import { examples, Statement } from "./about.jsx";
import { spacing } from "./labels.jsx";
import { BestLine } from "./MoveList.jsx";
import { marks } from "./marks.jsx";
import { narrate } from "./narrate.js";
import { PlayPanel } from "./PlayPanel.jsx";
import { cut, mayCut } from "./play.js";
import { Unfinished } from "./Unfinished.jsx";

/** @import { Game, Lesson, Own } from "./types" */

/** @param {unknown} list */
const branches = (list) => (Array.isArray(list) ? list.filter(isIndex) : []);

/** @type {import("../types").ProblemView<Lesson, Own, Game>} */
export const redblack = {
  name: "redblack",
  title: () => say("Sicily 1219: New Red-Black Tree", "Sicily 1219：新红黑树"),
  shortTitle: () => say("Red-black", "红黑树"),
  Statement,
  examples,
  Unfinished,
  playable: true,

  restore(own) {
    const { moves, undone, restarted, seat, hints } = /** @type {Partial<Own>} */ (own);
    return {
      moves: branches(moves),
      undone: branches(undone),
      restarted: branches(restarted),
      seat: seat === "black" || seat === "both" ? seat : "red",
      hints: hints === true,
    };
  },
  options: () => ({}),
  question: ({ view: { mode, own } }) =>
    mode === "play" ? { moves: own.moves, hints: own.hints } : null,
  stepCount: (scene) => scene.lesson.best.moves.length + 1,
  focus: ({ view }) => (view.mode === "steps" ? null : view.selected),
  activate: (shown, label) =>
    mayCut(shown, label)
      ? { own: cut(shown.view.own, label), selected: null }
      : { selected: label },

  spacing,
  marks,
  narrate,
  panel(props) {
    const { mode } = props.shown.view;
    return mode === "play" ? <PlayPanel {...props} /> : mode === "steps" && <BestLine {...props} />;
  },
};
