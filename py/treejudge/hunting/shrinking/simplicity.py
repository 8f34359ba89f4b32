"""The one order that says which of two inputs is simpler. Every step of shrinking goes down it."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...basics.case import Case, count_items, count_vertices, picked
from ...basics.tree import indices_of
from ...notation.edits import free_columns, labelling_of
from ...notation.format import Format


def is_simpler(format: Format, one: Sequence[Case], other: Sequence[Case]) -> bool:
    pairs = zip(_measures(format, one), _measures(format, other), strict=True)
    return next((mine < theirs for mine, theirs in pairs if mine != theirs), False)


def _measures(format: Format, cases: Sequence[Case]) -> Iterator[Any]:
    """The one that matters most comes first. The later ones cost more, and are rarely reached."""
    yield len(cases)
    yield count_vertices(cases)
    yield count_items(cases)
    yield sum(sum(labelling_of(case).flips) for case in cases)
    trees = [case.rooted() for case in cases]
    yield [tree.preorder for tree in trees]
    yield [picked(indices_of(tree.preorder), tree.lower_ends) for tree in trees]
    yield [_size_of(column.numbers) for column in free_columns(format, cases)]


def _size_of(numbers: Sequence[int]) -> tuple[int, int, int, list[int]]:
    sizes = list(map(abs, numbers))
    return max(sizes), sum(sizes), sum(number < 0 for number in numbers), sizes
