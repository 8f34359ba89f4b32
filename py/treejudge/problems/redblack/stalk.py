"""A tree that is one stalk needs no search. O(n), for any weights.

Every position is the stalk up to some height, and a cut leaves the stalk below it. So the
best cut for each side is a running best over its branches, taken from the ground up.
"""

from ...basics.tree import Tree
from .game import RED, Game


def is_stalk(tree: Tree) -> bool:
    """Whether no node has two children."""
    return len(set(tree.parent)) == len(tree.parent)


def stalk_value(game: Game) -> int:
    lead = [0, 0]  # what each side ends ahead by, if it moves first on the stalk so far
    can_cut = [False, False]
    for branch in reversed(game.upward):
        side, weight = game.owner[branch], game.weight[branch]
        cut = weight - lead[1 - side]
        if cut > lead[side] or not can_cut[side]:
            lead[side], can_cut[side] = cut, True
        if not can_cut[1 - side]:  # being stuck gives away all that stands
            lead[1 - side] -= weight
    return lead[RED]
