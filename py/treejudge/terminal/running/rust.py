"""A Rust source."""

import shutil
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ...judging.runs import Run, Traits, Trial
from .errors import CompileError, ProgramError
from .process import STACK_BYTES, most_stack
from .program import Program, read_source
from .toolchain import call, is_windows, stack_options

_EDITIONS = ("2021", "2024", "2018")
_OPTIONS = ("-O", "--cfg", "ONLINE_JUDGE", "--crate-name", "program", "--cap-lints", "allow")


class Rust(Program):
    source: Path

    def __init__(self, source: Path, scratch: Path) -> None:
        self.source = source
        if not shutil.which("rustc"):
            raise ProgramError(f"{source} needs rustc, which is not on the PATH: install Rust")
        self._target = call(["rustc", "-vV"]).output.partition("host: ")[2].split()[0]
        # It is built again each time, since a module in another file may have changed.
        self._plain = scratch / f"plain{'.exe' * is_windows(self._target)}"
        self._edition = self._build(self._plain, _EDITIONS)
        has_stack = sys.platform != "linux" or most_stack() >= STACK_BYTES
        traits = Traits(
            str(source),
            "rust",
            read_source(source),
            has_checked_build=True,
            has_judges_stack=has_stack,
        )
        super().__init__(traits, [str(self._plain)], scratch)

    def _run(self, trial: Trial) -> Run:
        return super()._run(trial)._replace(checked=trial.checks)

    def _command_for(self, trial: Trial) -> Sequence[str]:
        return [str(self._checked if trial.checks else self._plain)]

    def _environment(self) -> dict[str, str]:
        return super()._environment() | {"RUST_BACKTRACE": "0"}

    @cached_property
    def _checked(self) -> Path:
        """It panics on an overflow, where a judge's build wraps round."""
        executable = self._plain.with_stem("checked")
        self._build(executable, [self._edition], "-Coverflow-checks=on")
        return executable

    def _build(self, executable: Path, editions: Sequence[str], *checks: str) -> str:
        """Returns the first edition that it compiles in."""
        stack = stack_options(self._target)
        if stack and "msvc" not in self._target:
            stack = [",".join(["-Wl", *stack])]
        options = [*_OPTIONS, *checks, *(f"-Clink-arg={option}" for option in stack)]
        command: list[str | Path] = ["rustc", *options, self.source, "-o", executable]
        errors = []
        for edition in editions:
            try:
                call([*command, "--edition", edition], "utf-8")  # on every system
            except CompileError as error:
                errors.append(error)
            else:
                return edition
        raise errors[0]
