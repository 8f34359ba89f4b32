"""Every small game, and the colours and weights of random ones."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from ...basics.case import Case, Edge
from ...generating.shapes import every_shape, flipped, plain_edges
from ...problem import WhatToTry
from .game import SIGN
from .mistakes import MISTAKES, solve_wrongly
from .remarks import USUAL_WEIGHTS

_HEAVIEST = USUAL_WEIGHTS[-1]
_WEIGHT_RANGES = (
    (1, 1),
    (1, 3),
    (1, 20),
    (1, 1000),
    (1000, 1010),
    (1, _HEAVIEST),
    (_HEAVIEST - 9, _HEAVIEST),
)
_RED_SHARES = (*[0.5] * 12, 0.25, 0.75, 0, 1)

# For each number of branches, the weights to try on every shape in every colouring.
_SMALL_WEIGHTS: dict[int, list[tuple[int, ...]]] = {
    1: [(1,), (2,), (_HEAVIEST,)],
    2: list(product((1, 2, 3), repeat=2)),
    3: list(product((1, 2, 4), repeat=3)),
    4: [(1, 2, 4, 8), (8, 4, 2, 1)],
}


def small_cases() -> Iterator[Case]:
    for count, weightings in _SMALL_WEIGHTS.items():
        for weights, parents, colours in product(
            weightings, every_shape(count), product(SIGN, repeat=count)
        ):
            columns = zip(plain_edges(parents), colours, weights, strict=True)
            edges = [(*pair, colour, weight) for pair, colour, weight in columns]
            yield Case.of(edges)
            if weights == weightings[0]:
                yield Case.of([flipped(edge) for edge in reversed(edges)])


def colours_and_weights(pairs: Sequence[Edge], rng: Random) -> list[Edge]:
    """Each game gets a style: ties, close, spread or large weights, and now and then one colour."""
    lightest, heaviest = rng.choice(_WEIGHT_RANGES)
    red_share = rng.choice(_RED_SHARES)
    return [
        (*pair, 1 if rng.random() < red_share else -1, rng.randint(lightest, heaviest))
        for pair in pairs
    ]


TESTS = WhatToTry(
    small_cases,
    # Few large cases to an input: a plain memo, which the judge accepts, needs seconds for each.
    random_inputs=(
        *((branches + 1, 100) for branches in (5, 6, 8, 10)),
        (14, 18),
        (17, 9),
        *[(21, 1)] * 9,
        (21, 2),
    ),
    edge_data=colours_and_weights,
    is_tiny=lambda cases: sum(2**case.vertices for case in cases) <= 2**16,
    mistakes=MISTAKES,
    wrong_solver=solve_wrongly,
    size_counts_edges=True,
)
