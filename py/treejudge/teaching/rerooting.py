"""The two costs of each vertex under every root at once.

A vertex's costs depend only on which neighbour is its parent, so all the roots' tables together
hold about three rows for each vertex.
"""

from collections.abc import Mapping
from itertools import accumulate

from ..basics.tree import NO_PARENT
from ..problems.plants.prices import PriceList
from ..problems.plants.table import IMPOSSIBLE, NOTHING, Table, price_of, spare_reach
from .student_table import Row

ByParent = dict[int, Row]
"""A vertex's open and covered cost with each neighbour as its parent, and with NO_PARENT."""


def right_costs(table: Table) -> list[ByParent]:
    rooted = table.rooted
    costs: list[ByParent] = [{}] * rooted.size
    for vertex in rooted.preorder:
        around: dict[int, Row] = {
            c: (table.open[c], table.covered[c]) for c in rooted.children[vertex]
        }
        if (parent := rooted.parent[vertex]) != NO_PARENT:
            around[parent] = costs[parent][vertex]
        costs[vertex] = costs_by_parent(table.plants, around)
    return costs


def costs_by_parent(plants: PriceList, neighbours: Mapping[int, Row]) -> ByParent:
    """`neighbours` holds what each would cost as the vertex's child. O(degree log degree)."""
    covered = {v: min(row[1], IMPOSSIBLE) for v, row in neighbours.items()}
    saving = {v: max(covered[v] - row[0], 0) for v, row in neighbours.items()}
    ranked = sorted(neighbours, key=saving.__getitem__, reverse=True)
    best = [0, *accumulate(map(saving.__getitem__, ranked))]
    all_covered = sum(covered.values())

    def cost(rank: int, parent: int, *, covers: bool) -> float:
        children, extras = len(ranked) - (parent != NO_PARENT), []
        for option in range(NOTHING, len(plants)):
            if (reach := spare_reach(plants, option, children, covered=covers)) is not None:
                saved = best[reach] if reach <= rank else best[reach + 1] - saving[parent]
                extras.append(price_of(plants, option) - saved)
        return all_covered - covered.get(parent, 0) + min(extras)

    return {
        parent: (cost(rank, parent, covers=False), cost(rank, parent, covers=True))
        for rank, parent in enumerate([*ranked, NO_PARENT])
    }
