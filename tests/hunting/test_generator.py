"""A hunt on the inputs of the user's own generator."""

import math
from random import Random

import pytest

from tests.hunts import IN_A_BROWSER, crashed, drive, printed, set_up, timed_out, words
from treejudge import InputError
from treejudge.hunting.given import GivenInput, read_given
from treejudge.hunting.hunt import Hunt
from treejudge.judging.faults import Kind
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem

FORMAT = "n=2..60; values 10..99; parents ordered"


def even_values(trial):
    """A promise that the format does not make."""
    seed, size = map(int, trial.arguments)
    rng, n = Random(seed), min(size, 2000)
    numbers = " ".join(str(rng.randrange(10, 99, 2)) for _ in range(n))
    return f"{n}\n{numbers}\n{' '.join(str(rng.randint(1, v)) for v in range(1, n))}\n"


def values(trial):
    return list(map(int, trial.text.split("\n")[1].split()))


def largest(trial):
    return 1000 + max(values(trial))


def largest_of(first):
    return lambda trial: 1000 + max(values(trial)[:first])


def hunt_on(notation, mine, generator=even_values, trusted=largest, **others):
    programs = {"mine": mine, "trusted": trusted, "generator": generator, **others}
    setup = set_up(find_problem("tree", notation), programs, has_format=bool(notation))
    hunt = Hunt(setup, 1)
    drive(hunt.trials(), programs)
    return hunt


@pytest.mark.parametrize("notation", [None, FORMAT])
def test_the_shortest_failing_input_is_reported_as_the_generator_wrote_it(notation):
    made = []
    hunt = hunt_on(notation, largest_of(5), lambda t: made.append(even_values(t)) or made[-1])
    report = hunt.report()
    assert (report.verdict, report.conditional) == (Verdict.WRONG_ANSWER, False)
    assert report.input in made
    assert (report.input.split()[0], report.has_format) == ("6", bool(notation))


def test_with_a_validator_the_input_is_shrunk_within_its_promise():
    def validator(trial):
        return printed("", status=int(any(value % 2 for value in values(trial))))

    report = hunt_on(FORMAT, largest_of(2), validator=validator).report()
    assert report.input.startswith("3\n10 10 ")
    assert int(report.input.split()[3]) % 2 == 0


def test_sizes_grow_from_one_and_a_pass_is_not_accepted():
    sizes = []
    report = hunt_on(
        None, largest, lambda t: sizes.append(t.arguments[1]) or even_values(t)
    ).report()
    assert (sizes[0], max(map(int, sizes))) == ("1", 100_000)
    assert report.verdict == Verdict.NO_FAILURE
    assert [row.state for row in report.rows] == ["passed"] * 3


def test_with_no_format_a_large_failure_depends_on_the_problem_allowing_its_size():
    report = hunt_on(None, lambda t: crashed() if len(values(t)) > 500 else largest(t)).report()
    assert report.title.en == "runtime error, if this input is allowed"
    assert 500 < int(report.input.split()[0]) < 600


@pytest.mark.parametrize("notation", [None, FORMAT])
def test_the_generator_does_not_vouch_for_a_kept_input(notation):
    programs = {"mine": lambda _: crashed(), "generator": even_values}
    problem, has_format = find_problem("tree", notation), bool(notation)
    setup = set_up(problem, programs, has_format=has_format, unread=["All are even."] * has_format)
    kept = GivenInput("kept", f"30\n{'11 ' * 30}\n{'1 ' * 29}\n")
    hunt = Hunt(setup, 1, read_given(problem, [kept], has_format=has_format))
    drive(hunt.trials(), programs)
    assert hunt.report().title.en == "runtime error, if this input is allowed"


def test_a_slow_trusted_program_is_not_asked_again_on_larger_inputs():
    asked = []

    def slow(trial):
        asked.append(len(values(trial)))
        return timed_out(trial) if asked[-1] > 60 else largest(trial)

    rows = hunt_on(None, largest, trusted=slow).report().rows
    assert (max(asked), rows[2].state) == (100, "partial")


def test_an_input_past_the_format_is_left_out():
    def mine(trial):
        assert max(values(trial)) <= 90
        return largest(trial)

    assert "were left out" in words(hunt_on(FORMAT.replace("99", "90"), mine).report().notes)


@pytest.mark.parametrize(
    ("generator", "said"),
    [
        (lambda _: crashed(Kind.DIVISION, line=4), r"seed \d+ and the size 2, failed \(a.cpp:4"),
        (lambda _: "", "printed nothing"),
        (timed_out, "took too long"),
        (lambda _: "2\n10 12\n1", "the same input for every seed"),
        (lambda t: even_values(t._replace(arguments=[7, t.arguments[1]])), "for every seed"),
        (lambda _: "2\n10 twelve\n1", "the format does not allow .*line 2"),
        (lambda t: f"2\n10 {t.arguments[0]}00\n1", "the format does not allow .*line 2"),
    ],
)
def test_a_broken_generator_ends_the_hunt_and_blames_no_program(generator, said):
    with pytest.raises(InputError, match=said):
        hunt_on(FORMAT, largest, generator)


def test_a_generator_that_ignores_the_size_shows_nothing_of_large_inputs():
    def small(trial):
        return even_values(trial._replace(arguments=[trial.arguments[0], 5]))

    for notation in (None, FORMAT):
        rows = hunt_on(notation, largest, small).report().rows
        assert [row.state for row in rows] == ["passed", "partial", "not checked"]


def test_a_count_is_not_taken_for_a_vertex_that_another_answer_could_name():
    def leaves(trial):
        parents = trial.text.split("\n")[2].split()
        return len(parents) + 1 - len(set(parents))

    def a_leaf(trial):
        parents = trial.text.split("\n")[2].split()
        return min(v for v in range(1, len(parents) + 2) if str(v) not in parents)

    assert hunt_on(FORMAT, lambda t: min(leaves(t), 2), trusted=leaves).report().offer is None
    assert hunt_on(FORMAT, lambda t: len(values(t)), trusted=a_leaf).report().offer == "checker"


def test_hunting_on_ends_where_no_input_can_be_run():
    programs = {"mine": timed_out, "trusted": largest, "generator": even_values}
    setup = set_up(find_problem("tree", None), programs, IN_A_BROWSER, has_format=False)
    hunt = Hunt(setup, 1)
    drive(hunt.trials(math.inf), programs)
    assert hunt.report().offer == "terminal"


def test_a_failure_that_is_stopped_early_still_allows_for_several_answers():
    programs = {"mine": largest_of(1), "trusted": largest, "generator": even_values}
    hunt = Hunt(set_up(find_problem("tree", FORMAT), programs, several_answers=True), 1)

    def mine(trial):
        if hunt.finding:
            raise KeyboardInterrupt
        return programs["mine"](trial)

    with pytest.raises(KeyboardInterrupt):
        drive(hunt.trials(), programs | {"mine": mine})
    assert "unless several answers are right" in hunt.report().extent.en


def test_a_quicker_python_is_not_advised_for_a_time_limit_on_short_text():
    programs = {"mine": timed_out, "generator": even_values}
    setup = set_up(find_problem("tree", None), programs, {"language": "python"}, has_format=False)
    hunt = Hunt(setup, 1)
    drive(hunt.trials(), programs)
    assert (hunt.verdict, "PyPy" in words(hunt.report().notes)) == (Verdict.TIME_LIMIT, False)
