"""The one time budget of a hunt."""

import time
from collections.abc import Callable

HUNT_SECONDS = 60.0
"""About as long as someone waits for an answer before turning to something else."""


class Clock:
    """Runs from when it is made. A search looks at it between inputs, and never ends a run early.

    It is the clock on the wall, so that a busy computer makes a hunt shorter and not longer.
    """

    def __init__(
        self, seconds: float | None = None, now: Callable[[], float] = time.monotonic
    ) -> None:
        """`seconds` is what the user asked for, which may be infinite."""
        self.goes_past_the_plan = seconds is not None
        """Whether new inputs fill the time that is left once the planned ones have run."""
        self.seconds = HUNT_SECONDS if seconds is None else seconds
        self._now = now
        self._started = now()

    @property
    def elapsed(self) -> float:
        return self._now() - self._started

    @property
    def share(self) -> float:
        """How much of the time is used, from 0 to 1."""
        return 1.0 if self.is_up else self.elapsed / self.seconds

    @property
    def is_up(self) -> bool:
        return self.elapsed >= self.seconds
