"""Whole hunts under formats that are put together at random."""

from contextlib import suppress
from random import Random
from zlib import crc32

import pytest

from tests.hunts import hunted
from treejudge import InputError
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem

PARTS = (
    ("", "from 0", "cases 1..4", "cases 1..9; total n 40", "cases eof"),
    ("n=2..30", "n=1..12", "n=3,7,15", "n-1=1..20", "n=2..30; even n", "n=1..25; odd n"),
    ("k=1..n", "k=0..9; odd k", "k=1..n; even k", "k=2,5", "k=1..n/2", "k=-9..9e18; even k"),
    ("edges", "edges down 1..n", "parents", "parents forest -1", "children", "left right -1"),
    ("", "values -5..5", "values 0..k", "distinct values 1..99", "letters ab", "max-degree 3"),
    ("", "k vertices", "k lines vertex other", "q=1..9; odd q; q lines 1 leaf | 2 edge 1..k"),
)
"""A format has one of each row, in this order."""


def random_problem(seed):
    """Many combinations allow no input. Those must be refused with a message."""
    rng = Random(seed)
    while True:
        with suppress(InputError):
            return find_problem("tree", "; ".join(filter(None, map(rng.choice, PARTS))))


def hunt_on_valid_inputs(problem, seed):
    """The wrong program fails at random, so that shrinking too goes down many paths."""
    right = hunted(problem, lambda _: 0, lambda _: 0, seed=seed)
    assert right.finding is None
    wrong = hunted(problem, lambda t: int(crc32(t.text.encode()) % 9 == 0), lambda _: 0, seed=seed)
    assert wrong.finding.verdict == Verdict.WRONG_ANSWER


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_right_program_passes_and_a_wrong_one_is_caught(seed):
    hunt_on_valid_inputs(random_problem(seed), seed)


def test_a_number_with_a_step_is_hunted():
    hunt_on_valid_inputs(find_problem("tree", "n=2..30 k=1..n; even k; edges"), seed=2)
