// The page's own drawing code, run with no browser, and the shapes that it draws.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import "./navigator.js";

const STATIC = fileURLToPath(new URL("../../static/", import.meta.url));
const FONT_SIZE = Number(
  readFileSync(`${STATIC}styles/figure.css`, "utf8").match(/font: \d+ ([\d.]+)px/)[1],
);

const contents = `
export * from "./drawing/arrange.js";
export * from "./drawing/camera.js";
export * from "./drawing/export.jsx";
export * from "./drawing/Figure.jsx";
export * from "./drawing/folding.js";
export * from "./drawing/labelled.jsx";
export * from "./drawing/outline.js";
export * from "./drawing/paper.js";
export * from "./drawing/Tag.jsx";
export * from "./drawing/tally.js";
export * from "./drawing/tree.js";
export * from "./drawing/with-values.jsx";
export * as plants from "./problems/plants/marks.jsx";
export * as gameMarks from "./problems/redblack/marks.jsx";
export * as gameLabels from "./problems/redblack/labels.jsx";`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: STATIC },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
export const page = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const numbersIn = (text = "") => text.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];

/**
 * What a figure shows, read back from its elements as a viewer would see them.
 * - `items`: each vertex and fold, with its position and its texts
 * - `edges`: each with its points, and the vertex that it leads to if it says so
 * - `boxes`: the room of each shape and text, with the item that it belongs to
 */
export function look(shown, camera) {
  const seen = { items: [], edges: [], boxes: [], elements: 0 };
  function walk(node, matrix, context) {
    if (Array.isArray(node)) for (const child of node) walk(child, matrix, context);
    if (!node?.props) return;
    if (typeof node.type === "function") return walk(node.type(node.props), matrix, context);
    seen.elements++;
    const { props } = node;
    const classes = props.class ?? "";
    if (/ground|leader|reach|ring/.test(classes)) return;
    const here = transformed(matrix, props.transform);
    const { "data-vertex": vertex, "data-fold": fold, "data-edge": edge = context.edge } = props;
    const inner = { ...context, edge, kind: node.type === "g" ? classes : context.kind };
    if (vertex !== undefined || fold !== undefined || classes.startsWith("edge-marks")) {
      inner.item = { vertex, at: apply(here, [0, 0]), texts: [], isFold: fold !== undefined };
      if (!classes.startsWith("edge-marks")) seen.items.push(inner.item);
    }
    if (node.type === "text") inner.item.texts.push(String(props.children));
    if (!inner.item && /\bline\b/.test(classes)) {
      seen.edges.push({ vertex: edge, points: pointsOf(props.d), classes });
    }
    const corners = inner.item && cornersOf(node)?.map((corner) => apply(here, corner));
    if (corners) {
      const size =
        node.type === "text" && (props["font-size"] ?? FONT_SIZE) * Math.hypot(...here.slice(0, 2));
      seen.boxes.push({ ...inner, ...boundsOf(corners), size });
    }
    walk(props.children, here, inner);
  }
  const marks = shown.problem.marks(shown);
  const tallies = page.talliesOf(camera.layout.nodes, marks);
  walk(page.Figure({ scene: shown.scene, marks, camera, tallies }), [1, 0, 0, 1, 0, 0], {});
  return seen;
}

export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [xs, ys].flatMap((v) => [Math.min(...v), Math.max(...v)]);
  return { left, right, top, bottom };
}

/** Opposite corners of a shape. An icon's own paths lie within its plot, and are left out. */
function cornersOf({ type, props }) {
  const [x, y, r] = [props.x, props.y, props.r].map((n) => Number(n ?? 0));
  const box = (left, top, width, height) => [
    [left, top],
    [left + width, top + height],
  ];
  if (type === "rect") return box(x, y, props.width, props.height);
  if (type === "circle" && !props.cx) return box(-r, -r, 2 * r, 2 * r);
  if (props.class?.startsWith("mark")) return box(-10.5, -10.5, 21, 21);
  if (props.class === "rim") {
    const [, tip, left, foot] = numbersIn(props.d);
    return box(left, tip, -2 * left, foot - tip);
  }
  if (type !== "text") return null;
  const scale = (props["font-size"] ?? FONT_SIZE) / FONT_SIZE;
  const [width, height] = [page.textWidth(String(props.children)) * scale, 9.5 * scale];
  const left = props.class?.includes("side-label") ? x : x - width / 2;
  return box(left, y - (props.dy ? height / 2 : height), width, height);
}

const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

function transformed(outer, transform = "") {
  let matrix = outer;
  for (const [, name, text] of transform.matchAll(/(\w+)\((.*?)\)/g)) {
    const [p, q = p] = numbersIn(text);
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f((p * Math.PI) / 180));
    const [a, b, c, d, e, f] = {
      translate: [1, 0, 0, 1, p, q],
      scale: [p, 0, 0, q, 0, 0],
      rotate: [cos, sin, -sin, cos, 0, 0],
    }[name];
    const linear = [...matrix.slice(0, 4), 0, 0];
    matrix = [...apply(linear, [a, b]), ...apply(linear, [c, d]), ...apply(matrix, [e, f])];
  }
  return matrix;
}

/** The corners of a path. Each curve is taken as two straight pieces. */
function pointsOf(path) {
  const points = [];
  for (const [, command, text] of path.matchAll(/([MLQ])([^MLQ]+)/g)) {
    const [x, y, endX, endY] = numbersIn(text);
    const [lastX, lastY] = points.at(-1) ?? [];
    if (command !== "Q") points.push([x, y]);
    else points.push([(lastX + 2 * x + endX) / 4, (lastY + 2 * y + endY) / 4], [endX, endY]);
  }
  return points;
}
