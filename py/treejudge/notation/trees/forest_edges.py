"""`m edges`: a forest, written as fewer edges than a tree has."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from ...basics.case import Case, Ends, Table, picked
from ...basics.language import Text
from ...basics.tree import leader_of
from ..bounds.arithmetic import NAME
from ..bounds.bound import SIZE, Bound
from ..bounds.constraints import AtMost
from ..cases.source import Source
from ..clause_error import ClauseError
from ..clauses.case_reader import CaseReader
from ..clauses.clause import Tables
from ..fields.field import Faults, shifted
from ..fields.parsing import Parsing
from .codec import Codec
from .edges import Edges


class ForestEdges(Edges):
    is_forest = True

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Codec | None:
        if words[1:2] != ["edges"]:
            return None
        count = parsing.bound(words[0])
        return (
            Edges(words[2:], parsing)
            if count == parsing.size - 1
            else cls(count, words[2:], parsing)
        )

    def __init__(self, count: Bound, words: Sequence[str], parsing: Parsing) -> None:
        super().__init__(words, parsing)
        self.shows_root, self.count_name, self.count = True, count.name, count
        is_plain = all(field.fits_only_if_valid and not field.is_vertex for field in self.fields)
        summed = re.findall(NAME, " ".join(parsing.settings.totals))
        if count.name in ("", SIZE, *summed) or not is_plain:
            raise ClauseError(
                Text(
                    "a forest's edges need a count with a name of its own and no total, "
                    "and carry only plain ranges or letters",
                    "森林的边数必须单独命名且不限制总和，边上只能带普通的范围或字符",
                )
            )

    def conditions(self, size: Bound) -> Iterable[AtMost]:
        return [(Bound.of(0), self.count), (self.count, size - 1)]

    def read(self, source: Source, reader: CaseReader) -> None:
        size, count = reader.size, self.count.at(reader.scope)
        if not 0 <= count < size:
            english = f"a forest of {size:,} vertices cannot have {count:,} edges"
            reason = Text(english, f"{size:,} 个顶点的森林不可能有 {count:,} 条边")
            raise source.error(reason, source.position - 1)
        (firsts, seconds), starts = self.read_edges(source, reader, count)
        lowers = (firsts if self.is_upward else seconds) if self.is_rooted else ()
        root, *others = _roots(size, (firsts, seconds), set(lowers))[: size - count]
        if self.fields:  # the edges that join the trees need valid data too
            zeros = Table.plain("edge", size - 1, [[0] * (size - 1)] * len(self.fields))
            [filler], [read] = (
                self.edge_rows.repaired(zeros, reader).columns,
                reader.tables[self.edge_rows].columns,
            )
            columns = [[*real, *rest[count:]] for real, rest in zip(read, filler, strict=True)]
            reader.tables[self.edge_rows] = Table.plain("edge", size - 1, columns)
        ends = [*firsts, *[root] * len(others)], [*seconds, *others]
        self.keep(
            source, reader, ends, [*starts, *[source.position - 1] * len(others)], root, *others
        )

    def write(self, case: Case, tables: Tables) -> str:
        real = [at for at, v in enumerate(case.rooted().lower_ends) if v not in case.other_roots]
        ends = [shifted(picked(column, real), self.first_vertex) for column in case.ends]
        return self.edge_rows.write(tables[self.edge_rows].select(real), before=ends)

    def faults(self, tree: Case) -> Faults:
        children = tree.rooted().lower_ends
        return (
            fault for fault in super().faults(tree) if children[fault[0]] not in tree.other_roots
        )


def _roots(size: int, ends: Ends, children: set[int]) -> list[int]:
    """One vertex of each tree: its first that is no child. Faulty edges are named later."""
    leader = list(range(size))
    find = partial(leader_of, leader)

    for u, v in zip(*ends, strict=True):
        if 0 <= u < size and 0 <= v < size:
            leader[find(u)] = find(v)
    roots: dict[int, int] = {}
    for vertex in sorted(range(size), key=children.__contains__):
        roots.setdefault(find(vertex), vertex)
    return list(roots.values())
