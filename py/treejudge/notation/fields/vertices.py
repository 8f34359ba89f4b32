"""The fields that name a vertex, and so follow it when the tree changes."""

# ruff: noqa: ARG002, ARG003

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...basics.case import Column, picked
from ...basics.errors import out_of_range
from ...basics.language import Text, excerpt
from ...basics.tree import Rooted, indices_of
from ..bounds.bound import SIZE, Bound, Scope
from ..bounds.constraints import AtMost
from ..cases.choices import Choices
from ..cases.partial_case import Line
from ..cases.renumbering import Renumbering
from ..cases.source import Source
from ..clause_error import ClauseError
from .field import Faults, Field
from .numbers import Number, comes_again, repeats
from .parsing import Parsing


@dataclass(frozen=True)
class TreeField(Field):
    """A vertex or an edge. The format has one keyword for it, and the input has its number."""

    size: Bound

    keyword: ClassVar[str]
    is_vertex = True

    @classmethod
    def parse(cls, word: str, rest: deque[str], parsing: Parsing) -> Field | None:
        return cls.after(rest, parsing) if word == cls.keyword else None

    @classmethod
    def after(cls, rest: deque[str], parsing: Parsing) -> Field | None:
        """The field, given the words after its keyword."""
        return cls(parsing.size, shift=parsing.first_vertex)

    def fits(self, source: Source, position: int, scope: Scope) -> bool:
        number = source.peek(position)
        return number is not None and 0 <= number - self.shift < scope[SIZE]

    def differs_from(self, other: Field) -> bool:
        return isinstance(other, Number) and other.span[1] < self.shift

    def wanted_vertices(self, line: Line, choices: Choices) -> Sequence[int]:
        return choices.vertices(line.case.size, line.tree_fields, line.count)


@dataclass(frozen=True)
class Vertex(TreeField):
    excepted: tuple[str, ...] = ()
    """The names of the vertices that it cannot be."""

    keyword = "vertex"
    takes_except = True

    @classmethod
    def after(cls, rest: deque[str], parsing: Parsing) -> Field | None:
        names = []
        if cls.takes_except and len(rest) > 1 and rest[0] == "except":
            rest.popleft()
            names = rest.popleft().split(",")
        for name in set(names) - parsing.vertex_names:
            raise ClauseError(
                Text(
                    f"“{excerpt(name)}” is not root, the first vertex, or an earlier vertex's name",
                    f"“{excerpt(name)}”不是 root、首个顶点或前面某个顶点的名称",
                )
            )
        return cls(parsing.size, tuple(names), shift=parsing.first_vertex)

    @property
    def fits_only_if_valid(self) -> bool:
        return type(self) is Vertex and not self.excepted

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:
        return [(Bound.of(1 + len(self.excepted)), self.size)]

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        column, size = super().read(source, positions, line), line.case.size
        for position, vertex in zip(positions, column, strict=True):
            if not 0 <= vertex < size:
                raise source.error(out_of_range(vertex, size, self.shift), position)
        return column

    def generate(self, line: Line, choices: Choices) -> Column:
        return self.repaired(self.wanted_vertices(line, choices), line)

    def repaired(self, column: Column, line: Line) -> Column:
        if not (avoided := self._avoided(line)):
            return column
        size, repaired = line.case.size, []
        for vertex, *taken in zip(column, *avoided, strict=True):
            while vertex in taken:
                vertex = (vertex + 1) % size
            repaired.append(vertex)
        return repaired

    def faults(self, column: Column, line: Line) -> Faults:
        banned = self._banned(line)
        for row, vertex in enumerate(column if banned else ()):
            if vertex in banned:
                label = vertex + self.shift
                yield row, Text(f"vertex {label} is not allowed here", f"这里不能是顶点 {label}")

    def moved(self, column: Column, renumbering: Renumbering) -> Column:
        return picked(renumbering.labels, column)

    def vertex_columns(self, column: Column) -> Sequence[Column]:
        return [column]

    def named_vertices(self, value: int, rooted: Rooted) -> Iterable[int]:
        return [value]

    def _banned(self, line: Line) -> set[int]:
        return set(map(line.case.vertex_named, self.excepted))

    def _avoided(self, line: Line) -> list[Column]:
        return [[vertex] * line.count for vertex in self._banned(line)]


class Other(Vertex):
    """It differs from the earlier vertices on its line."""

    keyword = "other"

    @classmethod
    def after(cls, rest: deque[str], parsing: Parsing) -> Field | None:
        _need_an_earlier_vertex(cls.keyword, parsing)
        return super().after(rest, parsing)

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:
        taken = sum(len(field.vertex_columns(())) for field in earlier)
        return [(Bound.of(1 + taken + len(self.excepted)), self.size)]

    def faults(self, column: Column, line: Line) -> Faults:
        yield from super().faults(column, line)
        for row, (vertex, *taken) in enumerate(zip(column, *line.vertices, strict=True)):
            if vertex in taken:
                yield row, comes_again(vertex + self.shift)

    def _avoided(self, line: Line) -> list[Column]:
        return [*super()._avoided(line), *line.vertices]


