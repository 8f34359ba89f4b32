// What part of a tree is on the screen: its layout and the camera, and the ways to change them.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../language.js";
import { arrange, closedIn, nodeOf, wholeLayout, wholeLayouts } from "./arrange.js";
import { Camera, LEGIBLE_SCALE } from "./camera.js";
import { centreIn } from "./folding.js";
import { distance } from "./routes.js";
import { holds, pathToRoot, treeOf } from "./tree.js";

/** @import { Point, Size } from "./camera.js" */
/** @import { Drawn, View } from "./types" */

/** Zooming this far in from the fit opens a fold, and this far out closes one. */
const ZOOM_TO_FOLD = 1.5;
/** Zooming out goes up to a subtree that is this many times as large: about one window's worth. */
const WIDER_VIEW = 30;
/** A vertex nearer to the border than this is not yet in view. */
const INSET = 8;

/**
 * @param {Drawn} shown
 * @param {Size} size
 * @param {number} focus The index of the vertex to keep in view, or -1.
 * @param {(changes: Partial<View>) => void} onChange
 */
export function useViewport(shown, size, focus, onChange) {
  const { scene, view } = shown;
  const tree = treeOf(scene);
  const layout = useLayout(shown, size);
  const { nodes } = layout;
  const centre = nodes[layout.centre ?? 0].start;

  // A pin brings a new scene of the same shape, and that should not move the camera.
  const shape = useMemo(() => JSON.stringify([nodes, layout.x, layout.y]), [layout]);
  const [moved, setMoved] = useState(/** @type {{ shape: string, to: Camera } | null} */ (null));
  const camera = new Camera(layout, size, moved?.shape === shape ? moved.to : null);
  // Gestures can come faster than renders.
  const latest = useRef({ camera, pastFit: 1 });
  latest.current.camera = camera;
  /** @param {Camera} to */
  function setCamera(to) {
    latest.current = { camera: to, pastFit: 1 };
    setMoved({ shape, to });
  }

  /** @param {number} vertex */
  function centreOn(vertex) {
    setCamera(new Camera(layout, size));
    if (vertex !== centre) onChange({ centre: vertex ? scene.labels[vertex] : null });
  }

  /**
   * Open the path to a vertex, but leave alone a drawing that already shows it.
   * @param {number} vertex
   */
  function reveal(vertex) {
    const hiding = [...closedIn(shown)].filter((top) => holds(tree, top, tree.parents[vertex]));
    const node = nodeOf(nodes, vertex);
    const legible = node >= 0 && camera.scaleOf(node) >= LEGIBLE_SCALE;
    // A step works from the vertex's children, so they should be in view too.
    const lacking =
      view.mode === "steps" && nodes.some((it) => it.above === node && it.kind !== "vertex");
    if (hiding.length) {
      onChange({
        folded: view.folded.filter((label) => !hiding.includes(scene.labels.indexOf(label))),
      });
    } else if (layout.centre !== undefined && (!legible || lacking)) centreOn(vertex);
    else if (!legible || !camera.sees([camera.locate(node)], -INSET))
      setCamera(camera.closeTo(node));
  }
  useLayoutEffect(() => {
    if (focus >= 0 && size.width) reveal(focus);
  }, [focus, scene, view.mode, view.folded.join(), size.width, size.height]);

  /** @param {number} node */
  function open(node) {
    const parent = scene.labels[tree.parents[nodes[node].start]];
    if (!view.folded.includes(parent)) centreOn(centreIn(tree, nodes[node], centre));
    else onChange({ folded: view.folded.filter((label) => label !== parent) });
  }

  /**
   * Pan and zoom. Among folds, zooming in opens the nearest thing that cannot yet be read.
   * @param {number} ratio
   * @param {Point} [from]
   * @param {Point} [to]
   */
  function move(ratio, from = camera.centre, to = from) {
    const before = latest.current.camera;
    if (ratio < 1 && before.zoom === before.fit && centre) {
      latest.current.pastFit /= ratio;
      const wider = pathToRoot(tree, centre).find(
        (i) => tree.sizes[i] > WIDER_VIEW * tree.sizes[centre],
      );
      if (latest.current.pastFit >= ZOOM_TO_FOLD) centreOn(wider ?? 0);
      return;
    }
    const after = before.moved(ratio, from, to);
    const opens =
      ratio > 1 && layout.centre !== undefined && after.zoom >= ZOOM_TO_FOLD * after.fit;
    const nearest = (opens ? nearestFirst(after, to) : []).find(
      (node) => nodes[node].kind !== "vertex" || after.scaleOf(node) < LEGIBLE_SCALE,
    );
    if (nearest !== undefined) open(nearest);
    else setCamera(after);
  }

  /** @param {number} vertex */
  const goUpTo = (vertex) =>
    vertex && layout.centre === undefined ? reveal(vertex) : centreOn(vertex);

  return { camera, reveal, open, move, goUpTo };
}

/**
 * The nodes in view.
 * @param {Camera} camera
 * @param {Point} point
 */
export function nearestFirst(camera, point) {
  const away = camera.layout.nodes.map((_, node) => distance(camera.locate(node), point));
  const inView = [...away.keys()].filter((node) => camera.sees([camera.locate(node)], 0));
  return inView.sort((a, b) => away[a] - away[b]);
}

/**
 * The layout that suits this size. Pins and steps never move the drawing, and a tree does not
 * turn under the pointer when selecting a vertex takes some of its room.
 * @param {Drawn} shown
 * @param {Size} size
 */
function useLayout(shown, size) {
  const { problem, scene, view } = shown;
  const spacing = useMemo(() => problem.spacing(shown), [shown]);
  const settings = JSON.stringify([spacing, view.folded, language.value]);
  const layouts = useMemo(() => wholeLayouts(shown), [scene, settings]);

  const shape = useMemo(() => JSON.stringify(layouts[0]), [layouts]);
  const last = useRef({ shape, name: "" });
  const holding = view.selected !== null && last.current.shape === shape;
  const held = layouts.find((one) => holding && one.name === last.current.name);
  const layout = useMemo(
    () => (held && wholeLayout([held], size)) ?? arrange(shown, size, layouts),
    [layouts, held, size, view.centre],
  );
  if (size.width) last.current = { shape, name: layout.name };
  return layout;
}
