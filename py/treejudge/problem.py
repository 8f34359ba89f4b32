"""What a problem provides. Reading, checking, the page and the terminal need nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from .basics.case import Case, Edge
from .basics.data import Data
from .basics.language import Text
from .basics.tree import Rooted
from .notation.format import Format

EdgeData = Callable[[Sequence[Edge], Random], Sequence[Edge]]
"""Adds to bare edges what they carry."""

OnBounds = Callable[[int, int, int], None]
"""Told now and then during a search: the proved lower and upper bound, and positions seen."""


class Solver(ABC):
    """Gives each case its answer: one number, on a line of its own."""

    answer_prefix = ""
    searches = False
    """Whether a case can take long to solve, so that all input should be read first."""

    @abstractmethod
    def answer(self, case: Case, on_bounds: OnBounds | None = None) -> int: ...

    def solution(self, case: Case) -> Data:  # noqa: ARG002
        """How the answer is reached, replayed by an independent checker."""
        return {}

    def is_quick(self, case: Case) -> bool:  # noqa: ARG002
        """Whether a case of a short input may be solved without being asked."""
        return True

    def write_answer(self, answer: int) -> str:
        return f"{self.answer_prefix}{answer}"

    def write_output(self, answers: Iterable[int]) -> str:
        return "".join([self.write_answer(answer) + "\n" for answer in answers])


class Lesson(Protocol):
    """One case, opened up for the page to draw and to question."""

    rooted: Rooted

    def describe(self, vertices: Sequence[int]) -> Data:
        """The solution, with a column of values for each thing drawn on these vertices."""

    def ask(self, question: Data) -> Data:
        """Answer one of the questions that this problem's view asks."""


class Mistake(NamedTuple):
    """A known way to get the problem wrong."""

    name: str
    description: Text
    variants: tuple[str, ...]
    """The ways in which it is commonly made, as the wrong solver calls them."""


WrongSolver = Callable[[Case, Collection[str]], set[int]]
"""Every answer that a program with these variants may print: several, if ties go any way."""


class TooHardError(Exception):
    """A wrong solver gave up on a case, so the case says nothing about it."""


class WhatToTry(NamedTuple):
    """What is known of good tests. Whatever is left out is worked out from the format."""

    small_cases: Callable[[], Iterable[Case]] = tuple
    """Every tiny case and the small ones made to catch a mistake, smallest first."""
    random_inputs: Sequence[tuple[int, int]] = ()
    """The vertices in a case, and the cases, of each random input. The last is the largest."""
    edge_data: EdgeData | None = None
    is_tiny: Callable[[Sequence[Case]], bool] | None = None
    """Whether a program that runs out of time on these cases is stuck, and not merely slow."""
    mistakes: Sequence[Mistake] = ()
    wrong_solver: WrongSolver = lambda *_: set()
    size_counts_edges: bool = False
    """Whether the size that users give to `gen` counts edges in place of vertices."""


class Rules(NamedTuple):
    """The part of a problem that users write."""

    flag: str
    """Its option on the command line, without the dashes."""
    help: str
    written: str
    change: Callable[[str], "Problem"]
    note: Text | None = None
    """What a verdict must say, if these rules are not the judge's."""


class Problem(NamedTuple):
    name: str
    format: Format
    solver: Solver | None
    """With none, answers can come only from a program that the user trusts."""
    lesson: Callable[[Case, Data], Lesson]
    """Given a case and the view's options."""
    load_tests: Callable[[], WhatToTry] = WhatToTry
    """A function, so that solving loads no generator and no wrong solver."""
    rules: Rules | None = None
    chinese_name: str = ""

    @property
    def tests(self) -> WhatToTry:
        return self.load_tests()

    def with_tests(self, tests: WhatToTry) -> "Problem":
        return self._replace(load_tests=lambda: tests)
