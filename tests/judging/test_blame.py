"""Every way that a run can end, for each program, and who is then at fault."""

import pytest

from tests.hunts import IN_A_BROWSER, crashed, drive, printed, set_up, words
from treejudge.basics.limits import MEGABYTE
from treejudge.judging.faults import Fault, Kind
from treejudge.judging.finding import SkipReason
from treejudge.judging.programs import BrokenProgramError
from treejudge.judging.referee import Referee
from treejudge.judging.runs import Ending, Run
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem
from treejudge.reading.reader import Reader

PROBLEM = find_problem("tree", "n=1..1000; parents")
TINY, LARGE = 3, 500
RIGHT, WRONG = printed(7), printed(8)
OVERFLOW = Fault(Kind.OVERFLOW, ["2 * 2", "int"], "a.cpp", 4)

ENDINGS = {
    "clean": RIGHT,
    "exit status": RIGHT._replace(status=1),
    "dead thread": RIGHT._replace(faults=[Fault(Kind.EXCEPTION, ["IndexError"])]),
    "overflow": RIGHT._replace(faults=[OVERFLOW]),
    "crash": crashed(Kind.DIVISION),
    "trap": crashed(Kind.TRAP),
    "assertion": crashed(Kind.ASSERTION, "x"),
    "stack": Run(Ending.STACK, faults=[Fault(Kind.STACK_OVERFLOW)]),
    "time": Run(Ending.TIME, seconds=99),
    "memory": Run(Ending.MEMORY, memory_bytes=2**33),
    "output": Run(Ending.OUTPUT),
    "killed": Run(Ending.UNSUPPORTED, faults=[Fault(Kind.KILLED)]),
    "unsupported": Run(Ending.UNSUPPORTED, faults=[Fault(Kind.MISSING, ["numpy"])]),
    "narrow": Run(Ending.UNSUPPORTED, faults=[Fault(Kind.NARROW_TYPE)]),
}
UNCLEAN = [name for name in ENDINGS if name != "clean"]
CHECKS_PROVE_A_FAULT = {"dead thread", "overflow", "crash", "trap", "assertion"}


def builds(plain, checked=None):
    return lambda trial: checked if trial.checks and checked else plain


def in_turn(*runs):
    remaining = list(runs)
    return lambda _: remaining.pop(0)


def judged(size, traits=None, checks=False, **programs):
    programs = {role: p if callable(p) else builds(p) for role, p in programs.items()}
    referee = Referee(set_up(PROBLEM, programs, traits))
    cases = list(Reader(PROBLEM.format, f"{size}\n{'1 ' * (size - 1)}\n"))
    return drive(referee.judge(cases, "searching", checks=checks), programs), referee


def outcome(size, **given):
    finding, _ = judged(size, **given)
    return finding.skip_reason or finding.verdict


def test_the_table_has_every_ending():
    assert {run.ending for run in ENDINGS.values()} == set(Ending)


# On a judge's computer, and then on a large input in a browser if that differs.
MINE = {
    "clean": [Verdict.ACCEPTED],
    "exit status": [Verdict.RUNTIME_ERROR],
    "dead thread": [Verdict.ACCEPTED],
    "overflow": [Verdict.UNDEFINED],
    "crash": [Verdict.RUNTIME_ERROR],
    "trap": [Verdict.RUNTIME_ERROR],
    "assertion": [Verdict.RUNTIME_ERROR],
    "stack": [Verdict.RUNTIME_ERROR, SkipReason.DEPTH],
    "time": [Verdict.TIME_LIMIT, SkipReason.SIZE],
    "memory": [Verdict.MEMORY_LIMIT, SkipReason.SIZE],
    "output": [Verdict.OUTPUT_LIMIT],
    "killed": [SkipReason.SIZE],
    "unsupported": [SkipReason.UNSUPPORTED],
    "narrow": [SkipReason.UNSUPPORTED, SkipReason.SIZE],
}


@pytest.mark.parametrize("name", ENDINGS)
def test_the_users_program(name):
    programs = {"mine": ENDINGS[name], "trusted": RIGHT}
    assert outcome(TINY, **programs) == MINE[name][0]
    assert outcome(TINY, traits=IN_A_BROWSER, **programs) == MINE[name][0]
    assert outcome(LARGE, traits=IN_A_BROWSER, **programs) == MINE[name][-1]


