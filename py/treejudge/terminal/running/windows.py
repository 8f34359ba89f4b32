"""Start and measure runs on Windows, each in a job object, which ends with us at the latest."""

import ctypes
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from ctypes import wintypes
from pathlib import Path
from typing import IO, Any

from .errors import ProgramError
from .usage import Usage

assert sys.platform == "win32"

_RUN_SCRIPT = str(Path(__file__).with_name("support") / "run_script.py")
_POLL_SECONDS = 0.01
_TICKS_PER_SECOND = 10**7
_MOST_OVERLOAD = 50
"""No machine is so busy that a program which wants a core gets less than 1/50 of one."""

_CREATE_SUSPENDED = 0x4
_PROCESS_ALL_ACCESS = 0x1FFFFF
_KILL_ON_JOB_CLOSE = 0x2000
_NO_ERROR_WINDOWS = 0x1 | 0x2  # SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_resume = ctypes.WinDLL("ntdll").NtResumeProcess  # Popen closes the thread that ResumeThread needs


class _Accounting(ctypes.Structure):
    """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION."""

    KIND = 1
    _fields_ = (
        ("user_and_kernel_ticks", ctypes.c_int64 * 2),
        ("period_ticks", ctypes.c_int64 * 2),
        ("counts", wintypes.DWORD * 4),
    )


class _Members(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    KIND = 3
    _fields_ = (
        ("assigned", wintypes.DWORD),
        ("listed", wintypes.DWORD),
        ("ids", ctypes.c_size_t * 64),
    )


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    KIND = 9
    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set_sizes", ctypes.c_size_t * 2),
        ("active_process_limit", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _Memory(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS. A job's own peak counts memory that was never touched."""

    _fields_ = (
        ("size", wintypes.DWORD),
        ("page_faults", wintypes.DWORD),
        ("peak_working_set", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


class Launcher:
    def __init__(
        self,
        folder: Path | None,
        environment: Mapping[str, str],
        _stack_bytes: int,
        script: tuple[str, Path] | None = None,
    ) -> None:
        """With a Python and a `script`, a command is that script's `sys.argv`."""
        self._options: dict[str, Any] = {"cwd": folder, "env": environment}
        self._prefix = [script[0], _RUN_SCRIPT] if script else []
        self.runs_a_script = bool(script)
        _kernel.SetErrorMode(_NO_ERROR_WINDOWS)  # inherited; or a crash waits for a click

    @contextmanager
    def start(self, command: Sequence[str], streams: Sequence[IO[bytes]]) -> Iterator["Process"]:
        with ExitStack() as cleanup:
            with _ctrl_c_put_off():
                leader = self._start_suspended(command, streams)
                cleanup.callback(leader.wait)
                cleanup.callback(leader.kill)  # in case it never joins the job
            yield Process(leader, cleanup)

    def _start_suspended(
        self, command: Sequence[str], streams: Sequence[IO[bytes]]
    ) -> subprocess.Popen[bytes]:
        """So that it starts nothing before it is in the job."""
        stdin, stdout, stderr = streams
        try:
            return subprocess.Popen(
                [*self._prefix, *command],
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                # In a group of its own, so that Ctrl+C is never taken for a crash.
                creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
                **self._options,
            )
        except OSError as error:
            raise ProgramError(f"{command[0]} cannot be started: {error.strerror}") from None


class Process:
    def __init__(self, leader: subprocess.Popen[bytes], cleanup: ExitStack) -> None:
        self.usage = Usage()
        self.status: int | None = None
        self._leader = leader
        self._cleanup = cleanup
        self._job = self._own(_kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
        _checked(_kernel.SetInformationJobObject(self._job, limits.KIND, *_buffer(limits)))
        handle = self._own(_kernel.OpenProcess(_PROCESS_ALL_ACCESS, False, leader.pid))
        self._handles = {leader.pid: handle}
        """A process's peak memory can be read for as long as a handle to it is open."""
        _checked(_kernel.AssignProcessToJobObject(self._job, handle))
        self._looked, self._idle = time.monotonic(), _idle_seconds()
        _resume(handle)

    def watch(self) -> None:
        """Waits a moment, or until it ends, and brings `usage` and `status` up to date."""
        self._open_children()
        with suppress(subprocess.TimeoutExpired):
            self.status = self._leader.wait(_POLL_SECONDS)
        seconds = sum(self._query(_Accounting()).user_and_kernel_ticks) / _TICKS_PER_SECOND
        now, idle = time.monotonic(), _idle_seconds()
        # It was waiting if it did not run though a core was free.
        gap = min(now - self._looked, 4 * _POLL_SECONDS) * (seconds == self.usage.seconds)
        waited = max(min(gap, idle - self._idle), gap / _MOST_OVERLOAD)
        self._looked, self._idle = now, idle
        memory_bytes = max(map(_peak_memory, self._handles.values()))
        self.usage = Usage(
            seconds,
            max(memory_bytes, self.usage.memory_bytes),
            seconds_waiting=self.usage.seconds_waiting + waited,
        )

    def ask_for_line(self, seconds: float) -> None:
        """support/run_script.py answers on standard error, and ends. It needs a console."""
        with suppress(OSError, subprocess.TimeoutExpired):
            self._leader.send_signal(signal.CTRL_BREAK_EVENT)
            self._leader.wait(seconds)

    def stop(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        self.status = self._leader.wait()

    def _open_children(self) -> None:
        members = self._query(_Members())
        for pid in set(members.ids[: members.listed]) - self._handles.keys():
            if handle := _kernel.OpenProcess(_PROCESS_ALL_ACCESS, False, pid):
                self._handles[pid] = self._own(handle)

    def _query(self, information: Any) -> Any:
        _kernel.QueryInformationJobObject(self._job, information.KIND, *_buffer(information), None)
        return information

    def _own(self, result: int | None) -> wintypes.HANDLE:
        handle = wintypes.HANDLE(_checked(result))
        self._cleanup.callback(_kernel.CloseHandle, handle)
        return handle


def most_stack() -> int:
    """None can be given: an executable carries the size of its own stack."""
    return 0


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # no other is interrupted
        yield
        return
    presses: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if presses:
            signal.raise_signal(signal.SIGINT)


def _peak_memory(process: wintypes.HANDLE) -> int:
    memory = _Memory()
    _kernel.K32GetProcessMemoryInfo(process, *_buffer(memory))
    return int(memory.peak_working_set)


def _idle_seconds() -> float:
    idle = ctypes.c_uint64()
    _kernel.GetSystemTimes(ctypes.byref(idle), None, None)
    return idle.value / _TICKS_PER_SECOND


def _buffer(structure: ctypes.Structure) -> tuple[Any, int]:
    return ctypes.byref(structure), ctypes.sizeof(structure)


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
