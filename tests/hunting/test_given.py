"""Inputs that come with the judge's answer, in a hunt and in a suite."""

import pytest

from tests.hunts import drive, hunted, printed, set_up, words
from treejudge.generating.suite import SuiteInput
from treejudge.hunting.given import GivenInput, read_given, suite_from_given
from treejudge.judging.jury import Jury, NeedsCheckerError
from treejudge.judging.runs import Ending, Run
from treejudge.judging.suite_answers import answer_suite
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem

PROBLEM = find_problem("tree", "n=2..60; parents")
STAR = "60\n" + " ".join("1" * 59) + "\n"


def size(trial):
    return int(trial.text.split()[0])


def brute(trial):
    return Run(Ending.TIME) if size(trial) > 12 else 0


def suite_of(tests, **programs):
    kept = {}

    def keep(name, text, answer):
        kept[name] = text, answer

    notes = drive(answer_suite(Jury(set_up(PROBLEM, programs)), tests, keep), programs)
    return kept, words(notes)


@pytest.mark.parametrize("kind", ["own", "kept"])
def test_the_judges_answer_counts_where_the_trusted_program_is_too_slow(kind):
    hunt = hunted(PROBLEM, lambda _: 0, brute, inputs=[GivenInput(kind, STAR, b"1")])
    assert (hunt.verdict, hunt.finding.expected) == (Verdict.WRONG_ANSWER, "1")


@pytest.mark.parametrize("kind", ["sample", "own", "kept"])
def test_a_trusted_program_with_another_answer_asks_for_a_checker(kind):
    inputs = [GivenInput(kind, "2\n1\n", b"1")]
    report = hunted(PROBLEM, size, size, inputs=inputs).report()
    assert (report.failed, report.offer) == (False, "checker")
    assert "If several answers are right, add a checker" in words(report.advice)
    with pytest.raises(NeedsCheckerError, match=f"the answer of {kind}-1"):
        suite_of(suite_from_given(read_given(PROBLEM, inputs)), trusted=size)


def test_a_suite_keeps_the_judges_answer_and_says_when_there_are_no_others():
    inputs = read_given(PROBLEM, [GivenInput("kept", STAR, b"1\r\n"), GivenInput("kept", "2 1")])
    kept, _ = suite_of(suite_from_given(inputs), trusted=brute)
    assert kept == {"kept-1": (STAR, b"1\n"), "kept-2": ("2\n1\n", b"0\n")}
    kept, notes = suite_of(suite_from_given(inputs))
    assert (kept["kept-2"][1], "no .out files" in notes) == (None, True)


def test_a_suite_takes_any_texts():
    kept, notes = suite_of(
        [SuiteInput(name, f"{name} words\n") for name in "123"],
        validator=lambda trial: printed("", status=size(trial) == 2),
        trusted=size,
    )
    assert kept == {"1": ("1 words\n", b"1\n"), "3": ("3 words\n", b"3\n")}
    assert "the validator refuses them: 2." in notes


def test_with_no_format_a_given_input_stays_as_it_is_but_for_its_line_ends():
    [read] = read_given(PROBLEM, [GivenInput("own", "\ufeffa  b\r\n\r\nc")], has_format=False)
    assert (read.text, read.cases) == ("a  b\n\nc\n", ())


def test_a_suite_says_when_its_answers_are_not_written_as_the_samples_is():
    inputs = read_given(PROBLEM, [GivenInput("sample", "2 1", b"YES")])
    _, notes = suite_of(suite_from_given(inputs), trusted=lambda _: "Yes")
    assert "on sample-1: It prints Yes where YES is expected" in notes
