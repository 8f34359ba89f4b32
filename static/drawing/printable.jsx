// Pages to print, as HTML files that stand alone.

import { sheet, standalone } from "./export.jsx";
import { onPaper } from "./paper.js";

/** @import { Drawn } from "./types" */

const STYLES = `
@page { margin: 12mm }
body { width: 700px; margin: 2rem auto; background: #fff; color: #1c2420; font: 12px/1.4 system-ui, sans-serif }
@media print { body { margin: 0 } }
h1 { margin: 0; font-size: 20px }
main { display: flex; flex-wrap: wrap; gap: 8px }
figure { width: min-content; margin: 0; padding: 6px; border: 1px solid #ccc; border-radius: 6px; break-inside: avoid }
svg { display: block }
table { flex: 1; align-self: start; margin-top: 8px; border-collapse: collapse; table-layout: fixed; width: 45% }
th, td { height: 24px; padding: 0 4px; border: 1px solid #999 }
th:first-child { width: 6em }
h2 { margin: 4px 0 0; font-size: 1em }
figure p, figure ol, figure ul { margin: 2px 0 }
code, samp, .listing { font: 11px/1.3 ui-monospace, Consolas, monospace; overflow-wrap: anywhere }
.listing li { white-space: pre-wrap }
.calls { padding-left: 2em }
.calls li > * + *, .calls samp { margin-left: 1ch }
.calls small { font-size: 1em }
.memo { padding: 0; columns: 11em; list-style: none }`;

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} title
 * @param {Node[]} contents
 */
export function printable(title, ...contents) {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = document.documentElement.lang;
  page.head.appendChild(element("meta")).setAttribute("charset", "utf-8");
  page.body.append(element("h1", title), ...contents);
  // Added as text: a style element, even in another document, would break the page's policy.
  const html = page.documentElement.outerHTML.replace("</head>", `<style>${STYLES}</style></head>`);
  return new Blob(["<!doctype html>", html], { type: "text/html" });
}

/**
 * @param {Drawn} shown
 * @param {string[]} caption
 */
export const figure = (shown, ...caption) =>
  element(
    "figure",
    standalone(sheet(onPaper(shown), [], caption.join(""))),
    element("figcaption", ...caption),
  );
