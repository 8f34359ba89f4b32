"""Decide whether edges form a tree and, when they do not, say which edge is to blame."""

from array import array
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..basics.errors import out_of_range
from ..basics.language import Text
from ..basics.tree import NO_PARENT, Tree, leader_of, peel

_LISTED_VERTICES = 12


class EdgeFault(NamedTuple):
    edge: int
    reason: Text | None = None
    repeats: int | None = None
    """The earlier edge with the same ends; the reason then has to name its line."""


def tree_of(firsts: Sequence[int], seconds: Sequence[int]) -> Tree | None:
    unsigned = isinstance(firsts, array) and firsts.typecode == "I"
    if not unsigned and min(min(firsts, default=0), min(seconds, default=0)) < 0:
        return None
    return peel(len(firsts) + 1, firsts, seconds)


def is_numbered_from_one(firsts: Sequence[int], seconds: Sequence[int]) -> bool:
    lowered = ([vertex - 1 for vertex in ends] for ends in (firsts, seconds))
    return len(firsts) > 0 and tree_of(*lowered) is not None


def find_fault(firsts: Sequence[int], seconds: Sequence[int], first_vertex: int) -> EdgeFault:
    """The first edge that keeps these edges from being a tree. Union-find, near O(size).

    The ends count from 0, and the reason names them counting from `first_vertex`.
    """
    size = len(firsts) + 1
    leader = list(range(size))
    find = partial(leader_of, leader)

    for edge, (u, v) in enumerate(zip(firsts, seconds, strict=True)):
        for vertex in (u, v):
            if not 0 <= vertex < size:
                text = out_of_range(vertex, size, first_vertex)
                if not first_vertex and is_numbered_from_one(firsts, seconds):
                    text = Text(
                        f"{text.en}; the case looks numbered from 1",
                        f"{text.zh}；这组数据似乎是从 1 开始编号的",
                    )
                return EdgeFault(edge, text)
        if u == v:
            end = u + first_vertex
            text = Text(f"an edge joins {end} to itself", f"这条边把 {end} 连到了它自己")
            return EdgeFault(edge, text)
        if find(u) == find(v):
            return _cycle_fault(firsts[:edge], seconds[:edge], u, v, first_vertex)
        leader[find(u)] = find(v)
    raise ValueError("the edges form a tree")


def _cycle_fault(
    firsts: Sequence[int], seconds: Sequence[int], u: int, v: int, first_vertex: int
) -> EdgeFault:
    """The fault of a next edge between `u` and `v`, which these edges already connect."""
    neighbours: dict[int, list[int]] = {}
    for earlier, (a, b) in enumerate(zip(firsts, seconds, strict=True)):
        if (a, b) in ((u, v), (v, u)):
            return EdgeFault(len(firsts), repeats=earlier)
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)

    toward_u, reached = {u: NO_PARENT}, [u]
    for vertex in reached:
        for other in neighbours[vertex]:
            if other not in toward_u:
                toward_u[other] = vertex
                reached.append(other)
    cycle = [v]
    while cycle[-1] != u:
        cycle.append(toward_u[cycle[-1]])
    listed = ", ".join(str(vertex + first_vertex) for vertex in cycle[:_LISTED_VERTICES])
    listed += ", …" * (len(cycle) > _LISTED_VERTICES)
    return EdgeFault(
        len(firsts), Text(f"the edge closes the cycle {listed}", f"这条边构成了环 {listed}")
    )
