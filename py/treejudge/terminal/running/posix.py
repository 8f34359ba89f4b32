"""Start and measure runs on Linux and macOS. support/spawner.py is the other end."""

import os
import resource
import select
import signal
import socket
import struct
import subprocess
import sys
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from . import process_table
from .errors import ProgramError
from .usage import Usage

assert sys.platform != "win32"

_SPAWNER = str(Path(__file__).with_name("support") / "spawner.py")
_rows, _POLL_SECONDS = (
    (process_table.from_proc, 0.02) if sys.platform == "linux" else (process_table.from_ps, 0.2)
)


class Launcher:
    def __init__(
        self,
        folder: Path | None,
        environment: Mapping[str, str],
        stack_bytes: int,
        script: tuple[str, Path] | None = None,
    ) -> None:
        """With a Python and a `script`, a command is that script's `sys.argv`."""
        python = [script[0]] if script else [sys.executable, "-I", "-S"]
        # The limit must be set before Python starts, and setting ours would affect our threads.
        set_stack = f'ulimit -S -s {min(stack_bytes, most_stack()) // 1024}; exec "$@"'
        command = ["/bin/sh", "-c", set_stack, "sh", *python, _SPAWNER, *(script or ())[1:]]
        self._new_spawner = partial(_Spawner, command, folder, environment)
        self._spawner: _Spawner | None = None
        self.runs_a_script = bool(script)

    @contextmanager
    def start(self, command: Sequence[str], streams: Sequence[IO[bytes]]) -> Iterator["Process"]:
        spawner, self._spawner = self._spawner or self._new_spawner(), None
        try:
            request = os.fsencode("\0".join(command))
            with suppress(ConnectionError):  # the missing reply says so
                socket.send_fds(spawner.connection, [request], [file.fileno() for file in streams])
            (pid,) = _receive(spawner.connection, "i")
            if pid < 0:
                raise ProgramError(f"{command[0]} cannot be started: {os.strerror(-pid)}")
            yield Process(pid, spawner.connection)
        except BaseException:
            spawner.dismiss()
            raise
        self._spawner = spawner


class _Spawner:
    def __init__(
        self, command: Sequence[str | Path], folder: Path | None, environment: Mapping[str, str]
    ) -> None:
        self.connection, theirs = socket.socketpair()
        with theirs:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                env={**environment, "TREEJUDGE_SOCKET": str(theirs.fileno())},
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # so that Ctrl+C is never taken for a crash
            )
        self.dismiss = weakref.finalize(self, _dismiss, self.connection, process)
        """Ends it, and any run in progress."""


class Process:
    def __init__(self, pid: int, connection: socket.socket) -> None:
        self.usage = Usage()
        self.status: int | None = None
        self._pid = pid
        self._connection = connection
        self._looked = time.monotonic()

    def watch(self) -> None:
        """Waits a moment, or until it ends, and brings `usage` and `status` up to date."""
        if select.select([self._connection], [], [], _POLL_SECONDS)[0]:
            self._collect()
            return
        rows, before, now = list(_rows(self._pid)), self.usage, time.monotonic()
        # A longer gap means that we were held up or suspended, and saw nothing of it.
        gap, self._looked = min(now - self._looked, 2 * _POLL_SECONDS), now
        self.usage = Usage(
            max(before.seconds, sum(row.seconds for row in rows)),
            max([before.memory_bytes, *(row.memory_bytes for row in rows)]),
            max([before.stack_bytes, *(row.stack_bytes for row in rows)]),
            before.seconds_waiting + gap * (bool(rows) and not any(row.busy for row in rows)),
        )

    def ask_for_line(self, seconds: float) -> None:
        """support/run_script.py answers on standard error, and ends."""
        with suppress(ProcessLookupError):
            os.kill(self._pid, signal.SIGUSR1)
        select.select([self._connection], [], [], seconds)

    def stop(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
            os.killpg(self._pid, signal.SIGKILL)
        self._collect()

    def _collect(self) -> None:
        """The system's own totals are exact, but leave out the children that were stopped."""
        status, seconds, memory_bytes = _receive(self._connection, "idq")
        self.status = os.waitstatus_to_exitcode(status)
        self.usage = self.usage._replace(
            seconds=max(seconds, self.usage.seconds),
            memory_bytes=max(memory_bytes, self.usage.memory_bytes),
        )


def most_stack() -> int:
    _, hard = resource.getrlimit(resource.RLIMIT_STACK)
    return sys.maxsize if hard == resource.RLIM_INFINITY else hard


def _receive(connection: socket.socket, fields: str) -> tuple[Any, ...]:
    with suppress(ConnectionError):
        if reply := connection.recv(struct.calcsize(fields), socket.MSG_WAITALL):
            return struct.unpack(fields, reply)
    raise ProgramError("the process that starts a program's runs ended unexpectedly")


def _dismiss(connection: socket.socket, spawner: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):  # it has gone already
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
    spawner.wait()
