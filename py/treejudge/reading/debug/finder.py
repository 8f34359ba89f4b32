"""Find the root that a program hung the tree from, and the vertex where its values go wrong."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf

from ...basics.tree import NO_PARENT, Rooted

Faults = Callable[[int, int], int]
"""How much of what was printed about a vertex is wrong, if it has this parent or NO_PARENT."""


def first_wrong(rooted: Rooted, wrong: Iterable[int], *, handed_down: bool = False) -> int:
    """A wrong value spreads, so the fault is at a vertex whose own sources are right.

    For a value that is made from the children's, that is the deepest wrong vertex. For one that
    is handed down from the parent, it is the highest.
    """
    return (min if handed_down else max)(wrong, key=rooted.depths.__getitem__)


def faults_by_root(rooted: Rooted, faults: Faults) -> list[int]:
    """For each vertex, the faults of the whole tree if it is the root. O(size).

    Moving the root across an edge changes the parents of that edge's ends, and no others.
    """
    parent = rooted.parent
    totals = [sum(map(faults, range(rooted.size), parent))] * rooted.size
    for vertex in reversed(rooted.upward):
        above = parent[vertex]
        before = faults(above, NO_PARENT) + faults(vertex, above)
        totals[vertex] = totals[above] - before + faults(above, vertex) + faults(vertex, NO_PARENT)
    return totals


def fitting_roots(rooted: Rooted, faults: Faults) -> list[int]:
    return [root for root, total in enumerate(faults_by_root(rooted, faults)) if not total]


def parent_faults(parents: Mapping[int, float], size: int) -> Faults:
    """A fault for each wrong printed parent. The root's may be 0, itself, or no vertex."""

    def faults(vertex: int, parent: int) -> bool:
        printed = parents.get(vertex, parent)
        if parent == NO_PARENT:
            return 0 < printed < size and printed != vertex
        return printed != parent

    return faults


def rises(values: Mapping[int, float]) -> Faults:
    """A fault wherever a value is above its parent's, which the size of a subtree never is."""
    return lambda vertex, parent: vertex in values and values[vertex] > values.get(parent, inf)


def order_roots(rooted: Rooted, order: Sequence[int]) -> list[int]:
    """The last vertex if each is printed after its children, and the first if before them.

    A plain loop over the vertices says nothing of the tree.
    """
    if len(order) < rooted.size or sorted(order) in (order, order[::-1]):
        return []
    times = ({vertex: sign * time for time, vertex in enumerate(order)} for sign in (1, -1))
    return [root for time in times for root in fitting_roots(rooted, rises(time))]


def hung_from(rooted: Rooted, root: int) -> Rooted:
    children = rooted.preorder[1:]
    return Rooted([rooted.parent[child] for child in children], children, root)
