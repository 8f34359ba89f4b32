"""The verdict on one input, with the evidence for it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..basics.case import Case, count_vertices
from ..basics.language import Text, counted, counted_vertices
from .compare import Comparison
from .faults import Fault
from .runs import Ending, Run
from .tokens import Difference
from .verdict import Verdict


class SkipReason(Enum):
    """Why a run says nothing about the program."""

    INVALID = auto()
    """The validator refused the input, so there was no run."""
    DEPTH = auto()
    """The stack here is smaller than a judge's. Shallower trees may still run."""
    SIZE = auto()
    """The speed or the memory here. Smaller inputs may still run."""
    UNSUPPORTED = auto()
    """The program needs something that is not here, whatever the input."""


class Finding(NamedTuple):
    verdict: Verdict
    cases: Sequence[Case]
    """Empty where there is no format, and the input is only text."""
    text: str
    run: Run = Run(Ending.EXIT)
    """The user's program, as a judge would run it."""
    fault: Fault | None = None
    """The cause of the failure or of the skip. With neither, what the program survived."""
    expected: str | None = None
    compared: bool = False
    """Whether the output was held against an answer that can be believed."""
    comparison: Comparison | None = None
    """Case by case, where a solver gives the answers."""
    difference: Difference | None = None
    """The first, where a program gives them."""
    skip_reason: SkipReason | None = None
    trusted_run: Run | None = None
    cut_short: bool = False
    """It was stopped before the time limit, so its verdict must not be reported."""

    @property
    def vertices(self) -> int:
        return count_vertices(self.cases)

    @property
    def size(self) -> Text:
        """As in "it fails on 4 vertices"."""
        if self.cases:
            return Text(counted_vertices(self.vertices), f"{self.vertices:,} 个顶点")
        words = len(self.text.split())
        return Text(f"{counted(words, 'word')} of input", f"{words:,} 项")

    @property
    def is_failure(self) -> bool:
        """Whether a judge would refuse the program."""
        return self.verdict.is_against_the_program and self.verdict != Verdict.UNDEFINED

    @property
    def ran_clean(self) -> bool:
        return not (self.verdict.is_against_the_program or self.skip_reason)
