// Drawings as files that stand alone: SVG and PNG.

import { render } from "preact";
import { arrange, wholeLayout, wholeLayouts } from "./arrange.js";
import { Camera } from "./camera.js";
import { Figure } from "./Figure.jsx";
import { textWidth } from "./Tag.jsx";
import { foldSums, talliesOf } from "./tally.js";

/** @import { Drawn, Marks } from "./types" */
/** @typedef {Drawn & { problem: { title(): string, narrate(shown: Drawn): string } }} Captioned */

/** A saved tree is arranged for a window of this size. */
const SLIDE = { width: 1600, height: 900 };
/** Up to this many vertices keep their labels, however large that makes the picture. */
const MOST_LABELLED = 400;
const LEGEND_WIDTH = 460;
const LEGEND_ROW = 30;
const PNG = { scale: 2, side: 16_000, pixels: 16_000_000 };
const SHAPE_STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
];
const TEXT_STYLES = ["font-family", "font-size", "font-weight", "text-anchor", "paint-order"];

/**
 * A tree, with rows of a legend beneath it.
 * @param {{ shown: Drawn, camera: Camera } | null} tree
 * @param {Marks["legend"]} rows
 * @param {string} title
 */
export function sheet(tree, rows, title) {
  const size = tree?.camera.size ?? { width: LEGEND_WIDTH, height: 0 };
  const { width } = size;
  const lines = rows.flatMap(({ glyph, label }) =>
    wrap(label, width - 90).map((text, i) => ({ glyph: i ? null : glyph, text })),
  );
  const height = size.height + (lines.length && lines.length * LEGEND_ROW + 24);
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{title}</title>
      <rect class="paper" width={width} height={height} />
      {tree && <StillFigure {...tree} />}
      {lines.map(({ glyph, text }, row) => (
        <g
          key={row}
          class="figure"
          transform={`translate(38 ${size.height + 24 + row * LEGEND_ROW})`}
        >
          {glyph}
          <text class="caption" x={32} dy="0.35em">
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}

/**
 * Only a step's vertex is ringed: a selection is no part of the picture.
 * @param {{ shown: Drawn, camera: Camera }} props
 */
function StillFigure({ shown, camera }) {
  const { problem, scene, view } = shown;
  const focus = view.mode === "steps" ? scene.labels.indexOf(problem.focus(shown) ?? -1) : -1;
  const marks = problem.marks(shown);
  const tallies = talliesOf(camera.layout.nodes, marks);
  return <Figure {...{ scene, marks, camera, tallies, focus }} />;
}

/**
 * SVG does not wrap text.
 * @param {string} text
 * @param {number} width
 */
function wrap(text, width) {
  const lines = [""];
  for (const word of text.match(/[!-\u2e7f]+ *|./gu) ?? []) {
    if (textWidth(lines.at(-1) + word) > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/**
 * Render off screen in the light theme, and write each style onto its element, so that the
 * file looks the same in any program.
 * @param {import("preact").VNode} drawing
 */
export function standalone(drawing) {
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "export-stage";
  render(drawing, stage);
  const svg = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((element, i) => {
    const style = getComputedStyle(element);
    const names = { title: [], g: ["opacity"], text: [...SHAPE_STYLES, ...TEXT_STYLES] }[
      element.tagName
    ];
    for (const name of names ?? SHAPE_STYLES)
      copies[i].setAttribute(name, style.getPropertyValue(name).replace(/calc\((.*?)\)/g, "$1"));
    copies[i].removeAttribute("style");
    if (element.classList.contains("reach")) copies[i].remove();
  });
  render(null, stage);
  stage.remove();
  return copy;
}

/** @param {Drawn} shown */
export function savedCamera(shown) {
  const layouts = wholeLayouts(shown);
  if (!layouts.length || layouts[0].nodes.length > MOST_LABELLED) {
    return new Camera(arrange(shown, SLIDE, layouts), SLIDE);
  }
  const layout = wholeLayout(layouts, SLIDE) ?? layouts[0];
  const { width, height } = Camera.naturalSize(layout);
  return new Camera(layout, { width: Math.max(width, LEGEND_WIDTH), height });
}

/** @param {Captioned} shown */
export function svgFile(shown) {
  const { problem } = shown;
  const camera = savedCamera(shown);
  const { nodes } = camera.layout;
  const marks = problem.marks(shown);
  const captions = [problem.narrate(shown), ...foldSums(nodes, talliesOf(nodes, marks))];
  const rows = [
    ...captions.filter(Boolean).map((label) => ({ glyph: null, label })),
    ...marks.legend,
  ];
  const drawing = sheet({ shown, camera }, rows, problem.title());
  const markup = new XMLSerializer().serializeToString(standalone(drawing));
  return new Blob([markup], { type: "image/svg+xml" });
}

/** @param {Captioned} shown */
export async function pngFile(shown) {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(shown));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(
    PNG.scale,
    PNG.side / Math.max(width, height),
    Math.sqrt(PNG.pixels / (width * height)),
  );
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
