"""Hunt for an input that a program fails on, shrink it, and say what the failure needs.

The hunt never runs anything. It yields a trial and is sent what the program did with it,
so the terminal can drive it with processes and the page with workers.
"""

from collections.abc import Sequence

from ..generating.rounds import batch, is_tiny
from ..ground.language import Text
from ..judging.finding import Finding
from ..judging.jury import NeedsCheckerError
from ..judging.other_answers import may_be_another_answer
from ..judging.referee import Referee
from ..judging.runs import Running
from ..judging.setup import Setup
from ..judging.verdict import Verdict
from .failure_report import (
    Shrinking,
    if_the_input_is_allowed,
    if_the_size_is_allowed,
    report_of_failure,
)
from .generator_search import GeneratorSearch
from .given import GivenInputs, ReadInput
from .known_mistakes import Evidence, NamedMistake, name_mistakes
from .pass_report import Search, report_of_pass
from .report import Report, report_on
from .searching.clock import Clock
from .searching.rows import Row
from .searching.search import FailureSearch
from .shrinking.attempts import Attempts, why_it_cannot_shrink
from .shrinking.hints import find_hints
from .shrinking.shrink import Shrinker

_REPEATS = 4
"""Of a failing run that is quick. One that fails half the time gets through once in sixteen."""
_QUICK_SECONDS = 0.5
_KEEPS_PROMISES = Text(
    "Shrinking could break a promise that your generator keeps. With a validator, it is shrunk.",
    "缩小输入可能破坏数据生成器所满足的保证。添加输入校验器后才会缩小。",
)
_ONLY_TEXT = Text(
    "With no format, the input is neither drawn nor shrunk.", "没有输入格式，因此无法画图或缩小。"
)


