"""The steps of the DP: which are grouped, and that the code's values are the programs' own."""

from random import Random

import pytest

from tests.oracles import NOTHING
from tests.samples import TRAP, plants_input, random_tree
from tests.teaching.running import compile_cpp, describe, topic_of, watch_python, with_lines_after

STAR = [(0, leaf) for leaf in range(1, 6)]
TREES = [TRAP, *(random_tree(Random(seed), 4 + 3 * seed) for seed in range(8))]


def runs_of(edges, **options):
    lesson = topic_of("plants", None, edges, **options)
    return [lesson.ask({"step": step})["run"] for step in describe(lesson)["stops"][1:]]


def test_leaves_share_a_step_while_all_that_is_said_of_them_is_the_same():
    # On the way down, the root's Split Pea serves two of them.
    assert runs_of(STAR) == [[1, 2, 3, 4, 5], [0], [0], [1, 2], [3, 4, 5]]
    assert runs_of(TRAP)[:4] == [[8, 9, 10, 11, 12, 13], [1], [2, 3, 4, 5, 6, 7], [0]]


def test_a_pinned_leaf_has_its_own_step():
    pins = [{"vertex": 3, "plant": NOTHING, "forced": True}]
    assert runs_of(STAR, pins=pins)[:3] == [[1, 2], [3], [4, 5]]


def test_the_stops_tell_of_every_vertex_once_each_way():
    for edges in [[], *TREES]:
        told = [vertex for run in runs_of(edges) for vertex in run]
        size = len(edges) + 1
        assert sorted(told[:size]) == sorted(told[size:]) == list(range(size))


def test_a_step_within_a_run_keeps_the_meaning_that_old_links_gave_it():
    step = topic_of("plants", None, STAR).ask({"step": 3})
    assert (step["vertex"], step["run"]) == (3, [1, 2, 3])


def test_a_tree_drawn_in_parts_stops_at_every_step():
    lesson = topic_of("plants", "code", [(0, leaf + 1) for leaf in range(10_000)])
    assert lesson.describe([0])["code"]["stops"] is None
    assert lesson.ask({"step": 8})["run"] == [2]
    assert lesson.ask({"step": 4 * 10_000 + 2})["values"]["saves"].endswith("100, …]")


def test_the_code_stops_at_each_line_but_passes_later_leaves_in_one_step():
    lesson = topic_of("plants", "code", TRAP)
    steps = [lesson.ask({"step": step}) for step in describe(lesson)["code"]["stops"]]
    whole = ["base", "saves", "open", "covered"]
    assert [s["line"] for s in steps] == ["order", *whole, *whole, "covered", *whole, "answer"]
    assert [s["filled"] for s in steps] == [0, 0, 0, 0, 6, 6, 6, 6, 7, 13, 13, 13, 13, 14, 14]
    assert steps[7]["terms"] == ["0", "100 − 100", "175 − 200"]


def shown_frames(edges, language, rules=None, root=0):
    """The source, and the line number and values of each step that works on a vertex."""
    lesson = topic_of("plants", "code", edges, rules, root=root)
    code = describe(lesson)["code"]
    text, lines = code["listing"][language].values()
    steps = [lesson.ask({"step": step}) for step in range(1, code["steps"])]
    return text[0], lines, [(lines[step["line"]], step["values"]) for step in steps]


@pytest.mark.parametrize(("rules", "root"), [(None, 0), (None, 3), ("all:1", 0), ("3:40,1:30", 4)])
def test_each_value_is_what_the_python_holds_after_that_line(rules, root):
    def look(names):
        plain = {name: str(names.get(name)) for name in ("v", "kids", "base", "saves")}
        tables = [name for name in ("open_", "covered") if name in names]
        return plain | {f"{name}[v]": str(names[name][names["v"]]) for name in tables}

    for edges in TREES[:3]:
        source, _, shown = shown_frames(edges, "python", rules, root)
        seen = watch_python(source, plants_input(edges), "least_cost", look)
        seen = [frame for frame in seen if frame[0] in dict(shown)]
        assert [line for line, _ in seen] == [line for line, _ in shown]
        for (_, values), (_, held) in zip(shown, seen, strict=True):
            assert values.items() <= held.items()


@pytest.mark.slow
def test_each_value_is_what_the_cpp_holds_after_that_line(tmp_path):
    source, lines, _ = shown_frames(TRAP, "cpp", root=3)
    prints = {
        "base": "cout << v << ' ' << base << endl;",
        "saves": "cout << v; for (Cost each : saves) cout << ' ' << each; cout << endl;",
        "open": "cout << v << ' ' << open_[v] << endl;",
        "covered": "cout << v << ' ' << covered[v] << endl;",
    }
    source = with_lines_after(source, {lines[name]: text for name, text in prints.items()})
    run = compile_cpp(source, tmp_path)
    for edges in TREES[:3]:
        _, _, frames = shown_frames(edges, "cpp", root=3)
        assigned = [(values["v"], [*values.values()][-1]) for _, values in frames]
        expected = [[v, *value.strip("[]").replace(",", "").split()] for v, value in assigned]
        assert [line.split() for line in run(plants_input(edges)).splitlines()[:-1]] == expected
    assert run(plants_input([(0, 1)])).endswith("$100\n")  # a case that has no vertex 3
