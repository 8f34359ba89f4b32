"""A tree with some or all of its vertices, under new labels, as its codec would write it."""

# ruff: noqa: ARG002

from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from ...basics.case import Case, Ends, picked
from ...basics.tree import NO_PARENT, Rooted, Tree, indices_of
from .choices import Labelling

_GONE = -1


class EdgeWriting:
    """The order in which a way of writing a tree lists its edges and their ends."""

    is_forest = False

    def edge_order(self, uppers: Sequence[int], lowers: Sequence[int]) -> Sequence[int] | None:
        """What the edges are sorted by, if their order is not free."""
        return None

    def ends(self, uppers: Sequence[int], lowers: Sequence[int], flips: Sequence[int]) -> Ends:
        """Which end of each edge is written first, given the edges that would like it flipped."""
        return uppers, lowers


class Renumbering:
    """A vertex that the labelling leaves out merges into its parent. The rest keep their edges.

    In a forest, the children of a root that is left out become roots.
    """

    def __init__(
        self, codec: EdgeWriting, old: Case, labelling: Labelling, *, any_root: bool
    ) -> None:
        """The root is the highest vertex that is kept or, without `any_root`, the first."""
        self.vertices = vertices = labelling.vertices
        """The old number of each vertex."""
        self.labels = labels = array("i", indices_of(vertices, old.vertices, _GONE))
        """The new number of each old vertex, or of the one that it merged into. Packed, as it is
        read at random: a large list of numbers would miss the cache twice."""
        rooted = old.rooted(None if any_root else vertices[0])
        parent, lower_ends = rooted.parent, rooted.lower_ends
        top = next(v for v in chain([rooted.root], reversed(rooted.upward)) if labels[v] != _GONE)

        edges: Sequence[int] = labelling.edges
        roots = {old.root, *old.other_roots} if codec.is_forest else set()
        if len(vertices) < old.vertices:
            edges = [e for e in edges if labels[lower_ends[e]] != _GONE and lower_ends[e] != top]
            roots = self._remaining_roots(rooted, roots)
            self._merge_upwards(rooted, top)

        children = picked(lower_ends, edges)
        uppers, lowers = [labels[parent[child]] for child in children], picked(labels, children)
        if (keys := codec.edge_order(uppers, lowers)) is not None:
            order = sorted(range(len(keys)), key=keys.__getitem__)
            edges, uppers, lowers = (picked(column, order) for column in (edges, uppers, lowers))
        self.edges = edges
        """The old number of each edge."""
        ends = codec.ends(uppers, lowers, picked(labelling.flips, edges))
        if len(vertices) < old.vertices or labels[top]:
            tree = Case.bare(ends, labels[top])
        else:  # quicker than hanging it again
            parents = [NO_PARENT] * len(vertices)
            for upper, lower in zip(uppers, lowers, strict=True):
                parents[lower] = upper
            tree = Case(ends, Tree(parents, picked(labels, rooted.upward)))
        self.tree = tree._replace(other_roots=frozenset(labels[root] for root in roots - {top}))

    @cached_property
    def edge_labels(self) -> list[int]:
        """The new number of each old edge, or 0 if it is gone."""
        return indices_of(self.edges, len(self.labels) - 1)

    def _remaining_roots(self, rooted: Rooted, roots: set[int]) -> set[int]:
        for vertex in reversed(rooted.upward if roots else []):
            if rooted.parent[vertex] in roots and self.labels[rooted.parent[vertex]] == _GONE:
                roots.add(vertex)
        return {root for root in roots if self.labels[root] != _GONE}

    def _merge_upwards(self, rooted: Rooted, top: int) -> None:
        labels = self.labels
        labels[rooted.root] = labels[top]
        for vertex in reversed(rooted.upward):
            if labels[vertex] == _GONE:
                labels[vertex] = labels[rooted.parent[vertex]]
