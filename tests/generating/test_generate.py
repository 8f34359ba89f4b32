import pytest

from tests.programs import MINIMA, output_of
from treejudge import InputError, solve
from treejudge.generating.generate import SHAPE_NAMES, generate
from treejudge.generating.inputs import batch
from treejudge.generating.suite import suite_inputs
from treejudge.problems.registry import PROBLEMS, find_problem
from treejudge.reading.strict import validate

PROBLEM = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def without_its_largest_inputs(problem):
    return problem.with_tests(problem.tests._replace(random_inputs=problem.tests.random_inputs[:3]))


@PROBLEM
@pytest.mark.parametrize("shape", SHAPE_NAMES)
def test_generated_input_is_valid_and_repeats_for_a_seed(problem, shape):
    text = generate(problem, shape, 17, 12, seed=5)
    assert validate(problem.format, text) == (12, [])
    assert text == generate(problem, shape, 17, 12, seed=5) != generate(problem, shape, 17, 12, 6)


@pytest.mark.parametrize(("size", "cases"), [(1, 1), (10**6 + 1, 1), (5, 0), (10**6, 100)])
def test_what_cannot_be_generated_is_refused(size, cases):
    with pytest.raises(InputError):
        generate(PROBLEMS["plants"], "path", size, cases, 1)


@PROBLEM
def test_the_batch_is_valid_and_goes_from_smallest_to_largest(problem):
    cases = batch(problem, 1)
    sizes = [case.vertices for case in cases]
    assert validate(problem.format, problem.format.write_input(cases)) == (100, [])
    assert sizes == sorted(sizes)
    assert sizes[-1] == problem.format.sizes()[-1]


@PROBLEM
@pytest.mark.slow
def test_the_suite_is_valid_and_fails_every_wrong_program(problem):
    suite = suite_inputs(without_its_largest_inputs(problem), 1)
    texts = (problem.format.write_input(cases) for _, cases in suite)
    tests = {text: solve(problem.name, text).output for text in texts}
    assert len(tests) > 10
    for text in tests:
        assert validate(problem.format, text)[1] == []
    for name, bug in MINIMA:
        if name == problem.name:
            assert any(output_of(name, bug, text) != output for text, output in tests.items()), bug


def test_the_suite_holds_the_judges_largest_input_and_state_left_over():
    plants = PROBLEMS["plants"]
    assert plants.tests.random_inputs[-1] == (10_000, 100)
    smaller = without_its_largest_inputs(plants)
    suite = {name[3:]: cases for name, cases in suite_inputs(smaller, 1)}
    size, count = smaller.tests.random_inputs[-1]
    assert [case.vertices for case in suite["largest-input"]] == [size] * count
    text = PROBLEMS["plants"].format.write_input(suite["left-over-state"])
    assert output_of("plants", "not-reset", text) != solve("plants", text).output


@pytest.mark.parametrize(("size", "cases"), [(0, 1), (10, 1), (5, 4), (6, 2)])
def test_the_users_own_format_is_never_exceeded(size, cases):
    problem = find_problem("tree", "cases 1..3; total n 10; n=1..9; edges")
    with pytest.raises(InputError, match="the format allows"):
        generate(problem, "path", size, cases, 1)