@pytest.mark.parametrize("name", ENDINGS)
def test_the_users_checked_build(name):
    expected = Verdict.UNDEFINED if name in CHECKS_PROVE_A_FAULT else Verdict.ACCEPTED
    assert outcome(LARGE, checks=True, mine=builds(RIGHT, ENDINGS[name]), trusted=RIGHT) == expected


@pytest.mark.parametrize("name", UNCLEAN)
@pytest.mark.parametrize("in_the_checked_build", [False, True])
def test_only_a_clean_trusted_run_blames(name, in_the_checked_build):
    assert outcome(LARGE, mine=WRONG, trusted=RIGHT) == Verdict.WRONG_ANSWER
    trusted = builds(RIGHT, ENDINGS[name]) if in_the_checked_build else ENDINGS[name]
    if name == "unsupported" and not in_the_checked_build:
        with pytest.raises(BrokenProgramError, match="trusted program cannot run here"):
            judged(LARGE, mine=WRONG, trusted=trusted)
        return
    finding, referee = judged(LARGE, mine=WRONG, trusted=trusted)
    assert (finding.verdict, finding.expected) == (Verdict.NO_FAILURE, None)
    outputs_differed = in_the_checked_build or name == "overflow"
    assert ("proves nothing" in words(referee.leads.leads())) == outputs_differed


@pytest.mark.parametrize("name", [name for name in UNCLEAN if name not in ("killed", "overflow")])
def test_a_trusted_program_that_fails_on_a_tiny_input_is_an_error(name):
    with pytest.raises(BrokenProgramError, match="the trusted program"):
        judged(TINY, mine=WRONG, trusted=ENDINGS[name])


def test_a_trusted_program_that_changes_its_answer_blames_no_one():
    assert outcome(LARGE, mine=WRONG, trusted=in_turn(RIGHT, printed(9))) == Verdict.NO_FAILURE


def test_a_trusted_program_that_declines_a_large_input_blames_no_one():
    assert outcome(LARGE, mine=RIGHT, trusted=printed("")) == Verdict.NO_FAILURE
    assert outcome(TINY, mine=RIGHT, trusted=printed("")) == Verdict.NO_FAILURE


def test_two_programs_that_overflow_alike_show_no_right_output():
    finding, _ = judged(LARGE, mine=ENDINGS["overflow"], trusted=builds(RIGHT, ENDINGS["overflow"]))
    assert (finding.verdict, finding.compared) == (Verdict.UNDEFINED, False)


def test_a_dead_thread_is_a_runtime_error_unless_the_output_is_right():
    assert outcome(TINY, mine=ENDINGS["dead thread"]) == Verdict.RUNTIME_ERROR
    assert outcome(TINY, mine=ENDINGS["dead thread"], trusted=WRONG) == Verdict.RUNTIME_ERROR


def checker_that(on_another_output):
    return lambda trial: RIGHT if trial.files[1:] == [RIGHT.output] * 2 else on_another_output


@pytest.mark.parametrize("name", ENDINGS)
def test_the_checker(name):
    programs = {"mine": WRONG, "trusted": RIGHT, "checker": checker_that(ENDINGS[name])}
    if name in ("clean", "exit status", "assertion"):
        expected = Verdict.ACCEPTED if name == "clean" else Verdict.WRONG_ANSWER
        assert outcome(TINY, **programs) == expected
    else:
        with pytest.raises(BrokenProgramError, match="decided nothing"):
            judged(TINY, **programs)


@pytest.mark.parametrize("name", UNCLEAN)
def test_a_checker_that_never_accepts_blames_no_one(name):
    with pytest.raises(BrokenProgramError, match="refuses the trusted program's own output"):
        judged(TINY, mine=WRONG, trusted=RIGHT, checker=ENDINGS[name])


@pytest.mark.parametrize("output", ["", "None"])
def test_a_checker_may_crash_on_an_output_that_is_no_answer_at_all(output):
    checker = checker_that(crashed(Kind.EXCEPTION, "ValueError"))
    assert outcome(TINY, mine=printed(output), trusted=RIGHT, checker=checker) == "wrong answer"


