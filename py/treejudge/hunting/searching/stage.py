"""A stage of a search says which input to try next. It runs nothing, so it can be paused."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from ...basics.case import Case
from ...generating.recipe import Recipe
from ...judging.finding import Finding

Source = Recipe | Callable[[], Sequence[Case]]
"""An input that is yet to be made."""


class Test(NamedTuple):
    source: Source
    checks: bool = False
    """Whether to look for undefined behaviour too, which doubles the cost."""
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


class ListedStage(Stage):
    """Its tests do not depend on each other's results."""

    def __init__(self, tests: Sequence[Test]) -> None:
        super().__init__()
        self._listed = tests

    def tests(self) -> Tests[None]:
        for done, test in enumerate(self._listed):
            self.progress = done / len(self._listed)
            yield test
