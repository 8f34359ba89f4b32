"""A game move by move: the best line, and any other with what each cut was worth.

Weights and scores go out as strings, because they can be too large for JavaScript's numbers.
"""

from collections.abc import Sequence

from ...basics.data import Data
from ...basics.errors import InputError
from ...basics.language import Text
from ...basics.tree import Rooted
from .game import COLOUR_NAMES, SIGN, Position, members
from .search import Search


class GameLesson:
    def __init__(self, rooted: Rooted, search: Search) -> None:
        self.rooted = rooted
        self.search = search
        self.game = search.game

    def describe(self, vertices: Sequence[int]) -> Data:
        game = self.game
        return {
            "colours": [COLOUR_NAMES[game.owner[branch]] for branch in vertices],
            "weights": [str(game.weight[branch]) for branch in vertices],
            "best": self.ask({"moves": self.search.checked_line()}),
        }

    def ask(self, question: Data) -> Data:
        """The game after `moves`; with `hints`, also the final D that each legal cut leads to."""
        game, search = self.game, self.search
        position, scores = game.start, [0, 0]
        value = outlook = search.value(position)
        moves = []
        for number, branch in enumerate(question["moves"], 1):
            if branch not in game.legal_cuts(position):
                raise InputError(
                    Text(
                        f"move {number} is not a legal cut in this game",
                        f"第 {number} 步在这局中不合法",
                    )
                )
            before, mover = position, position.mover
            position = game.after(before, branch)
            scores[mover] += game.weight[branch]
            reached = scores[0] - scores[1] + search.value(position)
            cost, outlook = SIGN[mover] * (outlook - reached), reached
            moves.append(
                {
                    "branch": branch,
                    "player": COLOUR_NAMES[mover],
                    "fallen": list(members(before.standing ^ position.standing ^ 1 << branch)),
                    "score": _score(scores),
                    "outlook": str(outlook),
                    "mistake": {"cost": str(cost), "better": search.best_cut(before)}
                    if cost
                    else None,
                }
            )

        legal = game.legal_cuts(position)
        return {
            "value": str(value),
            "moves": moves,
            "mover": COLOUR_NAMES[position.mover],
            "legal": legal,
            "bestCut": search.best_cut(position) if legal else None,
            "hints": self._hints(position, scores, outlook) if question.get("hints") else [],
            "ending": None if legal else self._ending(position, scores),
        }

    def _hints(self, position: Position, scores: list[int], outlook: int) -> list[Data]:
        game = self.game
        hints = []
        for branch in game.legal_cuts(position):
            rest = self.search.value(game.after(position, branch))
            final = scores[0] - scores[1] + game.points(branch) + rest
            hints.append({"branch": branch, "final": str(final), "best": final == outlook})
        return hints

    def _ending(self, position: Position, scores: list[int]) -> Data:
        """The mover has no branch, so the other side scores all that still stand."""
        leftover = list(members(position.standing))
        points = sum(self.game.weight[branch] for branch in leftover)
        final = list(scores)
        final[1 - position.mover] += points
        return {"leftover": leftover, "points": str(points), "score": _score(final)}


def _score(scores: list[int]) -> Data:
    red, black = scores
    return {"red": str(red), "black": str(black), "difference": str(red - black)}
