"""Checkers and validators of both conventions, and when a checker is believed."""

import pytest

from tests.hunts import crashed, extent, hunted, printed, words
from treejudge.judging.faults import Kind
from treejudge.judging.programs import BrokenProgramError
from treejudge.judging.runs import OWN_FOLDER, Ending, Run
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem

PROBLEM = find_problem("tree", "n=1..7; parents")
EXCEPTION = crashed(Kind.EXCEPTION, "ValueError")


def size(trial):
    return int(trial.text.split()[0])


def beyond_four(trial):
    """Wrong from five vertices on, where any vertex is right."""
    return size(trial) + (size(trial) > 4)


def any_vertex(accept, refuse):
    def checker(trial):
        text, output, *_ = trial.files
        if not output.strip():
            return EXCEPTION
        return accept if 1 <= int(output) <= int(text.split()[0]) else refuse

    return checker


def kattis(trial):
    """As most do, it cannot even start without a folder for its feedback."""
    if list(trial.arguments) != [OWN_FOLDER] or len(trial.files) != 2:
        return crashed(Kind.ASSERTION, "f")
    if 1 <= int(trial.text) <= int(trial.files[0].split()[0]):
        return Run(Ending.EXIT, status=42)
    return Run(Ending.EXIT, status=43, written={"judgemessage.txt": b"no such vertex\n"})


@pytest.mark.parametrize("trusted", [None, lambda _: 1])
def test_a_kattis_checker_passes_a_right_program_and_gives_its_message(trusted):
    assert hunted(PROBLEM, size, trusted, checker=kattis).verdict == Verdict.ACCEPTED
    hunt = hunted(PROBLEM, beyond_four, trusted, checker=kattis)
    assert (hunt.verdict, extent(hunt)) == (Verdict.WRONG_ANSWER, (1, 5))
    assert hunt.finding.difference.text.en.endswith("no such vertex")


@pytest.mark.parametrize("status", [0, 1])
def test_any_other_status_from_a_kattis_checker_decides_nothing(status):
    def checker(trial):
        return printed("", status=status) if trial.text == "6\n" else kattis(trial)

    with pytest.raises(BrokenProgramError, match="decided nothing"):
        hunted(PROBLEM, beyond_four, lambda _: 1, checker=checker)


@pytest.mark.parametrize(
    "refusal", [printed("", status=43), printed("", status=0), EXCEPTION], ids=["43", "0", "crash"]
)
def test_a_kattis_validator_accepts_only_with_42(refusal):
    def validator(trial):
        return printed("", status=42) if size(trial) % 2 else refusal

    hunt = hunted(PROBLEM, lambda trial: min(size(trial), 3), size, validator=validator)
    assert extent(hunt) == (1, 5)


@pytest.mark.parametrize(
    ("refusal", "said"),
    [("WA", "says “WA” but exits with 0"), ("0", "accepts plainly wrong outputs")],
)
def test_a_checker_that_refuses_only_in_words_is_an_error(refusal, said):
    with pytest.raises(BrokenProgramError, match=said):
        hunted(PROBLEM, beyond_four, size, checker=any_vertex("OK", refusal))


@pytest.mark.parametrize(
    "refusal", [printed("WA", status=1), crashed(Kind.ASSERTION, "v <= n"), EXCEPTION]
)
def test_a_sound_checker_is_believed_however_it_refuses(refusal):
    hunt = hunted(PROBLEM, size, lambda _: 1, checker=any_vertex("OK", refusal))
    assert hunt.verdict == Verdict.ACCEPTED


def test_a_checker_that_exits_otherwise_only_on_nonsense_is_not_believed():
    def checker(trial):
        _, output, answer = trial.files
        if not (output.strip() and 0 <= int(output) <= 99):
            return crashed(Kind.ASSERTION, "out of range")
        return "Correct" if output == answer else "Mismatch"

    report = hunted(PROBLEM, beyond_four, size, checker=checker).report()
    assert report.verdict == Verdict.NO_FAILURE
    assert "must exit with a status other than 0" in words(report.leads)


def test_a_validator_that_refuses_only_in_words_is_an_error():
    with pytest.raises(BrokenProgramError, match="says “invalid” but exits with 0"):
        hunted(PROBLEM, size, size, validator=lambda t: "invalid" if size(t) == 5 else "valid")


def test_a_sound_checker_may_take_anything_on_the_smallest_inputs():
    def checker(trial):
        is_trivial = int(trial.files[0].split()[0]) < 3
        return "ok" if is_trivial else any_vertex("ok", printed("", status=1))(trial)

    assert hunted(PROBLEM, size, size, checker=checker).verdict == Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("notation", "checker"),
    [
        ("n=1..2; parents", lambda _: "ok"),
        ("n=1..7; parents", lambda trial: printed("", status=not trial.files[1].split())),
    ],
    ids=["too few inputs to tell", "it refuses only an empty output"],
)
def test_nothing_is_accepted_until_the_checker_has_refused_a_wrong_number(notation, checker):
    report = hunted(find_problem("tree", notation), size, size, checker=checker).report()
    assert report.verdict == Verdict.NO_FAILURE
    assert "not seen to refuse a wrong output" in words(report.leads)


def test_a_checker_that_needs_an_answer_blames_no_one_without_one():
    def same(trial):
        return printed("", status=trial.files[1:] != [trial.text.encode()] * 2)

    with pytest.raises(BrokenProgramError, match="Add a trusted program"):
        hunted(PROBLEM, size, checker=same)


def test_a_checker_that_takes_anything_does_not_pass_a_program_that_prints_nothing():
    with pytest.raises(BrokenProgramError, match="accepts plainly wrong outputs"):
        hunted(PROBLEM, lambda _: "", size, checker=lambda _: "")
