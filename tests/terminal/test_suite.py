import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.terminal.waiting import PATIENCE
from treejudge.hunting import make_tests

FORMAT = "n=1..30; values 1..9; parents"
TOTAL = "n = int(input())\nprint(sum(map(int, input().split())))\n"


def names(folder, suffix):
    return sorted(file.stem for file in Path(folder).glob(f"*{suffix}"))


def oj_test(*command):
    """online-judge-tools, told that it has just looked for its updates so that it stays offline."""
    cache = Path(os.environ["XDG_CACHE_HOME"], "online-judge-tools")
    cache.mkdir(exist_ok=True)
    fresh = {"time": time.time(), "version": "0.0.0"}
    packages = ("online-judge-tools", "online-judge-api-client")
    (cache / "pypi.json").write_text(json.dumps(dict.fromkeys(packages, fresh)))
    oj = [Path(sys.executable).with_name("oj"), "test", "--command", " ".join(command)]
    return subprocess.run(oj, capture_output=True, text=True, timeout=PATIENCE, check=False)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere oj keeps its cache in the home")
def test_oj_passes_a_right_program_on_the_suite_and_fails_a_wrong_one(cli, write):
    assert cli("suite", "tree", "test", "--format", FORMAT, "--brute", write("b.py", TOTAL))[0] == 0
    write("wrong.py", TOTAL.replace("print(", "print((n == 30) + "))

    right, wrong = (oj_test(sys.executable, "-S", name) for name in ("b.py", "wrong.py"))
    assert right.returncode == 0, right.stdout + right.stderr
    assert f"test success: {len(names('test', '.out'))} cases" in right.stdout + right.stderr
    assert wrong.returncode == 1
    assert "test failed" in wrong.stdout + wrong.stderr


def test_the_answers_are_those_of_the_prices_in_force(cli, tmp_path, monkeypatch):
    every = make_tests.suite_from_format
    monkeypatch.setattr(make_tests, "suite_from_format", lambda *given: [next(every(*given))])
    status, out, err = cli("suite", "plants", tmp_path, "--plants", "all:7")
    assert (status, out) == (0, f"wrote 1 test to {tmp_path}\n")
    assert "not the judge's" in err
    [given] = tmp_path.glob("*.in")
    assert cli("check", "plants", given, given.with_suffix(".out"), "--plants", "all:7")[0] == 0
    assert given.with_suffix(".out").read_bytes().startswith(b"$7\n")


def test_a_test_that_the_brute_force_fails_gets_no_answer(cli, write):
    brute = write("b.py", TOTAL + "assert n < 30")
    status, _, err = cli("suite", "tree", "out", "--format", FORMAT, "--brute", brute)
    small = [
        name for name in names("out", ".in") if Path(f"out/{name}.in").read_text()[:3] != "30\n"
    ]
    assert (status, names("out", ".out")) == (0, small)
    assert "the trusted program failed (b.py:3: assertion failed" in err


@pytest.mark.parametrize("seed", [1, 2])
def test_a_later_suite_with_no_answers_keeps_the_earlier_ones_beside_their_inputs(cli, write, seed):
    command = "suite", "tree", "out", "--format", FORMAT
    cli(*command, "--brute", write("b.py", TOTAL))
    before = {file: file.read_bytes() for file in Path("out").iterdir()}
    assert names("out", ".in") == names("out", ".out") != []
    assert cli(*command, "--seed", seed)[0] == 0
    assert {file: file.read_bytes() for file in before} == before


def test_a_test_that_the_validator_refuses_is_left_out(cli, write):
    validator = write("v.py", "assert int(input()) < 30")
    _, _, err = cli("suite", "tree", "out", "--format", FORMAT, "--validator", validator)
    assert max(int(file.read_text().split()[0]) for file in Path("out").iterdir()) < 30
    assert "the validator refuses them" in err


def test_a_brute_force_that_fails_at_once_writes_nothing(cli, write):
    status, _, err = cli(
        "suite", "tree", "out", "--format", FORMAT, "--brute", write("b.py", "1/0")
    )
    assert (status, Path("out").exists()) == (2, False)
    assert "ZeroDivisionError" in err


def test_without_a_brute_force_there_are_only_inputs_and_all_are_valid(cli, tmp_path):
    assert "no .out files" in cli("suite", "tree", tmp_path, "--format", FORMAT)[2]
    assert {file.suffix for file in tmp_path.iterdir()} == {".in"}
    for file in tmp_path.iterdir():
        assert cli("validate", "tree", "--format", FORMAT, file)[0] == 0


@pytest.mark.parametrize("has_answers", [False, True])
def test_a_corrected_format_leaves_no_invalid_test_unmentioned(cli, write, has_answers):
    brute = "--brute", write("b.py", TOTAL)
    cli("suite", "tree", "out", "--format", FORMAT, *brute)
    write("out/mine.in", "1\n9\n\n")
    corrected = "n=2..6; values 10..19; parents"
    _, _, err = cli("suite", "tree", "out", "--format", corrected, *brute * has_answers)
    generated = [name for name in names("out", ".in") if name != "mine"]
    for name in generated:
        assert cli("validate", "tree", "--format", corrected, f"out/{name}.in")[0] == 0
    assert names("out", ".out") == generated * has_answers
    assert "Removed, since they are no longer valid: " in err
    assert "did not write them: mine." in err
    assert Path("out/mine.in").exists()
