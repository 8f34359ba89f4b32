"""The terminal on large `plants` inputs, beside plain `solve` on the judge's largest."""

from tests.benchmark import inputs
from tests.benchmark.process import TREEJUDGE, run_timed
from tests.benchmark.tables import milliseconds, print_row, ratio, start_table


def report_commands(bench):
    usual = inputs.trees(bench.folder, "random")
    many = inputs.trees(bench.folder, "random", cases=1000)
    large = inputs.trees(bench.folder, "random", vertices=100_000)
    spoiled = bench.folder / "spoiled.txt"
    spoiled.write_text(" " + usual.read_text())
    rows = [
        ("solve plants --json", "100 × 10,000", usual, 0),
        ("solve plants", "1,000 × 10,000", many, 0),
        ("solve plants --json", "1,000 × 10,000", many, 0),
        ("solve plants", "100 × 100,000", large, 0),
        ("validate plants", "100 × 10,000", usual, 0),
        ("validate plants", "100 × 10,000, bad in line 1", spoiled, 1),
    ]
    start_table(
        "Large inputs in the terminal", "Command", "Cases × vertices", "Plain ms", "×", "MB"
    )
    for command, size, file, status in rows:
        plain, runs = [], []
        for _ in range(1 if file in (many, large) else bench.runs):
            plain.append(run_timed([*TREEJUDGE, "solve", "plants"], usual))
            words = [*TREEJUDGE, *command.split()]
            runs.append(run_timed(words, file, statuses=[status], keep_output=False))
        megabytes = f"{runs[-1].megabytes:.0f}"
        print_row(f"`{command}`", size, milliseconds(plain), ratio(runs, plain), megabytes)
