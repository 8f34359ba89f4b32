"""Trees as flat arrays, so that no depth needs recursion."""

from collections.abc import Sequence
from typing import NamedTuple

NO_PARENT = -1


class Tree(NamedTuple):
    """A tree rooted at vertex 0."""

    parent: list[int]
    upward: list[int]
    """Every vertex but the root, each before its parent."""


def peel(size: int, firsts: Sequence[int], seconds: Sequence[int]) -> Tree | None:
    """Root the `size - 1` edges `firsts[i]`, `seconds[i]` at 0; None if they are no tree.

    O(size), with no adjacency lists. `tally[v]` is the sum of v's remaining neighbours, plus
    `size` for each but one. So it is below `size` just when v is a leaf, and is then v's
    parent. No vertex may be negative.
    """
    tally = [-size] * size
    try:
        for u, v in zip(firsts, seconds):  # noqa: B905 - equal by construction, and hot
            tally[u] += v + size
            tally[v] += u + size
    except IndexError:
        return None
    tally[0] += 2 * size  # the root never counts as a leaf

    upward = [v for v, total in enumerate(tally) if total < size and total >= 0]
    for leaf in upward:
        parent = tally[leaf]
        tally[parent] = rest = tally[parent] - leaf - size
        if rest < size:
            if rest < 0:  # the last edge of a piece that does not hold the root
                return None
            upward.append(parent)

    tally[0] = NO_PARENT
    return Tree(tally, upward) if len(upward) == size - 1 else None


class Rooted:
    """A tree hung from any root, with children in the order of their edges. O(size)."""

    def __init__(self, firsts: Sequence[int], seconds: Sequence[int], root: int = 0) -> None:
        self.size = size = len(firsts) + 1
        self.root = root
        self.parent = parent = [NO_PARENT] * size
        self.children: list[list[int]] = [[] for _ in range(size)]
        self.preorder: list[int] = []

        for u, v in zip(firsts, seconds, strict=True):
            self.children[u].append(v)
            self.children[v].append(u)
        pending = [root]
        while pending:
            vertex = pending.pop()
            self.preorder.append(vertex)
            children = self.children[vertex]
            if vertex != root:
                children.remove(parent[vertex])
            for child in children:
                parent[child] = vertex
            pending += children[::-1]

        self.edge = [NO_PARENT] * size
        """The position, among the edges given, of the one from each vertex to its parent."""
        for position, (u, v) in enumerate(zip(firsts, seconds, strict=True)):
            self.edge[u if parent[u] == v else v] = position

    def postorder(self) -> list[int]:
        """The order in which a recursive DFS finishes the vertices."""
        mirrored, pending = [], [self.root]
        while pending:
            vertex = pending.pop()
            mirrored.append(vertex)
            pending += self.children[vertex]
        return mirrored[::-1]

    def subtree_sizes(self) -> list[int]:
        sizes = [1] * self.size
        for vertex in self.preorder[:0:-1]:
            sizes[self.parent[vertex]] += sizes[vertex]
        return sizes
