"""What is allowed for when a program runs in the page, so that it gets a judge's verdict."""

import re

from .faults import Kind
from .runs import Ending, Run, Running, Traits, Trial

_BEYOND_SPEED_TEST = 1.5
"""Most programs lose more than the page's speed test does, to slower streams and allocation."""
_EMULATION_COST = 8.0
"""For `long double`, division of `__int128` and pb_ds, which the page does the long way."""
_BUSY_LOAD = 1.5
"""Below this, a measured load is no more than the noise of the clock."""

_COMMENT_OR_STRING = re.compile(r'//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"')


def slowdown(speed_test_ratio: float, *, emulates: bool) -> float:
    """How many times longer a C++ program is taken to need in this browser than on a judge."""
    return _BEYOND_SPEED_TEST * max(1.0, speed_test_ratio) * (_EMULATION_COST if emulates else 1)


def run_allowing_for_load(trial: Trial) -> Running[Run]:
    """A browser has only a wall clock, so the share that went to other work is taken off."""
    run = yield trial
    if (load := run.load) < _BUSY_LOAD:
        return run
    if run.ending == Ending.TIME:
        run = yield trial._replace(seconds=trial.seconds * load)
    return run._replace(seconds=run.seconds / load)


def allowing_for_catch(run: Run, traits: Traits) -> Run:
    """Where every exception ends the program, one that a judge might have caught proves nothing."""
    if traits.can_catch or not run.faults or run.faults[-1].kind is not Kind.EXCEPTION:
        return run
    if not re.search(r"\bcatch\b", _COMMENT_OR_STRING.sub("", traits.source)):
        return run
    cause = run.faults[-1]._replace(kind=Kind.CANNOT_CATCH, arguments=())
    return run._replace(ending=Ending.UNSUPPORTED, faults=[*run.faults[:-1], cause])
