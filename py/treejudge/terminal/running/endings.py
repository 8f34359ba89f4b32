"""How a process ended and why, from its status and what it wrote as it died."""

import re
import signal
from pathlib import Path

from ...judging.faults import Fault, Kind
from ...judging.runs import Ending, Run
from .process import Outcome
from .source_lines import locate
from .support.judges_python import ON_SOME_JUDGES

_LONGEST_LINE = 600
_ON_SOME_JUDGES = "|".join(ON_SOME_JUDGES)
_DEAD_THREAD = re.compile(r"Exception in thread |^thread '.*'.* panicked at ", re.MULTILINE)
_STILL_RUNNING = "\nStill running:\n"  # from support/run_script.py

# What sanitizers, libraries and languages write. The first row that matches counts, and its groups
# are the arguments.
_REPORTS = (
    (r"runtime error: index (\S+) out of bounds for type '(.+?)'", Kind.ARRAY_INDEX),
    (
        r"signed integer overflow: (.+) cannot be represented in type '(.+?)(?: \[.*)?'",
        Kind.OVERFLOW,
    ),
    (r"runtime error: shift exponent (\S+) is ", Kind.SHIFT),
    (r"runtime error: division by zero", Kind.DIVISION),
    (r"runtime error: execution reached the end of a value-returning", Kind.NO_RETURN),
    (r"runtime error: .*null pointer", Kind.NULL_POINTER),
    (r"runtime error: .*insufficient space for an object", Kind.OUT_OF_BOUNDS),
    (r":\d+: runtime error: (.+)", Kind.OTHER_UNDEFINED),
    (
        r"index (\S+) out of bounds for a container of size (\d+)"
        r"|out-of-bounds index (\S+), but\s+container only holds (\d+)"
        r"|__n \(which is (\d+)\) >= this->size\(\) \(which is (\d+)\)",
        Kind.CONTAINER_INDEX,
    ),
    (
        r"Assertion '!(?:this->)?empty\(\)' failed|called (?:on|for) (?:an )?empty",
        Kind.EMPTY_CONTAINER,
    ),
    (
        r"Assertion '__\w+ <=? (?:this->)?size\(\)' failed|(?:\[\]|string) index out of bounds"
        r"|out-of-bounds access in std::",
        Kind.OUT_OF_BOUNDS,
    ),
    (r"Assertion '(.+)' failed|^libc\+\+ is misused: (.+)", Kind.LIBRARY_MISUSE),
    (
        r"Assertion `(.+)' failed|Assertion failed: \((.+)\), function"
        r"|Assertion failed: (.+), file|Assertion failed!\n(?s:.*)Expression: (.+)",
        Kind.ASSERTION,
    ),
    (
        r"std::bad_alloc|Sanitizer: (?:out.of.memory|allocat|requested alloc)"
        r"|^MemoryError|java\.lang\.OutOfMemoryError|^memory allocation of \d+ bytes failed",
        Kind.OUT_OF_MEMORY,
    ),
    (
        r"Sanitizer: stack-overflow|java\.lang\.StackOverflowError|has overflowed its stack"
        r"|^RecursionError: Stack overflow",
        Kind.STACK_OVERFLOW,
    ),
    (
        r"throwing an instance of '(.+)'(?:\n +what\(\): +(.+))?|exception of type (.+)",
        Kind.EXCEPTION,
    ),
    (
        r"global-buffer-overflow(?s:.*?)(?:right of|after|inside of) global variable '(.+?)'",
        Kind.PAST_ARRAY,
    ),
    (r"Sanitizer: (?:[\w-]+-buffer|container)-(?:over|under)flow", Kind.OUT_OF_BOUNDS),
    (r"Sanitizer: heap-use-after-free", Kind.FREED_MEMORY),
    (r"Sanitizer: (?:SEGV|BUS)", Kind.BAD_ACCESS),
    (r"Sanitizer: FPE", Kind.DIVISION),
    (r"Sanitizer: ABRT", Kind.ABORTED),
    (r"Sanitizer: (?:ILL|TRAP)", Kind.TRAP),
    (r"ERROR: AddressSanitizer: (.+?)(?: on |:| \(|$)", Kind.OTHER_UNDEFINED),
    (r"^(?:malloc|free|realloc|munmap_chunk)\(\): |^double free|^corrupted ", Kind.BAD_HEAP),
    (rf"^ModuleNotFoundError: No module named '({_ON_SOME_JUDGES})'\s*\Z", Kind.MISSING),
    (
        r'(?:^|" java\.lang\.)AssertionError(?:: (.*))?$'
        r"|panicked at (?:'|.*:\n)assertion (?:failed: )?([^'\n]*)",
        Kind.ASSERTION,
    ),
    (r'\A(?s:.*)^  File ".*\n(?: .*\n)*(\w.*)', Kind.EXCEPTION),
    (r"java\.lang\.ExceptionInInitializerError(?s:.*)^Caused by: (.+)", Kind.EXCEPTION),
    (r'Exception in thread ".*?" (.+)', Kind.EXCEPTION),
    (r"^thread '.*'.* (panic)ked at (?:'(.*)', .*|.*:\n(.*))", Kind.EXCEPTION),
)

