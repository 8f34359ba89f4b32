"""The verdict on one input.

The rule: a program is blamed only on a valid input, and for its output only against an answer
that can be believed: a solver's, a given one, or that of a trusted run known to be clean.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..basics.case import Case
from ..basics.language import Text
from ..generating.inputs import is_tiny
from .compare import compare as compare_with_solver
from .contestant import Contestant, output_room
from .endings import Outcome, has_whole_output, lost_a_thread, seconds_blamed_past
from .finding import Finding, SkipReason
from .jury import Jury
from .leads import Leads
from .programs import BrokenProgramError
from .runs import Ending, Language, Run, Running, Trial, as_text
from .setup import Setup
from .sizes import items_in, keeps_debug_output
from .trusted import TRUSTED_SECONDS
from .verdict import Verdict

Phase = Literal["given", "searching", "shrinking", "explaining"]

_OWN_SECONDS_AN_ITEM = 4e-6
"""What making, writing and comparing an input takes, which no run's time includes."""
_ITEMS_WORTH_OPTIMISING = 20_000
"""Below this no time limit is near, so whichever build is ready will do."""
_SECONDS_TO_ANSWER_AGAIN = 5 * TRUSTED_SECONDS
"""If a trusted run that only just finished were now stopped, the failure would seem to be gone."""


class _Answer(NamedTuple):
    output: bytes | None = None
    values: Sequence[int] = ()
    """The solver's, one for each case."""
    run: Run | None = None
    """The trusted program's, whether or not it gave an output."""
    is_given: bool = False


