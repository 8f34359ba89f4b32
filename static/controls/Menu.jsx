import { useEffect, useRef } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */

/** @param {{ label: string, children: ComponentChildren }} props */
export function Menu({ label, children }) {
  const menu = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useEffect(() => {
    /** @param {Event} event */
    function close(event) {
      const summary = menu.current?.querySelector("summary");
      if (!menu.current?.open || !summary) return;
      const target = /** @type {Node} */ (event.target);
      if (event instanceof KeyboardEvent ? event.key !== "Escape" : summary.contains(target))
        return;
      if (menu.current.contains(target)) summary.focus();
      menu.current.open = false;
    }
    const listening = new AbortController();
    for (const type of ["click", "keydown"])
      addEventListener(type, close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
