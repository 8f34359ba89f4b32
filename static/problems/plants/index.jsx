import "./plants.css";
import { say } from "../../language.js";
import { isIndex } from "../../storage/link.js";
import { examples, Statement } from "./about.jsx";
import { carryOver } from "./carry-over.js";
import { marks, spacing } from "./marks.jsx";
import { total } from "./narrate.js";
import { narrateStep } from "./narrate-steps.js";
import { PriceEditor } from "./PriceEditor.jsx";
import { VertexPanel } from "./VertexPanel.jsx";

/** @import { Lesson, Own, Working } from "./types" */

/** @type {import("../types").ProblemView<Lesson, Own, Working>} */
export const plants = {
  name: "plants",
  title: () => say("UVa 12452: Plants vs. Zombies HD SP", "UVa 12452：植物大战僵尸"),
  shortTitle: () => say("Plants", "植物"),
  Statement,
  examples,
  playable: false,
  rules: {
    title: () => say("Prices", "价目表"),
    notice: (rules) =>
      say(
        `Your own price list is in use, not the judge's: ${rules}`,
        `正在使用自定义价目表，而不是原题的：${rules}`,
      ),
    Editor: PriceEditor,
    carryOver,
  },

  restore(own) {
    const { root, pins, table } = /** @type {Partial<Own>} */ (own);
    const sound = (Array.isArray(pins) ? pins : []).filter(
      (pin) => isIndex(pin?.vertex) && Number.isSafeInteger(pin.plant),
    );
    return {
      root: isIndex(root) ? root : 0,
      pins: sound.map(({ vertex, plant, forced }) => ({ vertex, plant, forced: forced === true })),
      table: typeof table === "string" ? table : "",
    };
  },
  options: ({ root, pins }) => ({ root, pins }),
  question({ view: { mode, step, selected } }) {
    if (mode === "steps") return step ? { step } : null;
    return selected === null ? null : { vertex: selected };
  },
  stepCount: (scene) => scene.lesson.steps,
  stops: (scene) => scene.lesson.stops,
  focus: ({ view, reply }) => (view.mode === "steps" ? (reply?.vertex ?? null) : view.selected),
  activate({ scene, view }, label) {
    if (view.mode !== "steps") return { selected: label };
    const { filledAt, chosenAt } = scene.lesson;
    return { step: (view.step > scene.size ? chosenAt : filledAt)[scene.labels.indexOf(label)] };
  },

  spacing,
  marks,
  narrate: (shown) =>
    shown.view.mode === "steps"
      ? narrateStep(shown)
      : total(shown.scene.lesson, shown.view.own.pins.length > 0),
  panel: (props) =>
    (props.shown.view.mode === "steps" || props.shown.view.selected !== null) && (
      <VertexPanel {...props} />
    ),
};
