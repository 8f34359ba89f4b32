"""The order of a lesson's steps.

Steps 1 to n fill the table in postorder; steps n + 1 to 2n choose in preorder. Links hold these
numbers. So a run of leaves that would all be told alike keeps its numbers, and the page stops
only at its last.
"""

from collections.abc import Sequence
from functools import cached_property

from ...basics.tree import indices_of
from .plan import Plan
from .table import Table

MOST_GROUPED = 10_000
"""The judge's largest tree. In a larger one, finding the runs would hold up the drawing."""


class Steps:
    def __init__(self, table: Table, plan: Plan | None) -> None:
        self._table = table
        self._plan = plan
        self._rooted = table.rooted
        self._grouped = self._rooted.size <= MOST_GROUPED
        self.count = self._rooted.size * (2 if plan else 1)

    @cached_property
    def postorder(self) -> list[int]:
        return self._rooted.postorder()

    def vertex(self, step: int) -> int:
        choosing, index = divmod(step - 1, self._rooted.size)
        return (self._rooted.preorder if choosing else self.postorder)[index]

    def numbers(self, vertices: Sequence[int]) -> tuple[list[int], list[int]]:
        """The steps that fill these vertices, and the steps that choose their plants."""
        filled, chosen = indices_of(self.postorder), indices_of(self._rooted.preorder)
        first_choice = self._rooted.size + 1
        return [filled[v] + 1 for v in vertices], [chosen[v] + first_choice for v in vertices]

    def stops(self) -> list[int] | None:
        """The steps to stop at, from 0. None for every step."""
        if not self._grouped:
            return None
        return [0, *(s for s in range(1, self.count) if not self._repeats(s + 1)), self.count]

    def run(self, step: int) -> list[int]:
        """This step's vertex, after the leaves that were passed over on the way to it."""
        first = step
        while self._grouped and self._repeats(first):
            first -= 1
        return [self.vertex(each) for each in range(first, step + 1)]

    def _repeats(self, step: int) -> bool:
        told = self._leaf_at(step)
        return step > 1 and told is not None and told == self._leaf_at(step - 1)

    def _leaf_at(self, step: int) -> tuple[object, ...] | None:
        """All that a step says of a leaf that has no pin."""
        rooted, plan, vertex = self._rooted, self._plan, self.vertex(step)
        if rooted.children[vertex] or vertex in self._table.allowed or vertex == rooted.root:
            return None
        if plan and step > rooted.size:
            return rooted.parent[vertex], plan.option[vertex], plan.served[vertex]
        return (rooted.parent[vertex],)
