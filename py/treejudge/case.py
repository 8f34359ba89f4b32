"""One case of either problem, and the way a judge writes cases down."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .tree import Rooted, Tree, peel

Edge = tuple[int, ...]
"""One line of input: the two ends, then whatever else the problem says of an edge."""


class Case(NamedTuple):
    """A tree's edges exactly as they were written, and the tree they make."""

    columns: tuple[Sequence[int], ...]
    tree: Tree

    @classmethod
    def of(cls, edges: Sequence[Edge]) -> "Case":
        """Build a case from one or more edges that are known to form a tree."""
        columns = tuple(zip(*edges, strict=True))
        tree = peel(len(edges) + 1, columns[0], columns[1])
        if tree is None:
            raise ValueError("the edges do not form a tree")
        return cls(columns, tree)

    @property
    def vertices(self) -> int:
        return len(self.tree.parent)

    def edges(self) -> list[Edge]:
        return list(zip(*self.columns, strict=True))

    def rooted(self, root: int = 0) -> Rooted:
        return Rooted(self.columns[0], self.columns[1], root)


class Format(NamedTuple):
    """A case is its size, then a line of `width` numbers for each edge."""

    width: int
    sized_by_vertices: bool
    """Whether the size counts vertices or edges."""
    judge_cases: int | None
    """The most cases in a file that begins with their count; None if there is no count."""
    judge_sizes: range
    our_sizes: range
    answer_prefix: str = ""

    @property
    def counted(self) -> bool:
        return self.judge_cases is not None

    def edge_count(self, size: int) -> int:
        return size - self.sized_by_vertices

    def size(self, case: Case) -> int:
        return case.vertices - 1 + self.sized_by_vertices

    def write_case(self, case: Case) -> str:
        line = " ".join(["%d"] * self.width) + "\n"
        return f"{self.size(case)}\n" + "".join([line % edge for edge in case.edges()])

    def write_count(self, cases: int) -> str:
        return f"{cases}\n" if self.counted else ""

    def write_input(self, cases: Sequence[Case]) -> str:
        return self.write_count(len(cases)) + "".join(map(self.write_case, cases))

    def write_answer(self, answer: int) -> str:
        return f"{self.answer_prefix}{answer}"

    def write_output(self, answers: Iterable[int]) -> str:
        return "".join([self.write_answer(answer) + "\n" for answer in answers])
