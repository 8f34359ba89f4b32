import { pointers, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { Point } from "./camera.js" */

/**
 * Follow the user's wheel, drags and pinches.
 * @param {import("preact").RefObject<SVGSVGElement | null>} svg
 * @param {(ratio: number, from: Point, to: Point) => void} onMove
 */
export function useGestures(svg, onMove) {
  const latest = useRef(onMove);
  latest.current = onMove;

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;

    // d3 scales both axes alike and the camera does not, so only d3's changes are used.
    let before = zoomIdentity;
    const gestures = /** @type {import("d3-zoom").ZoomBehavior<SVGSVGElement, unknown>} */ (zoom());
    gestures.clickDistance(5).on("zoom", ({ transform, sourceEvent }) => {
      const touches = pointers(sourceEvent, element);
      const to = /** @type {Point} */ (
        [0, 1].map((axis) => touches.reduce((sum, at) => sum + at[axis], 0) / touches.length)
      );
      latest.current(transform.k / before.k, before.apply(transform.invert(to)), to);
      before = transform;
    });
    select(element).call(gestures).on("dblclick.zoom", null);
  }, [svg]);
}
