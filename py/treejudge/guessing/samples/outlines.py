"""Search for outlines: the ways to cut the samples into cases, and their cases into blocks.

The first case proposes the blocks, and the others must follow them. Each choice has a cost, which
is higher for what statements seldom ask, so the cheapest outline is the likeliest. The unit is the
cost of one ordinary clause.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, product
from math import inf
from typing import Literal, NamedTuple, get_args

from ...basics import limits
from .blocks import TREES, Block, Position, SampleLines
from .query_types import WIDEST, QueryType, Style, Words, sort_into_types

Cases = Literal["one", "counted", "eof", "until"]

_BLOCK_COSTS = {
    "named": 1, "values": 1, "letters": 1, "queries": 1, "list": 1.5, "value lines": 1.5,
} | {kind: tree.cost for kind, tree in TREES.items()}  # fmt: skip
_CASES_COSTS = {"one": 0, "counted": 0.5, "until": 1, "eof": 3}
_NUMBER_COST = 1
"""For a named number. It is earned back when the number turns out to count something."""
_SLIGHT = 0.5
"""For what is common but not the rule: vertices from 0, or one more field on each line."""
_RARE = 2
"""For a size that counts edges, or a list of n-1 numbers that may be a tree itself."""
_UNUSUAL = 3
"""For a size that is not the first number, queries before the tree, and the like."""
_TINY_TREE_COSTS = {2: 4, 3: 2}
"""Almost any numbers can be read as so few vertices."""
_LIKELY_STYLE, _UNLIKELY_STYLE = -0.25, 1.25
"""Lines that can be read in two styles go to the likely one, else to the plain one."""
_SELDOM_BY_CHANCE = 0.1
"""Below this chance that vertices would all be so small, first numbers are types of query."""

_MOST_COST = 9
_MOST_COST_OF_PARENTS = 6.5
"""Numbers are far likelier to be parents by chance than edges, so less else may be odd."""
_NEARLY_THE_MOST = 1.5
"""So near to the most that it may cost, an outline is loose however large its trees."""
_WORTH_OF_AN_ENTRY = {"edges": 1.25, "n-1 parents": 0.75, "n parents": 0.5, "any numbers": 0.2}
"""How much cost each edge of the samples outweighs. Inputs with no tree often have n and then n
small numbers, seldom n-1 of them, and hardly ever pairs that form a tree. With one worth for all
parents and one most cost, twice as many samples with no tree were given a format."""

_MOST_STEPS = 150
"""Outlines to extend before giving up, and as many again for each unit of leeway. It bounds the
time whatever the size of the samples."""


class FirstLine(NamedTuple):
    """How a case begins."""

    first_vertex: int
    width: int
    size_at: int
    counts_edges: bool
    """Whether the size is n-1."""


class CutCase(NamedTuple):
    sample: SampleLines
    starts: list[Position]
    """Where each block begins, and where the last one ends."""


class Outline(NamedTuple):
    """A format without its ranges and promises."""

    cost: float
    cases: Cases
    first_line: FirstLine
    blocks: tuple[Block, ...]
    """The first of them is the case's first line."""
    cut: list[CutCase]
    """The cases of every sample."""
    is_loose: bool
    """Whether numbers that hold no tree at all could fit as well."""

    def lines(self, block: int) -> list[tuple[Words, Position]]:
        """A block's lines in all the samples, each with its case."""
        return [
            (words, starts[block])
            for sample, starts in self.cut
            for words in sample.words[starts[block].line : starts[block + 1].line]
        ]

    def query_types(self, block: int) -> list[QueryType]:
        return sort_into_types([words for words, _ in self.lines(block)], self.blocks[block].style)


class _Partial(NamedTuple):
    """An outline of the first case, so far."""

    cost: float
    is_counted: bool
    first_line: FirstLine
    blocks: tuple[Block, ...]
    end: Position

    @property
    def trees(self) -> list[str]:
        return [block.kind for block in self.blocks if block.kind in TREES]

    @property
    def most_cost(self) -> float:
        has_parents = any(kind.startswith("parent") for kind in self.trees)
        return _MOST_COST_OF_PARENTS if has_parents else _MOST_COST


