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
 * @param {Drawn} study
 * @returns {{ study: Drawn, camera: Camera }}
 */
export function onPaper(study) {
  const centre = study.problem.focus(study);
  const layouts = wholeLayouts(study);
  for (const frame of centre === null ? [...FRAMES, PAGE] : FRAMES) {
    const layout = labelledLayout(layouts, frame, PRINTED_ZOOM);
    const camera = layout && trimmed(layout, frame);
    if (camera && camera.zoom >= PRINTED_ZOOM) return { study, camera };
  }
  if (centre !== null) {
    const layout = foldedLayout({ ...study, view: { ...study.view, centre } }, FRAMES[1]);
    return { study, camera: trimmed(layout, FRAMES[1]) };
  }

  const blank = study.scene.labels.map(() => "");
  const lesson = { values: blank, weights: blank, marked: blank, names: [], rooted: true };
  const map = { ...study, problem: labelled, scene: { ...study.scene, lesson } };
  return { study: map, camera: trimmed(arrange(map, PAGE), PAGE) };
}

/**
 * @param {Layout} layout
 * @param {Size} frame
 */
function trimmed(layout, frame) {
  const height = Math.min(frame.height, Camera.naturalSize(layout).height);
  return new Camera(layout, { ...frame, height });
}
