"""What the count of numbers on each line says about an input.

The reader ignores line ends, as scanf does. A number too many or too few therefore shifts all that
follow, and the reader fails somewhere else, or not at all. The widths show the line to blame. All
of this is for a format whose case is a size, and then a line for each edge.
"""

from collections.abc import Sequence
from itertools import islice

from ...basics.errors import InputError
from ...basics.language import Text, counted
from ...notation.format import Format
from ...problem import Problem
from .. import messages
from ..numbers import Numbers
from ..reader import Reader

_SAMPLED_LINES = 60
"""Enough lines that a few mistyped ones do not hide the shape of the rest."""

_SHIFTED_CASES = 20
"""Shifted numbers can pass for a few small cases before the reader fails."""

_LONGEST_SHIFTED_CASE = 300
"""In numbers, which is more than any game has. Shifted numbers never form a larger tree."""


def problem_of_widths(text: str, problems: Sequence[Problem]) -> Problem | None:
    """The problem whose edges have as many numbers as most of the text's first lines."""
    widths = _first_widths(text)
    if len(widths) < 2:  # a whole input has run together
        return None
    longer = [width for width in widths if width > 1]
    for problem in problems:
        format = problem.format
        if format.is_edge_list and 2 * longer.count(format.tree.width) > len(longer):
            return problem
    return None


def first_fault(reader: Reader) -> InputError | None:
    """Read to the end. A line of the wrong width is a fault here, even if the numbers read well."""
    error = reader.first_error()
    return wrong_line(reader, error) or error


def wrong_line(reader: Reader, error: InputError | None = None) -> InputError | None:
    """The first line with the wrong width, up to the `error` that stopped the reader, if any."""
    numbers, format, starts = reader.numbers, reader.format, reader.starts
    widths = _first_widths(numbers.text)
    if not format.is_edge_list or len(widths) < 2 or max(widths) == 1:
        return None  # all on one line, or one number to a line
    if format.counted and widths[0] > 1:
        is_several_lines = widths[0] > 2 or numbers.at(0) is None
        return None if is_several_lines else InputError(_not_a_count(), line=numbers.line(0))
    if not error:
        is_large = starts[-1] > _LONGEST_SHIFTED_CASE * len(starts)
        return None if is_large else _first_wrong(reader, 0, numbers.line(starts[-1] - 1))

    last_line = error.line or 0
    if numbers.bad_word:
        last_line = min(last_line, numbers.bad_word.line - 1)
    failed = (error.case or len(starts)) - 1
    return _first_wrong(reader, max(0, failed - _SHIFTED_CASES), last_line)


def _first_wrong(reader: Reader, case: int, last_line: int) -> InputError | None:
    """Walk the lines from the start of a case. Give up where several lines have run together."""
    numbers, format, position = reader.numbers, reader.format, reader.starts[case]
    if numbers.at(position) is None:
        return None
    wanted = format.tree.width
    needed, found = None, 0
    for line, width in numbers.line_widths(numbers.line(position)):
        is_size = needed in (None, found)
        if line > last_line or width not in ((1, 2, wanted) if is_size else range(2 * wanted)):
            return None
        if is_size and width == 1:
            size = numbers.at(position)
            if size is None or size not in format.readable_sizes:
                return None
            case, needed, found = case + (needed is not None), format.edge_count(size), 0
        elif is_size:
            is_end = tuple(numbers.read(position, width)) == format.last_line
            return (
                None if is_end else InputError(_not_a_size(format, width, needed), case + 1, line)
            )
        elif width != wanted:
            return InputError(_not_an_edge(format, width, needed or 0, found), case + 1, line)
        else:
            found += 1
        position += width
    return None


def _first_widths(text: str) -> list[int]:
    return [width for _, width in islice(Numbers(text).line_widths(), _SAMPLED_LINES)]


def _not_a_count() -> Text:
    return Text(
        "the count of cases should stand alone here, but the line has 2 numbers",
        "这一行应当只有数据组数，却有 2 个数",
    )


def _not_a_size(format: Format, width: int, edges_above: int | None) -> Text:
    if edges_above is not None and width == format.tree.width:
        return Text(
            f"the case's size allows {counted(edges_above, *format.edge_noun[:2])}, "
            "and this line is one more",
            f"按这组数据的规模应有 {edges_above:,} 条{format.edge_noun[2]}，这一行是多出来的",
        )
    noun = format.size_noun
    why = Text("", "")
    if format.counted and edges_above is None:
        why = Text("the first number counts the cases, so ", "第一个数是数据组数，所以")
    return Text(
        f"{why.en}the number of {noun.en} should stand alone here, "
        f"but the line has {width} numbers",
        f"{why.zh}这一行应当只有{noun.zh}数，却有 {width} 个数",
    )


def _not_an_edge(format: Format, width: int, needed: int, found: int) -> Text:
    if width > 1:
        return messages.wrong_width(width, format.tree.width)
    short = messages.cut_short(needed, found, format.edge_noun)
    return Text(
        f"{short.en} before this line, which has 1 number and not {format.tree.width}",
        f"在这一行之前，{short.zh}；这一行只有 1 个数，而不是 {format.tree.width} 个",
    )
