"""Hunt for an input that a program fails on: the given inputs first, and then a search.

The hunt never runs anything. It yields a trial and is sent what the program did with it,
so the terminal can drive it with processes and the page with workers.
"""

from collections.abc import Sequence

from ..basics.language import Text
from ..judging.finding import Finding
from ..judging.jury import NeedsCheckerError
from ..judging.referee import Referee
from ..judging.runs import Running
from ..judging.setup import Setup
from ..judging.verdict import Verdict
from .generator_search import GeneratorSearch, Search
from .given import GivenInputs, ReadInput
from .investigation import Investigation
from .known_mistakes import NamedMistake
from .pass_report import report_of_one_run, report_of_pass
from .report import Report
from .searching.clock import Clock
from .searching.rows import Row
from .searching.search import FailureSearch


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
        self._referee = referee = Referee(setup)
        self.given = GivenInputs(referee, inputs)
        self.search: Search = (GeneratorSearch if referee.generator else FailureSearch)(
            referee, seed
        )
        self._investigation = Investigation(referee, self.search, self.given, seed)
        self._searches = searches
        self._shrinks = shrinks
        self._needs_checker: Text | None = None
        """How the trusted program's answer differs from a given one."""
        self._is_searching = True

    @property
    def finding(self) -> Finding | None:
        """The simplest failure so far."""
        return self._investigation.finding or self.given.undefined or self.search.undefined

    @property
    def verdict(self) -> Verdict | None:
        return self.report().verdict

    @property
    def hints(self) -> Sequence[Text]:
        return self._investigation.hints

    @property
    def mistakes(self) -> Sequence[NamedMistake]:
        return self._investigation.mistakes

    @property
    def doing(self) -> Text:
        if found := self._investigation.finding:
            (en, zh), size = found.verdict.text, found.size
            return Text(f"shrinking: {en} on {size.en}", f"正在缩小：{zh}，目前 {size.zh}")
        en, zh = self.given.trying or self.search.trying
        return Text(f"trying {en}", f"正在测试：{zh}")

    @property
    def can_go_on(self) -> bool:
        """Whether `trials` can be called again, to hunt on from here."""
        return self._searches and not self.finding and not self.given.trying

    def live_rows(self) -> list[Row]:
        """For while it runs."""
        is_shown = self._searches and not self._investigation.finding
        return self.search.rows(live=True) if is_shown else []

    def report(self) -> Report:
        if self._needs_checker:
            return Report(
                self._referee.problem,
                None,
                headline=Text("your program was not judged", "未能评判你的程序"),
                advice=[self._needs_checker],
                offer="checker",
            )
        if self.finding:
            report = self._investigation.report_of(self.finding)
            shows_reach = report.verdict == Verdict.UNDEFINED and self._searches
            return report._replace(rows=self.search.rows(live=False) if shows_reach else [])
        if self._searches or not self.given.latest:
            report = report_of_pass(self._referee, self.search, is_stopped=self._is_searching)
        else:
            report = report_of_one_run(self._referee, self.given.latest)
        return report._replace(notes=[*self.given.notes(), *report.notes])

    def trials(self, seconds: float | None = None) -> Running[None]:
        """With no `seconds`, until the planned inputs have run or the usual time is up."""
        self._is_searching, clock = True, Clock(seconds)
        try:
            first = (yield from self.given.run()) if self.given.trying else None
        except NeedsCheckerError as error:
            self._needs_checker = error.text
            return
        if self._searches and not first:
            first = yield from self.search.run(clock)
            self._referee.validator.require_an_accepted_input()
        self._is_searching = False
        if first := first or self.given.undefined:
            yield from self._investigation.run(first, shrinks=self._shrinks)
