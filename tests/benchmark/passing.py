"""A hunt that finds nothing, in a right C++ program at n = q = 200,000 with its brute force."""

from pathlib import Path
from uuid import uuid4

from tests.benchmark.editing import opened, time_hunt
from tests.benchmark.hunting import COOKBOOK, GENERATOR
from tests.benchmark.process import TREEJUDGE, run_timed
from tests.benchmark.tables import milliseconds, print_row, ratio, start_table

PROBLEM, SIZE = "cses-1688", 200_000
RIGHT = (COOKBOOK / PROBLEM / "right.cpp").read_text()
BRUTE = Path(__file__).with_name("climbing.cpp").read_text()

EACH_VERTEX = "for (int i = 2; i <= n; i++) {"
DEBUG_LINE = 'std::cerr << i << ": depth=" << 0 << std::endl;'


def report_passes(bench):
    """Every time includes compiling both programs."""
    generator, ours, earlier = [], [], []
    for seed in range(1, bench.runs + 1):
        generator.append(run_timed([*GENERATOR, PROBLEM, seed, SIZE], keep_output=False))
        ours.append(_in_the_terminal(TREEJUDGE, bench.folder, seed))
        if bench.earlier:
            earlier.append(_in_the_terminal([bench.earlier], bench.folder, seed))
    start_table("A pass in the terminal", "Beside", "Its ms", "Hunt ms", "Hunt ×")
    for name, runs in (("Generating one input", generator), ("The earlier release", earlier)):
        if runs:
            print_row(name, milliseconds(runs), milliseconds(ours), ratio(ours, runs))


def report_passes_in_the_page(bench):
    """Each run is on a new page, whose compiler starts cold."""
    terminal, page, debugging = [], [], []
    for _ in range(bench.runs):
        terminal.append(_in_the_terminal(TREEJUDGE, bench.folder, 1))
        page.append(_in_the_page(bench, RIGHT, BRUTE))
        debugging.append(_in_the_page(bench, *map(_with_debug_lines, (RIGHT, BRUTE))))
    start_table("A pass in the page", "Programs", "Beside", "Page ms", "Page ×")
    print_row("Plain", "The terminal", milliseconds(page), ratio(page, terminal))
    print_row("With debug lines", "Plain", milliseconds(debugging), ratio(debugging, page))


def _with_debug_lines(source):
    assert EACH_VERTEX in source
    return "#include <iostream>\n" + source.replace(EACH_VERTEX, EACH_VERTEX + DEBUG_LINE)


def _in_the_terminal(treejudge, folder, seed):
    mine, brute = folder / "mine.cpp", folder / "brute.cpp"
    for file, source in ((mine, RIGHT), (brute, BRUTE)):
        file.write_text(f"{source}// {uuid4()}\n")  # so that there is no build to reuse
    options = ["--format", COOKBOOK / PROBLEM / "format.txt", "--brute", brute, "--seed", seed]
    return run_timed([*treejudge, "stress", "tree", *options, mine])


def _in_the_page(bench, mine, brute):
    with opened(bench, PROBLEM, brute) as app:
        return time_hunt(app, mine, "Accepted", "No failure found")
