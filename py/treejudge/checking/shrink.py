"""Propose simpler inputs: fewer cases, then fewer vertices, then plainer labels and weights.

Every proposal is legal and strictly simpler than its source, so a search that keeps any
proposal that still fails, and starts again from it, comes to an end.
"""

from collections.abc import Collection, Iterator, Sequence

from ..case import Case, Edge
from ..problem import Problem
from ..shapes import flipped
from ..tree import Rooted

_SHORT_LIST = 64
_PLACES = 8
"""In a list that is not short, how many places are tried for each length of run."""


def simpler_inputs(
    problem: Problem, cases: Sequence[Case], suspect: int | None
) -> Iterator[list[Case]]:
    """`suspect` is the index of the case that was answered wrongly, if one was."""
    if len(cases) > 1:
        if suspect is not None:
            yield [cases[suspect]]
            if len(cases) > 2 and suspect:
                yield list(cases[suspect - 1 : suspect + 1])
        for run in _runs(len(cases)):
            yield [*cases[: run.start], *cases[run.stop :]]

    for simplify in (_tidier, _smaller, _one_edge_turned, problem.plainer):
        for index, case in enumerate(cases):
            for edges in simplify(case.edges()):
                yield [*cases[:index], Case.of(edges), *cases[index + 1 :]]


def _runs(count: int) -> Iterator[range]:
    """Stretches to take out of a list, from halves down to single items, never all of it."""
    lengths = [count >> shift for shift in range(1, count.bit_length())]
    # The tails come first: when mere size is the cause, they find it as a binary search would.
    yield from (range(count - length, count) for length in lengths)
    for length in lengths:
        stride = length if count <= _SHORT_LIST else max(length, count // _PLACES)
        yield from (range(max(0, end - length), end) for end in range(count - stride, 0, -stride))


def _rooted(edges: Sequence[Edge]) -> Rooted:
    return Rooted([edge[0] for edge in edges], [edge[1] for edge in edges])


def _smaller(edges: Sequence[Edge]) -> Iterator[list[Edge]]:
    rooted = _rooted(edges)
    below_root = rooted.preorder[1:]
    for run in _runs(len(below_root)):
        yield _without(edges, rooted, set(below_root[run.start : run.stop]))

    sizes = rooted.subtree_sizes()
    inner = [(at, vertex) for at, vertex in enumerate(below_root) if sizes[vertex] > 1]
    for at, vertex in inner[: _SHORT_LIST if len(edges) <= _SHORT_LIST else _PLACES]:
        subtree = set(below_root[at : at + sizes[vertex]])
        if len(subtree) < len(below_root):
            yield _without(edges, rooted, subtree)
            yield _without(edges, rooted, set(below_root) - subtree)


def _without(edges: Sequence[Edge], rooted: Rooted, removed: Collection[int]) -> list[Edge]:
    """Contract the removed vertices into their parents, keeping order and direction."""
    kept = [vertex for vertex in range(rooted.size) if vertex not in removed]
    label = {vertex: rank for rank, vertex in enumerate(kept)}
    for vertex in rooted.preorder:
        if vertex in removed:
            label[vertex] = label[rooted.parent[vertex]]
    return [(label[u], label[v], *rest) for u, v, *rest in edges if label[u] != label[v]]


def _tidier(edges: Sequence[Edge]) -> Iterator[list[Edge]]:
    """Parents first, labels in preorder, edges by child. None of these undoes another."""
    rooted = _rooted(edges)
    label = {vertex: rank for rank, vertex in enumerate(rooted.preorder)}
    candidates = [
        [flipped(edge) if rooted.parent[edge[0]] == edge[1] else edge for edge in edges],
        [(label[u], label[v], *rest) for u, v, *rest in edges],
        [edges[rooted.edge[vertex]] for vertex in rooted.preorder[1:]],
    ]
    return (candidate for candidate in candidates if candidate != list(edges))


def _one_edge_turned(edges: Sequence[Edge]) -> Iterator[list[Edge]]:
    parent = _rooted(edges).parent
    backwards = [i for i, (u, v, *_) in enumerate(edges) if parent[u] == v]
    return ([*edges[:i], flipped(edges[i]), *edges[i + 1 :]] for i in backwards[:_SHORT_LIST])
