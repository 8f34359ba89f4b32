"""The ways of writing a tree."""

from collections.abc import Sequence
from typing import ClassVar

from ..ground.case import Case, Ends
from ..ground.language import Text
from .arithmetic import parse_number
from .bound import Bound
from .clause import Codec, Tables
from .clause_error import ClauseError, cannot_go_together
from .draft import Draft
from .field import Faults, Field, shifted
from .parsing import Parsing
from .rows import Rows
from .source import Source

_MARKED = ("root", "any-root", "forest")


class Edges(Codec):
    examples: ClassVar = {"edges": "edges down any-root 1..1e9"}
    vertices_in_a_row = 2

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Codec | None:
        return cls(words[1:], parsing) if words[0] == "edges" else None

    def __init__(self, words: Sequence[str], parsing: Parsing) -> None:
        flags = {"down", "up", "any-root", "ordered"}.intersection(words)
        super().__init__(parsing, _carried([word for word in words if word not in flags], parsing))
        self.is_rooted = bool(flags & {"down", "up"})
        self.shows_root = self.is_rooted and "any-root" in flags
        self.root_is_first = self.parents_are_smaller = self.is_rooted and "ordered" in flags
        self.is_upward, self.is_ordered = "up" in flags, "ordered" in flags
        if {"down", "up"} <= flags:
            raise cannot_go_together("down", "up")
        if self.parents_are_smaller and self.shows_root:
            raise cannot_go_together("ordered", "any-root")

    def read(self, source: Source, reader: Draft) -> None:
        (ends, starts), root = self.read_edges(source, reader, reader.size - 1), 0
        if self.shows_root:
            root = min(set(range(reader.size)).difference(ends[not self.is_upward]))
        self.keep(source, reader, ends, starts, root)

    def read_edges(self, source: Source, reader: Draft, count: int) -> tuple[Ends, Sequence[int]]:
        """The ends, and where each edge starts. What the edges carry goes into the case."""
        width, first = self.width, self.first_vertex
        taken = source.take(count, width, edges=True)
        firsts = shifted(source.column(starts := taken[::width]), -first)
        seconds = shifted(source.column(taken[1::width]), -first)
        if self.fields:
            reader.read_at(self.edge_rows, source, taken, width)
        return (firsts, seconds), starts

    def write(self, case: Case, tables: Tables) -> str:
        ends = [shifted(column, self.first_vertex) for column in case.ends]
        return self.edge_rows.write(tables[self.edge_rows], before=ends)

    def ends(self, uppers: Sequence[int], lowers: Sequence[int], flips: Sequence[int]) -> Ends:
        if self.is_rooted:
            return (lowers, uppers) if self.is_upward else (uppers, lowers)
        if self.is_ordered:
            return list(map(min, uppers, lowers)), list(map(max, uppers, lowers))
        return (
            [v if flip else u for u, v, flip in zip(uppers, lowers, flips, strict=True)],
            [u if flip else v for u, v, flip in zip(uppers, lowers, flips, strict=True)],
        )

    def faults(self, tree: Case) -> Faults:
        uppers, lowers = tree.ends[::-1] if self.is_upward else tree.ends
        if self.is_rooted:
            yield from backward_edges(tree, lowers, self.first_vertex)
            yield from larger_parents(uppers, lowers) if self.is_ordered else ()
        elif self.is_ordered:
            text = Text("the smaller end should come first", "应当先写编号较小的一端")
            yield from ((edge, text) for edge, _ in larger_parents(uppers, lowers))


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
        self.parents_are_smaller = "ordered" in words
        words = [word for word in words if word != "ordered"]
        self.shows_root = words[:1] in (["any-root"], ["forest"])
        self.is_forest = words[:1] == ["forest"]
        self.has_numbered_edges = not self.is_forest
        self.root_is_first = not self.shows_root or self.parents_are_smaller
        self.line_each = line_each
        self.has_mark = bool(words) and words[0] in _MARKED
        if self.has_mark:
            super().__init__(parsing)
            self.mark = None if words[1:2] == ["self"] else parse_mark(words[1:], parsing)
            self.rows = Rows("vertex", parsing.size, _carried(words[2:], parsing))
            self.tables, self.constants = [self.edge_rows, self.rows], [self.mark or 0]
        else:
            super().__init__(parsing, _carried(words, parsing))
            self.rows = self.edge_rows
        if self.rows.fields and not line_each:
            english = "one line holds only the parents; for more, write parent lines"
            raise ClauseError(
                Text(english, "这一行只能有各顶点的父亲；若还有其他数，请写 parent lines")
            )

    def read(self, source: Source, reader: Draft) -> None:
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


def parse_mark(words: Sequence[str], parsing: Parsing) -> int:
    """The number that stands where there is no parent, or no child."""
    if words and (mark := parse_number(words[0])) < parsing.first_vertex:
        return mark
    english = "this needs a number below the first vertex to stand for none, such as -1"
    raise ClauseError(Text(english, "这里需要一个小于首个顶点编号的数来表示“没有”，例如 -1"))


def backward_edges(tree: Case, lowers: Sequence[int], first_vertex: int) -> Faults:
    root, children = tree.root + first_vertex, enumerate(tree.rooted().lower_ends)
    english = f"with {root} as the root, this edge is written the wrong way round"
    text = Text(english, f"以 {root} 为根时，这条边的两端写反了")
    return ((edge, text) for edge, child in children if child != lowers[edge])


def _carried(words: Sequence[str], parsing: Parsing) -> Sequence[Field]:
    fields = parsing.line(words)
    if any(field.width != Bound.of(1) for field in fields):
        english = "each field here must be one number or word"
        raise ClauseError(Text(english, "这里的每个字段只能是一个数或一个单词"))
    return fields


def larger_parents(uppers: Sequence[int], lowers: Sequence[int]) -> Faults:
    text = Text("the parent is not smaller than its child", "父亲的编号不小于孩子的编号")
    return ((edge, text) for edge, upper in enumerate(uppers) if upper > lowers[edge])
