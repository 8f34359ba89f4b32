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
    `step` for each but one. So it is below `size` just when v is a leaf, and is then v's
    parent. With no neighbour left it is `-step`, which is no index. No vertex may be negative.
    """
    step = size + 1
    tally = [-step] * size
    tally[0] = step  # the root never counts as a leaf
    try:
        for u, v in zip(firsts, seconds, strict=True):
            tally[u] += v + step
            tally[v] += u + step
        upward = [v for v in range(size) if tally[v] < size]
        for leaf in upward:
            parent = tally[leaf]
            tally[parent] = rest = tally[parent] - leaf - step
            if rest < size:
                upward.append(parent)
    except IndexError:  # a vertex out of range, or a piece that is cut off from the root
        return None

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
