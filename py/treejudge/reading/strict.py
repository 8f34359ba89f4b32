"""Hold a test file to the judge's exact format and limits, with none of pasting's tolerance."""

import io
import re

from ..errors import InputError
from ..language import Text
from ..problem import Problem
from . import messages
from .diagnose import diagnose
from .numbers import Numbers
from .reader import Reader

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")


def validate(problem: Problem, text: str) -> tuple[int, list[Text]]:
    """The number of cases and any warnings. Raises InputError at the first fault."""
    layout_fault = _layout_fault(problem, text)
    reader = Reader(problem, Numbers(text))
    try:
        cases = sum(1 for _ in reader)
    except InputError as error:
        # A missing count or an extra edge spoils the layout too, but has a better name.
        cause = error if reader.numbers.obstacle else diagnose(error, reader, ())
        raise (layout_fault if layout_fault and cause is error else cause) from None
    if layout_fault:
        raise layout_fault
    return cases, list(reader.warnings.values())


def _layout_fault(problem: Problem, text: str) -> InputError | None:
    form = problem.format
    case = edges_left = 0
    for number, line in enumerate(io.StringIO(text, newline="\n"), 1):
        is_count = form.counted and number == 1
        case += not is_count and not edges_left
        fault = _line_fault(line, form.width if edges_left else 1)
        if fault is None and edges_left:
            edges_left -= 1
        elif fault is None and is_count:
            if form.judge_cases and int(line) > form.judge_cases:
                fault = messages.many_cases(int(line), form.judge_cases)
        elif fault is None:
            edges_left = form.edge_count(int(line))
            if int(line) not in form.judge_sizes:
                fault = messages.outside_judge(int(line), form.judge_sizes, problem.size_noun)
        if fault:
            return InputError(fault, case or None, number)
    return None


def _line_fault(line: str, width: int) -> Text | None:
    if "\r" in line:
        return messages.carriage_return()
    if not line.endswith("\n"):
        return messages.no_final_newline()
    if line == "\n":
        return messages.blank_line()
    words = line[:-1].split(" ")
    for word in words:
        if not _PLAIN_NUMBER.fullmatch(word):
            return messages.not_plain(word) if word else messages.extra_space()
    return None if len(words) == width else messages.wrong_width(len(words), width)
