// What to draw at the camera's zoom, with a bounded number of elements at any size of tree.

/** @import { Camera, Point } from "./camera.js" */

/** Below this zoom there is no room for every vertex, and the drawing is an overview. */
const READABLE_ZOOM = 0.3;
export const MOST_DETAILED = 400;
const MOST_LANDMARKS = 120;
const LANDMARK = { scale: 0.72, room: 54 };
const KNEE = 0.42;

/**
 * The vertices to draw in full, in preorder, and the scale of their marks.
 * @param {Camera} camera
 * @param {number} focus An index that is always among them if it is in view; -1 for none.
 */
export function chooseDetail(camera, focus) {
  const inView = camera.layout.ranked.filter((i) => camera.sees(camera.locate(i), 60));
  if (camera.zoom >= READABLE_ZOOM && inView.length <= MOST_DETAILED) {
    const scale = Math.min(camera.zoom * 1.15, Math.max(camera.zoom, 1));
    return { overview: false, scale, vertices: inView.sort((a, b) => a - b) };
  }

  const { width, height } = camera.size;
  const room = Math.max(LANDMARK.room, Math.sqrt((width * height) / MOST_LANDMARKS));
  const landmarks = [];
  /** @type {Point[]} */
  const taken = [];
  for (const i of inView.includes(focus) ? [focus, ...inView] : inView) {
    const [x, y] = camera.locate(i);
    if (taken.some(([a, b]) => Math.abs(a - x) < room && Math.abs(b - y) < room)) continue;
    landmarks.push(i);
    taken.unshift([x, y]); // the next vertex is most often near the last
  }
  return { overview: true, scale: LANDMARK.scale, vertices: landmarks };
}

/**
 * An edge runs out from the parent to a knee, then straight on to the child. Marks go on that
 * last stretch, where siblings are as far apart as they get.
 * @param {Point} from
 * @param {Point} to
 */
export function edgeShape([x0, y0], [x1, y1]) {
  const level = Math.abs(y1 - y0) < 1;
  const [kneeX, kneeY] = level ? [(x0 + x1) / 2, y1] : [x1, y0 + KNEE * (y1 - y0)];
  const reach = Math.hypot(kneeX - x0, kneeY - y0) || 1;
  const stretch = Math.hypot(x1 - kneeX, y1 - kneeY) || 1;
  const radius = Math.min(reach, stretch) * 0.4;
  const [backX, backY] = [(kneeX - x1) / stretch, (kneeY - y1) / stretch];
  /** @param {number[]} numbers */
  const join = (...numbers) => numbers.map((number) => number.toFixed(1)).join(" ");
  const bendStart = join(
    kneeX + ((x0 - kneeX) * radius) / reach,
    kneeY + ((y0 - kneeY) * radius) / reach,
  );
  const bendEnd = join(kneeX - backX * radius, kneeY - backY * radius);
  return {
    path: `M${join(x0, y0)}L${bendStart}Q${join(kneeX, kneeY)} ${bendEnd}L${join(x1, y1)}`,
    /** The unit vector from the child toward the knee. */
    back: /** @type {Point} */ ([backX, backY]),
  };
}

/**
 * The edges that are not drawn in full, merged into one path for each tone.
 * @param {Camera} camera
 * @param {Set<number>} drawn
 * @param {(index: number) => string} toneOf
 * @param {boolean} overview
 */
export function skeleton(camera, drawn, toneOf, overview) {
  const { parents, shown } = camera.layout;
  const { width, height } = camera.size;
  /** @type {Map<string, string>} */
  const paths = new Map();
  const lastChildX = new Float64Array(parents.length).fill(Number.NaN);
  for (const i of shown) {
    if (i === 0 || drawn.has(i)) continue;
    const [from, to] = [camera.locate(parents[i]), camera.locate(i)];
    const [left, right] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
    const [top, bottom] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
    if (right < 0 || left > width || bottom < 0 || top > height) continue;
    // Siblings that would merge into a blot, or into one line far outside the view, share an edge.
    const outside = Math.max(0, -to[0], to[0] - width);
    if (Math.abs(to[0] - lastChildX[parents[i]]) < 5 + outside / 2) continue;
    lastChildX[parents[i]] = to[0];

    const tone = toneOf(i);
    const segment = overview
      ? `M${Math.round(from[0])} ${Math.round(from[1])}L${Math.round(to[0])} ${Math.round(to[1])}`
      : edgeShape(from, to).path;
    paths.set(tone, (paths.get(tone) ?? "") + segment);
  }
  return paths;
}
