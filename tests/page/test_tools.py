"""What the page's tools ask of Python, through the same JSON as the worker uses."""

import base64
import io
from random import Random
from zipfile import ZipFile

import pytest

from tests.page.page import RUN, SETTINGS, TRAITS, RefusedError, fault
from tests.programs import output_of
from tests.samples import TRAP, plants_input

SUMS = "n=1..30; values -9..9; edges"
REPORT = {
    **dict.fromkeys(["rules", "failure", "output", "expected", "fault", "illustration"]),
    "problem": "tree",
    "tolerance": "",
    "message": "",
    "trustedMessage": "",
    "conditional": False,
    "unread": [],
    "hints": [],
    "advice": [],
}


def english(texts):
    return " ".join(en for en, _ in texts)


def values(text):
    return list(map(int, text.split("\n")[1].split()))


def test_a_hunt_marks_the_first_difference_in_both_outputs(page):
    step = page.hunt(
        "tree",
        SUMS,
        mine=lambda text: f"😀 {max(0, *values(text))} end\n",
        trusted=lambda text: f"😀 {max(values(text))} end\n",
    )
    report = step["report"]
    assert (report["verdict"], report["input"]) == ("wrong answer", "1\n-1\n")
    assert report["expected"] == ["😀 ", "-1", " end\n"]
    assert report["output"] == ["😀 ", "0", " end\n"]
    assert english(report["advice"]) == "output line 1, word 2: expected -1, got 0"
    assert (report["extent"][0], report["rules"]) == (
        "on 1 case, 1 vertex (the smallest found)",
        SUMS,
    )


def test_a_tolerance_is_applied_and_a_bad_one_refused(page):
    programs = {"mine": lambda _: "0.3333", "trusted": lambda _: "0.333333"}
    passed = page.hunt("tree", SUMS, "1e-3", **programs)
    assert passed["report"]["verdict"] == "accepted"
    assert page.hunt("tree", SUMS, "", **programs)["report"]["verdict"] == "wrong answer"
    with pytest.raises(RefusedError, match="tolerance"):
        page.hunt("tree", SUMS, "small", **programs)


def test_a_fault_comes_back_in_words_with_its_line(page):
    crash = {"ending": "crash", "faults": [fault("ARRAY_INDEX", "3", "int[3]")], "errors": "oh"}
    report = page.hunt("tree", SUMS, mine=lambda t: crash if len(values(t)) > 2 else "")["report"]
    assert (report["fault"]["text"][0], report["fault"]["line"]) == ("index 3 is outside int[3]", 7)
    assert (report["errors"], len(values(report["input"]))) == ("oh", 3)
    assert report["expected"] is report["output"] is None


def test_what_cannot_run_here_shows_no_input_as_failing(page):
    needs_numpy = {"ending": "unsupported", "faults": [fault("MISSING", "numpy")]}
    report = page.hunt("plants", mine=lambda _: needs_numpy)["report"]
    assert (report["verdict"], report["failed"], report["input"]) == (
        "cannot run here",
        False,
        None,
    )
    assert report["offer"] == "terminal"


def test_a_hunt_that_is_stopped_early_has_not_accepted(page):
    page.hunt("tree", SUMS, mine=lambda _: "1", trusted=lambda _: "1")
    *earlier, last = (reply["report"]["verdict"] for _, _, reply in page.calls)
    assert (set(earlier), last) == ({"no failure found"}, "accepted")


@pytest.mark.parametrize(("output", "failed"), [("60", False), ("70", True)])
def test_one_input_is_run_and_shown_as_it_is(page, output, failed):
    own = {"kind": "own", "text": "2\n4 5\n2 1\n", "answer": None}
    settings = {"inputs": [own], "search": False, "shrink": False}
    step = page.hunt("tree", SUMS, "", settings, mine=lambda _: output, trusted=lambda _: "60")
    assert (step["report"]["failed"], step["report"]["input"]) == (failed, own["text"])
    assert step["given"] == ["wrong answer" if failed else "accepted"]


