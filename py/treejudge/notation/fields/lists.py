"""A list inside a line. Its value is a tuple, and the field of its items does the work."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from typing import Any

from ...basics.case import Column
from ...basics.language import Text
from ...basics.tree import Rooted
from ..bounds.bound import Bound, Scope
from ..bounds.constraints import AtMost
from ..cases.choices import Choices
from ..cases.partial_case import Line
from ..cases.renumbering import Renumbering
from ..cases.source import Source
from ..clause_error import ClauseError
from .field import Faults, Field
from .parsing import Parsing
from .vertices import DistinctVertex


@dataclass(frozen=True)
class List(Field):
    length: Bound
    item: Field

    @classmethod
    def parse(cls, word: str, rest: deque[str], parsing: Parsing) -> Field | None:
        if word != "[":
            return None
        inside = [rest.popleft() for _ in range(rest.index("]") + 1 if "]" in rest else 0)][:-1]
        item = parse_item(inside[1:], parsing)
        if item is None or item.width != Bound.of(1):
            english = "a list is [k vertices] or [k values RANGE]"
            raise ClauseError(Text(english, "列表应写成 [k vertices] 或 [k values 范围]"))
        return cls(parsing.bound(inside[0]), item)

    @property
    def width(self) -> Bound:
        return self.length

    @property
    def innermost(self) -> Field:
        return self.item

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:  # noqa: ARG002
        yield Bound.of(0), self.length
        yield from self.item.conditions(())
        if room := self.item.different_values:
            yield self.length, room

    def fits(self, source: Source, position: int, scope: Scope) -> bool:
        return self.length.at(scope) < 1 or self.item.fits(source, position, scope)

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        rows = zip(positions, line.each(self.length), strict=True)
        spans = [range(start, start + length) for start, length in rows]
        return _cut(self.item.read(source, _joined(spans), _inner(line, spans)), spans)

    def write(self, column: Column) -> Iterable[object]:
        words = map(str, self.item.write(_joined(column)))
        return [" ".join(islice(words, len(items))) for items in column]

    def generate(self, line: Line, choices: Choices) -> Column:
        lists = list(map(range, line.each(self.length)))
        return self._changed(lists, line, lambda _, inner: self.item.generate(inner, choices))

    def repaired(self, column: Column, line: Line) -> Column:
        rows = zip(column, line.each(self.length), strict=True)
        lists = [(*items, *repeat(0, length - len(items)))[:length] for items, length in rows]
        return self._changed(lists, line, self.item.repaired)

    def faults(self, column: Column, line: Line) -> Faults:
        for rows, items, inner in self._groups(column, line):
            for index, text in self.item.faults(items, inner):
                yield [row for row in rows for _ in column[row]][index], text

    def moved(self, column: Column, renumbering: Renumbering) -> Column:
        lists = _cut(self.item.moved(_joined(column), renumbering), column)
        # Vertices that have merged are one item.
        return (
            [tuple(dict.fromkeys(items)) for items in lists]
            if self.item.different_values
            else lists
        )

    def free_numbers(self, column: Column) -> Sequence[int]:
        return self.item.free_numbers(_joined(column))

    def with_free_numbers(self, column: Column, numbers: Sequence[int]) -> Column:
        return _cut(numbers, column)

    def named_vertices(self, value: Column, rooted: Rooted) -> Iterable[int]:
        return (vertex for item in value for vertex in self.item.named_vertices(item, rooted))

    def _groups(self, lists: Column, line: Line) -> Iterator[tuple[range, Column, Line]]:
        """The rows whose items can be treated as one column, with that column and its line."""
        if self.item.different_values is None:
            if items := _joined(lists):
                yield range(len(lists)), items, _inner(line, lists)
            return
        inner = Line(line.case, "item", 0, line.bounds)
        for row, items in enumerate(lists):
            if items:
                inner.count = len(items)
                yield range(row, row + 1), items, inner

    def _changed(
        self, lists: Column, line: Line, change: Callable[[Column, Line], Column]
    ) -> Column:
        return _cut(
            _joined(change(items, inner) for _, items, inner in self._groups(lists, line)), lists
        )


def parse_item(words: Sequence[str], parsing: Parsing) -> Field | None:
    """What follows the count in `k vertices` or `k values 1..9`, with or without brackets."""
    match words:
        case ["vertices", *rest]:
            vertex = DistinctVertex.after(tail := deque(rest), parsing)
            return None if tail else vertex
        case ["distinct", "values", *rest]:
            return parse_item(["values", "distinct", *rest], parsing)
        case ["values", *rest]:
            fields = parsing.line(rest)
            return (
                fields[0]
                if len(fields) == 1 and not fields[0].width.names and fields[0].width.span[0]
                else None
            )
    return None


def _inner(line: Line, lists: Column) -> Line:
    """A line with a row for each item."""
    lengths = list(map(len, lists))
    inner = Line(line.case, "item", sum(lengths), line.bounds)
    inner.named = {name: _joined(map(repeat, c, lengths)) for name, c in line.named.items()}
    return inner


def _joined(lists: Iterable[Iterable[Any]]) -> list[Any]:
    return list(chain.from_iterable(lists))


def _cut(items: Iterable[Any], like: Column) -> Column:
    rest = iter(items)
    return [tuple(islice(rest, len(old))) for old in like]
