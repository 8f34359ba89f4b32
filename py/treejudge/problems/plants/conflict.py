"""When no plan keeps all the pins: the fewest of them that already conflict, and why.

Price plays no part, only how far each vertex may reach. A vertex is *spent* when it must give
all its reach to spent children, so that it cannot protect the edge to its parent. One that
may hold nothing is spent with no children. Pins conflict just when some vertex has more spent
children than it can reach. So find, from the leaves up, the fewest pins that spend each vertex.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from ...basics.tree import Rooted
from .prices import PriceList
from .table import NOTHING


class Pin(NamedTuple):
    vertex: int
    plant: int
    forced: bool
    """True to force the option, false to forbid it."""


class Conflict(NamedTuple):
    pins: list[Pin]
    edges: list[tuple[int, int]]
    """Parent and child. Their ends cannot protect them all: each is one short of its own."""


class _Cause(NamedTuple):
    """Some pins on a vertex, and spent children that take up what reach those leave it."""

    pin_count: int
    """With all those beneath."""
    vertex: int
    pins: list[Pin]
    children: list[int]


def smallest_conflict(rooted: Rooted, plants: PriceList, pins: Sequence[Pin]) -> Conflict | None:
    pins_on = defaultdict(list)
    for pin in pins:
        pins_on[pin.vertex].append(pin)

    spent: dict[int, _Cause] = {}
    spent_children: dict[int, list[_Cause]] = defaultdict(list)
    conflicts: list[_Cause] = []
    for vertex in reversed(rooted.preorder):
        if vertex not in pins_on and vertex not in spent_children:
            continue
        children = sorted(spent_children.pop(vertex, ()), key=_pin_count)
        limits = list(_limits(plants, pins_on.get(vertex, [])))
        if cause := _cheapest(vertex, limits, children, excess=0):
            spent[vertex] = cause
            spent_children[rooted.parent[vertex]].append(cause)
        if cause := _cheapest(vertex, limits, children, excess=1):
            conflicts.append(cause)
    if not conflicts:
        return None

    causes = [min(conflicts, key=_pin_count)]
    for cause in causes:
        causes += [spent[child] for child in cause.children]
    return Conflict(
        sorted(pin for cause in causes for pin in cause.pins),
        [(cause.vertex, child) for cause in causes for child in cause.children],
    )


def _cheapest(
    vertex: int, limits: list[tuple[int, list[Pin]]], children: list[_Cause], excess: int
) -> _Cause | None:
    """The fewest pins that give the vertex `excess` more spent children than it can reach."""
    causes = [
        _Cause(len(own) + sum(map(_pin_count, needed)), vertex, own, [c.vertex for c in needed])
        for reach, own in limits
        if len(needed := children[: reach + excess]) == reach + excess
    ]
    return min(causes, key=_pin_count, default=None)


def _pin_count(cause: _Cause) -> int:
    return cause.pin_count


def _limits(plants: PriceList, pins: list[Pin]) -> Iterator[tuple[int, list[Pin]]]:
    """Each reach that some of one vertex's pins hold it to, with those pins."""
    reaches = {NOTHING: 0} | {option: plant.reach for option, plant in enumerate(plants)}
    for pin in pins:
        if pin.forced and (reach := reaches[pin.plant]) is not None:
            yield reach, [pin]

    # A ban counts only when every plant of longer reach is banned too.
    bans = {pin.plant: pin for pin in pins if not pin.forced}
    longest_first = [*sorted(range(len(plants)), key=lambda o: -(plants[o].reach or inf)), NOTHING]
    for banned, option in enumerate(longest_first):
        if (reach := reaches[option]) is not None:
            yield reach, [bans[longer] for longer in longest_first[:banned]]
        if option not in bans:
            return
