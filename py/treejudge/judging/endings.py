"""What the way that a run ended says of the program. Nothing here looks at its output."""

from typing import NamedTuple

from ..basics.language import Text
from .faults import Fault, Kind
from .finding import SkipReason
from .runs import Ending, Run, Traits
from .setup import Limits
from .verdict import Verdict

_BROWSER_MARGIN = 2.0
"""A browser has only a wall clock, and its slowdown differs from one program to the next."""


class Outcome(NamedTuple):
    """With neither a verdict nor a reason to skip, the output decides."""

    verdict: Verdict | None = None
    skip_reason: SkipReason | None = None
    fault: Fault | None = None


def seconds_blamed_past(limits: Limits, traits: Traits) -> float | None:
    """The judge's time limit by the clock here. None where no number of seconds is proof."""
    if traits.slowdown is None:
        return None
    return limits.seconds * (1 if traits.slowdown == 1 else traits.slowdown * _BROWSER_MARGIN)


def outcome_of(run: Run, traits: Traits, limits: Limits, *, tiny: bool) -> Outcome:
    """No right program comes near a limit on a `tiny` input, so there none is an excuse."""
    cause = run.faults[-1] if run.faults else None
    kind = cause and cause.kind
    if run.ending == Ending.UNSUPPORTED:
        only_at_size = kind is Kind.KILLED or (kind is Kind.NARROW_TYPE and not tiny)
        return Outcome(None, SkipReason.SIZE if only_at_size else SkipReason.UNSUPPORTED, cause)
    if not tiny and (skip_reason := _limit_of_this_runner(run, traits, limits)):
        return Outcome(None, skip_reason, cause)
    # What it survived comes first: anything may follow from a bad index.
    return Outcome(_failure(run, traits, limits), None, run.faults[0] if run.faults else None)


def _limit_of_this_runner(run: Run, traits: Traits, limits: Limits) -> SkipReason | None:
    # Where the system does not say what overflowed, a full stack looks like any bad access.
    has_no_line = run.faults and run.faults[-1].kind is Kind.BAD_ACCESS and not run.faults[-1].line
    if not traits.has_judges_stack and (run.ending == Ending.STACK or has_no_line):
        return SkipReason.DEPTH
    if run.ending == Ending.TIME and traits.slowdown is None:
        return SkipReason.SIZE
    if run.ending == Ending.MEMORY and traits.most_memory:
        is_short = traits.most_memory <= limits.memory_bytes or traits.slowdown is None
        return SkipReason.SIZE if is_short else None
    return None


def _failure(run: Run, traits: Traits, limits: Limits) -> Verdict | None:
    if run.ending in (Ending.CRASH, Ending.STACK) or (run.ending == Ending.EXIT and run.status):
        return Verdict.RUNTIME_ERROR
    if run.ending != Ending.EXIT:
        return _LIMITS[run.ending]
    seconds = seconds_blamed_past(limits, traits)
    if seconds is not None and run.seconds > seconds:
        return Verdict.TIME_LIMIT
    # A JVM keeps its dead objects until it must drop them, so only its running out counts.
    is_measured = traits.language != "java" and seconds is not None
    return Verdict.MEMORY_LIMIT if is_measured and run.memory_bytes > limits.memory_bytes else None


_LIMITS = {
    Ending.TIME: Verdict.TIME_LIMIT,
    Ending.MEMORY: Verdict.MEMORY_LIMIT,
    Ending.OUTPUT: Verdict.OUTPUT_LIMIT,
}


def fault_found_by(checked: Run, plain: Run, *, tiny: bool) -> Fault | None:
    """The checks take time, stack and memory of their own, so running out proves nothing."""
    for fault in checked.faults:
        if fault.kind.is_a_bug:
            return fault
    # The optimiser may have turned an endless recursion into a loop.
    may_be_the_stack = plain.ending in (Ending.STACK, Ending.CRASH) or (
        tiny and plain.ending == Ending.TIME
    )
    is_the_stack = checked.ending == Ending.STACK and may_be_the_stack
    if is_the_stack and plain.ending == Ending.CRASH:
        is_the_stack = any(fault.kind is Kind.BAD_ACCESS for fault in plain.faults)
    return checked.faults[-1] if is_the_stack and checked.faults else None


def is_clean(run: Run) -> bool:
    return run.ending == Ending.EXIT and not run.status and not run.faults


def has_whole_output(run: Run) -> bool:
    """Whether all of the program ran to its end, if only by surviving undefined behaviour."""
    return run.ending == Ending.EXIT and not run.status and not lost_a_thread(run)


def lost_a_thread(run: Run) -> bool:
    """For a run that exited: an exception in a thread does not change the status."""
    return any(fault.kind in (Kind.EXCEPTION, Kind.ASSERTION) for fault in run.faults)


def what_happened(run: Run) -> Text:
    """For a run that was not clean. It follows the name of a program."""
    bug = next((fault for fault in run.faults if fault.kind.is_a_bug), None)
    if run.ending == Ending.TIME and not bug:
        return Text("took too long", "耗时过长")
    if run.ending == Ending.OUTPUT and not bug:
        return Text("wrote too much", "输出过多")
    if run.ending == Ending.MEMORY and not bug:
        return Text("took too much memory", "占用内存过多")
    en, zh = (bug or run.faults[-1]).placed if run.faults else exit_status(run.status)
    if run.ending == Ending.UNSUPPORTED:
        return Text(f"cannot run here ({en})", f"无法在这里运行（{zh}）")
    return Text(f"failed ({en})", f"出错（{zh}）")


def exit_status(status: int) -> Text:
    return Text(f"it ended with exit status {status}", f"程序以退出码 {status} 结束")
