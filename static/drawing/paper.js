// How a drawing goes on a page of A4 or Letter, with labels large enough to read.

import { arrange, foldedLayout, labelledLayout, wholeLayouts } from "./arrange.js";
import { Camera } from "./camera.js";
import { labelled } from "./labelled.jsx";

/** @import { Size } from "./camera.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Drawn } from "./types" */

/** Labels are then 7.3 points, the size of small print. */
const PRINTED_ZOOM = 0.75;
const [HALF, WHOLE] = [330, 680];
/** The least paper first: six figures to a page, then four, then two. */
const FRAMES = [
  { width: HALF, height: 240 },
  { width: HALF, height: 400 },
  { width: WHOLE, height: 400 },
];
const PAGE = { width: WHOLE, height: 860 };

/**
 * The whole tree, if half a page can show it. Otherwise the vertex in focus with the rest folded,
 * or with none in focus a whole page. If even that is too little, the bare tree as a map.
 * @param {Drawn} shown
 * @returns {{ shown: Drawn, camera: Camera }}
 */
export function onPaper(shown) {
  const centre = shown.problem.focus(shown);
  const layouts = wholeLayouts(shown);
  for (const frame of centre === null ? [...FRAMES, PAGE] : FRAMES) {
    const layout = labelledLayout(layouts, frame, PRINTED_ZOOM);
    const camera = layout && trimmed(layout, frame);
    if (camera && camera.zoom >= PRINTED_ZOOM) return { shown, camera };
  }
  if (centre !== null) {
    const layout = foldedLayout({ ...shown, view: { ...shown.view, centre } }, FRAMES[1]);
    return { shown, camera: trimmed(layout, FRAMES[1]) };
  }

  const blank = shown.scene.labels.map(() => "");
  const lesson = { values: blank, weights: blank, marked: blank, names: [], rooted: true };
  const map = { ...shown, problem: labelled, scene: { ...shown.scene, lesson } };
  return { shown: map, camera: trimmed(arrange(map, PAGE), PAGE) };
}

/**
 * @param {Layout} layout
 * @param {Size} frame
 */
function trimmed(layout, frame) {
  const height = Math.min(frame.height, Camera.naturalSize(layout).height);
  return new Camera(layout, { ...frame, height });
}
