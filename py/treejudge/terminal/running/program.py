"""Run a program on a trial, and report the facts."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ...basics.limits import MEGABYTE
from ...judging.runs import OWN_FOLDER, Run, Traits, Trial
from .endings import as_run
from .file_names import names_in_code
from .folder import Folder
from .process import STACK_BYTES, Launcher, Outcome, execute, most_stack
from .usage import Usage

_READS_UNSEEN = re.compile(r"\bmmap\b|/dev/(?:stdin|fd/0)|/proc/self/fd/0")
_BESIDE_JAVAS_HEAP = 2048 * MEGABYTE
"""For its stacks and itself: a trial's limit is on its heap."""


class Program:
    """One run at a time. Different programs may run from different threads."""

    source: Path | None = None

    def __init__(
        self,
        traits: Traits,
        command: Sequence[str],
        scratch: Path,
        *,
        in_users_folder: bool = False,
    ) -> None:
        self.traits = traits
        if self.source:
            self.traits = traits._replace(file_names=names_in_code(self._code, self.source))
        self._command = command
        self._scratch = scratch
        self._folder = Folder(scratch)
        self._working_folder = None if in_users_folder else self._folder.path
        self._launchers: dict[int, Launcher] = {}
        self._is_known_to_read = False
        self._without_input: tuple[bytes, int] | None = None

    def run(self, trial: Trial) -> Run:
        run = self._run(trial)
        return run if trial.keeps_errors else run._replace(errors="")

    def _run(self, trial: Trial) -> Run:
        outcome = self._execute(self._command_for(trial), trial)
        return as_run(outcome, self.source)._replace(read_input=self._has_read(trial, outcome))

    def _command_for(self, _trial: Trial) -> Sequence[str]:
        return self._command

    def _environment(self) -> dict[str, str]:
        return {"ASAN_OPTIONS": "detect_leaks=0", **os.environ}

    def _new_launcher(self, stack_bytes: int) -> Launcher:
        return Launcher(self._working_folder, self._environment(), stack_bytes)

    @cached_property
    def _code(self) -> str:
        """Where to look for the names of files."""
        return self.traits.source

    def _launcher(self, stack_bytes: int) -> Launcher:
        if stack_bytes not in self._launchers:
            self._launchers[stack_bytes] = self._new_launcher(stack_bytes)
        return self._launchers[stack_bytes]

    def _execute(
        self, command: Sequence[str], trial: Trial, stack_bytes: int = STACK_BYTES
    ) -> Outcome:
        paths = [self._scratch / f"file{number}" for number in range(len(trial.files))]
        for path, content in zip(paths, trial.files, strict=True):
            path.write_bytes(content)
        own_folder = f"{self._folder.path}{os.sep}"
        arguments = [own_folder if word == OWN_FOLDER else word for word in trial.arguments]
        self._folder.reset(trial.input_names, trial.text)
        if self.traits.language == "java":
            trial = trial._replace(memory_bytes=trial.memory_bytes + _BESIDE_JAVAS_HEAP)
        outcome = execute(
            self._launcher(stack_bytes),
            [*command, *map(str, paths), *arguments],
            trial,
            self._folder.largest_file,
            "utf-8" if self.traits.language == "rust" else None,
        )
        return outcome._replace(
            filled_stack=_has_filled(stack_bytes, outcome.usage),
            written=self._folder.written(trial.output_bytes),
        )

    def _has_read(self, trial: Trial, outcome: Outcome) -> bool:
        if outcome.read_stdin or not trial.text or self._is_known_to_read:
            return True
        if trial.input_names:  # unless it left no trace here, and so used another folder
            return bool(outcome.output or outcome.written or outcome.stopped or outcome.status)
        # The position has not moved, but `mmap` and /dev/stdin read without moving it.
        source, names = self.traits.source, self.traits.file_names
        if not names and _READS_UNSEEN.search(source):
            return True
        if outcome.stopped or outcome.status:
            return not source and not names
        # It has read the input if it does something else without it.
        if self._without_input is None:
            unfed = self._execute(self._command_for(trial), trial._replace(text=""))
            self._without_input = unfed.output, unfed.status
        self._is_known_to_read = self._without_input != (outcome.output, outcome.status)
        return self._is_known_to_read


def _has_filled(stack_bytes: int, usage: Usage) -> bool:
    """The stack may fill between two looks at it, but then the peak memory is about its size."""
    was_seen = usage.stack_bytes > min(stack_bytes, most_stack()) // 2
    return was_seen or stack_bytes <= usage.memory_bytes < 1.1 * stack_bytes


def read_source(source: Path) -> str:
    return source.read_text("utf-8-sig", errors="replace")
