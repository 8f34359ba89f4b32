"""What a hunt says: how it qualifies a failure, how much a pass shows, and given inputs."""

from collections import Counter

import pytest

from tests.hunts import IN_A_BROWSER, crashed, extent, hunted, is_shrunk, printed, timed_out, words
from treejudge import InputError
from treejudge.basics.limits import MEGABYTE
from treejudge.hunting.given import GivenInput
from treejudge.judging.faults import Fault, Kind
from treejudge.judging.runs import Ending, Run
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem
from treejudge.reading.reader import Reader

SMALL = find_problem("tree", "n=2..9; edges")
LARGER = find_problem("tree", "n=2..60; edges")
PATH = "4\n1 3\n3 2\n2 4\n"


def size(trial):
    return int(trial.text.split()[0])


def distances(trial):
    [case] = Reader(LARGER.format, trial.text)
    for source in range(case.vertices):
        rooted, depth = case.rooted(source), {source: 0}
        for vertex in rooted.preorder[1:]:
            depth[vertex] = depth[rooted.parent[vertex]] + 1
        yield list(depth.values())


def centroids(trial):
    sums = list(map(sum, distances(trial)))
    return [vertex for vertex, total in enumerate(sums, 1) if total == min(sums)]


def diameter(trial):
    return max(map(max, distances(trial)))


@pytest.mark.parametrize(
    ("mine", "trusted"),
    [
        (lambda trial: centroids(trial)[-1], lambda trial: centroids(trial)[0]),
        (lambda _: "10 20", lambda _: "20 10"),
        (lambda _: "YES\n10 20 30", lambda _: "YES\n40 50 60"),
        (lambda _: "1\n20", lambda _: "1\n30"),
    ],
    ids=["another vertex", "another order", "other details", "another list"],
)
def test_what_could_be_another_right_answer_asks_for_a_checker(mine, trusted):
    report = hunted(SMALL, mine, trusted).report()
    assert report.extent.en.endswith("unless several answers are right")
    assert (report.offer, report.hints) == ("checker", [])


@pytest.mark.parametrize(
    ("mine", "trusted"),
    [
        (lambda trial: min(2, diameter(trial)), diameter),
        (lambda _: "NO", lambda _: "YES\n1 2"),
        (lambda trial: "50\n" + "60\n" * (size(trial) - 1), lambda trial: "50\n" * size(trial)),
    ],
    ids=["a count", "another first line", "a line for each vertex"],
)
def test_a_plain_wrong_answer_is_not_qualified(mine, trusted):
    report = hunted(SMALL, mine, trusted).report()
    assert (report.verdict, report.offer) == (Verdict.WRONG_ANSWER, None)


def test_a_count_is_told_from_a_vertex_where_labels_must_follow_the_tree():
    def parents(trial):
        return trial.text.split()[1:]

    def most_children(trial):
        return max(Counter(parents(trial)).values())

    def hubs(trial):
        return [v for v in parents(trial) if parents(trial).count(v) == most_children(trial)]

    ordered = find_problem("tree", "n=2..9; parents ordered")
    assert hunted(ordered, lambda _: 1, most_children).report().offer is None
    assert (
        hunted(ordered, lambda t: min(hubs(t)), lambda t: max(hubs(t))).report().offer == "checker"
    )


@pytest.mark.parametrize(("trusted", "excused"), [(size, True), (None, False)])
def test_undefined_behaviour_is_excused_only_beside_a_right_output(trusted, excused):
    def mine(trial):
        return printed(size(trial), faults=[Fault(Kind.OVERFLOW, ["a", "int"])] * trial.checks)

    report = hunted(SMALL, mine, trusted).report()
    assert report.verdict == Verdict.UNDEFINED
    assert ("may well accept" in words(report.notes)) == excused


def test_a_shrunk_failure_that_then_passes_is_kept_and_said_to_come_and_go():
    runs, first = Counter(), []

    def mine(trial):
        first.extend([trial.text] * (not first and size(trial) > 5))
        runs[trial.text] += 1
        is_wrong = first and (trial.text in first or runs[trial.text] == 1)
        return size(trial) + bool(is_wrong)

    hunt = hunted(SMALL, mine, size)
    assert "comes and goes" in hunt.report().extent.en
    assert hunt.finding.text not in first
    assert hunt.hints == []


@pytest.mark.parametrize(
    ("run", "settings", "said"),
    [
        (timed_out, {}, "taking over 4.0 s against an assumed limit of 2 s"),
        (lambda _: Run(Ending.TIME), {}, "waiting without computing"),
        (timed_out, {"seconds": 1}, "taking over 2.0 s against a limit of 1 s"),
        (
            lambda _: printed(0, memory_bytes=388 * MEGABYTE),
            {},
            "taking 388 MB against an assumed limit of 256 MB",
        ),
    ],
)
def test_the_first_line_gives_the_limit_and_what_was_measured(run, settings, said):
    assert hunted(SMALL, run, **settings).report().extent.en.endswith(said)


