"""What the page's Auto makes of a faulty paste. A slash stands for a line end."""

import pytest

from treejudge import InputError
from treejudge.problems.job import Job, recognise
from treejudge.problems.other_tree import offer_a_format
from treejudge.problems.registry import PROBLEMS
from treejudge.reading.tidy import tidy


def refusal(sample, chosen=None):
    source = tidy(sample.replace("/", "\n") + "\n")
    problem = PROBLEMS[chosen] if chosen else recognise(source)
    with pytest.raises(InputError) as caught:
        list(Job(problem, source).cases())
    return problem.name, *offer_a_format(caught.value, source.text, problem, chosen=bool(chosen))


@pytest.mark.parametrize(
    ("sample", "problem", "message"),
    [
        ("2/0 1 1 5/1 2 -1", "redblack", "line 3: the line has 3 numbers and should have 4"),
        ("1/3/0 1/1 2 2", "plants", "line 4: the line has 3 numbers and should have 2"),
        ("3/1 0 1 100/2 1 -1/2 3 1 400", "redblack", "line 3: the line has 3 numbers"),
        ("1/0 1 1 5 6", "redblack", "line 2: the line has 5 numbers"),
        ("2 3 0 1 1 2 3 0 1 1 1", "plants", "case 2, line 1: an edge joins 1 to itself"),
        ("2 0 1 1 5 1 2 0 7", "redblack", "the colour must be 1 or -1"),
        ("1/0 1 0 5", "redblack", "line 2: the colour must be 1 or -1"),
        ("1/4/0 1/1 2/2 0", "plants", "line 5: the edge closes the cycle"),
        ("1/5/0 1/0 2/1 3/3 7", "plants", "line 6: vertex 7 is out of range"),
        ("1/3/0 1/1 2/2 0", "plants", "line 5: the case's size allows 2 edges"),
        ("2/4/0 1/1 2/2 0/3/0 1/1 0", "plants", "case 1, line 5: the edge closes the cycle"),
    ],
)
def test_a_mistyped_line_is_blamed_and_no_other_format_is_offered(sample, problem, message):
    name, error, notation = refusal(sample)
    assert (name, error.fix, notation) == (problem, None, None)
    assert message in str(error)


@pytest.mark.parametrize(
    ("sample", "clauses"),
    [
        ("7/1/1/1/1/1/1/1/1 3/2 3/6 4/7 4/4 5/3 5", "value lines 1..10?; edges"),
        ("5/1 1 2 3", "parents"),
        ("5/0 0 1 1", "parents"),
        ("5/1 2/1 3/3 4/3 5", "edges"),
        ("2/3/1 2 7/1 3 4/4/1 2 9/2 3 1/2 4 1", "edges 1..10?"),
        ("Input/4 1/1 2/1 3/3 4/2 4/Output/3", "edges; q lines vertex vertex"),
    ],
)
def test_another_problems_input_gets_its_format_and_no_fix(sample, clauses):
    _, error, notation = refusal(sample)
    assert notation.endswith(f"; {clauses}")
    assert error.line
    assert error.fix is None


def test_input_that_could_be_either_gets_both_and_the_fix_names_its_problem():
    _, error, notation = refusal("1/4/1 2/2 3/2 4")
    assert notation == "cases 1..100?; n=2..100?; edges"
    assert error.fix.label.en == "Renumber from 0, and solve as plants"


def test_a_chosen_problem_keeps_its_own_diagnosis():
    _, error, notation = refusal("1/4/1 2/2 3/2 4", "plants")
    assert (error.fix.label.en, notation) == ("Renumber from 0", None)
    _, error, notation = refusal("5/1 2/1 3/3 4/3 5", "plants")
    assert "line 2: the first number counts the cases" in str(error)
    assert (error.fix, notation) == (None, "n=2..100?; edges")


@pytest.mark.parametrize(
    ("sample", "problem", "message"),
    [
        ("3/1 0 100/2 1 -1 200/2 3 1 400", "redblack", "line 2: the line has 3 numbers and"),
        ("2/0 1 1 5", "redblack", "the case needs 2 branches and has 1"),
        ("1/2/0 1 6", "plants", "line 3: the line has 3 numbers and should have 2"),
        ("1/4/1 2/2 3/3 1", "plants", "line 5: the edge closes the cycle"),
        ("1/3/1 2/2 3/1/2/1 2", "plants", "line 4: vertex 3 is out of range"),
        ("2/2/1/3/0 1/1 2", "plants", "line 3: the case needs 1 edge and has 0"),
    ],
)
def test_one_typo_is_located_though_some_other_format_fits(sample, problem, message):
    name, error, _ = refusal(sample)
    assert (name, error.fix) == (problem, None)
    assert message in str(error)
