"""Shrinking a large failure of the judge's, with a brute force that cannot answer it."""

from random import Random

import pytest

from tests.hunts import crashed, drive, hunted, printed, set_up
from treejudge.hunting.given import GivenInput, GivenInputs, read_given
from treejudge.hunting.shrinking.attempts import Attempts, why_it_cannot_shrink
from treejudge.hunting.shrinking.hints import find_hints
from treejudge.hunting.shrinking.shrink import Shrinker
from treejudge.judging.faults import Fault, Kind
from treejudge.judging.referee import Referee
from treejudge.judging.runs import Ending, Run
from treejudge.problems.registry import find_problem

PROBLEM = find_problem("tree", "n=2..1e5; parents ordered")


def parents(trial):
    return list(map(int, trial.text.split()[1:]))


def path(size):
    return f"{size}\n{' '.join(map(str, range(1, size)))}\n"


def brute_force(most):
    def run(trial):
        return printed(0) if len(parents(trial)) < most else Run(Ending.TIME, seconds=trial.seconds)

    return run


def failing_on(text, **programs):
    """The judge's answer is 0."""
    referee = Referee(set_up(PROBLEM, programs))
    given = GivenInputs(referee, read_given(PROBLEM, [GivenInput("own", text, b"0")]))
    return referee, drive(given.run(), programs)


def shrunk(text, seed=1, **programs):
    attempts = Attempts(*failing_on(text, **programs), 0)
    is_smallest = drive(Shrinker(PROBLEM, attempts, seed).shrink(), programs)
    return attempts, is_smallest


@pytest.mark.parametrize("seed", range(5))
def test_small_inputs_are_tried_where_no_part_of_the_large_one_fails(seed):
    def mine(trial):
        return int(len(parents(trial)) == 3999 or parents(trial).count(1) > 2)

    attempts, is_smallest = shrunk(path(4000), seed, mine=mine, trusted=brute_force(1000))
    assert (attempts.best.text, is_smallest) == ("4\n1 1 1\n", True)


def test_a_size_that_cannot_be_compared_sends_the_search_below_it():
    attempts, is_smallest = shrunk(
        path(1500), mine=lambda trial: int(len(parents(trial)) >= 99), trusted=brute_force(300)
    )
    assert (attempts.best.vertices, is_smallest) == (100, True)


@pytest.mark.parametrize("size", [500, 4000])
def test_an_input_whose_parts_cannot_be_compared_is_not_the_smallest(size):
    attempts, is_smallest = shrunk(
        path(size), mine=lambda trial: int(len(parents(trial)) > 400), trusted=brute_force(100)
    )
    assert (attempts.best.vertices, is_smallest) == (size, False)
    assert attempts.seconds_spent < 15


def test_a_harmless_fault_in_the_trusted_program_stops_only_the_steps_that_meet_it():
    def trusted(trial):
        is_met = trial.checks and len(parents(trial)) < 3
        return printed(0, faults=[Fault(Kind.ARRAY_INDEX, ["-1", "a"])] * is_met)

    attempts, is_smallest = shrunk(path(9), mine=lambda _: 1, trusted=trusted)
    assert (attempts.best.vertices, is_smallest) == (4, False)


def test_slow_runs_end_shrinking_and_hints_in_bounded_time():
    rng = Random(1)
    text = "60\n" + " ".join(str(rng.randint(1, v)) for v in range(1, 60))
    programs = {"mine": lambda t: printed(int(len(parents(t)) > 50), seconds=0.9)}
    attempts, is_smallest = shrunk(text, trusted=brute_force(99), **programs)
    drive(
        find_hints(PROBLEM, attempts, attempts.best.cases, 1), programs | {"trusted": lambda _: 0}
    )
    assert not is_smallest
    assert attempts.seconds_spent < 25


def test_an_overflow_is_not_put_down_to_depth():
    def mine(trial):
        return crashed(Kind.OVERFLOW, "a * b", "int") if max(parents(trial)) > 40 else 0

    attempts, _ = shrunk(path(60), mine=mine)
    assert drive(find_hints(PROBLEM, attempts, attempts.best.cases, 1), {"mine": mine}) == []


def test_only_a_wrong_answer_needs_a_trusted_program_to_shrink():
    why = why_it_cannot_shrink(*failing_on(path(9), mine=lambda _: 1))
    assert "Add a trusted program" in why.en
    assert why_it_cannot_shrink(*failing_on(path(9), mine=lambda _: crashed())) is None


def test_an_overflow_that_only_the_checks_see_is_not_put_down_to_depth():
    def mine(trial):
        is_deep = parents(trial)[:40] == list(range(1, 41))
        overflow = Fault(Kind.OVERFLOW, ["a * b", "int"], "a.cpp", 3)
        return printed(int(is_deep), faults=[overflow] * (is_deep and trial.checks))

    hunt = hunted(PROBLEM, mine, lambda _: 0, inputs=[GivenInput("own", path(60), b"0")])
    assert (hunt.finding.vertices, hunt.finding.fault.line, hunt.hints) == (41, 3, [])
