// The layout for a window: vertices with their labels if they fit, else smaller, else folded.

import { Camera, capacity, EASY_SCALE, LEGIBLE_SCALE, MARK } from "./camera.js";
import { foldBox } from "./Fold.jsx";
import { foldToFit, SMALL_FAMILY, SMALL_SUBTREE } from "./folding.js";
import { layOut, layOutFolded } from "./layout.js";
import { openVertices, outlineOf } from "./outline.js";
import { holds, siblingsIn, treeOf } from "./tree.js";

/** @import { Size } from "./camera.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @import { Node } from "./outline.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Drawn } from "./types" */

/** It bounds the size of the SVG, and lets a path of 1,000 be seen whole. */
const MOST_DRAWN = 1200;
/** Labels are then 11px. */
const READABLE_ZOOM = 0.85;
/** How much larger another layout must be drawn to displace the best-looking one. */
const WORTH_A_CHANGE = 1.2;
/** In pixels. Smaller dots run together. */
const SMALLEST_DOT = 3.4;
/** A wider window is often a projector, where larger folds serve better than more of them. */
const WIDTH_AT_FULL_SCALE = 1300;
/** The room that a vertex without its labels gets among folds. */
const PLAIN_MARK = { across: 17, stem: 14, straight: 14, plain: true };

/**
 * Every layout that draws all the vertices, but for those that the user has folded away.
 * @param {Drawn} shown
 * @returns {Layout[]}
 */
export function wholeLayouts(shown) {
  const spacing = shown.problem.spacing(shown);
  const [tree, closed] = [treeOf(shown.scene), closedIn(shown)];
  const drawn = openVertices(tree, { start: 0, end: shown.scene.size }, closed, MOST_DRAWN);
  if (!drawn) return [];
  const nodes = outlineOf(tree, drawn, closed);
  if (!closed.size) return layOut(nodes, spacing);
  const rooms = spacing.rooms.filter(({ flow }) => flow !== "ladder");
  return rooms.map((room) => {
    const boxes = nodes.map((node) =>
      node.kind === "vertex" ? room : foldBox(tree, node, room, spacing.cost),
    );
    return layOutFolded(nodes, boxes, room, spacing.growsUp);
  });
}

/**
 * The first layout that can be read whole at this size, or else the one drawn largest.
 * @param {Layout[]} layouts
 * @param {Size} size
 * @param {number} [readable]
 * @returns {Layout | undefined} Nothing if none has room for its labels.
 */
export function labelledLayout(layouts, size, readable = READABLE_ZOOM) {
  const zooms = layouts.map((layout) => new Camera(layout, size).zoom);
  const best = Math.max(...zooms);
  const enough = best >= readable ? readable : Math.max(best / WORTH_A_CHANGE, LEGIBLE_SCALE);
  return layouts[zooms.findIndex((zoom) => zoom >= enough)];
}

/**
 * @param {Layout[]} layouts
 * @param {Size} size
 * @returns {Layout | undefined} Nothing if none has room even for dots.
 */
function dottedLayout(layouts, size) {
  const dots = layouts.map((layout) => {
    const { lane, largestRadius } = new Camera(layout, size);
    // A ladder is nothing without its labels, and nor is a fold.
    const shrinks = layout.room.flow !== "ladder" && !layout.bands;
    return shrinks ? 2 * Math.min(MARK.ofLanes * lane, largestRadius) : 0;
  });
  const enough = Math.max(Math.max(...dots) / WORTH_A_CHANGE ** 2, SMALLEST_DOT);
  return layouts[dots.findIndex((dot) => dot >= enough)];
}

/**
 * @param {Layout[]} layouts
 * @param {Size} size
 */
export const wholeLayout = (layouts, size) =>
  labelledLayout(layouts, size) ?? dottedLayout(layouts, size);

/**
 * @param {Drawn} shown
 * @param {Size} size
 * @param {Layout[]} [layouts] Its whole layouts, if the caller has them.
 */
export const arrange = (shown, size, layouts = wholeLayouts(shown)) =>
  wholeLayout(layouts, size) ?? foldedLayout(shown, size);

/**
 * As much of the tree as fits, opened around the view's centre.
 * @param {Drawn} shown
 * @param {Size} size
 * @returns {Layout}
 */
export function foldedLayout(shown, size) {
  const spacing = shown.problem.spacing(shown);
  const { scene, view } = shown;
  const tree = treeOf(scene);
  const closed = closedIn(shown);
  const wanted = Math.max(0, scene.labels.indexOf(view.centre ?? -1));
  const centre = Math.min(wanted, ...[...closed].filter((top) => holds(tree, top, wanted)));
  const deep = isDeep(tree);
  const flow = deep && size.width > size.height ? "sideways" : "upright";
  const room = spacing.rooms.find((one) => one.flow === flow) ?? spacing.rooms[0];

  // The centre's children and siblings keep their labels, unless there are many.
  const kinParents = [centre, tree.parents[centre]].filter((i) =>
    siblingsIn(tree, { start: i + 1, end: i + tree.sizes[i] }, SMALL_FAMILY),
  );
  /**
   * A bushy tree is short of lanes, and saves them on its twigs. A deep one is short of rows, and
   * saves them on the forks between its chains.
   * @type {(node: Node, at: number, nodes: Node[]) => Box}
   */
  function boxOf(node, _, nodes) {
    const { kind, start, above } = node;
    if (kind !== "vertex") return foldBox(tree, node, room, spacing.cost);
    if (kinParents.includes(tree.parents[start]) || holds(tree, start, centre)) return room;
    const isTwig = tree.sizes[start] <= SMALL_SUBTREE;
    return (deep ? !isTwig && nodes[above]?.kind === "chain" : isTwig) ? PLAIN_MARK : room;
  }
  /** @param {Node[]} nodes */
  const layoutOf = (nodes) => layOutFolded(nodes, nodes.map(boxOf), room, spacing.growsUp, deep);
  const scale = Math.max(EASY_SCALE, Math.min(size.width, 2 * size.height) / WIDTH_AT_FULL_SCALE);
  /** @type {Layout | undefined} */
  let smallest;
  const nodes = foldToFit(tree, centre, closed, (opened, least) => {
    smallest ??= layoutOf(least);
    const layout = layoutOf(opened);
    const [width, height] = capacity(layout.room, size, scale);
    return (
      layout.width <= Math.max(width, smallest.width) &&
      layout.height <= Math.max(height, smallest.height)
    );
  });
  return { ...layoutOf(nodes), centre: nodeOf(nodes, centre) };
}

/**
 * Deeper than a bushy tree gets, so that it is best run along the longer side of the window.
 * @param {Tree} tree
 */
const isDeep = ({ height, parents }) => height > 3 * Math.log2(parents.length);

/**
 * The position of the node that draws a vertex; -1 if it is folded away.
 * @param {Node[]} nodes
 * @param {number} vertex
 */
export const nodeOf = (nodes, vertex) =>
  nodes.findIndex(({ kind, start }) => kind === "vertex" && start === vertex);

/**
 * The vertices that the user has folded, as indices.
 * @param {Drawn} shown
 */
export function closedIn({ scene, view }) {
  const { sizes } = treeOf(scene);
  return new Set(
    view.folded.map((label) => scene.labels.indexOf(label)).filter((i) => sizes[i] > 1),
  );
}
