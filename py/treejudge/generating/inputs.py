"""Random small inputs, and the inputs that a built-in problem asks for."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from ..basics.case import Case, count_items
from ..notation.fields.numbers import nearest
from ..problem import Mistake, Problem
from .generate import shaped_case, shapes_in_turn
from .recipe import Recipe, Size
from .recipe_choices import random_case
from .shapes import SHAPES

CASES_PER_INPUT = 100

TINY_ITEMS = 200
_TINY_VERTICES = 100
"""Even cubic time is a blink here, in any language."""
_SMALL = 8
"""Vertices that any brute force can manage."""
_SHAPE_ODDS = (*["random"] * 12, *["deep", "uniform"] * 4, *SHAPES)
"""Over half of the small trees are random, since a special shape has only one tree of each size."""
_QUERY_COUNTS = (3, 8, 12)
"""The least that a small case gets. Some bugs need several updates before a question."""
_FIRST_SMALL_CASES, _SAMPLED_SMALL_CASES = 24, 20
"""In a batch. That leaves half of it for random trees."""


def is_tiny(problem: Problem, cases: Sequence[Case]) -> bool:
    """Whether no right program comes near any limit on these cases."""
    if problem.tests.is_tiny:
        return problem.tests.is_tiny(cases)
    # Where the format stops at 20 vertices, the intended solution may well be exponential.
    most = min(_TINY_VERTICES, max(_SMALL, problem.format.sizes()[-1] // 2))
    return count_items(cases) <= TINY_ITEMS and all(case.vertices <= most for case in cases)


def random_input(problem: Problem, size: int, cases: int, rng: Random) -> list[Case]:
    """Cases of about this size, in any shape, with values in any style."""
    count = case_count(problem, cases)
    edges = nearest(problem.format.sizes(count), size) - 1
    shapes = rng.choices(_SHAPE_ODDS, k=count)
    return [small_case(problem, SHAPES[shape](edges, rng), count, rng) for shape in shapes]


def counterexamples(problem: Problem, mistake: Mistake) -> list[Case]:
    """For each way of making the mistake, the smallest case that shows it."""
    tests, solver = problem.tests, problem.solver
    found: list[Case] = []
    for variant in mistake.variants:
        for case in tests.small_cases():
            if solver and solver.answer(case) not in tests.wrong_solver(case, [variant]):
                found += [case] * (case not in found)
                break
    return found


def batch(problem: Problem, seed: int) -> list[Case]:
    """One input, smallest case first, that every known wrong solution fails."""
    rng, shapes, format = Random(seed), shapes_in_turn(), problem.format
    count = case_count(problem, CASES_PER_INPUT)
    small = list(problem.tests.small_cases())
    telling = [c for mistake in problem.tests.mistakes for c in counterexamples(problem, mistake)]
    telling += small[:_FIRST_SMALL_CASES] + rng.sample(small, min(len(small), _SAMPLED_SMALL_CASES))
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


def small_case(problem: Problem, parents: Sequence[int], cases: int, rng: Random) -> Case:
    queries = max(len(parents) + 1, rng.choice(_QUERY_COUNTS) if len(parents) > 1 else 2)
    return random_case(problem, parents, Recipe({}, Size(len(parents) + 1, queries)), cases, rng)


def case_count(problem: Problem, wanted: int) -> int:
    return nearest(problem.format.possible_counts, wanted)
