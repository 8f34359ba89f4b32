"""The clauses that hold a case's numbers, data and queries."""

# ruff: noqa: ARG002

import re
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations, pairwise
from typing import ClassVar

from ...basics.case import Case, Column, Owner, Table
from ...basics.language import Text, counted, excerpt
from ..bounds.bound import SIZE, Bound
from ..bounds.constraints import AtMost
from ..cases.partial_case import Line
from ..cases.source import Source
from ..clause_error import ClauseError
from ..fields.field import Faults, Field
from ..fields.lists import parse_item
from ..fields.numbers import DistinctNumber, Number, Size
from ..fields.parsing import Parsing
from ..fields.words import Word, checked_word
from .case_reader import CaseReader
from .clause import Clause, Tables
from .rows import Form, Rows, telling_field


class NamedNumbers(Clause):
    """One line, such as `n=1..10 k=1..n`. The size alone needs no table: the tree gives it."""

    examples: ClassVar = {"=": "n=1..2e5 k=1..n"}

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Clause | None:
        return cls(words, parsing) if "=" in words[0] else None

    def __init__(self, words: Sequence[str], parsing: Parsing) -> None:
        parsing.earlier, rest = [], deque(words)
        while rest:
            name, equals, value = (word := rest.popleft()).partition("=")
            if word[0] in '"[':
                parsing.earlier.append(parsing.field(word, rest))
            elif not equals:
                raise ClauseError(
                    Text(
                        f"“{excerpt(word)}” is not NAME=RANGE; a ; ends the line of named numbers",
                        f"“{excerpt(word)}”不是“名称=范围”；这一行写完后要加分号",
                    )
                )
            elif name.removesuffix("-1") == parsing.size_name:
                size = Size.written(Number.of(value, parsing.names), shift=-name.endswith("-1"))
                parsing.earlier.append(parsing.named(size, SIZE))
            else:
                parsing.earlier.append(parsing.named(parsing.field(value, rest), name))
        self.fields = parsing.earlier
        self.rows = Rows("case", Bound.of(1), self.fields)
        self.size = next((field for field in parsing.earlier if isinstance(field, Size)), None)
        self.tables = [] if parsing.earlier == [self.size] else [self.rows]

    def conditions(self, size: Bound) -> Iterable[AtMost]:
        return self.size.conditions(()) if self.size else ()

    def read(self, source: Source, reader: CaseReader) -> None:
        if self.size and not self.tables:
            reader.scope[SIZE] = source.size(
                source.take(1, 1).start, self.size.allowed(reader.scope)
            )
        else:
            reader.read(self.rows, source)

    def write(self, case: Case, tables: Tables) -> str:
        if self.size and not self.tables:
            return f"{case.vertices + self.size.shift}\n"
        return self.rows.write(tables[self.rows])


class Lines(Clause):
    """A line for each row."""

    examples: ClassVar = {
        "value": "value lines -128..127",
        "lines": "q lines 1 vertex 1..1e9 | 2 vertex; lines ask vertex until DONE",
    }

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Clause | None:
        match words:
            case ["value", "lines", *fields] if fields:
                return cls(Rows("vertex", parsing.size, parsing.line(fields)))
            case [count, "lines" | "line", *fields] if fields and count != "value":
                rows = _queries(parsing.bound(count), fields, parsing)
                is_data = not rows.forms[1:] and "some" not in fields
                if is_data and not any(field.innermost.is_vertex for field in rows.fields):
                    rows = _rows(rows.count, rows.fields, "line", parsing)
                return cls(rows)
        return None

    def __init__(self, rows: Rows) -> None:
        self.rows, self.tables = rows, [rows]

    def read(self, source: Source, reader: CaseReader) -> None:
        reader.read(self.rows, source)

    def write(self, case: Case, tables: Tables) -> str:
        return self.rows.write(tables[self.rows])


class LinesUntil(Lines):
    """Lines up to a line that ends them. Their count is named `lines`, and is not written."""

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Clause | None:
        if words[0] == "lines" and "until" in words[2:-1]:
            return cls(words[1 : words.index("until")], words[words.index("until") + 1 :], parsing)
        return None

    def __init__(self, fields: Sequence[str], end: Sequence[str], parsing: Parsing) -> None:
        most = parsing.settings.totals.get("lines", parsing.size.span[1])
        count = parsing.named(_LineCount(Bound.of(0), Bound.of(most)), "lines")
        super().__init__(_queries(parsing.bound("lines"), fields, parsing))
        self._count = Rows("case", Bound.of(1), [count])
        self.tables = [self._count, self.rows]
        self.constants = self.end = [word.strip('"') for word in end]
        last = [Number.of(w, {}) if re.fullmatch("-?[0-9]+", w) else Word((w,)) for w in self.end]
        if any(telling_field(last, form) is None for form in self.rows.forms):
            english = "a line could be taken for the end"
            raise ClauseError(Text(english, "有的行可能被误认为结束标记"))

    def read(self, source: Source, reader: CaseReader) -> None:
        def goes_on(_: int) -> bool:
            return any(source.word(at) != word for at, word in enumerate(self.end, source.position))

        count = len(reader.read_while(self.rows, source, goes_on).forms)
        reader.tables[self._count] = Table.plain("case", 1, [[count]])
        source.take(1, len(self.end))

    def write(self, case: Case, tables: Tables) -> str:
        return super().write(case, tables) + " ".join(self.end) + "\n"


