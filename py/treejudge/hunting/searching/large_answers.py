"""Compare answers on inputs as large as the trusted program can manage.

Each recipe is made ever larger, for as long as the trusted program is forecast to finish. Most
brute forces are slow in vertices times queries, so it then goes on with only a few queries.
"""

from collections.abc import Sequence

from ...generating.recipe import SHAPE, Recipe, Size
from ...judging.runs import Running
from ...judging.trusted import TRUSTED_SECONDS
from .growth import Timing, forecast
from .tester import Tester

_RECIPES = 8
_ENDING_PAST_A_POWER = 2
_CHECKED_AT_THE_LARGEST = 3
_FEW_LINES = (40, 3)
_FIRST_POWER = 6
_VALIDATED = Size(300, 3000)
_MOST_SECONDS = 6.0
_SMALL_TREES = (60, 10)
_COSTLY_VERTICES = 20_000
"""A size past this is stepped over, if the trusted program is sure to manage the last."""
_STEP_SECONDS = 0.5
"""What the trusted program may be forecast to take, at a size that is not the largest."""
_BUDGET = 4
"""For the trusted program, in times what it may take on one input."""


class LargeAnswers:
    def __init__(self, tester: Tester, *, trusted_is_hopeless: bool) -> None:
        self.progress = 0.0
        self._tester = tester
        self._book = tester.book
        self._can_compare = tester.referee.can_compare and not trusted_is_hopeless
        self._seconds = min(max(TRUSTED_SECONDS, tester.stopwatch.limit), _MOST_SECONDS)
        self._valid_recipe = tester.latest_recipe
        self._seconds_left = _BUDGET * self._seconds

    def run(self) -> Running[None]:
        book = self._book
        standard = book.standard()[:_RECIPES]
        for index, wanted in enumerate(standard):
            self.progress = index / len(standard)
            recipe = yield from self._valid(wanted)
            checks, sizes = index < _CHECKED_AT_THE_LARGEST, self._sizes(index)
            if (yield from self._climb(recipe, sizes, checks=checks)):
                continue
            compared = False
            for lines in _FEW_LINES if book.has_lines else ():
                few = [Size(size.vertices, lines) for size in sizes]
                compared = compared or (yield from self._climb(recipe, few))
            if checks or not compared:
                yield from self._tester.test(book.make(recipe), recipe, checks=checks)
        for recipe in book.with_many_cases():
            if not (yield from self._climb(recipe, self._sizes(0))):
                yield from self._tester.test(book.make(recipe), recipe)
        coverage = self._tester.coverage
        if coverage.compared.queries < coverage.ran.queries:
            yield from self._many_lines(book.recipe(shape="deep", values="high", vertices="mixed"))

    def _valid(self, recipe: Recipe) -> Running[Recipe]:
        """If the validator refuses the recipe, its shape is put into one that it took."""
        referee, known = self._tester.referee, self._valid_recipe
        if known and "validator" in referee.setup.programs:
            text = referee.problem.format.write_input(self._book.make(recipe.at(_VALIDATED)))
            if (yield from referee.validator.refusal(text)):
                return known.but(SHAPE, recipe.options[SHAPE]).at(recipe.size)
        return recipe

    def _sizes(self, index: int) -> list[Size]:
        """Just past every other power of two, where tables run out, and then the largest."""
        largest = self._book.largest
        highest = (largest.vertices - 2).bit_length() - 1
        counts = [2**power + 1 for power in range(_FIRST_POWER + index % 2, highest, 2)]
        ends_past_a_power = index >= _RECIPES - _ENDING_PAST_A_POWER and highest > _FIRST_POWER
        counts.append(2**highest + 1 if ends_past_a_power else largest.vertices)
        return [largest.times(count / largest.vertices) for count in counts]

    def _many_lines(self, recipe: Recipe) -> Running[None]:
        largest = self._book.largest
        for vertices in _SMALL_TREES:
            sizes = (Size(vertices, largest.lines // share + 1) for share in (256, 16, 1))
            if (yield from self._climb(recipe, [size.within(largest) for size in sizes])):
                return

    def _climb(
        self, recipe: Recipe, sizes: Sequence[Size], *, checks: bool = False
    ) -> Running[bool]:
        """Whether the answer was compared at the last of these sizes."""
        timings: list[Timing] = []
        start_seconds, last = 0.0, sizes[-1]
        allowed = 0.8 * self._seconds if self._seconds_left > 0 else _STEP_SECONDS
        for size in sizes if self._can_compare else ():
            if self._seconds_left < -_BUDGET * self._seconds:
                self._tester.coverage.left_out += 1
                return False
            at_last = _forecast(timings, last)
            if at_last > allowed and _forecast(timings, size) > _STEP_SECONDS:
                return False
            if size != last and size.vertices > _COSTLY_VERTICES and at_last < allowed / 2:
                continue
            sized = recipe.at(size)
            finding = yield from self._tester.test(
                self._book.make(sized),
                sized,
                checks=checks and size == last,
                trusted_seconds=self._seconds,
            )
            seconds = finding.trusted_run.seconds if finding and finding.trusted_run else 0.0
            self._seconds_left -= seconds
            if not (finding and finding.compared):
                return False
            start_seconds = start_seconds or seconds
            timings.append(Timing(sized, max(seconds - start_seconds, 0.0)))
        return self._can_compare


def _forecast(timings: Sequence[Timing], size: Size) -> float:
    if len(timings) < 2:
        return 0.0
    earlier, later = timings[-2:]
    if later.recipe.size.vertices == size.vertices:
        return later.seconds * size.lines / later.recipe.size.lines
    return forecast(earlier, later, size.vertices)
