"""Why a plan is the best: the table, the arithmetic behind each cost, and what pins change."""

from collections import Counter
from collections.abc import Sequence

from ...basics.case import Case
from ...basics.data import Data
from ...basics.errors import InputError
from ...basics.language import Text
from ...basics.tree import NO_PARENT
from .conflict import Conflict, Pin, smallest_conflict
from .conflict_wording import describe_conflict, describe_pin
from .plan import Plan
from .prices import PriceList, letters, names
from .steps import Steps
from .table import IMPOSSIBLE, NOTHING, Table, price_of, spare_reach

_LISTED_CHILDREN = 8


class PlantsLesson:
    def __init__(self, case: Case, plants: PriceList, root: int, pins: Sequence[Data]) -> None:
        self._vertices = range(case.vertices)
        self.rooted = case.rooted(self._vertex(root))
        self.plants = plants
        self.pins = [Pin(pin["vertex"], pin["plant"], pin["forced"]) for pin in pins]
        self.table = Table(self.rooted, plants, self._allowed())
        self.optimum = (Table(self.rooted, plants) if pins else self.table).least_cost
        self.plan = Plan(self.table) if self.table.least_cost < IMPOSSIBLE else None
        self.steps = Steps(self.table, self.plan)

    def describe(self, vertices: Sequence[int]) -> Data:
        table, plan = self.table, self.plan
        pinned = {pin.vertex: pin.plant for pin in self.pins if pin.forced}
        conflict = None if plan else smallest_conflict(self.rooted, self.plants, self.pins)
        filled_at, chosen_at = self.steps.numbers(vertices)
        return {
            "bill": self._bill(),
            "cost": _finite(table.least_cost),
            "optimum": self.optimum,
            "surcharge": table.least_cost - self.optimum if plan else None,
            "conflict": conflict and self._explain(conflict),
            "steps": self.steps.count,
            "stops": self.steps.stops(),
            "isVertexCover": self.plants == ((None, 1),),
            "open": [_finite(table.open[v]) for v in vertices],
            "covered": [_finite(table.covered[v]) for v in vertices],
            "plant": [plan.option[v] if plan else pinned.get(v, NOTHING) for v in vertices],
            "guardsParent": [1 if plan and plan.covered[v] else 0 for v in vertices],
            "served": [1 if plan and plan.served[v] else 0 for v in vertices],
            "filledAt": filled_at,
            "chosenAt": chosen_at,
        }

    def ask(self, question: Data) -> Data:
        """`{"vertex": v}` or `{"step": k}` for one vertex's working; `{}` for the table."""
        if "vertex" in question:
            return self._working(self._vertex(question["vertex"]))
        if "step" in question:
            run = self.steps.run(question["step"])
            return self._working(run[-1]) | {"run": run}
        return {"table": self._table_text()}

    def _vertex(self, vertex: int) -> int:
        if vertex not in self._vertices:
            raise InputError(
                Text(f"this case has no vertex {vertex}", f"这组数据中没有顶点 {vertex}")
            )
        return vertex

    def _allowed(self) -> dict[int, list[int]]:
        """Each pin forces an option on a vertex, or forbids a plant there."""
        options = range(NOTHING, len(self.plants))
        allowed: dict[int, list[int]] = {}
        for vertex, option, forced in self.pins:
            before = allowed.get(self._vertex(vertex), options)
            allowed[vertex] = [other for other in before if (other == option) == forced]
            if option not in options or not allowed[vertex]:
                raise InputError(
                    Text(
                        f"the pins on vertex {vertex} do not fit each other or the price list",
                        f"顶点 {vertex} 上的限定互相矛盾，或与价目表不符",
                    )
                )
        return allowed

    def _bill(self) -> list[Data]:
        plants = self.plants
        counts = [self.plan.option.count(o) if self.plan else 0 for o in range(len(plants))]
        return [
            {**plant._asdict(), "name": name, "letter": letter, "count": n, "sum": n * plant.price}
            for plant, name, letter, n in zip(
                plants, names(plants), letters(plants), counts, strict=True
            )
        ]

    def _explain(self, conflict: Conflict) -> Data:
        """Any vertex of a conflict has one edge too many. The busiest shows it best."""
        pins, edges = conflict
        degree = Counter(end for edge in edges for end in edge)
        [(hub, _)] = degree.most_common(1)
        neighbours = sorted(sum(edge) - hub for edge in edges if hub in edge)
        name = dict(enumerate(names(self.plants)))
        said = [
            describe_pin(vertex, name.get(plant), forced=forced) for vertex, plant, forced in pins
        ]
        return {
            "pins": [pin._asdict() for pin in pins],
            "edges": edges,
            "text": describe_conflict(said, hub, neighbours, busy=len(edges) > len(neighbours)),
        }

    def _working(self, vertex: int) -> Data:
        table, plan = self.table, self.plan
        children = self.rooted.children[vertex]
        parent = self.rooted.parent[vertex]
        ranked = sorted(children, key=table.saving.__getitem__, reverse=True)
        return {
            "vertex": vertex,
            "parent": None if parent == NO_PARENT else parent,
            "childCount": len(children),
            "children": [
                {"vertex": c, "open": _finite(table.open[c]), "covered": _finite(table.covered[c])}
                for c in ranked[:_LISTED_CHILDREN]
            ],
            "open": self._cost_working(vertex, covered=False),
            "covered": self._cost_working(vertex, covered=True),
            "choice": plan
            and {
                "plant": plan.option[vertex],
                "covered": plan.covered[vertex],
                "served": plan.served[vertex],
            },
        }

    def _cost_working(self, vertex: int, *, covered: bool) -> Data:
        """Each option's total: its price, the children it serves, and the other children."""
        table = self.table
        children = self.rooted.children[vertex]
        best = (table.covered if covered else table.open)[vertex]
        winner = table.winners[vertex][covered].option
        rows = []
        for option in table.options:
            if spare_reach(self.plants, option, len(children), covered=covered) is None:
                rows.append({"plant": option, "outcome": "unfit"})
                continue
            served = table.served(vertex, option, covered=covered)
            terms = [
                price_of(self.plants, option),
                sum(min(table.open[c], table.covered[c]) for c in served),
                sum(table.covered[c] for c in set(children).difference(served)),
            ]
            if option not in table.options_of(vertex):
                outcome = "barred"
            elif sum(terms) == best < IMPOSSIBLE:
                outcome = "won" if option == winner else "tied"
            else:
                outcome = "lost"
            rows.append(
                {
                    "plant": option,
                    "outcome": outcome,
                    "terms": list(map(_finite, terms)),
                    "total": _finite(sum(terms)),
                    "serves": served[:_LISTED_CHILDREN],
                    "servesCount": len(served),
                }
            )
        return {"cost": _finite(best), "options": rows}

    def _table_text(self) -> str:
        rows = zip(self.rooted.parent, self.table.open, self.table.covered, strict=True)
        lines = (
            "\t".join("inf" if cell >= IMPOSSIBLE else str(cell) for cell in (vertex, *row)) + "\n"
            for vertex, row in enumerate(rows)
        )
        return "vertex\tparent\topen\tcovered\n" + "".join(lines)


def _finite(cost: int) -> int | None:
    return cost if cost < IMPOSSIBLE else None