@pytest.mark.parametrize("name", ENDINGS)
def test_the_validator(name):
    if name == "clean":
        assert outcome(TINY, mine=WRONG, trusted=RIGHT, validator=RIGHT) == Verdict.WRONG_ANSWER
    elif name in ("exit status", "assertion"):
        never = in_turn()
        assert (
            outcome(TINY, mine=never, trusted=never, validator=ENDINGS[name]) == SkipReason.INVALID
        )
    else:
        with pytest.raises(BrokenProgramError, match="the validator"):
            judged(TINY, mine=RIGHT, validator=ENDINGS[name])


SLOW, STOPPED = RIGHT._replace(seconds=2.3), Run(Ending.TIME, seconds=4)
HUNGRY = RIGHT._replace(memory_bytes=388 * MEGABYTE)


@pytest.mark.parametrize(
    ("runs", "verdict"),
    [
        ([SLOW, SLOW, SLOW], Verdict.TIME_LIMIT),
        ([SLOW, SLOW, RIGHT], Verdict.ACCEPTED),
        ([STOPPED, STOPPED], Verdict.TIME_LIMIT),
        ([STOPPED, RIGHT], Verdict.ACCEPTED),
        ([STOPPED, WRONG], Verdict.WRONG_ANSWER),
        ([HUNGRY, HUNGRY, HUNGRY], Verdict.MEMORY_LIMIT),
        ([STOPPED._replace(checked=True), RIGHT], Verdict.ACCEPTED),
    ],
)
def test_a_limit_must_be_passed_every_time(runs, verdict):
    assert outcome(LARGE, mine=in_turn(*runs), trusted=RIGHT) == verdict


@pytest.mark.parametrize(
    ("seconds", "verdict", "doubted"),
    [
        (1.9, Verdict.ACCEPTED, False),
        (2.1, Verdict.ACCEPTED, True),
        (5.9, Verdict.ACCEPTED, True),
        (6.1, "time limit", False),
    ],
)
def test_a_browser_blames_only_past_a_margin(seconds, verdict, doubted):
    mine = RIGHT._replace(seconds=seconds)
    finding, referee = judged(LARGE, {"slowdown": 1.5}, mine=mine, trusted=RIGHT)
    assert (finding.verdict, referee.leads.leave_doubt) == (verdict, doubted)


def test_outputs_are_compared_as_written():
    yes, no = (Run(Ending.EXIT, word.encode("gbk")) for word in "是否")
    assert outcome(TINY, mine=yes, trusted=no) == Verdict.WRONG_ANSWER
    assert outcome(TINY, mine=yes, trusted=yes) == Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("notation", "language", "limits"),
    [
        ("", "cpp", (2, 256 * MEGABYTE, True, True)),
        ("", "python", (10, 1024 * MEGABYTE, True, True)),
        ("time 500ms; memory 1GB;", "java", (0.5, 1024 * MEGABYTE, False, False)),
    ],
)
def test_limits_are_the_formats_or_else_assumed(notation, language, limits):
    problem = find_problem("tree", f"{notation} n=1..9; edges")
    setup = set_up(problem, ["mine"], {"language": language})
    assert setup.limits() == limits
    assert setup._replace(seconds=3, megabytes=64).limits() == (3, 64 * MEGABYTE, False, False)


def test_a_harmless_fault_in_the_trusted_program_is_named_and_ends_nothing():
    finding, referee = judged(TINY, mine=WRONG, trusted=builds(RIGHT, ENDINGS["overflow"]))
    assert (finding.verdict, finding.compared) == (Verdict.NO_FAILURE, False)
    assert "a.cpp:4: overflow" in referee.leads.doubts["trusted"].en


def test_a_trusted_program_that_only_its_checks_stop_is_run_without_them():
    def trusted(trial):
        return RIGHT if trial.timed else crashed(Kind.OUT_OF_BOUNDS, line=4, checked=True)

    assert outcome(TINY, mine=RIGHT, trusted=trusted) == Verdict.ACCEPTED
    assert outcome(TINY, mine=WRONG, trusted=trusted) == Verdict.NO_FAILURE


@pytest.mark.parametrize("output", ["", 8])
def test_a_trusted_program_that_reads_nothing_blames_no_one(output):
    with pytest.raises(BrokenProgramError, match="trusted program ended without reading"):
        judged(TINY, mine=RIGHT, trusted=printed(output, read_input=False))


