from random import Random

import pytest

from tests.oracles import JUDGE, brute_plants, plain_table
from tests.samples import TRAP, plants_input, random_tree, shuffled_edges
from treejudge import InputError, solve
from treejudge.basics.case import Case
from treejudge.generating.shapes import every_shape
from treejudge.problems.plants.automaton import build_automaton
from treejudge.problems.plants.prices import JUDGE_PLANTS, Plant, write_prices
from treejudge.problems.plants.replay import replay_plan
from treejudge.problems.plants.table import Table


def checked_cost(edges, plants=JUDGE_PLANTS):
    """The answer, once its plan has been replayed at that cost."""
    result = solve("plants", plants_input(edges), plants=write_prices(plants), explain=True)
    assert replay_plan(edges, plants, result.solutions[0]["plan"]) == result.answers[0]
    return result.answers[0]


@pytest.mark.parametrize("vertices", range(2, 10))
def test_every_shape_matches_brute_force(vertices):
    rng = Random(vertices)
    for parents in every_shape(vertices - 1):
        edges = shuffled_edges(parents, rng)
        assert checked_cost(edges) == brute_plants(edges)


def test_the_starfruit_trap_under_every_root():
    assert brute_plants(TRAP) == 1000
    for root in range(14):
        swap = {0: root, root: 0}
        assert checked_cost([(swap.get(u, u), swap.get(v, v)) for u, v in TRAP]) == 1000


def test_adjacent_hubs_match_the_plain_table_under_any_root():
    rng = Random(1)
    for _ in range(60):
        edges = random_tree(rng, rng.randint(10, 45), "hubs")
        root = rng.randint(0, len(edges))
        table, plain = Table(Case.of(edges).rooted(root), JUDGE_PLANTS), plain_table(edges, root)
        assert dict(enumerate(zip(table.open, table.covered, strict=True))) == plain
        assert checked_cost(edges) == min(plain[root])


@pytest.mark.parametrize(("leaves", "cost"), [(5, 475), (6, 500), (5000, 500)])
def test_stars(leaves, cost):
    assert checked_cost([(0, leaf) for leaf in range(1, leaves + 1)]) == cost


def test_a_deep_path():
    assert checked_cost([(v, v + 1) for v in range(9999)]) == 874925


def test_any_price_list_matches_brute_force():
    rng, by_automaton = Random(2), 0
    for _ in range(150):
        reaches = rng.choices([1, 2, 3, 5, None], k=rng.randint(1, 4))
        plants = tuple(Plant(reach, rng.randint(0, 9)) for reach in reaches)
        edges = random_tree(rng, rng.randint(1, 8))
        assert checked_cost(edges, plants) == brute_plants(edges, plants)
        checked_cost(random_tree(rng, 60), plants)
        by_automaton += build_automaton(plants) is not None
    assert 20 < by_automaton < 130  # both ways of solving were tried


def test_the_judges_prices_take_the_fast_way():
    assert build_automaton(JUDGE_PLANTS) is not None


@pytest.mark.parametrize(
    "prices", ["", "1", "0:5", "1:-5", "x:1", "1:1,", f"1:{10**9 + 1}", "1:1," * 21]
)
def test_a_bad_price_list_is_refused(prices):
    with pytest.raises(InputError, match="price list"):
        solve("plants", "1 1", plants=prices)


def pea(vertex, *protects, reach=1, price=100):
    return {"vertex": vertex, "reach": reach, "price": price, "protects": protects}


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ([pea(0, (0, 1))], "unprotected"),
        ([pea(1, (0, 1), (1, 2))], "too many"),
        ([pea(1, (0, 1)), pea(1, (1, 2))], "two plants"),
        ([pea(0, (1, 2)), pea(1, (0, 1))], "does not touch"),
        ([pea(1, (0, 1), (1, 2), reach=2)], "not on the price list"),
    ],
)
def test_the_checker_rejects_bad_plans(plan, words):
    with pytest.raises(ValueError, match=words):
        replay_plan([(0, 1), (1, 2)], JUDGE, plan)
