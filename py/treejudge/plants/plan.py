"""Follow a finished table from the root down, to the plan that costs what it says. O(n)."""

from ..problem import Data
from .table import NOTHING, Table


class Plan:
    def __init__(self, table: Table) -> None:
        self.table = table
        rooted = table.rooted
        self.option = [NOTHING] * rooted.size
        self.covered = [True] * rooted.size
        """Whether the vertex's own plant protects the edge to its parent."""
        self.served = [False] * rooted.size
        """Whether the parent's plant does. Under a plant that reaches all, both may."""

        self.covered[rooted.root] = table.covered[rooted.root] < table.open[rooted.root]
        for vertex in rooted.preorder:
            covered = self.covered[vertex]
            self.option[vertex] = option = table.winners[vertex][covered].option
            for child in table.served(vertex, option, covered=covered):
                self.served[child] = True
                self.covered[child] = table.covered[child] < table.open[child]

    def protected_neighbours(self, vertex: int) -> list[int]:
        rooted = self.table.rooted
        above = [rooted.parent[vertex]] if self.covered[vertex] and vertex != rooted.root else []
        return above + [child for child in rooted.children[vertex] if self.served[child]]

    def plantings(self) -> list[Data]:
        """Each plant, where it stands and the edges it protects."""
        plants = self.table.plants
        return [
            {
                "vertex": vertex,
                "plant": plants[option].name.en,
                "reach": plants[option].reach or "all",
                "price": plants[option].price,
                "protects": [[vertex, other] for other in self.protected_neighbours(vertex)],
            }
            for vertex, option in enumerate(self.option)
            if option != NOTHING
        ]
