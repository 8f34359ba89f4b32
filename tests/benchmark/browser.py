"""Measurements of the real page. The clocks are the page's own."""

import shutil
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median

import psutil
from playwright.sync_api import expect

from tests.benchmark.process import Timed
from tests.e2e.app import App
from tests.samples import endless_game, game_input, plants_input, random_game, random_tree

PYODIDE = Path(__file__).parents[2] / "node_modules/pyodide"
SAMPLES = {"plants": "The judge's sample", "redblack": "The sample"}
STOP_ROUNDS = 50
LARGEST_PASTE = 16 * 2**20

_WATCH_SOLVING = """() => {
  const status = document.querySelector(".status");
  let started;
  self.solved = new Promise((resolve, reject) => new MutationObserver((_, observer) => {
    const { state } = status.dataset;
    if (state === "running") started ??= performance.now();
    if (state === "failed") reject(new Error(document.body.innerText));
    if (state === "solved" && started) observer.disconnect(), resolve(performance.now() - started);
  }).observe(status, { attributes: true }));
}"""
_WATCH_FIRST_ANSWER = """self.answered = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#output")?.textContent) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }))"""
_WATCH_TASKS = """self.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" })"""
_TIME_A_MOVE = """() => new Promise((resolve) => {
  const started = performance.now();
  new MutationObserver(() => resolve(performance.now() - started))
    .observe(document.querySelector(".narration"), { characterData: true, subtree: true });
  document.querySelector(".cuts button").click();
})"""
_BARE_PAGE = """<pre id="output"></pre><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => output.append(data)
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"))"""


def renderer_megabytes():
    """The largest renderer is the page's. It holds the workers too."""
    sizes = [0]
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(process.memory_info().rss / 2**20)
    return max(sizes)


@contextmanager
def started_page(browser, url):
    """The page with Python started, and a function that gives its peak memory so far."""
    samples, done = [], threading.Event()

    def sample():
        while not done.wait(0.5):
            samples.append(renderer_megabytes())

    with browser.new_context(locale="en-US") as context:
        app = App(context.new_page())
        app.page.goto(url)
        app.wait_for_drawing()
        threading.Thread(target=sample, daemon=True).start()
        try:
            yield app, lambda: max([*samples, renderer_megabytes()])
        finally:
            done.set()


def time_solving(app, problem, file):
    """From Solve to the output. A file too large to paste is opened, which presses Solve."""
    app.example(SAMPLES[problem])  # so that nothing of the last run is still cached
    app.page.evaluate(_WATCH_SOLVING)
    if file.stat().st_size > LARGEST_PASTE:
        app.open_file(file)
    else:
        app.paste(file.read_text())
        app.page.wait_for_timeout(1000)
        app.button("Solve").evaluate("(button) => button.click()")
    milliseconds = app.page.evaluate("solved")
    app.wait_for_drawing()
    return Timed(milliseconds / 1000, app.output.text_content())


def report_start(browser, host, runs):
    bare = shutil.copytree(PYODIDE, host.folder / "bare")
    (bare / "index.html").write_text(_BARE_PAGE)
    (bare / "worker.js").write_text(_BARE_WORKER)

    def first_answer(url):
        with browser.new_context() as context:
            context.add_init_script(_WATCH_FIRST_ANSWER)
            page = context.new_page()
            page.goto(url)
            return page.evaluate("answered")

    pairs = [(first_answer(host.url), first_answer(host.url + "bare/")) for _ in range(runs)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    ratio = median(page / plain for page, plain in pairs)
    print(f"\nFirst answer: {ours:.0f} ms; bare Pyodide: {theirs:.0f} ms; ratio {ratio:.2f}")


def report_responsiveness(browser, url, folder):
    rng = Random(1)
    million = plants_input(*[random_tree(rng, 9999, "random")] * 100)
    inputs = {
        "a million lines": million,
        "a path of 10,000": plants_input(random_tree(rng, 9999, "path")),
        "a star of 10,000": plants_input(random_tree(rng, 9999, "star")),
        "50,000 small cases": plants_input(*[[(0, 1)]] * 50_000),
        "a million vertices": plants_input(random_tree(rng, 999_999, "random")),
    }
    print("\nLongest main-thread task (the browser reports none under 50 ms):")
    with started_page(browser, url) as (app, _):
        app.page.evaluate(_WATCH_TASKS)

        def longest_task():
            app.page.wait_for_timeout(1000)
            return f"{app.page.evaluate('Math.max(0, ...tasks.splice(0))'):.0f} ms"

        app.paste(million)
        print("- taking in a paste of a million lines:", longest_task())
        app.button("Solve").click()
        app.wait_for_drawing()
        print("- solving and drawing that paste:", longest_task())
        for name, text in inputs.items():
            (folder / "input.txt").write_text(text)
            app.example(SAMPLES["plants"])
            app.page.evaluate(_WATCH_SOLVING)
            app.open_file(folder / "input.txt")
            app.page.evaluate("solved")
            app.wait_for_drawing()
            for _ in range(4):
                app.button("Zoom in").click()
            print(f"- opening, solving, drawing and zooming {name}:", longest_task())

        moves = []
        for shape in ("binary", "forks", "random"):
            app.solve(game_input(random_game(rng, 20, shape=shape)))
            app.pick("Play")
            app.pick("Both")
            app.page.get_by_label("Hints").check()
            expect(app.tree.locator(".hint").first).to_be_attached()
            while app.page.locator(".cuts button").count():
                moves.append(app.page.evaluate(_TIME_A_MOVE))
        print(
            f"\nA move at 20 branches, with hints: {median(moves):.0f} ms, at most {max(moves):.0f}"
        )


def report_stop_rounds(browser, url):
    with started_page(browser, url) as (app, _):
        app.paste(game_input(endless_game()))
        for count in range(1, STOP_ROUNDS + 1):
            app.button("Solve").click()
            expect(app.page.locator(".bounds")).to_be_visible()
            app.button("Stop").click()
            if count in (1, 10, STOP_ROUNDS):
                app.page.wait_for_timeout(5000)  # Chromium gives a busy worker two seconds to end
                workers, megabytes = len(app.page.workers), renderer_megabytes()
                print(
                    f"After round {count} of Solve and Stop: {workers} worker, {megabytes:.0f} MB"
                )