class OutlineSearch:
    """Yields outlines, the cheaper mostly first."""

    def __init__(self, samples: Sequence[SampleLines], leeway: int) -> None:
        """The first sample proposes. `leeway` lets in odder outlines, for a statement to judge."""
        self._samples = samples
        self._leeway = leeway
        self.most_cost = inf
        """To be lowered once a good outline has come, which ends the search sooner."""
        self.has_met_a_tree = False

    def __iter__(self) -> Iterator[Outline]:
        first, order = self._samples[0], count()
        pending = sorted((so_far.cost, next(order), so_far) for so_far in _beginnings(first))
        for _ in range(_MOST_STEPS * (1 + self._leeway)):
            if not pending or pending[0][0] > self.most_cost:
                return
            *_, so_far = heappop(pending)
            self.has_met_a_tree |= "edges" in so_far.trees and so_far.end.vertices > 2
            outline = _whole(self._samples, so_far) if so_far.trees else None
            if outline and outline.cost <= so_far.most_cost + self._leeway:
                yield outline
            for longer in _continuations(first, so_far):
                if longer.cost <= longer.most_cost + self._leeway:
                    heappush(pending, (longer.cost, next(order), longer))


def _beginnings(sample: SampleLines) -> Iterator[_Partial]:
    for is_counted in (False, True) if len(sample.row(0)) == 1 else (False,):
        width = len(sample.row(is_counted))
        sizes = range(width if width <= WIDEST else 0)
        for first_vertex, size_at, counts_edges in product((1, 0), sizes, (False, True)):
            first_line = FirstLine(first_vertex, width, size_at, counts_edges)
            end = _begin_case(sample, first_line, is_counted)
            # A lone vertex fits anything, so it may only come first in a count of cases.
            if end and (end.vertices > 1 or (is_counted and sample.rows[0][0] > 1)):
                cost = _NUMBER_COST * (width - 1) + _SLIGHT * (first_vertex == 0)
                cost += _UNUSUAL * (size_at > 0) + _RARE * counts_edges
                yield _Partial(cost, is_counted, first_line, (Block("named", width),), end)


def _begin_case(sample: SampleLines, first_line: FirstLine, line: int) -> Position | None:
    row = sample.row(line)
    if len(row) != first_line.width:
        return None
    vertices = row[first_line.size_at] + first_line.counts_edges
    fits = 1 <= vertices <= limits.VERTICES
    return Position(line + 1, first_line.first_vertex, vertices, row) if fits else None


def _continuations(sample: SampleLines, so_far: _Partial) -> Iterator[_Partial]:
    for block in _candidates(sample, so_far):
        if end := sample.after(block, so_far.end):
            cost = so_far.cost + _cost(sample, block, so_far, end.line)
            yield so_far._replace(cost=cost, blocks=(*so_far.blocks, block), end=end)


def _candidates(sample: SampleLines, so_far: _Partial) -> Iterator[Block]:
    width = len(sample.line(so_far.end.line))
    # With one vertex there is no line to measure: the later cases will tell.
    widths = range(1, 5) if so_far.end.vertices == 1 else [width] * (0 < width <= WIDEST)
    for kind, tree in TREES.items():
        if so_far.trees not in ([], [kind], [kind] * 2):
            continue
        if tree.columns:
            yield from (Block(kind, each) for each in widths if each >= tree.columns)
        else:
            yield Block(kind)
    if not width:
        return
    yield from (Block("values"), Block("letters"))
    if width <= WIDEST:
        yield from (Block("value lines", width), Block("named", width))
    for counter, number in enumerate(so_far.end.named):
        if counter != so_far.first_line.size_at and number > 0:
            yield Block("list", counter=counter)
            yield from (Block("queries", counter=counter, style=style) for style in get_args(Style))
    yield Block("list")