class DistinctVertex(Vertex):
    """It differs from row to row."""

    @classmethod
    def parse(cls, word: str, rest: deque[str], parsing: Parsing) -> Field | None:
        is_one = word == "distinct" and rest and rest[0] == cls.keyword
        return super().parse(rest.popleft(), rest, parsing) if is_one else None

    @property
    def different_values(self) -> Bound:
        return self.size - len(self.excepted) if self.excepted else self.size

    def generate(self, line: Line, choices: Choices) -> Column:
        column = choices.vertex_set(line.case.size, line.count)
        return self.repaired(column, line) if self.excepted else column

    def repaired(self, column: Column, line: Line) -> Column:
        banned = self._banned(line)
        used, unused, repaired = banned.union(column), set(column) - banned, []
        free = (vertex for vertex in range(line.case.size) if vertex not in used)
        for vertex in column:
            repaired.append(vertex if vertex in unused else next(free))
            unused.discard(vertex)
        return repaired

    def faults(self, column: Column, line: Line) -> Faults:
        yield from super().faults(column, line)
        yield from repeats(vertex + self.shift for vertex in column)


class Leaf(Vertex):
    keyword = "leaf"
    takes_except = False

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:
        return [(Bound.of(2), self.size)]

    def repaired(self, column: Column, line: Line) -> Column:
        return picked(line.case.rooted.leaf_below, column)

    def faults(self, column: Column, line: Line) -> Faults:
        rooted = line.case.rooted
        for row, vertex in enumerate(column):
            if vertex == rooted.root or rooted.leaf_below[vertex] != vertex:
                label = vertex + self.shift
                yield row, Text(f"vertex {label} is not a leaf", f"顶点 {label} 不是叶子")


class Ancestor(Vertex):
    """The vertex before it on its line, or one above that."""

    keyword = "ancestor"
    takes_except = False

    @classmethod
    def after(cls, rest: deque[str], parsing: Parsing) -> Field | None:
        _need_an_earlier_vertex(cls.keyword, parsing)
        return super().after(rest, parsing)

    def repaired(self, column: Column, line: Line) -> Column:
        """The ancestor that is as deep as the vertex given. O(log size) for each."""
        rooted, other_roots = line.case.rooted, line.case.trees[0].other_roots
        order, depths, rank = rooted.preorder, rooted.depths, indices_of(rooted.preorder)
        levels: list[list[int]] = [[] for _ in range(max(depths) + 1)]
        for index, vertex in enumerate(order):
            levels[depths[vertex]].append(index)

        def above(vertex: int, depth: int) -> int:
            return order[levels[depth][bisect_right(levels[depth], rank[vertex]) - 1]]

        repaired = []
        for wanted, vertex in zip(column, line.vertices[-1], strict=True):
            depth = depths[wanted] % (depths[vertex] + 1)
            is_past_its_root = not depth and depths[vertex] and above(vertex, 1) in other_roots
            repaired.append(above(vertex, 1 if is_past_its_root else depth))
        return repaired

    def faults(self, column: Column, line: Line) -> Faults:
        lowers = line.vertices[-1]
        for row, ancestor in enumerate(self.repaired(column, line)):
            if ancestor != column[row]:
                upper, lower = self.write([column[row], lowers[row]])
                english = f"{upper} is not an ancestor of {lower}"
                yield row, Text(english, f"{upper} 不是 {lower} 的祖先")


class Root(Vertex):
    keyword = "root"
    takes_except = False

    @classmethod
    def after(cls, rest: deque[str], parsing: Parsing) -> Field | None:
        return None if parsing.is_repeated else super().after(rest, parsing)

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        [line.case.named_root] = column = super().read(source, positions, line)
        return column

    def repaired(self, column: Column, line: Line) -> Column:
        return [line.case.trees[0].root]

    def faults(self, column: Column, line: Line) -> Faults:
        named, root = self.write([column[0], line.case.trees[0].root])
        if named != root:
            english = f"the root is given as {named}, but the tree makes it {root}"
            yield 0, Text(english, f"给出的根是 {named}，但由树得到的根是 {root}")


def _need_an_earlier_vertex(keyword: str, parsing: Parsing) -> None:
    if not any(field.vertex_columns(()) for field in parsing.earlier):
        raise ClauseError(
            Text(
                f"{keyword} needs a vertex before it on its line",
                f"{keyword} 之前，同一行中必须先有一个顶点",
            )
        )
