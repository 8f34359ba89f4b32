"""What is allowed for in the page."""

import pytest

from treejudge.judging.browser import run_allowing_for_load
from treejudge.judging.complaints import Complaint, excuse_for
from treejudge.judging.contestant import Contestant
from treejudge.judging.programs import Programs
from treejudge.judging.runs import Ending, Run, Traits, Trial
from treejudge.judging.setup import Limits


@pytest.mark.parametrize(
    ("wall_seconds", "load", "ending", "seconds"),
    [
        (3, 1.2, "exit", 3),
        (3, 3, "exit", 1),
        (6, 1, "time", 4),
        (6, 3, "exit", 2),
        (99, 3, "time", 4),
    ],
)
def test_time_that_a_busy_computer_gave_to_others_is_not_the_programs(
    wall_seconds, load, ending, seconds
):
    running = run_allowing_for_load(Trial("mine", "", 4, 2**30, 2**20))
    trial = next(running)
    with pytest.raises(StopIteration) as end:
        while True:
            ended = Ending.TIME if trial.seconds < wall_seconds else Ending.EXIT
            trial = running.send(Run(ended, seconds=min(wall_seconds, trial.seconds), load=load))
    assert (end.value.value.ending, end.value.value.seconds) == (ending, seconds)


@pytest.mark.parametrize(("slowdown", "is_said"), [(1.0, False), (1.5, True), (None, True)])
def test_much_debug_output_is_mentioned_in_the_page_however_quick_the_run(slowdown, is_said):
    programs = Programs({"mine": Traits("a.cpp", "cpp", slowdown=slowdown)})
    run = Run(Ending.EXIT, seconds=0.1, error_bytes=2**22)
    assert bool(Contestant(programs, Limits(2, 2**28)).notes_on_debug_output(run)) == is_said


def error(message, *notes, **changes):
    return Complaint(message, notes, 2, "", False, False, False)._replace(**changes)


CONFLICT = "candidate template ignored: deduced conflicting types for parameter '_Tp'"


@pytest.mark.parametrize(
    ("complaint", "is_excused"),
    [
        (error("expected ';' after return statement"), False),
        (error("expected a type"), True),
        (error("use of undeclared identifier 'm'"), False),
        (error("use of undeclared identifier 'println'", names_library=True), True),
        (error("no matching function for call to 'dfs'"), False),
        (error("no matching function for call to 'abs'", mentions_library=True), True),
        (error("no matching function for call to 'max'", CONFLICT, mentions_library=True), False),
        (error("no matching function for call to 'fill'", CONFLICT, mentions_library=True), True),
        (error("no matching function for call to 'max'", CONFLICT, in_library=True), True),
        (error("cannot jump from this goto statement to its label"), True),
        (error("'windows.h' file not found"), True),
    ],
)
def test_an_error_is_the_programs_own_only_if_gcc_would_give_one(complaint, is_excused):
    assert bool(excuse_for([complaint], "")) == is_excused
