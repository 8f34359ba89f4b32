// The way that each edge takes on the screen.

import { LEGIBLE_SCALE } from "./camera.js";
import { WEDGE_TIP } from "./Fold.jsx";

/** @import { Camera, Point } from "./camera.js" */

const CORNER = 16;
const STEM_CORNER = 5;
/** Where rows are far apart, edges are done fanning out at this share of the way. */
const KNEE = 0.7;
/** How far from a plain mark's centre other edges stay, in radii. */
const PAST_A_MARK = 1.15;

/**
 * An edge runs out from the parent to a knee, then straight on to the child. Marks go on that
 * last part, where siblings are as far apart as they get.
 *
 * The points are the parent, the end of its stem if it has one, the knee, any bend, and the child.
 * The knees of a family are level with each other, and any spare room goes before them.
 * @param {Camera} camera
 * @param {number} node
 * @returns {Point[]}
 */
export function routeOf(camera, node) {
  const { layout, rowScale, largestRadius } = camera;
  const { room, bands } = layout;
  const { flow, along, behind = 0, fansLate } = room;
  const { above, kind } = layout.nodes[node];
  const [{ stem }, { straight }] = [bands?.[above] ?? room, bands?.[node] ?? room];
  const [from, to] = [camera.locate(above), camera.locate(node)];
  const bend = layout.bends.get(node);
  const next = bend ? camera.project(bend) : to;
  const sideways = flow === "sideways";
  const direction = sideways ? 1 : Math.sign(next[1] - from[1]);
  /** @type {(lane: Point, ahead: number) => Point} */
  const at = ([x, y], ahead) =>
    sideways ? [from[0] + ahead, y] : [x, from[1] + ahead * direction];

  // In every other column of a snaking tree the edges run back, and meet the marks' other side.
  const leaving = !sideways && direction < 0 !== layout.growsUp ? behind : stem;
  const clear = PAST_A_MARK * largestRadius;
  const labelled = rowScale >= LEGIBLE_SCALE;
  const distant = Math.abs(sideways ? next[0] - from[0] : next[1] - from[1]);
  const level = bands
    ? distant
    : along * (sideways ? camera.scaleX : bend && labelled ? rowScale : camera.scaleY);
  const start = labelled ? leaving * rowScale : clear;
  const end = Math.min(
    level - (labelled ? (straight + stem - leaving) * rowScale : clear),
    distant,
  );
  const fan =
    layout.stems.has(above) || (fansLate && labelled)
      ? [at(from, start), at(next, end)]
      : [at(next, Math.min(end, Math.max(KNEE * level, start)))];
  /** @type {Point[]} */
  const round = bend ? [next, [to[0], next[1]]] : [];
  return [from, ...fan, ...round, kind === "wedge" ? at(to, level - WEDGE_TIP * camera.zoom) : to];
}

/**
 * A route as SVG, with its corners rounded.
 * @param {Point[]} points
 * @param {number} scale
 */
export function pathOf(points, scale) {
  const hasStem = points.length % 2 === 0;
  const corners = points.slice(1, -1).map((corner, at) => {
    const [before, after] = [points[at], points[at + 2]];
    const radius = Math.min(
      (at === 0 && hasStem ? STEM_CORNER : CORNER) * scale,
      ...[before, after].map((point) => 0.4 * distance(corner, point)),
    );
    const [start, end] = [before, after].map((point) => toward(corner, point, radius));
    return `L${written(start)}Q${written(corner)} ${written(end)}`;
  });
  return `M${written(points[0])}${corners.join("")}L${written(points[points.length - 1])}`;
}

/**
 * The direction from the child back along its edge, which is that of an axis.
 * @param {Point[]} points
 */
export function backAlong(points) {
  const [knee, child] = points.slice(-2);
  return /** @type {Point} */ (knee.map((n, axis) => Math.sign(n - child[axis])));
}

/** @type {(from: Point, to: Point) => number} */
export const distance = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);

/** @type {(from: Point, to: Point, length: number) => number[]} */
const toward = (from, to, length) =>
  from.map((n, axis) => n + ((to[axis] - n) * length) / (distance(from, to) || 1));

/** @param {number[]} point */
export const written = (point) => point.map((n) => n.toFixed(1)).join(" ");
