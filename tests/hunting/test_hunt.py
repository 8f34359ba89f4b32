"""Hunts in the built-in problems, whose answers come from a solver."""

from itertools import count

import pytest

from tests.hunts import (
    IN_A_BROWSER,
    crashed,
    extent,
    hunted,
    is_shrunk,
    printed,
    rows,
    timed_out,
    words,
)
from tests.programs import MINIMA, output_of
from treejudge import solve
from treejudge.judging.faults import Fault, Kind
from treejudge.judging.runs import Ending, Run
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import PROBLEMS, find_problem
from treejudge.reading.reader import Reader

PLANTS = PROBLEMS["plants"]
SMALL_PLANTS = PLANTS.with_tests(PLANTS.tests._replace(random_inputs=((30, 9), (1000, 9))))


def hunted_bug(problem, bug, seed=1):
    def run(trial):
        try:
            return Run(Ending.EXIT, output_of(problem, bug, trial.text).encode())
        except RecursionError as error:
            return crashed(Kind.EXCEPTION, str(error))

    return hunted(PROBLEMS[problem], run, seed=seed)


def plants_but(when, run):
    """A right program, except that it does `run` on an input with a case that `when` picks."""

    def program(trial):
        if any(map(when, Reader(PLANTS.format, trial.text))):
            return run(trial) if callable(run) else run
        return solve("plants", trial.text).output

    return program


@pytest.mark.parametrize(("problem", "bug"), MINIMA)
@pytest.mark.slow
def test_each_mistake_is_found_shrunk_and_named(problem, bug):
    for seed in range(2):
        hunt = hunted_bug(problem, bug, seed)
        assert extent(hunt) == MINIMA[problem, bug]
        assert [mistake.name for mistake in hunt.mistakes] == [bug]
        assert is_shrunk(hunt)


@pytest.mark.parametrize(
    "bugs",
    ["ends-when-stuck+parent-first", "fallen-scored+black-first", "ends-when-stuck+fallen-scored"],
)
@pytest.mark.slow
def test_two_mistakes_at_once_are_both_named(bugs):
    assert [mistake.name for mistake in hunted_bug("redblack", bugs).mistakes] == [bugs]


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
@pytest.mark.slow
def test_a_right_program_passes_up_to_the_judges_largest(problem):
    few = [(size, min(cases, 2)) for size, cases in problem.tests.random_inputs]
    problem = problem.with_tests(problem.tests._replace(random_inputs=few))
    hunt = hunted(problem, lambda trial: solve(problem.name, trial.text).output)
    assert (hunt.verdict, hunt.finding, hunt.report().notes) == (Verdict.ACCEPTED, None, [])
    assert f"up to {problem.format.sizes()[-1]:,} vertices" in rows(hunt)


def test_state_that_is_not_reset_keeps_two_cases_and_says_so():
    hunt = hunted_bug("plants", "not-reset")
    assert [case.vertices for case in hunt.finding.cases] == [4, 2]
    assert "Each case passes alone" in words(hunt.hints)


@pytest.mark.parametrize("between", ["\n\n", " "])
def test_right_values_laid_out_wrongly_are_not_put_down_to_state(between):
    def run(trial):
        return between.join(solve("plants", trial.text).output.split())

    hunt = hunted(PLANTS, run)
    assert (hunt.verdict, extent(hunt)) == (Verdict.FORMAT_FAULT, (2, 4))
    assert hunt.hints == hunt.mistakes == []


def test_a_crash_on_a_large_random_tree_shrinks_to_a_plain_path():
    hunt = hunted_bug("plants", "too-deep")
    assert (hunt.verdict, hunt.finding.fault.kind) == (Verdict.RUNTIME_ERROR, Kind.EXCEPTION)
    assert [case.edges() for case in hunt.finding.cases] == [[(v, v + 1) for v in range(41)]]


@pytest.mark.slow
def test_an_array_that_is_too_small_shrinks_to_its_size():
    hunt = hunted_bug("plants", "small-array")
    assert (extent(hunt), is_shrunk(hunt)) == ((1, 506), True)


def test_shrinking_goes_on_from_a_crash_to_a_smaller_wrong_answer():
    def run(trial):
        _, *later = Reader(PLANTS.format, trial.text)
        if sum(case.vertices for case in later) > 3:
            return crashed()
        return solve("plants", trial.text).output.split()[0] + "\n$0" * len(later)

    hunt = hunted(PLANTS, run)
    assert (hunt.verdict, hunt.finding.text) == (Verdict.WRONG_ANSWER, "2\n2\n0 1\n2\n0 1\n")


def test_a_program_that_is_stuck_on_one_size_shrinks_to_one_case_of_it():
    hunt = hunted(PLANTS, plants_but(lambda case: case.vertices == 7, timed_out))
    assert (hunt.verdict, extent(hunt), is_shrunk(hunt)) == (Verdict.TIME_LIMIT, (1, 7), True)
    assert "stuck" in words(hunt.report().notes)


