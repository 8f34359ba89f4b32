"""Clauses that hold nothing, and promise something of each tree."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from ...basics.case import Case
from ...basics.language import Text
from ...basics.tree import leader_of
from ..bounds.arithmetic import parse_number
from ..bounds.bound import Bound
from ..bounds.constraints import AtMost
from ..cases.source import Source
from ..fields.field import Faults
from ..fields.parsing import Parsing
from .case_reader import CaseReader
from .clause import Clause, Tables


class DegreeLimit(Clause):
    examples: ClassVar = {"max-children": "max-children 2", "max-degree": "max-degree 3"}

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Clause | None:
        match words:
            case ["max-children" | "max-degree" as keyword, most] if parse_number(most) > 0:
                return cls(parse_number(most), keyword == "max-degree", parsing.first_vertex)
        return None

    def __init__(self, most: int, counts_parent: bool, first_vertex: int) -> None:
        self.most = most
        self.counts_parent = counts_parent
        self._first_vertex = first_vertex

    def read(self, source: Source, reader: CaseReader) -> None:
        pass

    def write(self, case: Case, tables: Tables) -> str:  # noqa: ARG002
        return ""

    def conditions(self, size: Bound) -> Iterable[AtMost]:
        return [(size, Bound.of(2))] if self.most == self.counts_parent else ()

    def fitted(self, parents: Sequence[int]) -> Sequence[int]:
        return with_room_for(parents, self.most, self.most - self.counts_parent)

    def faults(self, tree: Case) -> Faults:
        rooted, most = tree.rooted(), self.most
        degree = [int(self.counts_parent)] * tree.vertices
        for root in (tree.root, *tree.other_roots):
            degree[root] = 0
        for edge, child in enumerate(rooted.lower_ends):
            degree[vertex := rooted.parent[child]] += child not in tree.other_roots
            if degree[vertex] > most:
                what = (
                    Text("neighbours", "相邻顶点")
                    if self.counts_parent
                    else Text("children", "孩子")
                )
                label = vertex + self._first_vertex
                english = f"vertex {label} has too many {what.en}: the limit is {most}"
                yield edge, Text(english, f"顶点 {label} 的{what.zh}超过了 {most} 个")


def with_room_for(parents: Sequence[int], at_the_root: int, elsewhere: int) -> Sequence[int]:
    """A child whose parent is full goes to the next vertex that has room.

    The vertex just before the child has no children yet, so each parent stays the smaller.
    """
    room = [at_the_root] + [elsewhere] * len(parents)
    onward, fitted = list(range(len(room) + 1)), []
    for wanted in parents:
        parent = leader_of(onward, wanted)
        fitted.append(parent)
        room[parent] -= 1
        if not room[parent]:
            onward[parent] = parent + 1
    return fitted
