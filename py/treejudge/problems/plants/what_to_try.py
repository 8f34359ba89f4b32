"""The trees that a wrong program is most likely to fail on."""

from collections.abc import Iterator

from ...basics.case import Case
from ...generating.shapes import every_shape, flipped, plain_edges
from ...problem import WhatToTry
from .mistakes import MISTAKES, solve_wrongly

_EXHAUSTIVE_EDGES = 8
_BOTH_WAYS_EDGES = 4
_HUB_LEAVES = range(3, 9)


def small_cases() -> Iterator[Case]:
    for count in range(1, _EXHAUSTIVE_EDGES + 1):
        for parents in every_shape(count):
            edges = plain_edges(parents)
            yield Case.of(edges)
            if count <= _BOTH_WAYS_EDGES:
                yield Case.of([flipped(edge) for edge in reversed(edges)])
    for parents in sorted(_adjacent_hubs(), key=len):
        yield Case.of(plain_edges(parents))


def _adjacent_hubs() -> Iterator[list[int]]:
    """Two joined hubs, rooted at a hub and at a leaf: where Starfruits meet."""
    for upper in _HUB_LEAVES:
        for lower in _HUB_LEAVES:
            if upper + lower >= _EXHAUSTIVE_EDGES:
                yield [0] + [0] * upper + [1] * lower
                yield [0, 1] + [1] * (upper - 1) + [2] * lower


TESTS = WhatToTry(
    small_cases,
    random_inputs=(
        *((size, 100) for size in (10, 14, 18, 24, 32, 60, 200)),
        (1000, 18),
        (10_000, 9),
        (10_000, 100),
    ),
    is_tiny=lambda cases: all(case.vertices <= 200 for case in cases),
    mistakes=MISTAKES,
    wrong_solver=solve_wrongly,
)