def test_an_input_that_is_called_too_slow_has_had_the_whole_time_limit():
    def seconds_for(text):
        return sum(case.vertices**2 for case in Reader(PLANTS.format, text)) / 500_000

    def quadratic(trial):
        if seconds_for(trial.text) > trial.seconds:
            return timed_out(trial)
        return printed(solve("plants", trial.text).output.strip(), seconds=seconds_for(trial.text))

    hunt = hunted(SMALL_PLANTS, quadratic)
    assert hunt.verdict == Verdict.TIME_LIMIT
    assert seconds_for(hunt.finding.text) > 10


def test_a_failure_that_does_not_repeat_says_so_and_gets_no_guess():
    runs = count(1)
    hunt = hunted(PLANTS, plants_but(lambda _: True, lambda trial: every_third(trial, runs)))
    assert (hunt.verdict, is_shrunk(hunt)) == (Verdict.RUNTIME_ERROR, False)
    assert "does not repeat" in hunt.report().extent.en
    assert hunt.hints == hunt.mistakes == []


def every_third(trial, runs):
    return solve("plants", trial.text).output if next(runs) % 3 else crashed()


@pytest.mark.slow
def test_state_that_leaks_only_at_the_judges_size_is_found():
    def run(trial):
        games = [line for line in trial.text.splitlines() if line == "20"]
        return solve("redblack", trial.text).output if len(games) < 2 else ""

    assert extent(hunted(PROBLEMS["redblack"], run)) == (2, 42)


def test_a_weight_shrinks_to_the_least_that_fails():
    hunt = hunted_bug("redblack", "short")
    assert hunt.finding.cases[0].edges() == [(0, 1, 1, 32768)]
    assert "small values" in words(hunt.hints)


def test_changed_prices_apply_and_the_verdict_says_so():
    hunt = hunted(find_problem("plants", "1:7"), plants_but(lambda _: False, None))
    assert (hunt.verdict, hunt.finding.expected) == (Verdict.WRONG_ANSWER, "$7\n")
    assert "prices in force are 1:7" in words(hunt.report().notes)


def undefined(trial):
    faults = [Fault(Kind.OVERFLOW, ["a + b", "int"], line=3)] * trial.checks
    return printed(solve("plants", trial.text).output.strip(), faults=faults)


def test_a_right_program_with_undefined_behaviour_is_told_just_that():
    hunt = hunted(SMALL_PLANTS, plants_but(lambda case: case.vertices > 4, undefined))
    assert (hunt.verdict, extent(hunt), hunt.finding.fault.line) == (
        Verdict.UNDEFINED,
        (1, 5),
        3,
    )
    assert "may well accept" in words(hunt.report().notes)


def test_undefined_behaviour_does_not_hide_a_later_wrong_answer():
    def run(trial):
        return "$0" if "\n30\n" in trial.text else undefined(trial)

    assert hunted(SMALL_PLANTS, run).verdict == Verdict.WRONG_ANSWER


def test_slowness_on_large_input_is_not_held_against_a_program_in_the_browser():
    slow = plants_but(lambda case: case.vertices == 1000, timed_out)
    hunt = hunted(SMALL_PLANTS, slow, traits=IN_A_BROWSER)
    assert (hunt.verdict, hunt.finding) == (Verdict.NO_FAILURE, None)
    assert "up to 30 vertices" in rows(hunt)
    assert hunt.report().offer == "terminal"


def test_a_limit_is_no_excuse_for_a_tiny_case_within_a_larger_input():
    def run(trial):
        if "\n10\n" not in f"\n{trial.text}":
            return solve("redblack", trial.text).output
        return timed_out(trial)

    hunt = hunted(PROBLEMS["redblack"], run, traits=IN_A_BROWSER)
    assert (hunt.verdict, extent(hunt)) == (Verdict.TIME_LIMIT, (1, 11))


@pytest.mark.parametrize("wrong_when_shallow", [False, True])
@pytest.mark.slow
def test_past_the_browsers_stack_the_hunt_goes_on_with_shallow_trees(wrong_when_shallow):
    right = plants_but(lambda case: wrong_when_shallow and case.vertices == 1000, "$0")

    def run(trial):
        deep = any(case.depth() > 600 for case in Reader(PLANTS.format, trial.text))
        return Run(Ending.STACK) if deep else right(trial)

    hunt = hunted(SMALL_PLANTS, run, traits=IN_A_BROWSER)
    if wrong_when_shallow:
        assert (hunt.verdict, extent(hunt)) == (Verdict.WRONG_ANSWER, (1, 1000))
    else:
        assert hunt.verdict == Verdict.NO_FAILURE
        assert "1,000 vertices, a depth of" in rows(hunt)
