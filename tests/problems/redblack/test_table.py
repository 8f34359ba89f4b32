"""The search's table outlives each question, so one false bound can spoil any later answer."""

from random import Random

import pytest

from tests.oracles import BruteGame
from tests.samples import WEIGHTS, random_game
from treejudge.basics.case import Case
from treejudge.problems.redblack.game import SIGN, Game, members
from treejudge.problems.redblack.lesson import GameLesson
from treejudge.problems.redblack.search import MOST_POSITIONS, Search


class Watched(Search):
    def _margin(self, standing, side, mine, theirs):
        assert min(mine, theirs) >= 0
        assert mine + theirs + 1 == sum(self._cuts.risks(standing))
        return super()._margin(standing, side, mine, theirs)


def assert_true_bounds(search, brute):
    for side, mover in enumerate(SIGN):
        for standing, (own, foes, _) in search._tables[side].items():
            branches = frozenset(members(standing))
            balance = sum(brute.colour[branch] * brute.weight[branch] for branch in branches)
            gain = mover * (brute.value(branches, mover) - balance)
            risks = search._cuts.risks(standing)
            assert own <= risks[side] + gain
            assert foes <= risks[1 - side] - gain


def ask_something(lesson, rng):
    """A question of the page's or the command's, about a position that random play reaches."""
    search, game = lesson.search, lesson.game
    moves, position = [], game.start
    while game.legal_cuts(position) and rng.random() < 0.7:
        moves.append(rng.choice(game.legal_cuts(position)))
        position = game.after(position, moves[-1])
    rng.choice(
        [
            lambda: search.value(position),
            lambda: search.best_line(position),
            lambda: lesson.ask({"moves": moves}),
            lambda: lesson.ask({"moves": moves, "hints": True}),
        ]
    )()


@pytest.mark.parametrize("room", [MOST_POSITIONS, 20])
@pytest.mark.parametrize("kind", WEIGHTS)
def test_every_bound_is_true_after_any_order_of_questions(kind, room):
    rng, held = Random(f"{kind} {room}"), 0
    for _ in range(30):
        shape = rng.choice(["forks", "forks", "binary", "random", None])
        edges = random_game(rng, rng.randint(8, 11), WEIGHTS[kind], shape)
        case, brute = Case.of(edges), BruteGame(edges)
        lesson = GameLesson(case.rooted(), Watched(Game(case), room))
        for _ in range(12):
            ask_something(lesson, rng)
            assert_true_bounds(lesson.search, brute)
        held += lesson.search.positions_held
    assert held > 200


def test_a_position_whose_first_bound_settles_the_question_is_not_searched():
    text = "0 1 1 1  0 2 -1 1  1 3 1 1  2 4 1 1  2 5 -1 1  2 6 -1 2  2 7 1 1  2 8 1 1"
    edges = [tuple(map(int, edge.split())) for edge in text.split("  ")]
    search = Watched(Game(Case.of(edges)))
    search.best_line(search.game.start)
    assert_true_bounds(search, BruteGame(edges))
