import { sentence } from "../language.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Text } from "../language.js" */

/** @param {{ text: Text | null | undefined, children?: ComponentChildren }} props */
export function Alert({ text, children }) {
  if (!text) return null;
  return (
    <div class="callout error">
      <p role="alert">{sentence(text)}</p>
      {children}
    </div>
  );
}

/** @param {{ texts: Text[] }} props */
export const Notices = ({ texts }) =>
  texts.map((text) => (
    <p key={text[0]} class="callout">
      {sentence(text)}
    </p>
  ));
