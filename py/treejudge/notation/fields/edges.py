"""The fields that name an edge of the first tree."""

# ruff: noqa: ARG002

from collections.abc import Iterable, Sequence

from ...basics.case import Column, picked
from ...basics.language import Text
from ...basics.tree import Rooted
from ..bounds.bound import SIZE, Bound, Scope
from ..bounds.constraints import AtMost
from ..cases.choices import Choices
from ..cases.partial_case import Line
from ..cases.renumbering import Renumbering
from ..cases.source import Source
from .field import Faults, Field, shifted
from .vertices import TreeField, Vertex


class EdgeNumber(TreeField):
    keyword = "edge"

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:
        return [(Bound.of(2), self.size)]

    def fits(self, source: Source, position: int, scope: Scope) -> bool:
        return super().fits(source, position, {SIZE: scope[SIZE] - 1})

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        column = super().read(source, positions, line)
        for position, edge in zip(positions, column, strict=True):
            if not 0 <= edge < line.case.size - 1:
                english = f"the tree has no edge {edge + self.shift}"
                raise source.error(
                    Text(english, f"树中没有编号为 {edge + self.shift} 的边"), position
                )
        return column

    def generate(self, line: Line, choices: Choices) -> Column:
        return [max(vertex - 1, 0) for vertex in self.wanted_vertices(line, choices)]

    def moved(self, column: Column, renumbering: Renumbering) -> Column:
        return picked(renumbering.edge_labels, column)

    def named_edges(self, value: int, rooted: Rooted) -> Iterable[int]:
        return [value]


class EdgeEnds(EdgeNumber):
    """Its value is the two vertices."""

    keyword = "edge-ends"

    @property
    def width(self) -> Bound:
        return Bound.of(2)

    def fits(self, source: Source, position: int, scope: Scope) -> bool:
        return TreeField.fits(self, source, position, scope)

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        end = Vertex(self.size, shift=self.shift)
        ends = (end.read(source, shifted(positions, end_number), line) for end_number in (0, 1))
        return list(zip(*ends, strict=True))

    def write(self, column: Column) -> Iterable[object]:
        return [f"{u + self.shift} {v + self.shift}" for u, v in column]

    def generate(self, line: Line, choices: Choices) -> Column:
        parent, flips = line.case.rooted.parent, choices.any_of((1, -1), line.count)
        children = shifted(super().generate(line, choices), 1)
        return [(parent[v], v)[::flip] for v, flip in zip(children, flips, strict=True)]

    def repaired(self, column: Column, line: Line) -> Column:
        parent, upward = line.case.trees[0].tree

        def above(vertex: int) -> tuple[int, int]:
            return parent[vertex or upward[-1]], vertex or upward[-1]

        return [(u, v) if parent[u] == v or parent[v] == u else above(v) for u, v in column]

    def faults(self, column: Column, line: Line) -> Faults:
        parent = line.case.trees[0].tree.parent
        for row, (u, v) in enumerate(column):
            if parent[u] != v and parent[v] != u:
                u, v = self.shift + u, self.shift + v
                yield row, Text(f"no edge joins {u} and {v}", f"{u} 与 {v} 之间没有边")

    def moved(self, column: Column, renumbering: Renumbering) -> Column:
        return [(renumbering.labels[u], renumbering.labels[v]) for u, v in column]

    def vertex_columns(self, column: Column) -> Sequence[Column]:
        return [[ends[end_number] for ends in column] for end_number in (0, 1)]

    def named_edges(self, value: tuple[int, int], rooted: Rooted) -> Iterable[int]:  # type: ignore[override]
        return [rooted.edge[u] for u, v in (value, value[::-1]) if rooted.parent[u] == v]
