import argparse
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmark import browser as in_browser
from tests.benchmark.process import run_timed
from tests.e2e.chromium import find_chromium
from tests.e2e.hosting import hosting
from treejudge.job import Job, recognise
from treejudge.reading.tidy import tidy
from treejudge.terminal.export import export


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark")
    parser.add_argument("files", nargs="*", type=Path, help="inputs, all of one problem")
    parser.add_argument("--baseline", type=Path, help="a program that solves that problem")
    parser.add_argument(
        "--yardstick", type=Path, help="what the baseline runs for a file past the judge's limits"
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--page", action="store_true", help="also time starting, pasting and Stop")
    arguments = parser.parse_args()
    if arguments.files and not arguments.baseline:
        parser.error("input files need a --baseline")
    return arguments


def inspect(file):
    """The file's problem, and whether a judge's program can be trusted with it."""
    source = tidy(file.read_text())
    job = Job(recognise(source), source)
    for _ in job.cases():
        pass
    return job.problem.name, not job.notices()


def compare(browser, url, file, arguments):
    problem, legal = inspect(file)
    yardstick = file if legal else arguments.yardstick
    if yardstick is None:
        sys.exit(f"{file} is past the judge's limits, so it needs a --yardstick")

    # In turn, so that a machine whose speed drifts moves all three alike.
    rounds = []
    with in_browser.started_page(browser, url) as (app, peak):
        for _ in range(arguments.runs):
            baseline = run_timed([arguments.baseline.resolve()], yardstick)
            page = in_browser.time_solving(app, problem, file)
            terminal = run_timed([sys.executable, "-m", "treejudge", "solve", problem], file)
            if page.output != terminal.output or (legal and page.output != baseline.output):
                sys.exit(f"the outputs for {file} differ")
            rounds.append((baseline.seconds, page.seconds, terminal.seconds))
        cells = [
            file.stem + ("" if legal else " *"),
            f"{median(base for base, _, _ in rounds) * 1000:.0f}",
            f"{median(page for _, page, _ in rounds) * 1000:.0f}",
            f"{median(page / base for base, page, _ in rounds):.2f}",
            f"{rounds[0][1] / rounds[0][0]:.2f}",
            f"{median(cli / base for base, _, cli in rounds):.2f}",
            f"{peak():.0f}",
            f"{terminal.megabytes:.0f}",
        ]
    print("|", " | ".join(cells), "|", flush=True)


def main():
    arguments = parse_arguments()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        export(Path(folder))
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with hosting(Path(folder)) as host:
            print(f"\nChromium {browser.version}, medians of {arguments.runs} runs.\n")
            if arguments.files:
                print("| Input | Baseline ms | Page ms | Page × | First run × |", end=" ")
                print("Terminal × | Page MB | Terminal MB |\n|---|" + "--:|" * 7)
            for file in arguments.files:
                compare(browser, host.url, file, arguments)
            if arguments.page:
                in_browser.report_start(browser, host, arguments.runs)
                in_browser.report_responsiveness(browser, host.url, Path(folder))
                in_browser.report_stop_rounds(browser, host.url)


main()
