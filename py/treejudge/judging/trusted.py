"""Answers from the program that the user trusts, and whether one can be believed."""

import math
from collections.abc import Sequence

from ..basics.case import Case, count_items, largest_size
from ..basics.language import Text
from ..basics.limits import INPUT_BYTES
from .endings import has_whole_output, is_clean, what_happened
from .faults import Kind
from .programs import BrokenProgramError, Programs
from .runs import Ending, Run, Running, Trial
from .setup import GIGABYTE, Setup
from .sizes import items_in
from .tokens import first_difference

TRUSTED_SECONDS = 3.0
"""A quadratic brute force in C++ manages some 30,000 vertices in this time."""

_MEMORY_BYTES = 4 * GIGABYTE
_MOST_CHECKED_SECONDS = 60.0
"""A verdict hangs on the checked run, so it is worth waiting for."""
_SMALL_CASE = 8
_SMALL_INPUT = 200
"""No brute force outgrows its arrays on cases of `_SMALL_CASE` vertices and this many items."""
_SMALL_FOR_A_BRUTE_FORCE = 5
"""Even trying every order of the vertices, or every tree, is quick up to here."""


class TrustedProgram:
    def __init__(self, setup: Setup, programs: Programs) -> None:
        self.gave_up: Text | None = None
        """What happened on the first input that it gave no answer to."""
        self._setup = setup
        self._programs = programs
        self._has_read_input = self._has_printed = False
        self._most_answered = 0
        self._least_unanswered = math.inf
        self._latest: tuple[Trial, Run] | None = None
        """A failing input is judged several times."""
        self._believed: str | None = None

    def may_answer(self, cases: Sequence[Case], text: str = "") -> bool:
        """Just below an input that it gave up on, it would only use up its time again."""
        items = items_in(cases, text)
        return items <= self._most_answered or 2 * items <= self._least_unanswered

    def run(
        self,
        cases: Sequence[Case],
        text: str,
        seconds: float,
        *,
        keeps_errors: bool = False,
        before: Trial | None = None,
    ) -> Running[Run]:
        """A whole output is an answer, but it blames no one until `doubt` has found nothing."""
        if (
            self._latest
            and self._latest[0].text == text
            and self._latest[0].keeps_errors >= keeps_errors
        ):
            return self._latest[1]
        items = items_in(cases, text)
        trial = Trial(
            "trusted", text, seconds, _MEMORY_BYTES, INPUT_BYTES, keeps_errors=keeps_errors
        )
        run = yield from self._programs.run(trial, before)
        if run.checked and run.ending == Ending.CRASH and _is_small(cases, text):
            # The checks may have stopped it at something that it survives without them.
            run = yield from self._programs.run(trial._replace(timed=True))
        self._has_read_input |= run.read_input
        if has_whole_output(run):
            self._latest = trial, run
            self._most_answered = max(self._most_answered, items)
            if run.output.strip():
                self._has_printed = True
            else:
                self.require_reading()
        else:
            self._least_unanswered = min(self._least_unanswered, items)
            yield from self._give_up(cases, trial, run)
        return run

    def require_reading(self) -> None:
        """Its latest output answers some other input, or none, if it has never read ours."""
        if self._latest and not self._has_read_input:
            reason = Text(
                "the trusted program ended without reading the test, which is on its standard "
                "input, so it gave no answer to it.",
                "对拍程序没有读取标准输入中的测试数据就结束了，因此没有给出它的答案。",
            )
            raise BrokenProgramError(reason, self._latest[0].text)

    def doubt(self, cases: Sequence[Case]) -> Running[Text | None]:
        """What speaks against the latest answer. A brute force often overflows without a sign."""
        assert self._latest
        trial, plain = self._latest
        if self._believed == trial.text:
            return None
        self.require_reading()
        checked = yield from self._programs.run_checked(trial, plain, _MOST_CHECKED_SECONDS)
        again = checked or (
            yield from self._programs.run(trial._replace(seconds=2 * trial.seconds))
        )
        if not is_clean(again):
            en, zh = what_happened(again)
            is_a_bug = any(fault.kind.is_a_bug for fault in again.faults)
            return Text(en, zh) if is_a_bug else Text(f"{en} when it was checked", f"在复查时{zh}")
        if not plain.output.strip() and not (self._has_printed and _is_small(cases, trial.text)):
            # Many a brute force starts with `if (n > 500) return 0`, or still lacks its `print`.
            return Text("printed nothing", "没有任何输出")
        if self._differ(plain, again):
            doubt = Text("gave two different outputs", "两次运行的输出不同")
            if _is_small(cases, trial.text):
                raise _error(trial, doubt)
            return doubt
        self._believed = trial.text
        return None

    def _differ(self, first: Run, second: Run) -> bool:
        if "checker" in self._setup.programs or self._setup.several_answers:
            return False
        return bool(first_difference(first.text, second.text, self._setup.tolerance))

    def _give_up(self, cases: Sequence[Case], trial: Trial, run: Run) -> Running[None]:
        """On a small input it cannot be trusted at all, or the format is not the one it reads."""
        kinds, is_small = {fault.kind for fault in run.faults}, _is_small(cases, trial.text)
        if run.ending == Ending.UNSUPPORTED and not kinds & {Kind.NARROW_TYPE, Kind.KILLED}:
            raise _error(trial, what_happened(run))
        if run.ending in (Ending.TIME, Ending.MEMORY) or Kind.KILLED in kinds:
            is_least = len(cases) == 1 and cases[0].vertices <= _SMALL_FOR_A_BRUTE_FORCE
            if is_small and is_least and trial.seconds >= TRUSTED_SECONDS:
                raise _error(trial, what_happened(run))
        # Short text may still hold a number that is too large for it, once it has shown it works.
        elif is_small and (cases or not self._latest):
            checked = yield from self._programs.run_checked(trial, run, _MOST_CHECKED_SECONDS)
            with_its_line = checked if checked and checked.faults else run
            raise _error(trial, what_happened(with_its_line))
        self.gave_up = self.gave_up or what_happened(run)


def _error(trial: Trial, happened: Text) -> BrokenProgramError:
    reason = Text(
        f"the trusted program {happened.en}. Check that the input is in the format that it reads, "
        "and that the ranges are ones it can manage.",
        f"对拍程序{happened.zh}。请检查格式是否与它读入的一致，以及各个范围是否在它的能力之内。",
    )
    return BrokenProgramError(reason, trial.text)


def _is_small(cases: Sequence[Case], text: str) -> bool:
    if not cases:
        return items_in(cases, text) <= _SMALL_CASE
    return largest_size(cases) <= _SMALL_CASE and count_items(cases) <= _SMALL_INPUT
