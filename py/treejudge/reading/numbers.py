"""The numbers of a tidied text, by position, and the line that each stands on."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from ..basics import limits
from .digits import parse_small_numbers
from .tidy import FILLED_LINE

WORD = 10**20
"""Stands for a word, where words are allowed. It is greater than any number."""

_BLOCK_LENGTH = 2**16
_BLANK = re.compile(r"[ \t\n]")
_WORD = re.compile(r"[^ \t\n]+")
_LONG_NUMBER = re.compile(r"[+-]?[0-9]{1,19}")
_NUMBERS = re.compile(rf"(?:[ \t\n]*+[+-]?[0-9]{{1,{limits.DIGITS}}}+(?![^ \t\n]))*+")


class BadWord(NamedTuple):
    """The first word that is not a number within the limit."""

    word: str
    line: int
    line_start: int
    """Where its line begins in the text."""


class _Block(NamedTuple):
    start: int
    end: int
    first_line: int


class Numbers:
    """Parses a block at a time, on demand, so memory does not grow with the text."""

    def __init__(self, text: str, *, words: bool = False) -> None:
        """With `words`, a word has a position too, and a number may fill 64 bits."""
        self.text = text
        self.has_words = words
        self._parse = _parse_with_words if words else _parse
        self.bad_word: BadWord | None = None
        """Set once reading has come to it. The numbers end there."""
        self._blocks: list[_Block] = []
        self._starts = [0]
        """The position of each block's first number, and of the first beyond them all."""
        self._next = _Block(0, 0, 1)
        self._parsed: tuple[int, Sequence[int]] = (-1, ())
        self._split: tuple[int, Sequence[str]] = (-1, ())

    def read(self, start: int, count: int) -> Sequence[int]:
        """Up to `count` numbers from position `start`: fewer only if they run out."""
        block, values = self._parsed
        if 0 <= (offset := start - self._starts[block]) < len(values) - count:
            return values[offset : offset + count]
        pieces = []
        end = start + count
        while start < end and self._reach(start):
            block = bisect_right(self._starts, start) - 1
            first = self._starts[block]
            pieces.append(self._values(block)[start - first : end - first])
            start += len(pieces[-1])
        if len(pieces) == 1:
            return pieces[0]
        packed = [piece for piece in pieces if isinstance(piece, array)]
        if len(packed) == len(pieces):
            return array("I", b"".join(packed))
        return list(chain.from_iterable(pieces))

    def at(self, position: int) -> int | None:
        block, values = self._parsed
        if 0 <= (offset := position - self._starts[block]) < len(values):
            return values[offset]
        found = self.read(position, 1)
        return found[0] if found else None

    def word(self, position: int) -> str:
        """What is written at a position that has been read."""
        block = bisect_right(self._starts, position) - 1
        if self._split[0] != block:
            start, end, _ = self._blocks[block]
            self._split = (block, _WORD.findall(self.text, start, end))
        return self._split[1][position - self._starts[block]]

    def line(self, position: int) -> int:
        return self.lines([position])[0]

    def lines(self, positions: Iterable[int]) -> list[int]:
        """The line of each of these numbers, which have been read."""
        line_ends: dict[int, array[int]] = {}
        lines = []
        for position in positions:
            block = bisect_right(self._starts, position) - 1
            start, end, first_line = self._blocks[block]
            if block not in line_ends:
                words = map(str.split, self.text[start:end].split("\n"))
                line_ends[block] = array("I", accumulate(map(len, words)))
            within = position - self._starts[block]
            lines.append(first_line + bisect_right(line_ends[block], within))
        return lines

    def line_widths(self, first_line: int = 1) -> Iterator[tuple[int, int]]:
        """Each line that is not blank, from `first_line` on, with its number of words."""
        earlier = (block for block in reversed(self._blocks) if block.first_line < first_line)
        start, _, line = next(earlier, _Block(0, 0, 1))
        for found in FILLED_LINE.finditer(self.text, start):
            line += self.text.count("\n", start, found.start())
            start = found.start()
            if line >= first_line:
                # Only short lines are told apart by their widths.
                yield line, len(self.text[start : min(found.end(), start + _BLOCK_LENGTH)].split())

    def _reach(self, position: int) -> bool:
        while position >= self._starts[-1]:
            if self.bad_word or self._next.start >= len(self.text):
                return False
            self._add_block()
        return True

    def _add_block(self) -> None:
        start, _, line = self._next
        blank = _BLANK.search(self.text, start + _BLOCK_LENGTH)
        end = blank.start() if blank else len(self.text)
        values, end, word = self._parse(self.text, start, end)
        self._parsed = (len(self._blocks), values)
        self._blocks.append(_Block(start, end, line))
        self._starts.append(self._starts[-1] + len(values))
        self._next = _Block(end, end, line + self.text.count("\n", start, end))
        if word:
            self.bad_word = BadWord(word, self._next.first_line, self.text.rfind("\n", 0, end) + 1)

    def _values(self, block: int) -> Sequence[int]:
        if self._parsed[0] != block:
            start, end, _ = self._blocks[block]
            self._parsed = (block, self._parse(self.text, start, end)[0])
        return self._parsed[1]


def _parse(text: str, start: int, end: int) -> tuple[Sequence[int], int, str | None]:
    """The numbers from `start` on, where they end, and the word that ended them early."""
    small = parse_small_numbers(text[start:end].encode("ascii", "replace"))
    if small is not None:
        return small, end, None
    legal = _NUMBERS.match(text, start, end)
    legal_end = legal.end() if legal else start
    values = list(map(int, text[start:legal_end].split()))
    word = _WORD.search(text, legal_end, end)
    return (values, word.start(), word[0]) if word else (values, end, None)


def _parse_with_words(text: str, start: int, end: int) -> tuple[Sequence[int], int, str | None]:
    words = _WORD.findall(text, start, end)
    return [int(word) if _LONG_NUMBER.fullmatch(word) else WORD for word in words], end, None
