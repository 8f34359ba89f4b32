"""Try changed versions of a failing input, each at most once, within a budget."""

from collections.abc import Sequence

from ...basics.case import Case
from ...basics.language import Text
from ...judging.finding import Finding, SkipReason
from ...judging.referee import Referee
from ...judging.runs import Running
from ...judging.verdict import Verdict
from ...notation.edits import repaired
from .simplicity import is_simpler

Attempt = Running[bool | None]
"""Whether a step was taken. None if it proved nothing, as when there was no answer to compare."""
Steps = Running[None]

_MOST_RUNS = 2500
"""The page spends more on starting a quick run than on the run, so seconds alone bound nothing."""
_MOST_SECONDS = 15.0
"""Of the programs' time. Most failures need under one, and a slow brute force about ten."""
_PATIENCE = 5
"""A smaller input is stopped at so many times what a run usually takes."""
_LEAST_PATIENCE = 1.0
"""In seconds: more than any language takes to start."""


class OutOfBudgetError(Exception):
    """The work ends here, with what it has."""


def why_it_cannot_shrink(referee: Referee, failure: Finding) -> Text | None:
    if not referee.setup.has_format:
        return Text(
            "With no format, the input is neither drawn nor shrunk.",
            "没有输入格式，因此无法画图或缩小。",
        )
    if referee.generator and "validator" not in referee.setup.programs:
        return Text(
            "It was not shrunk, since that could break a promise that your generator keeps. "
            "Add a validator to have it shrunk.",
            "缩小输入可能破坏数据生成器所满足的保证。添加输入校验器后才会缩小。",
        )
    if failure.difference and not referee.can_compare:
        return Text(
            "This input cannot be shrunk: only its own answer is known. Add a trusted program, "
            "which gives the answers to smaller ones. Any accepted submission will serve.",
            "这份输入无法缩小：只有它自己的答案是已知的。请添加对拍程序，"
            "由它给出更小输入的答案。任何一份已通过的提交都可以。",
        )
    return None


class Attempts:
    def __init__(self, referee: Referee, failure: Finding, slowest_pass: float) -> None:
        self.best = failure
        """The simplest failure so far."""
        self.has_gaps = False
        """Whether an input that is simpler than the best was tried, and proved nothing."""
        self._referee = referee
        self._format = referee.problem.format
        self._verdicts: dict[int, Verdict | None] = {hash(failure.text): failure.verdict}
        """By the input's hash. None if the validator refused it."""
        # Waiting out the whole limit each time would leave room for two or three attempts.
        usual = slowest_pass if failure.verdict == Verdict.TIME_LIMIT else failure.run.seconds
        self._seconds = max(_LEAST_PATIENCE, _PATIENCE * usual)
        self.renew_budget(_MOST_SECONDS)

    @property
    def seconds_spent(self) -> float:
        return self._referee.seconds_spent

    def renew_budget(self, seconds: float) -> None:
        """Once it is spent, any attempt that needs a run raises OutOfBudgetError."""
        self._deadline = self.seconds_spent + seconds
        self._runs_left = _MOST_RUNS

    def adopt(self, cases: Sequence[Case]) -> Attempt:
        """Make these cases the best, if they are simpler and still fail. Any failure will do."""
        valid = self._made_valid(cases)
        if not valid or not is_simpler(self._format, valid, self.best.cases):
            return False
        finding, verdict = yield from self._run(valid)
        if finding and self._counts(finding):
            self.best, self.has_gaps = finding, False
            return True
        self.has_gaps |= verdict == Verdict.NO_FAILURE
        return None if verdict == Verdict.NO_FAILURE else False

    def passes(self, cases: Sequence[Case]) -> Running[bool]:
        """Whether these cases are seen to pass, now or earlier."""
        _, verdict = yield from self._run(self._made_valid(cases))
        return verdict == Verdict.ACCEPTED

    def fails(self, cases: Sequence[Case]) -> Running[bool]:
        """Whether these cases are seen to fail. A run that shows nothing does neither."""
        _, verdict = yield from self._run(self._made_valid(cases))
        return verdict is not None and verdict.is_against_the_program

    def _made_valid(self, cases: Sequence[Case]) -> list[Case]:
        """No cases, if they cannot be."""
        known = {id(case) for case in self.best.cases}
        valid = [case if id(case) in known else repaired(self._format, case) for case in cases]
        whole = [case for case in valid if case]
        return whole if len(whole) == len(cases) and self._format.allows(whole) else []

    def _run(self, valid: Sequence[Case]) -> Running[tuple[Finding | None, Verdict | None]]:
        """The finding, if there was a run, and the verdict, if the cases are valid."""
        if not valid:
            return None, None
        trusted = self._referee.trusted
        if self.best.difference and trusted and not trusted.may_answer(valid):
            return None, Verdict.NO_FAILURE
        text = self._format.write_input(valid)
        if hash(text) in self._verdicts:
            return None, self._verdicts[hash(text)]
        if not self._runs_left or self.seconds_spent > self._deadline:
            raise OutOfBudgetError

        self._runs_left -= 1
        finding = yield from self._referee.judge(
            valid,
            "shrinking",
            checks=self.best.verdict == Verdict.UNDEFINED,
            seconds=self._seconds,
            text=text,
        )
        self._verdicts[hash(text)] = self._what_it_shows(finding)
        return finding, self._verdicts[hash(text)]

    def _what_it_shows(self, finding: Finding) -> Verdict | None:
        if finding.skip_reason == SkipReason.INVALID:
            return None
        if finding.ran_clean and not self.best.compared:
            return Verdict.ACCEPTED  # a crash or a limit needs no answer to be seen to have gone
        if finding.cut_short and self.best.verdict != Verdict.TIME_LIMIT:
            return Verdict.NO_FAILURE
        return finding.verdict

    def _counts(self, finding: Finding) -> bool:
        """A run that we cut short, or undefined behaviour, is less than any other failure."""
        if finding.verdict in (Verdict.TIME_LIMIT, Verdict.UNDEFINED):
            return finding.verdict == self.best.verdict
        return finding.is_failure
