"""The plain search as it is shown, against brute force and against the programs as they run."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from tests.oracles import BruteGame
from tests.samples import WEIGHTS, endless_game, game_input, random_game, random_games
from tests.teaching.running import compile_cpp, describe, topic_of, watch_python, with_lines_after
from treejudge.basics.case import Case
from treejudge.teaching import plain_search

TWO_ORDERS = [(0, 1, 1, 3), (0, 2, 1, 5), (2, 3, -1, 6), (0, 4, -1, 2)]
GAMES = [[], TWO_ORDERS, *(game for kind in WEIGHTS for game in random_games(kind, 12, 7))]
MOVERS = {"red": 1, "black": -1}


def opened(edges):
    lesson = topic_of("redblack", "search", edges)
    search = describe(lesson)["search"]
    return search, [lesson.ask({"step": step}) for step in range(search["steps"] + 1)]


def position_of(visit):
    standing = frozenset(b for b, bit in enumerate(reversed(visit["bits"])) if bit == "1")
    return standing, MOVERS[visit["mover"]]


def test_the_game_tree_is_minimax_and_a_position_is_searched_only_once():
    hits = 0
    for edges in GAMES:
        game, visits = BruteGame(edges), opened(edges)[0]["visits"]
        first = {}
        assert position_of(visits[0]) == (game.start, 1)
        for index, visit in enumerate(visits):
            standing, mover = position = position_of(visit)
            assert int(visit["value"]) == game.value(*position)
            assert visit["earlier"] == first.get(position)
            children = [visits[child] for child in visit["children"]]
            results = {child["cut"]: int(child["result"]) for child in children}
            assert results == ({} if position in first else game.outcomes(*position))
            for child in children:
                left = game.after(standing, child["cut"])
                assert position_of(child) == (left, -mover)
                assert {child["cut"], *child["fallen"]} == standing - left
            hits += position in first
            first.setdefault(position, index)
    assert hits > 100


def test_the_best_line_is_that_of_the_solution_even_through_a_hit():
    through_hits = 0
    for edges in GAMES:
        shown = describe(topic_of("redblack", "search", edges))
        game, visits = BruteGame(edges), shown["search"]["visits"]
        line = [visits[index] for index in shown["search"]["bestLine"]]
        assert [v["cut"] for v in line[1:]] == [move["branch"] for move in shown["best"]["moves"]]
        for before, after in pairwise(line):
            standing, mover = position_of(before)
            assert position_of(after) == (game.after(standing, after["cut"]), -mover)
            assert after["result"] == before["value"]
            through_hits += before["earlier"] is not None
    assert through_hits


def test_each_value_is_what_the_python_holds_after_that_line():
    def look(names):
        held = {name: str(value) for name, value in names.items()}
        return held | {"mask": names["mask"], "mover": "RED" if names["mover"] == 1 else "BLACK"}

    for edges in GAMES[:20]:
        search, steps = opened(edges)
        text, lines = search["listing"]["python"].values()
        # A cut's line finishes only after the calls beneath it, and a miss is not always a step.
        finishing = {lines[name] for name in ("hit", "result", "end", "store")}
        seen = watch_python(text[0], game_input(edges), "value", look)
        seen = [frame for frame in seen if frame[0] in finishing]
        shown = [step for step in steps if lines[step["line"]] in finishing]
        for step, (line, held) in zip(shown, seen, strict=True):
            values = step["values"] | {"mask": int(step["values"]["mask"], 0)}
            assert lines[step["line"]] == line
            assert values.items() <= held.items()


@pytest.mark.slow
def test_the_cpp_reaches_the_same_lines_in_the_same_order(tmp_path):
    text, lines = opened([])[0]["listing"]["cpp"].values()
    prints = {
        lines["hit"] - 1: 'if (known[key]) cout << "hit " << mask << endl;',
        lines["cut"] - 1: 'cout << "cut " << mask << " " << b << endl;',
        lines["result"]: 'cout << "result " << mask << " " << b << " " << rest << endl;',
        lines["store"] - 1: 'cout << "store " << mask << " " << best << endl;',
    }
    run = compile_cpp(with_lines_after(text[0], prints), tmp_path)
    for edges in GAMES[:20]:
        expected = [
            [step["line"], str(int(values["mask"], 0))]
            + [values[name] for name in ("b", "rest", "best") if name in values]
            for step in opened(edges)[1]
            if step["line"] in ("hit", "cut", "result", "store")
            for values in [step["values"]]
        ]
        assert [line.split() for line in run(game_input(edges)).splitlines()[:-1]] == expected


def test_the_counts_are_those_of_the_whole_game_tree_and_of_its_different_positions():
    edges = random_game(Random(3), 10, shape="binary")
    game, lesson = BruteGame(edges), topic_of("redblack", "search", edges)

    @cache
    def calls(standing, mover):
        cuts = game.outcomes(standing, mover)
        return 1 + sum(calls(game.after(standing, cut), -mover) for cut in cuts)

    plain, memo, pruned = (
        lesson.ask({"count": method})["positions"] for method in ("plain", "memo", "pruned")
    )
    assert plain == calls(game.start, 1)
    assert memo == calls.cache_info().currsize
    assert 0 < pruned < memo < plain


@pytest.mark.parametrize("method", ["plain", "memo", "pruned"])
def test_a_count_stops_at_its_limit(monkeypatch, method):
    monkeypatch.setattr(plain_search, "MOST_COUNTED", 3000)
    assert plain_search.count_positions(Case.of(endless_game()), method) is None


def test_a_large_game_has_no_steps_but_still_has_its_code():
    star = [(0, v, (1, -1)[v % 2], v) for v in range(1, 21)]
    search = describe(topic_of("redblack", "search", star))["search"]
    assert (search["visits"], search["steps"]) == ([], 0)
    assert "minimax" in search["listing"]["cpp"]["text"][0]
