"""A vertex's number that has another range at the leaves, or at the root."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...basics.case import Column, picked
from ...basics.language import Text
from ..bounds.bound import Bound, Span
from ..bounds.constraints import AtMost
from ..cases.choices import Choices
from ..cases.partial_case import Line
from ..clause_error import ClauseError
from .field import Faults, Field
from .numbers import Number
from .parsing import Parsing


@dataclass(frozen=True)
class LeafOrRootNumber(Field):
    usual: Number
    keyword: str
    special: Number

    @classmethod
    def parse(cls, word: str, rest: deque[str], parsing: Parsing) -> Field | None:
        if word not in ("at-leaves", "at-root"):
            return None
        usual = parsing.earlier.pop() if parsing.earlier else None
        special = parsing.field(rest.popleft(), rest) if rest else None
        if not isinstance(usual, Number) or not isinstance(special, Number) or usual.name:
            english = f"{word} stands between two ranges with no names, as in: 0 {word} 1..9"
            raise ClauseError(
                Text(english, f"{word} 应写在两个无名称的范围之间，例如 0 {word} 1..9")
            )
        return cls(usual, word, special)

    @property
    def span(self) -> Span:
        ends = (*self.usual.span, *self.special.span)
        return min(ends), max(ends)

    @property
    def different_values(self) -> Bound | None:
        rooms = [room for field in (self.usual, self.special) if (room := field.different_values)]
        return rooms[0].combined(min, rooms[-1]) if rooms else None

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:
        return [*self.usual.conditions(earlier), *self.special.conditions(earlier)]

    def generate(self, line: Line, choices: Choices) -> Column:
        return self._merged(line, lambda field, _, inner: field.generate(inner, choices))

    def repaired(self, column: Column, line: Line) -> Column:
        return self._merged(line, lambda f, rows, inner: f.repaired(picked(column, rows), inner))

    def faults(self, column: Column, line: Line) -> Faults:
        for field, rows, inner in self._groups(line):
            yield from ((rows[at], text) for at, text in field.faults(picked(column, rows), inner))

    def free_numbers(self, column: Column) -> Sequence[int]:
        return column

    def _groups(self, line: Line) -> Iterator[tuple[Number, Sequence[int], Line]]:
        """Each range, with its vertices and a line that has only their rows."""
        tree, parent = line.case.trees[0], line.case.rooted.parent
        special, vertices = {tree.root, *tree.other_roots}, set(range(line.count))
        if self.keyword == "at-leaves":
            special = vertices - {parent[child] for child in vertices - special}
        for field, group in ((self.usual, vertices - special), (self.special, special)):
            if rows := sorted(group):
                inner = Line(line.case, "item", len(rows), line.bounds)
                inner.named = {name: picked(column, rows) for name, column in line.named.items()}
                yield field, rows, inner

    def _merged(self, line: Line, make: Callable[[Number, Sequence[int], Line], Column]) -> Column:
        column = [0] * line.count
        for field, rows, inner in self._groups(line):
            for row, value in zip(rows, make(field, rows, inner), strict=True):
                column[row] = value
        return column
