"""Sicily 1219: two players take turns cutting weighted red and black branches."""

from collections.abc import Iterator, Sequence
from random import Random

from .. import limits
from ..case import Case, Edge, Format
from ..language import Text
from ..problem import Data, OnBounds, Problem, Remark
from . import trials
from .game import COLOUR_NAMES, Game
from .lesson import GameLesson
from .mistakes import MISTAKES
from .remarks import remarks
from .replay import replay_line
from .search import Search
from .stalk import is_stalk, stalk_value


class RedBlack(Problem):
    name = "redblack"
    format = Format(
        width=4,
        sized_by_vertices=False,
        judge_cases=None,
        judge_sizes=range(21),
        our_sizes=range(limits.BRANCHES + 1),
    )
    edge_noun = ("branch", "branches", "树枝")
    size_noun = Text("branches", "树枝")
    searches = True
    mistakes = MISTAKES
    # Few large cases to an input: a plain memo, which the judge accepts, needs seconds for each.
    trial_sizes = (
        (5, 100),
        (6, 100),
        (8, 100),
        (10, 100),
        (13, 18),
        (16, 9),
        *[(20, 1)] * 9,
        (20, 2),
    )
    trivial_size = 8

    def __init__(self) -> None:
        self._latest: tuple[Case, Search] | None = None

    def remarks(self, columns: Sequence[Sequence[int]]) -> Iterator[Remark]:
        return remarks(columns[2], columns[3])

    def is_quick(self, case: Case) -> bool:
        return self.format.size(case) in self.format.judge_sizes

    def answer(self, case: Case, on_bounds: OnBounds | None = None) -> int:
        if is_stalk(case.tree):
            return stalk_value(Game(case))
        search = self._search(case)
        return search.value(search.game.start, on_bounds)

    def solution(self, case: Case) -> Data:
        search = self._search(case)
        game = search.game
        line = [
            {
                "player": COLOUR_NAMES[game.owner[branch]],
                "branch": [game.parent[branch], branch],
                "weight": game.weight[branch],
            }
            for branch in search.best_line(game.start)
        ]
        if replay_line(case.edges(), [cut["branch"] for cut in line]) != search.value(game.start):
            raise AssertionError("the line of play does not reach the value of the game")
        return {"line": line}

    def lesson(self, case: Case, options: Data) -> GameLesson:  # noqa: ARG002
        return GameLesson(case.rooted(), self._search(case))

    def small_cases(self) -> Iterator[Case]:
        return trials.small_cases()

    def dress(self, pairs: Sequence[Edge], rng: Random) -> Sequence[Edge]:
        return trials.dress(pairs, rng)

    def plainer(self, edges: Sequence[Edge]) -> Iterator[Sequence[Edge]]:
        return trials.plainer(edges)

    def _search(self, case: Case) -> Search:
        """Keeps the latest search, so that explaining a case does not solve it again."""
        if self._latest is None or self._latest[0].columns != case.columns:
            self._latest = (case, Search(Game(case)))
        return self._latest[1]