class Hunt:
    """It can be stopped at any point, and `report` then says what has been shown so far."""

    def __init__(
        self,
        setup: Setup,
        seed: int,
        inputs: Sequence[ReadInput] = (),
        *,
        searches: bool = True,
        shrinks: bool = True,
    ) -> None:
        """`inputs` are tried first."""
        self.problem = setup.problem
        self.referee = Referee(setup)
        self.given = GivenInputs(self.referee, inputs)
        has_generator = "generator" in setup.programs
        self.search: Search = (GeneratorSearch if has_generator else FailureSearch)(
            self.referee, seed
        )
        self.hints: list[Text] = []
        self.mistakes: list[NamedMistake] = []
        self._sure_inputs = {
            each.text
            for each in inputs
            if each.given.answer or not (each.given.kind == "kept" or each.given.is_generated)
        }
        """Those that came from the user or the judge, and not from an earlier hunt."""
        self._seed = seed
        self._searches = searches
        self._shrinks = shrinks
        self._found: Finding | None = None
        self._failing_input: ReadInput | None = None
        """The given input that failed, if one did."""
        self._attempts: Attempts | None = None
        self._shrinking = Shrinking.NOT_SHRUNK
        self._why_not_shrunk: Text | None = None
        self._needs_checker: Text | None = None
        """How the trusted program's answer differs from a given one."""
        self._may_be_right = False
        self._finished = False

    @property
    def finding(self) -> Finding | None:
        """The simplest failure so far."""
        if self._attempts and not self._attempts.best.cut_short:
            return self._attempts.best
        return self._found or self.given.undefined or self.search.undefined

    @property
    def verdict(self) -> Verdict | None:
        return self.report().verdict

    @property
    def doing(self) -> Text:
        if not (self._found and self.finding):
            en, zh = self.given.trying or self.search.trying
            return Text(f"trying {en[:1].lower()}{en[1:]}", f"正在测试：{zh}")
        (en, zh), size = self.finding.verdict.text, self.finding.size
        return Text(f"shrinking: {en} on {size.en}", f"正在缩小：{zh}，目前 {size.zh}")

    @property
    def can_go_on(self) -> bool:
        """Whether `trials` can be called again, to hunt on from here."""
        return self._searches and not self.finding and not self.given.trying

    def live_rows(self) -> list[Row]:
        """For while it runs."""
        return self.search.rows(live=True) if self._searches and not self._found else []

    def report(self) -> Report:
        if self._needs_checker:
            return Report(
                self.problem,
                None,
                headline=Text("your program was not judged", "未能评判你的程序"),
                advice=[self._needs_checker],
                offer="checker",
            )
        if self.finding:
            return self._report_of(self.finding)
        if self._searches or not self.given.latest:
            report = report_of_pass(self.referee, self.search, is_stopped=not self._finished)
        else:
            report = self._report_of_one_run(self.given.latest[1])
        return report._replace(notes=[*self.given.notes(), *report.notes])

    def trials(self, seconds: float | None = None) -> Running[None]:
        """With no `seconds`, until the planned inputs have run or the usual time is up."""
        self._finished, clock, first = False, Clock(seconds), None
        if self.given.trying:
            try:
                first = yield from self.given.run()
            except NeedsCheckerError as error:
                self._needs_checker = error.text
                return
        if first and self.given.latest:
            self._failing_input = self.given.latest[0]
        elif self._searches:
            first = yield from self.search.run(clock)
            self.referee.validator.require_an_accepted_input()
        self._finished = True
        self._found = first = first or self.given.undefined
        if (
            first
            and first.verdict != Verdict.CANNOT_RUN
            and not self.referee.without_reading(first)
        ):
            yield from self._investigate(first)

    def _investigate(self, first: Finding) -> Running[None]:
        # What fails only now and then would lead shrinking to an input that passes.
        if not first.verdict.is_a_limit:  # the referee has repeated those
            again = yield from self._run_again(first)
            if again is None:
                self._shrinking = Shrinking.DOES_NOT_REPEAT
                return
            self._found = first = again
        if self._searches and not self._failing_input:
            self._found = first = yield from self.search.reduce(first)

        if self.search.explanation:
            self._shrinking = Shrinking.EXPLAINED
            return
        if self._is_worth_shrinking(first):
            self._why_not_shrunk = self._what_prevents_shrinking(first)
            if not self._why_not_shrunk:
                yield from self._shrink_and_explain(first)
                return
        is_generated = isinstance(self.search, GeneratorSearch) and not self._failing_input
        self._shrinking = Shrinking.SHORTEST_GENERATED if is_generated else Shrinking.AS_GIVEN
        self._may_be_right = yield from may_be_another_answer(self.referee, first)

    def _is_worth_shrinking(self, first: Finding) -> bool:
        kind, setup = self._failing_input and self._failing_input.given.kind, self.referee.setup
        if kind == "kept" and first.verdict.is_a_limit:  # the hunt that kept it has tried
            return False
        # A sample is small and surely allowed. A smaller input would put a sure verdict in doubt.
        return self._shrinks and not (kind == "sample" and setup.format_is_in_doubt)

    def _what_prevents_shrinking(self, first: Finding) -> Text | None:
        setup = self.referee.setup
        if not setup.has_format:
            return _ONLY_TEXT
        if "generator" in setup.programs and "validator" not in setup.programs:
            return _KEEPS_PROMISES
        return why_it_cannot_shrink(self.referee, first)

    def _shrink_and_explain(self, first: Finding) -> Running[None]:
        self._attempts = attempts = Attempts(self.referee, first, self.search.slowest_pass)
        is_smallest = yield from Shrinker(self.problem, attempts, self._seed).shrink()
        best = attempts.best
        smallest = first if best is first else (yield from self._run_again(best))
        self._attempts = None
        if smallest is None:
            # A run that was cut short never failed: it only had not yet passed.
            if not best.cut_short:
                self._found, self._shrinking = best, Shrinking.COMES_AND_GOES
            return
        self._found = smallest
        self._shrinking = Shrinking.SHRUNK if is_smallest else Shrinking.NOT_SHRUNK
        self._may_be_right = yield from may_be_another_answer(self.referee, smallest)
        if smallest.comparison:
            self.mistakes = yield from self._name_mistakes(first, smallest)
        if not (self.mistakes or self._may_be_right):
            self.hints = yield from find_hints(self.problem, attempts, first.cases, self._seed)

    def _run_again(self, finding: Finding) -> Running[Finding | None]:
        """The failure as it comes with every check on, or None if it ever fails to come."""
        quick = finding.run.seconds < _QUICK_SECONDS and not finding.cut_short
        checked = None
        for _ in range(_REPEATS if quick else 1):
            again = yield from self.referee.judge(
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
        cases = batch(self.problem, self._seed)[::-1]
        tiny = [case for case in cases if is_tiny(self.problem, [case] * len(cases))]
        findings = [smallest, first]
        if self.problem.format.allows(tiny):
            findings.append((yield from self.referee.judge(tiny, "explaining")))
        evidence = [Evidence(each.cases, each.comparison) for each in findings if each.comparison]
        return name_mistakes(self.problem, evidence)

    def _report_of(self, finding: Finding) -> Report:
        report = report_of_failure(
            self.referee, finding, self._shrinking, may_be_right=self._may_be_right
        )
        if not report.failed or self.referee.without_reading(finding):
            return report
        advice = [*report.advice, *self.search.explanation]
        if self._failing_input:
            en, zh = self._failing_input.name
            advice.append(Text(f"It first failed on {en}.", f"最先出错的是{zh}。"))
        illustration = self.search.illustration
        shows_reach = finding.verdict == Verdict.UNDEFINED and self._searches
        report = report._replace(
            advice=advice,
            notes=[*report.notes, *filter(None, [self._why_not_shrunk])],
            rows=self.search.rows(live=False) if shows_reach else [],
            illustration=self.problem.format.write_input(illustration) if illustration else None,
            hints=self.hints,
            mistakes=[mistake.text for mistake in self.mistakes],
        )
        return self._with_its_condition(report)

    def _with_its_condition(self, report: Report) -> Report:
        """The user vouches for an input that they or their generator gave, but not for its size."""
        if report.input in self._sure_inputs:
            return report
        if not isinstance(self.search, GeneratorSearch):
            return if_the_input_is_allowed(report, self.referee.setup)
        size = self.search.doubtful_size
        return if_the_size_is_allowed(report, size) if size else report

    def _report_of_one_run(self, passed: Finding) -> Report:
        leads = self.referee.leads
        if passed.obstacle:
            extent = Text("this input is too much for the browser", "这份输入超出了浏览器的能力")
        elif not passed.compared:
            extent = Text("there is no answer to compare with", "没有可供比对的答案")
        elif leads.leave_doubt:
            extent = Text("but a judge may still refuse this run", "但评测机仍可能判它不通过")
        else:
            extent = Text("the output for this input is right", "这份输入上的输出是正确的")
        return report_on(self.problem, passed)._replace(
            verdict=Verdict.NO_FAILURE,
            extent=extent,
            leads=leads.leads() if leads.leave_doubt else [],
            offer="terminal" if passed.obstacle else None,
        )
