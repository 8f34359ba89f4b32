"""Pair an outline's blocks with the statement's descriptions of lines, and fields with names.

Both are in the order of the input, so this is an alignment. Its score says how well the statement
bears the outline out, which settles what the samples alone leave open. Scores are in the unit of
an outline's cost, from which they are subtracted.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from .samples.blocks import TREES, Block
from .samples.outlines import Outline
from .statement.line_descriptions import LineDescription
from .statement.prose import Prose, Variable

_SAME_COUNT = 3.5
"""The description counts by the block's own number. Nothing says more, so it outweighs words."""
_COUNT_OF_EDGES = 2.5
"""It counts by another number, as “m lines” does, which is n-1 in every sample."""
_CLEAR_WORDS = 2
"""Its words say what the block is: parents, children, the number of cases."""
_HINT = 1
"""What agrees, and often does so by chance: the number of names, or the word “edge”."""
_LEFT_OUT = -1.5
"""A block has no description, or a description with a count has no block."""
_BEAM = 6
"""Alignments that are kept after each block."""

PARENTS = r"(?i)parent|boss|superior|manager|supervisor|ancestor|父|上司|上级|领导|親"
CHILDREN = r"(?i)child|\bsons?\b|subordinate|儿子|孩子|子[结节]点|下属"
EDGES = r"(?i)edge|road|connect|边|路|连"
ROOT_MARK = r"[=≠为是] ?(?:0|-1)"
_OWN_VERTEX = r"\bi ?\+ ?1|(?:vertex|node|city|点) ?i\b|\bi ?号"
_ONE_MORE_VERTEX = r"\b[nN] ?\+ ?1\)?\s+(?:vertices|nodes|个)"
_OWN_PARENT = r"_(\w+) ?= ?\1\b|itself|[it]s own|自[己身]"


class Pairing(NamedTuple):
    """What the statement says of one block."""

    line: LineDescription = LineDescription((0, 0), [])
    names: Sequence[str] = ()
    """One for each field, or none at all."""
    is_counted_alike: bool = False
    """Whether the description gives as many lines or items as the samples have."""
    word_score: float = 0

    def variables(self, fields: int) -> list[Variable]:
        return [Variable(name, self.line.span) for name in self.names or [""] * fields]


class Match(NamedTuple):
    score: float = 0
    pairings: tuple[Pairing, ...] = ()
    """One for the count of cases, which may be empty, and then one for each block."""
    named: tuple[str, ...] = ()
    """What the statement calls each named number."""
    last_line: int = -1
    """The index of the description that was paired last."""
    names_used: int = 0
    """How many of its names are taken. One description may cover several blocks."""
    unpaired: int = 0
    """Blocks that have no description."""
    skipped: int = 0
    """Descriptions that give a count, and have no block."""


def best_match(outline: Outline, prose: Prose) -> Match:
    if not prose.lines:
        return Match(pairings=(Pairing(),) * (len(outline.blocks) + 1))
    aligner = _Aligner(outline, prose)
    is_counted = outline.cases == "counted"
    matches = [Match() if is_counted else Match(pairings=(Pairing(),))]
    for at in range(-is_counted, len(outline.blocks)):
        matches = sorted(aligner.extended(matches, at), key=lambda match: -match.score)[:_BEAM]
    ends = [aligner.skipping(match, len(prose.lines)) for match in matches]
    return max(ends, key=lambda match: match.score)


