"""Trees as flat arrays, so that no depth needs recursion."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

NO_PARENT = -1


class Tree(NamedTuple):
    parent: list[int]
    upward: list[int]
    """Every vertex but the root, each before its parent."""


def peel(size: int, firsts: Sequence[int], seconds: Sequence[int], root: int = 0) -> Tree | None:
    """Hang the `size - 1` edges `firsts[i]`, `seconds[i]` from `root`; None if they are no tree.

    O(size), with no adjacency lists. `tally[v]` is the sum of v's remaining neighbours, plus
    `step` for each but one. So it is below `size` just when v is a leaf, and is then v's
    parent. With no neighbour left it is `-step`, which is no index. No vertex may be negative.

    This is half of the time that `plants` takes. Doing its DP in the same loop would save under a
    tenth, but tie reading to one problem. Arrays, chains of `map` and linked lists gain nothing.
    """
    step = size + 1
    tally = [-step] * size
    tally[root] = step  # the root never counts as a leaf
    try:
        for u, v in zip(firsts, seconds, strict=True):
            tally[u] = tally[u] + v + step  # in fewer bytecodes than +=
            tally[v] = tally[v] + u + step
        upward = [v for v in range(size) if tally[v] < size]
        for leaf in upward:
            parent = tally[leaf]
            tally[parent] = rest = tally[parent] - leaf - step
            if rest < size:
                upward.append(parent)
    except IndexError:  # a vertex out of range, or a piece that is cut off from the root
        return None

    tally[root] = NO_PARENT
    return Tree(tally, upward) if len(upward) == size - 1 else None


class Rooted:
    """A tree hung from any root, with children in the order of their edges. O(size)."""

    def __init__(
        self, firsts: Sequence[int], seconds: Sequence[int], root: int = 0, tree: Tree | None = None
    ) -> None:
        """`tree` is these edges hung from this root, if the caller has it already."""
        self.size = size = len(firsts) + 1
        self.root = root
        tree = tree or peel(size, firsts, seconds, root)
        if tree is None:
            raise ValueError("the edges do not form a tree")
        self.parent, self.upward = tree
        self._ends = firsts, seconds

    @cached_property
    def lower_ends(self) -> list[int]:
        """Of each edge, the end that is the child."""
        parent = self.parent
        return [u if parent[u] == v else v for u, v in zip(*self._ends, strict=True)]

    @cached_property
    def children(self) -> list[list[int]]:
        parent = self.parent
        children: list[list[int]] = [[] for _ in parent]
        for vertex in self.lower_ends:
            children[parent[vertex]].append(vertex)
        return children

    @cached_property
    def edge(self) -> list[int]:
        """The position, among the edges given, of the one from each vertex to its parent."""
        return indices_of(self.lower_ends, self.size, NO_PARENT)

    @cached_property
    def preorder(self) -> list[int]:
        """The order in which a recursive DFS enters the vertices."""
        children, order, pending = self.children, [], [self.root]
        while pending:
            vertex = pending.pop()
            order.append(vertex)
            if family := children[vertex]:
                pending += family[::-1]
        return order

    def postorder(self) -> list[int]:
        """The order in which a recursive DFS finishes the vertices."""
        children, mirrored, pending = self.children, [], [self.root]
        while pending:
            vertex = pending.pop()
            mirrored.append(vertex)
            pending += children[vertex]
        return mirrored[::-1]

    @cached_property
    def subtree_sizes(self) -> list[int]:
        parent, sizes = self.parent, [1] * self.size
        for vertex in self.upward:
            sizes[parent[vertex]] += sizes[vertex]
        return sizes

    @cached_property
    def depths(self) -> list[int]:
        parent, depths = self.parent, [0] * self.size
        for vertex in reversed(self.upward):
            depths[vertex] = depths[parent[vertex]] + 1
        return depths

    @cached_property
    def leaf_below(self) -> list[int]:
        """For each vertex, one of its deepest descendants."""
        parent, leaf = self.parent, list(range(self.size))
        for vertex in self.upward:
            if self.depths[leaf[vertex]] > self.depths[leaf[parent[vertex]]]:
                leaf[parent[vertex]] = leaf[vertex]
        return leaf


def indices_of(order: Sequence[int], size: int | None = None, missing: int = 0) -> list[int]:
    """Where each number below `size` stands in `order`."""
    place = [missing] * (len(order) if size is None else size)
    for index, number in enumerate(order):
        place[number] = index
    return place


def leader_of(leaders: list[int], vertex: int) -> int:
    """Union-find: follow `leaders` to the vertex that is its own, halving the path on the way."""
    while leaders[vertex] != vertex:
        leaders[vertex] = leaders[leaders[vertex]]
        vertex = leaders[vertex]
    return vertex
