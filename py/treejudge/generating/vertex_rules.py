"""Where in a tree the vertices of queries are taken from."""

from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from math import isqrt
from random import Random
from typing import NamedTuple

from ..basics.language import Text


class Landmarks:
    """A shape's vertices in the orders that the rules need, each worked out when it is first used.

    They are packed, since they are read at random: a list would miss the cache twice.
    """

    def __init__(self, parents: Sequence[int]) -> None:
        self.parents = parents
        self.vertices = range(len(parents) + 1)
        self.few = isqrt(len(self.vertices))
        """Enough to defeat a program that remembers answers, yet all near one end of a ranking."""

    @cached_property
    def by_depth(self) -> Sequence[int]:
        return self._farthest_from(0)

    @cached_property
    def far_ends(self) -> tuple[Sequence[int], Sequence[int]]:
        """Each starts at one end of a longest path, and comes ever nearer to the other."""
        upper = self._farthest_from(self.by_depth[0])
        return self._farthest_from(upper[0]), upper

    @cached_property
    def by_children(self) -> Sequence[int]:
        return self._most_first(self._children)

    @cached_property
    def leaves(self) -> int:
        return self._children.count(0)

    @cached_property
    def leaves_first(self) -> Sequence[int]:
        return self.by_children[::-1]

    @cached_property
    def _children(self) -> list[int]:
        children = [0] * len(self.vertices)
        for parent in self.parents:
            children[parent] += 1
        return children

    def _farthest_from(self, start: int) -> Sequence[int]:
        distances, steps = [-1] * len(self.vertices), 0
        while start:
            distances[start], start, steps = steps, self.parents[start - 1], steps + 1
        distances[0] = steps
        for vertex, parent in enumerate(self.parents, 1):
            if distances[vertex] < 0:
                distances[vertex] = distances[parent] + 1
        return self._most_first(distances)

    def _most_first(self, numbers: Sequence[int]) -> Sequence[int]:
        return array("i", sorted(self.vertices, key=numbers.__getitem__, reverse=True))


class Pool(NamedTuple):
    ranking: Sequence[int]
    """Every vertex, the most wanted first."""
    width: int
    """How many are chosen from, unless more different ones are needed."""

    def choose(self, count: int, rng: Random) -> list[int]:
        return rng.choices(self.ranking[: self.width], k=count)

    def choose_distinct(self, count: int, rng: Random) -> list[int]:
        return [self.ranking[i] for i in rng.sample(range(max(count, self.width)), count)]


class VertexRule(NamedTuple):
    """Says which vertices the queries name."""

    words: Text
    pools: Callable[[Landmarks], Sequence[Pool]]
    """Lines take these in turn, and so do the vertices on one line."""
    in_order: bool = False
    """Whether to go through the first pool's ranking, without choosing at random."""

    def column(self, tree: Landmarks, position: int, count: int, rng: Random) -> list[int]:
        """The vertex at this position on each of `count` lines."""
        pools = self.pools(tree)
        if self.in_order:
            ranking = pools[0].ranking
            return [
                ranking[(i * len(ranking) // count + position) % len(ranking)] for i in range(count)
            ]
        column = [0] * count
        for first in range(len(pools)):
            lines = len(range(first, count, len(pools)))
            column[first :: len(pools)] = pools[(first + position) % len(pools)].choose(lines, rng)
        return column

    def distinct(self, tree: Landmarks, count: int, rng: Random) -> list[int]:
        return rng.choice(self.pools(tree)).choose_distinct(count, rng)


def _anywhere(tree: Landmarks) -> Pool:
    return Pool(tree.vertices, len(tree.vertices))


def _top(tree: Landmarks) -> Pool:
    return Pool(tree.vertices, min(2, len(tree.vertices)))


def _leaves(tree: Landmarks) -> Pool:
    return Pool(tree.leaves_first, tree.leaves)


def _hub(tree: Landmarks) -> Pool:
    return Pool(tree.by_children, 1)


def _deepest(tree: Landmarks) -> Pool:
    return Pool(tree.by_depth, tree.few)


def _far_ends(tree: Landmarks) -> list[Pool]:
    return [Pool(end, tree.few) for end in tree.far_ends]


VERTEX_RULES = {
    "anywhere": VertexRule(Text("anywhere", "任意顶点"), lambda tree: [_anywhere(tree)]),
    "mixed": VertexRule(
        Text(
            "at the root, leaves, far ends and hub in turn", "轮流取根、叶子、两端和度数最大的顶点"
        ),
        lambda tree: [
            *_far_ends(tree),
            _anywhere(tree),
            _hub(tree),
            _leaves(tree),
            _anywhere(tree),
            _top(tree),
        ],
    ),
    "far": VertexRule(Text("at the two ends of a longest path", "直径两端附近的顶点"), _far_ends),
    "deepest": VertexRule(
        Text("among the deepest", "最深的那些顶点"), lambda tree: [_deepest(tree)]
    ),
    "leaves": VertexRule(Text("among the leaves", "叶子"), lambda tree: [_leaves(tree)]),
    "hub": VertexRule(Text("at the largest hub", "儿子最多的顶点"), lambda tree: [_hub(tree)]),
    "top": VertexRule(
        Text("at the root and its first child", "根和它的第一个儿子"), lambda tree: [_top(tree)]
    ),
    "same": VertexRule(
        Text("at the deepest vertex, again and again", "反复取最深的那个顶点"),
        lambda tree: [Pool(tree.by_depth, 1)],
    ),
    "down": VertexRule(
        Text("in order from the root down", "从根往下依次取"),
        lambda tree: [_anywhere(tree)],
        in_order=True,
    ),
    "up": VertexRule(
        Text("in order from the deepest up", "从最深处往上依次取"),
        lambda tree: [_deepest(tree)],
        in_order=True,
    ),
}
