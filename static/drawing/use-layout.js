import { useMemo } from "preact/hooks";
import { layOut } from "./layout.js";

/** @import { Study } from "../problems/types" */

/** @param {Study} study */
export function layOutStudy({ problem, scene, view }) {
  const indices = view.folded.map((label) => scene.labels.indexOf(label));
  const folded = new Set(indices.filter((index) => index >= 0));
  return { folded, layout: layOut(scene.parents, folded, problem.spacing(scene)) };
}

/**
 * The layout is kept while the shape is the same, so pins and steps never move the drawing.
 * @param {Study} study
 */
export function useLayout(study) {
  const { problem, scene, view } = study;
  const shape = useMemo(
    () => JSON.stringify([scene.labels, scene.parents, problem.spacing(scene)]),
    [problem, scene],
  );
  return useMemo(() => layOutStudy(study), [shape, view.folded.join()]);
}
