import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls/buttons.jsx";
import { grouped, say } from "../language.js";
import { stopsOf } from "../teaching/stops.js";

/** @import { Shown, View } from "../problems/types" */

const STEP_MILLISECONDS = 1400;
/**
 * A presenter's remote sends the page keys.
 * @type {Record<string, number>}
 */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };
const USES_KEYS = "input:not([type=range], [type=radio]), textarea, select, .editor, dialog";

/** @param {{ shown: Shown, onChange: (changes: Partial<View>) => void }} props */
export function Stepper({ shown, onChange }) {
  const [playing, setPlaying] = useState(false);
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  const stops = useMemo(() => stopsOf(shown), [shown.problem, shown.scene]);
  const count = stops.length - 1;
  const at = stops.findIndex((stop) => stop >= shown.view.step);
  /** @param {number} wanted */
  const show = (wanted) => onChange({ step: stops[Math.max(0, Math.min(wanted, count))] });
  /** @param {number} wanted */
  function go(wanted) {
    setPlaying(false);
    show(wanted);
  }

  useEffect(() => {
    if (at >= count) setPlaying(false);
    if (!playing || at >= count) return;
    const timer = setTimeout(() => show(at + 1), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [playing, at, stops]);

  // The keys step from anywhere, unless the focus is on something that has a use for them.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
      const target = /** @type {Element} */ (event.target);
      const picks = event.key.startsWith("Arrow") && target.matches("[type=radio]");
      const taken = picks || target.closest(USES_KEYS);
      if (!(event.key in KEYS) || modified || taken || !count) return;
      event.preventDefault();
      go(at + KEYS[event.key]);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [at, stops]);

  // A click on a mode or a tab leaves the focus on its radio button, where the arrows would leave it.
  useLayoutEffect(() => {
    function takeFocus() {
      if (document.activeElement?.matches(".drawing [type=radio]:not(:focus-visible)"))
        slider.current?.focus({ preventScroll: true });
    }
    takeFocus();
    addEventListener("change", takeFocus);
    return () => removeEventListener("change", takeFocus);
  }, [stops]);

  function toggle() {
    if (!playing) show(at >= count ? 0 : at + 1);
    setPlaying(!playing);
  }

  if (!count) return null;
  return (
    <div class="stepper">
      <IconButton
        icon="first"
        label={say("First step", "回到开头")}
        disabled={at === 0}
        onClick={() => go(0)}
      />
      <IconButton
        icon="back"
        label={say("Previous step", "上一步")}
        disabled={at === 0}
        onClick={() => go(at - 1)}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? say("Pause", "暂停") : say("Play the steps", "自动播放")}
        onClick={toggle}
      />
      <IconButton
        icon="forward"
        label={say("Next step", "下一步")}
        disabled={at === count}
        onClick={() => go(at + 1)}
      />
      <input
        type="range"
        ref={slider}
        aria-label={say("Step", "步骤")}
        min={0}
        max={count}
        value={at}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <span>
        {grouped(at)} / {grouped(count)}
      </span>
    </div>
  );
}
