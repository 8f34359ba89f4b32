import os
from random import Random

import pytest

from tests.oracles import brute_game
from tests.samples import WEIGHTS, game_input, random_game, random_games
from treejudge import solve
from treejudge.basics.case import Case
from treejudge.problems.redblack.game import Game
from treejudge.problems.redblack.replay import replay_line
from treejudge.problems.redblack.search import Search


@pytest.mark.parametrize("kind", WEIGHTS)
def test_values_and_lines_match_brute_force(kind):
    games = random_games(kind, 150, 11)
    result = solve("redblack", game_input(*games), explain=True)
    for edges, answer, solution in zip(games, result.answers, result.solutions, strict=True):
        line = [cut["branch"] for cut in solution["line"]]
        assert answer == brute_game(edges) == replay_line(edges, line)


def test_a_position_whose_first_bound_settles_the_question_leaves_the_line_best():
    text = "8  0 1 1 1  0 2 -1 1  1 3 1 1  2 4 1 1  2 5 -1 1  2 6 -1 2  2 7 1 1  2 8 1 1"
    edges = list(zip(*[map(int, text.split()[1:])] * 4, strict=True))
    [solution] = solve("redblack", text, explain=True).solutions
    assert replay_line(edges, [cut["branch"] for cut in solution["line"]]) == 1


@pytest.mark.parametrize("kind", WEIGHTS)
def test_stalks_match_brute_force(kind):
    rng = Random(1)
    games = [random_game(rng, rng.randint(1, 12), WEIGHTS[kind], "path") for _ in range(100)]
    assert solve("redblack", game_input(*games)).answers == list(map(brute_game, games))


@pytest.mark.parametrize("kind", WEIGHTS)
def test_a_search_in_a_tiny_table_is_exact_and_its_bounds_are_true(kind):
    rng, reports = Random(kind), 0
    for _ in range(50):
        edges = random_game(rng, 11, WEIGHTS[kind], rng.choice(["random", "binary", "forks"]))
        search, exact = Search(Game(Case.of(edges)), most_positions=6), brute_game(edges)

        def check(low, high, _positions, search=search, exact=exact):
            nonlocal reports
            reports += 1
            assert low <= exact <= high
            assert search.positions_held <= 20

        assert search.value(search.game.start, check) == exact
    assert reports > 20


@pytest.mark.parametrize("kind", [kind for kind in WEIGHTS if kind != "negative"])
def test_lines_of_twenty_branches_replay_to_their_values(kind):
    rng = Random(kind)
    for _ in range(int(os.environ.get("TREEJUDGE_LINES", 60))):
        edges = random_game(rng, 20, WEIGHTS[kind])
        result = solve("redblack", game_input(edges), explain=True)
        line = [cut["branch"] for cut in result.solutions[0]["line"]]
        assert replay_line(edges, line) == result.answers[0]


@pytest.mark.parametrize("shape", ["random", "binary", "forks", "hubs", "path", "spider"])
def test_a_long_game_is_consistent_with_its_own_replayed_line(shape):
    edges = random_game(Random(1), 34, shape=shape)
    result = solve("redblack", game_input(edges), explain=True)
    assert (
        replay_line(edges, [c["branch"] for c in result.solutions[0]["line"]]) == result.answers[0]
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [([(1, 2)], "mover's colour"), ([(0, 1), (1, 2)], "standing"), ([(2, 3)], "stops before")],
)
def test_the_checker_rejects_bad_lines(line, words):
    with pytest.raises(ValueError, match=words):
        replay_line([(1, 0, 1, 100), (2, 1, -1, 200), (2, 3, 1, 400)], line)
