"""Small inputs of a given size that are likely to fail as a larger one has."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from ...basics.case import Case, Owner
from ...generating.random_cases import LabelledTree, make_case
from ...generating.shapes import every_shape
from ...notation.cases.choices import Choices, FieldFacts
from ...notation.edits import free_columns
from ...notation.fields.numbers import nearest
from ...problem import Problem

_QUERIES = 30
"""Enough to ask about most pairs of vertices in a tree this small."""
_FEWEST_INPUTS = 20
_INPUTS_PER_SHAPE = 4
_MOST_INPUTS = 60
"""These are paid for in full whenever the failure is already the smallest."""
_SMALL_VALUES = range(-3, 4)


def fresh_inputs(
    problem: Problem, failing: Sequence[Case], size: int, rng: Random
) -> Iterator[Case]:
    """Every shape in turn if there are few, with many queries and often the same values."""
    format, choices = problem.format, _Like(problem, failing, rng)
    shapes = list(islice(every_shape(size - 1), _MOST_INPUTS))
    for shape in islice(
        cycle(shapes), min(_MOST_INPUTS, _FEWEST_INPUTS + _INPUTS_PER_SHAPE * len(shapes))
    ):
        parents = shape if len(shapes) < _MOST_INPUTS else choices.second_tree(size)
        yield make_case(
            format, LabelledTree(format, parents, choices), choices, 1, problem.tests.edge_data
        )


class _Like(Choices):
    def __init__(self, problem: Problem, failing: Sequence[Case], rng: Random) -> None:
        super().__init__(rng)
        self._seen: dict[FieldFacts, Sequence[int]] = dict(free_columns(problem.format, failing))

    def count(self, field: FieldFacts, allowed: Sequence[int]) -> int:  # noqa: ARG002
        return nearest(allowed, _QUERIES) if allowed[-1] > _QUERIES else self.rng.choice(allowed)

    def values(
        self,
        field: FieldFacts,
        allowed: Sequence[int],
        count: int,
        of: Owner,  # noqa: ARG002
    ) -> Sequence[int]:
        seen = [nearest(allowed, value) for value in self._seen.get(field, ())]
        small = [nearest(allowed, value) for value in _SMALL_VALUES]
        pools = [[*seen, allowed[0], allowed[-1]], seen or small, small, allowed]
        return self.any_of(self.rng.choice(pools) if field.is_quantity else allowed, count)
