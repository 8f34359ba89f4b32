"""A stage of a search says which input to try next. It runs nothing, so it can be paused."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from functools import cached_property
from typing import NamedTuple, TypeVar

from ...generating.small_inputs import Source
from ...judging.finding import Finding


class Test(NamedTuple):
    source: Source
    checks: bool = False
    """Whether to look for undefined behaviour too."""
    trusted_seconds: float | None = None
    """What the trusted program gets. With none, the answer is not compared."""
    spares_the_trusted: bool = False
    """Not to compare if the trusted program has given up on an input this large."""
    timed: bool | None = None
    """True if the time is wanted, however small the input."""


T = TypeVar("T")
Tests = Generator[Test, Finding | None, T]
"""Each test is answered with its pass, or with None if it showed nothing."""


class Stage(ABC):
    def __init__(self) -> None:
        self.progress = 0.0
        self.is_done = False
        self._waiting: Test | None = None
        self._result: Finding | None = None

    @abstractmethod
    def tests(self) -> Tests[None]: ...

    def next_test(self) -> Test | None:
        """The same one until it is answered, since a hunt can be stopped in the middle of it."""
        if self._waiting is None:
            try:
                self._waiting = self._tests.send(self._result)
            except StopIteration:
                self.progress, self.is_done = 1.0, True
        return self._waiting

    def answer(self, result: Finding | None) -> None:
        self._waiting, self._result = None, result

    @cached_property
    def _tests(self) -> Tests[None]:
        return self.tests()
