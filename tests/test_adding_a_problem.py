"""Follows docs/contributing/extending.md, and uses the result in every command."""

import sys
from functools import partial

import pytest

from tests.hunts import extent, hunted
from treejudge import solve
from treejudge.generating.inputs import batch
from treejudge.generating.suite import suite_inputs
from treejudge.notation.syntax.parser import parse_format
from treejudge.problem import Problem, Solver
from treejudge.problems.job import recognise
from treejudge.problems.registry import PROBLEMS
from treejudge.problems.tree.lesson import OwnLesson
from treejudge.reading.tidy import tidy
from treejudge.terminal.main import main

SAMPLE = "1\n3\n5 -2 4\n1 2\n1 3\n"


class HeaviestSubtree(Solver):
    def answer(self, case, on_bounds=None):  # noqa: ARG002
        sums = list(case.tables[1].columns[0][0])
        for vertex in case.tree.upward:
            sums[case.tree.parent[vertex]] += sums[vertex]
        return max(sums)


@pytest.fixture(autouse=True)
def problem(monkeypatch):
    form = parse_format("cases 1..10; n=1..50; values -9..9; edges")
    added = Problem("heaviest", form, HeaviestSubtree(), partial(OwnLesson, form))
    monkeypatch.setitem(PROBLEMS, added.name, added)
    return added


def test_it_is_recognised_and_solved(problem):
    assert recognise(tidy(SAMPLE)) is problem
    assert solve("heaviest", SAMPLE).output == "7\n"


def test_the_commands_take_it(tmp_path, capfd):
    file = tmp_path / "test.in"
    assert main(["gen", "heaviest", "--size", "7", "--cases", "3"]) == 0
    sys.stdout.flush()
    file.write_text(capfd.readouterr().out)
    assert main(["validate", "heaviest", str(file)]) == 0
    assert capfd.readouterr().out == "valid: 3 cases\n"


def test_it_gets_a_batch_and_a_suite(problem):
    assert len(batch(problem, 1)) == 10
    tests = [cases for _, cases in suite_inputs(problem, 1)]
    assert len(tests) > 10
    for cases in tests:
        assert len(solve("heaviest", problem.format.write_input(cases)).answers) == len(cases)


def test_a_bug_in_it_is_hunted_down(problem):
    def never_negative(trial):
        return "\n".join(str(max(0, answer)) for answer in solve("heaviest", trial.text).answers)

    hunt = hunted(problem, never_negative)
    assert (hunt.finding.text, extent(hunt)) == ("1\n1\n-1\n", (1, 1))
