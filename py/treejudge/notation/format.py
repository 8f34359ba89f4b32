"""A whole format: its clauses, how cases are counted, and what follows from them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ..basics import limits
from ..basics.case import Case, Table
from ..basics.language import Text
from .bounds.bound import SIZE, Bound, Scope
from .bounds.constraints import AtMost, Constraints
from .clauses.clause import Clause, Tables
from .clauses.data import NamedNumbers
from .clauses.rows import Rows
from .fields.field import Field
from .fields.numbers import Size
from .fields.vertices import Root
from .fields.words import Word
from .trees.codec import Codec
from .trees.edges import Edges

Noun = tuple[str, str, str]
"""English singular, English plural, Chinese."""

Severity = Literal["error", "breach", "notice", "unusual"]
"""A breach of the format gets a notice, but the strict validator refuses it. What is only unusual
gets no notice, but the validator warns of it."""


class Remark(NamedTuple):
    """Something to say about one edge of a case."""

    edge: int
    """Counted from 0; -1 for the case as a whole."""
    kind: str
    """Only the first remark of a kind is shown."""
    text: Text
    severity: Severity


@dataclass(frozen=True)
class Format:
    """Made by `parse_format`. A built-in problem may then set the fields that have defaults."""

    notation: str
    unconfirmed: tuple[str, ...]
    """The words with a `?` after a bound, which says that it only covers a sample."""
    clauses: tuple[Clause, ...]
    size_name: str
    """As the notation writes it: n or N."""
    first_vertex: int
    cases: Literal["one", "counted", "eof", "until"]
    case_counts: range
    last_line: tuple[int, ...]
    """What ends the cases, if they go on `until` it."""
    totals: Mapping[str, int]
    summed: Mapping[str, Bound]
    """What a case adds to each total. For a sum over lines, the least that it can add."""
    seconds: float | None
    memory_bytes: int | None
    """The judge's limits, if the format gives them."""

    edge_noun: Noun = ("edge", "edges", "边")
    solvable_sizes: range | None = None
    """The numbers of vertices that are read, with a notice, though the format forbids them."""
    doubtful_sizes: Collection[int] = ()
    """Forbidden sizes that the judge may have anyway. Only `remarks` speaks of those."""
    remarks: Callable[[Sequence[Sequence[int]]], Iterator[Remark]] | None = None
    """Given a case's columns, checks what its edges carry, in place of their ranges."""

    @property
    def counted(self) -> bool:
        return self.cases == "counted"

    @cached_property
    def codecs(self) -> list[Codec]:
        return [clause for clause in self.clauses if isinstance(clause, Codec)]

    @cached_property
    def tree(self) -> Codec:
        return self.codecs[0]

    @cached_property
    def size(self) -> Size:
        return next(c.size for c in self.clauses if isinstance(c, NamedNumbers) and c.size)

    @cached_property
    def tables(self) -> list[Rows]:
        """In the order of the input."""
        return [rows for clause in self.clauses for rows in clause.tables]

    @cached_property
    def fields(self) -> list[Field]:
        return [field.innermost for rows in self.tables for field in rows.fields]

    @cached_property
    def counts(self) -> set[str]:
        """The names that say how many lines, items or edges there are."""
        names = {name for rows in self.tables for name in (*rows.count.names, *rows.lengths)}
        return names.union(codec.count_name for codec in self.codecs) - {SIZE, ""}

    @cached_property
    def any_root(self) -> bool:
        """Whether the input can say that a vertex other than the first is the root."""
        return self.tree.shows_root or any(isinstance(field, Root) for field in self.fields)

    def may_root_anywhere(self, codec: Codec) -> bool:
        """A named root is the first tree's."""
        return self.any_root if codec is self.tree else codec.shows_root

    @property
    def size_shift(self) -> int:
        """What is written for a case's size, less its number of vertices."""
        return self.size.shift

    @cached_property
    def readable_sizes(self) -> range:
        """What may be written for a case's size, whatever the judge's limits are."""
        sizes, shift = self.solvable_sizes, self.size_shift
        if sizes:
            return range(sizes.start + shift, sizes.stop + shift)
        return range(1 + shift, limits.VERTICES + 1)

    def edge_count(self, written_size: int) -> int:
        return written_size - self.size_shift - 1

    @property
    def size_noun(self) -> Text:
        _, plural, chinese = self.edge_noun
        return Text(plural, chinese) if self.size_shift else Text("vertices", "顶点")

    @property
    def is_edge_list(self) -> bool:
        """Whether a case is just its size and then a line for each edge."""
        return len(self.clauses) == 2 and len(self.tables) == 1 and isinstance(self.tree, Edges)

    @cached_property
    def has_words(self) -> bool:
        """Whether it holds anything but numbers of the usual length."""
        written = [*self.last_line, *(c for clause in self.clauses for c in clause.constants)]
        written += (end for field in self.fields for end in field.span or ())
        return any(isinstance(field, Word) for field in self.fields) or any(
            isinstance(word, str) or abs(word) >= 10**limits.DIGITS for word in written
        )

    def bounds(self, cases: int = 1) -> Constraints:
        """The bounds on one of this many cases that share each total equally."""
        cases = cases if self.totals else 1
        if cases not in self._bounds:
            shares = [
                (self.summed[name], Bound.of(most // cases)) for name, most in self.totals.items()
            ]
            self._bounds[cases] = Constraints([*self._conditions, *shares])
        return self._bounds[cases]

    @cached_property
    def _conditions(self) -> list[AtMost]:
        conditions = list(conditions_of(self.clauses, Bound(self.size.span, SIZE)))
        if self.last_line:  # some number must tell each case from it
            gap = Bound.of(0)
            for number, value in self.like_the_last_line():
                gap = gap.combined(max, number - value).combined(max, Bound.of(value) - number)
            conditions.append((Bound.of(1), gap))
        return conditions

    def like_the_last_line(self) -> Iterator[tuple[Bound, int]]:
        """Each of a case's first numbers, with the value that the last line has there."""
        first = next(clause for clause in self.clauses if isinstance(clause, NamedNumbers))
        for field, end in zip(first.fields, self.last_line, strict=False):
            if not field.span:
                return
            yield Bound(field.span, field.name), end - field.shift

    @cached_property
    def _bounds(self) -> dict[int, Constraints]:
        return {}

    def sizes(self, cases: int = 1) -> Sequence[int]:
        """The numbers of vertices that each of this many cases can have."""
        bounds = self.bounds(max(cases, self.case_counts[0]))
        sizes = self.size.possible(bounds, {})
        # With n-1=0..9 k=0..n-1, the least size can only be written as the last line, 0 0.
        is_ruled_out = self.last_line and sizes and bounds.given({SIZE: sizes[0]}) is None
        return sizes[1:] if is_ruled_out else sizes

    @cached_property
    def possible_counts(self) -> range:
        """The numbers of cases that the totals leave room for."""
        least = {name: b.within(self.bounds().spans or {})[0] for name, b in self.summed.items()}
        room = [most // least[name] for name, most in self.totals.items() if least[name] > 0]
        return range(self.case_counts[0], min([self.case_counts[-1], *room]) + 1)

    def fitted(self, parents: Sequence[int], tree: int = 0) -> Sequence[int]:
        """A shape near this one that keeps the format's promises."""
        for clause in self._clauses_about[tree]:
            parents = clause.fitted(parents)
        return parents

    def tree_faults(self, case: Case) -> Iterator[tuple[Codec, int, Text]]:
        """Each edge that breaks a promise, after the codec of its tree."""
        for number, tree in enumerate(case.trees):
            for clause in self._clauses_about[number]:
                for edge, text in clause.faults(tree):
                    yield self.codecs[number], edge, text

    @cached_property
    def _clauses_about(self) -> list[list[Clause]]:
        """For each tree."""
        return [[c for c in self.clauses if c.tree in (None, codec.tree)] for codec in self.codecs]

    def allows(self, cases: Sequence[Case]) -> bool:
        """Whether these cases, each of them valid, may make up an input."""
        return len(cases) in self.case_counts and all(
            sum(self.share_of(name, case) for case in cases) <= most
            for name, most in self.totals.items()
        )

    def spare(self, total: str, scope: Scope, cases: int) -> int:
        """How much one column may add to a total beyond its least, within this case's share."""
        columns = sum(field.label == total for field in self.fields)
        # A later count, which is not yet chosen, may still take all that it can.
        needed = self.summed[total].within(self.bounds(cases).given(scope) or {})[1]
        return max(0, self.totals[total] // cases - needed) // columns

    def numbers_settled_by(self, trees: Sequence[Case]) -> dict[str, int]:
        """The size, and each forest's number of edges."""
        numbers = {SIZE: trees[0].vertices}
        for codec, tree in zip(self.codecs, trees, strict=False):
            if codec.count_name:
                numbers[codec.count_name] = tree.vertices - 1 - len(tree.other_roots)
        return numbers

    def share_of(self, total: str, case: Case) -> int:
        tables = (rows.columns(table) for rows, table in self.tables_of(case).items())
        columns = [column for table in tables for field, column in table if field.label == total]
        return sum(map(sum, columns)) if columns else self.summed[total].at(self.numbers(case))

    def numbers(self, case: Case) -> dict[str, int]:
        """The named numbers, with the size."""
        numbers = {SIZE: case.vertices}
        for rows, table in self.tables_of(case).items():
            if rows.of == "case":
                numbers |= {
                    f.name: c[0] for f, c in rows.columns(table) if f.span and f.name != SIZE
                }
        return numbers

    def tables_of(self, case: Case) -> dict[Rows, Table]:
        """In the order of the input."""
        tables = dict(zip(self._kept_order, case.tables, strict=True))
        return {rows: tables[rows] for rows in self.tables}

    def case_of(self, trees: Sequence[Case], tables: Tables) -> Case:
        ends, tree, root, _, other_roots, _ = trees[0]
        kept = [tables[rows] for rows in self._kept_order]
        return Case(ends, tree, root, kept, other_roots, trees[1:])

    @cached_property
    def _kept_order(self) -> list[Rows]:
        return sorted(self.tables, key=lambda rows: rows is not self.tree.edge_rows)

    def write_case(self, case: Case) -> str:
        trees, tables = case.trees, self.tables_of(case)
        return "".join([clause.write(trees[clause.tree or 0], tables) for clause in self.clauses])

    def write_start(self, cases: int) -> str:
        return f"{cases}\n" if self.counted else ""

    def write_end(self) -> str:
        return " ".join(map(str, self.last_line)) + "\n" if self.last_line else ""

    def write_input(self, cases: Sequence[Case]) -> str:
        return "".join(
            [self.write_start(len(cases)), *map(self.write_case, cases), self.write_end()]
        )


def conditions_of(clauses: Iterable[Clause], size: Bound) -> Iterator[AtMost]:
    for clause in clauses:
        yield from clause.conditions(size)
        for rows in clause.tables:
            yield from rows.conditions()