class _Aligner:
    def __init__(self, outline: Outline, prose: Prose) -> None:
        self._outline = outline
        self._prose = prose

    def extended(self, matches: Sequence[Match], at: int) -> Iterator[Match]:
        """Each way to pair one more block. The count of cases is at -1."""
        block = self._outline.blocks[at] if at >= 0 else Block("cases", 1)
        fields = block.width or 1
        if block.kind == "queries":
            fields = sum(each.fields for each in self._outline.query_types(at) if not each.keyword)
        word_score = cache(partial(self._word_score, at, block))
        is_named = block.kind == "named"
        for match in matches:
            yield match._replace(
                score=match.score + _LEFT_OUT,
                pairings=(*match.pairings, Pairing()),
                named=match.named + ("",) * fields * is_named,
                unpaired=match.unpaired + 1,
            )
            for index in range(max(0, match.last_line), len(self._prose.lines)):
                line, is_shared = self._prose.lines[index], index == match.last_line
                used = match.names_used if is_shared else 0
                is_an_array = block.is_one_line and not is_named
                names = _next_names(line, match.named, used, fields, is_an_array)
                agreement = self._count_score(match, at, block, line)
                if agreement is None or (is_shared and not names):
                    continue
                pairing = Pairing(line, names, agreement > _HINT, word_score(index, tuple(names)))
                before, last = self.skipping(match, index), index
                if block.style == "list" or block.kind.startswith("children"):
                    pairing, last = self._with_its_list(pairing, index, match, fields)
                hints = bool(pairing.names) - is_shared
                yield before._replace(
                    score=before.score + agreement + pairing.word_score + _HINT * hints,
                    pairings=(*match.pairings, pairing),
                    named=match.named + tuple(names or [""] * fields) * is_named,
                    last_line=last,
                    names_used=0 if is_named else used + len(names),
                )

    def _with_its_list(
        self, pairing: Pairing, index: int, match: Match, fields: int
    ) -> tuple[Pairing, int]:
        """A line's list may be described further on. Returns the last description that it takes."""
        start, lines = pairing.line.span[0], self._prose.lines
        if not (pairing.line.has_words and (found := self._prose.list_after(start, match.named))):
            return pairing._replace(names=()), index
        length, item, at = found
        last = next((k for k, line in enumerate(lines) if at < line.span[1]), index)
        names = [*(pairing.names or [""] * fields)[: max(0, fields - 2)], length, item][-fields:]
        line = pairing.line._replace(span=(start, lines[last].span[1]))
        return pairing._replace(line=line, names=names, word_score=_CLEAR_WORDS), last

    def skipping(self, match: Match, index: int) -> Match:
        """With the descriptions before this one left unpaired."""
        skipped = sum(bool(line.length) for line in self._prose.lines[match.last_line + 1 : index])
        return match._replace(
            score=match.score + _LEFT_OUT * skipped, skipped=match.skipped + skipped
        )

    def _count_score(
        self, match: Match, at: int, block: Block, line: LineDescription
    ) -> float | None:
        """How well the description's count agrees with the block's length. None if they differ."""
        prose = self._prose
        if block.kind in ("cases", "named"):
            return 0 if line.length else _HINT
        counter = match.named[
            self._outline.first_line.size_at if block.counter is None else block.counter
        ]
        if not line.length:
            # Just after their count, lines need not name it again.
            is_implied = block.counter is None or counter in ("", *match.pairings[-1].names[-1:])
            is_said = not line.has_words or prose.says(Variable(counter).pattern, line.span)
            return 0 if is_implied or is_said else None
        is_in_other_units = line.unit == ("lines" if block.is_one_line else "items")
        score = -_HINT * is_in_other_units
        for case in self._outline.cut:
            start = case.starts[at]
            named = zip(match.named, start.named, strict=False)
            count = line.length.value({s: k for name, k in named for s in prose.spellings(name)})
            if count != start.entries(block):
                return score if count is None else None
        if line.length.names & {*prose.spellings(counter)}:
            return score + _SAME_COUNT
        # Only edges have a count of their own. Elsewhere, another number is equal by chance.
        return score + _COUNT_OF_EDGES * (block.kind == "edges")

    def _word_score(self, at: int, block: Block, index: int, names: tuple[str, ...]) -> float:
        """How well the description's words suit the kind of block."""
        prose, line = self._prose, self._prose.lines[index]
        variable = Variable(names[0] if names else "", line.span)
        if block.kind in ("cases", "named"):
            is_of_cases = line.groups[:1] in ([["t"]], [["T"]])
            if block.kind == "cases":
                return _CLEAR_WORDS * is_of_cases
            has_arrays = any(name.endswith("_i") for name in names)
            sizes = [k for k, name in enumerate(names) if name in ("n", "N") and at == 0]
            has_n_elsewhere = sizes not in ([], [self._outline.first_line.size_at])
            return -_HINT * is_of_cases - _CLEAR_WORDS * (has_arrays + has_n_elsewhere)
        if block.kind == "queries":
            return 2 * _CLEAR_WORDS * self._are_all_types_described(at)
        if block.kind == "edges":
            return _HINT * bool(prose.says(EDGES, line.span))
        is_parents = bool(prose.by_index(variable) or self._says(PARENTS, variable))
        if block.kind.startswith("parent"):
            return self._score_of_parents(block, variable, is_parents)
        if block.kind in TREES:
            return _CLEAR_WORDS * bool(self._says(CHILDREN, variable))
        return -_HINT * is_parents

    def _score_of_parents(self, block: Block, variable: Variable, is_parents: bool) -> float:
        if "self" in block.kind and not self._prose.says(_OWN_PARENT):
            return 0
        # Without the word, it may speak of an edge to vertex i, and of what marks the root.
        is_an_edge = (
            self._says(EDGES, variable)
            and (block.width < 2 or self._says(_OWN_VERTEX, variable))
            and (TREES[block.kind].fewer or self._says(ROOT_MARK, variable))
        )
        has_one_more = self._outline.first_line.counts_edges and (
            self._prose.says(_ONE_MORE_VERTEX) or self._prose.says(r"\bi ?\+ ?1", variable.span)
        )
        return (_CLEAR_WORDS if is_parents else _HINT * bool(is_an_edge)) + _HINT * bool(
            has_one_more
        )

    def _says(self, pattern: str, variable: Variable) -> bool:
        """An array counts as parents if the story calls it so. AtCoder gives only a diagram of the
        input, so there every meaning comes from the story."""
        if variable.name.endswith("_i") and (pattern == PARENTS or not variable.has_words):
            return bool(self._prose.says_of(variable, pattern, self._prose.story))
        return bool(self._prose.says(pattern, variable.span))

    def _are_all_types_described(self, at: int) -> bool:
        seen = {each.keyword: each.fields for each in self._outline.query_types(at) if each.keyword}
        described = self._prose.queries(tuple(seen.items())) if seen else {}
        return len(described) > 1 and seen.keys() <= described.keys()


def _next_names(
    line: LineDescription, named: tuple[str, ...], used: int, fields: int, is_an_array: bool
) -> list[str]:
    """The names for so many fields, after the `used` ones. Nothing if there are too few."""
    groups = [[name for name in group if name not in named] for group in line.groups]
    if is_an_array and (arrays := [[n] for group in groups for n in group if n.endswith("_i")]):
        groups = arrays
    # Stray letters, such as a person's initial, may come before the fields.
    for at, group in enumerate(groups):
        if not used and len(set(group)) == fields > len({n for each in groups[:at] for n in each}):
            return list(dict.fromkeys(group))
    names = list(dict.fromkeys(name for group in groups for name in group))[used : used + fields]
    return names if len(names) == fields else []