def test_a_pass_beyond_the_trusted_program_is_not_accepted_and_gives_its_leads():
    def brute(trial):
        return timed_out(trial) if size(trial) > 12 else 1

    warning = Fault(Kind.WARNING, ["%d for long long"], "a.cpp", 9)
    traits = {"source": "x %= 1'000'000'007;", "warnings": [warning]}
    report = hunted(LARGER, lambda t: -5 if size(t) > 40 else 1, brute, traits=traits).report()
    assert (report.verdict, report.failed) == (Verdict.NO_FAILURE, False)
    assert report.rows[0].extent.en.endswith("of up to 12 vertices")
    assert "printed -5, although its source has the modulus 1000000007" in words(report.leads)
    assert "a.cpp:9: the compiler warns: %d for long long" in words(report.leads)


def test_a_pass_on_the_most_vertices_says_what_else_was_not_compared():
    def brute(trial):
        [case] = Reader(LARGER.format, trial.text)
        return crashed() if case.depth() > 30 else 1

    report = hunted(LARGER, lambda _: 1, brute).report()
    assert report.verdict == Verdict.NO_FAILURE
    assert report.extent.en == "answers were not compared on the largest inputs"
    assert report.rows[2].state != "passed"
    assert "the trusted program failed" in report.rows[2].extent.en


def test_a_pass_with_no_trusted_program_leads_with_what_was_not_checked():
    report = hunted(SMALL, size).report()
    assert (report.verdict, report.title.en) == (Verdict.NO_FAILURE, "answers not checked")
    assert [row.state for row in report.rows] == ["not checked", "passed", "not checked"]
    assert "any accepted submission" in words(report.notes)


def test_a_pass_gives_the_most_that_was_taken_of_each_limit():
    def mine(_):
        return printed(1, seconds=0.25, memory_bytes=9 * MEGABYTE)

    said = hunted(SMALL, mine, mine, seconds=1).report().rows[1].extent.en
    assert said.startswith("at most 0.25 s of 1 s and 9 MB of an assumed 256 MB")


def test_seconds_that_are_not_judged_are_not_set_against_the_limit():
    report = hunted(SMALL, lambda _: printed(1, seconds=0.25), traits=IN_A_BROWSER).report()
    assert "0.25 s in this browser," in report.rows[1].extent.en


@pytest.mark.parametrize(("settings", "is_said"), [({}, True), ({"seconds": 2}, False)])
def test_a_verdict_on_an_assumed_limit_says_how_to_give_the_real_one(settings, is_said):
    def mine(trial):
        return printed(1, seconds=3 * (size(trial) > 50))

    report = hunted(LARGER, mine, **settings).report()
    assert report.verdict == Verdict.TIME_LIMIT
    assert ("as in `time 4s`" in words(report.notes)) == is_said


def test_a_browser_neither_blames_nor_accepts_a_run_just_past_the_limit():
    def mine(trial):
        return printed(size(trial), seconds=2.5)

    report = hunted(SMALL, mine, size, traits={"slowdown": 1.5}).report()
    assert (report.verdict, report.offer) == (Verdict.NO_FAILURE, "terminal")


def test_a_negative_number_is_no_lead_where_right_answers_have_them():
    def brute(trial):
        return timed_out(trial) if size(trial) > 12 else -5

    assert not hunted(LARGER, lambda _: -5, brute, traits={"source": "% 998244353"}).report().leads


def test_limits_that_only_cover_a_sample_are_never_accepted():
    report = hunted(find_problem("tree", "n=2..9?; edges"), size, size).report()
    assert report.verdict == Verdict.NO_FAILURE
    assert "only cover the sample: n=2..9?" in words(report.notes)


def test_no_program_is_given_what_the_validator_refuses():
    def odd_only(trial):
        assert size(trial) % 2
        return size(trial)

    def validator(trial):
        return printed("", status=1 - size(trial) % 2)

    hunt = hunted(SMALL, lambda t: min(odd_only(t), 3), odd_only, validator=validator)
    assert extent(hunt) == (1, 5)
    with pytest.raises(InputError, match=r"refused all \d+ inputs that were made, as here: no\n"):
        hunted(SMALL, size, validator=lambda _: printed("no", status=1))


def test_a_failed_sample_needs_no_trusted_program():
    hunt = hunted(SMALL, lambda _: 70, inputs=[GivenInput("sample", PATH, b"30\r\n")])
    report = hunt.report()
    assert (report.verdict, report.input) == (Verdict.WRONG_ANSWER, PATH)
    assert "It first failed on sample 1." in words(report.advice)


