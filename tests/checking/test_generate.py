import io
from zipfile import ZipFile

import pytest

from tests.programs import MINIMA, output_of
from treejudge import InputError, solve
from treejudge.checking.generate import SHAPE_NAMES, generate
from treejudge.checking.suite import zip_suite
from treejudge.checking.trials import sampler
from treejudge.reading.strict import validate
from treejudge.registry import PROBLEMS

PROBLEM = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


@PROBLEM
@pytest.mark.parametrize("shape", SHAPE_NAMES)
def test_generated_input_is_valid_and_repeats_for_a_seed(problem, shape):
    text = generate(problem, shape, 17, 12, seed=5)
    assert validate(problem, text) == (12, [])
    assert text == generate(problem, shape, 17, 12, seed=5) != generate(problem, shape, 17, 12, 6)


@pytest.mark.parametrize(("size", "cases"), [(1, 1), (10**6 + 1, 1), (5, 0), (10**6, 100)])
def test_what_cannot_be_generated_is_refused(size, cases):
    with pytest.raises(InputError):
        generate(PROBLEMS["plants"], "path", size, cases, 1)


@PROBLEM
def test_the_batch_is_valid_and_goes_from_smallest_to_largest(problem):
    cases = sampler(problem, 1)
    sizes = list(map(problem.format.size, cases))
    assert validate(problem, problem.format.write_input(cases)) == (100, [])
    assert sizes == sorted(sizes)
    assert sizes[-1] == problem.format.judge_sizes[-1]


@PROBLEM
def test_the_suite_is_valid_and_fails_every_wrong_program(problem):
    archive = ZipFile(io.BytesIO(zip_suite(problem, 1)))
    tests = {
        archive.read(name).decode(): archive.read(name[:-2] + "out").decode()
        for name in archive.namelist()
        if name.startswith("test/") and name.endswith(".in")
    }
    assert len(tests) > 10
    for text, output in tests.items():
        assert validate(problem, text)[1] == []
        assert solve(problem.name, text).output == output
    for name, bug in MINIMA:
        if name == problem.name:
            assert any(output_of(name, bug, text) != output for text, output in tests.items()), bug
