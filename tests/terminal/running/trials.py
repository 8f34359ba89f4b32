import os

import pytest

from tests.terminal.waiting import PATIENCE
from treejudge.judging.programs import Programs
from treejudge.judging.runs import Trial
from treejudge.terminal.programs import Prepared

on_posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")


def trial(text, **changes):
    return Trial("mine", text, PATIENCE, 2**30, 2**20)._replace(**changes)


def through_judging(program):
    """Runs trials as a hunt does, which settles the files that stand in for the streams."""
    programs = Programs({"mine": program.traits})
    return lambda trial: Prepared({"mine": program}).drive(programs.run(trial), str)


def told(run):
    """A run in one line: its ending, then each fault's line, kind and arguments."""
    faults = [[fault.line or "", fault.kind.name, *fault.arguments] for fault in run.faults]
    return "; ".join([run.ending, *(" ".join(map(str, words)).strip() for words in faults)])
