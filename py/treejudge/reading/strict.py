"""Hold a test file to the judge's exact format and limits, with none of pasting's tolerance.

Each case is read, written out again, and must come out as the very same text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text, excerpt
from ..notation.format import Format
from . import messages
from .diagnose import explain
from .reader import Reader
from .tidy import Tidied

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")


def validate(format: Format, text: str) -> tuple[int, list[Text]]:
    """The number of cases and any warnings. Raises InputError at the first fault."""
    reader, exact = Reader(format, text), _ExactText(format, text)
    cases = 0
    for case in _cases(reader, exact):
        if format.counted and not cases:
            exact.expect(format.write_start(reader.numbers.at(0) or 0), None)
        cases += 1
        exact.expect(format.write_case(case), cases)
        if reader.cursor.first_breach:
            raise reader.cursor.first_breach
    if reader.cursor.first_breach:
        raise reader.cursor.first_breach
    exact.expect(format.write_end(), None)
    if fault := exact.first_fault([(1, None)], None):
        raise fault
    return cases, list(reader.cursor.warnings.values())


def _cases(reader: Reader, exact: "_ExactText") -> Iterator[Case]:
    try:
        yield from reader
    except InputError as error:
        # A missing count or an extra edge also puts a line out of shape, but is the better message.
        source = Tidied(reader.numbers.text, [])
        cause = error if reader.numbers.bad_word else explain(error, reader, source)
        if cause.reason != error.reason:
            raise cause from None
        cursor = reader.cursor
        count = [(1, 1)] if reader.format.counted and cursor.case and not exact.offset else []
        misshapen = exact.first_fault([*count, *cursor.line_widths, (1, None)], cursor.case)
        faults = (fault for fault in (cursor.first_breach, misshapen, error) if fault)
        raise min(faults, key=lambda fault: fault.line or 0) from None


class _ExactText:
    """Walks through the text, which has been just as a judge would write it up to `offset`."""

    def __init__(self, format: Format, text: str) -> None:
        self._has_words = format.has_words
        self._counted = format.counted
        self._text = text
        self.offset = 0

    def expect(self, written: str, case: int | None) -> None:
        if self._text.startswith(written, self.offset):
            self.offset += len(written)
            return
        found = chain(self._lines(), repeat(""))
        for number, (wanted, line) in enumerate(zip(written.splitlines(True), found, strict=False)):
            if line != wanted:
                words = wanted.split()
                fault = _line_fault(line, len(words), set(words).__contains__)
                raise self._error(fault or _not_plain(line), case, number)

    def first_fault(
        self, line_widths: Iterable[tuple[int, int | None]], case: int | None
    ) -> InputError | None:
        """For lines that could not be read, so that at most their widths are known."""
        widths = (width for lines, width in line_widths for _ in range(lines))
        for number, (width, line) in enumerate(zip(widths, self._lines(), strict=False)):
            if fault := _line_fault(
                line, width, lambda word: self._has_words and word.isprintable()
            ):
                return self._error(fault, case, number)
        return None

    def _lines(self) -> Iterator[str]:
        return (found[0] for found in _LINE.finditer(self._text, self.offset))

    def _error(self, fault: Text, case: int | None, lines_on: int) -> InputError:
        line = self._text.count("\n", 0, self.offset) + 1 + lines_on
        return InputError(fault, None if self._counted and line == 1 else case, line)


def _line_fault(line: str, width: int | None, is_word: Callable[[str], bool]) -> Text | None:
    if "\r" in line:
        return Text(
            "the line holds a carriage return (a Windows line end)",
            "这一行含有回车符（Windows 换行）",
        )
    if width == 0:
        english = "a list with nothing in it still needs its blank line"
        return None if line == "\n" else Text(english, "列表为空时也要保留那一个空行")
    if not line.endswith("\n"):
        return Text("the last line does not end with a newline", "最后一行末尾没有换行符")
    if line == "\n":
        return Text("the line is blank", "这是一个空行")
    words = line[:-1].split(" ")
    if "" in words:
        return Text("the line has an extra space", "这一行有多余的空格")
    odd = [word for word in words if not _PLAIN_NUMBER.fullmatch(word) and not is_word(word)]
    if odd:
        return _not_plain(odd[0])
    return None if width in (None, len(words)) else messages.wrong_width(len(words), width or 0)


def _not_plain(word: str) -> Text:
    return Text(
        f"“{excerpt(word)}” is not a plainly written whole number",
        f"“{excerpt(word)}”不是规范书写的整数",
    )
