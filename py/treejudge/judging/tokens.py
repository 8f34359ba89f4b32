"""Compare two outputs word by word, as most judges do."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.language import Text, excerpt

Span = tuple[int, int]
"""Where a word starts and ends in its text. Empty, at the end of the text, if it is missing."""

_WORD = re.compile(r"[^\s\ufeff]+", re.ASCII)
_REAL = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_INTEGER = re.compile(r"[+-]?[0-9]+")
_USUAL_TOLERANCE = 1e-6
"""What most statements with real answers allow."""
_ROUNDING = 1e-15
"""What testlib adds to a tolerance, so that an error of exactly that much passes."""
_LOOSE_TOLERANCE = 1e-4
"""What some allow, so a number that is this close gets advice to set a tolerance."""


class Difference(NamedTuple):
    text: Text
    expected: Span = (0, 0)
    got: Span = (0, 0)


def parse_tolerance(text: str) -> float:
    written = re.sub(r"^10\^", "1e", text.strip())
    if not (_REAL.fullmatch(written) and 0 <= float(written) < 1):
        raise InputError(
            Text(
                f"the tolerance “{excerpt(text)}” is not a number from 0 to below 1, such as 1e-6",
                f"允许误差“{excerpt(text)}”不是 0 到 1 之间（不含 1）的数，例如 1e-6",
            )
        )
    return float(written)


def words(output: str) -> list[str]:
    return _WORD.findall(output)


def with_each_word(output: str, change: Callable[[str], str]) -> str:
    return _WORD.sub(lambda word: change(word[0]), output)


def is_number(word: str) -> bool:
    return bool(_REAL.fullmatch(word))


def first_difference(
    expected: str, output: str, tolerance: float | None, *, any_case: bool = False
) -> Difference | None:
    """The first that any judge would refuse. `first_leniency` gives what only some would."""
    for index, right, got in _unequal_words(expected, output, tolerance, any_case):
        if not _often_passes(right, got, tolerance):
            spans = _span(expected, index), _span(output, index)
            text = _describe(right, got, tolerance)
            return Difference(_with_position(text, output, spans[1]) if got else text, *spans)
    return None


def first_leniency(
    expected: str, output: str, tolerance: float | None, *, any_case: bool = False
) -> Text | None:
    """For outputs with no difference: what was let pass without the statement's permission."""
    for _, right, got in _unequal_words(expected, output, tolerance, any_case):
        en, zh = _printed_instead(right, got)
        if is_number(right):
            return Text(
                f"{en} If the statement allows an error, give that as the tolerance. Otherwise "
                "print exactly the digits that it asks for.",
                f"{zh}如果题目允许误差，请填写允许误差；否则请严格按题目要求的位数输出。",
            )
        return Text(
            f"{en} Unless the statement allows any letter case, a judge will refuse that.",
            f"{zh}除非题面说明不区分大小写，否则评测机不会接受。",
        )
    return None


def first_relative_error(expected: str, output: str, tolerance: float) -> Text | None:
    """For outputs with no difference: a number that passed only by its relative error."""
    for _, right, got in _unequal_words(expected, output, None, any_case=True):
        if is_number(right) and abs(float(got) - float(right)) > tolerance + _ROUNDING:
            en, zh = _printed_instead(right, got)
            return Text(
                f"{en} The statement seems to allow an absolute error of {tolerance:g}, and no "
                "relative one.",
                f"{zh}题面似乎只允许 {tolerance:g} 的绝对误差。",
            )
    return None


def is_plainly_malformed(expected: str, output: str) -> bool:
    """Whether the output is empty, or has other words where the answer has only numbers."""

    def is_numbers(text: str) -> bool:
        return bool(words(text)) and all(map(is_number, words(text)))

    return not words(output) or (is_numbers(expected) and not is_numbers(output))


def _unequal_words(
    expected: str, output: str, tolerance: float | None, any_case: bool
) -> Iterator[tuple[int, str, str]]:
    """Each pair of words, with its index, that differs by more than the statement allows."""
    pairs = zip_longest(words(expected), words(output), fillvalue="") if expected != output else ()
    for index, (right, got) in enumerate(pairs):
        if right == got or (any_case and right.lower() == got.lower()):
            continue
        if tolerance is None or not _within(right, got, tolerance):
            yield index, right, got


def _often_passes(right: str, got: str, tolerance: float | None) -> bool:
    """Yes for YES, or 1.0 for 1.000000. A hunt that ended on these would hide the real bug."""
    if right.lower() in ("yes", "no"):
        return right.lower() == got.lower()
    are_integers = _INTEGER.fullmatch(right) and _INTEGER.fullmatch(got)
    return tolerance is None and not are_integers and _within(right, got, _USUAL_TOLERANCE)


def _within(right: str, got: str, tolerance: float) -> bool:
    """As testlib has it: the absolute or the relative error is within the tolerance."""
    if not (is_number(right) and is_number(got) and math.isfinite(float(right))):
        return False
    return abs(float(got) - float(right)) <= (tolerance + _ROUNDING) * max(1, abs(float(right)))


def _printed_instead(right: str, got: str) -> Text:
    wanted, shown = excerpt(right), excerpt(got)
    return Text(f"It prints {shown} where {wanted} is expected.", f"应为 {wanted}，实为 {shown}。")


def _describe(right: str, got: str, tolerance: float | None) -> Text:
    wanted, shown = excerpt(right), excerpt(got)
    if not got:
        return Text(
            f"the output ends where {wanted} is expected", f"输出已结束，但此处应为 {wanted}"
        )
    if not right:
        return Text(
            f"the output goes on with {shown} where it should end", f"输出本应结束，却还有 {shown}"
        )
    en, zh = f"expected {wanted}, got {shown}", f"应为 {wanted}，实为 {shown}"
    if right.lower() == got.lower():
        return Text(f"{en}, which differs only in letter case", f"{zh}，两者只有大小写不同")
    if tolerance is None and "." in right and _within(right, got, _LOOSE_TOLERANCE):
        return Text(
            f"{en}, which is close; if the judge allows an error, set a tolerance",
            f"{zh}，两者很接近；如果题目允许误差，请填写允许误差",
        )
    return Text(en, zh)


def _with_position(text: Text, output: str, span: Span) -> Text:
    """On a line of many words, the word's position is often the vertex that it is for."""
    start = output.rfind("\n", 0, span[0]) + 1
    line, word = output.count("\n", 0, start) + 1, len(_WORD.findall(output, start, span[1]))
    is_alone = word == 1 and not output[span[1] :].partition("\n")[0].strip()
    en, zh = ("", "") if is_alone else (f", word {word}", f"第 {word} 项")
    return Text(f"output line {line}{en}: {text.en}", f"输出的第 {line} 行{zh}：{text.zh}")


def _span(text: str, index: int) -> Span:
    found = next(islice(_WORD.finditer(text), index, None), None)
    return found.span() if found else (len(text.rstrip()), len(text.rstrip()))
