"""How far a program was taken and its answers compared."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...basics.case import Case, count_items, count_queries, largest_size
from ...basics.language import Text, counted, counted_vertices
from ...judging.finding import Finding

_SHALLOW = 100
"""No stack overflows for the depth of a tree like this."""
_DEEP_ENOUGH = 0.75
"""Of the greatest depth that was run. The deepest compared tree has side leaves, so it is less."""
_QUERIES_ENOUGH = 0.9
"""Of the most queries that were run. A total may hold some inputs a little short of that."""


class Extent(NamedTuple):
    """The most of each in any one case."""

    vertices: int = 0
    queries: int = 0
    depth: int = 0

    def widened(self, cases: Sequence[Case]) -> "Extent":
        deeper = (case.depth() for case in cases if case.vertices > self.depth + 1)
        return Extent(
            max(self.vertices, largest_size(cases)),
            max(self.queries, *(count_queries([case]) for case in cases)),
            max([self.depth, *deeper]),
        )

    def in_words(self) -> Text:
        vertices, queries, depth = self
        english = f"{counted_vertices(vertices)}, a depth of {depth:,}"
        chinese = f"{vertices:,} 个顶点、深度 {depth:,}"
        if queries:
            english += f", {counted(queries, 'query', 'queries')}"
            chinese += f"、{queries:,} 个询问"
        return Text(english, chinese)


class Ceiling:
    """The inputs that are beyond a program, judging by those that were."""

    def __init__(self) -> None:
        self.vertices = self.items = self.depth = math.inf

    @property
    def is_met(self) -> bool:
        return min(self.vertices, self.items, self.depth) < math.inf

    def covers(self, cases: Sequence[Case]) -> bool:
        return largest_size(cases) < self.vertices and count_items(cases) < self.items

    def shallow_enough(self, cases: Sequence[Case]) -> list[Case]:
        return [case for case in cases if case.vertices < self.depth or case.depth() < self.depth]

    def too_large(self, cases: Sequence[Case], managed: Extent) -> None:
        if largest_size(cases) > managed.vertices:
            self.vertices = min(self.vertices, largest_size(cases))
        else:
            self.items = min(self.items, count_items(cases))

    def too_deep(self, cases: Sequence[Case], managed: Extent) -> None:
        depth = max(case.depth() for case in cases)
        # Recursion that a shallow tree makes deep, as in a union-find, grows with its size.
        if depth < _SHALLOW:
            self.too_large(cases, managed)
        else:
            self.depth = min(self.depth, depth // 2)


class Coverage:
    def __init__(self) -> None:
        self.inputs_compared = self.cases_compared = 0
        self.ran = Extent()
        self.compared = Extent()
        self._largest_compared = (0, 0)
        """The vertices and the queries of one case."""
        self.ceiling = Ceiling()
        """Set by the limits of the browser or the computer that the program runs on."""

    def add(self, passed: Finding) -> None:
        cases = passed.cases
        self.ran = self.ran.widened(cases)
        if passed.compared:
            self.inputs_compared += 1
            self.cases_compared += len(cases)
            largest = max((case.vertices, count_queries([case])) for case in cases)
            self._largest_compared = max(self._largest_compared, largest)
            self.compared = self.compared.widened(cases)

    @property
    def queries_compared_on_largest(self) -> int:
        return self._largest_compared[1]

    def is_complete(self, most_vertices: int) -> bool:
        """Whether answers were compared on the largest trees, deep ones, and the most queries."""
        return (
            self.compared.vertices >= most_vertices
            and self.compared.depth >= _DEEP_ENOUGH * self.ran.depth
            and self.compared.queries >= _QUERIES_ENOUGH * self.ran.queries
            and not self.ceiling.is_met
        )
