// Pinning or forbidding a plant on a vertex.

import { say } from "../../language.js";
import { nameOf } from "./narrate.js";

/** @import { Pin, ShownPlants } from "./types" */

/**
 * @param {object} props
 * @param {ShownPlants} props.shown
 * @param {number} props.vertex
 * @param {import("../types").PanelProps<ShownPlants>["onChange"]} props.onChange
 */
export function WhatIf({ shown: { scene, view }, vertex, onChange }) {
  const { pins } = view.own;
  /** @param {Pin[]} changed */
  const setPins = (changed) => onChange({ own: { ...view.own, pins: changed } });

  /**
   * @param {number} plant
   * @param {boolean} forced
   */
  function toggle(plant, forced) {
    const name = nameOf(scene.lesson, plant);
    const existing = pins.find(
      (pin) => pin.vertex === vertex && pin.plant === plant && pin.forced === forced,
    );
    // A vertex has one pin, or any number of bans.
    const compatible = pins.filter((pin) => pin.vertex !== vertex || (!forced && !pin.forced));
    return (
      <button
        type="button"
        aria-pressed={Boolean(existing)}
        aria-label={
          forced ? say(`Pin ${name}`, `指定${name}`) : say(`Forbid ${name}`, `禁止${name}`)
        }
        onClick={() =>
          setPins(
            existing
              ? pins.filter((pin) => pin !== existing)
              : [...compatible, { vertex, plant, forced }],
          )
        }
      >
        {forced ? say("Pin", "指定") : say("Forbid", "禁止")}
      </button>
    );
  }

  return (
    <section class="what-if">
      <header>
        <h4>{say("What if…", "如果……")}</h4>
        {pins.length > 0 && (
          <button type="button" class="link" onClick={() => setPins([])}>
            {say("Clear all pins", "清除全部限定")}
          </button>
        )}
      </header>
      {[-1, ...scene.lesson.bill.keys()].map((plant) => (
        <div key={plant}>
          <span>{nameOf(scene.lesson, plant)}</span>
          {toggle(plant, true)}
          {plant >= 0 && toggle(plant, false)}
        </div>
      ))}
    </section>
  );
}
