"""The ways of writing a tree with a line for each vertex that names its children."""

# ruff: noqa: ARG002

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from ...basics.case import Case, Column, Table
from ...basics.language import Text, counted
from ...basics.tree import indices_of
from ..bounds.arithmetic import LARGEST
from ..bounds.bound import Bound
from ..cases.source import Source
from ..clause_error import cannot_go_together
from ..clauses.case_reader import CaseReader
from ..clauses.clause import Tables
from ..clauses.degree_limit import with_room_for
from ..clauses.rows import Rows
from ..fields.field import Faults, Field, shifted
from ..fields.lists import List
from ..fields.numbers import DistinctNumber, Number, repeats
from ..fields.parsing import Parsing
from ..fields.vertices import Vertex
from ..fields.words import Word
from .codec import Codec, backward_edges, larger_parents, parse_mark

_ANY = Bound.of(-LARGEST), Bound.of(LARGEST)


class ChildLines(Codec):
    """A line holds its vertex if `labelled`, then any data, the children, and any more data."""

    vertices_in_a_row = 2

    def __init__(
        self, parsing: Parsing, before: Sequence[str], own: Sequence[Field], after: Sequence[str]
    ) -> None:
        super().__init__(parsing)
        flags = {"labelled", "any-root", "ordered"}.intersection(after)
        self.shows_root = "any-root" in flags
        self.root_is_first = self.parents_are_smaller = "ordered" in flags
        if self.parents_are_smaller and self.shows_root:
            raise cannot_go_together("ordered", "any-root")
        self.is_labelled = "labelled" in flags
        label = [Vertex(parsing.size, shift=self.first_vertex)] * self.is_labelled
        first, last = parsing.line(before), parsing.line([w for w in after if w not in flags])
        self._lines = Rows("vertex", parsing.size, [*label, *first, *own, *last])
        self._own = slice(len(first), len(first) + len(own))
        self.data = Rows("vertex", parsing.size, [*first, *last])
        self.fields_before = len(first)
        line_number = DistinctNumber(Bound.of(0), parsing.size - 1)
        self._order = Rows("vertex", parsing.size, [line_number] * len(label), is_shown=False)
        self.tables = [self.edge_rows, self.data, self._order]

    @abstractmethod
    def children_in(self, columns: Sequence[Column], reader: CaseReader) -> Sequence[Sequence[int]]:
        """Each vertex's children as written, given the columns of the codec's own fields."""

    @abstractmethod
    def columns_for(
        self, children: Sequence[Sequence[int]], tables: Tables
    ) -> Sequence[Column]: ...

    def read(self, source: Source, reader: CaseReader) -> None:
        table, size, order = reader.read(self._lines, source), reader.size, []
        starts = reader.starts.pop(self._lines)
        del reader.tables[self._lines]
        if self._order.fields:
            labels, *columns = table.columns[0]
            for row, reason in repeats(shifted(labels, self.first_vertex)):
                raise source.error(reason, starts[row])
            order = [indices_of(labels)]
            table = Table.plain("vertex", size, columns).select(order[0])
            starts = [starts[row] for row in order[0]]
        data = list(table.columns[0])
        children = self.children_in(data[self._own], reader)
        del data[self._own]
        reader.tables[self.data], reader.starts[self.data] = (
            Table.plain("vertex", size, data),
            starts,
        )
        reader.tables[self._order] = Table.plain("vertex", size, order)

        uppers = [vertex for vertex, family in enumerate(children) for _ in family]
        lowers = [child - self.first_vertex for family in children for child in family]
        if (found := len(lowers)) != size - 1:
            english = f"the lines name {counted(found, 'child', 'children')}, and not {size - 1:,}"
            reason = Text(english, f"各行一共给出了 {found:,} 个孩子，而不是 {size - 1:,} 个")
            raise source.error(reason, starts[uppers[size - 1]] if found >= size else max(starts))
        root = min(set(range(size)).difference(lowers)) if self.shows_root else 0
        self.keep(source, reader, (uppers, lowers), [starts[upper] for upper in uppers], root)

    def write(self, case: Case, tables: Tables) -> str:
        size = case.vertices
        children: list[list[int]] = [[] for _ in range(size)]
        for upper, lower in zip(*case.ends, strict=True):
            children[upper].append(lower + self.first_vertex)
        columns = list(tables[self.data].columns[0])
        columns[self._own.start : self._own.start] = self.columns_for(children, tables)
        table = Table.plain("vertex", size, [range(size)] * len(self._order.fields) + columns)
        for line_numbers in tables[self._order].columns[0]:
            table = table.select(indices_of(line_numbers))
        return self._lines.write(table)

    def edge_order(self, uppers: Sequence[int], lowers: Sequence[int]) -> Sequence[int]:
        return uppers

    def faults(self, tree: Case) -> Faults:
        yield from backward_edges(tree, tree.ends[1], self.first_vertex)
        yield from larger_parents(*tree.ends) if self.parents_are_smaller else ()


