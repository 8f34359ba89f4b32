"""All that is left to chance in making a case. A subclass overrides the choices it cares about.

Vertices are numbered as in the tree's shape: the root is 0, and each parent is smaller than its
child. An edge has the number of its child, less one. `allowed` is ascending and never empty.
"""

# ruff: noqa: ARG002

from array import array
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple, Protocol

from ...basics.case import Owner


class Labelling(NamedTuple):
    """How a tree is written. Each part holds as far as the format leaves it open."""

    vertices: Sequence[int]
    """In the order of their labels."""
    edges: Sequence[int]
    """In the order written."""
    flips: Sequence[int]
    """For each edge, by its number: whether the child comes first."""

    @classmethod
    def plain(cls, size: int) -> "Labelling":
        return cls(range(size), range(size - 1), bytes(size - 1))

    @classmethod
    def shuffled(cls, size: int, rng: Random) -> "Labelling":
        vertices, edges = array("i", range(size)), array("i", range(size - 1))
        rng.shuffle(vertices)
        rng.shuffle(edges)
        return cls(vertices, edges, rng.randbytes(size - 1).translate(b"\0\1" * 128))


class FieldFacts(Protocol):
    """What a choice may depend on, of the field that it is made for."""

    @property
    def name(self) -> str: ...

    @property
    def is_quantity(self) -> bool: ...


class Choices:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def labelling(self, size: int) -> Labelling:
        return Labelling.shuffled(size, self.rng)

    def roots(self, size: int) -> Collection[int]:
        """In a forest, the vertices that are cut from their parents."""
        share = self.rng.choice([0, 1 / size, 0.1, 0.3, 0.3, 0.9])
        return [vertex for vertex in range(1, size) if self.rng.random() < share]

    def second_tree(self, size: int) -> Sequence[int]:
        """The parents of vertices 1, 2, 3, ..."""
        reach = self.rng.choice([1, 3, size, size])
        return [self.rng.randint(max(0, last - reach + 1), last) for last in range(size - 1)]

    def count(self, field: FieldFacts, allowed: Sequence[int]) -> int:
        """A named number that says how many lines or items there are."""
        return self.number(field, allowed)

    def number(self, field: FieldFacts, allowed: Sequence[int]) -> int:
        """Any other named number."""
        return self.values(field, allowed, 1, "case")[0]

    def values(
        self,
        field: FieldFacts,
        allowed: Sequence[int],
        count: int,
        of: Owner,
    ) -> Sequence[int]:
        """A column. Where its rows allow less than this, or no ties, it is then made to fit."""
        return self.any_of(allowed, count)

    def lengths(self, field: FieldFacts, allowed: Sequence[int], count: int) -> Sequence[int]:
        """A column that says how long a list on each line is."""
        return self.values(field, allowed, count, "line")

    def vertices(self, size: int, index: int, count: int) -> Sequence[int]:
        """For a line's `index`th vertex field. One that the field forbids is moved nearby."""
        return self.any_of(range(size), count)

    def vertex_set(self, size: int, count: int) -> Sequence[int]:
        """Vertices that all differ. It may be asked for each line, so it must be O(count)."""
        return self.rng.sample(range(size), count)

    def forms(self, allowed: Sequence[int], count: int) -> Sequence[int]:
        return self.any_of(allowed, count)

    def any_of(self, pool: Sequence[int], count: int) -> list[int]:
        if len(pool) == 1:
            return [pool[0]] * count
        if len(pool) < 2**32:  # `choices` is quicker, but it scales a float
            return self.rng.choices(pool, k=count)
        return [self.rng.choice(pool) for _ in range(count)]
