"""Judge an output against the right answers, case by case."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..case import Format
from ..language import Text, located
from ..reading.tidy import plain_characters, unix_lines
from . import messages
from .verdict import Verdict

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e[+-]?[0-9]{1,2})?")
_LONGEST_LINE = 200


class CaseVerdict(NamedTuple):
    verdict: Verdict
    expected: str
    got: str | None
    value: int | None
    """The answer that the line seems to give, whatever its format."""
    fault: Text | None = None


class Comparison(NamedTuple):
    cases: list[CaseVerdict]
    faults: list[Text]
    """Format faults that belong to no case."""
    notes: list[Text]

    @property
    def verdict(self) -> Verdict:
        verdicts = {case.verdict for case in self.cases}
        if Verdict.WRONG_ANSWER in verdicts:
            return Verdict.WRONG_ANSWER
        if self.faults or Verdict.FORMAT_FAULT in verdicts:
            return Verdict.FORMAT_FAULT
        return Verdict.ACCEPTED

    @property
    def cases_right(self) -> int:
        return sum(case.verdict == Verdict.ACCEPTED for case in self.cases)

    @property
    def first_wrong(self) -> int | None:
        """The index of the first case with the worst verdict."""
        worst = self.verdict
        failed = (i for i, case in enumerate(self.cases) if case.verdict == worst)
        return None if worst == Verdict.ACCEPTED else next(failed, None)


class _Line(NamedTuple):
    number: int
    text: str


def compare(form: Format, answers: Sequence[int], output: str) -> Comparison:
    raw = unix_lines(output.removeprefix("\ufeff")).split("\n")
    if not raw[-1]:
        raw.pop()
    padded = next((n for n, text in enumerate(raw, 1) if text.strip() and text[-1] in " \t"), None)
    notes = [located(messages.trailing_spaces(), line=padded)] if padded else []

    lines = [_Line(number, text.rstrip(" \t")) for number, text in enumerate(raw, 1)]
    kept, faults = _answer_lines(form, answers, lines)
    cases = [
        _judge(form, answer, kept[index] if index < len(kept) else None)
        for index, answer in enumerate(answers)
    ]
    return Comparison(cases, faults, notes)


def _answer_lines(
    form: Format, answers: Sequence[int], lines: list[_Line]
) -> tuple[list[_Line], list[Text]]:
    """Set aside the lines that answer no case, so that one stray line spoils no others."""
    wanted, faults = len(answers), []
    if blank := next((line for line in lines if not line.text.strip()), None):
        faults.append(located(messages.blank_line(), line=blank.number))
        lines = [line for line in lines if line.text.strip()]

    one_answer = re.compile(re.escape(form.answer_prefix) + r"-?[0-9]+")
    if len(lines) < wanted:
        split = [_Line(n, answer) for n, text in lines for answer in one_answer.findall(text)]
        if len(split) == wanted:
            return split, [*faults, messages.answers_share_a_line()]
    if len(lines) > wanted:
        well_formed = [line for line in lines if one_answer.fullmatch(line.text)]
        right = _right_lines(form, answers, lines)
        kept = next(pick for pick in (right, well_formed, lines) if len(pick) >= wanted)[:wanted]
        used = {line.number for line in kept}
        extra = next(line for line in lines if line.number not in used)
        fault = messages.extra_lines(len(lines) - wanted, extra.text)
        return kept, [*faults, located(fault, line=extra.number)]
    return lines, faults


def _right_lines(form: Format, answers: Sequence[int], lines: list[_Line]) -> list[_Line]:
    """The right answers in order, picked from among the lines for as long as they are there."""
    right: list[_Line] = []
    for line in lines:
        if len(right) < len(answers) and line.text == form.write_answer(answers[len(right)]):
            right.append(line)
    return right


def _judge(form: Format, answer: int, line: _Line | None) -> CaseVerdict:
    expected = form.write_answer(answer)
    if line is None:
        return CaseVerdict(Verdict.FORMAT_FAULT, expected, None, None, messages.missing_line())
    if line.text == expected:
        return CaseVerdict(Verdict.ACCEPTED, expected, expected, answer)

    got = line.text[:_LONGEST_LINE]
    number = _stated_number(form, got)
    value = int(number) if number is not None and number.denominator == 1 else None
    if number is not None and value != answer:
        return CaseVerdict(Verdict.WRONG_ANSWER, expected, got, value)
    if number is None:
        fault = messages.no_number()
    elif form.answer_prefix not in got:
        fault = messages.missing_prefix(form.answer_prefix)
    else:
        fault = messages.written_otherwise()
    return CaseVerdict(Verdict.FORMAT_FAULT, expected, got, value, fault)


def _stated_number(form: Format, line: str) -> Fraction | None:
    """The first number after the answer's prefix if the line has one, and otherwise the last."""
    line = plain_characters(line)
    start = line.find(form.answer_prefix) if form.answer_prefix else -1
    numbers = _NUMBER.findall(line, max(start, 0))
    return Fraction(numbers[-1 if start < 0 else 0]) if numbers else None
