"""Published C++ solutions, run by the page's runner in Chromium and by this machine's g++.

Both get the same inputs: random trees of 9 and 1,000 vertices, and a path as long as the problem
allows. The path is timed. Where g++'s own build fails, the case stops, since nothing is known to be
right from there on.
"""

import statistics
import tomllib
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.e2e.chromium import find_chromium
from tests.evaluation.clones import read
from tests.runners.in_chromium import PageProgram, UnsupportedError, runners_page
from tests.terminal.running.trials import through_judging
from treejudge.basics.errors import InputError
from treejudge.generating.generate import generate
from treejudge.judging.endings import has_whole_output, outcome_of, seconds_blamed_past
from treejudge.judging.runs import Run, Trial
from treejudge.judging.setup import Limits
from treejudge.problems.registry import find_problem
from treejudge.terminal.running.errors import ProgramError
from treejudge.terminal.running.prepare import prepare, scratch_folder

FORMATS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["formats"]
MEGABYTE = 2**20
LEAST_MEASURED_MEMORY = 20 * MEGABYTE
"""The terminal cannot measure much less."""

CHECK_BOUNDS = "--js-flags=--wasm-enforce-bounds-checks"
"""Without it, Chromium's headless shell crashes at any access outside WebAssembly's memory."""

SAME = "the same output"
UNDEFINED = "undefined behaviour, as g++'s checks agree"
CANNOT_RUN = "cannot run in the page"
DIFFERENT = "DIFFERENT OUTPUT"
BLAMED = "WRONGLY BLAMED"
LEFT_OUT = "left out: fails under g++"


class Result(NamedTuple):
    kind: str
    detail: str = ""
    timed: tuple[Run, Run] | None = None
    """The runs on the path, under g++ and in the page."""


def evaluate(cases, clones):
    results = []
    with chromium() as browser, runners_page(browser) as page:
        for case in cases:
            source = read(clones, case["repository"], case["commit"], case["path"])
            results.append(compare(source, FORMATS[case["problem"]], page))
            print(f"{case['id']:44} {case['part']:7}", *results[-1][:2], flush=True)
    summarise(results)


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=[CHECK_BOUNDS]) as browser,
    ):
        yield browser


def compare(source, format, page):
    with scratch_folder() as scratch:
        (scratch / "solution.cpp").write_bytes(source)
        try:
            native = prepare(scratch / "solution.cpp", scratch)
        except ProgramError:
            return Result(LEFT_OUT, "(it does not compile)")
        try:
            in_page = PageProgram(page, source.decode(errors="replace"), "cpp")
            return compare_runs(native, in_page, inputs(format))
        except UnsupportedError as error:
            return Result(CANNOT_RUN, f"({error})")
        except (ProgramError, InputError) as error:
            return Result(BLAMED, f"({str(error).splitlines()[0]})")


def compare_runs(native, in_page, texts):
    run_native, run_in_page = through_judging(native), through_judging(in_page)
    for text in texts:
        trial = Trial("mine", text, 5.0, 2048 * MEGABYTE, 64 * MEGABYTE, timed=text is texts[-1])
        try:
            expected = run_native(trial)
        except InputError as error:
            return Result(LEFT_OUT, f"({error})")
        if not has_whole_output(expected):
            if text is texts[0]:
                return Result(LEFT_OUT, f"({expected.ending} on the first input)")
            return Result(SAME, f"(until g++'s build ended by {expected.ending})")

        limits = tightest_limits(expected)
        run = run_in_page(trial._replace(seconds=2 * seconds_blamed_past(limits, in_page.traits)))
        outcome = outcome_of(run, in_page.traits, limits, tiny=False)
        is_same = has_whole_output(run) and run.output == expected.output
        if is_same and not run.faults and (run.checked or not outcome.verdict):
            continue
        detail = f"({outcome.fault.placed.en if outcome.fault else outcome.verdict or 'no fault'})"
        if run_native(trial._replace(checks=True, seconds=60.0)).faults:
            return Result(UNDEFINED, detail)
        if outcome.verdict or any(fault.kind.is_a_bug for fault in run.faults):
            return Result(BLAMED, detail)
        return Result(DIFFERENT if has_whole_output(run) else CANNOT_RUN, detail)
    times = f"{expected.seconds:.2f} s, {run.seconds:.2f} s at a load of {run.load:.1f}"
    sizes = f"{expected.memory_bytes / MEGABYTE:.0f} MB, {run.memory_bytes / MEGABYTE:.0f} MB"
    return Result(SAME, f"({times}; {sizes})", (expected, run))


def tightest_limits(run):
    """Those of a judge that would only just accept this run. None gives less than a second."""
    return Limits(max(1.0, run.seconds), max(64 * MEGABYTE, int(1.25 * run.memory_bytes)))


@cache
def inputs(format):
    problem = find_problem("tree", format)
    most = problem.format.sizes()[-1]
    trees = [("random", 9), ("random", min(most, 1000)), ("path", most)]
    return [generate(problem, shape, size, None, seed=1) for shape, size in trees]


def summarise(results):
    counts = Counter(result.kind for result in results)
    print(f"\n{len(results) - counts.pop(LEFT_OUT, 0)} of {len(results)} solutions run under g++:")
    for kind in (SAME, UNDEFINED, CANNOT_RUN, DIFFERENT, BLAMED):
        print(f"{counts[kind]:4} {kind}")
    shares = [
        in_page.memory_bytes / native.memory_bytes
        for native, in_page in (result.timed for result in results if result.timed)
        if native.memory_bytes >= LEAST_MEASURED_MEMORY
    ]
    if shares:
        print(
            f"Memory in the page over memory under g++, in {len(shares)} solutions: "
            f"{min(shares):.2f} to {max(shares):.2f}, median {statistics.median(shares):.2f}"
        )
