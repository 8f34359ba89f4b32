"""Compare answers on inputs as large as the trusted program can manage.

Each recipe is made ever larger, for as long as the trusted program is forecast to finish. Most
brute forces are slow in vertices times queries, so it then goes on with only a few queries.
"""

from collections.abc import Sequence

from ...generating.recipe import SHAPE, Recipe, Size
from ...judging.trusted import TRUSTED_SECONDS
from .growth import Timing, forecast
from .stage import Stage, Test, Tests
from .tester import Tester

_TO_THE_LARGEST = 4
"""The later recipes end just past a power of two, where tables run out, which is also quicker."""
_CHECKED = (1, 2)
"""These recipes run at the largest size with the checks on, whether compared or not. Among the
fixed ones they are the random tree and the path with the highest values."""
_FIRST_POWER = 6
"""Of two. The small inputs have covered the sizes below."""
_FEW_LINES = (40, 3)
"""For a brute force that takes O(n) for each query, and then for one that takes more."""
_SMALL_TREES = (60, 10)
"""For the most queries, likewise."""
_LINE_SHARES = (256, 16, 1)
"""The most queries are divided by these. Two quick runs give a forecast for the last."""
_VALIDATED = Size(300, 3000)
"""Large enough that a recipe does not keep a promise by luck."""
_MOST_SECONDS = 6.0
"""The trusted program gets the time limit, since it may be an accepted one, but at most this."""
_SAFELY = 0.8
"""Of those seconds. A forecast may come this near, as a run that is stopped shows nothing."""
_STEP_SECONDS = 0.5
"""What the trusted program may be forecast to take, if it will not reach the last size anyway."""
_SHORT_STEP_SECONDS = 0.15
"""Likewise, where fewer queries come next and will get much further."""
_COSTLY_VERTICES = 20_000
"""A size past this is stepped over, if the trusted program is sure to manage the last."""


class LargeAnswers(Stage):
    def __init__(self, tester: Tester, recipes: Sequence[Recipe]) -> None:
        super().__init__()
        self._tester = tester
        self._book = tester.book
        self._recipes = recipes
        self._seconds = min(max(TRUSTED_SECONDS, tester.stopwatch.limit), _MOST_SECONDS)

    def tests(self) -> Tests[None]:
        for index, wanted in enumerate(self._recipes):
            self.progress = index / len(self._recipes)
            recipe = yield from self._valid(wanted)
            yield from self._compare(recipe, self._sizes(index), checks=index in _CHECKED)
        for recipe in self._book.with_many_cases():
            if not (yield from self._grow(recipe, self._sizes(0))):
                yield Test(recipe)
        coverage = self._tester.coverage
        if coverage.compared.queries < coverage.ran.queries:
            yield from self._compare_the_most_queries()

    def _valid(self, recipe: Recipe) -> Tests[Recipe]:
        """If the validator refuses the recipe, its shape is put into one that it took."""
        known = self._tester.latest_recipe
        if known and "validator" in self._tester.referee.setup.programs:
            passed = yield Test(recipe.at(_VALIDATED))
            return recipe if passed else known.but(SHAPE, recipe.options[SHAPE]).at(recipe.size)
        return recipe

    def _sizes(self, index: int) -> list[Size]:
        """Just past every other power of two, and then the last size."""
        largest = self._book.largest
        highest = (largest.vertices - 2).bit_length() - 1
        counts = [2**power + 1 for power in range(_FIRST_POWER + index % 2, highest, 2)]
        ends_past_a_power = index >= _TO_THE_LARGEST and highest > _FIRST_POWER
        counts.append(2**highest + 1 if ends_past_a_power else largest.vertices)
        return [largest.times(count / largest.vertices) for count in counts]

    def _compare(self, recipe: Recipe, sizes: Sequence[Size], *, checks: bool) -> Tests[None]:
        step = _SHORT_STEP_SECONDS if self._book.has_lines else _STEP_SECONDS
        if (yield from self._grow(recipe, sizes, step, checks=checks)):
            return
        compared = False
        for lines in _FEW_LINES if self._book.has_lines else ():
            few = [Size(size.vertices, lines) for size in sizes]
            compared = compared or (yield from self._grow(recipe, few))
        if checks or not compared:
            yield Test(recipe, checks)

    def _compare_the_most_queries(self) -> Tests[None]:
        recipe = self._book.recipe(shape="deep", values="high", vertices="mixed")
        largest = self._book.largest
        for vertices in _SMALL_TREES:
            sizes = (Size(vertices, largest.lines // share + 1) for share in _LINE_SHARES)
            if (yield from self._grow(recipe, [size.within(largest) for size in sizes])):
                return

    def _grow(
        self,
        recipe: Recipe,
        sizes: Sequence[Size],
        step_seconds: float = _STEP_SECONDS,
        *,
        checks: bool = False,
    ) -> Tests[bool]:
        """Whether the answer was compared at the last of these sizes."""
        if not self._tester.referee.can_compare:
            return False
        last, allowed = sizes[-1], _SAFELY * self._seconds
        growing = 0 if sizes[0].vertices < last.vertices else 1  # the vertices, or else the lines
        timings: list[Timing] = []
        for size in sizes:
            if len(timings) >= 2:
                at_last = forecast(timings[-2], timings[-1], last[growing])
                at_size = forecast(timings[-2], timings[-1], size[growing])
                if at_last > allowed and at_size > step_seconds:
                    return False
                if size != last and size.vertices > _COSTLY_VERTICES and at_last < allowed / 2:
                    continue
            elif size.vertices >= self._tester.trusted_ceiling.vertices:
                return False  # it has given up here before, and no forecast says otherwise
            finding = yield Test(recipe.at(size), checks and size == last, self._seconds)
            if not (finding and finding.compared):
                return False
            seconds = finding.trusted_run.seconds if finding.trusted_run else 0.0
            timings.append(Timing(size[growing], max(seconds - self._tester.quickest_answer, 0.0)))
        return True
