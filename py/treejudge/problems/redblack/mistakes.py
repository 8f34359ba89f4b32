"""Known wrong solutions: best play under misread rules, and greedy play."""

from collections.abc import Collection

from ...basics.case import Case
from ...basics.language import Text
from ...problem import Mistake, TooHardError
from ..mistakes import PARENT_FIRST, with_parent_first
from .game import BLACK, RED, SIGN, Game, Position, members

_MOST_OUTCOMES = 40_000


@with_parent_first
def solve_wrongly(case: Case, variants: Collection[str]) -> set[int]:
    game = Game(case)
    known: dict[Position, set[int]] = {}
    held = 0

    def outcomes(position: Position) -> set[int]:
        nonlocal held
        if position not in known:
            known[position] = work_out(position)
            held += len(known[position])
            if held > _MOST_OUTCOMES:
                raise TooHardError
        return known[position]

    def work_out(position: Position) -> set[int]:
        cuts = game.legal_cuts(position)
        if not cuts:
            return {0 if "no leftovers" in variants else game.balance(position.standing)}
        if "greedy" in variants:
            heaviest = max(game.weight[branch] for branch in cuts)
            cuts = [branch for branch in cuts if game.weight[branch] == heaviest]
        reached = set()
        for branch in cuts:
            following = game.after(position, branch)
            fallen = position.standing ^ following.standing ^ 1 << branch
            points = game.points(branch) + _windfall(game, fallen, position.mover, variants)
            reached |= {points + rest for rest in outcomes(following)}
        if "greedy" in variants:
            return reached
        return {max(reached) if position.mover == RED else min(reached)}

    return outcomes(Position(game.start.standing, BLACK if "black first" in variants else RED))


def _windfall(game: Game, fallen: int, cutter: int, variants: Collection[str]) -> int:
    """What the fallen branches are wrongly thought to add to D."""
    if "all to the cutter" in variants:
        return SIGN[cutter] * sum(game.weight[branch] for branch in members(fallen))
    if "own to the cutter" in variants:
        return game.balance(fallen & game.owned[cutter])
    return game.balance(fallen) if "each to its owner" in variants else 0


MISTAKES = (
    Mistake(
        "ends-when-stuck",
        Text(
            "Your game ends with no more points when one player has no branch. "
            "The other player should then score every branch that still stands.",
            "一方无枝可砍时，你的游戏直接结束、不再计分。此时另一方应得到剩下的全部树枝。",
        ),
        ("no leftovers",),
    ),
    Mistake(
        "fallen-scored",
        Text(
            "You score the branches that fall. Only the branch that is cut scores.",
            "你把掉落的树枝也计了分。只有被砍的那一条才得分。",
        ),
        ("all to the cutter", "own to the cutter", "each to its owner"),
    ),
    Mistake(
        "heaviest-first",
        Text(
            "You always cut the heaviest branch. What falls with a cut matters too, "
            "so the game needs a search.",
            "你总是砍最重的树枝。随之掉落的树枝同样重要，所以这道题需要搜索。",
        ),
        ("greedy",),
    ),
    Mistake(
        "black-first",
        Text("You let Black move first. Red does.", "你让黑方先走了，应当是红方先走。"),
        ("black first",),
    ),
    PARENT_FIRST,
)
