"""Play a line of cuts by the rules alone. Shares no logic with the solver."""

from collections.abc import Sequence
from typing import Any

from ...basics.case import Edge


def replay_line(edges: Sequence[Edge], line: Sequence[Any]) -> int:
    """The D that the line, a list of node pairs, ends on. Raises ValueError if it is illegal."""
    standing = {frozenset((u, v)): (colour, weight) for u, v, colour, weight in edges}
    mover, difference = 1, 0
    for pair in line:
        colour, weight = standing.pop(frozenset(pair), (0, 0))
        if colour != mover:
            raise ValueError(f"{pair} is not a standing branch of the mover's colour")
        difference += colour * weight
        mover = -mover

        grounded = {0}
        for _ in standing:
            grounded.update(*[ends for ends in standing if ends & grounded])
        standing = {ends: branch for ends, branch in standing.items() if ends <= grounded}

    if any(colour == mover for colour, _ in standing.values()):
        raise ValueError("the line stops before the game is over")
    return difference + sum(colour * weight for colour, weight in standing.values())
