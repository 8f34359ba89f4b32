"""Run a command once, within a trial's limits, and leave none of its processes behind."""

import locale
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from tempfile import TemporaryFile
from types import MappingProxyType
from typing import IO, NamedTuple

from ...basics.limits import MEGABYTE
from ...judging.runs import ERRORS_KEPT, Ending, Trial
from .usage import Usage

if sys.platform == "win32":
    from .windows import Launcher, most_stack
else:
    from .posix import Launcher, most_stack

__all__ = ["STACK_BYTES", "Launcher", "Outcome", "decode_message", "execute", "most_stack"]

STACK_BYTES = 512 * MEGABYTE
"""A judge lets the stack take all of a problem's memory."""

_STDERR_BYTES = 256 * MEGABYTE
_SPARE_WAITING_SECONDS = 2.0
_ANSWER_SECONDS = 1.0
"""For a script to tell its line. One that is inside a long call into C never does."""


class Outcome(NamedTuple):
    """What a process left, before its messages are understood."""

    status: int
    errors: str = ""
    """The end of its standard error."""
    output: bytes = b""
    stopped: Ending | None = None
    """The limit that it was stopped at."""
    usage: Usage = Usage()
    read_stdin: bool = True
    """False too if it read without moving the position, as mmap does."""
    filled_stack: bool = False
    error_bytes: int = 0
    written: Mapping[str, bytes] = MappingProxyType({})


def execute(
    launcher: Launcher,
    command: Sequence[str],
    trial: Trial,
    largest_file: Callable[[], int],
    encoding: str | None = None,
) -> Outcome:
    """`largest_file` tells the size of its own largest file. `encoding` is that of its messages."""
    # Files, not pipes: nothing can block on a full pipe, or hold one open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(trial.text.encode())
        stdin.seek(0)
        stopped = None
        with launcher.start(command, [stdin, stdout, stderr]) as process:
            while process.status is None:
                process.watch()
                written = max(_size(stdout), largest_file())
                if written > trial.output_bytes or _size(stderr) > _STDERR_BYTES:
                    stopped = Ending.OUTPUT
                elif process.status is None:
                    stopped = _limit_passed(process.usage, trial)
                if stopped and process.status is None:
                    if stopped is Ending.TIME and launcher.runs_a_script:
                        process.ask_for_line(_ANSWER_SECONDS)
                    process.stop()

        stdout.seek(0)
        stderr.seek(max(0, _size(stderr) - ERRORS_KEPT))
        return Outcome(
            process.status,
            decode_message(stderr.read(), encoding),
            stdout.read(min(_size(stdout), trial.output_bytes)),
            stopped,
            process.usage,
            read_stdin=os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0,  # the position is shared
            error_bytes=_size(stderr),
        )


def decode_message(data: bytes, encoding: str | None = None) -> str:
    """Most compilers and programs write in the system's encoding: GBK on a Chinese Windows."""
    return data.decode(encoding or locale.getencoding(), errors="replace").replace("\r\n", "\n")


def _limit_passed(usage: Usage, trial: Trial) -> Ending | None:
    if usage.memory_bytes > trial.memory_bytes:
        return Ending.STACK if usage.stack_bytes > 0.9 * usage.memory_bytes else Ending.MEMORY
    waited_long = usage.seconds_waiting > trial.seconds + _SPARE_WAITING_SECONDS
    return Ending.TIME if usage.seconds > trial.seconds or waited_long else None


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
