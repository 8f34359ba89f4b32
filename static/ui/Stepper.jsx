import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls/buttons.jsx";
import { grouped, say } from "../language.js";

const STEP_MILLISECONDS = 1400;

/** @param {{ step: number, count: number, onStep: (step: number) => void }} props */
export function Stepper({ step, count, onStep }) {
  const [playing, setPlaying] = useState(false);
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {number} wanted */
  function go(wanted) {
    setPlaying(false);
    onStep(Math.max(0, Math.min(wanted, count)));
  }

  useEffect(() => {
    if (step >= count) setPlaying(false);
    if (!playing || step >= count) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [playing, step, count]);

  // The arrows step from anywhere, unless the focus is on something that has a use for them.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1 }[event.key];
      const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
      const taken = /** @type {Element} */ (event.target).closest("input, select, .editor, dialog");
      if (wanted === undefined || modified || taken) return;
      event.preventDefault();
      go(wanted);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [step, count]);

  // A click on the mode leaves the focus on its radio button, where the arrows would leave the mode.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[type=radio]:not(:focus-visible)"))
      slider.current?.focus({ preventScroll: true });
  }, []);

  function toggle() {
    if (!playing) onStep(step >= count ? 0 : step + 1);
    setPlaying(!playing);
  }

  return (
    <div class="stepper">
      <IconButton
        icon="first"
        label={say("First step", "回到开头")}
        disabled={step === 0}
        onClick={() => go(0)}
      />
      <IconButton
        icon="back"
        label={say("Previous step", "上一步")}
        disabled={step === 0}
        onClick={() => go(step - 1)}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? say("Pause", "暂停") : say("Play the steps", "自动播放")}
        onClick={toggle}
      />
      <IconButton
        icon="forward"
        label={say("Next step", "下一步")}
        disabled={step === count}
        onClick={() => go(step + 1)}
      />
      <input
        type="range"
        ref={slider}
        aria-label={say("Step", "步骤")}
        min={0}
        max={count}
        value={step}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <span>
        {grouped(step)} / {grouped(count)}
      </span>
    </div>
  );
}
