"""The inputs that a program is tried on first, from the smallest to a few thousand vertices.

Each input has a generator of its own, so a seed gives the same one however far a round got.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from ..ground.case import Case, count_items
from ..notation.fields import nearest
from ..problem import Mistake, Problem
from .generate import shaped_case, shapes_in_turn
from .recipe import Recipe, Size
from .recipe_book import RecipeBook
from .recipe_choices import random_case
from .shapes import SHAPES, every_shape

CASES_PER_INPUT = 100

_SMALL = 8
"""Vertices that any brute force can manage."""
_TINY_VERTICES = 100
_TINY_ITEMS = 200
_GROWING_SIZES = (10, 12, 15, 18, 22, 30, 45, 70, 100)
_RECIPES_AT_SIZE = {40: 24, 300: 16, 1000: 12, 3000: 6}
_MORE_RECIPES = 200
_MORE_RECIPES_AT = 400
"""Past the usual thresholds of a heuristic or a block, and still quick."""
_SMALL_SHAPES = [parents for edges in range(2, _SMALL - 1) for parents in every_shape(edges)]
_ALL = 10**9

Inputs = Sequence[Recipe | Callable[[], Sequence[Case]]]


class Round(NamedTuple):
    """Inputs of one kind."""

    inputs: Inputs
    seconds: float = float("inf")
    """Once the programs have run for this long, the rest of the round is left out."""
    checked: int = _ALL
    """How many of the inputs are also searched for undefined behaviour, which is slow."""


def plan(problem: Problem, book: RecipeBook, seed: int) -> list[Round]:
    """The smallest case comes alone, so that a program that fails on anything fails on that."""
    small, given = list(problem.tests.small_cases()), problem.tests.random_inputs
    most = _case_count(problem, CASES_PER_INPUT)
    groups = [small[:1], *(small[i : i + most] for i in range(1, len(small), most))]
    rounds = [Round([partial(list, group) for group in groups if problem.format.allows(group)])]
    if not given:
        return [*rounds, *_rounds_from_the_format(problem, book, seed)]
    inputs = [partial(given_input, problem, seed, index) for index in range(len(given))]
    return [*rounds, Round(inputs, checked=len(inputs) - 1)]


def is_tiny(problem: Problem, cases: Sequence[Case]) -> bool:
    """Whether no right program comes near any limit on these cases."""
    if problem.tests.is_tiny:
        return problem.tests.is_tiny(cases)
    # Where the format stops at 20 vertices, the intended solution may well be exponential.
    most = min(_TINY_VERTICES, max(_SMALL, problem.format.sizes()[-1] // 2))
    return count_items(cases) <= _TINY_ITEMS and all(case.vertices <= most for case in cases)


def random_input(problem: Problem, size: int, cases: int, rng: Random) -> list[Case]:
    """Cases of about this size, in any shape, with values in any style."""
    count = _case_count(problem, cases)
    edges = nearest(problem.format.sizes(count), size) - 1
    shapes = (
        rng.choice(["random"] * 12 + ["deep", "uniform"] * 4 + [*SHAPES]) for _ in range(count)
    )
    return [_case(problem, SHAPES[shape](edges, rng), count, rng) for shape in shapes]


def counterexamples(problem: Problem, mistake: Mistake) -> list[Case]:
    """For each way of making the mistake, the smallest case that shows it."""
    tests, solver = problem.tests, problem.solver
    found: list[Case] = []
    for slip in mistake.slips:
        for case in tests.small_cases():
            if solver and solver.answer(case) not in tests.wrong_solver(case, [slip]):
                found += [case] * (case not in found)
                break
    return found


def batch(problem: Problem, seed: int) -> list[Case]:
    """One input, smallest case first, that every known wrong solution fails."""
    rng, shapes, format = Random(seed), shapes_in_turn(), problem.format
    count = _case_count(problem, CASES_PER_INPUT)
    small = list(problem.tests.small_cases())
    telling = [c for mistake in problem.tests.mistakes for c in counterexamples(problem, mistake)]
    telling += small[:24] + rng.sample(small, min(len(small), 20))
    cases = list({format.write_case(case): case for case in telling}.values())

    def add_case(size: int, shape: str) -> None:
        cases.append(shaped_case(problem, shape, nearest(format.sizes(count), size), count, rng))

    sizes = sorted({size for size, _ in problem.tests.random_inputs})
    if len(sizes) > 1:
        largest = sizes.pop()
        for shape in islice(shapes, 2):
            add_case(largest, shape)
    while len(cases) < count:
        shape = next(shapes)
        add_case(rng.choice(sizes or range(2, _SMALL + 1)), shape)
    return sorted(cases[:count], key=lambda case: case.vertices)


def given_input(problem: Problem, seed: int, index: int) -> list[Case]:
    size, count = problem.tests.random_inputs[index]
    earlier = sum(cases for _, cases in problem.tests.random_inputs[:index])
    rng, shapes = Random(f"{seed} {index}"), islice(shapes_in_turn(), earlier, earlier + count)
    return [shaped_case(problem, shape, size, count, rng) for shape in shapes]


def _rounds_from_the_format(problem: Problem, book: RecipeBook, seed: int) -> Iterator[Round]:
    sizes = problem.format.sizes()

    def repeated(name: object, count: int, make: Callable[[int, Random], list[Case]]) -> Inputs:
        return [partial(lambda i: make(i, Random(f"{seed} {name} {i}")), i) for i in range(count)]

    def of_size(size: int, index: int, rng: Random) -> list[Case]:
        # Each input that has only tiny cases is itself tiny, so a limit is no excuse on it.
        count = 1 if index == 0 else max(1, min(4, _TINY_ITEMS // (2 * size)))
        return random_input(problem, size, count, rng)

    def small(_: int, rng: Random) -> list[Case]:
        count = _case_count(problem, rng.randint(2, 10))
        size_choices = [2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8]
        return [_small_case(problem, rng.choice(size_choices), count, rng) for _ in range(count)]

    yield Round(repeated("least", 3, lambda _, rng: random_input(problem, sizes[0], 1, rng)))
    yield Round(repeated("rising", 48, lambda i, rng: of_size(2 + i // 8, i, rng)), seconds=5)
    for size in _GROWING_SIZES:
        if sizes[0] <= size <= sizes[-1]:
            yield Round(repeated(size, 12, partial(of_size, size)), seconds=1)
    rng = Random(seed)
    recipes = book.varied(rng)

    def varied(count: int, size: int) -> Inputs:
        return [
            each._replace(size=Size(size, size), seed=rng.getrandbits(32))
            for each in islice(recipes, count)
        ]

    for size, count in _RECIPES_AT_SIZE.items():
        if sizes[0] <= size <= sizes[-1]:
            yield Round(varied(count, size), seconds=1.5)
    yield Round(repeated("shapes", len(_SMALL_SHAPES), partial(_small_shape, problem)), seconds=5)
    yield Round(repeated("small", 300, small), seconds=8, checked=60)
    if sizes[0] <= _MORE_RECIPES_AT <= sizes[-1]:
        yield Round(varied(_MORE_RECIPES, _MORE_RECIPES_AT), seconds=3, checked=0)


def _small_shape(problem: Problem, index: int, rng: Random) -> list[Case]:
    count, parents = _case_count(problem, 6), _SMALL_SHAPES[index]
    if len(parents) + 1 not in problem.format.sizes(count):
        return random_input(problem, len(parents) + 1, count, rng)
    return [_case(problem, parents, count, rng) for _ in range(count)]


def _small_case(problem: Problem, size: int, cases: int, rng: Random) -> Case:
    edges = nearest(problem.format.sizes(cases), size) - 1
    return _case(problem, SHAPES[rng.choice(["random", "random", "deep"])](edges, rng), cases, rng)


def _case(problem: Problem, parents: Sequence[int], cases: int, rng: Random) -> Case:
    queries = max(len(parents) + 1, rng.choice([3, 8, 12]) if len(parents) > 1 else 2)
    return random_case(problem, parents, Recipe({}, Size(len(parents) + 1, queries)), cases, rng)


def _case_count(problem: Problem, wanted: int) -> int:
    return nearest(problem.format.possible_counts, wanted)
