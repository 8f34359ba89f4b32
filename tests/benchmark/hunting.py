"""`treejudge stress`, beside what a contestant would write in its place."""

import shlex
import sys
from pathlib import Path
from statistics import median

from tests.benchmark.process import TREEJUDGE, command_for, run_timed
from tests.benchmark.tables import milliseconds, print_row, ratio, start_table

COOKBOOK = Path(__file__).parents[1] / "cookbook"
PROBLEMS = ("abc070-d", "cf-1336a", "cf-337d", "cses-1674", "cses-1688")
ROUNDS = 100
GENERATOR = [sys.executable, "-E", Path(__file__).with_name("generator.py")]
"""-E, since PYTHONUNBUFFERED would make it twice as slow."""

_LOOP = """cd {folder}
for i in $(seq {first} {last}); do
  {generator} $i > in
  {mine} < in > mine.out
  {brute} < in > brute.out
  diff -q mine.out brute.out > /dev/null || {{ cat in; exit 1; }}
done"""


def report_hunts(bench):
    headings = ("Loop ms", "Hunt ms", "Hunt ×", "CPU ×", "Loop's numbers", "Hunt's numbers")
    start_table("From starting to a failing input", "Problem", *headings)
    for problem in PROBLEMS:
        mine, brute = (
            command_for(next((COOKBOOK / problem).glob(f"{name}.*")), bench.folder)
            for name in ("wrong", "right")
        )
        loops, hunts = [], []
        for seed in range(1, bench.runs + 1):
            loops.append(_loop(problem, mine, brute, seed, bench.folder))
            hunts.append(_hunt(problem, mine, brute, seed))
            if not loops[-1].output:
                break
        found = all(loop.output for loop in loops)
        print_row(
            problem,
            milliseconds(loops),
            milliseconds(hunts),
            ratio(hunts, loops) if found else "–",
            ratio(hunts, loops, "cpu_seconds") if found else "–",
            _numbers(loops) if found else f"none in {ROUNDS} rounds",
            _numbers(hunts),
        )


def _loop(problem, mine, brute, seed, folder):
    generator = [*GENERATOR, problem]
    commands = {"folder": [folder], "generator": generator, "mine": mine, "brute": brute}
    quoted = {name: shlex.join(map(str, words)) for name, words in commands.items()}
    script = _LOOP.format(first=seed * ROUNDS + 1, last=(seed + 1) * ROUNDS, **quoted)
    return run_timed(["sh", "-c", script], statuses=(0, 1))


def _hunt(problem, mine, brute, seed):
    options = ["--format", COOKBOOK / problem / "format.txt", "--brute", brute[-1], "--seed", seed]
    return run_timed([*TREEJUDGE, "stress", "tree", *options, mine[-1]], statuses=[1])


def _numbers(runs):
    """How long the failing input is."""
    return f"{median(len(run.output.split()) for run in runs):.0f}"
