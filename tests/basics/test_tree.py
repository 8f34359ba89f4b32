from itertools import product
from random import Random

import pytest

from tests.samples import random_tree
from treejudge.basics.case import Case
from treejudge.basics.tree import peel
from treejudge.generating.shapes import every_shape


@pytest.mark.parametrize("size", [2, 3, 4])
def test_peel_accepts_exactly_the_trees(size):
    for ends in product(range(size + 1), repeat=2 * (size - 1)):
        edges = list(zip(ends[::2], ends[1::2], strict=True))
        reached = {0}
        for _ in edges:
            reached.update(*[edge for edge in edges if reached.intersection(edge)])
        tree = peel(size, ends[::2], ends[1::2])
        assert (tree is not None) == (reached == set(range(size)))
        if tree:
            assert {frozenset((v, tree.parent[v])) for v in tree.upward} == set(
                map(frozenset, edges)
            )


def test_peel_rejects_what_is_nearly_a_tree():
    rng = Random(1)
    for _ in range(500):
        edges = random_tree(rng, rng.randint(4, 12))
        edges[0] = rng.choice([edges[1], (edges[1][0],) * 2])
        assert peel(len(edges) + 1, *zip(*edges, strict=True)) is None


def test_a_tree_hangs_from_any_root_as_a_recursive_search_would_hang_it():
    def visit(vertex, parent):
        entered.append(vertex)
        children = [u + v - vertex for u, v in edges if vertex in (u, v) and parent not in (u, v)]
        assert (rooted.parent[vertex], rooted.children[vertex]) == (parent, children)
        assert vertex == root or set(edges[rooted.edge[vertex]]) == {vertex, parent}
        size = 1 + sum(visit(child, vertex) for child in children)
        assert rooted.subtree_sizes[vertex] == size
        finished.append(vertex)
        return size

    rng = Random(1)
    for _ in range(100):
        edges = random_tree(rng, rng.randint(0, 12))
        root, entered, finished = rng.randint(0, len(edges)), [], []
        rooted = Case.of(edges).rooted(root)
        visit(root, -1)
        assert (rooted.preorder, rooted.postorder()) == (entered, finished)


def test_every_shape_gives_each_rooted_tree_once():
    def canonical(parents, vertex=0):
        return sorted(canonical(parents, c) for c, p in enumerate(parents, 1) if p == vertex)

    for edges, count in enumerate([1, 1, 2, 4, 9, 20, 48, 115, 286]):  # OEIS A000081
        shapes = [str(canonical(parents)) for parents in every_shape(edges)]
        assert len(shapes) == len(set(shapes)) == count
