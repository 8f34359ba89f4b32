"""Time the user's program on a recipe, at one size or at several."""

import math

from ...generating.recipe import Recipe
from ...generating.recipe_book import RecipeBook
from ...judging.finding import Finding
from ...judging.growth_verdict import confirmed, is_too_slow_anywhere
from ...judging.referee import Referee
from ...judging.runs import Ending, Run, Running
from .growth import MEASURABLE_SECONDS, Timing, factors, grown

_HALVINGS = 10
"""A slow Python program may take seconds on a hundredth of the largest size."""
_LEAST_VERTICES = 4
"""Below this, rounding makes a halving something else."""
_TIMINGS = 3
"""They give two factors, so that one jump in time is not taken for growth."""
_ENOUGH_SECONDS = 0.25
"""A timing this long has little noise, and larger sizes would only cost time."""
_SUSPECT_SECONDS = 1.5
"""Where only growth can blame a program, a run this long has its growth measured."""
_SHORT_OF_THE_LIMIT = 0.99
"""The referee repeats a run that passes the limit, but not one that was stopped before it."""


class Stopwatch:
    def __init__(self, referee: Referee, book: RecipeBook) -> None:
        self._referee = referee
        self._book = book
        self._start: tuple[float, int] | None = None
        """The least seconds and the least bytes of any run."""
        self._suspect_seconds = _SUSPECT_SECONDS

    @property
    def start_seconds(self) -> float:
        """What the program takes whatever its input."""
        return self._start[0] if self._start else 0.0

    @property
    def measurable_seconds(self) -> float:
        """A program that is slow to start also varies more in starting."""
        return max(MEASURABLE_SECONDS, self.start_seconds / 2)

    @property
    def limit(self) -> float:
        """The time limit, by the clock here."""
        return self._referee.blamed_past or self._referee.limits.seconds

    def notice(self, run: Run) -> None:
        seconds, memory = self._start or (run.seconds, run.memory_bytes)
        self._start = min(seconds, run.seconds), min(memory, run.memory_bytes)

    def net_seconds(self, run: Run) -> float:
        return max(run.seconds - self.start_seconds, 0.0)

    def net_bytes(self, run: Run) -> int:
        return run.memory_bytes - self._start[1] if self._start else 0

    def time(self, recipe: Recipe, runs: int = 1) -> Running[float | None]:
        """The least of these runs. Infinite near the limit, and None if it fails in another way."""
        cases, least = self._book.make(recipe), math.inf
        patience = _SHORT_OF_THE_LIMIT * (self._referee.blamed_past or 2 * _SUSPECT_SECONDS)
        for _ in range(runs):
            finding = yield from self._referee.judge(
                cases, "explaining", seconds=patience, compare=False, timed=True
            )
            if finding.run.ending == Ending.TIME:
                break
            if not finding.ran_clean:
                return None
            least = min(least, self.net_seconds(finding.run))
        return least

    def doublings(self, recipe: Recipe) -> Running[list[tuple[Recipe, Timing]]]:
        """Measurable timings at sizes below the recipe's, each twice the last."""
        least = max(_LEAST_VERTICES, self._referee.problem.format.sizes()[0])
        timed: list[tuple[Recipe, Timing]] = []
        for halvings in range(_HALVINGS, 0, -1):
            smaller = recipe.at(recipe.size.times(0.5**halvings))
            if smaller.size.vertices < least:
                continue
            seconds = yield from self.time(smaller, runs=2)
            if seconds is None or seconds == math.inf:
                break
            if seconds <= self.measurable_seconds:
                timed.clear()
                continue
            timed.append((smaller, Timing(smaller.size.vertices, seconds)))
            if len(timed) >= _TIMINGS and seconds > _ENOUGH_SECONDS:
                break
        return timed[-_TIMINGS:]

    def failure_by_growth(self, recipe: Recipe, slow: Finding) -> Running[Finding | None]:
        """Where no number of seconds is proof, measures what the verdict on a slow run needs."""
        referee, largest = self._referee, self._book.largest
        was_stopped = slow.run.ending == Ending.TIME
        if referee.blamed_past or not (was_stopped or slow.run.seconds >= self._suspect_seconds):
            return None
        # A program that is merely slow is then measured only a few times.
        self._suspect_seconds = max(self._suspect_seconds, 2 * slow.run.seconds)
        timings = [timing for _, timing in (yield from self.doublings(recipe))]
        if len(timings) < _TIMINGS:
            return None
        factor = min(factors(timings))
        at_largest = grown(timings[-1], factor, largest.vertices)
        if not is_too_slow_anywhere(factor, at_largest, referee.limits):
            return None
        if not was_stopped or recipe.size != largest:
            cases = self._book.make(recipe.at(largest))
            slow = yield from referee.judge(cases, "searching", compare=False, timed=True)
        return confirmed(slow)
