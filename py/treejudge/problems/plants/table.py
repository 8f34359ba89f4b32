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

from ...basics.tree import Rooted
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
    serves: int
    """How many children it serves. With limited reach, only those that save something."""


def choose(
    plants: PriceList, options: Collection[int], savings: Sequence[int], *, covered: bool
) -> Choice:
    """The first of the cheapest options, given the children's savings, largest first."""
    choices = []
    for option in options:
        reach = spare_reach(plants, option, len(savings), covered=covered)
        if reach is not None:
            saved = savings[:reach]
            idle = saved.count(0) if reach and plants[option].reach else 0
            choices.append(Choice(option, price_of(plants, option) - sum(saved), reach - idle))
    return min(choices, key=lambda choice: choice.extra, default=Choice(NOTHING, IMPOSSIBLE, 0))


_Decision = tuple[tuple[Choice, Choice], int, int, int]
"""A vertex's winners, what each adds to its children's covered costs, and its saving."""


class Table:
    def __init__(
        self, rooted: Rooted, plants: PriceList, allowed: Mapping[int, Sequence[int]] | None = None
    ) -> None:
        """`allowed` narrows the options of some vertices."""
        self.rooted = rooted
        self.plants = plants
        self.options = range(NOTHING, len(plants))
        self.allowed = allowed or {}
        # Every vertex starts as a leaf. `_fill` corrects the others.
        leaf, leaf_open, leaf_covered, leaf_saving = self._decide(self.options, ())
        self.open = [leaf_open] * rooted.size
        self.covered = [leaf_covered] * rooted.size
        self.saving = [leaf_saving] * rooted.size
        self.winners = [leaf] * rooted.size
        """For each vertex, the choices behind its open and its covered cost."""
        self._fill()

    @property
    def least_cost(self) -> int:
        return min(self.open[self.rooted.root], self.covered[self.rooted.root])

    def options_of(self, vertex: int) -> Sequence[int]:
        return self.allowed.get(vertex, self.options)

    def served(self, vertex: int, option: int, *, covered: bool) -> list[int]:
        """The children whose edges this option protects."""
        savings = sorted([self.saving[c] for c in self.rooted.children[vertex]], reverse=True)
        serves = choose(self.plants, [option], savings, covered=covered).serves
        if serves and self.plants[option].reach is None:
            return self.rooted.children[vertex]
        return self.ranked_children(vertex)[:serves]

    def ranked_children(self, vertex: int) -> list[int]:
        """Those that save most come first."""
        return sorted(self.rooted.children[vertex], key=self.saving.__getitem__, reverse=True)

    def _fill(self) -> None:
        open_, covered, saving, winners = self.open, self.covered, self.saving, self.winners
        children, allowed = self.rooted.children, self.allowed
        # Most vertices of a large tree face the same few lists of savings.
        decided: dict[tuple[int, ...], _Decision] = {}
        for vertex in (*self.rooted.upward, self.rooted.root):
            if not children[vertex] and vertex not in allowed:
                continue
            all_covered, gathered = 0, []
            for child in children[vertex]:
                all_covered += covered[child]
                gathered.append(saving[child])
            gathered.sort()
            savings = tuple(gathered)
            if vertex in allowed:
                decision = self._decide(allowed[vertex], savings[::-1])
            elif savings in decided:
                decision = decided[savings]
            else:
                decision = decided[savings] = self._decide(self.options, savings[::-1])

            winners[vertex], open_extra, covered_extra, saving[vertex] = decision
            open_[vertex] = all_covered + open_extra
            covered[vertex] = all_covered + covered_extra

    def _decide(self, options: Sequence[int], savings: Sequence[int]) -> _Decision:
        open_ = choose(self.plants, options, savings, covered=False)
        covered = choose(self.plants, options, savings, covered=True)
        return (open_, covered), open_.extra, covered.extra, max(covered.extra - open_.extra, 0)
