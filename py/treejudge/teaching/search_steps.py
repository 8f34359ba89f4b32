"""The plain search as a lesson: its game tree, and its steps with their lines of code.

Values go out as strings, because they can be too large for JavaScript's numbers.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..basics.data import Data
from ..problems.redblack.game import COLOUR_NAMES, SIGN, members
from ..problems.redblack.lesson import GameLesson
from .listing import Both, describe_listing, sources
from .plain_search import MOST_COUNTED, MOST_VISITS, Visit, count_positions, record_visits

LINES = {
    "start": Both("value(grow(", "value(grow("),
    "miss": Both("in memo:", "if (known"),
    "hit": Both("return memo[", "if (known"),
    "cut": Both("rest = value", "rest = value"),
    "result": Both("results.append(points", "results[k++] = points"),
    "end": Both("results.append(sum", "results[k++] = standing"),
    "store": Both("] = best", "] = best"),
}


class _Step(NamedTuple):
    line: str
    visit: Visit
    child: Visit | None = None
    """Where the cut that is being tried leads."""


def _steps_of(visit: Visit) -> Iterator[_Step]:
    if visit.earlier:
        yield _Step("hit", visit)
        return
    yield _Step("miss" if visit.children else "end", visit)
    for child in visit.children:
        yield _Step("cut", visit, child)
        yield from _steps_of(child)
        yield _Step("result", visit, child)
    yield _Step("store", visit)


class SearchSteps:
    def __init__(self, lesson: GameLesson) -> None:
        self.rooted = lesson.rooted
        self._lesson = lesson
        self._game = lesson.game
        self._visits = visits = record_visits(lesson.game.case) or []
        self._steps = [_Step("start", visits[0]), *_steps_of(visits[0])] if visits else []

    def describe(self, vertices: Sequence[int]) -> Data:
        shown = self._lesson.describe(vertices)
        best = self._best_line([move["branch"] for move in shown["best"]["moves"]])
        entered, finished = {}, {}
        for number, step in enumerate(self._steps):
            if step.line in ("miss", "end", "hit"):
                entered[step.visit.index] = number
            if step.line in ("store", "hit"):
                finished[step.visit.index] = number
        visits = [
            self._describe_visit(visit)
            | {"enteredAt": entered[index], "finishedAt": finished[index]}
            for index, visit in enumerate(self._visits)
        ]
        return shown | {
            "search": {
                "listing": describe_listing(sources("redblack"), LINES),
                "steps": max(len(self._steps) - 1, 0),
                "visits": visits,
                "bestLine": best,
                "mostVisits": MOST_VISITS,
                "mostCounted": MOST_COUNTED,
            }
        }

    def ask(self, question: Data) -> Data:
        """`{"step": k}` for what that step does, or `{"count": method}` to run a search."""
        if "count" in question:
            return {"positions": count_positions(self._game.case, question["count"])}
        step = self._steps[question["step"]]
        return {
            "step": question["step"],
            "line": step.line,
            "visit": step.visit.index,
            "child": step.child and step.child.index,
            "values": self._values(step),
        }

    def _describe_visit(self, visit: Visit) -> Data:
        return {
            "parent": visit.parent and visit.parent.index,
            "children": [child.index for child in visit.children],
            "earlier": visit.earlier and visit.earlier.index,
            "cut": self._cut(visit) if visit.parent else 0,
            "points": str(self._game.points(self._cut(visit)) if visit.parent else 0),
            "result": str(self._result(visit) if visit.parent else visit.value),
            "bits": self._bits(visit),
            "fallen": self._fallen(visit) if visit.parent else [],
            "mover": COLOUR_NAMES[SIGN.index(visit.mover)],
            "value": str(visit.value),
        }

    def _values(self, step: _Step) -> dict[str, str]:
        """The variables of the call, once the step's line has run or has called deeper."""
        line, visit, child = step
        values = {"mask": f"0b{self._bits(visit)}", "mover": "RED" if visit.mover > 0 else "BLACK"}
        results = [self._result(each) for each in visit.children] or [visit.value]
        if child:
            results = results[: visit.children.index(child) + (line == "result")]
            values["b"] = str(self._cut(child))
        if child and line == "result":
            values["rest"] = str(child.value)
        if line in ("cut", "result", "end", "store"):
            values["results"] = str(results)
        if line == "store":
            values["best"] = str(visit.value)
        return values

    def _best_line(self, cuts: Sequence[int]) -> list[int]:
        """A visit for each position. From a hit, it goes on where that position was searched."""
        line = self._visits[:1]
        for cut in cuts if line else ():
            searched = line[-1].earlier or line[-1]
            line.append(next(child for child in searched.children if self._cut(child) == cut))
        return [visit.index for visit in line]

    def _cut(self, visit: Visit) -> int:
        """The branch that was cut to reach this position: the lowest of those that went."""
        assert visit.parent
        gone = list(members(visit.parent.mask ^ visit.mask))
        return next(branch for branch in gone if self.rooted.parent[branch] not in gone)

    def _fallen(self, visit: Visit) -> list[int]:
        assert visit.parent
        return list(members(visit.parent.mask ^ visit.mask ^ 1 << self._cut(visit)))

    def _result(self, visit: Visit) -> int:
        return self._game.points(self._cut(visit)) + visit.value

    def _bits(self, visit: Visit) -> str:
        return f"{visit.mask:0{self.rooted.size}b}"
