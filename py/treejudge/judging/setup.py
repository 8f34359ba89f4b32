"""What the user gives to have a program judged, and the limits that follow from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..basics.limits import MEGABYTE
from ..problem import Problem
from .runs import Role, Traits

GIGABYTE = 1024 * MEGABYTE

_NATIVE = ("c", "cpp", "rust", "executable")


class Limits(NamedTuple):
    """The judge's, for one run."""

    seconds: float
    memory_bytes: int
    seconds_assumed: bool = False
    memory_assumed: bool = False


class Setup(NamedTuple):
    problem: Problem
    programs: Mapping[Role, Traits]
    seconds: float | None = None
    """Overrides the format's limit, as `megabytes` does."""
    megabytes: float | None = None
    tolerance: float | None = None
    has_absolute_tolerance: bool = False
    """Whether the statement is known to allow no relative error."""
    several_answers: bool = False
    """Whether the statement is known to take any of several answers."""
    any_case: bool = False
    """Whether the statement is known to take letters in either case."""
    unread: Sequence[str] = ()
    """The statement's sentences about the input that the format may not keep to."""
    has_format: bool = True
    """If not, inputs are only text from the user's generator, and `problem` is a placeholder."""

    @property
    def can_check_inputs(self) -> bool:
        return self.has_format or "validator" in self.programs

    @property
    def unchecked_sentences(self) -> Sequence[str]:
        """A validator is taken to cover what was not read."""
        return () if "validator" in self.programs else self.unread

    @property
    def format_is_in_doubt(self) -> bool:
        """Whether it may allow an input that the statement forbids."""
        return bool(self.unchecked_sentences or self.problem.format.unconfirmed)

    def limits(self) -> Limits:
        form = self.problem.format
        seconds = self.seconds or form.seconds
        memory = round(self.megabytes * MEGABYTE) if self.megabytes else form.memory_bytes
        if self.problem.solver:
            usual = Limits(10.0, 4 * GIGABYTE)
        elif self.programs["mine"].language in _NATIVE:
            usual = Limits(2.0, 256 * MEGABYTE)
        else:
            usual = Limits(10.0, GIGABYTE)
        return Limits(
            seconds or usual.seconds, memory or usual.memory_bytes, not seconds, not memory
        )
