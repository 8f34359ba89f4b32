"""A C or C++ source, with the build that a judge would make and a checked one."""

import re
import sys
from functools import cached_property
from pathlib import Path

from ...judging.faults import Fault, Kind
from ...judging.runs import Ending, Run, Traits, Trial
from . import advice
from .builds import Builds
from .compiler import C, Compiler, Language
from .endings import as_run
from .errors import CompileError
from .preprocessed import own_code
from .process import STACK_BYTES, most_stack
from .program import Program, read_source
from .symbols import Symbols

_ASAN_OPTIONS = (
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:"
    "handle_sigill=1:handle_sigtrap=1:detect_stack_use_after_return=0:malloc_context_size=0:"
    "print_legend=0"
)
_SANITIZER_SPEAKS = re.compile(r"^==\d+==.*|.*Sanitizer.*|.*error while loading.*|^dyld.*", re.M)


class Compiled(Program):
    source: Path

    def __init__(
        self, source: Path, language: Language, scratch: Path, *, checked_soon: bool
    ) -> None:
        self.source = source
        self._compiler = Compiler(language)
        try:
            self._builds = Builds(self._compiler, source, scratch, checked_soon=checked_soon)
        except CompileError as error:
            more = advice.on_compile_error(str(error), is_clang=self._compiler.is_clang)
            raise CompileError(f"{error}{more}") from None
        traits = Traits(
            str(source),
            "c" if language is C else "cpp",
            read_source(source),
            has_checked_build=True,
            warnings=self._builds.warnings,
            # Elsewhere the linker sets it.
            has_judges_stack=sys.platform != "linux" or most_stack() >= STACK_BYTES,
        )
        super().__init__(traits, [str(self._builds.plain)], scratch)

    def _run(self, trial: Trial) -> Run:
        return (
            self._run_checked(trial)._replace(checked=True) if trial.checks else super()._run(trial)
        )

    def _run_checked(self, trial: Trial) -> Run:
        try:
            executable = self._builds.checked()
        except CompileError as error:
            lines = str(error).splitlines() or ["it does not compile"]
            return _no_checks(next((line for line in lines if "error" in line), lines[0]))
        # An endless recursion has its line named only if it fills the stack before the memory.
        stack_bytes = min(trial.memory_bytes // 2, 2 * STACK_BYTES)
        outcome = self._execute([str(executable)], trial, stack_bytes)
        if outcome.status and self._symbols:
            outcome = outcome._replace(errors=self._symbols.fill_in(outcome.errors))
        run = as_run(outcome, self.source)
        reached_program = outcome.read_stdin or any(fault.line for fault in run.faults)
        failed = run.status and run.ending in (Ending.EXIT, Ending.CRASH)
        if failed and not reached_program and (said := _SANITIZER_SPEAKS.search(run.errors)):
            return _no_checks(said[0])._replace(errors=run.errors, status=run.status)
        return run

    def _environment(self) -> dict[str, str]:
        symbolize = f"symbolize={int(self._addr2line is None)}"
        return super()._environment() | {
            "ASAN_OPTIONS": f"{_ASAN_OPTIONS}:{symbolize}",
            "UBSAN_OPTIONS": f"print_stacktrace=1:{symbolize}",
        }

    @cached_property
    def _code(self) -> str:
        return own_code(self._builds.preprocessed)

    @cached_property
    def _addr2line(self) -> str | None:
        return None if sys.platform == "darwin" else self._compiler.tool("addr2line")

    @cached_property
    def _symbols(self) -> Symbols | None:
        return Symbols(self._addr2line, self._builds.checked()) if self._addr2line else None


def _no_checks(reason: str) -> Run:
    return Run(Ending.UNSUPPORTED, faults=[Fault(Kind.NO_CHECKS, [reason.strip()])])
