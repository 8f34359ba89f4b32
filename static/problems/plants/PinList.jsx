import { say } from "../../language.js";
import { describePin } from "./narrate-steps.js";

/**
 * The pins that the steps obey, since they make the costs differ from the output.
 * @param {import("../types").PanelProps<import("./types").ShownPlants>} props
 */
export function PinList({ shown: { scene, view }, onChange }) {
  if (!view.own.pins.length) return null;
  const named = view.own.pins.map((pin) => describePin(scene.lesson, pin));
  return (
    <p class="callout pin-list">
      {say(
        `These costs obey your pins: ${named.join(", ")}. `,
        `这些费用遵守你的限定：${named.join("，")}。`,
      )}
      <button
        type="button"
        class="link"
        onClick={() => onChange({ own: { ...view.own, pins: [] } })}
      >
        {say("Clear all pins", "清除全部限定")}
      </button>
    </p>
  );
}
