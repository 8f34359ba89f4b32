"""Try inputs until one fails: small ones, then slow ones, then large ones with answers."""

from collections.abc import Sequence
from functools import partial
from random import Random

from ...basics.case import Case
from ...basics.language import Text
from ...generating.inputs import given_input
from ...generating.recipe import Recipe
from ...generating.recipe_book import RecipeBook
from ...judging.finding import Finding
from ...judging.referee import Referee
from ...judging.runs import Running
from ...judging.verdict import Verdict
from .clock import HUNT_SECONDS, Clock
from .coverage import Coverage
from .large_answers import LargeAnswers
from .race import Race
from .reduce import reduce
from .row_words import large_answers_row, small_answers_row, time_and_memory_row
from .rows import Row
from .slowness import lead_on
from .small_inputs import listed, own_small_cases, small_inputs
from .stage import ListedStage, Stage
from .tester import FailureFoundError, Tester

_TURNS = 4
"""In a hunt. Each of the three stages gets one however slow the programs are, and one is spare."""
_RANDOM_RACERS = 48
"""Beside the fixed recipes, for what needs a pairing of options that none of those has."""
_LARGE_RECIPES = 6
"""Between them the first six fixed recipes have every extreme of depth, degree and values."""
_SMALL, _TIME, _LARGE = range(3)
"""The stages, and their rows."""


class FailureSearch:
    """The stages take turns until each is done. With quick programs, each needs only one turn."""

    def __init__(self, referee: Referee, seed: int) -> None:
        self.explanation: Sequence[Text] = ()
        """Of a failure that shrinking would do nothing for."""
        self.illustration: Sequence[Case] | None = None
        """A small input of the same recipe as a slow one that is too large to draw."""
        self._referee = referee
        self._tester = Tester(referee, RecipeBook(referee.problem, seed))
        self._rng = Random(seed)
        self._planned = self._stages = self._new_stages(seed, is_planned=True)
        self._turn = _SMALL
        self._clock: Clock | None = None
        self._small = Coverage()
        self._lead: Text | None = None
        self._failure: Finding | None = None
        self._failing_recipe: Recipe | None = None

    @property
    def undefined(self) -> Finding | None:
        return self._tester.undefined

    @property
    def slowest_pass(self) -> float:
        return self._tester.slowest_pass

    @property
    def trying(self) -> Text:
        return self._tester.trying

    @property
    def progress(self) -> float:
        by_clock = self._clock.share if self._clock else 0.0
        if self._clock and self._clock.goes_past_the_plan:
            return by_clock
        return max(by_clock, sum(stage.progress for stage in self._planned) / len(self._planned))

    @property
    def is_cut_short(self) -> bool:
        """Whether planned inputs are left."""
        return not all(stage.is_done for stage in self._planned)

    @property
    def is_complete(self) -> bool:
        most_vertices = self._referee.problem.format.sizes()[-1]
        return not self.is_cut_short and self._tester.coverage.is_complete(most_vertices)

    def leads(self) -> list[Text]:
        return [self._lead] if self._lead else []

    def rows(self, *, live: bool) -> list[Row]:
        """`live` while the hunt runs."""
        referee, coverage = self._referee, self._tester.coverage
        rows = [
            small_answers_row(referee, self._small),
            time_and_memory_row(referee, coverage, has_lead=bool(self._lead)),
            large_answers_row(referee, coverage, self._small),
        ]
        if failure := self._failure:
            is_a_limit = failure.verdict in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
            failed = _TIME if is_a_limit else _SMALL if self._turn == _SMALL else _LARGE
            rows = [self._as_it_stands(index, row, live=False) for index, row in enumerate(rows)]
            if failure.is_failure:
                rows[failed] = Row(rows[failed].name, "failed", failure.verdict.text)
            return rows
        return [self._as_it_stands(index, row, live=live) for index, row in enumerate(rows)]

    def run(self, clock: Clock | None = None) -> Running[Finding | None]:
        """The first failure, or else the first undefined behaviour. Called again, it goes on."""
        self._clock = clock = clock or Clock()
        tester = self._tester
        try:
            yield from self._take_turns(clock)
            while clock.goes_past_the_plan and not clock.is_up:
                known = len(tester.passes)
                self._stages = self._new_stages(self._rng.getrandbits(32), is_planned=False)
                self._turn = _SMALL
                yield from self._take_turns(clock)
                if len(tester.passes) == known:  # the format has no more inputs
                    break
        except FailureFoundError as failure:
            self._failure, self._failing_recipe = failure.finding, failure.recipe
            return failure.finding
        self._failing_recipe = tester.undefined_recipe
        return tester.undefined

    def reduce(self, finding: Finding) -> Running[Finding]:
        """For what `run` returned. Sets `explanation` and `illustration`."""
        reduced = yield from reduce(self._tester, finding, self._failing_recipe)
        finding, self.explanation, self.illustration = reduced
        return finding

    def _new_stages(self, seed: int, *, is_planned: bool) -> list[Stage]:
        """After the planned inputs, random recipes stand in for the fixed ones."""
        problem, rng = self._referee.problem, Random(seed)
        small = own_small_cases(problem) if is_planned else []
        if problem.tests.random_inputs:
            # A built-in problem lists its own sizes. The last is too large for the checks.
            *growing, largest = (
                partial(given_input, problem, seed, index)
                for index in range(len(problem.tests.random_inputs))
            )
            small += (listed(source, checks=True) for source in growing)
            time_and_large = ListedStage([listed(largest)])
            return [ListedStage(small), time_and_large, time_and_large]
        book = RecipeBook(problem, seed)
        racers = [*book.with_many_cases(), *book.of_each_shape(), *book.standard()]
        large = book.standard()[:_LARGE_RECIPES]
        if not is_planned:
            racers, large = ([book.random(rng) for _ in fixed] for fixed in (racers, large))
        racers += (book.random(rng) for _ in range(_RANDOM_RACERS))
        return [
            ListedStage([*small, *small_inputs(problem, book, seed)]),
            Race(self._tester, racers),
            LargeAnswers(self._tester, large),
        ]

    def _take_turns(self, clock: Clock) -> Running[None]:
        turn_seconds = min(clock.seconds, HUNT_SECONDS) / _TURNS
        while not (clock.is_up or all(stage.is_done for stage in self._stages)):
            stage, ends = self._stages[self._turn], clock.elapsed + turn_seconds
            while (test := stage.next_test()) and clock.elapsed < min(ends, clock.seconds):
                passed = yield from self._tester.test(test)
                stage.answer(passed)
                if passed and self._turn == _SMALL:
                    self._small.add(passed)
            self._turn = (self._turn + 1) % len(self._stages)
        race = self._stages[_TIME]
        if isinstance(race, Race) and race.slowest and not self._lead:
            self._lead = yield from lead_on(self._tester, *race.slowest)

    def _as_it_stands(self, index: int, row: Row, *, live: bool) -> Row:
        """A row is worded as if its stage were done."""
        stage = self._planned[index]
        if row.state == "not checked" and not self._referee.can_compare:
            return row
        if live and self._stages[index] is self._stages[self._turn] and self._clock:
            return row._replace(state="running")
        if stage.is_done:
            return row
        if not stage.progress:
            return Row(row.name, "waiting" if live else "not checked", Text("", ""))
        en, zh = row.extent
        unfinished = Text(f"{en}; more inputs are planned", f"{zh}；还有计划中的输入")
        return row._replace(state="waiting") if live else Row(row.name, "partial", unfinished)
