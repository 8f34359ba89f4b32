"""The page, as a user works it."""

from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_RUN_AXE = "async ([within, options]) => (await axe.run(within ?? document, options)).violations"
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
  const names = ["English", "Home", "Back to my draft", "Auto", "The judge's sample", "Solution"];
  for (const name of names) {
    document.querySelector("dialog")?.close();
    const controls = [...document.querySelectorAll("button, label")];
    controls.find((control) => control.textContent === name)?.click();
    await new Promise((rendered) => setTimeout(rendered));
  }
  document.activeElement.blur();
  scrollTo(0, 0);
}"""


class App:
    def __init__(self, page):
        self.page = page
        self.input = page.get_by_role("textbox", name="Judge input")
        self.output = page.locator("#output")
        self.tree = page.locator("svg#tree")
        self.verdict = page.locator(".verdict")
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

    def box(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def write(self, name, source):
        """As a user does. `fill` selects behind the editor's back."""
        self.box(name).press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def paste_over(self, name, text):
        """With the real clipboard and keys."""
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.box(name).press("ControlOrMeta+a")
        self.box(name).press("ControlOrMeta+v")

    def from_menu(self, name, menu="My problems"):
        opened = self.page.locator(".menu", has=self.page.locator("summary", has_text=menu))
        opened.locator("summary").click()
        opened.get_by_role("button", name=name).first.click()

    def find_my_bug(self, *choices):
        self.button("Find my bug").click()
        expect(self.button("Home")).to_be_visible()
        for choice in choices:
            self.page.get_by_role("radio", name=choice).click()
            expect(self.page.get_by_role("radio", name=choice)).to_be_checked()
        return self.page.get_by_role("main")

    def hunt(self, source):
        self.write("Your program", source)
        self.button("Hunt for a failure").click()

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
        self.page.locator(".input header summary").click()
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
        expect(self.page.locator(".shown-case:not(.stale) [data-vertex]").first).to_be_visible()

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

    def barriers(self, within=None, **options):
        """What axe finds serious or worse: each rule, with the first element that breaks it."""
        if not self.page.evaluate("'axe' in self"):
            self.page.evaluate(_AXE.read_text() + "; 0")
        found = self.page.evaluate(_RUN_AXE, [within, options])
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        return [(v["id"], v["nodes"][0]["html"]) for v in serious]
