"""What every kind of clause does. Its `tables` do the rest: see `Rows`."""

# ruff: noqa: ARG002

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from ..ground.case import Case, Ends, Table
from .bound import Bound
from .bounds import AtMost
from .draft import Draft
from .field import Faults, Field
from .parsing import Parsing
from .renumbering import EdgeWriting
from .rows import Rows
from .source import Source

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
    def read(self, source: Source, reader: Draft) -> None:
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


class Codec(Clause, EdgeWriting):
    """A way of writing a tree."""

    shows_root = False
    """Whether any vertex may be the root, which the text then shows."""
    root_is_first = False
    """Whether no named number may choose another root."""
    is_rooted = True
    parents_are_smaller = False
    count_name = ""
    """The named number that says how many edges a forest has, if there is one."""
    has_numbered_edges = True
    vertices_in_a_row = 1

    def __init__(self, parsing: Parsing, carried: Sequence[Field] = ()) -> None:
        self.first_vertex = parsing.first_vertex
        self.fields = carried
        self.edge_rows = Rows("edge", parsing.size - 1, carried, tree=parsing.trees)
        self.tables = [self.edge_rows]
        self.tree = parsing.trees
        parsing.trees += 1

    @property
    def width(self) -> int:
        """The words that are written for each edge."""
        return self.vertices_in_a_row + len(self.fields)

    def edge_notes(self, tree: Case, tables: Tables) -> Sequence[str]:
        """What a drawing says of each edge, beside what it carries."""
        return ()

    def keep(
        self, source: Source, reader: Draft, ends: Ends, starts: Sequence[int], *roots: int
    ) -> None:
        """Put edges that have been read, and that start at these positions, into the case."""
        tree, root = source.tree(ends, starts), roots[0] if roots else 0
        reader.trees.append(Case(ends, tree, root, (), frozenset(roots[1:])))
        reader.starts[self.edge_rows] = starts
        if not self.fields:
            reader.tables[self.edge_rows] = Table.plain("edge", len(starts), ())
