"""A sample's lines, and whether some of them can be a given kind of clause."""

import re
from functools import cache
from typing import NamedTuple

from ...basics import limits
from ...basics.errors import InputError
from ...notation.format import Format
from ...notation.syntax.parser import parse_format
from ..fit import first_fault
from .query_types import NUMBER, Style, Words, sort_into_types

Row = tuple[int, ...]

_FIRST_LOOK = 8
"""Most wrong guesses fail within so many lines, which saves reading a large sample."""

_NUMBERS = re.compile(rf"\s*+(?:(?:{NUMBER.pattern})(?:\s++|$))*+")
_LETTERS = re.compile(r"[0-9]+|[A-Za-z]+|[-+*#.?()<>01A-Za-z]+")


class Block(NamedTuple):
    """The lines that one clause reads: the clause without its ranges."""

    kind: str
    """A key of TREES, or: named, values, letters, value lines, list, queries."""
    width: int = 0
    """The numbers on each of its lines, where that is fixed."""
    counter: int | None = None
    """The index of the named number that counts its lines or items."""
    style: Style = "plain"

    @property
    def is_one_line(self) -> bool:
        if self.kind in TREES:
            return TREES[self.kind].columns is None
        return self.kind in ("named", "values", "letters", "list")


class TreeClause(NamedTuple):
    """Where a tree is written. Whether what is there is a tree, only the reader knows."""

    cost: float
    """How rare it is in statements, beside plain edges."""
    fewer: int
    """How many fewer entries it has than vertices."""
    columns: int | None
    """How many numbers of each entry's line are the tree's: 0 for all, None if it is one line."""


_ROOT_COSTS = {
    "any-root self": 1, "any-root 0": 1, "any-root -1": 1, "forest 0": 2, "forest -1": 1.5,
}  # fmt: skip
TREES = {
    "edges": TreeClause(0, 1, 2),
    "parents": TreeClause(1, 1, None),
    "parent lines": TreeClause(1.5, 1, 1),
    **{f"parents {root}": TreeClause(1 + cost, 0, None) for root, cost in _ROOT_COSTS.items()},
    **{f"parent lines {root}": TreeClause(1.5 + cost, 0, 1) for root, cost in _ROOT_COSTS.items()},
    **{
        lists + labelled + root: TreeClause(1 if root else 0.5, 0, 0)
        for lists in ("left right 0", "left right -1", "children")
        for labelled in ("", " labelled")
        for root in ("", " any-root")
    },
}


class Position(NamedTuple):
    """A line of a case, and what is known by then."""

    line: int
    first_vertex: int
    vertices: int
    named: Row

    def is_vertex(self, number: int) -> bool:
        return 0 <= number - self.first_vertex < self.vertices

    def entries(self, block: Block) -> int:
        """How many lines the block has here or, if it is one line, how many items."""
        if block.counter is not None:
            return self.named[block.counter]
        if block.kind in TREES:
            return self.vertices - TREES[block.kind].fewer
        return self.vertices - (block.kind == "list")


class SampleLines:
    """Blank lines are left out."""

    def __init__(self, text: str) -> None:
        self.text = text
        lines = [line for line in text.split("\n") if line.strip()]
        self.words = [line.split() for line in lines]
        self.rows: list[Row] = [
            tuple(map(int, words)) if _NUMBERS.fullmatch(line) else ()
            for line, words in zip(lines, self.words, strict=True)
        ]
        """Empty for a line that holds anything but numbers."""
        self._are_queries = cache(self._check_queries)
        self._is_tree = cache(self._check_tree)

    def row(self, line: int) -> Row:
        return self.rows[line] if line < len(self.rows) else ()

    def line(self, line: int) -> Words:
        return self.words[line] if line < len(self.words) else []

    def is_graph(self) -> bool:
        """Whether it is just `n m` and too many edges, though the first of them may be a tree."""
        if len(self.row(0)) != 2 or len(set(map(len, self.rows[1:]))) != 1:
            return False
        vertices, edges = self.rows[0]
        ends = [end for row in self.rows[1:] for end in row[:2]]
        return 1 < vertices <= edges == len(ends) / 2 and 0 <= min(ends) <= max(ends) <= vertices

    def after(self, block: Block, start: Position) -> Position | None:
        """Where the block ends, if the lines from `start` on can be it."""
        entries = start.entries(block)
        end = start.line + (min(1, entries) if block.is_one_line else entries)
        if not start.line <= end <= len(self.rows) or not self._fits(block, start, end):
            return None
        named = self.rows[start.line] if block.kind == "named" else ()
        return start._replace(line=end, named=start.named + named)

    def _fits(self, block: Block, start: Position, end: int) -> bool:
        if start.line == end:
            return True
        first = self.words[start.line]
        match block.kind:
            case "queries":
                return self._are_queries(start.line, end, block.style)
            case "letters":
                is_one_word = len(first) == 1 and len(first[0]) == start.vertices
                return is_one_word and bool(_LETTERS.fullmatch(first[0]))
            case "named":
                return len(self.rows[start.line]) == block.width
        if block.is_one_line:
            if len(self.rows[start.line]) != start.entries(block):
                return False
        elif block.width and not (
            len(first) == block.width and self._are_queries(start.line, end, "plain")
        ):
            return False
        return block.kind not in TREES or self._is_tree(block.kind, start._replace(named=()), end)

    def _check_queries(self, start: int, end: int, style: Style) -> bool:
        stops = sorted({min(start + _FIRST_LOOK, end), end})
        return all(sort_into_types(self.words[start:stop], style) for stop in stops)

    def _check_tree(self, kind: str, start: Position, end: int) -> bool:
        rows, columns = self.words[start.line : end], TREES[kind].columns
        # The reader takes no notice of line ends, so they are checked here.
        if columns == 0 and not all(_is_a_line_of_children(kind, words) for words in rows):
            return False
        tree = _format_of_a_tree(kind, start.first_vertex)
        lines = (" ".join(words[: columns or None]) for words in rows)
        return tree is not None and not first_fault(tree, "\n".join([str(start.vertices), *lines]))


def _is_a_line_of_children(kind: str, words: Words) -> bool:
    own = words["labelled" in kind :]
    return len(own) == 2 if kind.startswith("left") else own[:1] == [str(len(own) - 1)]


@cache
def _format_of_a_tree(kind: str, first_vertex: int) -> Format | None:
    try:
        return parse_format(f"from {first_vertex}; n=1..{limits.VERTICES}; {kind}")
    except InputError:  # such as 0 for no parent, where 0 is a vertex
        return None
