"""The plain DP a line at a time: four steps for each vertex, and a last for the answer.

The values come from the solver's table, so a step costs the same in a tree of any size. The
tests hold them to the variables of the running programs.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..basics.data import Data
from ..problems.plants.lesson import PlantsLesson
from ..problems.plants.prices import PriceList
from .listing import Both, describe_listing, sources

LINES = {
    "order": Both("for v in reversed(order)", "for (int v : order)"),
    "base": Both("base = sum", "base += covered"),
    "saves": Both("saves.sort", "sort(saves"),
    "open": Both("open_[v] =", "open_[v] ="),
    "covered": Both("covered[v] =", "covered[v] ="),
    "answer": Both("return min", "return min"),
}
_VERTEX_LINES = ("base", "saves", "open", "covered")
_PACE = len(_VERTEX_LINES)
_LISTED = 12


class _Term(NamedTuple):
    """One option in a `min`: a price, less the savings of so many children, or of all."""

    price: int
    served: int | None

    def written(self) -> Both:
        if self.served == 0:
            return Both(str(self.price), str(self.price))
        taken = "saves" if self.served is None else f"saves[:{self.served}]"
        count = self.served or "kids.size()"
        return Both(f"{self.price} - sum({taken})", f"{self.price} - top({count})")


def _terms(plants: PriceList, line: str) -> list[_Term]:
    if line == "open":
        return [_Term(0, 0), *(_Term(price, reach) for reach, price in plants if reach)]
    return [_Term(price, reach and reach - 1) for reach, price in plants]


def plants_sources(plants: PriceList, root: int = 0) -> Both:
    """The two files, with the lines that hold the prices and the root written for these."""
    python, cpp = sources("plants")
    if root:  # the program must still run on a case that is too small to have this vertex
        python = python.replace("(neighbours, 0)", f"(neighbours, {root} if n > {root} else 0)")
        cpp = cpp.replace("least_cost(0)", f"least_cost(children.size() > {root} ? {root} : 0)")
    for line in ("open", "covered"):
        terms = [term.written() for term in _terms(plants, line)]
        least = Both(*map(", ".join, zip(*terms, strict=True)))
        if len(terms) > 1:
            least = Both(f"min({least.python})", f"min<Cost>({{{least.cpp}}})")
        start = LINES[line]
        python = re.sub(f"{re.escape(start.python)}.*", f"{start.python} base + {least[0]}", python)
        cpp = re.sub(f"{re.escape(start.cpp)}.*", f"{start.cpp} base + {least[1]};", cpp)
    return Both(python, cpp)


class PlantsCode:
    def __init__(self, lesson: PlantsLesson) -> None:
        self.rooted = lesson.rooted
        self._lesson = lesson
        self._count = _PACE * self.rooted.size + 1

    def describe(self, vertices: Sequence[int]) -> Data:
        shown = self._lesson.describe(vertices)
        source = plants_sources(self._lesson.plants, self.rooted.root)
        code = {
            "listing": describe_listing(source, LINES),
            "steps": self._count,
            "stops": self._stops(shown["stops"]),
            "filledAt": [_PACE * step for step in shown["filledAt"]],
        }
        return shown | {"code": code}

    def ask(self, question: Data) -> Data:
        """The line that `{"step": k}` has just run, and the variables as it leaves them."""
        step, steps, rooted = question["step"], self._lesson.steps, self.rooted
        if step == 0:
            values = {"root": str(rooted.root)}
            return {
                "line": "order",
                "filled": 0,
                "values": values,
                "run": steps.postorder[:_LISTED],
            }
        if step == self._count:
            return self._answer()
        done, phase = divmod(step - 1, _PACE)
        run = steps.run(done + 1)
        return {
            "vertex": run[-1],
            "run": run,
            "filled": (done + 1) if phase == _PACE - 1 else done + 1 - len(run),
            **self._at_line(run[-1], phase),
        }

    def _stops(self, stops: list[int] | None) -> list[int] | None:
        """Only the first leaves are worth going through line by line."""
        if stops is None:
            return None
        kept = [0]
        for step in stops[1 : stops.index(self.rooted.size) + 1]:
            whole = step == stops[1] or self.rooted.children[self._lesson.steps.vertex(step)]
            kept += range(_PACE * (step - 1) + 1, _PACE * step + 1) if whole else [_PACE * step]
        return [*kept, self._count]

    def _at_line(self, vertex: int, phase: int) -> Data:
        table, kids = self._lesson.table, self.rooted.children[vertex]
        line = _VERTEX_LINES[phase]
        saves = sorted((table.saving[kid] for kid in kids), reverse=True)
        assigned = [
            ("base", str(sum(table.covered[kid] for kid in kids))),
            ("saves", _written(saves)),
            ("open_[v]", str(table.open[vertex])),
            ("covered[v]", str(table.covered[vertex])),
        ]
        terms = _terms(self._lesson.plants, line) if line in ("open", "covered") else []
        return {
            "line": line,
            "values": {"v": str(vertex), "kids": _written(kids), **dict(assigned[: phase + 1])},
            "terms": [
                f"{price} − {saved}" if (saved := sum(saves[:served])) else str(price)
                for price, served in terms
            ],
        }

    def _answer(self) -> Data:
        table, root = self._lesson.table, self.rooted.root
        return {
            "line": "answer",
            "vertex": root,
            "filled": self.rooted.size,
            "values": {
                "open_[root]": str(table.open[root]),
                "covered[root]": str(table.covered[root]),
            },
        }


def _written(numbers: Sequence[int]) -> str:
    return f"[{', '.join([*map(str, numbers[:_LISTED]), *'…' * (len(numbers) > _LISTED)])}]"
