"""The least cost alone, at one table lookup an edge. O(n).

Charge each vertex only what its cheaper cost adds to its children's cheaper costs; the
answer is the sum of those charges. A vertex's charge, and its own saving, depend on nothing
but its children's savings: the few largest, which a plant could serve, and the sum of the
rest. Once that sum reaches the price of a plant for all edges, further children change
nothing. So at the judge's prices a vertex is in one of about two hundred states.

Its plain twin is `Table`, which also takes over for lists that have too many states.
"""

from functools import lru_cache
from typing import NamedTuple

from ...basics.tree import Tree
from .prices import PriceList

_MOST_STATES = 400


class Automaton(NamedTuple):
    """State 0 is a vertex with no children yet."""

    adopt: list[list[int]]
    """`adopt[parent][child]` is the parent's state after it takes in a finished child."""
    charge: list[int]

    def least_cost(self, tree: Tree) -> int:
        adopt, charge = self
        parents = tree.parent
        state = [0] * len(parents)
        for child in tree.upward:
            parent = parents[child]
            state[parent] = adopt[state[parent]][state[child]]
        return sum([charge[final] for final in state])


class _State(NamedTuple):
    largest: tuple[int, ...]
    rest: int


@lru_cache(maxsize=4)
def build_automaton(plants: PriceList) -> Automaton | None:
    servable = max(plant.reach or 0 for plant in plants)
    price_for_all = min((price for reach, price in plants if reach is None), default=None)
    if price_for_all is None:
        return None

    def after(state: _State, saving: int) -> _State:
        savings = sorted(filter(None, (*state.largest, saving)), reverse=True)
        rest = state.rest + sum(savings[servable:])
        if rest >= price_for_all:
            return _State((), price_for_all)
        return _State(tuple(savings[:servable]), rest)

    costs: dict[_State, tuple[int, int]] = {}
    moves: dict[tuple[_State, int], _State] = {}
    fresh = [_State((), 0)]
    while fresh:
        if len(costs) + len(fresh) > _MOST_STATES:
            return None
        costs |= {state: _charge_and_saving(plants, state) for state in fresh}
        savings = {saving for _, saving in costs.values()}
        untried = [(s, saving) for s in costs for saving in savings if (s, saving) not in moves]
        moves |= {move: after(*move) for move in untried}
        fresh = list({moves[move] for move in untried} - costs.keys())

    number = {state: index for index, state in enumerate(costs)}
    adopt = []
    for parent in costs:
        by_saving = {saving: number[moves[parent, saving]] for saving in savings}
        adopt.append([by_saving[saving] for _, saving in costs.values()])
    return Automaton(adopt, [charge for charge, _ in costs.values()])


def _charge_and_saving(plants: PriceList, state: _State) -> tuple[int, int]:
    def cheapest_plant(reach_used: int) -> int:
        return min(
            price
            if reach is None
            else price + state.rest + sum(state.largest[reach - reach_used :])
            for reach, price in plants
        )

    charge = min(state.rest + sum(state.largest), cheapest_plant(0))
    return charge, cheapest_plant(1) - charge
