"""Sicily 1219: two players take turns cutting weighted red and black branches."""

# ruff: noqa: PLC0415 - solving loads neither the lesson nor the tests

from dataclasses import replace

from ...basics import limits
from ...basics.case import Case
from ...basics.data import Data
from ...notation.syntax.assembly import parse_edge_list
from ...problem import Lesson, OnBounds, Problem, Solver, WhatToTry
from .game import COLOUR_NAMES, Game
from .remarks import remarks
from .search import Search
from .stalk import is_stalk, stalk_value

_FORMAT = replace(
    parse_edge_list("from 0; cases eof; n-1=1..20; edges 1,-1 1..1e6"),
    edge_noun=("branch", "branches", "树枝"),
    solvable_sizes=range(1, limits.BRANCHES + 2),
    doubtful_sizes=(1,),
    remarks=remarks,
)


class GameSolver(Solver):
    searches = True

    def answer(self, case: Case, on_bounds: OnBounds | None = None) -> int:
        game = Game(case)
        if is_stalk(case.tree):
            return stalk_value(game)
        return Search(game).value(game.start, on_bounds)

    def solution(self, case: Case) -> Data:
        game = Game(case)
        line = [
            {
                "player": COLOUR_NAMES[game.owner[branch]],
                "branch": [game.parent[branch], branch],
                "weight": game.weight[branch],
            }
            for branch in Search(game).checked_line()
        ]
        return {"line": line}

    def is_quick(self, case: Case) -> bool:
        return case.vertices <= _FORMAT.sizes()[-1]


def _lesson(case: Case, options: Data) -> Lesson:  # noqa: ARG001
    from .lesson import GameLesson

    return GameLesson(case.rooted(), Search(Game(case)))


def _tests() -> WhatToTry:
    from .what_to_try import TESTS

    return TESTS


REDBLACK = Problem("redblack", _FORMAT, GameSolver(), _lesson, _tests, chinese_name="红黑树")
