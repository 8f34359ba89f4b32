// Drawings as files that stand alone: SVG, PNG, and every step on one printable page.

import { render } from "preact";
import { say } from "../language.js";
import { Camera } from "./camera.js";
import { MOST_DETAILED } from "./detail.js";
import { Figure } from "./Figure.jsx";
import { layOutStudy } from "./use-layout.js";

/** @import { Study } from "../problems/types" */

export const PRINTABLE_VERTICES = 41;

const OVERVIEW = { width: 2400, height: 1400 };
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
const PRINT_STYLES = `
body { font: 14px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; color: #1c2420 }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem }
figure { margin: 0; padding: .75rem; border: 1px solid #ccc; border-radius: 6px; break-inside: avoid }
figure svg { display: block; width: 100%; height: auto; max-height: 17rem }`;

/**
 * @param {Study} study
 * @param {{ tree?: boolean, legend?: boolean }} parts
 */
function sheet(study, { tree = true, legend = true }) {
  const { problem, scene } = study;
  const marks = problem.marks(study);
  const { layout, folded } = layOutStudy(study);
  const natural = layout.shown.length > MOST_DETAILED ? OVERVIEW : Camera.naturalSize(layout);
  const width = Math.ceil(Math.max(tree ? natural.width + 40 : 0, legend ? LEGEND_WIDTH : 200));
  const size = { width, height: tree ? Math.ceil(natural.height) : 0 };
  const rows = legend ? [{ glyph: null, label: problem.narrate(study) }, ...marks.legend] : [];
  const lines = rows.flatMap(({ glyph, label }) =>
    wrap(label, width - 90).map((text, i) => ({ glyph: i ? null : glyph, text })),
  );
  const height = size.height + (legend ? lines.length * LEGEND_ROW + 24 : 0);
  const focus = study.view.mode === "steps" ? scene.labels.indexOf(problem.focus(study) ?? -1) : -1;
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{problem.title()}</title>
      <rect class="paper" width={width} height={height} />
      {tree && <Figure {...{ scene, marks, folded, focus }} camera={new Camera(layout, size)} />}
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
 * SVG does not wrap text. Widths are estimated, a Chinese character as two letters.
 * @param {string} text
 * @param {number} width
 */
function wrap(text, width) {
  const lines = [""];
  /** @param {string} line */
  const measure = (line) => line.replace(/[^ -\u2e7f]/g, "mm").length * 7;
  for (const word of text.match(/[!-\u2e7f]+ *|./gu) ?? []) {
    if (measure(lines.at(-1) + word) > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/**
 * Render off screen in the light theme, and write each style onto its element, so that the
 * file looks the same in any program.
 * @param {import("preact").VNode} drawing
 */
function standalone(drawing) {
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

/** @param {Study} study */
export function svgFile(study) {
  const markup = new XMLSerializer().serializeToString(standalone(sheet(study, {})));
  return new Blob([markup], { type: "image/svg+xml" });
}

/** @param {Study} study */
export async function pngFile(study) {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(study));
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

/**
 * @param {Study} study
 * @param {(question: object) => Promise<unknown>} ask
 */
export async function stepsFile(study, ask) {
  const { problem, scene, view } = study;
  const page = document.implementation.createHTMLDocument(problem.title());
  /**
   * @param {Element} parent
   * @param {string} tag
   * @param {(string | Node)[]} children
   */
  const add = (parent, tag, ...children) => {
    const element = parent.appendChild(page.createElement(tag));
    element.append(...children);
    return element;
  };
  page.documentElement.lang = document.documentElement.lang;
  add(page.head, "meta").setAttribute("charset", "utf-8");
  add(page.body, "h1", problem.title());
  const list = add(page.body, "main");

  for (let step = 0; step <= problem.stepCount(scene); step++) {
    /** @type {Study} */
    const frame = { ...study, view: { ...view, mode: "steps", step, folded: [] }, reply: null };
    const question = problem.question(frame);
    frame.reply = question && (await ask(question));
    if (step === 0) list.before(standalone(sheet(frame, { tree: false })));
    const figure = add(list, "figure", standalone(sheet(frame, { legend: false })));
    add(figure, "figcaption", say(`Step ${step}. `, `第 ${step} 步：`), problem.narrate(frame));
  }
  // Added as text: a style element, even in another document, would break the page's policy.
  const html = page.documentElement.outerHTML.replace(
    "</head>",
    `<style>${PRINT_STYLES}</style></head>`,
  );
  return new Blob(["<!doctype html>", html], { type: "text/html" });
}