class _LineCount(Number):
    def faults(self, column: Column, line: Line) -> Faults:
        """Its range limits only generated cases. A given input is limited by `total lines`."""
        return iter(())


class Values(Lines):
    """All the rows on one line."""

    examples: ClassVar = {
        "values": "values 1..1e9",
        "distinct": "distinct values 1..1e9",
        "edge": "edge values 1..1e9",
        "permutation": "permutation",
        "vertices": "k vertices",
    }

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Clause | None:
        match words:
            case ["permutation"]:
                first = Bound.of(parsing.first_vertex)
                label = DistinctNumber(first, parsing.size + first - 1)
                return cls(Rows("vertex", parsing.size, [label]))
            case ["values" | "distinct", *_] if item := parse_item(words, parsing):
                return cls(Rows("vertex", parsing.size, [item]))
            case ["edge", *rest] if item := parse_item(rest, parsing):
                return EdgeValues(_rows(parsing.size - 1, [item], "item", parsing))
            case [count, "vertices", *_] if item := parse_item(words[1:], parsing):
                return cls(Rows("item", parsing.bound(count), [item]))
            case [count, *rest] if item := parse_item(rest, parsing):
                return cls(_rows(parsing.bound(count), [item], "item", parsing))
        return None

    def read(self, source: Source, reader: CaseReader) -> None:
        reader.read(self.rows, source, one_line=True)

    def write(self, case: Case, tables: Tables) -> str:
        return self.rows.write(tables[self.rows], end=" ")[:-1] + "\n"


class EdgeValues(Values):
    """They go by the order in which the edges are written."""


class Letters(Lines):
    """One word, with a letter for each vertex."""

    examples: ClassVar = {"letters": "letters RB"}

    @classmethod
    def parse(cls, words: Sequence[str], parsing: Parsing) -> Clause | None:
        match words:
            case ["letters", letters]:
                return cls(parsing.size, Word.letters(letters))
        return None

    def __init__(self, size: Bound, letter: Word) -> None:
        super().__init__(Rows("vertex", size, [letter]))
        self._alphabet = "".join(letter.words)

    def read(self, source: Source, reader: CaseReader) -> None:
        start, size, alphabet = source.take(1, 1).start, reader.size, excerpt(self._alphabet)
        letters = list(map(self._alphabet.find, source.word(start)))
        if len(letters) != size or -1 in letters:
            reason = Text(
                f"this should be one word of {counted(size, 'character')}, each from {alphabet}",
                f"这里应是一个长为 {size:,} 的字符串，每个字符都取自 {alphabet}",
            )
            raise source.error(reason, start)
        reader.tables[self.rows] = Table.plain("vertex", size, [letters])

    def write(self, case: Case, tables: Tables) -> str:
        return self.rows.write(tables[self.rows], end="") + "\n"


def _rows(count: Bound, form: Form, otherwise: Owner, parsing: Parsing) -> Rows:
    """`n-1 values` belong to the edges of the tree last given, and so must move with them."""
    owners: dict[Bound, Owner] = {parsing.size: "vertex", parsing.size - 1: "edge"}
    return Rows(owners.get(count, otherwise), count, form, tree=max(0, parsing.trees - 1))


def _queries(count: Bound, words: Sequence[str], parsing: Parsing) -> Rows:
    bars = [-1, *(at for at, word in enumerate(words) if word == "|"), len(words)]
    written = [words[start + 1 : end] for start, end in pairwise(bars)]
    needed = [at for at, form in enumerate(written) if "some" in form[:1]]
    written = [form[at in needed :] for at, form in enumerate(written)]

    def fixed_word(form: Sequence[str], word: str) -> Field:
        at = form.index(word)
        alike = [other[at] for other in written if other[:at] == form[:at] and other[at:]]
        return Word((checked_word(word, is_first=not at, is_telling=len(set(alike)) > 1),))

    forms = [parsing.line(form, partial(fixed_word, form)) for form in written]
    if not all(forms):
        raise ClauseError(Text("a | has no fields on one side", "“|”的一侧没有字段"))
    for one, other in combinations(forms, 2):
        # Where any reading of a line is valid, it does not matter which form it is taken for.
        is_harmless = len(one) == len(other) and all(
            field.fits_only_if_valid for field in (*one, *other)
        )
        if (needed or not is_harmless) and telling_field(one, other) is None:
            english = "these forms need a fixed number or word that tells them apart"
            raise ClauseError(Text(english, "这几种形式之间，需要有固定的数或单词加以区分"))
    return Rows("line", count, *forms, needed=needed)
