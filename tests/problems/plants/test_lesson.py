from itertools import combinations
from math import inf
from random import Random

import pytest

from tests.oracles import NOTHING, brute_plants, plain_table
from tests.samples import TRAP, random_tree
from treejudge import InputError
from treejudge.basics.case import Case
from treejudge.page.workspace import Workspace, answers_with_reports
from treejudge.problems.plants import PLANTS
from treejudge.problems.plants.lesson import PlantsLesson
from treejudge.problems.plants.prices import parse_prices


def lesson_of(edges, **options):
    return PLANTS.lesson(Case.of(edges), options)


def test_the_arithmetic_adds_up_to_the_plain_table():
    rng = Random(1)
    for _ in range(60):
        edges = random_tree(rng, rng.randint(1, 20))
        root = rng.randint(0, len(edges))
        lesson = lesson_of(edges, root=root)
        for vertex, costs in plain_table(edges, root).items():
            for kind, cost in zip(("open", "covered"), costs, strict=True):
                rows = [r for r in lesson.ask({"vertex": vertex})[kind]["options"] if "terms" in r]
                assert all(sum(row["terms"]) == row["total"] >= cost for row in rows)
                best = [row["outcome"] for row in rows if row["total"] == cost]
                assert best == ["won"] + ["tied"] * (len(best) - 1)


def test_pins_match_brute_force():
    rng, impossible = Random(2), 0
    for _ in range(300):
        edges = random_tree(rng, rng.randint(1, 7))
        pins, allowed = [], {}
        for vertex in rng.sample(range(len(edges) + 1), rng.randint(1, len(edges))):
            forced = rng.random() < 0.7
            plant = rng.choice([NOTHING, NOTHING, 0, 1, 2] if forced else [0, 1, 2])
            pins.append({"vertex": vertex, "plant": plant, "forced": forced})
            allowed[vertex] = [option for option in range(-1, 3) if (option == plant) == forced]
        lesson = lesson_of(edges, pins=pins, root=rng.randint(0, len(edges)))
        shown, best = lesson.describe(range(len(edges) + 1)), brute_plants(edges, allowed=allowed)
        if best == inf:
            impossible += 1
            assert shown["cost"] is None
            assert all(shown["plant"][p["vertex"]] == p["plant"] for p in pins if p["forced"])
        else:
            assert shown["cost"] == best == sum(item["sum"] for item in shown["bill"])
            assert shown["surcharge"] == best - brute_plants(edges)
            assert all(shown["plant"][vertex] in options for vertex, options in allowed.items())
    assert 20 < impossible < 150


def pin(vertex, plant, forced=True):
    return {"vertex": vertex, "plant": plant, "forced": forced}


def is_possible(edges, plants, pins):
    allowed = {
        vertex: [
            option
            for option in range(NOTHING, len(plants))
            if all((option == p["plant"]) == p["forced"] for p in pins if p["vertex"] == vertex)
        ]
        for vertex in range(len(edges) + 1)
    }
    return brute_plants(edges, plants, allowed) < inf


