"""From an edit of a C++ program to its shrunk failure, beside compiling it with g++."""

import sys
import time
from contextlib import contextmanager

import psutil

from tests.benchmark.hunting import COOKBOOK
from tests.benchmark.process import TREEJUDGE, Timed, compile_timed, run_timed
from tests.benchmark.tables import milliseconds, print_row, ratio, start_table
from tests.e2e.app import App

PROBLEMS = ("abc070-d", "cf-337d", "cses-1688")

_TIME_A_HUNT = """(button) => new Promise((resolve) => {
  const started = performance.now();
  let hasBegun = false;
  new MutationObserver((_, observer) => {
    const buttons = [...document.querySelectorAll("main button")];
    const canStop = buttons.some((each) => each.textContent === "Stop");
    if (hasBegun && !canStop) observer.disconnect(), resolve(performance.now() - started);
    hasBegun ||= canStop;
  }).observe(document.body, { childList: true, subtree: true });
  button.click();
})"""


def report_edits(bench):
    """In the page the input that failed before is tried first. The terminal searches again."""
    start_table("From an edit to its failure", "Problem", "g++ -O2 ms", "Terminal ×", "Page ×")
    for problem in PROBLEMS:
        source = "#include <bits/stdc++.h>\n" + (COOKBOOK / problem / "wrong.cpp").read_text()
        trusted, edited = COOKBOOK / problem / "right.cpp", bench.folder / "edited.cpp"
        options = ["--format", COOKBOOK / problem / "format.txt", "--brute", trusted]
        stress = [*TREEJUDGE, "stress", "tree", *options, edited]
        edited.write_text(source)
        run_timed(stress, statuses=[1])
        _wait_for_precompiled_headers()
        compiles, terminal, page = [], [], []
        with opened(bench, problem, trusted.read_text()) as app:
            time_hunt(app, source, "Wrong answer")
            for _ in range(bench.runs):
                edited.write_text(f"{source}long long edited_at = {time.time_ns()};\n")
                compiles.append(compile_timed(edited, bench.folder / "edited"))
                terminal.append(run_timed(stress, statuses=[1]))
                page.append(time_hunt(app, edited.read_text(), "Wrong answer"))
        print_row(problem, milliseconds(compiles), ratio(terminal, compiles), ratio(page, compiles))


def _wait_for_precompiled_headers():
    """A first hunt leaves processes behind that make them, while the user reads its result."""
    psutil.wait_procs(
        [
            process
            for process in psutil.process_iter(["cmdline"])
            if "treejudge.terminal.running.precompiled" in (process.info["cmdline"] or ())
        ],
        timeout=120,
    )


@contextmanager
def opened(bench, problem, trusted):
    """A first visit to Find my bug, given a problem's format and a trusted program."""
    with bench.browser.new_context(locale="en-US") as context:
        app = App(context.new_page())
        app.page.goto(f"{bench.host.url}?problem=tree")
        app.write("Input format", (COOKBOOK / problem / "format.txt").read_text())
        app.write("Trusted program", trusted)
        app.page.locator("main [data-vertex]").first.wait_for(timeout=60_000)  # Python has started
        yield app


def time_hunt(app, source, *verdicts):
    app.write("Your program", source)
    elapsed = app.button("Hunt for a failure").evaluate(_TIME_A_HUNT)
    if not any(verdict in "".join(app.verdict.all_text_contents()) for verdict in verdicts):
        sys.exit(f"the hunt ended with: {app.page.get_by_role('main').inner_text()}")
    return Timed(elapsed / 1000)
