"""Retakes the manual's pictures, by following its guides in the real page."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.e2e.app import App
from tests.e2e.chromium import find_chromium
from tests.e2e.conftest import CONTEXT
from tests.e2e.hosting import hosting
from treejudge.generating.generate import generate
from treejudge.problems.plants import PLANTS
from treejudge.terminal.export import export

ROOT = Path(__file__).parents[1]
ORCHARD = ROOT / "static/examples/orchard"
WINDOW = {"width": 1366, "height": 768}


def solve(app):
    app.solve((ROOT / "docs/examples/garden.in").read_text("utf-8"))


def large_tree(app):
    app.solve(generate(PLANTS, "random", 10_000, 1, 1))


def teach(app):
    app.example("Vertex cover: one plant, for $1")
    app.pick("Step through")
    for _ in range(5):
        app.page.get_by_role("slider").press("ArrowRight")


def find_my_bug(app, statement="statement.txt"):
    app.find_my_bug()
    app.paste_over("Statement", (ORCHARD / statement).read_text("utf-8"))
    expect(app.box("Input format")).not_to_be_empty()
    app.write("Trusted program", (ORCHARD / "right.py").read_text("utf-8"))
    app.hunt((ORCHARD / "wrong.cpp").read_text("utf-8"))
    expect(app.verdict).to_contain_text("the smallest found")
    expect(app.button("Stop")).to_have_count(0)


PICTURES = {
    "solve": solve,
    "solve.zh": solve,
    "large-tree": large_tree,
    "teach": teach,
    "find-my-bug": find_my_bug,
    "find-my-bug.zh": lambda app: find_my_bug(app, "statement.zh.txt"),
}


def take(browser, url, name):
    with browser.new_context(**CONTEXT | {"viewport": WINDOW}, reduced_motion="reduce") as context:
        app = App(context.new_page())
        app.page.goto(url)
        app.wait_for_drawing()
        PICTURES[name](app)
        if name.endswith(".zh"):
            app.button("中文").click()
        app.page.evaluate("document.activeElement.blur()")
        app.page.mouse.move(0, 0)
        app.page.wait_for_timeout(1000)  # for the drawing to settle
        app.page.screenshot(path=ROOT / f"docs/pictures/{name}.png")


def main():
    with TemporaryDirectory() as site, sync_playwright() as driver:
        export(Path(site))
        browser = driver.chromium.launch(executable_path=find_chromium())
        with hosting(Path(site)) as host:
            for name in PICTURES:
                take(browser, host.url, name)


main()
