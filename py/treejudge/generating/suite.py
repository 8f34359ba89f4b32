"""A problem setter's test suite, named in the way that `oj test` reads."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..basics.case import Case
from ..notation.fields.numbers import nearest
from ..problem import Problem
from . import inputs
from .generate import shaped_case
from .recipe import CASES, SHAPE
from .recipe_book import RecipeBook
from .shapes import SHAPES

_RANDOM_SIZES = (2, 3, 4, 5, 6, 7, 8, 10, 20, 100, 1000)
"""Every size that can be followed by hand, then a few on the way to the largest."""

Named = Iterator[tuple[str, Sequence[Case]]]


class SuiteInput(NamedTuple):
    name: str
    text: str
    cases: Sequence[Case] = ()
    """Empty where there is no format."""
    answer: bytes | None = None
    """The judge's, if it came with the input."""
    is_sample: bool = False


def suite_from_format(problem: Problem, seed: int) -> Iterator[SuiteInput]:
    for name, cases in suite_inputs(problem, seed):
        yield SuiteInput(name, problem.format.write_input(cases), cases)


def suite_inputs(problem: Problem, seed: int) -> Named:
    """Each test's name, as in 01-smallest, and its cases."""
    tests = (test for test in _tests(problem, seed) if problem.format.allows(test[1]))
    for number, (name, cases) in enumerate(tests, 1):
        yield f"{number:02}-{name}", cases


def _tests(problem: Problem, seed: int) -> Named:
    format, rng = problem.format, Random(seed)
    for mistake in problem.tests.mistakes:
        yield mistake.name, inputs.counterexamples(problem, mistake)
    if format.possible_counts[-1] > 1:
        yield "many-cases", inputs.batch(problem, seed)
        yield "left-over-state", _large_and_small_in_turn(problem, rng)
    yield from (_from_the_problem if problem.tests.random_inputs else _from_recipes)(problem, seed)


def _from_the_problem(problem: Problem, seed: int) -> Named:
    largest, rng = problem.format.sizes()[-1], Random(seed)
    for shape in SHAPES:
        yield f"largest-{shape}", [shaped_case(problem, shape, largest, 1, rng)]
    yield "largest-input", inputs.given_input(problem, seed, len(problem.tests.random_inputs) - 1)


def _from_recipes(problem: Problem, seed: int) -> Named:
    sizes, rng, book = problem.format.sizes(), Random(seed), RecipeBook(problem, seed)
    yield "smallest", inputs.random_input(problem, sizes[0], 1, rng)
    for size in _RANDOM_SIZES:
        if size in sizes[1:-1]:
            yield f"random-{size}", inputs.random_input(problem, size, 1, rng)
    for recipe in book.standard():
        yield f"largest-{recipe.options[SHAPE]}", book.make(recipe)
    for recipe in book.with_many_cases():
        yield f"largest-{recipe.options[CASES]}-cases", book.make(recipe)


def _large_and_small_in_turn(problem: Problem, rng: Random) -> list[Case]:
    """What is not cleared shows in a smaller case, and a stale memo in one of the same size."""
    format = problem.format
    sizes = (12, 2, 12, 12, 7, 7, 3, 16, 5, 5, 2, 9)
    count = nearest(format.possible_counts, 3 * len(sizes))
    return [
        shaped_case(problem, shape, nearest(format.sizes(count), sizes[i % len(sizes)]), count, rng)
        for i, shape in enumerate(rng.choices(list(SHAPES), k=count))
    ]