class Children(ChildLines):
    examples: ClassVar = {"children": "children labelled any-root"}

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Codec | None:
        if "children" not in words or "lines" in words:
            return None
        at, count = words.index("children"), Number(*_ANY, name="#children")
        family = List(Bound(count.span, count.name), Number(*_ANY))
        return cls(parsing, words[:at], [count, family], words[at + 1 :])

    def children_in(self, columns: Sequence[Column], reader: CaseReader) -> Sequence[Sequence[int]]:
        # A negative count must not pass for none.
        return [family if count >= 0 else [count] for count, family in zip(*columns, strict=True)]

    def columns_for(self, children: Sequence[Sequence[int]], tables: Tables) -> Sequence[Column]:
        return [list(map(len, children)), children]


class LeftRight(ChildLines):
    """Two children have their sides by their order. A table gives the side of an only child."""

    examples: ClassVar = {"left": "left right 0"}

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Codec | None:
        for at in range(len(words) if "lines" not in words else 0):
            if words[at : at + 2] == ["left", "right"]:
                return cls(
                    parsing, words[:at], parse_mark(words[at + 2 :], parsing), words[at + 3 :]
                )
        return None

    def __init__(
        self, parsing: Parsing, before: Sequence[str], none: int, after: Sequence[str]
    ) -> None:
        super().__init__(parsing, before, [Number(*_ANY)] * 2, after)
        self.none, self.constants = none, [none]
        self._sides = Rows("vertex", parsing.size, [Word(("L", "R"))], is_shown=False)
        self.tables = [*self.tables, self._sides]

    def children_in(self, columns: Sequence[Column], reader: CaseReader) -> Sequence[Sequence[int]]:
        pairs = list(zip(*columns, strict=True))
        sides = [int(left == self.none != right) for left, right in pairs]
        reader.tables[self._sides] = Table.plain("vertex", reader.size, [sides])
        return [[child for child in pair if child != self.none] for pair in pairs]

    def columns_for(self, children: Sequence[Sequence[int]], tables: Tables) -> Sequence[Column]:
        [[sides]], none = tables[self._sides].columns, self.none
        pairs = (
            (none, *family) if is_right and len(family) == 1 else (*family, none, none)[:2]
            for family, is_right in zip(children, sides, strict=True)
        )
        return list(zip(*pairs, strict=True))

    def fitted(self, parents: Sequence[int]) -> Sequence[int]:
        return with_room_for(parents, 2, 2)

    def faults(self, tree: Case) -> Faults:
        yield from super().faults(tree)
        uppers, text = tree.ends[0], Text("a vertex has three children", "有顶点带着三个孩子")
        yield from (
            (edge, text) for edge in range(2, len(uppers)) if uppers[edge] == uppers[edge - 2]
        )

    def edge_notes(self, tree: Case, tables: Tables) -> Sequence[str]:
        [[sides]], children = tables[self._sides].columns, tree.rooted().children
        return [
            "LR"[children[upper].index(lower) if children[upper][1:] else sides[upper]]
            for upper, lower in zip(*tree.ends, strict=True)
        ]
