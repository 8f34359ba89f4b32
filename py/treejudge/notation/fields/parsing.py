"""What a format's clauses have settled so far, and the parsing of the words that they share."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from ...basics import limits
from ...basics.language import Text, excerpt
from ..bounds.arithmetic import NAME, parse_bound
from ..bounds.bound import SIZE, Bound
from ..clause_error import ClauseError
from ..settings import Settings
from .field import Field
from .numbers import DistinctNumber, Number

_RANGE = re.compile(r"\.\.|^[+-]?[0-9(]|^(min|max)\(")


class FieldKind(Protocol):
    def parse(self, word: str, rest: deque[str], parsing: "Parsing") -> Field | None:
        """The field that starts with `word`, if it is of this kind. It may take more words."""


class Parsing:
    def __init__(self, kinds: Sequence[FieldKind], settings: Settings, size_name: str) -> None:
        self.settings = settings
        self.first_vertex = settings.first_vertex
        self.size_name = size_name
        """As the format writes it."""
        self.vertex_names = {"root", str(self.first_vertex)}
        self.names: dict[str, Bound] = {}
        """The named numbers that a bound may use."""
        self.earlier: list[Field] = []
        """The fields so far of the line at hand."""
        self.is_repeated = False
        """Whether that line is one of many."""
        self.trees = 0
        """How many have been given."""
        self._kinds = kinds
        self._taken: set[str] = set()

    @property
    def size(self) -> Bound:
        if SIZE not in self.names:
            raise ClauseError(
                Text(
                    "n, the number of vertices, must be given earlier, as in n=1..2e5",
                    "必须先给出顶点数 n，例如 n=1..2e5",
                )
            )
        return self.names[SIZE]

    def bound(self, word: str) -> Bound:
        return parse_bound(word, self.names)

    def line(
        self, words: Sequence[str], fixed_word: Callable[[str], Field] | None = None
    ) -> Sequence[Field]:
        """The fields of a line that repeats. A name holds for the rest of that line only."""
        outer = self.names, self.earlier, self.is_repeated
        self.names, self.earlier, self.is_repeated = dict(self.names), [], True
        fields, rest, suffix = self.earlier, deque(words), f"#{len(self._taken)}"
        while rest:
            if named := re.fullmatch(rf"({NAME})=(.*)", word := rest.popleft()):
                fields.append(self.named(self.field(named[2], rest), named[1], suffix))
            else:
                fields.append(self.field(word, rest, fixed_word))
        self.names, self.earlier, self.is_repeated = outer
        return fields

    def field(
        self, word: str, rest: deque[str], fixed_word: Callable[[str], Field] | None = None
    ) -> Field:
        """What starts no other kind of field is a number, or a fixed word where one may be."""
        for kind in self._kinds:
            if field := kind.parse(word, rest, self):
                return field
        if word == "distinct" and rest:
            return DistinctNumber.of(rest.popleft(), self.names)
        if fixed_word and not _RANGE.search(word):
            return fixed_word(word)
        return Number.of(word, self.names)

    def named(self, field: Field, name: str, suffix: str = "") -> Field:
        """`suffix` keeps apart the names of different lines."""
        if name in self.names or name + suffix in self._taken or not re.fullmatch(NAME, name):
            raise ClauseError(
                Text(
                    f"“{excerpt(name)}” is taken, or cannot be a name here",
                    f"“{excerpt(name)}”已被占用，或不能在这里用作名称",
                )
            )
        self._taken.add(name + suffix)
        if len(self._taken) > (most := limits.FORMAT_NAMES):
            raise ClauseError(
                Text(f"the names are past the limit of {most}", f"名称超过了 {most} 个的上限")
            )
        field = replace(field, name=name + suffix)
        if isinstance(field, Number) and (parity := self.settings.parity_of(name)) is not None:
            field = field.with_parity(parity)
        if span := field.span:
            self.names[name] = Bound(span, field.name)
        elif len(field.vertex_columns(())) == 1 and not suffix:
            self.vertex_names.add(name)
        return field