@pytest.mark.parametrize(
    ("run", "verdict", "said"),
    [
        (WRONG, Verdict.INPUT_NOT_READ, "mine ended without reading the test"),
        (ENDINGS["crash"], Verdict.RUNTIME_ERROR, "before mine had read any input"),
    ],
)
def test_a_failure_without_reading_the_test_says_so(run, verdict, said):
    finding, referee = judged(TINY, mine=run._replace(read_input=False), trusted=RIGHT)
    assert (finding.verdict, finding.is_failure, finding.difference) == (verdict, True, None)
    assert referee.without_reading(finding).en.startswith(said)
    finding, referee = judged(TINY, mine=run, trusted=RIGHT)
    assert referee.without_reading(finding) is None


def test_an_overflow_in_rust_only_explains_a_wrong_answer():
    panic = crashed(Kind.EXCEPTION, "panic: attempt to add with overflow", line=3)
    rust = {"traits": {"language": "rust"}, "checks": True, "trusted": RIGHT}
    assert outcome(TINY, mine=builds(RIGHT, panic), **rust) == Verdict.ACCEPTED
    finding, _ = judged(TINY, mine=builds(WRONG, panic), **rust)
    assert (finding.verdict, finding.fault.line) == (Verdict.WRONG_ANSWER, 3)


@pytest.mark.parametrize(("error_bytes", "is_said"), [(100, False), (3 * MEGABYTE, True)])
def test_a_slow_run_that_wrote_much_debug_output_says_so(error_bytes, is_said):
    finding, referee = judged(LARGE, mine=SLOW._replace(error_bytes=error_bytes))
    assert ("3.0 MB to standard error" in words(referee.notes_on(finding))) == is_said
    _, referee = judged(LARGE, mine=RIGHT._replace(seconds=1.5, error_bytes=error_bytes))
    assert ("3.0 MB to standard error" in words(referee.notes_on(None))) == is_said


@pytest.mark.parametrize(("lines", "is_kept"), [(50, True), (50_000, False)])
def test_text_is_judged_with_no_format_and_debug_output_kept_only_if_it_is_short(lines, is_kept):
    kept = set()

    def printing(output):
        return lambda trial: kept.add(trial.keeps_errors) or output

    programs = {"mine": printing(WRONG), "trusted": printing(RIGHT)}
    referee = Referee(set_up(PROBLEM, programs, has_format=False))
    finding = drive(referee.judge((), "given", text="a b\n" * lines), programs)
    assert (finding.verdict, finding.size.en) == (
        "wrong answer",
        f"{len(finding.text.split()):,} words of input",
    )
    assert kept == {is_kept}


def test_a_failure_is_run_again_with_more_patience_for_the_trusted_program():
    def trusted(trial):
        return RIGHT if trial.checks or trial.seconds > 4 else Run(Ending.TIME)

    programs = {"mine": builds(WRONG), "trusted": trusted}
    referee = Referee(set_up(PROBLEM, programs))
    finding = drive(referee.judge((), "explaining", text="1 " * 99), programs)
    assert finding.verdict == Verdict.WRONG_ANSWER


@pytest.mark.parametrize(
    ("text", "right", "written"),
    [
        ("1 2\n" * 200_000, "0\n" * 200_000, "0.00000000000000000000\n" * 200_000),
        ("1 2\n" * 200_000, "0\n", "swap 199999 200000\n" * 400_000),
        ("1000000\n", "1\n" * 1_000_000, "1.000000000\n" * 1_000_000),
    ],
    ids=["more digits", "more steps", "a short input"],
)
def test_a_longer_way_to_write_the_answer_is_no_output_limit(text, right, written):
    def mine(trial):
        return Run(Ending.OUTPUT) if len(written) > trial.output_bytes else written

    programs = {"mine": mine, "trusted": lambda _: right}
    referee = Referee(set_up(PROBLEM, programs, has_format=False))
    assert drive(referee.judge((), "given", text=text), programs).run.ending == Ending.EXIT


def test_only_an_untimed_run_of_a_program_that_has_run_may_start_early():
    trials = []
    programs = dict.fromkeys(["mine", "trusted"], lambda trial: trials.append(trial) or RIGHT)
    referee = Referee(set_up(PROBLEM, programs))
    for text, timed in [("1\n", False), ("2\n1\n", False), ("3\n1 1\n", True)]:
        drive(referee.judge((), "searching", text=text, timed=timed), programs)
    assert [trial.program for trial in trials] == ["trusted", "mine"] * 3
    assert [trial.beside for trial in trials] == [None, None, trials[3], None, None, None]
