"""Try one input for a search, and keep account of what it showed."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from ...basics.case import Case, largest_size
from ...basics.language import Text, counted_vertices
from ...generating.inputs import is_tiny
from ...generating.recipe import SHAPE, SHAPE_WORDS, Recipe
from ...generating.recipe_book import RecipeBook
from ...judging.endings import has_whole_output
from ...judging.finding import Finding, SkipReason
from ...judging.referee import Referee
from ...judging.runs import Running
from ...judging.verdict import Verdict
from ...problem import Problem
from .coverage import Ceiling, Coverage
from .stage import Test
from .stopwatch import Stopwatch

_MOST_GROUPS = 12
"""Of tiny cases, out of an input that could not be run. They hold all of a hundred small cases."""


class FailureFoundError(Exception):
    """Ends the search from wherever it has got to."""

    def __init__(self, finding: Finding, recipe: Recipe | None) -> None:
        self.finding = finding
        self.recipe = recipe


class Tester:
    def __init__(self, referee: Referee, book: RecipeBook) -> None:
        self.referee = referee
        self.book = book
        self.coverage = Coverage()
        self.stopwatch = Stopwatch(referee, book)
        self.undefined: Finding | None = None
        """The first undefined behaviour. The search goes on, for a failure that a judge sees."""
        self.undefined_recipe: Recipe | None = None
        self.slowest_pass = 0.0
        self.latest_recipe: Recipe | None = None
        """Of an input that was valid and passed."""
        self.trusted_ceiling = Ceiling()
        self.quickest_answer = math.inf
        """What the trusted program takes to start."""
        self.trying = Text("small inputs", "小规模输入")
        self.passes: dict[int, tuple[bool, bool]] = {}
        """By the hash of each input that passed: whether it was checked, and whether compared."""

    def test(self, test: Test) -> Running[Finding | None]:
        """The pass, or None if it showed nothing new. Raises FailureFoundError."""
        if isinstance(source := test.source, Recipe):
            return self._test(self.book.make(source), source, test)
        return self._test(source(), None, test)

    def _test(
        self, cases: Sequence[Case], recipe: Recipe | None, test: Test
    ) -> Running[Finding | None]:
        problem, ceiling = self.referee.problem, self.coverage.ceiling
        cases = ceiling.shallow_enough(cases)
        if not problem.format.allows(cases) or not (
            ceiling.covers(cases) or is_tiny(problem, cases)
        ):
            return None
        text = problem.format.write_input(cases)
        compares = test.trusted_seconds is not None and self.referee.can_compare
        checked, compared = self.passes.get(key := hash(text), (False, False))
        shows_more = test.timed or test.checks > checked or compares > compared
        if key in self.passes and not shows_more:
            return None
        self.trying = _in_words(cases, recipe)
        is_spared = test.spares_the_trusted and not self.trusted_ceiling.covers(cases)
        finding = yield from self.referee.judge(
            cases,
            "searching",
            checks=test.checks and not self.undefined,
            text=text,
            compare=compares and not is_spared,
            trusted_seconds=test.trusted_seconds,
            timed=test.timed,
        )
        if finding.is_failure or finding.skip_reason == SkipReason.UNSUPPORTED:
            raise FailureFoundError(finding, recipe)
        if recipe and (too_slow := (yield from self.stopwatch.failure_by_growth(recipe, finding))):
            raise FailureFoundError(too_slow, recipe.at(self.book.largest))
        if finding.skip_reason:
            if finding.skip_reason != SkipReason.INVALID:
                yield from self._try_what_can_run(finding, test._replace(checks=True))
            return None
        self.passes[key] = (checked or test.checks, compared or finding.compared)
        self._record(finding, recipe)
        return None if compared and compares else finding

    def _record(self, passed: Finding, recipe: Recipe | None) -> None:
        if passed.verdict == Verdict.UNDEFINED and not self.undefined:
            self.undefined, self.undefined_recipe = passed, recipe
        if passed.trusted_run:
            self.quickest_answer = min(self.quickest_answer, passed.trusted_run.seconds)
        if passed.trusted_run and not passed.compared:
            # A harmless fault of the trusted program on one tiny input says nothing of sizes.
            is_small = is_tiny(self.referee.problem, passed.cases)
            if not (is_small and has_whole_output(passed.trusted_run)):
                self.trusted_ceiling.too_large(passed.cases, self.coverage.compared)
        self.latest_recipe = recipe or self.latest_recipe
        self.coverage.add(passed)
        self.stopwatch.notice(passed.run)
        self.slowest_pass = max(self.slowest_pass, passed.run.seconds)

    def _try_what_can_run(self, stopped: Finding, test: Test) -> Running[None]:
        """A limit of the browser is no excuse for an input's tiny cases, nor its shallow ones."""
        cases, ceiling = stopped.cases, self.coverage.ceiling
        for group in islice(_tiny_groups(self.referee.problem, cases), _MOST_GROUPS):
            if len(group) < len(cases):
                yield from self._test(group, None, test)
        if stopped.skip_reason == SkipReason.SIZE:
            ceiling.too_large(cases, self.coverage.ran)
            return
        ceiling.too_deep(cases, self.coverage.ran)
        if len(ceiling.shallow_enough(cases)) < len(cases):
            yield from self._test(cases, None, test)


def _in_words(cases: Sequence[Case], recipe: Recipe | None) -> Text:
    size = largest_size(cases)
    english, chinese = counted_vertices(size), f"{size:,} 个顶点"
    if len(cases) > 1:
        english = f"{len(cases):,} cases of up to {english}"
        chinese = f"{len(cases):,} 组数据，每组至多 {chinese}"
    if recipe is None:
        return Text(english, chinese)
    shape = SHAPE_WORDS[recipe.options[SHAPE]]
    return Text(f"{shape.en}, {english}", f"{shape.zh}，{chinese}")


def _tiny_groups(problem: Problem, cases: Sequence[Case]) -> Iterator[list[Case]]:
    group: list[Case] = []
    for case in cases:
        if is_tiny(problem, [case]):
            if not is_tiny(problem, [*group, case]):
                yield group
                group = []
            group.append(case)
    if group:
        yield group
