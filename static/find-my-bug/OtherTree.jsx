// On the first screen: an input that is neither problem's, but is a tree under a guessed format.

import { effect, signal } from "@preact/signals";
import { say } from "../language.js";
import { openFindBug } from "../session/opening.js";
import { outcome } from "../session/solving.js";
import { input } from "../session/work.js";
import { CaseDrawing } from "./report/CaseDrawing.jsx";
import { pane } from "./shown.js";

/** A longer input would be read again at each change of the format. */
const SAMPLE_BYTES = 20_000;

/** What is drawn in place of a solution, if the user has asked for it. */
export const otherTree = signal(
  /** @type {{ input: import("../engine/protocol").Input, format: string } | null} */ (null),
);

/** The drawing follows the input for as long as that is such a tree. */
export function followOtherTree() {
  effect(() => {
    const { state, error } = outcome.value;
    if (!otherTree.peek() || state === "scheduled") return;
    otherTree.value = error?.format ? { input: input.peek(), format: error.format } : null;
  });
}

/** @param {string} format */
async function huntWith(format) {
  const blob = await input.value.blob();
  const statement = blob.size > SAMPLE_BYTES ? "" : await blob.text();
  pane.value = "problem";
  await openFindBug({ statement, format, filled: { format } });
}

/** @param {{ format: string }} props */
export function OtherTreeOffer({ format }) {
  function draw() {
    otherTree.value = { input: input.value, format };
  }
  return (
    <div>
      <p class="other-reading">
        {say(
          "Or is this another problem's input? It reads as a tree: ",
          "或者这是别的题的输入？它可以按以下格式读成一棵树：",
        )}
        <code>{format}</code>
      </p>
      <button type="button" onClick={draw}>
        {say("Draw it", "画出这棵树")}
      </button>
      <button type="button" onClick={() => huntWith(format)}>
        {say("Hunt with this format", "用这个格式对拍")}
      </button>
    </div>
  );
}

/**
 * On a phone the drawing is below the screen.
 * @param {Element | null} panel
 */
const reveal = (panel) => void panel?.scrollIntoView({ block: "nearest" });

/** @param {NonNullable<typeof otherTree.value>} props */
export const OtherTreePanel = ({ input, format }) => (
  <section ref={reveal} class="card other-tree" aria-label={say("Drawing", "图示")}>
    <header>
      <h2>{say("Read as", "按此格式读取")}</h2>
      <code>{format}</code>
    </header>
    <CaseDrawing id="tree" problem="tree" rules={format} input={input} />
  </section>
);
