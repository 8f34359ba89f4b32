"""A bound: a whole number that may depend on earlier named ones."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

Scope = Mapping[str, int]
"""The named numbers that are known so far."""

Span = tuple[int, int]
"""The least and the greatest that a number can be."""

SIZE = "n"
"""The name of the number of vertices."""

Operation = Callable[[int, int], int]
"""It must be monotonic in each argument, so that its extremes come from the ends of two spans."""


@dataclass(frozen=True)
class Bound:
    """A constant, a name, or an operation on two bounds."""

    span: Span
    name: str = ""
    formula: tuple[Operation, "Bound", "Bound"] | None = None

    @classmethod
    def of(cls, value: int) -> "Bound":
        return cls((value, value))

    def combined(self, operation: Operation, other: "Bound | int") -> "Bound":
        other = Bound.of(other) if isinstance(other, int) else other
        formula = (operation, self, other) if self.names or other.names else None
        return Bound(_span_of(operation, self.span, other.span), formula=formula)

    def __add__(self, other: "Bound | int") -> "Bound":
        return self.combined(operator.add, other)

    def __sub__(self, other: "Bound | int") -> "Bound":
        return self.combined(operator.sub, other)

    def __mul__(self, other: "Bound | int") -> "Bound":
        return self.combined(operator.mul, other)

    @cached_property
    def names(self) -> dict[str, Span]:
        if self.formula:
            return self.formula[1].names | self.formula[2].names
        return {self.name: self.span} if self.name else {}

    @property
    def uses_a_line(self) -> bool:
        """Whether it has a name that holds for one line only. Those end in # and a number."""
        return any("#" in name for name in self.names)

    def at(self, scope: Scope) -> int:
        if self.formula:
            operation, left, right = self.formula
            return operation(left.at(scope), right.at(scope))
        return scope[self.name] if self.name else self.span[0]

    def at_each(self, scope: Scope, columns: Mapping[str, Sequence[int]]) -> Iterable[int]:
        """For each row of the columns, which hold the names that `scope` lacks. May be endless."""
        if self.names.keys().isdisjoint(columns):
            return repeat(self.at(scope))
        if self.formula:
            operation, left, right = self.formula
            return map(operation, left.at_each(scope, columns), right.at_each(scope, columns))
        return columns[self.name]

    def within(self, spans: Mapping[str, Span]) -> Span:
        """A span that holds the bound while each name keeps to its own."""
        if self.formula:
            operation, left, right = self.formula
            return _span_of(operation, left.within(spans), right.within(spans))
        return spans.get(self.name, self.span)


def _span_of(operation: Operation, left: Span, right: Span) -> Span:
    corners = [operation(one, other) for one in left for other in right]
    return min(corners), max(corners)
