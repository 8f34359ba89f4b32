import { useRef, useState } from "preact/hooks";
import { say } from "../language.js";
import { copyText } from "./clipboard.js";

const ICONS = {
  back: "M12 4 6 10l6 6",
  forward: "m8 4 6 6-6 6",
  first: "M15 4 9 10l6 6M5 4v12",
  play: "M6 4v12l10-6z",
  pause: "M7 4v12m6-12v12",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  fit: "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
  expand: "M12 3h5v5m0-5-5.5 5.5M8 17H3v-5m0 5 5.5-5.5",
  shrink: "M16.5 8.5h-5v-5m0 5L17 3M3.5 11.5h5v5m0-5L3 17",
  download: "M10 3v10m-4-4 4 4 4-4M4 16h12",
  open: "M3 15V5h5l2 2h6v2M3 15l2.5-6H18l-2.5 6z",
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3",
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

/** @param {{ label: string, text: () => string | Promise<string>, disabled?: boolean }} props */
export function CopyButton({ label, text, disabled = false }) {
  const [result, setResult] = useState("");
  async function copy() {
    try {
      await copyText(Promise.resolve(text()));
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

/** @param {{ label: string, onFile: (file: File) => void, isIcon?: boolean }} props */
export function FileButton({ label, onFile, isIcon = false }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const pick = () => picker.current?.click();
  return (
    <>
      {isIcon ? (
        <IconButton icon="open" label={label} onClick={pick} />
      ) : (
        <button type="button" onClick={pick}>
          {label}
        </button>
      )}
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
