"""What each named number can be, so that every later range still has a value.

Each condition narrows the spans of its names, until none does. Numbers can then be chosen one by
one: `l=1..n r=l+1..n` never gets an `l` of `n`, nor an `n` of 1. No valid number is ever lost.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from .bound import Bound, Scope, Span

AtMost = tuple[Bound, Bound]
"""The first is at most the second."""

Spans = dict[str, Span]

_MOST_ROUNDS = 200
"""Only a contradiction needs more: `k=n+1..n` narrows its spans by one in each round."""


class Constraints:
    def __init__(self, conditions: Iterable[AtMost], besides: "Constraints | None" = None) -> None:
        """`besides` are constraints that must hold as well."""
        self.conditions: list[AtMost] = [*conditions, *(besides.conditions if besides else ())]
        declared: Spans = {}
        for low, high in self.conditions:
            declared |= low.names | high.names
        self.spans: Spans | None = self._narrowed(declared | ((besides and besides.spans) or {}))
        """None if the conditions cannot be met."""
        spans = self.spans or {}
        self.conditions = [
            (low, high)
            for low, high in self.conditions
            if low.within(spans)[1] > high.within(spans)[0]  # the others now hold in any case
        ]
        """Those that the spans alone do not make sure of."""
        self._linked = {name for pair in self.conditions for end in pair for name in end.names}
        self._given = lru_cache(4096)(lambda known: self._narrowed(spans | dict(known)))

    def given(self, scope: Scope) -> Spans | None:
        """The spans once these numbers are chosen, or None if that leaves some number no value."""
        known, spans = {name: (value, value) for name, value in scope.items()}, self.spans
        if spans is None or any(
            not spans[name][0] <= scope[name] <= spans[name][1] for name in scope if name in spans
        ):
            return None
        narrowed = self._given(tuple(item for item in known.items() if item[0] in self._linked))
        return None if narrowed is None else narrowed | known

    def _narrowed(self, spans: Spans) -> Spans | None:
        for _ in range(_MOST_ROUNDS):
            before = dict(spans)
            for low, high in self.conditions:
                if low.within(spans)[0] > high.within(spans)[1]:
                    return None
                spans.update(_narrowings(low, high, spans))
            if spans == before:
                return spans
        return None


def _narrowings(low: Bound, high: Bound, spans: Spans) -> Iterator[tuple[str, Span]]:
    def furthest(name: str, start: int, end: int) -> int:
        """The first number from `start` towards `end` at which the condition may hold."""
        step, tried = (1 if start < end else -1), start
        while start != end:
            tried_so_far = spans | {name: (min(start, tried), max(start, tried))}
            if low.within(tried_so_far)[0] <= high.within(tried_so_far)[1]:
                end = tried
            else:
                start = tried + step
            tried = start + abs(end - start) // 2 * step
        return start

    for name in low.names | high.names:
        least, most = spans[name]
        if name == low.name:
            yield name, (least, min(most, high.within(spans)[1]))
        elif name == high.name:
            yield name, (max(least, low.within(spans)[0]), most)
        else:
            least = furthest(name, least, most)
            yield name, (least, furthest(name, most, least))
