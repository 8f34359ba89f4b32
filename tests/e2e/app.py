"""The page, as a user works it."""

from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_RUN_AXE = "async ([part, options]) => (await axe.run(part ?? document, options)).violations"
_PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
_DROP = """(target, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true }));
}"""
_START_OVER = """async () => {
  for (const name of ["English", "Back to my draft", "Auto", "The judge's sample", "Solution"]) {
    document.querySelector("dialog")?.close();
    const controls = [...document.querySelectorAll("button, label")];
    controls.find((control) => control.textContent === name)?.click();
    await new Promise((rendered) => setTimeout(rendered));
  }
  document.activeElement.blur();
  scrollTo(0, 0);
}"""
_AWAIT_RECORD = """async ([key, field, value]) => {
  const done = (request) => new Promise((ok) => { request.onsuccess = () => ok(request.result); });
  for (let tries = 0; tries < 600; tries++) {
    await new Promise((ok) => setTimeout(ok, 50));
    const database = await done(indexedDB.open("treejudge"));
    const record = await done(database.transaction("drafts").objectStore("drafts").get(key));
    database.close();
    if (record?.[field] === value) return;
  }
  throw new Error("never saved");
}"""


class App:
    def __init__(self, page):
        self.page = page
        self.input = page.get_by_role("textbox", name="Judge input")
        self.output = page.locator("#output")
        self.tree = page.locator("svg#tree")
        self.alert = page.get_by_role("alert")
        self.narration = page.locator(".narration")
        self.faults = []
        """Uncaught errors, policy violations, and requests to any other origin."""
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        own = ("http://127.0.0.1:", "file:", "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(own) or self.faults.append(r.url))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pick(self, name):
        self.page.get_by_role("radio", name=name, exact=True).click()

    def vertex(self, label):
        return self.tree.locator(f'[data-vertex="{label}"]')

    def edge(self, label):
        """The marks on the edge from this vertex to its parent."""
        return self.tree.locator(f'.edge-marks[data-edge="{label}"]')

    def paste(self, text, over=True):
        self.input.press("ControlOrMeta+a" if over else "ControlOrMeta+End")
        self.input.evaluate(_PASTE, text)

    def drop(self, text, target=None):
        (target or self.input).evaluate(_DROP, text)

    def open_file(self, data, name="input.txt"):
        file = (
            data
            if isinstance(data, Path)
            else {"name": name, "mimeType": "text/plain", "buffer": data}
        )
        self.page.locator(".input input[type=file]").set_input_files(file)

    def example(self, title):
        self.page.locator(".input summary").click()
        self.button(title).click()
        self.wait_for_drawing()

    def start_over(self):
        """Back to the judge's sample. By script, since each test of the shared page pays."""
        self.page.evaluate(_START_OVER)
        self.wait_for_drawing()

    def solve(self, text):
        self.paste(text)
        self.button("Solve").click()
        self.wait_for_drawing()

    def wait_for_drawing(self):
        expect(self.page.locator(".study:not(.stale) [data-vertex]").first).to_be_visible()

    def wait_for_layout(self):
        """The drawing learns of a new size a frame after the change."""
        self.page.evaluate(
            "new Promise((ok) => requestAnimationFrame(() => requestAnimationFrame(ok)))"
        )

    def expect_opening(self):
        """What a first visit shows."""
        self.expect_output("$950\n")

    def expect_output(self, text):
        expect(self.output).to_have_text(text)
        assert self.output.text_content() == text

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.path().read_bytes()

    def save(self, button):
        self.page.locator(".drawing summary").click()
        return self.download(button)

    def clipboard_after(self, button):
        self.button(button).click()
        expect(self.button("Copied").first).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def link(self):
        self.button("Share").click()
        link = self.page.get_by_role("textbox", name="Link").input_value()
        self.page.keyboard.press("Escape")
        return link

    def barriers(self, part=None, **options):
        """What axe finds serious or worse: each rule, with the first element that breaks it."""
        if not self.page.evaluate("'axe' in self"):
            self.page.evaluate(_AXE.read_text() + "; 0")
        found = self.page.evaluate(_RUN_AXE, [part, options])
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        return [(v["id"], v["nodes"][0]["html"]) for v in serious]

    def wait_for_record(self, key, field, value):
        """Until IndexedDB holds this, since a reload at once could come before the write."""
        self.page.evaluate(_AWAIT_RECORD, [key, field, value])
