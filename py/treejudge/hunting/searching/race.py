"""Look for the input that takes the most time or memory.

Many recipes run at a small size, and the costliest few again at a middle size. One that clearly
beats all the earlier ones there runs at the largest size.
"""

import math
from collections.abc import Sequence

from ...generating.recipe import Recipe, Size
from .growth import Timing
from .stage import Stage, Test, Tests
from .tester import Tester

_LEAST_SMALL_SIZE = 2000
"""The small inputs have covered what is below."""
_MIDDLE = 3
"""Times the small size. Quadratic time is then nine times as plain, and runs are still quick."""
_SEMIFINALISTS = 6
"""A time at the small size is half noise, so the slowest recipe may not come first there."""
_CLEARLY = 1.2
"""Times the cost of the leader. Runs at the middle size differ by less than this by chance."""


class Race(Stage):
    def __init__(self, tester: Tester, recipes: Sequence[Recipe]) -> None:
        super().__init__()
        self.slowest: tuple[Recipe, Timing] | None = None
        """Of the runs at the largest size."""
        self._tester = tester
        self._recipes = recipes
        self._leader = -math.inf
        """The greatest cost at the middle size."""

    def tests(self) -> Tests[None]:
        size = self._small_size()
        recipes = {recipe.key: recipe.at(size) for recipe in self._recipes}.values()
        costs: list[tuple[float, Recipe]] = []
        too_costly = size.vertices / self._tester.book.largest.vertices
        for done, recipe in enumerate(recipes):
            self.progress = done / len(recipes)
            cost = yield from self._cost(recipe)
            if cost > too_costly:  # even linear growth would take it past a limit, so do not wait
                too_costly = _CLEARLY * cost
                yield from self._semifinal([recipe])
            else:
                costs.append((cost, recipe))
        costs.sort(key=lambda pair: -pair[0])
        yield from self._semifinal([recipe for _, recipe in costs[:_SEMIFINALISTS]])

    def _small_size(self) -> Size:
        """Just large enough to measure quadratic time that is twice the limit at the largest."""
        stopwatch = self._tester.stopwatch
        share = math.sqrt(stopwatch.measurable_seconds / (2 * stopwatch.limit))
        vertices, lines = (
            math.ceil(min(most / _MIDDLE, max(most * share, _LEAST_SMALL_SIZE)))
            for most in self._tester.book.largest
        )
        return Size(vertices, lines)

    def _semifinal(self, recipes: Sequence[Recipe]) -> Tests[None]:
        largest, costs = self._tester.book.largest, []
        for recipe in recipes:
            cost = yield from self._cost(recipe.at(recipe.size.times(_MIDDLE).within(largest)))
            costs.append((cost, recipe.at(largest)))
        best = max(costs, key=lambda pair: pair[0], default=None)
        if best and best[0] > _CLEARLY * self._leader:
            self._leader = best[0]
            yield from self._final(best[1])

    def _final(self, recipe: Recipe) -> Tests[None]:
        if finding := (yield Test(recipe, timed=True)):
            seconds = self._tester.stopwatch.net_seconds(finding.run)
            if self.slowest is None or seconds > self.slowest[1].seconds:
                self.slowest = recipe, Timing(recipe.size.vertices, seconds)

    def _cost(self, recipe: Recipe) -> Tests[float]:
        """The shares of the two limits that it takes, beyond what the program takes to start."""
        finding = yield Test(recipe, timed=True)
        if finding is None:
            return 0.0
        stopwatch, limits = self._tester.stopwatch, self._tester.referee.limits
        time = stopwatch.net_seconds(finding.run) / stopwatch.limit
        return time + stopwatch.net_bytes(finding.run) / limits.memory_bytes
