"""What every kind of clause does. Its `tables` do the rest: see `Rows`."""

# ruff: noqa: ARG002

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from ...basics.case import Case, Table
from ..bounds.bound import Bound
from ..bounds.constraints import AtMost
from ..cases.source import Source
from ..fields.field import Faults
from ..fields.parsing import Parsing
from .case_reader import CaseReader
from .rows import Rows

Tables = Mapping[Rows, Table]


class Clause(ABC):
    examples: ClassVar[Mapping[str, str]] = {}
    """By keyword, for the message about a faulty clause that has it as its first or second word."""
    tables: Sequence[Rows] = ()
    constants: Sequence[int | str] = ()
    """The numbers and words that it may write, other than through a field."""
    tree: int | None = None
    """Which of a case's trees it writes, if any."""

    @classmethod
    @abstractmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> "Clause | None":
        """The clause, if the words are of this kind."""

    @abstractmethod
    def read(self, source: Source, reader: CaseReader) -> None:
        """Raises InputError only for what leaves no case. Values are checked afterwards."""

    @abstractmethod
    def write(self, case: Case, tables: Tables) -> str: ...

    def conditions(self, size: Bound) -> Iterable[AtMost]:
        """What must hold of the named numbers, beyond what its tables need."""
        return ()

    def fitted(self, parents: Sequence[int]) -> Sequence[int]:
        """A shape near this one that it allows. Each parent is smaller than its child."""
        return parents

    def faults(self, tree: Case) -> Faults:
        """The edges that break its promises. A codec is asked of its own tree alone."""
        return iter(())
