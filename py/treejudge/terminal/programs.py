"""Build the programs that a command names, and run them for whatever asks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from ..judging.runs import Role, Run, Running, Traits, Trial
from .progress import progress_line
from .running.prepare import prepare, scratch_folder
from .running.program import Program
from .running.toolchain import in_background

T = TypeVar("T")
Named = str | Sequence[str]
"""A file or a command as the user typed it, or the words after `--`."""


class Prepared:
    def __init__(self, programs: Mapping[Role, Program]) -> None:
        self.traits: dict[Role, Traits] = {role: each.traits for role, each in programs.items()}
        self._programs = programs
        self._early: tuple[Trial, Future[Run]] | None = None

    def drive(self, trials: Running[T], doing: Callable[[], str]) -> T:
        with progress_line() as line:
            try:
                trial = next(trials)
                while True:
                    line.update(doing)
                    trial = trials.send(self._run(trial))
            except StopIteration as end:
                result: T = end.value
                return result

    def _run(self, trial: Trial) -> Run:
        if self._early:
            (started, future), self._early = self._early, None
            run = future.result()  # even if it is not wanted, so that a timed run is alone
            if started == trial:
                return run
        if beside := trial.beside:
            self._early = beside, in_background(partial(self._programs[beside.program].run, beside))
        return self._programs[trial.program].run(trial)


@contextmanager
def prepared(named: Mapping[Role, Named | None]) -> Iterator[Prepared]:
    with scratch_folder() as scratch:
        with progress_line() as line, ThreadPoolExecutor() as pool:
            line.show("building")
            started = {
                role: pool.submit(prepare, each, scratch, checked_soon=role in ("mine", "trusted"))
                for role, each in named.items()
                if each
            }
            programs = {role: future.result() for role, future in started.items()}
        yield Prepared(programs)
