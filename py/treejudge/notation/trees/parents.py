"""A tree written as the parent of each vertex."""

from collections.abc import Sequence
from typing import ClassVar

from ...basics.case import Case
from ...basics.language import Text
from ..cases.source import Source
from ..clause_error import ClauseError
from ..clauses.case_reader import CaseReader
from ..clauses.clause import Tables
from ..clauses.rows import Rows
from ..fields.field import Faults, shifted
from ..fields.parsing import Parsing
from .codec import Codec, carried_fields, larger_parents, parse_mark

_MARKED = ("root", "any-root", "forest")


class Parents(Codec):
    """With a mark for the root's parent, the root has an entry too, and data is a vertex's."""

    examples: ClassVar = {"parents": "parents any-root -1", "parent": "parent lines 1..1e9"}

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Codec | None:
        match words:
            case ["parent", "lines", *rest]:
                return cls(rest, parsing, line_each=True)
            case ["parents", *rest]:
                return cls(rest, parsing, line_each=False)
        return None

    def __init__(self, words: Sequence[str], parsing: Parsing, *, line_each: bool) -> None:
        self.parents_are_smaller = self.has_one_labelling = "ordered" in words
        words = [word for word in words if word != "ordered"]
        self.shows_root = words[:1] in (["any-root"], ["forest"])
        self.is_forest = words[:1] == ["forest"]
        self.root_is_first = not self.shows_root or self.parents_are_smaller
        self.line_each = line_each
        self.has_mark = bool(words) and words[0] in _MARKED
        if self.has_mark:
            super().__init__(parsing)
            self.mark = None if words[1:2] == ["self"] else parse_mark(words[1:], parsing)
            self.rows = Rows("vertex", parsing.size, carried_fields(words[2:], parsing))
            self.tables, self.constants = [self.edge_rows, self.rows], [self.mark or 0]
        else:
            super().__init__(parsing, carried_fields(words, parsing))
            self.rows = self.edge_rows
        if self.rows.fields and not line_each:
            english = "one line holds only the parents; for more, write parent lines"
            raise ClauseError(
                Text(english, "这一行只能有各顶点的父亲；若还有其他数，请写 parent lines")
            )

    def read(self, source: Source, reader: CaseReader) -> None:
        count, width = self.rows.count.at(reader.scope), 1 + len(self.rows.fields)
        taken = source.take(count, width) if self.line_each else source.take(1, count)
        starts = list(taken[::width])
        parents = list(shifted(source.column(taken[::width]), -self.first_vertex))
        reader.read_at(self.rows, source, taken, width)
        children, roots = list(range(reader.size - count, reader.size)), [0]
        if self.has_mark:
            roots = [v for v, parent in enumerate(parents) if parent == self._mark_for(v)]
            if not roots or (roots[1:] and not self.is_forest):
                mark, found = "self" if self.mark is None else self.mark, len(roots)
                english = f"one vertex should have the parent {mark}, as the root, and {found:,} do"
                chinese = f"应当恰有一个顶点（根）的父亲是 {mark}，但现在有 {found:,} 个"
                raise source.error(Text(english, chinese), taken.start)
            if roots[0] and not self.shows_root:
                english = "the first vertex should be the root"
                raise source.error(Text(english, "根应当是首个顶点"), taken.start)
            for root in roots:
                parents[root] = roots[0]
            del parents[roots[0]], children[roots[0]], starts[roots[0]]
        self.keep(source, reader, (parents, children), starts, *roots)

    def write(self, case: Case, tables: Tables) -> str:
        parents = list(case.ends[0])
        if self.has_mark:
            parents.insert(case.root, 0)
            for root in (case.root, *case.other_roots):
                parents[root] = self._mark_for(root)
        written = shifted(parents, self.first_vertex)
        if not self.line_each:
            return " ".join(map(str, written)) + "\n"
        return self.rows.write(tables[self.rows], before=[written])

    def edge_order(self, uppers: Sequence[int], lowers: Sequence[int]) -> Sequence[int]:  # noqa: ARG002
        return lowers

    def faults(self, tree: Case) -> Faults:
        faults = larger_parents(*tree.ends) if self.parents_are_smaller else ()
        return (fault for fault in faults if tree.ends[1][fault[0]] not in tree.other_roots)

    def _mark_for(self, root: int) -> int:
        """Counted from 0, like a parent."""
        return root if self.mark is None else self.mark - self.first_vertex
