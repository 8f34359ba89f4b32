"""A time limit where no number of seconds is proof, as for Python in a browser."""

from .finding import Finding
from .runs import Ending
from .setup import Limits
from .verdict import Verdict

QUADRATIC = 3.3
"""The least factor for a doubling of the size that is taken for quadratic time, which gives 4.

n√n gives 2.8, and n log² n stays below that even while the caches fill.
"""
_MOST_SLOWDOWN = 30
"""More than the times by which Python in a browser is slower than a judge's."""


def is_too_slow_anywhere(factor: float, seconds_at_largest: float, limits: Limits) -> bool:
    """By the least factor that was measured for a doubling, and the forecast made from it."""
    return factor >= QUADRATIC and seconds_at_largest >= _MOST_SLOWDOWN * limits.seconds


def confirmed(largest: Finding) -> Finding | None:
    """A forecast alone blames no one: the largest input must also have failed to finish."""
    if largest.run.ending != Ending.TIME:
        return None
    return largest._replace(verdict=Verdict.TIME_LIMIT, skip_reason=None)
