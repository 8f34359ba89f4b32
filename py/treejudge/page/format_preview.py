"""What the page shows of a pasted statement, and beside a format while it is typed."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from ..basics.data import Data
from ..basics.language import Text
from ..generating.generate import example_input
from ..guessing import is_a_statement, read_statement
from ..guessing.fit import first_fault
from ..notation.format import Format
from ..problems.tree import own_problem
from ..reading.tidy import tidy

_WORD = re.compile(r"(?:(?P<name>[\w-]+)=)?(?P<range>[^\s;|\[\]]+)")
_CHINESE_NAMES = {
    "time": "时间", "memory": "内存", "cases": "数据组数", "tree": "树", "values": "点权",
    "weights": "边权", "letters": "字母", "lines": "行数", "query": "询问",
}  # fmt: skip


def describe_statement(text: str) -> Data:
    statement, in_utf16 = read_statement(text), _utf16_indices(text)
    tolerance = {"value": statement.tolerance, "words": statement.tolerance_words}
    return {
        "title": statement.title,
        "format": statement.notation,
        "limits": [
            {**limit._asdict(), "name": _name(limit.name), "found": limit.is_found}
            for limit in statement.limits
        ],
        "samples": [sample._asdict() for sample in statement.samples],
        "seconds": statement.seconds,
        "megabytes": statement.megabytes,
        "tolerance": tolerance if statement.tolerance else None,
        "severalAnswers": statement.several_answers or None,
        "hasAbsoluteTolerance": statement.has_absolute_tolerance,
        "anyCase": statement.any_case or None,
        "sentences": [
            {**sentence._asdict(), "start": in_utf16(sentence.start), "end": in_utf16(sentence.end)}
            for sentence in statement.sentences
        ],
        "notes": statement.notes,
    }


def describe_format(typed: str, samples: Sequence[str]) -> Data:
    if is_a_statement(typed):
        return {"isStatement": True}
    problem = own_problem(typed)
    example = example_input(problem)
    return {
        "example": example,
        "whole": not example.endswith("…\n"),
        "misfit": _misfit(problem.format, samples),
        "asks": list(_asks(problem.format, typed)),
    }


def _utf16_indices(text: str) -> Callable[[int], int]:
    """Turns an index in the text into JavaScript's, for which an emoji is two characters."""
    pairs = [found.start() for found in re.finditer("[^\0-\uffff]", text)]
    return lambda index: index + bisect_left(pairs, index)


def _name(name: str) -> Text:
    """Most are the statement's own, which need no translation."""
    if name.startswith("sum of "):
        return Text(name, f"{name.removeprefix('sum of ')} 的总和")
    return Text(name, " ".join(_CHINESE_NAMES.get(word, word) for word in name.split()))


def _misfit(parsed: Format, samples: Sequence[str]) -> Text | None:
    """A format that misreads the statement's own sample would blame a right program."""
    for number, sample in enumerate(samples, 1):
        if fault := first_fault(parsed, tidy(sample).text):
            return Text(f"sample {number}, {fault.text.en}", f"样例 {number}，{fault.text.zh}")
    return None


def _asks(parsed: Format, typed: str) -> Iterator[Data]:
    """Each range that has a `?`, and where it is in UTF-16 units, as JavaScript counts."""
    for found in _WORD.finditer(typed):
        if "?" in found[0] and any(word.strip("[]") == found[0] for word in parsed.unconfirmed):
            start = _utf16_indices(typed)(found.start("range"))
            yield {
                "label": _label(found["name"], re.split(r"[;\n]", typed[: found.start()])[-1]),
                "value": found["range"].replace("?", ""),
                "start": start,
                "end": start + len(found["range"]),
                "around": _around_one_bound(found["range"]),
            }


def _around_one_bound(written: str) -> tuple[str, str]:
    """A lone answer is the upper bound, unless the statement gave that one."""
    low, dots, high = written.partition("..")
    if not dots:
        return "", ""
    return (low.replace("?", "") + dots, "") if "?" in high else ("", dots + high)


def _label(name: str | None, before: str) -> Text:
    """`before` is the range's clause, up to it."""
    words = before.split()
    if name:
        return Text(name, name)
    match words:
        case ["total", what]:
            return _name(f"sum of {what}")
        case ["cases" | "letters" as what]:
            return _name(what)
        case ["edges" | "edge", *_] | ["parent", "lines", *_]:
            return _name("weights")
        case [count, *_] if "lines" in words[:2] and count != "value":
            earlier = before.partition("lines")[2].rpartition("|")[2].split()
            number = len(earlier) + 1 + ("edge-ends" in earlier)
            query = " ".join([*earlier, "…"])
            return Text(f"word {number} of the query “{query}”", f"询问“{query}”的第 {number} 项")
    return _name("values")
