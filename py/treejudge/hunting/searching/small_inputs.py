"""The inputs that a program is tried on first, from the smallest to a few thousand vertices.

The order puts the likeliest failures first: a few inputs of each size, then more of each.
"""

from collections.abc import Sequence
from functools import partial
from random import Random

from ...basics.case import Case
from ...generating.inputs import CASES_PER_INPUT, TINY_ITEMS, case_count, random_input, small_case
from ...generating.recipe import Size
from ...generating.recipe_book import RecipeBook
from ...generating.shapes import every_shape
from ...judging.trusted import TRUSTED_SECONDS
from ...problem import Problem
from .stage import Source, Test

_SMALLEST_INPUTS = 3
"""A case of one vertex has few variants, and many programs fail on all of them."""
_BRUTE_FORCE_SIZES = (5, 3, 8, 6, 4, 7, 2, 8, 6, 7, 5, 8)
"""Any brute force manages these. Most wrong answers need five vertices or more."""
_GROWING_SIZES = (10, 12, 15, 18, 22, 30, 45, 70, 100)
"""The steps are short at first, so that an exponential brute force is used as far as it goes."""
_RECIPES_AT_SIZE = {40: 8, 300: 6, 1000: 4, 3000: 2}
"""Fewer of the larger ones, on which a quadratic brute force takes a second."""
_MORE_RECIPES = {400: 200}
"""Past the usual cut-offs of a heuristic or a block, and still quick. One jury's heuristic in
tests/evaluation fails on about one random recipe in a hundred at this size."""
_EVERY_SHAPE = [parents for edges in range(2, 7) for parents in every_shape(edges)]
"""The 83 rooted trees of 3 to 7 vertices."""
_MOST_CASES = 6
"""In one input, where the format has several. More cases a run find more, at no more cost."""


def listed(source: Source, *, checks: bool = False) -> Test:
    return Test(source, checks, TRUSTED_SECONDS, spares_the_trusted=True)


def small_inputs(problem: Problem, book: RecipeBook, seed: int) -> list[Test]:
    """For a problem that has only a format."""
    rng = Random(seed)

    def of_each_size() -> list[Source]:
        sizes = [*_BRUTE_FORCE_SIZES * 3, *filter(is_within_range, _GROWING_SIZES * 3)]
        # The cases of one input are so few that it stays tiny, and a limit is no excuse on it.
        counts = (rng.randint(1, min(_MOST_CASES, TINY_ITEMS // (2 * size))) for size in sizes)
        randoms = map(random, sizes, counts)
        return [*randoms, *recipes(_RECIPES_AT_SIZE)]

    def is_within_range(size: int) -> bool:
        return problem.format.sizes()[0] <= size <= problem.format.sizes()[-1]

    def random(size: int, cases: int) -> Source:
        own_seed = rng.getrandbits(32)
        return lambda: random_input(problem, size, cases, Random(own_seed))

    def recipes(counts: dict[int, int]) -> list[Source]:
        return [
            book.random(rng)._replace(size=Size(size, size), seed=rng.getrandbits(32))
            for size in filter(is_within_range, counts)
            for _ in range(counts[size])
        ]

    smallest = [random(problem.format.sizes()[0], 1) for _ in range(_SMALLEST_INPUTS)]
    shapes = [partial(_on_shape, problem, each, rng.getrandbits(32)) for each in _EVERY_SHAPE]
    return [
        *(listed(source, checks=True) for source in smallest),
        *map(listed, of_each_size()),
        *(listed(source, checks=True) for source in of_each_size()),
        *map(listed, [*shapes, *recipes(_MORE_RECIPES)]),
        # Their answers are often empty, which is believed only once another answer was not.
        *map(listed, smallest),
    ]


def own_small_cases(problem: Problem) -> list[Test]:
    """Those that a problem lists. The first comes alone, for a program that fails on anything."""
    cases, most = list(problem.tests.small_cases()), case_count(problem, CASES_PER_INPUT)
    groups = [cases[:1], *(cases[i : i + most] for i in range(1, len(cases), most))]
    return [listed(group.copy, checks=True) for group in groups if problem.format.allows(group)]


def _on_shape(problem: Problem, parents: Sequence[int], seed: int) -> list[Case]:
    count, rng = case_count(problem, _MOST_CASES), Random(seed)
    if len(parents) + 1 not in problem.format.sizes(count):
        return random_input(problem, len(parents) + 1, count, rng)
    return [small_case(problem, parents, count, rng) for _ in range(count)]
