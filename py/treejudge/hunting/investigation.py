"""What follows the first failure: see that it repeats, shrink it, and find what it needs."""

from ..basics.language import Text
from ..generating.inputs import batch, is_tiny
from ..judging.finding import Finding
from ..judging.other_answers import may_be_another_answer
from ..judging.referee import Referee
from ..judging.runs import Running
from ..judging.verdict import Verdict
from .failure_report import Shrinking, if_the_input_is_allowed, report_of_failure
from .generator_search import GeneratorSearch, Search
from .given import GivenInputs, ReadInput
from .known_mistakes import NamedMistake, name_mistakes
from .report import Report
from .shrinking.attempts import Attempts, why_it_cannot_shrink
from .shrinking.hints import find_hints
from .shrinking.shrink import Shrinker

_REPEATS = 4
"""Of a failing run that is quick. One that fails half the time gets through once in sixteen."""
_QUICK_SECONDS = 0.5


class Investigation:
    def __init__(self, referee: Referee, search: Search, given: GivenInputs, seed: int) -> None:
        self.hints: list[Text] = []
        self.mistakes: list[NamedMistake] = []
        self._referee = referee
        self._search = search
        self._given = given
        self._seed = seed
        self._found: Finding | None = None
        self._source: ReadInput | None = None
        """The given input that failed, if one did."""
        self._attempts: Attempts | None = None
        self._shrinking: Shrinking | None = Shrinking.NOT_SHRUNK
        self._why_not_shrunk: Text | None = None
        self._may_be_right = False

    @property
    def finding(self) -> Finding | None:
        """The simplest failure so far."""
        if self._attempts and not self._attempts.best.cut_short:
            return self._attempts.best
        return self._found

    def run(self, first: Finding, *, shrinks: bool) -> Running[None]:
        referee = self._referee
        self._found, self._source = first, self._given.source_of(first)
        if first.verdict == Verdict.CANNOT_RUN or referee.without_reading(first):
            return
        # What fails only now and then would lead shrinking to an input that passes.
        if not first.verdict.is_a_limit:  # the referee has repeated those
            if not (again := (yield from self._run_again(first))):
                self._shrinking = Shrinking.DOES_NOT_REPEAT
                return
            self._found = first = again
        if not self._source:
            self._found = first = yield from self._search.reduce(first)
        if self._search.explanation:  # shrinking would only blur what it says
            self._shrinking = None
            return
        if shrinks and self._is_worth_shrinking(first):
            self._why_not_shrunk = why_it_cannot_shrink(referee, first)
            if not self._why_not_shrunk:
                yield from self._shrink_and_explain(first)
                return
        is_generated = referee.generator and not self._source
        self._shrinking = Shrinking.SHORTEST_GENERATED if is_generated else None
        self._may_be_right = yield from may_be_another_answer(referee, first)

    def report_of(self, finding: Finding) -> Report:
        referee, search = self._referee, self._search
        report = report_of_failure(
            referee, finding, self._shrinking, may_be_right=self._may_be_right
        )
        if not report.failed or referee.without_reading(finding):
            return report
        advice = [*report.advice, *search.explanation]
        if self._source:
            en, zh = self._source.name
            advice.append(Text(f"It first failed on {en}.", f"最先出错的是{zh}。"))
        report = report._replace(
            advice=advice,
            notes=[*report.notes, *filter(None, [self._why_not_shrunk])],
            hints=self.hints,
            mistakes=[mistake.text for mistake in self.mistakes],
        )
        if drawn := search.illustration:
            report = report._replace(illustration=referee.problem.format.write_input(drawn))
        if self._given.is_surely_allowed(finding.text):
            return report
        if isinstance(search, GeneratorSearch):
            report = search.if_the_size_is_allowed(report)
            if not self._source:  # a kept input may come from before there was a generator
                return report
        return if_the_input_is_allowed(report, referee.setup)

    def _is_worth_shrinking(self, first: Finding) -> bool:
        kind = self._source and self._source.given.kind
        if kind == "kept" and first.verdict.is_a_limit:  # the hunt that kept it has tried
            return False
        # A sample is small and surely allowed. A smaller input would put a sure verdict in doubt.
        return not (kind == "sample" and self._referee.setup.format_is_in_doubt)

    def _shrink_and_explain(self, first: Finding) -> Running[None]:
        problem = self._referee.problem
        self._attempts = attempts = Attempts(self._referee, first, self._search.slowest_pass)
        is_smallest = yield from Shrinker(problem, attempts, self._seed).shrink()
        best = attempts.best
        smallest = first if best is first else (yield from self._run_again(best))
        self._attempts = None
        if smallest is None:
            # A run that was cut short never failed: it only had not yet passed.
            if not best.cut_short:
                self._found, self._shrinking = best, Shrinking.COMES_AND_GOES
            return
        self._found = attempts.best = smallest
        self._shrinking = Shrinking.SHRUNK if is_smallest else Shrinking.NOT_SHRUNK
        self._may_be_right = yield from may_be_another_answer(self._referee, smallest)
        if smallest.comparison:
            self.mistakes = yield from self._name_mistakes(first, smallest)
        if not (self.mistakes or self._may_be_right):
            self.hints = yield from find_hints(problem, attempts, first.cases, self._seed)

    def _run_again(self, finding: Finding) -> Running[Finding | None]:
        """The failure as it comes with every check on, or None if it ever fails to come."""
        quick = finding.run.seconds < _QUICK_SECONDS and not finding.cut_short
        checked = None
        for _ in range(_REPEATS if quick else 1):
            again = yield from self._referee.judge(
                finding.cases,
                "explaining",
                checks=finding.verdict == Verdict.UNDEFINED or not checked,
                text=finding.text,
                compare=finding.expected is not None or finding.compared,
            )
            if not again.is_failure and again.verdict != finding.verdict:
                return None
            checked = checked or again
        return checked

    def _name_mistakes(self, first: Finding, smallest: Finding) -> Running[list[NamedMistake]]:
        # An early failure leaves little to tell one mistake from another.
        problem, findings = self._referee.problem, [smallest, first]
        cases = batch(problem, self._seed)[::-1]
        tiny = [case for case in cases if is_tiny(problem, [case] * len(cases))]
        if problem.format.allows(tiny):
            findings.append((yield from self._referee.judge(tiny, "explaining")))
        evidence = [(each.cases, each.comparison) for each in findings if each.comparison]
        return name_mistakes(problem, *evidence)
