from random import Random

import pytest

from tests.oracles import BruteGame
from tests.samples import WEIGHTS, random_games
from treejudge import InputError
from treejudge.basics.case import Case
from treejudge.problems.redblack import REDBLACK
from treejudge.problems.redblack.search import Search


@pytest.mark.parametrize("kind", WEIGHTS)
def test_hints_and_mistakes_of_random_play_match_brute_force(kind):
    rng = Random(1)
    for edges in random_games(kind, 80, 10):
        lesson, game = REDBLACK.lesson(Case.of(edges), {}), BruteGame(edges)
        moves, standing, mover, difference = [], game.start, 1, 0
        while outcomes := game.outcomes(standing, mover):
            best = game.value(standing, mover)
            before = lesson.ask({"moves": moves, "hints": True})
            hints = {hint["branch"]: (int(hint["final"]), hint["best"]) for hint in before["hints"]}
            assert hints == {cut: (difference + d, d == best) for cut, d in outcomes.items()}
            assert outcomes[before["bestCut"]] == best

            cut = rng.choice(sorted(outcomes))
            moves.append(cut)
            move = lesson.ask({"moves": moves})["moves"][-1]
            assert set(move["fallen"]) == standing - game.after(standing, cut) - {cut}
            assert int(move["mistake"]["cost"] if move["mistake"] else 0) == abs(
                best - outcomes[cut]
            )
            assert not move["mistake"] or outcomes[move["mistake"]["better"]] == best
            difference += mover * game.weight[cut]
            standing, mover = game.after(standing, cut), -mover

        ending = lesson.ask({"moves": moves})["ending"]
        assert set(ending["leftover"]) == standing
        assert int(ending["score"]["difference"]) == difference + game.value(standing, mover)


def test_an_illegal_move_is_refused():
    lesson = REDBLACK.lesson(Case.of([(0, 1, 1, 5), (0, 2, -1, 5)]), {})
    with pytest.raises(InputError, match="move 2 is not a legal cut"):
        lesson.ask({"moves": [1, 1]})


def test_the_page_is_never_given_a_line_that_misses_the_value(monkeypatch):
    monkeypatch.setattr(Search, "best_cut", lambda search, at: search.game.legal_cuts(at)[0])
    lesson = REDBLACK.lesson(Case.of([(0, 1, 1, 5), (1, 2, 1, 5)]), {})
    with pytest.raises(AssertionError, match="does not reach the value"):
        lesson.describe([0, 1, 2])
