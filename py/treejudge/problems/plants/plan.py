"""Follow a finished table from the root down, to the plan that costs what it says. O(n)."""

from ...basics.data import Data
from .table import NOTHING, Table


class Plan:
    def __init__(self, table: Table) -> None:
        self.table = table
        rooted = table.rooted
        self.option = options = [NOTHING] * rooted.size
        self.covered = covered = [True] * rooted.size
        """Whether the vertex's own plant protects the edge to its parent."""
        self.served = served = [False] * rooted.size
        """Whether the parent's plant does. Under a plant that reaches all, both may."""

        children, winners = rooted.children, table.winners
        open_cost, covered_cost = table.open, table.covered
        covered[rooted.root] = covered_cost[rooted.root] < open_cost[rooted.root]
        for vertex in (rooted.root, *reversed(rooted.upward)):
            choice = winners[vertex][covered[vertex]]
            options[vertex] = choice.option
            if serves := choice.serves:
                chosen = children[vertex]
                if serves < len(chosen):
                    chosen = table.ranked_children(vertex)[:serves]
                for child in chosen:
                    served[child] = True
                    covered[child] = covered_cost[child] < open_cost[child]

    def plantings(self) -> list[Data]:
        """Each plant, where it stands and the edges it protects: its parent's comes first."""
        rooted, covered, served = self.table.rooted, self.covered, self.served
        parent, children = rooted.parent, rooted.children
        offers = [(plant.name.en, plant.reach or "all", plant.price) for plant in self.table.plants]
        plantings = []
        for vertex, option in enumerate(self.option):
            if option == NOTHING:
                continue
            protects = (
                [[vertex, parent[vertex]]] if covered[vertex] and vertex != rooted.root else []
            )
            for child in children[vertex]:
                if served[child]:
                    protects.append([vertex, child])  # noqa: PERF401 - quicker for so few
            name, reach, price = offers[option]
            plantings.append(
                {
                    "vertex": vertex,
                    "plant": name,
                    "reach": reach,
                    "price": price,
                    "protects": protects,
                }
            )
        return plantings
