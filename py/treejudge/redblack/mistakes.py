"""Known wrong solutions: best play under misread rules, and greedy play."""

from collections.abc import Callable
from functools import partial

from ..case import Case
from ..language import Text
from ..mistakes import parent_first
from ..problem import Mistake, TooHardError
from .game import BLACK, RED, SIGN, Game, Position, members
from .search import Search

_MOST_POSITIONS = 40_000
_MOST_SEARCHED_VERTICES = 31

_Windfall = Callable[[Game, int, int], int]
"""What the fallen branches are wrongly thought to add to D, given the side that cut."""


def _minimax(case: Case, windfall: _Windfall = lambda *_: 0, *, sweep: bool = True) -> set[int]:
    game = Game(case)
    values: dict[Position, int] = {}

    def value(position: Position) -> int:
        if position not in values:
            if len(values) > _MOST_POSITIONS:
                raise TooHardError
            outcomes = []
            for branch in game.legal_cuts(position):
                following = game.after(position, branch)
                fallen = position.standing ^ following.standing ^ 1 << branch
                points = game.points(branch) + windfall(game, fallen, position.mover)
                outcomes.append(points + value(following))
            if not outcomes:
                outcomes.append(game.balance(position.standing) if sweep else 0)
            values[position] = max(outcomes) if position.mover == RED else min(outcomes)
        return values[position]

    return {value(game.start)}


def _all_to_the_cutter(game: Game, fallen: int, side: int) -> int:
    return SIGN[side] * sum(game.weight[branch] for branch in members(fallen))


def _own_to_the_cutter(game: Game, fallen: int, side: int) -> int:
    return game.balance(fallen & game.owned[side])


def _each_to_its_owner(case: Case) -> set[int]:
    game = Game(case)
    return {game.balance(game.start.standing)}


def _heaviest_first(case: Case) -> set[int]:
    game = Game(case)
    endings: set[int] = set()
    reached = {(game.start, 0)}
    while reached:
        if len(reached) > _MOST_POSITIONS:
            raise TooHardError
        following = set()
        for position, difference in reached:
            legal = game.legal_cuts(position)
            if not legal:
                endings.add(difference + game.balance(position.standing))
            heaviest = max((game.weight[branch] for branch in legal), default=0)
            following |= {
                (game.after(position, branch), difference + game.points(branch))
                for branch in legal
                if game.weight[branch] == heaviest
            }
        reached = following
    return endings


def _best_play(first: int, case: Case) -> set[int]:
    if case.vertices > _MOST_SEARCHED_VERTICES:
        raise TooHardError
    game = Game(case)
    return {Search(game).value(Position(game.start.standing, first))}


MISTAKES = (
    Mistake(
        "ends-when-stuck",
        Text(
            "Your game ends with no more points when one player has no branch. "
            "The other player should then score every branch that still stands.",
            "一方无枝可砍时，你的游戏直接结束、不再计分。此时另一方应得到剩下的全部树枝。",
        ),
        (partial(_minimax, sweep=False),),
    ),
    Mistake(
        "fallen-scored",
        Text(
            "You score the branches that fall. Only the branch that is cut scores.",
            "你把掉落的树枝也计了分。只有被砍的那一条才得分。",
        ),
        (
            partial(_minimax, windfall=_all_to_the_cutter),
            partial(_minimax, windfall=_own_to_the_cutter),
            _each_to_its_owner,
        ),
    ),
    Mistake(
        "heaviest-first",
        Text(
            "You always cut the heaviest branch. What falls with a cut matters too, "
            "so the game needs a search.",
            "你总是砍最重的树枝。随之掉落的树枝同样重要，所以这道题需要搜索。",
        ),
        (_heaviest_first,),
    ),
    Mistake(
        "black-first",
        Text("You let Black move first. Red does.", "你让黑方先走了，应当是红方先走。"),
        (partial(_best_play, BLACK),),
    ),
    parent_first(partial(_best_play, RED)),
)
