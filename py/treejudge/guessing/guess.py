"""Choose the likeliest format for some samples, with or without a statement's prose.

A sample cannot show what a statement promises. So the guess never holds the tree to an order that
may be chance, and its notes say what else the sample would fit.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf
from operator import itemgetter
from typing import NamedTuple

from ..basics import limits
from ..basics.errors import InputError
from ..basics.language import Text
from .matching import ROOT_MARK, Match, Pairing, best_match
from .samples.blocks import TREES, Block, SampleLines
from .samples.outlines import Outline, OutlineSearch
from .statement.prose import Prose
from .writing.clauses import proposal_of
from .writing.proposal import Proposal

_CLOSE = 1
"""For a bare sample, an outline that costs no more than this beyond the best one is named too."""
_LEEWAY = 4
"""How much odder an outline may be, if a statement is there to bear it out."""
_STILL_LIKELY = 2.5
"""How far past a good outline's cost the search goes on."""
_MOST_OUTLINES = 300
"""A tiny sample fits thousands, and each takes an alignment."""
_TOO_MANY_FOR_CHANCE = 5
"""So many vertices may be taken for a tree, though the statement has no word for one."""


class Guess(NamedTuple):
    notation: str
    notes: list[Text]
    """What the sample cannot settle."""
    is_loose: bool


def guess_format(text: str) -> Guess:
    """A format that `text`, which has been tidied, is valid under. InputError if none is found."""
    proposal = likeliest_proposal([text], Prose({}))
    return Guess(proposal.notation, proposal.notes, proposal.is_loose)


def likeliest_proposal(texts: Sequence[str], prose: Prose) -> Proposal:
    check_size(sum(map(len, texts)))
    samples = sorted(map(SampleLines, texts), key=lambda sample: -len(sample.words))
    if samples[0].is_graph() and not prose:
        vertices, edges = samples[0].rows[0]
        raise InputError(
            Text(
                f"the sample seems to have {vertices:,} vertices and {edges:,} edges, "
                "so it is no tree",
                f"样例似乎有 {vertices:,} 个顶点和 {edges:,} 条边，因此不是一棵树",
            )
        )
    search = OutlineSearch(samples, _LEEWAY if prose.lines else 0)
    proposals = _proposals(search, prose)
    if not (proposal := next(proposals, None)):
        raise InputError(_why_none(samples[0], search))
    rival = next((other for other in proposals if other.notation != proposal.notation), None)
    proposal.settle()
    if rival and not prose.lines:
        also = rival.notation
        proposal.notes.append(Text(f"the sample also fits: {also}", f"样例也符合：{also}"))
    proposal.notes = list(dict.fromkeys(proposal.notes))
    return proposal


def check_size(size: int) -> None:
    if size > limits.SAMPLE_BYTES:
        megabytes = limits.SAMPLE_BYTES // limits.MEGABYTE
        raise InputError(
            Text(
                f"a sample to guess from is past the limit of {megabytes} MB; "
                "use the statement's sample",
                f"用于推测的样例超过了 {megabytes} MB 的上限，请改用题面中的样例",
            )
        )


def _proposals(search: OutlineSearch, prose: Prose) -> Iterator[Proposal]:
    """The best, and for a bare sample those that come close."""
    found = []
    for outline in islice(search, _MOST_OUTLINES):
        match = best_match(outline, prose)
        if prose.lines and not _is_described(outline, match, prose):
            continue
        found.append((outline.cost - match.score, outline, match))
        if not _is_loose(outline, match, prose):
            search.most_cost = min(search.most_cost, outline.cost + _STILL_LIKELY)
    most = inf
    for cost, outline, match in sorted(found, key=itemgetter(0)):
        if cost > most:
            return
        proposal = proposal_of(outline, match, prose)
        if not proposal.fault():
            most = -inf if prose.lines else min(most, cost + _CLOSE)
            proposal.is_loose = _is_loose(outline, match, prose)
            if proposal.is_loose and not proposal.doubts:
                proposal.doubts += [pairing.line.span for _, pairing in _trees(outline, match)]
            yield proposal


def _trees(outline: Outline, match: Match) -> list[tuple[Block, Pairing]]:
    pairs = zip(outline.blocks, match.pairings[1:], strict=True)
    return [(block, pairing) for block, pairing in pairs if block.kind in TREES]


def _is_described(outline: Outline, match: Match, prose: Prose) -> bool:
    """Whether the statement can be describing this outline, and not one that no clause says."""
    first_line = outline.first_line
    is_miscounted = any(each.line.length and not each.is_counted_alike for each in match.pairings)
    if match.unpaired and (match.skipped or is_miscounted or match.unpaired > 1):
        return False
    if first_line.counts_edges and (first_line.size_at or _counts_vertices(match, prose)):
        return False  # such as the m of “n m”, which counts the edges of a forest or a graph
    for block, pairing in _trees(outline, match):
        if _is_called_a_tree(block, pairing):
            is_sure = not outline.is_loose and (pairing.word_score or prose.says(r"(?i)tree|树"))
            if not (pairing.is_counted_alike or is_sure):
                return False
            continue
        # With no words for it, all else must agree, and the numbers be too many for chance.
        is_whole = pairing.is_counted_alike and not (match.unpaired or match.skipped)
        is_large = max(case.starts[0].vertices for case in outline.cut) >= _TOO_MANY_FOR_CHANCE
        has_a_mark = first_line.counts_edges or not TREES[block.kind].fewer
        if not (
            is_whole and is_large and (not has_a_mark or prose.says(ROOT_MARK, pairing.line.span))
        ):
            return False
    return True


def _is_called_a_tree(block: Block, pairing: Pairing) -> bool:
    """Edges need no word, since pairs of numbers hardly ever form a tree by chance."""
    return block.kind == "edges" or pairing.word_score > 0


def _counts_vertices(match: Match, prose: Prose) -> bool:
    first = match.pairings[1]
    count = r"number of (?:\w+ )?(?:vertices|vertexes|nodes)|点的?[个总]?数"
    return len(first.names) == 1 and bool(prose.says(count, first.line.span))


def _is_loose(outline: Outline, match: Match, prose: Prose) -> bool:
    if not prose.lines:
        return outline.is_loose
    are_called_trees = all(_is_called_a_tree(*pair) for pair in _trees(outline, match))
    return bool(match.unpaired or match.skipped) or not are_called_trees


def _why_none(sample: SampleLines, search: OutlineSearch) -> Text:
    if len(sample.words) < 2:
        return Text(
            "a format is guessed from a sample's lines; paste a whole sample, with its line breaks",
            "格式要根据样例的分行来推测，请粘贴完整的样例并保留换行",
        )
    if search.has_met_a_tree:
        return Text(
            "no format fits the sample: it has edges that form a tree, but its other lines were "
            "not understood. Write the format yourself, as in: n=1..2e5; edges; values 1..1e9",
            "没有与样例相符的格式：其中的边能构成一棵树，但其余的行未能识别。"
            "请自己写出格式，例如：n=1..2e5; edges; values 1..1e9",
        )
    return Text(
        "no format fits the sample: no size was found with edges or parents that form a tree. "
        "Check that it is whole, or write the format yourself, as in: n=1..2e5; edges",
        "没有与样例相符的格式：没有找到顶点数，以及能构成一棵树的边或父结点。"
        "请检查样例是否完整，或自己写出格式，例如：n=1..2e5; edges",
    )
