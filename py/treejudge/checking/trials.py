"""The inputs that a program is tried on, from the smallest to the judge's largest."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ..case import Case
from ..problem import Mistake, Problem
from .generate import random_case, shapes_in_turn

CASES_PER_INPUT = 100

_SAMPLER_SMALLEST = 24
_SAMPLER_AIMED = 20
_SAMPLER_LARGE = 2


def small_trials(problem: Problem) -> list[list[Case]]:
    """The smallest case alone, so that a program that fails on anything fails on that."""
    first, *rest = problem.small_cases()
    return [[first], *(rest[i : i + CASES_PER_INPUT] for i in range(0, len(rest), CASES_PER_INPUT))]


def random_trials(problem: Problem, seed: int) -> Iterator[list[Case]]:
    rng, shapes = Random(seed), shapes_in_turn()
    for size, count in problem.trial_sizes:
        yield [random_case(problem, shape, size, rng) for shape in islice(shapes, count)]


def counterexamples(problem: Problem, mistake: Mistake) -> list[Case]:
    """For each way of making the mistake, the smallest case that shows it."""
    found: list[Case] = []
    for solve in mistake.variants:
        case = next(c for c in problem.small_cases() if problem.answer(c) not in solve(c))
        if case not in found:
            found.append(case)
    return found


def sampler(problem: Problem, seed: int) -> list[Case]:
    """One input, smallest case first, that every known wrong solution fails."""
    rng, shapes = Random(seed), shapes_in_turn()
    small = list(problem.small_cases())
    aimed = [case for mistake in problem.mistakes for case in counterexamples(problem, mistake)]
    aimed += small[:_SAMPLER_SMALLEST] + rng.sample(small, _SAMPLER_AIMED)
    cases = list({case.columns: case for case in aimed}.values())

    *sizes, largest = sorted({size for size, _ in problem.trial_sizes})
    cases += [random_case(problem, s, largest, rng) for s in islice(shapes, _SAMPLER_LARGE)]
    while len(cases) < CASES_PER_INPUT:
        cases.append(random_case(problem, next(shapes), rng.choice(sizes), rng))
    return sorted(cases, key=lambda case: case.vertices)
