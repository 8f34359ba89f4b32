"""The one model of how time grows: by a constant factor for each doubling of the size."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...basics.language import Text
from ...judging.growth_verdict import QUADRATIC

MEASURABLE_SECONDS = 0.012
"""Less than this is lost in the noise of starting a process."""

_LINEAR, _CUBIC = 2.0, 8.0
_NAMES = (
    (1.7, 2.3, Text("about linear", "接近线性")),
    (QUADRATIC, 4.8, Text("quadratic", "平方级")),
    (7.0, 9.5, Text("cubic", "立方级")),
)
"""Within about a sixth of 2, 4 and 8. Between these, caches that fill up could explain it."""


class Timing(NamedTuple):
    size: int
    seconds: float
    """Without what it takes to start."""


def per_doubling(earlier: Timing, later: Timing) -> float:
    return math.pow(later.seconds / earlier.seconds, 1 / math.log2(later.size / earlier.size))


def factors(timings: Sequence[Timing]) -> list[float]:
    """For a doubling, from each timing to the next."""
    return [per_doubling(*pair) for pair in pairwise(timings)]


def grown(timing: Timing, factor: float, size: int) -> float:
    """The seconds at this size, if each doubling multiplies them by the factor."""
    return timing.seconds * math.pow(factor, math.log2(size / timing.size))


def forecast(earlier: Timing, later: Timing, size: int) -> float:
    """The seconds at this size. Noise is taken for neither less than linear nor more than cubic."""
    if later.size == earlier.size or later.seconds < MEASURABLE_SECONDS:
        return grown(later, _LINEAR, size)
    # An earlier time that is only noise may be zero. It is raised to what linear growth allows.
    least = MEASURABLE_SECONDS * earlier.size / later.size
    factor = per_doubling(earlier._replace(seconds=max(earlier.seconds, least)), later)
    return grown(later, min(max(factor, _LINEAR), _CUBIC), size)


def name_of(measured: Sequence[float]) -> Text | None:
    """Only if two factors or more all agree on one."""
    if len(measured) < 2:
        return None
    fitting = (name for low, high, name in _NAMES if low <= min(measured) <= max(measured) <= high)
    return next(fitting, None)
