"""A tree written as a line for each edge."""

from collections.abc import Sequence
from typing import ClassVar

from ...basics.case import Case, Ends
from ...basics.language import Text
from ..cases.source import Source
from ..clause_error import cannot_go_together
from ..clauses.case_reader import CaseReader
from ..clauses.clause import Tables
from ..fields.field import Faults, shifted
from ..fields.parsing import Parsing
from .codec import Codec, backward_edges, carried_fields, larger_parents


class Edges(Codec):
    examples: ClassVar = {"edges": "edges down any-root 1..1e9"}
    vertices_in_a_row = 2

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Codec | None:
        return cls(words[1:], parsing) if words[0] == "edges" else None

    def __init__(self, words: Sequence[str], parsing: Parsing) -> None:
        flags = {"down", "up", "any-root", "ordered"}.intersection(words)
        super().__init__(
            parsing, carried_fields([word for word in words if word not in flags], parsing)
        )
        self.is_rooted = bool(flags & {"down", "up"})
        self.shows_root = self.is_rooted and "any-root" in flags
        self.root_is_first = self.parents_are_smaller = self.is_rooted and "ordered" in flags
        self.is_upward, self.is_ordered = "up" in flags, "ordered" in flags
        if {"down", "up"} <= flags:
            raise cannot_go_together("down", "up")
        if self.parents_are_smaller and self.shows_root:
            raise cannot_go_together("ordered", "any-root")

    def read(self, source: Source, reader: CaseReader) -> None:
        (ends, starts), root = self.read_edges(source, reader, reader.size - 1), 0
        if self.shows_root:
            root = min(set(range(reader.size)).difference(ends[not self.is_upward]))
        self.keep(source, reader, ends, starts, root)

    def read_edges(
        self, source: Source, reader: CaseReader, count: int
    ) -> tuple[Ends, Sequence[int]]:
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
