"""The rules. A branch is named by the node at its far end, and a set of them is a bitmask."""

from collections.abc import Iterator
from typing import NamedTuple

from ...basics.case import Case

RED, BLACK = 0, 1
COLOUR_NAMES = ("red", "black")
SIGN = (1, -1)
"""What a point for each side does to D. It is also how the input writes the colours."""


class Position(NamedTuple):
    standing: int
    mover: int


def members(branches: int) -> Iterator[int]:
    while branches:
        lowest = branches & -branches
        yield lowest.bit_length() - 1
        branches ^= lowest


class Game:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.parent = parent = case.tree.parent
        self.upward = case.tree.upward
        self.owner = owner = [RED] * len(parent)
        self.weight = weight = [0] * len(parent)
        self.owned = owned = [0, 0]
        """The branches of each side."""
        self.limb = limb = [0] * len(parent)
        """Each branch with all that hangs beyond it."""

        for u, v, colour, worth in zip(*case.columns, strict=True):
            branch = u if parent[u] == v else v
            owner[branch] = side = RED if colour == 1 else BLACK
            weight[branch] = worth
            limb[branch] = bit = 1 << branch
            owned[side] |= bit
        for branch in self.upward:
            limb[parent[branch]] |= limb[branch]
        self.start = Position(limb[0], RED)

    def legal_cuts(self, position: Position) -> list[int]:
        """When there are none, the game is over and the other side scores all that stands."""
        return list(members(position.standing & self.owned[position.mover]))

    def after(self, position: Position, branch: int) -> Position:
        return Position(position.standing & ~self.limb[branch], 1 - position.mover)

    def points(self, branch: int) -> int:
        """What scoring this branch does to D."""
        return SIGN[self.owner[branch]] * self.weight[branch]

    def balance(self, branches: int) -> int:
        """What scoring all these branches does to D."""
        return sum(map(self.points, members(branches)))