def test_the_wrong_case_is_marked_even_when_its_line_repeats_a_right_one(page):
    text = plants_input([(0, 1)], [(0, 1), (1, 2)])
    report = REPORT | {"problem": "plants", "input": text, "output": "$100\r\n$100\r\n"}
    report = page.call("read_report", report=report)
    assert (report["verdict"], report["shownCase"]) == ("wrong answer", 1)
    assert report["expected"] == ["$100\n", "$175", "\n"]
    assert report["output"] == ["$100\n", "$100", "\n"]


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        ({"problem": "plants", "output": "$100\n", "failure": "wrong answer"}, "accepted"),
        ({"problem": "plants", "output": "$100\n", "failure": "time limit"}, "time limit"),
        ({"problem": "plants"}, None),
        ({"output": "1", "expected": "2"}, "wrong answer"),
        ({"output": "1", "failure": "wrong answer"}, "wrong answer"),
        ({"expected": "2", "failure": "wrong answer"}, "wrong answer"),
        ({"output": "1"}, None),
    ],
)
def test_a_link_is_believed_only_where_nothing_here_can_judge(page, told, verdict):
    rules = None if "problem" in told else "from 0; cases 1..9; n=2..9; edges"
    report = REPORT | {"input": "1\n2\n0 1\n", "rules": rules} | told
    assert page.call("read_report", report=report)["verdict"] == verdict


def test_an_output_lists_only_what_is_wrong_and_offers_the_cases_up_to_it(page):
    report = page.compare(plants_input([(0, 1)], TRAP, [(0, 1)]), "$100\n$1075\n$100\n")
    assert [row["number"] for row in report["table"]["wrong"]] == [2]
    assert report["input"] == plants_input(TRAP)
    assert report["upTo"] == plants_input([(0, 1)], TRAP)
    assert "alone" in english(report["advice"])


def test_a_lost_output_blames_no_case(page):
    report = page.call("compare_batch", problem="plants", rules=None, output="")
    assert (report["input"], report["table"]["wrong"]) == (None, [])
    assert "crashed" in english(report["advice"])


def test_a_batch_survives_windows_bytes(page):
    text = page.call("batch", problem="plants", rules=None)
    output = "\ufeff" + output_of("plants", None, text).replace("\n", "\r\n")
    report = page.call("compare_batch", problem="plants", rules=None, output=output)
    assert (report["verdict"], report["table"]["right"]) == ("accepted", 100)


def test_changed_prices_apply_and_are_named(page):
    report = page.compare(plants_input([(0, 1)]), "$7\n", rules="1:7,all:9")
    assert report["verdict"] == "accepted"
    assert "1:7,all:9" in english(report["notes"])


def test_a_drawing_has_the_inputs_own_labels_root_values_and_queries(page):
    rules = "n=1..9 q=1..9 s=vertex; letters RB; values -9..9; edges up any-root 1..99; "
    rules += "q lines 1 vertex 1..9 | 2 vertex vertex"
    scene = page.draw_case(rules, "3 2 2\nRBB\n-5 6 7\n2 1 40\n1 3 50\n1 2 3\n2 3 3\n")["scene"]
    assert (scene["labels"], scene["parents"], scene["root"]) == ([3, 1, 2], [-1, 0, 1], 3)
    assert scene["lesson"] == {
        "numbers": ["n = 3", "q = 2"],
        "rooted": True,
        "trees": 1,
        "values": ["B 7", "R -5", "B 6"],
        "weights": ["", "50", "40"],
        "marked": ["q2", "", "s q1"],
        "names": [
            ["s", ["Named in the input", "输入中提到的顶点"]],
            ["qi", ["In the i-th query", "出现在第 i 个询问中"]],
        ],
    }


def test_a_forest_is_drawn_with_only_the_edges_that_it_has(page):
    rng = Random(1)
    for _ in range(30):
        order = rng.sample(range(1, 9), 8)
        given = {vertex: rng.choice([0, 0, *order[:at]]) for at, vertex in enumerate(order)}
        text = "8\n" + " ".join(str(given[vertex]) for vertex in range(1, 9)) + "\n"
        scene = page.draw_case("n=1..9; parents forest 0", text)["scene"]
        labels, parents = [*scene["labels"], 0], scene["parents"]
        assert {labels[at]: labels[parent] for at, parent in enumerate(parents)} == given
        path = [-1]
        for at, parent in enumerate(parents):  # it is in preorder
            path = [*path[: path.index(parent) + 1], at]


def test_a_large_tree_is_drawn_whole_in_its_own_numbering(page):
    text = "2\n1\n\n12000\n" + " ".join(map(str, range(1, 12000))) + "\n"
    drawn = page.draw_case("cases 1..2; n=1..2e5; parents", text, case=1)
    scene = drawn["scene"]
    assert (drawn["cases"], scene["labels"][-1]) == (2, 12000)
    assert scene["labels"][0] == scene["root"] == 1


