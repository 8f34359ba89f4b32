import { download } from "../controls/download.js";
import { Menu } from "../controls/Menu.jsx";
import { pngFile, svgFile } from "../drawing/export.jsx";
import { say } from "../language.js";
import { ask, caseIndex } from "../session/current-case.js";
import { PRINTABLE_STEPS, PRINTABLE_VERTICES, stepsFile } from "../teaching/printed-steps.jsx";

/** @import { Shown } from "../problems/types" */

/** @param {{ shown: Shown | null, run: (work: () => unknown) => void }} props */
export function SaveMenu({ shown, run }) {
  const name = `${shown?.problem.name}-case-${caseIndex.value + 1}`;
  const steps = shown?.problem.stepCount(shown.scene) ?? 0;
  const printable =
    shown && shown.scene.size <= PRINTABLE_VERTICES && steps > 0 && steps <= PRINTABLE_STEPS;
  /**
   * @param {string} ending
   * @param {(shown: Shown) => Blob | Promise<Blob>} make
   */
  const saver = (ending, make) => () =>
    shown && run(async () => download(name + ending, await make(shown)));
  return (
    <Menu label={say("Save", "保存")}>
      <button type="button" disabled={!shown} onClick={saver(".svg", svgFile)}>
        {say("Drawing as SVG", "保存为 SVG")}
      </button>
      <button type="button" disabled={!shown} onClick={saver(".png", pngFile)}>
        {say("Drawing as PNG", "保存为 PNG")}
      </button>
      <button
        type="button"
        disabled={!printable}
        onClick={saver("-steps.html", (saved) => stepsFile(saved, ask))}
      >
        {say("All steps, to print", "全部步骤（可打印）")}
        {steps > 0 && !printable && (
          <small>
            {say(
              `Up to ${PRINTABLE_VERTICES} vertices and ${PRINTABLE_STEPS} steps`,
              `至多 ${PRINTABLE_VERTICES} 个顶点、${PRINTABLE_STEPS} 步`,
            )}
          </small>
        )}
      </button>
    </Menu>
  );
}
