"""A case of the user's own problem, as its drawing labels it. There is no solution to show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ...basics.case import Case, Owner
from ...basics.data import Data
from ...basics.language import Text
from ...notation.fields.field import Field
from ...notation.format import Format

_NAMES_SHOWN = 3
_IN_QUERY = Text("In the i-th query", "出现在第 i 个询问中")
_IN_LIST = Text("The i-th in its list", "列表中的第 i 个")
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
        self._patterns: dict[Text, str] = {}
        """For the legend: what each sort of name looks like."""
        for field, value, pattern, number, meaning in self._named_values():
            vertices = list(field.named_vertices(value, self.rooted))
            edges = [] if self._number else list(field.named_edges(value, self.rooted))
            for vertex in vertices:
                self._vertex_names[vertex].append(pattern.format(number))
            for edge in edges:
                self._edge_names[edge].append(pattern.format(number))
            if vertices or edges:
                self._patterns.setdefault(meaning, pattern)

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
            "names": [(name.format("i"), meaning) for meaning, name in self._patterns.items()],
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

    def _named_values(self) -> Iterator[tuple[Field, Any, str, int, Text]]:
        """Each value of no vertex or edge: its name's pattern and number, and what that means.

        A row is named after its count: the second of `q lines` is q2, and of `k vertices` k[2].
        """
        seen: Counter[str] = Counter()
        for rows, table in self._tables.items():
            if rows.of in ("vertex", "edge"):
                continue
            if rows.of == "line":
                pattern, meaning = (rows.count.name or "q") + "{}", _IN_QUERY
            else:
                pattern, meaning = (rows.count.name or "list") + "[{}]", _IN_LIST
            for row_kind, values in table.rows():
                seen[pattern] += rows.of != "case"
                for field, value in zip(rows.forms[row_kind], values, strict=True):
                    if rows.of != "case":
                        yield field, value, pattern, seen[pattern], meaning
                    elif length := field.width.name:
                        for number, item in enumerate(value, 1):
                            yield field, (item,), length + "[{}]", number, _IN_LIST
                    else:
                        yield field, value, field.label or "v", 0, _NAMED


def _shortened(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) <= _NAMES_SHOWN:
        return " ".join(names)
    return f"{names[0]} +{len(names) - 1}"
