// A classic script, because browsers refuse modules on file://. It leads a double-clicked
// index.html, or the checkout's own, to a copy of the app that works there.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const onDisk = location.protocol === "file:";
  if (onDisk || "checkout" in script.dataset) {
    const page = onDisk ? "treejudge.html" : "index.html";
    location.replace(new URL(page + location.search + location.hash, script.src));
  }
}
