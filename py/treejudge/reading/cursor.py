"""The reader's position among an input's words, and the notices gathered so far."""

import re
from collections.abc import Sequence

from ..basics import limits
from ..basics.case import Ends
from ..basics.errors import InputError
from ..basics.language import Text, excerpt
from ..basics.tree import Tree
from ..notation.bounds.bound import SIZE
from ..notation.fields.numbers import not_allowed
from ..notation.format import Format, Severity
from . import messages
from .edges import find_fault, tree_of
from .numbers import WORD, Numbers


class Cursor:
    """The `Source` that clauses are read from."""

    def __init__(self, format: Format, numbers: Numbers) -> None:
        self.numbers = numbers
        self.position = 0
        self.case: int | None = None
        """The case that messages name, counted from 1."""
        self.line_widths: list[tuple[int, int]] = []
        """For each `take` since the last `move`: how many lines it should be, and how wide."""
        self.notices: dict[str, Text] = {}
        self.warnings: dict[str, Text] = {}
        self.first_breach: InputError | None = None
        self._format = format
        self._taken: Sequence[int] = ()
        """The numbers that end at `position`, so that a long run of them is parsed once."""

    def move(self, position: int, case: int | None) -> None:
        self.position, self.case, self.line_widths, self._taken = position, case, [], ()

    def take(self, lines: int, width: int, *, edges: bool = False) -> range:
        start, wanted = self.position, lines * width
        self.line_widths.append((lines, width))
        values = self.numbers.read(start, wanted)
        if len(values) < wanted:
            self.check_no_bad_word()
            reason = Text(
                "the input ends in the middle of the case", "这组数据还没写完，输入就结束了"
            )
            if edges:
                reason = messages.cut_short(lines, len(values) // width, self._format.edge_noun)
            raise self.error(reason, start + len(values) - 1)
        self.position, self._taken = start + wanted, values
        return range(start, start + wanted)

    def peek(self, position: int) -> int | None:
        number = self.numbers.at(position)
        return None if number == WORD else number

    def column(self, positions: Sequence[int]) -> Sequence[int]:
        start = self.position - len(self._taken)
        if isinstance(positions, range) and positions.start >= start:
            values = self._taken[positions.start - start : positions.stop - start : positions.step]
        else:
            values = [self.numbers.read(position, 1)[0] for position in positions]
        if self.numbers.has_words and WORD in values:
            position = positions[values.index(WORD)]
            raise self.error(_not_a_number(self.word(position)), position)
        return values

    def word(self, position: int) -> str:
        return "" if self.numbers.at(position) is None else self.numbers.word(position)

    def size(self, position: int, allowed: Sequence[int]) -> int:
        format, shift = self._format, self._format.size_shift
        [written] = self.column(range(position, position + 1))
        if written not in format.readable_sizes:
            reason = messages.bad_size(written, format.readable_sizes, format.size_noun)
            raise self.error(reason, position)
        if (size := written - shift) not in allowed and size not in format.doubtful_sizes:
            text = not_allowed(size, allowed, SIZE)
            if allowed and isinstance(allowed, range) and allowed.step == 1:
                ends = (allowed[0] + shift, allowed[-1] + shift)
                text = messages.outside_judge(written, ends, format.size_noun)
            self.remark("size", text, "breach", position)
        return size

    def tree(self, ends: Ends, starts: Sequence[int]) -> Tree:
        if tree := tree_of(*ends):
            return tree
        edge, reason, repeats = find_fault(*ends, self._format.first_vertex)
        line = self.numbers.line(starts[repeats or 0])
        repeated = Text(f"the edge repeats line {line}", f"这条边与第 {line} 行重复")
        raise self.error(reason or repeated, starts[edge])

    def remark(self, kind: str, text: Text, severity: Severity, position: int) -> None:
        """Only the first remark of a kind is kept."""
        kept = self.warnings if severity == "unusual" else self.notices
        if kind not in kept:
            fault = self.error(text, position)
            if severity == "error":
                raise fault
            if severity == "breach":
                self.first_breach = min(
                    self.first_breach or fault, fault, key=lambda f: f.line or 0
                )
            kept[kind] = fault.text

    def error(self, reason: Text, position: int) -> InputError:
        return InputError(reason, self.case, self.numbers.line(position))

    def check_no_bad_word(self) -> None:
        """The numbers have run out: fail if it was a word, and not the end, that did it."""
        if bad := self.numbers.bad_word:
            raise InputError(_not_a_number(bad.word), self.case, bad.line)


def _not_a_number(word: str) -> Text:
    if re.fullmatch(r"[+-]?[0-9]+", word):
        return Text(
            f"{excerpt(word)} is past the limit of {limits.DIGITS} digits",
            f"{excerpt(word)} 超过了 {limits.DIGITS} 位数字的上限",
        )
    if re.search(r"[0-9][,;，；]", word):
        return Text(
            f"{excerpt(word)} is not a whole number; separate numbers with spaces only",
            f"{excerpt(word)} 不是整数；数与数之间只能用空格分隔",
        )
    return Text(f"{excerpt(word)} is not a whole number", f"{excerpt(word)} 不是整数")
