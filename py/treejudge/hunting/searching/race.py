"""Look for the input that takes the most time or memory.

Many recipes are timed at a small size, the slowest of them at a larger one, and those that are
then forecast to come near a limit at the largest. The next recipes vary the slowest so far.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import NamedTuple

from ...generating.recipe import SHAPE, Recipe, Size
from ...generating.shapes import SHAPES
from ...ground.language import Text
from ...judging.runs import Running
from ...judging.trusted import TRUSTED_SECONDS
from .growth import Timing, forecast
from .slowness import explain_slowness
from .tester import Tester

_VARIED = 48
_NEIGHBOURS = 24
_CLIMBS = 2
_MOST_CLIMBS = 5
_LEAST_FIRST_SIZE = 2000
_SECOND_SIZE = 3
"""Times the first."""
_MOST_TIMED_AGAIN = 10
_PROMOTED = 3
_PROMOTED_OF_A_SHAPE = 2
_CHEAP_ANSWER = 0.1
"""While the trusted program takes no more seconds than this, answers are compared too."""
_AHEAD = 1.2
_STANDS_OUT = 5
_NEAR = 0.4
"""Of a limit."""


class _Result(NamedTuple):
    timing: Timing
    memory_bytes: int


class Race:
    def __init__(self, tester: Tester, seed: int) -> None:
        self.progress = 0.0
        self.lead: Text | None = None
        """On an input that comes near the time limit, and is far slower than most."""
        self._tester = tester
        self._book = tester.book
        self._stopwatch = tester.stopwatch
        self._rng = Random(seed)
        self._size = self._first_size()
        self._growth = self._book.largest.vertices / self._size.vertices
        self._first: dict[object, _Result | None] = {}
        """By recipe, at the first size. None if it could not be run."""
        self._timed_again: set[object] = set()
        self._promoted: set[object] = set()
        self._forecasts: dict[object, Timing] = {}
        """For the largest size, or what was measured there."""
        self._finalists: set[object] = set()
        self._slowest: Timing | None = None
        """Of the runs at the largest size."""

    def run(self) -> Running[None]:
        for recipes in self._generations():
            yield from self._time_all(recipes)
            yield from self._time_again()
            for result in self._leaders():
                yield from self._promote(result)
            self.progress += (1 - self.progress) / 3
        if self._forecasts:
            yield from self._final(self._by_forecast()[0])
        slowest = self._slowest
        if slowest and self._is_near(slowest) and (yield from self._stands_out(slowest)):
            smaller = yield from self._stopwatch.doublings(slowest.recipe)
            sentences = yield from explain_slowness(self._tester, slowest, smaller)
            english, chinese = zip(*sentences, strict=True)
            seconds = slowest.seconds + self._stopwatch.start_seconds
            self.lead = Text(
                f"One kind of input takes {seconds:.1f} s, which a slower judge may not allow. "
                + " ".join(english),
                f"有一类输入用时 {seconds:.1f} 秒，较慢的评测机可能会超时。" + "".join(chinese),
            )

    def _first_size(self) -> Size:
        """Where quadratic time that is twice the limit at the largest size is just measurable."""
        factor = math.sqrt(self._stopwatch.measurable_seconds / (2 * self._stopwatch.limit))
        vertices, lines = (
            math.ceil(min(most / _SECOND_SIZE, max(most * factor, _LEAST_FIRST_SIZE)))
            for most in self._book.largest
        )
        return Size(vertices, lines)

    def _generations(self) -> Iterator[Sequence[Recipe]]:
        book = self._book
        each_shape = (
            book.recipe(shape=shape, vertices="mixed", values="even", number=number)
            for shape, number in zip(SHAPES, cycle(("half", "root", "highest")))
        )
        yield [*book.with_many_cases(), *each_shape]
        yield [*book.standard(), *islice(book.varied(self._rng), _VARIED)]
        before = None
        for climb in range(_MOST_CLIMBS):
            is_gaining = (
                self._slowest is not before and self._slowest and self._is_near(self._slowest)
            )
            if climb >= _CLIMBS and not is_gaining:
                return
            before = self._slowest
            for leader in self._by_forecast():
                if untried := [r for r in book.neighbours(leader) if r.key not in self._first]:
                    yield [*book.corners(leader), *self._sample(untried, leader)]
                    break

    def _sample(self, neighbours: list[Recipe], origin: Recipe) -> list[Recipe]:
        """Every shape has had a run, so the other decisions come first."""
        neighbours.sort(
            key=lambda other: (
                self._rng.random() + 0.4 * (other.options[SHAPE] != origin.options[SHAPE])
            )
        )
        return neighbours[:_NEIGHBOURS]

    def _time_all(self, recipes: Sequence[Recipe]) -> Running[None]:
        seconds_left = 3 * self._stopwatch.limit
        for recipe in recipes:
            if recipe.key in self._first:
                continue
            if seconds_left < 0:
                self._tester.coverage.left_out += 1
                continue
            self._first[recipe.key] = result = yield from self._run(recipe.at(self._size))
            if result:
                seconds_left -= result.timing.seconds
                if result.timing.seconds * self._growth > self._stopwatch.limit:
                    yield from self._promote(result)

    def _time_again(self) -> Running[None]:
        """Noise only ever adds time, so most of the slowest were merely unlucky."""
        for _ in range(_MOST_TIMED_AGAIN):
            waiting = (
                result
                for result in self._slowest_first()[: 2 * _PROMOTED]
                if result.timing.recipe.key not in self._timed_again | self._promoted
            )
            if (result := next(waiting, None)) is None:
                return
            recipe, seconds = result.timing
            self._timed_again.add(recipe.key)
            if (again := (yield from self._stopwatch.time(recipe))) is not None:
                self._first[recipe.key] = result._replace(
                    timing=Timing(recipe, min(seconds, again))
                )

    def _slowest_first(self) -> list[_Result]:
        results = (result for result in self._first.values() if result)
        return sorted(results, key=lambda result: -result.timing.seconds)

    def _leaders(self) -> list[_Result]:
        """The slowest that are not yet promoted, and the one that took the most memory."""
        results = self._slowest_first()
        of_its_shape: Counter[str] = Counter()
        leaders = []
        for result in results[: 4 * _PROMOTED]:
            recipe = result.timing.recipe
            if recipe.key not in self._promoted:
                of_its_shape[recipe.options[SHAPE]] += 1
                if of_its_shape[recipe.options[SHAPE]] <= _PROMOTED_OF_A_SHAPE:
                    leaders.append(result)
        hungriest = sorted(results, key=lambda result: result.memory_bytes)[-1:]
        return [*leaders[:_PROMOTED], *filter(self._is_hungry, hungriest)]

    def _promote(self, first: _Result) -> Running[None]:
        recipe, largest = first.timing.recipe, self._book.largest
        if recipe.key in self._promoted:
            return
        self._promoted.add(recipe.key)
        second = yield from self._run(recipe.at(self._size.times(_SECOND_SIZE).within(largest)))
        if second is None:
            return
        timing = Timing(recipe, forecast(first.timing, second.timing, largest.vertices))
        self._forecasts[recipe.key] = timing
        is_ahead = not self._slowest or timing.seconds > _AHEAD * self._slowest.seconds
        if (is_ahead and self._is_near(timing)) or self._may_fill_memory(first, second):
            yield from self._final(recipe)

    def _final(self, recipe: Recipe) -> Running[None]:
        if recipe.key in self._finalists:
            return
        self._finalists.add(recipe.key)
        if result := (yield from self._run(recipe.at(self._book.largest))):
            self._forecasts[recipe.key] = result.timing
            if not self._slowest or result.timing.seconds > self._slowest.seconds:
                self._slowest = result.timing

    def _run(self, recipe: Recipe) -> Running[_Result | None]:
        is_cheap = self._tester.slowest_answer < _CHEAP_ANSWER and recipe.size == self._size
        finding = yield from self._tester.test(
            self._book.make(recipe),
            recipe,
            trusted_seconds=TRUSTED_SECONDS if is_cheap else None,
            timed=True,
        )
        if finding is None:
            return None
        timing = Timing(recipe, self._stopwatch.net_seconds(finding.run))
        return _Result(timing, finding.run.memory_bytes)

    def _by_forecast(self) -> list[Recipe]:
        timings = sorted(self._forecasts.values(), key=lambda timing: -timing.seconds)
        return [timing.recipe for timing in timings]

    def _is_near(self, timing: Timing) -> bool:
        return timing.seconds > _NEAR * self._stopwatch.limit

    def _stands_out(self, timing: Timing) -> Running[bool]:
        """Against a random tree of the same size, which fills the caches as much."""
        usual = yield from self._stopwatch.time(self._book.recipe())
        return usual is not None and timing.seconds > _STANDS_OUT * usual

    def _is_hungry(self, result: _Result) -> bool:
        """Whether what it takes beyond the usual memory could matter at the largest size."""
        usual = median(each.memory_bytes for each in self._slowest_first())
        limit = self._tester.referee.limits.memory_bytes
        return (result.memory_bytes - usual) * self._growth**2 > _NEAR * limit

    def _may_fill_memory(self, first: _Result, second: _Result) -> bool:
        """If it is quadratic from here on."""
        growth = self._book.largest.vertices / second.timing.recipe.size.vertices
        grown = (second.memory_bytes - first.memory_bytes) * growth**2
        limit = self._tester.referee.limits.memory_bytes
        return self._is_hungry(first) and second.memory_bytes + grown > _NEAR * limit