class Referee(Jury):
    """A jury with the user's program before it."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.traits = setup.programs["mine"]
        self.limits = setup.limits()
        self.blamed_past = seconds_blamed_past(self.limits, self.traits)
        self.can_compare = bool(self.problem.solver or self.trusted or self.checker)
        self.met_a_local_limit = False
        """Whether a limit of the browser or this computer, and not of the judge, ended some run."""
        self.leads = Leads(self.traits, self.limits)
        self._contestant = Contestant(self.programs, self.limits)
        self._given_answers: dict[str, _Answer] = {}
        self._items_judged = 0

    @property
    def seconds_spent(self) -> float:
        """The programs' time, and an estimate of our own. Budgets are kept by this."""
        return self.programs.seconds_spent + _OWN_SECONDS_AN_ITEM * self._items_judged

    def learn_answer(self, text: str, answer: bytes, trusted_run: Run | None) -> None:
        """From now on it outranks the trusted program on this input."""
        self._given_answers[text] = _Answer(answer, run=trusted_run, is_given=True)

    def judge(
        self,
        cases: Sequence[Case],
        phase: Phase,
        *,
        checks: bool = False,
        seconds: float | None = None,
        text: str | None = None,
        compare: bool = True,
        trusted_seconds: float | None = None,
        timed: bool | None = None,
    ) -> Running[Finding]:
        """`seconds` may cut the run short. With no cases, `text` alone is the input."""
        text = self.problem.format.write_input(cases) if text is None else text
        # Short text is not known to be tiny: one number may ask for a long computation.
        tiny, items = bool(cases) and is_tiny(self.problem, cases), items_in(cases, text)
        self._items_judged += items
        if (yield from self.validator.refusal(text)):
            return Finding(Verdict.NO_FAILURE, cases, text, skip_reason=SkipReason.INVALID)

        timed = items > _ITEMS_WORTH_OPTIMISING if timed is None else timed
        may_be_shown = tiny or (phase in ("given", "explaining") and not timed)
        debugs = may_be_shown and keeps_debug_output(items)
        trial = self._contestant.trial(text, timed=timed, keeps_errors=debugs)
        is_hurried = seconds is not None and seconds < self._contestant.seconds
        if seconds is not None and is_hurried:
            trial = trial._replace(seconds=seconds)
        answer = _Answer()
        if compare:
            usual = _SECONDS_TO_ANSWER_AGAIN if phase == "explaining" else TRUSTED_SECONDS
            answer = yield from self._answer(cases, trial, phase, trusted_seconds or usual)
        trial = trial._replace(output_bytes=output_room(text, answer.output, tiny=tiny))
        run, outcome = yield from self._contestant.run(trial, tiny=tiny)
        cut_short = is_hurried and run.ending == Ending.TIME
        if cut_short:
            outcome = Outcome(Verdict.TIME_LIMIT)
        elif checks and not outcome.skip_reason:
            outcome = yield from self._contestant.with_checks(trial, run, outcome, tiny=tiny)

        finding = Finding(
            outcome.verdict or Verdict.NO_FAILURE,
            cases,
            text,
            run,
            outcome.fault,
            None if answer.output is None else as_text(answer.output),
            skip_reason=outcome.skip_reason,
            trusted_run=answer.run,
            cut_short=cut_short,
        )
        self.met_a_local_limit |= bool(outcome.skip_reason)
        if outcome.skip_reason == SkipReason.UNSUPPORTED:
            return finding._replace(verdict=Verdict.CANNOT_RUN)
        if outcome.verdict or outcome.skip_reason:
            return finding
        if compare:
            finding = yield from self._compared(finding, answer)
        finding = _with_its_fault_counted(finding, self.traits.language)
        if not finding.is_failure:
            self.leads.notice(finding)
        elif finding.compared and not self._contestant.has_read_input:
            return Finding(Verdict.INPUT_NOT_READ, cases, text, run, compared=True)
        return finding

    def without_reading(self, failure: Finding) -> Text | None:
        """The rest of the verdict's line, if the program failed without ever reading a test."""
        return self._contestant.without_reading(failure.run) if failure.is_failure else None

    def notes_on(self, failure: Finding | None) -> list[Text]:
        """What else the user should know, of that failure or of a hunt that found none."""
        contestant, leads, notes = self._contestant, self.leads, self.programs.notes()
        if failure and failure.is_failure:
            if failure.verdict == Verdict.TIME_LIMIT:
                notes += contestant.notes_on_debug_output(failure.run)
            return [*notes, *filter(None, [leads.doubts.get("trusted")])]
        notes += [*contestant.notes_on_a_pass(), *self.validator.notes(), *leads.notes()]
        if leads.slowest:
            notes += contestant.notes_on_debug_output(leads.slowest.run)
        return notes

    def _answer(
        self, cases: Sequence[Case], mine: Trial, phase: Phase, seconds: float
    ) -> Running[_Answer]:
        """To the input of the trial that the user's program gets next."""
        text = mine.text
        if solver := self.problem.solver:
            values = list(map(solver.answer, cases))
            return _Answer(solver.write_output(values).encode(), values)
        if text in self._given_answers:
            return self._given_answers[text]
        insists = phase in ("given", "searching")
        if not self.trusted or not (insists or self.trusted.may_answer(cases, text)):
            return _Answer()
        run = yield from self.trusted.run(
            cases, text, seconds, keeps_errors=mine.keeps_errors, before=mine
        )
        return _Answer(run.output if has_whole_output(run) else None, run=run)

    def _compared(self, finding: Finding, answer: _Answer) -> Running[Finding]:
        if solver := self.problem.solver:
            comparison = compare_with_solver(solver, answer.values, finding.run.text)
            return finding._replace(
                verdict=comparison.verdict, compared=True, comparison=comparison
            )
        if answer.output is None and (self.trusted or not self.checker):
            return finding
        broken = difference = None
        try:
            difference = yield from self.difference(finding.text, finding.run.output, answer.output)
        except BrokenProgramError as error:  # an overflowed answer can upset a sound checker
            broken = error
        # Two programs may overflow alike, so with a fault even equal outputs prove nothing yet.
        is_at_stake = difference or broken or finding.fault
        if self.trusted and not answer.is_given and is_at_stake:
            doubt = yield from self.trusted.doubt(finding.cases)
            if doubt and (difference or broken):
                self.leads.notice_unproved(finding, doubt)
            if doubt:
                return finding._replace(expected=None)
        if broken:
            raise broken
        if not difference:
            self._notice_how_it_passed(finding)
        verdict = Verdict.WRONG_ANSWER if difference else Verdict.ACCEPTED
        return finding._replace(verdict=verdict, compared=True, difference=difference)

    def _notice_how_it_passed(self, finding: Finding) -> None:
        doubts = self.leads.doubts
        doubts.pop("checker", None)
        if self.checker and self.checker.doubt:
            doubts["checker"] = self.checker.doubt
        elif leniency := self.leniency(finding.expected or "", finding.run.text):
            doubts.setdefault("leniency", leniency)


def _with_its_fault_counted(finding: Finding, language: Language) -> Finding:
    """For a run that came to its end."""
    if finding.fault is None:
        return finding
    if lost_a_thread(finding.run):
        # A judge sees only the exit status, so a right output still passes.
        passed = finding.verdict == Verdict.ACCEPTED
        return finding if passed else finding._replace(verdict=Verdict.RUNTIME_ERROR)
    if finding.is_failure:
        return finding
    if language == "rust":  # its overflow wraps by definition, and right programs hash with that
        return finding._replace(fault=None)
    return finding._replace(verdict=Verdict.UNDEFINED)
