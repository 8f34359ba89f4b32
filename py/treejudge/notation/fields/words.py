"""The fields that are no numbers: words, letters and line ends."""

# ruff: noqa: ARG002, ARG003

import re
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ...basics.case import Column
from ...basics.errors import InputError
from ...basics.language import Text, excerpt
from ..bounds.arithmetic import NAME
from ..bounds.bound import Bound, Scope
from ..cases.choices import Choices
from ..cases.partial_case import Line
from ..cases.source import Source
from ..clause_error import ClauseError
from .field import Field
from .parsing import Parsing

KEYWORDS = (
    *("vertex", "vertices", "other", "leaf", "leaves", "ancestor"),
    *("edge", "edge-ends", "letter", "except", "until", "distinct", "at-leaves", "at-root"),
)
_FOR_A_VERTEX = re.compile(r"(?i)[uv](?:[0-9]|_?i)?|node|root|顶点|[节结]点")
_FOR_A_NUMBER = re.compile(r"(?i)[kwxy]|[a-z]_i|int(eger)?|long|num(ber)?|val(ue)?|weight|op|type")
_ONE_WORD = re.compile(r"\w[\w-]*|[^\w\[\]{}]{1,2}")
"""As in `add`, `cut-edge` or `?`."""


@dataclass(frozen=True)
class Word(Field):
    """One of some words, or of some letters. Its value is that one's index."""

    words: tuple[str, ...]

    @classmethod
    def parse(cls, word: str, rest: deque[str], parsing: Parsing) -> Field | None:
        if word == "letter" and rest:
            return cls.letters(rest.popleft())
        if quoted := re.fullmatch(r'"(.+)"', word):
            return cls((quoted[1],))
        if re.fullmatch(rf"{NAME}(,{NAME})+", word):
            return cls(tuple(dict.fromkeys(map(checked_word, word.split(",")))))
        return None

    @classmethod
    def letters(cls, letters: str) -> "Word":
        """From `RB`, `"RB"`, `R,B`, `R/B`, `a..z`, `a-z` or `a..z0..9`."""
        bare = re.sub(r'^"(.+)"$|^[(\[](\w.*)[)\]]$', r"\1\2", letters)
        if re.fullmatch(r'"?\w"?([,/|]"?\w"?)+', bare):
            bare = re.sub(r"\W", "", bare)
        for first, last in ("az", "AZ", "09"):
            bare = re.sub(rf"([{first}-{last}])(?:\.\.|-)([{first}-{last}])", _spelled_out, bare)
        if not (bare and bare.isascii()) or len(set(bare)) < len(bare):
            raise ClauseError(
                Text(
                    "the characters must be ASCII, each written once, or a span like a..z",
                    "字符须为 ASCII 且互不重复，或写成 a..z 这样的范围",
                )
            )
        return cls(tuple(bare))

    @property
    def fits_only_if_valid(self) -> bool:
        return True

    def fits(self, source: Source, position: int, scope: Scope) -> bool:
        return source.word(position) in self.words

    def differs_from(self, other: Field) -> bool:
        if isinstance(other, Word):
            return set(self.words).isdisjoint(other.words)
        return not any(word.lstrip("-").isdigit() for word in self.words)

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        indices = {word: index for index, word in enumerate(self.words)}
        column = [indices.get(source.word(position)) for position in positions]
        if None in column:
            raise no_such_form(source, positions[column.index(None)])
        return column

    def write(self, column: Column) -> Iterable[object]:
        return map(self.words.__getitem__, column)

    def generate(self, line: Line, choices: Choices) -> Column:
        return choices.values(self, range(len(self.words)), line.count, line.of)

    def repaired(self, column: Column, line: Line) -> Column:
        last = len(self.words) - 1
        return [value if 0 <= value <= last else last for value in column]

    def free_numbers(self, column: Column) -> Sequence[int]:
        return column if self.words[1:] else ()


class LineEnd(Field):
    """Where one row goes on to another line of the input."""

    @classmethod
    def parse(cls, word: str, rest: deque[str], parsing: Parsing) -> Field | None:
        return cls() if word == "/" and parsing.earlier and rest else None

    @property
    def width(self) -> Bound:
        return Bound.of(0)

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        return bytes(line.count)

    def write(self, column: Column) -> Iterable[object]:
        return "\n" * len(column)

    def generate(self, line: Line, choices: Choices) -> Column:
        return bytes(line.count)


def checked_word(word: str, *, is_first: bool = True, is_telling: bool = True) -> str:
    """A word with no quotes, which would be written into the input as it stands.

    It is refused as a likely mistake unless it starts its line, or tells two forms or values apart.
    """
    keywords = get_close_matches(word.lower(), KEYWORDS, 1, 0.75)
    is_placeholder = _FOR_A_VERTEX.fullmatch(word) or _FOR_A_NUMBER.fullmatch(word)
    is_meant = (is_first and is_telling) if is_placeholder else (is_first or is_telling)
    if is_meant and _ONE_WORD.fullmatch(word) and not keywords and word not in ("or", "some"):
        return word
    meant = None
    if keywords and word not in KEYWORDS:
        meant = keywords[0]
    elif "/" in word.strip("/"):
        meant = word.replace("/", ",")
    elif _FOR_A_VERTEX.fullmatch(word):
        meant = "vertex"
    elif _FOR_A_NUMBER.fullmatch(word):
        meant = "1..1e9?"
    shown = excerpt(word)
    raise ClauseError(
        Text(
            f'“{shown}” is no vertex or range (for that very word, put it in quotes: "{shown}")',
            f'“{shown}”既不是顶点也不是范围（若确实指这个单词，请加上引号："{shown}"）',
        ),
        (word, meant) if meant else None,
    )


def _spelled_out(span: re.Match[str]) -> str:
    first, last = sorted(map(ord, span.groups()))
    return "".join(map(chr, range(first, last + 1)))


def no_such_form(source: Source, position: int) -> InputError:
    word = excerpt(source.word(position))
    reason = Text(
        f"no form of line in the format has “{word}” here", f"格式中没有哪种行在这个位置是“{word}”"
    )
    return source.error(reason, position)
