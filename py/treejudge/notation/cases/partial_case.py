"""A case while it is read, generated or repaired, and what its fields know of it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Protocol

from ...basics.case import Case, Column, Owner
from ...basics.tree import Rooted
from ..bounds.bound import SIZE, Bound, Scope
from ..bounds.constraints import Constraints


class FormatFacts(Protocol):
    """What one field needs to know of the whole `Format`."""

    @property
    def counts(self) -> Collection[str]: ...

    @property
    def totals(self) -> Mapping[str, int]: ...

    def bounds(self, cases: int) -> Constraints: ...

    def spare(self, total: str, scope: Scope, cases: int) -> int: ...

    def numbers_settled_by(self, trees: Sequence[Case]) -> dict[str, int]: ...


class PartialCase:
    def __init__(self, format: FormatFacts, trees: Sequence[Case] = (), cases: int = 1) -> None:
        """A reader adds the trees as it comes to them. `cases` share the totals."""
        self.format = format
        self.cases = cases
        self.trees = list(trees)
        self.given = format.numbers_settled_by(trees) if trees else {}
        self.scope = dict(self.given)
        self.named_root: int | None = None
        self.named_vertices: dict[str, int] = {}

    @property
    def size(self) -> int:
        return self.scope[SIZE]

    @cached_property
    def rooted(self) -> Rooted:
        return self.trees[0].rooted()

    def vertex_named(self, name: str) -> int:
        """Any other name is `root` or the first vertex, which is allowed only as the root."""
        return self.named_vertices.get(name, self.trees[0].root)


class Line:
    """All the rows of one form, as their columns are gone through from left to right."""

    def __init__(self, case: PartialCase, of: Owner, count: int, bounds: Constraints) -> None:
        self.case = case
        self.of = of
        self.count = count
        self.bounds = bounds
        self.named: dict[str, Column] = {}
        """The earlier columns that a bound may use."""
        self.vertices: list[Column] = []
        """The earlier columns of vertices."""
        self.tree_fields = 0
        """How many of the earlier fields name a vertex or an edge."""
        self.is_careful = False
        """Whether each row must look ahead to its later fields. That is slow, and rarely needed."""

    def each(self, bound: Bound) -> list[int]:
        return list(islice(bound.at_each(self.case.scope, self.named), self.count))

    def scopes(self) -> Iterator[Scope]:
        for row in range(self.count):
            yield self.case.scope | {name: column[row] for name, column in self.named.items()}
