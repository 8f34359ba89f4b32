"""Tree shapes for generated tests. A shape lists the parents of vertices 1, 2, 3, ...

Vertex 0 is the root, and each parent is smaller than its child. A few simple shapes are joined
into the others.
"""

from collections.abc import Callable, Iterator, Sequence
from math import isqrt
from random import Random

from ..basics.case import Edge

Shape = Callable[[int, Random], list[int]]
"""Given the number of edges."""

HUB_DEGREE = 7
"""About where one plant for all edges starts to pay."""


def _random(edges: int, rng: Random) -> list[int]:
    return [int(rng.random() * vertex) for vertex in range(1, edges + 1)]


def _uniform(edges: int, rng: Random) -> list[int]:
    """Every labelled tree is as likely once the labels are shuffled (Aldous, 1990)."""
    return [min(i, int(rng.random() * (edges + 1))) for i in range(edges)]


def _path(edges: int, _: Random) -> list[int]:
    return list(range(edges))


def _star(edges: int, _: Random) -> list[int]:
    return [0] * edges


def _binary(edges: int, _: Random) -> list[int]:
    return [i // 2 for i in range(edges)]


def _hang(parents: list[int], vertex: int, piece: Sequence[int]) -> None:
    """Add a piece whose root is this vertex."""
    offset = len(parents)
    parents += [parent + offset if parent else vertex for parent in piece]


def chained(*shapes: Shape) -> Shape:
    """Shapes of equal size, each hung from the last vertex of the one before."""
    return _joined(shapes, len)


def side_by_side(*shapes: Shape) -> Shape:
    """Shapes of equal size that share the root."""
    return _joined(shapes, lambda _: 0)


def _joined(shapes: Sequence[Shape], joint: Callable[[list[int]], int]) -> Shape:
    def shape(edges: int, rng: Random) -> list[int]:
        parents: list[int] = []
        for index, piece in enumerate(shapes):
            _hang(parents, joint(parents), piece((edges + index) // len(shapes), rng))
        return parents

    return shape


def nested(outer: Shape, inner: Shape, *, from_ends: bool = False) -> Shape:
    """About √n copies of `inner`, whose roots are joined as `outer` joins its vertices.

    With `from_ends`, a copy hangs from the last vertex of the one above, and not from its root.
    """

    def shape(edges: int, rng: Random) -> list[int]:
        copies, joints = isqrt(edges), [0]
        parents: list[int] = []
        for index, above in enumerate(outer(copies, rng)):
            parents.append(joints[above])
            root = len(parents)
            _hang(parents, root, inner((edges + index) // copies - 1, rng))
            joints.append(len(parents) if from_ends else root)
        return parents

    return shape


def _staircase(edges: int, rng: Random) -> list[int]:
    """A spine of about √n, from each vertex of which hangs a path that reaches below its end.

    A heavy path that is chosen by depth leaves the spine at every step.
    """
    parents: list[int] = []
    spine = 0
    for length in range(2 * isqrt(edges), 2, -2):
        if len(parents) + length + 1 <= edges:
            _hang(parents, spine, _path(length, rng))
            parents.append(spine)
            spine = len(parents)
    return parents + [spine] * (edges - len(parents))


SHAPES: dict[str, Shape] = {
    "random": _random,
    "path": _path,
    "star": _star,
    "binary": _binary,
    "spider": lambda edges, _: [i * (i % 2) for i in range(edges)],
    "forks": lambda edges, _: [i - i % 3 + 1 if i % 3 else 0 for i in range(edges)],
    "hubs": lambda edges, rng: [rng.randint(0, i // HUB_DEGREE) for i in range(edges)],
    "caterpillar": lambda edges, _: [i - i % 2 for i in range(edges)],
    "deep": lambda edges, rng: [max(0, i - int(rng.random() * 3)) for i in range(edges)],
    "uniform": _uniform,
    # Nearly as deep as a path, on which a wrong answer about ancestors is often right by chance.
    "thorny": lambda edges, _: [i - (i % 10 == 9) for i in range(edges)],
    "broom": chained(_path, _star),
    "root-broom": side_by_side(_star, _path),
    "dumbbell": chained(_star, _path, _star),
    "two-arms": side_by_side(_path, _path),
    "three-arms": side_by_side(_path, _path, _path),
    "many-arms": nested(_star, _path),
    "many-stars": nested(_star, _star),
    "comb": nested(_path, _path),
    "long-binary": nested(_binary, _path, from_ends=True),
    "path-binary": chained(_path, _binary),
    "staircase": chained(_staircase, _star),
}


def every_shape(edges: int) -> Iterator[list[int]]:
    """Each rooted tree with this many edges, once.

    Steps through the depths of the vertices in preorder, from the path down to the star
    (Beyer and Hedetniemi's successor rule).
    """
    depths = list(range(edges + 1))
    while True:
        latest_at: dict[int, int] = {}
        parents = []
        for vertex, depth in enumerate(depths):
            latest_at[depth] = vertex
            if depth:
                parents.append(latest_at[depth - 1])
        yield parents

        last_deep = max((v for v, depth in enumerate(depths) if depth > 1), default=None)
        if last_deep is None:
            return
        period = last_deep - parents[last_deep - 1]
        for vertex in range(last_deep, edges + 1):
            depths[vertex] = depths[vertex - period]


def plain_edges(parents: Sequence[int]) -> list[Edge]:
    """Parent first, in the order of the children."""
    return [(parent, child) for child, parent in enumerate(parents, 1)]


def flipped(edge: Edge) -> Edge:
    return (edge[1], edge[0], *edge[2:])
