"""Solving and drawing, as the page asks for them."""

from random import Random

import pytest

from tests.page.page import Page
from tests.samples import PLANTS, REDBLACK, TRAP, game_input, plants_input, random_game

FROM_ONE = "1\n3\n1 2\n2 3\n"


def test_the_problem_is_recognised_unless_it_was_chosen(page):
    assert page.solve(PLANTS) == {"problem": "plants", "output": "$100\n$175\n", "notices": []}
    assert page.solve(REDBLACK) == {"problem": "redblack", "output": "300\n", "notices": []}
    refused = page.solve(REDBLACK, chosen="plants")
    assert (refused["problem"], refused["error"]["fix"]["problem"]) == ("plants", "redblack")


def test_only_the_rules_of_the_problem_at_hand_apply(page):
    assert page.solve(PLANTS, plants="all:1")["output"] == "$1\n$1\n"
    assert page.solve(PLANTS)["output"] == "$100\n$175\n"
    assert page.solve(REDBLACK, plants="nonsense")["output"] == "300\n"
    assert "nonsense" in page.solve(PLANTS, plants="nonsense")["error"]["text"][0]


@pytest.mark.parametrize(
    "text",
    [plants_input(*[[(0, 1)]] * 300), game_input(random_game(Random(1), 21))],
    ids=["many lines", "a long game"],
)
def test_what_may_be_slow_waits_to_be_asked(page, text):
    assert "output" not in page.solve(text, only_if_quick=True)
    assert page.solve(text)["output"]
    assert page.solve(REDBLACK, only_if_quick=True)["output"] == "300\n"


def test_an_error_comes_with_what_was_skipped(page):
    reply = page.solve("Sample Input\n1\n3\n0 1\n1 1\n")
    assert (reply["error"]["line"], "output" in reply) == (5, False)
    assert "Sample Input" in reply["notices"][0][0]


def test_bytes_that_are_not_text_are_an_error_of_the_input(page):
    assert "UTF-8" in page.solve(PLANTS.encode("utf-16"))["error"]["text"][0]


def test_an_input_past_the_limit_is_refused_unread(page):
    huge = {"id": -1, "size": 128 * 2**20 + 1}
    reply = page.call("solve", input=huge, chosen=None, rules={}, only_if_quick=False)
    assert "128 MB" in reply["error"]["text"][0]
    assert page.fetches == 0


def test_repair_gives_the_text_of_the_fix_or_nothing(page):
    target = {"problem": "plants", "rules": None}
    assert page.solve(page.call("repair", FROM_ONE, **target))["output"] == "$175\n"
    assert page.call("repair", PLANTS, **target) is None


@pytest.mark.usefixtures("every_report")
@pytest.mark.parametrize("text", [plants_input([(0, 1)], TRAP, [(0, 1)]), REDBLACK * 3])
def test_each_report_has_brought_the_output_of_every_case_before_it(page, text):
    lines, reported = page.solve(text)["output"].splitlines(keepends=True), ""
    for report in page.progress:
        reported += report["finished"]
        assert reported == "".join(lines[: report["case"]])
    assert page.progress[-1]["case"] == 2


def test_an_input_is_fetched_once_and_only_the_last_is_held(page):
    page.solve(PLANTS)
    page.draw("plants", PLANTS, case=1)
    page.ask("plants", PLANTS, {"vertex": 1}, case=1)
    assert page.fetches == 1
    page.solve(REDBLACK)
    assert page.solve(PLANTS)["output"] == "$100\n$175\n"
    assert page.fetches == 3


@pytest.mark.parametrize(("problem", "text"), [("plants", PLANTS), ("redblack", REDBLACK * 2)])
def test_a_new_worker_draws_what_the_one_that_solved_would(page, problem, text):
    page.solve(text)
    assert Page().draw(problem, text, case=1) == page.draw(problem, text, case=1)


def test_a_finished_case_is_drawn_though_a_later_one_is_faulty(page):
    """Stop can come before the fault is reached."""
    assert page.draw("plants", "2\n2\n0 1\n3\n0 1\n1 1\n")["lesson"]["cost"] == 100


def test_a_scene_gives_each_edges_line_from_any_root(page):
    text = "Sample Input\n1\n3\n\n1 2\n0 1\n"
    for root, lines in [(0, {1: 6, 2: 5}), (2, {1: 5, 0: 6})]:
        scene = page.draw("plants", text, root=root)
        assert dict(zip(scene["labels"][1:], scene["lines"][1:], strict=True)) == lines


def test_a_tree_past_the_judges_size_is_sent_whole(page):
    path = plants_input([(vertex, vertex + 1) for vertex in range(11_999)])
    scene = page.draw("plants", path, root=11_999)
    assert scene["labels"] == list(range(11_999, -1, -1))
    assert scene["parents"] == list(range(-1, 11_999))


@pytest.mark.parametrize(
    ("rules", "text", "marked", "in_legend"),
    [
        ("n=1..9 k=1..n; parents; k vertices", "3 2/1 1/3 1", ["k[2]", "", "k[1]"], "k[i]"),
        ("n=1..9; parents; m=1..n [m vertices]", "3/1 1/2 3 1", ["m[2]", "", "m[1]"], "m[i]"),
        ("n=1..9 m=1..9; parents; m lines vertex", "3 2/1 1/3/3", ["", "", "m1 m2"], "mi"),
        ("n=1..9 s=vertex; parents", "3 2/1 1", ["", "s", ""], "s"),
    ],
)
def test_vertices_are_named_in_the_formats_own_words(page, rules, text, marked, in_legend):
    lesson = page.draw_case(rules, text.replace("/", "\n") + "\n")["scene"]["lesson"]
    assert lesson["marked"] == marked
    assert [name for name, _ in lesson["names"]] == [in_legend]


def test_a_lesson_follows_its_options_and_its_rules(page):
    no_split_pea = [{"vertex": 1, "plant": 1, "forced": False}]
    costs = [
        page.draw("plants", PLANTS, case=1, **changes)["lesson"]["cost"]
        for changes in ({}, {"pins": no_split_pea}, {"rules": "all:1"}, {})
    ]
    assert costs == [175, 200, 1, 175]


def test_rules_are_read_back_as_python_writes_them(page):
    judges = page.call("read_rules", problem="plants", rules=None)
    assert judges == {"written": "1:100,2:175,all:500", "judges": True}
    assert page.call("read_rules", problem="plants", rules=judges["written"]) == judges
    assert not page.call("read_rules", problem="plants", rules="all:1")["judges"]
