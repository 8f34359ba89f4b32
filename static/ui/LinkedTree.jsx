import { useEffect, useState } from "preact/hooks";
import { TreeView } from "../drawing/TreeView.jsx";
import { changeView } from "../session/view.js";
import { editor, pointedLine } from "./input-editor.js";

/** @import { Shown } from "../problems/types" */

/**
 * The drawing, with its edges tied to their lines in the input.
 * @param {{ shown: Shown, current: boolean }} props
 */
export function LinkedTree({ shown, current }) {
  const [hovered, setHovered] = useState(/** @type {number | null} */ (null));
  const { scene, view } = shown;
  const selected =
    view.selected === scene.root ? null : scene.lines[scene.labels.indexOf(view.selected ?? -1)];
  const line = current ? (hovered ?? selected ?? null) : null;
  useEffect(() => editor.mark("linked", line, true), [line]);
  return (
    <TreeView
      id="tree"
      shown={shown}
      onChange={changeView}
      onHover={setHovered}
      litLine={current ? (hovered ?? pointedLine.value ?? line) : null}
    />
  );
}
