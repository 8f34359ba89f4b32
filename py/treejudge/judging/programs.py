"""The one way from judging to the runners."""

from collections.abc import Mapping, Sequence

from ..basics.errors import InputError
from ..basics.language import Text
from . import browser, program_files
from .faults import Fault, Kind
from .runs import Ending, Role, Run, Running, Traits, Trial

_CHECKED_SLOWDOWN = 30
"""A checked run gets this many times the plain run's time, since it is not optimised as much."""
_LEAST_CHECKED_SECONDS = 2.0
"""A sanitizer takes a while to start, and to report."""
_CHECKED_MEMORY = 4
"""Times the trial's memory, for the sanitizer's own records."""
_QUOTED_LENGTH = 600
_FIRST_RUN_SECONDS = 0.5
"""A program that finds no file to read often loops for ever."""


class Programs:
    def __init__(self, traits: Mapping[Role, Traits]) -> None:
        self.traits = traits
        self.seconds_spent = 0.0
        self._without_checks: dict[Role, Fault] = {}
        self._input_names: dict[Role, Sequence[str]] = {}

    def run(self, trial: Trial, before: Trial | None = None) -> Running[Run]:
        """With the input where the program looks for it, and the output from where it leaves it.

        `before` is another program's trial, which is likely to come next.
        """
        if trial.program not in self._input_names:
            return (yield from self._run_first(trial))
        # No first run starts early, since it may yet be refused.
        if before and not before.timed and before.program in self._input_names:
            names = self._input_names[before.program]
            trial = trial._replace(beside=before._replace(input_names=names))
        return (yield from self._run(trial))

    def _run_first(self, trial: Trial) -> Running[Run]:
        """It shows which files, if any, must hold the input from now on."""
        role, traits = trial.program, self.traits[trial.program]
        self._input_names[role] = ()
        if role in ("checker", "generator") or not program_files.may_open_files(traits):
            return (yield from self._run(trial))
        program_files.refuse_before_running(traits)
        run = yield from self._run(trial._replace(seconds=min(trial.seconds, _FIRST_RUN_SECONDS)))
        self._input_names[role] = program_files.input_names(traits, run)
        if run.ending == Ending.TIME or self._input_names[role]:
            run = yield from self._run(trial)
        program_files.refuse_after_running(traits, run)
        return run

    def _run(self, trial: Trial) -> Running[Run]:
        names = self._input_names[trial.program]
        run = yield from browser.run_allowing_for_load(trial._replace(input_names=names))
        run = browser.allowing_for_catch(run, self.traits[trial.program])
        self.seconds_spent += run.seconds
        if trial.program in ("checker", "validator"):
            return run
        return run._replace(output=program_files.judged_output(run, reads_a_file=bool(names)))

    def has_checks(self, role: Role) -> bool:
        return self.traits[role].has_checked_build and role not in self._without_checks

    def run_checked(self, trial: Trial, plain: Run, most_seconds: float) -> Running[Run | None]:
        """The trial that gave `plain`, with the checks on. None if the program has none."""
        if plain.checked:
            return plain
        if not self.has_checks(trial.program):
            return None
        wanted = 0 if plain.ending == Ending.TIME else _CHECKED_SLOWDOWN * plain.seconds
        run = yield from self.run(
            trial._replace(
                checks=True,
                timed=False,
                seconds=max(_LEAST_CHECKED_SECONDS, min(wanted, most_seconds)),
                memory_bytes=_CHECKED_MEMORY * trial.memory_bytes,
            )
        )
        if run.faults and run.faults[-1].kind is Kind.NO_CHECKS:
            self._without_checks[trial.program] = run.faults[-1]
            return None
        return run

    def notes(self) -> list[Text]:
        return [
            Text(
                f"{self.traits[role].name} was not checked for undefined behaviour: {why.text.en}",
                f"未检查 {self.traits[role].name} 的未定义行为：{why.text.zh}",
            )
            for role, why in self._without_checks.items()
        ]


class BrokenProgramError(InputError):
    """The trusted program, the checker or the validator failed, so nothing can be judged."""

    def __init__(self, reason: Text, given: str, output: str | None = None) -> None:
        en, zh = f"{reason.en}\nInput:\n{_quoted(given)}", f"{reason.zh}\n输入：\n{_quoted(given)}"
        if output is not None:
            en, zh = f"{en}\nOutput:\n{_quoted(output)}", f"{zh}\n输出：\n{_quoted(output)}"
        super().__init__(Text(en, zh))


def _quoted(text: str) -> str:
    return text[:_QUOTED_LENGTH].rstrip("\n") + "…" * (len(text) > _QUOTED_LENGTH)
