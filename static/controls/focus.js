// Many buttons go away once they have done their job. The browser would then drop the keyboard's
// focus to the start of the page.

/** When what has the focus is removed, give it to the part of the page that held it. */
export function keepFocusNearby() {
  /** @type {Element[]} */
  let path = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((each) => each instanceof Element);
  });
  new MutationObserver(() => {
    if (!path.length || path[0].isConnected || document.activeElement !== document.body) return;
    const part = path.find(
      (each) => each.isConnected && each.matches("section, dialog, nav, main"),
    );
    path = [];
    if (!(part instanceof HTMLElement)) return;
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
