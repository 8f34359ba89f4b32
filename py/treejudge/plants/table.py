"""The tree DP, as contestants write it. O(n log n) at worst, for sorting a vertex's children.

Each vertex has two costs for its subtree:

    open      the edge to its parent is left unprotected (so no plant that reaches all)
    covered   the vertex's own plant protects that edge

A child whose edge the vertex does not protect must be covered. A child that the vertex
*serves* takes whichever of its two costs is lower, so serving it *saves* the difference.
A plant of limited reach serves the children that save most.

Tested against brute force on every tree of up to 9 vertices.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..tree import Rooted
from .prices import PriceList

NOTHING = -1
"""The option of planting nothing. Every other option is an index into the price list."""

IMPOSSIBLE = 10**18
"""Costs from here up mean that it cannot be done. Unlike infinity, it subtracts exactly."""


def spare_reach(plants: PriceList, option: int, children: int, *, covered: bool) -> int | None:
    """How many children an option can serve; None if it cannot give this cost at all."""
    if option == NOTHING:
        return None if covered else 0
    reach = plants[option].reach
    if reach is None:
        return children if covered else None
    return min(reach - covered, children)


def price_of(plants: PriceList, option: int) -> int:
    return 0 if option == NOTHING else plants[option].price


class Choice(NamedTuple):
    option: int
    extra: int
    """What the option adds to the sum of the children's covered costs."""


def choose(
    plants: PriceList, options: Collection[int], savings: Sequence[int], *, covered: bool
) -> Choice:
    """The first of the cheapest options, given the children's savings, largest first."""
    choices = [
        Choice(option, price_of(plants, option) - sum(savings[:reach]))
        for option in options
        if (reach := spare_reach(plants, option, len(savings), covered=covered)) is not None
    ]
    return min(choices, key=lambda choice: choice.extra, default=Choice(NOTHING, IMPOSSIBLE))


class Table:
    def __init__(
        self, rooted: Rooted, plants: PriceList, allowed: Mapping[int, Sequence[int]] | None = None
    ) -> None:
        """`allowed` narrows the options of some vertices."""
        self.rooted = rooted
        self.plants = plants
        self.options = range(NOTHING, len(plants))
        self.allowed = allowed or {}
        self.open = [0] * rooted.size
        self.covered = [0] * rooted.size
        self.saving = [0] * rooted.size
        self.winners: list[tuple[Choice, Choice]] = [self._choose(self.options, ())] * rooted.size
        """For each vertex, the choices behind its open and its covered cost."""
        self._fill()

    @property
    def least_cost(self) -> int:
        return min(self.open[self.rooted.root], self.covered[self.rooted.root])

    def options_of(self, vertex: int) -> Sequence[int]:
        return self.allowed.get(vertex, self.options)

    def served(self, vertex: int, option: int, *, covered: bool) -> list[int]:
        """The children whose edges this option protects."""
        children = self.rooted.children[vertex]
        if option == NOTHING or not children:
            return []
        if self.plants[option].reach is None:
            return children
        reach = spare_reach(self.plants, option, len(children), covered=covered)
        ranked = sorted(children, key=self.saving.__getitem__, reverse=True)
        return [child for child in ranked[:reach] if self.saving[child]]

    def _fill(self) -> None:
        open_, covered, saving = self.open, self.covered, self.saving
        # Most vertices of a large tree face the same few lists of savings.
        decided: dict[tuple[int, ...], tuple[Choice, Choice]] = {}
        for vertex in reversed(self.rooted.preorder):
            children = self.rooted.children[vertex]
            savings = tuple(sorted([saving[child] for child in children], reverse=True))
            if vertex in self.allowed:
                winners = self._choose(self.allowed[vertex], savings)
            elif savings in decided:
                winners = decided[savings]
            else:
                winners = decided[savings] = self._choose(self.options, savings)

            all_covered = sum([covered[child] for child in children])
            self.winners[vertex] = winners
            open_[vertex] = all_covered + winners[0].extra
            covered[vertex] = all_covered + winners[1].extra
            saving[vertex] = max(covered[vertex] - open_[vertex], 0)

    def _choose(self, options: Sequence[int], savings: Sequence[int]) -> tuple[Choice, Choice]:
        return (
            choose(self.plants, options, savings, covered=False),
            choose(self.plants, options, savings, covered=True),
        )
