import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { scriptAddress } from "../../engine/files.js";
import { say } from "../../language.js";
import { useKeptInView } from "../use-kept-in-view.js";

/** @import { colourLines } from "../../controls/colour-lines.js" */

/** The parsers come with the program editor. Until they do, or if they cannot, code is plain. */
const colour = signal(/** @type {typeof colourLines | null} */ (null));

async function loadColours() {
  colour.value ??= (await import(await scriptAddress("code-editor.js"))).colourLines;
}

/** @param {{ text: string, language: import("../types").CodeLanguage, running?: number }} props */
export function Source({ text, language, running }) {
  const box = /** @type {import("preact").RefObject<HTMLOListElement>} */ (
    useKeptInView([running, text])
  );
  const coloured = useMemo(() => colour.value?.(text, language), [text, language, colour.value]);
  useEffect(() => void loadColours().catch(console.warn), []);

  return (
    <ol
      class="plain-code"
      ref={box}
      tabindex={0}
      aria-label={say("The plain solution", "朴素解法")}
    >
      {text
        .trimEnd()
        .split("\n")
        .map((line, at) => (
          <li
            key={at}
            aria-current={at + 1 === running ? "step" : undefined}
            style={{ "--indent": line.search(/\S|$/) }}
          >
            {coloured?.[at].map((piece, index) => (
              <span key={index} class={piece.classes}>
                {piece.text}
              </span>
            )) ?? line}
          </li>
        ))}
    </ol>
  );
}
