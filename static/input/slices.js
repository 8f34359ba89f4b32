// Moving a long text into and out of the editor a slice at a time, so the page stays responsive.

import { Text } from "@codemirror/state";

const SLICE_LENGTH = 2 ** 19;

const yieldToPage = () => new Promise((resolve) => setTimeout(resolve));

/**
 * @template Slice
 * @param {Text} text
 * @param {(slice: string) => Slice} convert
 */
async function slicesOf(text, convert) {
  const slices = [];
  for (let from = 0; from < text.length; ) {
    if (from) await yieldToPage();
    const { to } = text.lineAt(Math.min(from + SLICE_LENGTH, text.length));
    // Twice as quick as `sliceString`, which adds one line at a time.
    slices.push(convert(text.slice(from, to).toJSON().join("\n")));
    from = to;
  }
  return slices;
}

/** @param {Text} text */
export const blobOfText = async (text) => new Blob(await slicesOf(text, (s) => new Blob([s])));

/** @param {Text} text */
export const stringOfText = async (text) => (await slicesOf(text, String)).join("");

/** @param {string} string */
export async function textOfString(string) {
  let text = Text.empty;
  for (let from = 0; from < string.length; ) {
    if (from) await yieldToPage();
    const to = string.indexOf("\n", from + SLICE_LENGTH) + 1 || string.length;
    text = text.append(Text.of(string.slice(from, to).split(/\r\n?|\n/)));
    from = to;
  }
  return text;
}
