"""Hunts each jury's program through the command line, with an accepted one as the trusted program.

The environment variable TREEJUDGE names another command to measure, such as an older release.
"""

import os
import re
import shlex
import subprocess
import sys
import time
import tomllib
from collections import Counter
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from tests.evaluation.clones import read
from treejudge.judging.verdict import Verdict

PROBLEMS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["problem"]
PROGRAM_FLAGS = {"trusted": "--brute", "checker": "--checker", "validator": "--validator"}
OUTCOMES = {0: "passed", 1: "failed"}
"""By exit status. Any other means that the hunt came to no verdict on the program."""
VERDICT = re.compile(f"^({'|'.join(Verdict)}).*", re.MULTILINE)


def evaluate(cases, clones):
    outcomes = Counter()
    # In one folder for all, a trusted program is built once for its problem.
    with TemporaryDirectory() as folder:
        for case in cases:
            started = time.monotonic()
            outcome, headline = hunt(case, clones, Path(folder, case["problem"]))
            outcomes[case["expect"] == "right", outcome] += 1
            taken = f"{time.monotonic() - started:4.0f} s"
            print(f"{case['id']:45} {case['expect']:7} {outcome:9} {taken}  {headline}", flush=True)
    for is_right, label, wanted in (
        (False, "Refused programs caught", "failed"),
        (True, "Accepted programs that passed", "passed"),
    ):
        total = sum(count for (kind, _), count in outcomes.items() if kind == is_right)
        undecided = outcomes[is_right, "undecided"]
        print(f"{label}: {outcomes[is_right, wanted]} of {total} ({undecided} with no verdict)")


def hunt(case, clones, folder):
    """The outcome, and the line that gives the verdict."""
    problem = PROBLEMS[case["problem"]]
    command = shlex.split(os.environ.get("TREEJUDGE", "")) or [sys.executable, "-m", "treejudge"]
    command += ["stress", "tree", "--format", problem["format"]]
    if "tolerance" in problem:
        command += ["--tolerance", problem["tolerance"]]
    for role, flag in PROGRAM_FLAGS.items():
        if role in problem:
            command += [flag, copy_program(case, problem[role], clones, folder / role)]
    command.append(copy_program(case, case["path"], clones, folder / "mine"))
    ended = subprocess.run(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False
    )
    said = ended.stderr.decode(errors="replace")
    verdict = VERDICT.search(said)
    headline = verdict[0] if verdict else said.partition("\n")[0]
    return OUTCOMES.get(ended.returncode, "undecided"), headline


def copy_program(case, path, clones, folder):
    """Writes a source into the folder, with the headers beside it that it includes."""
    folder.mkdir(parents=True, exist_ok=True)
    origin = PurePosixPath(path)
    source = read(clones, case["repository"], case["commit"], path)
    (folder / origin.name).write_bytes(source)
    for header in re.findall(r'^#include "(\w+\.h)"', source.decode("latin-1"), re.MULTILINE):
        beside = str(origin.with_name(header))
        (folder / header).write_bytes(read(clones, case["repository"], case["commit"], beside))
    return str(folder / origin.name)
