"""Find out which decisions of a recipe a format leaves open."""

from collections.abc import Collection, Sequence
from itertools import cycle, islice
from random import Random

from ..basics.case import Owner
from ..notation.cases.choices import Choices, FieldFacts
from ..notation.fields.numbers import nearest
from ..problem import Problem
from .random_cases import LabelledTree, make_case
from .recipe import (
    CASE_WORDS,
    CASES,
    KIND_WORDS,
    KINDS,
    LABEL_WORDS,
    LABELS,
    ROOT_WORDS,
    ROOTS,
    SHAPE,
    VERTICES,
    Decision,
)
from .shapes import SHAPES
from .values import STYLES, TARGETS
from .vertex_rules import VERTEX_RULES

_PROBE_SIZE = 12
"""Vertices, and lines. Enough for every kind of query and field to come up."""
_MOST_LINES_A_VERTEX = 5
"""A count that may be no more than this many times n is taken to grow with n, as q=1..2*n does."""


class OpenDecisions(Choices):
    """Makes one small case, and notes each question that the format asks on the way."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(Random(0))
        self.options: dict[Decision, Sequence[str]] = {SHAPE: [*SHAPES], LABELS: [*LABEL_WORDS]}
        if all(codec.has_one_labelling for codec in problem.format.codecs):
            self.options[LABELS] = self.options[LABELS][:1]
        self.most_lines = 0
        sizes, counts = problem.format.sizes(), problem.format.possible_counts
        self._size, self._largest = nearest(sizes, _PROBE_SIZE), sizes[-1]
        if len(counts) > 1:
            self.options[CASES] = [*CASE_WORDS]
        tree = LabelledTree(problem.format, SHAPES["binary"](self._size - 1, self.rng), self)
        make_case(problem.format, tree, self, counts[0], problem.tests.edge_data)

    def roots(self, size: int) -> Collection[int]:
        self.options[ROOTS] = [*ROOT_WORDS]
        return super().roots(size)

    def count(self, field: FieldFacts, allowed: Sequence[int]) -> int:
        # Fewer queries are seldom harder, but a set that is not all the vertices often is.
        others = ["half", "root", "two"] if allowed[-1] <= self._size else []
        self.options[Decision("count", field.name)] = ["highest", *others]
        may_follow_n = allowed[-1] <= _MOST_LINES_A_VERTEX * self._size
        most = allowed[-1] * self._largest // self._size if may_follow_n else allowed[-1]
        self.most_lines = max(self.most_lines, most)
        return nearest(allowed, _PROBE_SIZE)

    def number(self, field: FieldFacts, allowed: Sequence[int]) -> int:
        if allowed[0] != allowed[-1]:
            self.options[Decision("number", field.name)] = [*TARGETS]
        return allowed[-1]

    def values(
        self, field: FieldFacts, allowed: Sequence[int], count: int, of: Owner
    ) -> Sequence[int]:
        if allowed[0] != allowed[-1]:
            self.options[Decision("values", of)] = [*STYLES]
        return super().values(field, allowed, count, of)

    def lengths(self, field: FieldFacts, allowed: Sequence[int], count: int) -> Sequence[int]:  # noqa: ARG002
        for decision in self.options:
            if decision.kind == "count":
                self.options[decision] = ["highest", "quarter", "root", "two"]
        return [nearest(allowed, 2)] * count

    def vertices(self, size: int, position: int, count: int) -> Sequence[int]:
        self.options[VERTICES] = [*VERTEX_RULES]
        return super().vertices(size, position, count)

    def vertex_set(self, size: int, count: int) -> Sequence[int]:
        self.options[VERTICES] = [*VERTEX_RULES]
        return super().vertex_set(size, count)

    def forms(self, allowed: Sequence[int], count: int) -> Sequence[int]:
        if len(allowed) > 1:
            self.options[KINDS] = [*KIND_WORDS, *(str(kind + 1) for kind in allowed)]
        return list(islice(cycle(allowed), count))
