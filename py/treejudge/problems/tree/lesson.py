"""A case of the user's own problem, as its drawing labels it. There is no solution to show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from ...ground.case import Case, Owner
from ...ground.data import Data
from ...ground.language import Text
from ...notation.field import Field
from ...notation.format import Format

_NAMES_SHOWN = 3
_NAMED = Text("Named in the input", "输入中提到的顶点")


class OwnLesson:
    def __init__(self, format: Format, case: Case, options: Data) -> None:
        """The option `tree` says which of the case's trees is drawn."""
        self._number: int = options.get("tree", 0)
        self._tree = case.trees[self._number]
        self.rooted = self._tree.rooted()
        self._format = format
        self._case = case
        self._tables = format.tables_of(case)
        self._notes = format.codecs[self._number].edge_notes(self._tree, self._tables)
        self._vertex_names: dict[int, list[str]] = defaultdict(list)
        self._edge_names: dict[int, list[str]] = defaultdict(list)
        self._meanings: dict[Text, str] = {}
        """The first name of each sort."""
        for field, value, name, meaning in self._named_values():
            vertices = list(field.named_vertices(value, self.rooted))
            edges = [] if self._number else list(field.named_edges(value, self.rooted))
            for vertex in vertices:
                self._vertex_names[vertex].append(name)
            for edge in edges:
                self._edge_names[edge].append(name)
            if vertices or edges:
                self._meanings.setdefault(meaning, name)

    def describe(self, vertices: Sequence[int]) -> Data:
        format, codec = self._format, self._format.codecs[self._number]
        values, weights = self._data("vertex"), self._data("edge")
        names = self._vertex_names
        return {
            "numbers": [f"{name} = {value}" for name, value in format.numbers(self._case).items()],
            "trees": len(format.codecs),
            "rooted": codec.is_rooted or (format.may_root_anywhere(codec) and not codec.is_forest),
            "values": [values[vertex] for vertex in vertices],
            "weights": [self._edge_above(vertex, weights) for vertex in vertices],
            "marked": [_shortened(names[vertex]) if vertex in names else "" for vertex in vertices],
            "names": [(name, meaning) for meaning, name in self._meanings.items()],
        }

    def ask(self, question: Data) -> Data:  # noqa: ARG002
        return {}

    def _edge_above(self, vertex: int, weights: Sequence[str]) -> str:
        if vertex == self._tree.root or vertex in self._tree.other_roots:
            return ""
        edge = self.rooted.edge[vertex]
        names = _shortened(self._edge_names[edge]) if edge in self._edge_names else ""
        return " ".join(filter(None, [*self._notes[edge : edge + 1], weights[edge], names]))

    def _data(self, of: Owner) -> list[str]:
        """All that is written of each vertex, or of each edge."""
        columns = [
            map(str, field.write(column))
            for rows, table in self._tables.items()
            if rows.of == of and rows.is_shown and (of == "vertex" or rows.tree == self._number)
            for field, column in rows.columns(table)
        ]
        rows_of_words = (" ".join(row).split() for row in zip(*columns, strict=True))
        return list(map(" ".join, rows_of_words)) or [""] * self.rooted.size

    def _named_values(self) -> Iterator[tuple[Field, Any, str, Text]]:
        """The values that belong to no vertex or edge, each with a name and what such names mean.

        A row is named after its count: the second of `q lines` is q2, and of `k vertices` k[2].
        """
        seen: Counter[str] = Counter()
        for rows, table in self._tables.items():
            if rows.of in ("vertex", "edge"):
                continue
            count = rows.count.name or ("q" if rows.of == "line" else "list")
            for row_kind, values in table.rows():
                seen[f"{rows.of} {count}"] += 1
                number = seen[f"{rows.of} {count}"]
                for field, value in zip(rows.forms[row_kind], values, strict=True):
                    if rows.of == "line":
                        yield field, value, f"{count}{number}", _in_query(count)
                    elif rows.of == "item":
                        yield field, value, f"{count}[{number}]", _in_list(count)
                    elif field.width.name:
                        for at, item in enumerate(value, 1):
                            name = f"{field.width.name}[{at}]"
                            yield field, (item,), name, _in_list(field.width.name)
                    else:
                        yield field, value, field.label or "v", _NAMED


@cache
def _in_query(count: str) -> Text:
    return Text(f"{count}i: in the i-th query", f"{count}i：出现在第 i 个询问中")


@cache
def _in_list(count: str) -> Text:
    return Text(f"{count}[i]: the i-th in the list", f"{count}[i]：列表中的第 i 个")


def _shortened(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) <= _NAMES_SHOWN:
        return " ".join(names)
    return f"{names[0]} +{len(names) - 1}"