def test_a_format_gets_an_example_and_a_sample_gets_a_format(page):
    sample = "3\n5 6 70\n1 2\n2 3\n"
    guess = page.call("read_statement", text=sample)["format"]
    assert page.call("describe_format", format=guess, samples=[sample])["misfit"] is None
    preview = page.call("describe_format", format=SUMS, samples=[sample])
    assert "70" in preview["misfit"][0]
    assert page.validate(SUMS, preview["example"])["cases"] == 1
    with pytest.raises(RefusedError, match="edgs"):
        page.call("describe_format", format="n=1..5; edgs", samples=[])


def test_a_suite_has_the_trusted_programs_answers_as_far_as_it_reaches(page):
    def brute(text):
        return f"{sum(values(text))}\n" if len(values(text)) < 15 else {"ending": "time"}

    step = page.suite(SUMS, ["1\n-7\n", "no input"], trusted=brute)
    archive = ZipFile(io.BytesIO(base64.b64decode(step["zip"])))
    files = {name: archive.read(name).decode() for name in archive.namelist()}
    inputs = {name.removesuffix(".in"): files[name] for name in files if name.endswith(".in")}
    small = {name for name, text in inputs.items() if len(values(text)) < 15}
    assert files["test/kept-1.out"] == "-7\n"
    assert "no longer valid: kept input 2" in english(step["notes"])
    assert 5 < len(small) < len(inputs)
    for name, text in inputs.items():
        assert files.get(f"{name}.out") == (brute(text) if name in small else None)
        assert (name.removeprefix("test/") in english(step["notes"])) == (name not in small)


def a_list(arguments):
    seed, size = map(int, arguments)
    return f"{size}\n{' '.join(map(str, Random(seed).choices(range(10), k=size)))}\n"


def test_make_tests_takes_inputs_from_a_generator_with_no_format(page):
    assert len(values(page.generate("", size=7, generator=a_list)["text"])) == 7
    step = page.suite("", generator=a_list, trusted=lambda text: f"{sum(values(text))}\n")
    archive = ZipFile(io.BytesIO(base64.b64decode(step["zip"])))
    *_, given, answer = (archive.read(name).decode() for name in archive.namelist())
    assert (len(values(given)), int(answer)) == (100_000, sum(values(given)))
    with pytest.raises(RefusedError, match="no input format, and no generator"):
        page.generate("")


def test_generating_and_validating_ask_the_validator(page):
    def positive(text):
        return {"status": int(values(text)[0] < 8), "errors": "too small"}

    assert values(page.generate(SUMS, validator=positive)["text"])[0] >= 8
    assert page.validate(SUMS, "1\n9\n", validator=positive)["cases"] == 1
    with pytest.raises(RefusedError, match="the validator says: too small"):
        page.validate(SUMS, "1\n1\n", validator=positive)
    with pytest.raises(RefusedError, match="nothing to check it against"):
        page.validate("", "hello\n")


def test_keep_hunting_goes_on_to_new_inputs(page):
    seen, were_seen, rules = set(), [], "n=2..4; values 1..1e9; edges"

    def wrong_on_what_is_new(text):
        were_seen.append(text in seen)
        return "10" if text in seen else "20"

    first = page.hunt(
        "tree", rules, mine=lambda text: seen.add(text) or "10", trusted=lambda _: "10"
    )
    assert first["report"]["canGoOn"]
    assert [row["state"] for row in first["report"]["rows"]] == ["passed"] * 3
    programs = {"mine": wrong_on_what_is_new, "trusted": lambda _: "10"}
    timed_again = dict.fromkeys(programs, TRAITS | {"speedTestRatio": 1.1})
    settings = SETTINGS | {"programs": timed_again, "tolerance": ""}
    step = page.call("keep_hunting", problem="tree", rules=rules, **settings)
    assert page.drive(step, **programs)["report"]["verdict"] == "wrong answer"
    assert were_seen.index(False) < len(seen) / 10


def test_a_link_keeps_both_programs_debug_values_and_its_condition(page):
    told = {"rules": "n=1..9; edges", "input": "2\n1 2\n", "output": "10", "expected": "20"}
    told |= {"message": "1: dp=1\n2: dp=1", "trustedMessage": "1: dp=1\n2: dp=5"}
    report = page.call("read_report", report=REPORT | told | {"conditional": True})
    assert report["title"][0] == "wrong answer, if this input is allowed"
    assert report["debug"]["cases"][0]["vertex"] == 2


def test_a_step_after_a_restart_says_so(page):
    with pytest.raises(RefusedError, match="restarted"):
        page.call("step", run=RUN)
