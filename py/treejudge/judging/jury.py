"""Whatever makes inputs, and says which are valid and which outputs are right."""

from collections.abc import Sequence

from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text
from .checker import Checker
from .endings import has_whole_output, what_happened
from .generator import Generator
from .programs import BrokenProgramError, Programs
from .runs import Ending, Run, Running, as_text
from .setup import Setup
from .sizes import items_in, keeps_debug_output
from .tokens import Difference, first_difference, first_leniency, first_relative_error
from .trusted import TRUSTED_SECONDS, TrustedProgram
from .validator import Validator


class NeedsCheckerError(BrokenProgramError):
    """The trusted program's answer is not the given one, and only a checker could pass both."""


class Jury:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.problem = setup.problem
        self.programs = Programs(setup.programs)
        self.validator = Validator(self.programs)
        self.trusted = TrustedProgram(setup, self.programs) if "trusted" in setup.programs else None
        self.checker = Checker(self.programs) if "checker" in setup.programs else None
        self.generator = Generator(setup, self.programs) if "generator" in setup.programs else None

    def difference(
        self, text: str, output: bytes, answer: bytes | None
    ) -> Running[Difference | None]:
        if self.checker:
            return (yield from self.checker.difference(text, output, answer))
        expected, setup = as_text(answer or b""), self.setup
        return first_difference(expected, as_text(output), setup.tolerance, any_case=setup.any_case)

    def leniency(self, expected: str, output: str) -> Text | None:
        """For an output with no difference: what a stricter judge would refuse in it."""
        setup = self.setup
        if self.checker:
            return None
        if setup.has_absolute_tolerance and (
            error := first_relative_error(expected, output, setup.tolerance or 0)
        ):
            return error
        return first_leniency(expected, output, setup.tolerance, any_case=setup.any_case)

    def require_agreement(
        self, name: Text, cases: Sequence[Case], text: str, answer: bytes, *, is_sample: bool
    ) -> Running[Run | None]:
        """Raises unless a given answer is the solver's or the trusted program's. Gives its run."""
        if solver := self.problem.solver:
            right = solver.write_output(map(solver.answer, cases))
            if difference := first_difference(right, as_text(answer), None):
                raise InputError(
                    Text(
                        f"the answer given for {name.en} is wrong: {difference.text.en}",
                        f"{name.zh} 附带的答案有误：{difference.text.zh}",
                    )
                )
            return None
        if not self.trusted:
            return None
        debugs = keeps_debug_output(items_in(cases, text))
        run = yield from self.trusted.run(cases, text, TRUSTED_SECONDS, keeps_errors=debugs)
        if has_whole_output(run):
            if difference := (yield from self.difference(text, run.output, answer)):
                self.trusted.require_reading()
                raise self._disagreement(name, text, difference, run)
        # A brute force need not manage a large test of the judge's, nor be quick on a sample.
        elif is_sample and run.ending in (Ending.CRASH, Ending.EXIT):
            en, zh = what_happened(run)
            reason = Text(
                f"the trusted program {en} on {name.en}.", f"对拍程序在{name.zh} 上{zh}。"
            )
            raise BrokenProgramError(reason, text)
        return run

    def _disagreement(
        self, name: Text, text: str, difference: Difference, run: Run
    ) -> BrokenProgramError:
        en, zh = difference.text
        if self.checker or not run.output.strip():
            reason = Text(
                f"the trusted program is wrong on {name.en} ({en}).",
                f"对拍程序在{name.zh} 上答案有误（{zh}）。",
            )
            return BrokenProgramError(reason, text)
        reason = Text(
            f"the trusted program does not give the answer of {name.en} ({en}). If several "
            "answers are right, add a checker. Otherwise the trusted program is wrong.",
            f"对拍程序的输出与{name.zh} 的答案不同（{zh}）。"
            "如果本题有多个正确答案，请添加答案校验器；否则就是对拍程序有错。",
        )
        return NeedsCheckerError(reason, text)
