"""Find where a student's DP table first goes wrong.

A right program may print its costs in either order, hang the tree from another vertex, or let
the first cost assume that the parent protects the edge. The table is judged under the reading
and the root that agree with it best, so that none of these is blamed.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from ..basics.data import Data
from ..basics.errors import InputError
from ..basics.language import Text
from ..basics.tree import NO_PARENT
from ..problems.plants.lesson import PlantsLesson
from ..reading.debug.finder import (
    faults_by_root,
    first_wrong,
    hung_from,
    order_roots,
    parent_faults,
    rises,
)
from .rerooting import ByParent, costs_by_parent, right_costs
from .student_table import Row, StudentTable, read_table

_HUGE = 10**9
"""A cost that stands for infinity."""
_COSTS_IN_A_ROW = 2
_COSTLIER_CHILD_WEIGHT = 2
"""In mistakes. On random tables with a wrong price, 3 missed more roots, and 0 far more."""


class _Reading:
    """One way to take a student's table."""

    def __init__(
        self, table: StudentTable, right: Sequence[ByParent], *, swapped: bool, lower: bool
    ) -> None:
        """`swapped`: covered is printed first. `lower`: the other is the lower of the two costs."""
        self.table, self.swapped, self.lower = table, swapped, lower
        self.rows = {v: (b, a) if swapped else (a, b) for v, (a, b) in table.rows.items()}
        self._right = right

    def as_printed(self, costs: Row) -> Row:
        return min(costs) if self.lower else costs[0], costs[1]

    def wrong_costs(self, vertex: int, parent: int, costs: ByParent) -> list[str]:
        if vertex not in self.rows or (parent == NO_PARENT and self.is_spared(vertex)):
            return []
        pairs = zip(self.rows[vertex], self.as_printed(costs[parent]), strict=True)
        return [kind for kind, (a, b) in zip(("open", "covered"), pairs, strict=True) if a != b]

    def is_spared(self, root: int) -> bool:
        """A root has no edge above it, so a program may give it just the answer, in either cost."""
        right, row = self._right[root][NO_PARENT], self.rows.get(root)
        if row is None or row == self.as_printed(right) or row[0] != min(right):
            return False
        return row[1] in (min(right), right[1]) or row[1] >= _HUGE


class _Marking(NamedTuple):
    misfit: tuple[int, ...]
    """Counts of what speaks against it, with the weightiest first. The least is the best."""
    reading: _Reading
    root: int
    wrong: dict[int, list[str]]
    """Which costs are wrong, for each vertex that has any."""


def _weighed(mistakes: int, costlier_children: int) -> int:
    """Mistakes in several rows come from a wrong rule, and a wrong root may happen to have fewer.

    But even under a wrong rule, a child does not cost more than its parent.
    """
    is_rule_wrong = mistakes > _COSTS_IN_A_ROW
    return mistakes + (_COSTLIER_CHILD_WEIGHT * costlier_children if is_rule_wrong else 0)


class TableCheck:
    def __init__(self, lesson: PlantsLesson) -> None:
        self.rooted = lesson.rooted
        self._lesson = lesson

    @cached_property
    def _right(self) -> list[ByParent]:
        return right_costs(self._lesson.table)

    def describe(self, vertices: Sequence[int]) -> Data:
        return self._lesson.describe(vertices)

    def ask(self, question: Data) -> Data:
        """Judge `{"table": text, "case": index}`. Text that cannot be read is an answer too."""
        try:
            tables = read_table(question["table"], self.rooted.size, question["case"])
            markings = (marking for table in tables for marking in self._markings(table))
            return self._verdict(min(markings, key=lambda marking: marking.misfit))
        except InputError as error:
            return {"error": error.text}

    def _markings(self, table: StudentTable) -> Iterator[_Marking]:
        """Each reading, under the root that suits it best."""
        rooted = self.rooted
        wrong_parents = faults_by_root(rooted, parent_faults(table.parents, rooted.size))
        costlier = faults_by_root(rooted, rises({v: sum(row) for v, row in table.rows.items()}))
        by_order = order_roots(rooted, list(table.rows))
        for swapped, lower in product((False, True), repeat=2):
            reading = _Reading(table, self._right, swapped=swapped, lower=lower)
            # Printed parents count most, then a table that is wholly right, then the lines' order.
            faults = map(_weighed, self._own_mistakes(reading), costlier)
            misfits = [
                (wrong_parents[root], count > 0, root not in by_order, count, root != rooted.root)
                for root, count in enumerate(faults)
            ]
            root = misfits.index(min(misfits))
            parent = hung_from(rooted, root).parent
            kinds = {v: reading.wrong_costs(v, parent[v], self._right[v]) for v in table.rows}
            misfit = (*misfits[root], sum(map(len, kinds.values())), reading.is_spared(root))
            yield _Marking(misfit, reading, root, {v: kinds[v] for v in kinds if kinds[v]})

    def _own_mistakes(self, reading: _Reading) -> list[int]:
        """For each root, how many costs are neither right nor follow from the student's children.

        One mistake spoils all the rows above it. To count those would favour a root near it.
        """
        right, mistakes = self._right, {}
        for vertex in reading.rows:
            neighbours = (other for other in right[vertex] if other != NO_PARENT)
            around = {other: reading.rows.get(other, right[other][vertex]) for other in neighbours}
            both = right[vertex], costs_by_parent(self._lesson.plants, around)
            for parent in right[vertex]:
                wrong = (reading.wrong_costs(vertex, parent, costs) for costs in both)
                mistakes[vertex, parent] = min(map(len, wrong))
        return faults_by_root(self.rooted, lambda *edge: mistakes.get(edge, 0))

    def _verdict(self, marking: _Marking) -> Data:
        _, reading, root, wrong = marking
        self._check_parents(reading.table, root)
        is_drawn = root == self.rooted.root
        return {
            "notices": reading.table.notices,
            "swapped": reading.swapped,
            "lower": reading.lower,
            "given": {vertex: list(map(str, row)) for vertex, row in reading.rows.items()},
            "wrong": wrong,
            "sparedRoot": reading.is_spared(root),
            "missing": self.rooted.size - len(reading.rows),
            "otherRoot": None if is_drawn else {"vertex": root, "right": not wrong},
            "culprit": self._culprit(reading, wrong) if is_drawn and wrong else None,
        }

    def _culprit(self, reading: _Reading, wrong: Mapping[int, list[str]]) -> Data:
        vertex, lines = first_wrong(self.rooted, wrong), reading.table.lines
        right = reading.as_printed(self._right[vertex][self.rooted.parent[vertex]])
        return {
            "working": self._lesson.ask({"vertex": vertex}),
            "line": lines[vertex],
            "expected": list(map(str, right)),
            "childrenMissing": sum(child not in lines for child in self.rooted.children[vertex]),
        }

    def _check_parents(self, table: StudentTable, root: int) -> None:
        is_wrong = parent_faults(table.parents, self.rooted.size)
        right = hung_from(self.rooted, root).parent
        for vertex in table.parents:
            if is_wrong(vertex, right[vertex]):
                label, parent = vertex + table.first, table.parents[vertex] + table.first
                reason = Text(
                    f"{parent} is not the parent of {label}, with {root + table.first} as the root",
                    f"以 {root + table.first} 为根时，{parent} 不是 {label} 的父亲",
                )
                raise InputError(reason, line=table.lines[vertex])
