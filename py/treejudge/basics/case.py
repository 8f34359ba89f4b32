"""One case of any problem. Vertices count from 0 here, however the input writes them."""

from collections.abc import Sequence
from itertools import chain, count, repeat
from typing import Any, Literal, NamedTuple

from .tree import Rooted, Tree, peel

Edge = tuple[int, ...]
"""The two ends, then whatever else the problem says of an edge."""

Ends = tuple[Sequence[int], Sequence[int]]
"""The first and the second end of each edge."""

Column = Sequence[Any]
"""One field's values: numbers, or tuples where the field is several numbers."""

Owner = Literal["case", "vertex", "edge", "line", "item"]
"""What a table has a row for. A line is a query, and an item stands in a one-line list."""


class Table(NamedTuple):
    """The values of one clause."""

    of: Owner
    forms: Sequence[int]
    """Which of the clause's forms each row has."""
    columns: Sequence[Sequence[Column]]
    """For each form, a column for each of its fields."""

    @classmethod
    def plain(cls, of: Owner, rows: int, columns: Sequence[Column]) -> "Table":
        """A table with one form."""
        return cls(of, bytes(rows), [columns])

    def rows(self) -> list[tuple[int, tuple[Any, ...]]]:
        """Each row's form and values."""
        rows = [zip(*columns, strict=True) if columns else repeat(()) for columns in self.columns]
        return [(form, next(rows[form])) for form in self.forms]

    def select(self, rows: Sequence[int]) -> "Table":
        if len(self.columns) == 1:
            return Table.plain(self.of, len(rows), [picked(c, rows) for c in self.columns[0]])
        seen = [count() for _ in self.columns]
        place = [next(seen[form]) for form in self.forms]
        columns = []
        for form, old in enumerate(self.columns):
            places = [place[row] for row in rows if self.forms[row] == form]
            columns.append([picked(column, places) for column in old])
        return Table(self.of, picked(self.forms, rows), columns)


class Case(NamedTuple):
    """A tree's edges in the order and direction written, and all else that the case holds."""

    ends: Ends
    tree: Tree
    """Hung from vertex 0, whatever `root` is."""
    root: int = 0
    tables: Sequence[Table] = ()
    """The first holds what the edges carry. The format says what the others are."""
    other_roots: frozenset[int] = frozenset()
    """In a forest. Each is joined to `root` by an edge that the input does not have."""
    more_trees: Sequence["Case"] = ()
    """On the same vertices. Their tables are among this case's."""

    @classmethod
    def of(cls, edges: Sequence[Edge], width: int = 2) -> "Case":
        """A case of edges that are known to form a tree. With none, `width` gives the columns."""
        firsts, seconds, *carried = tuple(zip(*edges, strict=True)) or ((),) * width
        tables = [Table.plain("edge", len(edges), carried)]
        return cls.bare((firsts, seconds))._replace(tables=tables)

    @classmethod
    def bare(cls, ends: Ends, root: int = 0) -> "Case":
        tree = peel(len(ends[0]) + 1, *ends)
        if tree is None:
            raise ValueError("the edges do not form a tree")
        return cls(ends, tree, root)

    @property
    def vertices(self) -> int:
        return len(self.tree.parent)

    @property
    def trees(self) -> Sequence["Case"]:
        return self, *self.more_trees

    @property
    def columns(self) -> tuple[Sequence[int], ...]:
        """The ends of the edges, then what they carry."""
        return (*self.ends, *self.tables[0].columns[0])

    def edges(self) -> list[Edge]:
        return list(zip(*self.columns, strict=True))

    def rooted(self, root: int | None = None) -> Rooted:
        root = self.root if root is None else root
        return Rooted(*self.ends, root, None if root else self.tree)

    def depth(self) -> int:
        """The most edges between the root and a leaf."""
        return max(self.rooted().depths)


def picked(column: Column, rows: Sequence[int]) -> list[Any]:
    return [column[row] for row in rows]


def count_vertices(cases: Sequence[Case]) -> int:
    return sum(case.vertices for case in cases)


def count_queries(cases: Sequence[Case]) -> int:
    return sum(len(table.forms) for case in cases for table in case.tables if table.of == "line")


def count_items(cases: Sequence[Case]) -> int:
    """A measure of how much input the cases are."""
    items = count_vertices(cases)
    for table in (table for case in cases for table in case.tables):
        items += len(table.forms) * (table.of in ("line", "item"))
        lists = (c for c in chain(*table.columns) if c and isinstance(c[0], tuple))
        items += sum(sum(map(len, column)) for column in lists)
    return items


def largest_size(cases: Sequence[Case]) -> int:
    return max(case.vertices for case in cases)
