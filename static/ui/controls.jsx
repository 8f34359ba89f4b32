// The small parts that every panel is made of.

import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, say, sentence } from "../language.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Text } from "../language.js" */

const ICONS = {
  back: "M12 4 6 10l6 6",
  forward: "m8 4 6 6-6 6",
  first: "M15 4 9 10l6 6M5 4v12",
  play: "M6 4v12l10-6z",
  pause: "M7 4v12m6-12v12",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
  close: "m5 5 10 10m0-10L5 15",
};
const CONFIRMATION_MILLISECONDS = 1500;

/** @param {{ icon: keyof typeof ICONS, label: string, onClick: () => void, disabled?: boolean }} props */
export function IconButton({ icon, label, onClick, disabled = false }) {
  // aria-disabled, so that the focus is not lost when a button disables itself.
  return (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/**
 * One of a few options, side by side.
 * @template {string} Value
 * @param {{ legend: string, titled?: boolean, value: Value, options: [Value, string][], onPick: (value: Value) => void }} props
 */
export function Choices({ legend, titled = false, value, options, onPick }) {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={legend}>
      {titled && <span>{legend}</span>}
      <div>
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onPick(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** @param {{ label: string, text: () => string | Promise<string>, disabled?: boolean }} props */
export function CopyButton({ label, text, disabled = false }) {
  const [result, setResult] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(await text());
      setResult(say("Copied", "已复制"));
    } catch {
      setResult(say("Not copied", "复制失败"));
    }
    setTimeout(() => setResult(""), CONFIRMATION_MILLISECONDS);
  }
  return (
    <button type="button" disabled={disabled} onClick={copy} aria-live="polite">
      {result || label}
    </button>
  );
}

/** @param {{ label: string, onFile: (file: File) => void }} props */
export function FileButton({ label, onFile }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = ""; // or the same file could not be opened twice
        }}
      />
    </>
  );
}

/** @param {{ label: string, children: ComponentChildren }} props */
export function Menu({ label, children }) {
  const menu = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useEffect(() => {
    /** @param {Event} event */
    function close(event) {
      const summary = menu.current?.querySelector("summary");
      if (!menu.current?.open || !summary) return;
      const target = /** @type {Node} */ (event.target);
      if (event instanceof KeyboardEvent ? event.key !== "Escape" : summary.contains(target))
        return;
      if (menu.current.contains(target)) summary.focus();
      menu.current.open = false;
    }
    const listening = new AbortController();
    for (const type of ["click", "keydown"])
      addEventListener(type, close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}

/** @param {{ title: string, wide?: boolean, onClose: () => void, children: ComponentChildren }} props */
export function Dialog({ title, wide = false, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={say("Close", "关闭")} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

/** @param {{ text: Text | null | undefined, children?: ComponentChildren }} props */
export function Alert({ text, children }) {
  if (!text) return null;
  return (
    <div class="callout error">
      <p role="alert">{sentence(text)}</p>
      {children}
    </div>
  );
}

/** @param {{ texts: Text[] }} props */
export const Notices = ({ texts }) =>
  texts.map((text) => (
    <p key={text[0]} class="callout">
      {sentence(text)}
    </p>
  ));

/** Work that a button starts. It is abandoned by `stop`, by the next run, or with its component. */
export function useTask() {
  const [state, setState] = useState({ busy: false, error: /** @type {Text | null} */ (null) });
  const latest = useRef(new AbortController());
  useEffect(() => () => latest.current.abort(), []);

  /** @param {(signal: AbortSignal) => unknown} work */
  async function run(work) {
    latest.current.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setState({ busy: true, error: null });
    try {
      await work(signal);
      if (!signal.aborted) setState({ busy: false, error: null });
    } catch (error) {
      if (!signal.aborted) setState({ busy: false, error: explain(error) });
    }
  }

  function stop() {
    latest.current.abort();
    setState({ busy: false, error: null });
  }

  return { ...state, run, stop };
}