@pytest.mark.parametrize("prices", ["1:100,2:175,all:500", "1:5", "2:3,1:1,2:4", "all:1"])
def test_the_pins_that_conflict_are_as_few_as_can_be(prices):
    rng, plants, sizes = Random(prices), parse_prices(prices), set()
    for _ in range(120):
        edges, pins = random_tree(rng, rng.randint(1, 5)), []
        for vertex in range(len(edges) + 1):
            if rng.random() < 0.6:
                pins.append(pin(vertex, rng.choice([NOTHING, NOTHING, 0, len(plants) // 2])))
            else:
                pins += [
                    pin(vertex, plant, False) for plant in range(len(plants)) if rng.random() < 0.6
                ]
        lesson = PlantsLesson(Case.of(edges), plants, rng.randint(0, len(edges)), pins)
        conflict = lesson.describe([0])["conflict"]
        assert (conflict is None) == is_possible(edges, plants, pins)
        if conflict:
            named = conflict["pins"]
            sizes.add(len(named))
            assert all(one in pins for one in named)
            assert not is_possible(edges, plants, named)
            fewer = combinations(pins, len(named) - 1)
            assert all(is_possible(edges, plants, some) for some in fewer)
    assert len(sizes) > 1 or len(plants) == 1


@pytest.mark.parametrize(
    ("edges", "pins", "words"),
    [
        (
            TRAP,
            [pin(1, NOTHING), pin(9, NOTHING), pin(0, 0)],
            "nothing on 1 and nothing on 9. The edge 1–9 has no plant at either end.",
        ),
        (
            [(0, 1), (0, 2)],
            [pin(1, NOTHING), pin(2, NOTHING), pin(0, 0)],
            "Peashooter on 0, nothing on 1 and nothing on 2. Vertices 1 and 2 have no plant, "
            "so 0 must protect 2 edges, and its plant reaches at most 1 edge.",
        ),
        (
            [(0, 1), (1, 2), (2, 3)],
            [pin(0, NOTHING), pin(1, 1, False), pin(1, 2, False), pin(2, 0), pin(3, NOTHING)],
            "nothing on 0, no Split Pea on 1, no Starfruit on 1, Peashooter on 2 and nothing on 3. "
            "Vertices 0 and 2 have no reach to spare, so 1 must protect 2 edges, "
            "and its plant reaches at most 1 edge.",
        ),
    ],
)
def test_a_conflict_is_given_its_true_cause(edges, pins, words):
    conflict = lesson_of(edges, pins=pins).describe([0])["conflict"]
    assert conflict["text"].en == f"These pins conflict: {words}"


def test_plants_of_the_same_reach_are_told_apart():
    lesson = PlantsLesson(Case.of([(0, 1)]), parse_prices("1:5,2:9,1:5"), 0, [])
    assert [(item["name"].en, item["letter"]) for item in lesson.describe([0])["bill"]] == [
        ("Peashooter A", "A"),
        ("Split Pea", ""),
        ("Peashooter B", "B"),
    ]


def test_steps_go_up_and_then_down():
    lesson = lesson_of([(0, 1), (1, 2), (0, 3)])
    assert [lesson.ask({"step": step})["vertex"] for step in range(1, 9)] == [
        2,
        1,
        3,
        0,
        0,
        1,
        2,
        3,
    ]


def test_any_vertices_are_given_the_steps_that_lead_to_them():
    rng = Random(3)
    for _ in range(40):
        edges = random_tree(rng, rng.randint(4, 25))
        lesson = lesson_of(edges, root=rng.randint(0, len(edges)))
        some = rng.sample(range(len(edges) + 1), 4)
        shown = lesson.describe(some)
        assert max(shown["filledAt"]) <= len(edges) + 1 < min(shown["chosenAt"])
        for column in ("filledAt", "chosenAt"):
            assert [lesson.ask({"step": step})["vertex"] for step in shown[column]] == some


def test_the_case_just_solved_is_not_read_again_to_be_drawn():
    workspace = Workspace(b"2\n2\n0 1\n3\n0 1\n1 2\n")
    job = workspace.job("plants", None)
    answers_with_reports(job, lambda _: None)
    assert workspace.lesson(job, 0, {}).optimum == 100
    job.reader = None
    assert workspace.lesson(job, 1, {}).optimum == 175


def test_the_table_as_text():
    table = lesson_of([(0, 1), (1, 2)]).ask({})["table"]
    assert table == "vertex\tparent\topen\tcovered\n0\t-1\t175\t275\n1\t0\t100\t175\n2\t1\t0\t100\n"


@pytest.mark.parametrize(
    "options", [{"root": 14}, {"pins": [{"vertex": 0, "plant": 3, "forced": True}]}]
)
def test_a_view_that_does_not_fit_the_case_is_refused(options):
    with pytest.raises(InputError):
        lesson_of(TRAP, **options)
