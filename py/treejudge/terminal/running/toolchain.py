"""What compilers have in common."""

import os
import shlex
import subprocess
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, TypeVar

from .endings import status_name
from .errors import CompileError, ProgramError
from .process import STACK_BYTES, decode_message

T = TypeVar("T")


class Said(NamedTuple):
    output: str
    errors: str


def call(command: Sequence[str | Path], encoding: str | None = None) -> Said:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    errors = decode_message(done.stderr, encoding).rstrip()
    # Taken for a compile error, Ctrl+C would leave a build with fewer checks in the cache.
    if not 0 <= done.returncode < 256:
        ending = f"{command[0]} ended with {status_name(done.returncode)}"
        raise ProgramError(f"{ending}\n{errors}".rstrip())
    if done.returncode:
        raise CompileError(errors)
    return Said(decode_message(done.stdout, encoding), errors)


def in_background(make: Callable[[], T]) -> Future[T]:
    """Unlike a pool's thread, this one does not hold up a command that never needs the result."""
    future = Future[T]()

    def work() -> None:
        try:
            future.set_result(make())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future


def is_windows(target: str) -> bool:
    return any(system in target for system in ("mingw", "windows", "cygwin"))


def stack_options(target: str) -> list[str]:
    """For the linker, on the systems where an executable carries the size of its stack."""
    # Every thread reserves as much, and a 32-bit program has only 2 GB of addresses.
    size = STACK_BYTES if "64" in target.partition("-")[0] else STACK_BYTES // 2
    if "msvc" in target:
        return [f"/STACK:{size}"]
    if is_windows(target):
        return ["--stack", str(size)]
    return ["-stack_size", f"{size:#x}"] if "darwin" in target else []


def split_words(text: str) -> list[str]:
    """As a shell does, but a backslash on Windows is part of a path."""
    try:
        return shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise ProgramError(f"{text}: {error}") from None
