"""Run the user's program until its ending can be believed."""

from ..basics.language import Text, counted
from ..basics.limits import INPUT_BYTES, MEGABYTE
from .endings import Outcome, fault_found_by, outcome_of, seconds_blamed_past
from .programs import Programs
from .runs import Ending, Run, Running, Trial
from .setup import GIGABYTE, Limits

_OVERTIME = 2.0
"""A run goes on for up to so many seconds past its limit, to show by how much it misses."""
_PATIENCE = 10.0
"""The least seconds that a run gets where time proves nothing."""
_MOST_CHECKED_SECONDS = 10.0
"""A checked run that does not finish only loses the line of a fault, so it is not waited for."""
_OUTPUT_ROOM = 64
"""Times the input or the right output. Another right answer may have far more steps or digits."""
_TINY_OUTPUT_SHARE = 8
"""With no right output to go by, a tiny input gets this fraction of the largest output."""
_SLOW_SHARE = 0.5
"""Past this share of the limit, a slower judge may refuse the run."""
_COSTLY_ERROR_BYTES = MEGABYTE // 4
"""Standard error has no buffer. This is some 100,000 writes, or a tenth of a second at least."""


class Contestant:
    def __init__(self, programs: Programs, limits: Limits) -> None:
        self._traits = programs.traits["mine"]
        self._programs = programs
        self._limits = limits
        self._unfinished_checks = 0
        self._has_run = self.has_read_input = False
        blamed_past = seconds_blamed_past(limits, self._traits)
        self.seconds = blamed_past or max(limits.seconds, _PATIENCE)
        """What a run gets before it is over the limit."""

    def trial(self, text: str, *, timed: bool, keeps_errors: bool) -> Trial:
        """For a right output that is no longer than the input, as most are."""
        # With room to spare, an endless recursion is seen to overflow its stack.
        memory = self._limits.memory_bytes + GIGABYTE * (self._traits.language != "java")
        seconds = self.seconds + min(self.seconds, _OVERTIME)
        room = output_room(text, b"", tiny=False)
        return Trial("mine", text, seconds, memory, room, timed=timed, keeps_errors=keeps_errors)

    def run(self, trial: Trial, *, tiny: bool) -> Running[tuple[Run, Outcome]]:
        """A busy computer slows a run now and then, so a limit must be passed every time."""
        run, outcome = yield from self._run_once(trial, tiny)
        if run.checked and (_is_over_a_limit(outcome) or outcome.skip_reason):
            trial = trial._replace(timed=True)
            run, outcome = yield from self._run_once(trial, tiny)
        if not _is_over_a_limit(outcome) or trial.seconds < self.seconds:
            return run, outcome
        # A run that had to be stopped missed by far, and costs the most to repeat.
        repeats = 2 if run.ending == Ending.EXIT else 0 if tiny else 1
        for _ in range(repeats):
            again = yield from self._run_once(trial._replace(seconds=self.seconds), tiny)
            if not _is_over_a_limit(again[1]):
                return again
        return run, outcome

    def with_checks(
        self, trial: Trial, run: Run, outcome: Outcome, *, tiny: bool
    ) -> Running[Outcome]:
        """The outcome, with a fault that says more if the checked build finds one."""
        checked = yield from self._programs.run_checked(trial, run, _MOST_CHECKED_SECONDS)
        if checked is None:
            return outcome
        fault = fault_found_by(checked, run, tiny=tiny)
        self._unfinished_checks += not fault and checked.ending != Ending.EXIT
        says_more = fault and (fault.line or not outcome.fault)
        return outcome._replace(fault=fault) if says_more else outcome

    def without_reading(self, run: Run) -> Text | None:
        """For a run that failed: the rest of the verdict's line, if the input was never read."""
        name = self._traits.name
        if self.has_read_input:
            return None
        if run.ending != Ending.EXIT or run.status:
            return Text(f"before {name} had read any input", f"此时 {name} 尚未读取任何输入")
        en = f"{name} ended without reading the test, which is on its standard input"
        zh = f"{name} 没有读取标准输入中的测试数据就结束了"
        if self._traits.source:
            return Text(en, zh)
        return Text(
            f"{en}; if it reads a file, give its source", f"{zh}；如果它读的是文件，请提供源代码"
        )

    def notes_on_a_pass(self) -> list[Text]:
        name, unfinished, notes = self._traits.name, self._unfinished_checks, []
        if self._has_run and not self.has_read_input:
            notes.append(Text(f"{name} never read its input.", f"{name} 从未读取输入。"))
        if unfinished:
            notes.append(
                Text(
                    f"The checks for undefined behaviour did not finish on "
                    f"{counted(unfinished, 'input')}.",
                    f"有 {unfinished:,} 份输入未能完成未定义行为检查。",
                )
            )
        return notes

    def notes_on_debug_output(self, run: Run) -> list[Text]:
        """For its slowest run. What the writing cost is not known, only how much there was."""
        is_slow = run.seconds > _SLOW_SHARE * self._limits.seconds
        # The page drops it at little cost, so there a quick run says nothing of a judge's.
        if not (is_slow or self._traits.slowdown != 1) or run.error_bytes < _COSTLY_ERROR_BYTES:
            return []
        megabytes = run.error_bytes / MEGABYTE
        note = Text(
            f"In a run of {run.seconds:.1f} s it wrote {megabytes:,.1f} MB to standard error. A "
            "judge counts the time that this takes, so remove the debug output and hunt again.",
            f"程序在用时 {run.seconds:.1f} 秒的一次运行中向标准错误写了 {megabytes:,.1f} MB。"
            "评测机同样会计入这部分时间，请删去调试输出后重试。",
        )
        return [note]

    def _run_once(self, trial: Trial, tiny: bool) -> Running[tuple[Run, Outcome]]:
        run = yield from self._programs.run(trial)
        self._has_run = True
        self.has_read_input |= run.read_input
        return run, outcome_of(run, self._traits, self._limits, tiny=tiny)


def output_room(text: str, expected: bytes | None, *, tiny: bool) -> int:
    """No right program writes so many bytes, and an endless loop soon does."""
    if expected is None:
        return INPUT_BYTES // (_TINY_OUTPUT_SHARE if tiny else 1)
    return min(max(MEGABYTE, _OUTPUT_ROOM * len(text), _OUTPUT_ROOM * len(expected)), INPUT_BYTES)


def _is_over_a_limit(outcome: Outcome) -> bool:
    return bool(outcome.verdict and outcome.verdict.is_a_limit)
