"""What a problem provides. Reading, checking, the page and the terminal need nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from .case import Case, Edge, Format
from .errors import InputError
from .language import Text
from .tree import Rooted

Data = dict[str, Any]
"""Plain data, fit for JSON."""

OnBounds = Callable[[int, int, int], None]
"""Told now and then during a search: the proved lower and upper bound, and positions seen."""

WrongSolver = Callable[[Case], set[int]]
"""Gives every answer that a wrong program may print: several, if ties can be broken any way."""


class Remark(NamedTuple):
    """Something to say about one edge of a case."""

    edge: int
    """Counted from 0; -1 for the case as a whole."""
    kind: str
    """Only the first remark of a kind is shown."""
    text: Text
    severity: Literal["error", "notice", "unusual"]
    """An unusual value matters only to the strict validator, which warns of it."""


class TooHardError(Exception):
    """A known wrong solution gave up on a case, so the case says nothing about it."""


class Mistake(NamedTuple):
    """A known way to get the problem wrong."""

    name: str
    description: Text
    variants: tuple[WrongSolver, ...]
    """The ways in which programs commonly make this mistake."""


class Lesson(Protocol):
    """One solved case, opened up for the page to draw and to question."""

    rooted: Rooted

    def describe(self, vertices: Sequence[int]) -> Data:
        """The solution, with a column of values for each thing drawn on these vertices."""

    def ask(self, question: Data) -> Data:
        """Answer one of the questions that this problem's view asks."""


class Problem(ABC):
    name: str
    format: Format
    edge_noun: tuple[str, str, str]
    """English singular, English plural, Chinese."""
    size_noun: Text

    searches: bool
    """Whether a case can take long to solve, so that all input should be read first."""

    mistakes: Sequence[Mistake]
    trial_sizes: Sequence[tuple[int, int]]
    """The size and number of cases of each random stress input, up to the judge's largest."""
    trivial_size: int
    """Up to this size, a program that runs out of time is stuck and not merely slow."""

    rules: str = ""
    """The rules that users can change, as they would write them."""

    def variant(self, rules: str) -> "Problem":  # noqa: ARG002
        """This problem under rules that the user wrote."""
        raise InputError(Text(f"{self.name} has no price list", f"{self.name} 没有价目表"))

    def remarks(self, columns: Sequence[Sequence[int]]) -> Iterator[Remark]:  # noqa: ARG002
        """Faults and oddities in what the edges carry besides their ends."""
        return iter(())

    def is_quick(self, case: Case) -> bool:  # noqa: ARG002
        """Whether a case of a short input may be solved without being asked."""
        return True

    @abstractmethod
    def answer(self, case: Case, on_bounds: OnBounds | None = None) -> int: ...

    @abstractmethod
    def solution(self, case: Case) -> Data:
        """How the answer is reached, replayed by an independent checker."""

    @abstractmethod
    def lesson(self, case: Case, options: Data) -> Lesson: ...

    @abstractmethod
    def small_cases(self) -> Iterator[Case]:
        """Every tiny case and the aimed small ones, smallest first."""

    def dress(self, pairs: Sequence[Edge], rng: Random) -> Sequence[Edge]:  # noqa: ARG002
        """Add to bare edges whatever else this problem's edges carry."""
        return pairs

    def plainer(self, edges: Sequence[Edge]) -> Iterator[Sequence[Edge]]:  # noqa: ARG002
        """The same tree with plainer things on its edges, boldest change first."""
        return iter(())
