import argparse
import compileall
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

import treejudge
from tests.benchmark import commands, editing, hunting, page, passing, solving
from tests.benchmark.process import command_for
from tests.e2e.chromium import find_chromium
from tests.e2e.hosting import Host, hosting
from treejudge.terminal.export import export

PARTS = {
    "games": (solving.report_large_games, "games past the judge's size"),
    "commands": (commands.report_commands, "--json, validate, and larger inputs"),
    "hunt": (hunting.report_hunts, "stress, beside a contestant's shell loop"),
    "pass": (passing.report_passes, "stress on a right program, beside a plain generator"),
    "edit": (editing.report_edits, "from an edit to its failure, beside g++"),
    "parity": (
        passing.report_passes_in_the_page,
        "a pass in the page, with and without debug lines",
    ),
    "page": (page.report_page, "starting, pasting, playing and Stop"),
}


class Bench(NamedTuple):
    browser: Browser
    host: Host
    folder: Path
    """For inputs and built programs."""
    runs: int
    earlier: Path | None


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python3 py/run.py benchmark")
    program = {"type": Path, "metavar": "PROGRAM"}
    parser.add_argument("--redblack", **program, help="race this program on every shape")
    parser.add_argument("--plants", **program, help="race this program on every shape")
    parser.add_argument("--baseline", **program, help="race this program on the FILEs")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    for name, (_, subject) in PARTS.items():
        parser.add_argument(f"--{name}", action="store_true", help=subject)
    parser.add_argument("--all", action="store_true", help="every part that needs no PROGRAM")
    parser.add_argument("--earlier", **program, help="for --pass: another release's treejudge")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if bool(arguments.files) != bool(arguments.baseline):
        parser.error("--baseline and FILE go together")
    if not any(value for name, value in vars(arguments).items() if name not in ("runs", "earlier")):
        parser.error("name something to measure")
    return arguments


def report(bench, arguments):
    print(f"Chromium {bench.browser.version}, medians of {bench.runs} runs.")
    if arguments.redblack:
        solving.report_games(bench, command_for(arguments.redblack, bench.folder))
    if arguments.plants:
        solving.report_trees(bench, command_for(arguments.plants, bench.folder))
    if arguments.baseline:
        solving.report_files(bench, arguments.files, command_for(arguments.baseline, bench.folder))
    for name, (part, _) in PARTS.items():
        if arguments.all or getattr(arguments, name):
            part(bench)


def main():
    arguments = parse_arguments()
    compileall.compile_dir(treejudge.__path__[0], quiet=1)  # as installing it would
    with TemporaryDirectory() as site, TemporaryDirectory() as folder, sync_playwright() as driver:
        export(Path(site))
        chromium = driver.chromium.launch(executable_path=find_chromium())
        with hosting(Path(site)) as host:
            bench = Bench(chromium, host, Path(folder), arguments.runs, arguments.earlier)
            report(bench, arguments)


main()
