// An input or an output, whole however long, with one part of it marked.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../../language.js";

const BLOCKS = /(?:[^\n]*\n){1,500}|[^\n]+/g;

/**
 * In blocks, so that the browser lays out only what is scrolled into view.
 * @param {string} text
 */
const inBlocks = (text) =>
  (text.match(BLOCKS) ?? []).map((block, at) => <div key={at}>{block}</div>);

/** @param {{ title: string, id?: string, text: string | import("../protocol").Marked }} props */
export function Listing({ title, id, text }) {
  const box = useRef(/** @type {HTMLPreElement | null} */ (null));
  const contents = useMemo(() => {
    if (typeof text === "string") return inBlocks(text);
    const [before, marked, after] = text;
    if (marked === null) return inBlocks(before + after);
    const [start, end] = [before.lastIndexOf("\n") + 1, after.indexOf("\n") + 1 || after.length];
    return [
      inBlocks(before.slice(0, start)),
      <div key="marked">
        {before.slice(start)}
        <mark>{marked}</mark>
        {after.slice(0, end)}
      </div>,
      inBlocks(after.slice(end)),
    ];
  }, [text]);

  // By hand, since scrollIntoView would move the page as well.
  useLayoutEffect(() => {
    const [pre, mark] = [box.current, box.current?.querySelector("mark")];
    if (!pre || !mark) return;
    const [outer, inner] = [pre.getBoundingClientRect(), mark.getBoundingClientRect()];
    const left = inner.right > outer.right ? inner.left - outer.left - outer.width / 3 : 0;
    pre.scrollBy({ top: inner.top - outer.top - outer.height / 2, left });
  }, [text]);

  return (
    <figure>
      <figcaption>{title}</figcaption>
      <pre ref={box} id={id} class="listing" tabindex={0} data-empty={say("(nothing)", "（空）")}>
        {contents}
      </pre>
    </figure>
  );
}
