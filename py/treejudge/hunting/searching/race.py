"""Look for the input that takes the most time or memory.

Many recipes run at a small size, and the costliest few again at a middle size. One that clearly
beats all the earlier ones there runs at the largest size. The next recipes vary the leader.
"""

import math
from collections.abc import Sequence
from random import Random

from ...generating.recipe import SHAPE, Recipe, Size
from .growth import Timing
from .stage import Stage, Test, Tests
from .tester import Tester

_LEAST_SMALL_SIZE = 2000
"""The small inputs have covered what is below."""
_MIDDLE = 3
"""Times the small size. Quadratic time is then nine times as plain, and runs are still quick."""
_SEMIFINALISTS = 6
"""Of each round. A time at the small size is half noise, so the very slowest is often not."""
_CLEARLY = 1.2
"""Times the cost of the leader. Runs at the middle size differ by less than this by chance."""
_VARIATIONS = 24
"""In a round. It is about all that change one decision other than the shape."""
_MOST_ROUNDS = 5
"""Of variations. Each settles one decision, and a recipe has about this many."""


class Race(Stage):
    def __init__(self, tester: Tester, recipes: Sequence[Recipe], rng: Random) -> None:
        super().__init__()
        self.slowest: tuple[Recipe, Timing] | None = None
        """Of the runs at the largest size."""
        self._tester = tester
        self._recipes = recipes
        self._rng = rng
        self._tried: set[object] = set()
        self._leader: tuple[float, Recipe] | None = None
        """The greatest cost at the middle size."""

    def tests(self) -> Tests[None]:
        size, recipes = self._small_size(), self._recipes
        for _ in range(1 + _MOST_ROUNDS):
            leader = self._leader
            yield from self._round(recipes, size)
            if self._leader is None or self._leader is leader:
                return
            recipes = self._variations(self._leader[1])

    def _small_size(self) -> Size:
        """Just large enough to measure quadratic time that is twice the limit at the largest."""
        stopwatch = self._tester.stopwatch
        share = math.sqrt(stopwatch.measurable_seconds / (2 * stopwatch.limit))
        vertices, lines = (
            math.ceil(min(most / _MIDDLE, max(most * share, _LEAST_SMALL_SIZE)))
            for most in self._tester.book.largest
        )
        return Size(vertices, lines)

    def _round(self, recipes: Sequence[Recipe], size: Size) -> Tests[None]:
        costs: list[tuple[float, Recipe]] = []
        too_costly = size.vertices / self._tester.book.largest.vertices
        for recipe in (each.at(size) for each in recipes if each.key not in self._tried):
            self._tried.add(recipe.key)
            self.progress += (1 - self.progress) / len(self._recipes)
            cost = yield from self._cost(recipe)
            if cost > too_costly:  # even linear growth would take it past a limit, so do not wait
                too_costly = _CLEARLY * cost
                yield from self._semifinal([recipe])
            else:
                costs.append((cost, recipe))
        costs.sort(key=lambda pair: -pair[0])
        yield from self._semifinal([recipe for _, recipe in costs[:_SEMIFINALISTS]])

    def _semifinal(self, recipes: Sequence[Recipe]) -> Tests[None]:
        largest, costs = self._tester.book.largest, []
        for recipe in recipes:
            cost = yield from self._cost(recipe.at(recipe.size.times(_MIDDLE).within(largest)))
            costs.append((cost, recipe.at(largest)))
        best = max(costs, key=lambda pair: pair[0], default=None)
        if best and (self._leader is None or best[0] > _CLEARLY * self._leader[0]):
            self._leader = best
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

    def _variations(self, leader: Recipe) -> list[Recipe]:
        """Every shape has had a run, so changes to the other decisions come first."""
        book = self._tester.book
        untried = [each for each in book.neighbours(leader) if each.key not in self._tried]
        self._rng.shuffle(untried)
        untried.sort(key=lambda each: each.options[SHAPE] != leader.options[SHAPE])
        return [*book.corners(leader), *untried[:_VARIATIONS]]