def test_a_trusted_program_that_fails_a_sample_is_reported_before_any_other_run():
    def hunt(run):
        samples = [GivenInput("sample", "2\n1 2\n", b"30"), GivenInput("sample", PATH, b"30")]
        return hunted(SMALL, None, lambda trial: run if trial.text == PATH else 30, inputs=samples)

    with pytest.raises(InputError, match=r"the trusted program .*division"):
        hunt(crashed(Kind.DIVISION))
    report = hunt(70).report()
    assert (report.verdict, report.offer) == (None, "checker")
    assert "does not give the answer of sample 2" in words(report.advice)


PROMISE = "Every leaf has the same depth."


@pytest.mark.parametrize("wrong", [70, crashed(), printed(30, memory_bytes=2**30)])
def test_an_unread_sentence_makes_any_failure_conditional_until_there_is_a_validator(wrong):
    programs = SMALL, lambda _: wrong, lambda _: 30
    report = hunted(*programs, unread=[PROMISE]).report()
    assert report.title.en == f"{report.verdict}, if this input is allowed"
    assert (report.failed, report.unread) == (True, [PROMISE])
    report = hunted(*programs, unread=[PROMISE], validator=lambda _: "").report()
    assert (report.title.en, report.unread) == (report.verdict, ())


def test_no_program_is_accepted_while_a_sentence_is_unread():
    assert hunted(SMALL, size, size, unread=[PROMISE]).verdict == Verdict.NO_FAILURE
    settled = hunted(SMALL, size, size, unread=[PROMISE], validator=lambda _: "")
    assert settled.verdict == Verdict.ACCEPTED


def test_a_guessed_limit_makes_a_failure_conditional():
    report = hunted(find_problem("tree", "n=2?..9; edges"), lambda _: 70, lambda _: 30).report()
    assert report.conditional
    assert "n=2?..9" in report.notes[0].en


def test_a_failed_sample_stays_a_sure_failure_whatever_is_unread():
    inputs = [GivenInput("sample", PATH, b"30")]
    report = hunted(SMALL, lambda _: 70, lambda _: 30, inputs=inputs, unread=[PROMISE]).report()
    assert (report.conditional, report.input) == (False, PATH)


def test_a_program_that_never_reads_is_told_so_after_one_run():
    runs = []

    def mine(trial):
        runs.append(trial.text)
        return printed(70, read_input=False)

    report = hunted(SMALL, mine, lambda _: 30).report()
    assert (report.verdict, report.failed) == (Verdict.INPUT_NOT_READ, True)
    assert set(runs) == {report.input}


def test_an_own_input_is_tried_first_and_shrunk():
    tried = []

    def mine(trial):
        tried.append(trial.text)
        return min(size(trial), 2) * 10

    pasted = "\ufeff" + PATH.replace("\n", " \r\n")
    hunt = hunted(SMALL, mine, lambda t: size(t) * 10, inputs=[GivenInput("own", pasted)])
    assert (tried[0], extent(hunt), is_shrunk(hunt)) == (PATH, (1, 3), True)


def test_an_answer_is_believed_where_the_trusted_program_is_too_slow():
    star = "60\n" + "".join(f"1 {leaf}\n" for leaf in range(2, 61))

    def brute(trial):
        return timed_out(trial) if size(trial) > 12 else 0

    inputs = [GivenInput("own", star, b"0")]
    assert extent(hunted(LARGER, lambda t: size(t) // 60, brute, inputs=inputs)) == (1, 60)


def test_an_input_past_the_format_is_refused_and_a_kept_one_left_out():
    text = "10\n" + "".join(f"1 {leaf}\n" for leaf in range(2, 11))
    with pytest.raises(InputError, match=r"a.in is not a valid input: .*line 1"):
        hunted(SMALL, size, inputs=[GivenInput("own", text, file="a.in")])
    kept = [GivenInput("kept", text), GivenInput("kept", PATH)]
    hunt = hunted(SMALL, size, size, inputs=kept)
    assert (hunt.verdict, hunt.given.verdicts) == (Verdict.ACCEPTED, [None, Verdict.ACCEPTED])
    assert "no longer valid: kept input 1" in words(hunt.report().notes)


def test_debug_output_points_at_the_deepest_vertex_that_differs():
    def program(extra):
        def run(trial):
            lines = [f"{v}: size={5 + extra * (v < 3)}\n" for v in range(1, size(trial) + 1)]
            return printed(100 + extra * size(trial) // 3, errors="".join(lines))

        return run

    debug = hunted(SMALL, program(1), program(0)).report().debug
    assert debug.cases[0].vertex == 2