_SIGNALS = {
    "SIGSEGV": Kind.BAD_ACCESS,
    "SIGBUS": Kind.BAD_ACCESS,
    "SIGFPE": Kind.DIVISION,
    "SIGABRT": Kind.ABORTED,
    "SIGILL": Kind.TRAP,
    "SIGTRAP": Kind.TRAP,
    "SIGKILL": Kind.KILLED,
}
_FIRST_WINDOWS_CODE = 0x40000000
_FIRST_NEGATIVE_EXIT = 0xFFFF0000
"""Windows keeps all 32 bits of `return -1`."""
_WINDOWS_CODES = {
    0x40000015: Fault(Kind.ABORTED),
    0x80000003: Fault(Kind.TRAP),
    0xC0000005: Fault(Kind.BAD_ACCESS),
    0xC0000017: Fault(Kind.OUT_OF_MEMORY),
    0xC000001D: Fault(Kind.TRAP),
    0xC0000094: Fault(Kind.DIVISION),
    0xC00000FD: Fault(Kind.STACK_OVERFLOW),
    0xC0000135: Fault(Kind.MISSING, ["a DLL"]),
    0xC0000139: Fault(Kind.MISSING, ["another version of a DLL"]),
    0xC0000374: Fault(Kind.BAD_HEAP),
    0xC0000409: Fault(Kind.ABORTED),
}
_ENDINGS = {
    Kind.STACK_OVERFLOW: Ending.STACK,
    Kind.OUT_OF_MEMORY: Ending.MEMORY,
    Kind.KILLED: Ending.UNSUPPORTED,
    Kind.MISSING: Ending.UNSUPPORTED,
}
"""Any other cause is a crash."""


def as_run(outcome: Outcome, source: Path | None) -> Run:
    ending, fault = _ending(outcome)
    if fault:
        fault = locate(fault, _report(outcome), source)
        if fault.kind is Kind.ASSERTION and not fault.arguments[0]:  # Python's has no words
            fault = fault._replace(arguments=[fault.source.removeprefix("assert ") or "assert"])
    return Run(
        ending,
        outcome.output,
        outcome.errors.partition(_STILL_RUNNING)[0],
        outcome.status,
        outcome.usage.seconds,
        outcome.usage.memory_bytes,
        [fault] if fault else [],
        error_bytes=outcome.error_bytes,
        written=outcome.written,
    )


def status_name(status: int) -> str:
    if status < 0:
        known = (each.name for each in signal.Signals if each == -status)
        return next(known, f"signal {-status}")
    return (
        f"exit status 0x{status:08X}" if status >= _FIRST_WINDOWS_CODE else f"exit status {status}"
    )


def _ending(outcome: Outcome) -> tuple[Ending, Fault | None]:
    if outcome.stopped:
        if outcome.stopped is Ending.TIME and _STILL_RUNNING in outcome.errors:
            return Ending.TIME, Fault(Kind.STILL_RUNNING)
        overflowed = outcome.stopped is Ending.STACK
        return outcome.stopped, Fault(Kind.STACK_OVERFLOW) if overflowed else None
    if not outcome.status and not _DEAD_THREAD.search(outcome.errors):
        return Ending.EXIT, None
    cause = _reported(outcome) or _from_status(outcome)
    if cause and cause.kind in _ENDINGS:
        return _ENDINGS[cause.kind], cause
    return Ending.CRASH if cause and outcome.status else Ending.EXIT, cause


def _reported(outcome: Outcome) -> Fault | None:
    report = _report(outcome)
    for pattern, kind in _REPORTS:
        if found := re.search(pattern, report, re.MULTILINE):
            arguments = [group for group in found.groups() if group is not None]
            if kind in (Kind.EXCEPTION, Kind.ASSERTION):
                arguments = [": ".join(arguments)]
            elif kind is Kind.ARRAY_INDEX:  # some compilers write `int [5]`
                arguments[1] = arguments[1].replace(" [", "[")
            return Fault(kind, arguments)
    return None


def _report(outcome: Outcome) -> str:
    """Debugging output can be one endless line, which the patterns would take minutes over."""
    half = _LONGEST_LINE // 2
    lines = outcome.errors.split("\n")
    return "\n".join(
        line if len(line) <= _LONGEST_LINE else f"{line[:half]} ... {line[-half:]}"
        for line in lines
    )


def _from_status(outcome: Outcome) -> Fault | None:
    """What the system says of a process that left no report."""
    status = outcome.status
    if 0 <= status < _FIRST_WINDOWS_CODE or status >= _FIRST_NEGATIVE_EXIT:
        return None
    if status in _WINDOWS_CODES:
        return _WINDOWS_CODES[status]
    kind = _SIGNALS.get(status_name(status))
    if kind is Kind.BAD_ACCESS and outcome.filled_stack:
        return Fault(Kind.STACK_OVERFLOW)
    return Fault(kind) if kind else Fault(Kind.SIGNAL, [status_name(status)])