def _cost(sample: SampleLines, block: Block, so_far: _Partial, end: int) -> float:
    start = so_far.end
    repeats = sum(earlier.kind == block.kind for earlier in so_far.blocks[1:])
    cost = _BLOCK_COSTS[block.kind] + repeats
    if block.kind in TREES:
        return cost + _SLIGHT * max(0, block.width - (TREES[block.kind].columns or 0))
    match block.kind:
        case "named":
            cost += _NUMBER_COST * block.width + max(0, block.width - 2)
        case "value lines":
            cost += _SLIGHT * (block.width - 1)
        case "letters":  # which may be just a short number
            word = sample.words[start.line][0]
            cost += _UNUSUAL * (word.isdigit() and max(word) > "1")
        case "list" if block.counter is None:
            cost += _RARE * (not so_far.trees or start.vertices <= max(_TINY_TREE_COSTS))
        case "list":  # most are sets of vertices
            row = sample.rows[start.line]
            cost += len(set(row)) < len(row) or not all(map(start.is_vertex, row))
        case "queries":
            cost += _UNUSUAL * (not so_far.trees)
            cost += _style_cost(block.style, sample.words[start.line : end], start)
    if block.counter is None:
        return cost
    is_new = all(earlier.counter != block.counter for earlier in so_far.blocks)
    return cost - _NUMBER_COST if is_new else cost + _NUMBER_COST


def _style_cost(style: Style, lines: Sequence[Words], start: Position) -> float:
    firsts, widths = {words[0] for words in lines}, set(map(len, lines))
    if style == "plain" or not all(map(str.isdigit, firsts)):
        return 0
    highest = max(map(int, firsts))
    if len(widths) > 1:  # Types are numbered without gaps, and the lengths of lists are not.
        are_types = highest <= max(2, len(firsts))
        return _LIKELY_STYLE if are_types == (style == "typed") else 0
    chance = min(1, (highest + 1 - start.first_vertex) / start.vertices) ** len(lines)
    is_likely = style == "typed" and chance < _SELDOM_BY_CHANCE and widths != {1}
    return _LIKELY_STYLE if is_likely else _UNLIKELY_STYLE


def _whole(samples: Sequence[SampleLines], so_far: _Partial) -> Outline | None:
    """The outline, if the rest of the samples follow the first case."""
    cut: list[CutCase] = []
    kind: Cases = "counted" if so_far.is_counted else "one"
    for sample in samples:
        if not (cases := _cut(sample, so_far)):
            return None
        cut += cases
        if cases[-1].starts[-1].line < len(sample.rows):
            kind = "until"
        elif kind == "one" and len(cases) > 1:
            kind = "eof"
    sizes = [case.starts[1].vertices for case in cut]
    if max(sizes) < 2:
        return None
    cost = so_far.cost + _CASES_COSTS[kind] + _TINY_TREE_COSTS.get(max(sizes), 0)
    evidence = sum(size - 1 for size in sizes if size > 2) * _WORTH_OF_AN_ENTRY[_entry(so_far)]
    is_loose = not evidence or so_far.cost > evidence or cost >= so_far.most_cost - _NEARLY_THE_MOST
    return Outline(cost, kind, so_far.first_line, so_far.blocks, cut, is_loose)


def _entry(so_far: _Partial) -> str:
    """What the tree's entries look like, as a key of _WORTH_OF_AN_ENTRY."""
    kind, counts_edges = so_far.trees[0], so_far.first_line.counts_edges
    if not kind.startswith("parent"):
        return "n-1 parents" if counts_edges else "edges"
    if counts_edges or kind.endswith("self"):
        return "any numbers"
    return "n-1 parents" if TREES[kind].fewer or "-1" in kind else "n parents"


def _cut(sample: SampleLines, so_far: _Partial) -> list[CutCase] | None:
    cases = []
    line, end = int(so_far.is_counted), len(sample.rows)
    last = sample.row(end - 1)
    ends_cases = len(last) in (1, so_far.first_line.width) and set(last) in ({0}, {-1})
    while line < end and not (line == end - 1 and ends_cases and not so_far.is_counted):
        if not (starts := _follow(sample, so_far, line)):
            return None
        cases.append(CutCase(sample, starts))
        line = starts[-1].line
    return None if so_far.is_counted and sample.row(0) != (len(cases),) else cases


def _follow(sample: SampleLines, so_far: _Partial, line: int) -> list[Position] | None:
    if not (position := _begin_case(sample, so_far.first_line, line)):
        return None
    starts = [position._replace(line=line), position]
    for block in so_far.blocks[1:]:
        if not (position := sample.after(block, position)):
            return None
        starts.append(position)
    return starts
