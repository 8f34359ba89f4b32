"""Hold a test file to the judge's exact format and limits, with none of pasting's tolerance."""

import io
import re

from ..errors import InputError
from ..language import Text
from ..problem import Problem
from . import messages
from .numbers import Numbers
from .reader import Reader

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")


def validate(problem: Problem, text: str) -> tuple[int, list[Text]]:
    """The number of cases and any warnings. Raises InputError at the first fault."""
    _check_layout(problem, text)
    reader = Reader(problem, Numbers(text))
    cases = sum(1 for _ in reader)
    return cases, list(reader.warnings.values())


def _check_layout(problem: Problem, text: str) -> None:
    if not text:
        raise InputError(messages.no_input())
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
            raise InputError(fault, case or None, number)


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
