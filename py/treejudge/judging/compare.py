"""Judge an output against the right answers, case by case."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..basics.language import Text, counted, excerpt, located
from ..problem import Solver
from ..reading.tidy import plain_characters, unix_lines
from .align import align
from .verdict import Verdict

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e[+-]?[0-9]{1,2})?")
_LONGEST_LINE = 200
"""Only so much of a wrong line is kept: no answer is nearly as long."""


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
    stops_early: bool = False
    """The answers are right as far as they go, which is not to the end."""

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
        """The index of the first case with the worst verdict, if a case is to blame."""
        worst = self.verdict
        failed = (i for i, case in enumerate(self.cases) if case.verdict == worst)
        return None if worst == Verdict.ACCEPTED or self.stops_early else next(failed, None)

    @property
    def advice(self) -> list[Text]:
        """How to go on from an output alone, which cannot show what one case does to the next."""
        answered, cases = self.cases_right, len(self.cases)
        if self.stops_early:
            crashed = Text(
                f"The output stops after {answered:,} of {cases:,} answers, so the program "
                "probably crashed. What was still in its buffer was lost, so the next case may "
                "not be the cause. To find it, flush after each answer (endl, or fflush(stdout)) "
                "and run it again.",
                f"输出在 {cases:,} 个答案中的第 {answered:,} 个之后就中断了，程序很可能崩溃了。"
                "缓冲区里的内容随之丢失，所以原因未必是紧接着的那一组。"
                "请在每个答案之后刷新输出（endl 或 fflush(stdout)）再运行一次，即可定位。",
            )
            return [crashed]
        if self.verdict != Verdict.WRONG_ANSWER or not self.first_wrong:
            return []
        case = self.first_wrong + 1
        try_it_alone = Text(
            f"If your program passes case {case} alone, an earlier case leaves something behind, "
            f"such as a memo that is not cleared. Then run cases 1 to {case} together.",
            f"如果你的程序单独运行第 {case} 组能通过，说明前面的数据留下了未清空的状态，"
            f"例如记忆化表。这时请把第 1 至 {case} 组放在一起运行。",
        )
        return [try_it_alone]


class _Line(NamedTuple):
    number: int
    text: str


def compare(solver: Solver, answers: Sequence[int], output: str) -> Comparison:
    raw = unix_lines(output.removeprefix("\ufeff")).split("\n")
    if not raw[-1]:
        raw.pop()
    padded = next((n for n, text in enumerate(raw, 1) if text.strip() and text[-1] in " \t"), None)
    spaces = Text(
        "there are spaces at the end of the line, which some judges do not forgive",
        "行末有空格，有些评测机不会忽略它们",
    )
    notes = [located(spaces, line=padded)] if padded else []

    lines = [_Line(number, text.rstrip(" \t")) for number, text in enumerate(raw, 1)]
    kept, faults = _answer_lines(solver, answers, lines)
    if kept and len(kept) < len(answers) and not output.endswith(("\n", "\r")):
        # A buffer that is lost can end in the middle of an answer.
        whole = solver.write_answer(answers[len(kept) - 1])
        kept = kept[:-1] if whole.startswith(kept[-1].text) and whole != kept[-1].text else kept
    cases = [
        _judge(solver, answer, kept[index] if index < len(kept) else None)
        for index, answer in enumerate(answers)
    ]
    right_so_far = all(case.verdict != Verdict.WRONG_ANSWER for case in cases)
    return Comparison(cases, faults, notes, right_so_far and len(kept) < len(cases) > 1)


def _answer_lines(
    solver: Solver, answers: Sequence[int], lines: list[_Line]
) -> tuple[list[_Line], list[Text]]:
    """Set aside the lines that answer no case, so that one stray line spoils no others."""
    wanted, faults = len(answers), []
    if blank := next((line for line in lines if not line.text.strip()), None):
        faults.append(
            located(Text("the output has a blank line", "输出中有空行"), line=blank.number)
        )
        lines = [line for line in lines if line.text.strip()]

    one_answer = re.compile(re.escape(solver.answer_prefix) + r"-?[0-9]+")
    if len(lines) < wanted and not any(one_answer.sub("", line.text).strip() for line in lines):
        split = [_Line(n, answer) for n, text in lines for answer in one_answer.findall(text)]
        if len(split) == wanted:
            return split, [
                *faults,
                Text("each answer needs a line of its own", "每个答案应当独占一行"),
            ]
    if len(lines) > wanted:
        well_formed = [line for line in lines if one_answer.fullmatch(line.text)]
        pool = well_formed if len(well_formed) >= wanted else lines
        expected = list(map(solver.write_answer, answers))
        kept = [pool[at] for at in align(expected, [line.text for line in pool])]
        used = {line.number for line in kept}
        extra = next(line for line in lines if line.number not in used)
        surplus, first = len(lines) - wanted, excerpt(extra.text)
        fault = Text(
            f"the output has {counted(surplus, 'extra line')}, starting with “{first}”",
            f"输出多了 {surplus:,} 行，第一处是“{first}”",
        )
        return kept, [*faults, located(fault, line=extra.number)]
    return lines, faults


def _judge(solver: Solver, answer: int, line: _Line | None) -> CaseVerdict:
    expected = solver.write_answer(answer)
    if line is None:
        return CaseVerdict(
            Verdict.FORMAT_FAULT, expected, None, None, Text("the line is missing", "缺少这一行")
        )
    if line.text == expected:
        return CaseVerdict(Verdict.ACCEPTED, expected, expected, answer)

    got = line.text[:_LONGEST_LINE]
    number = _stated_number(solver, got)
    value = int(number) if number is not None and number.denominator == 1 else None
    if number is not None and value != answer:
        return CaseVerdict(Verdict.WRONG_ANSWER, expected, got, value)
    if number is None:
        fault = Text("the line holds no number", "这一行没有数")
    elif solver.answer_prefix not in got:
        fault = Text(
            f"the value is right, but the {solver.answer_prefix} is missing",
            f"数值正确，但缺少 {solver.answer_prefix}",
        )
    else:
        fault = Text("the value is right, but it is written otherwise", "数值正确，但写法不对")
    return CaseVerdict(Verdict.FORMAT_FAULT, expected, got, value, fault)


def _stated_number(solver: Solver, line: str) -> Fraction | None:
    """The first number after the answer's prefix if the line has one, and otherwise the last."""
    line = plain_characters(line)
    start = line.find(solver.answer_prefix) if solver.answer_prefix else -1
    numbers = _NUMBER.findall(line, max(start, 0))
    return Fraction(numbers[-1 if start < 0 else 0]) if numbers else None
