"""Ways to choose numbers from those that a field allows, which are in ascending order."""

from collections.abc import Callable, Sequence
from math import isqrt
from random import Random
from typing import NamedTuple

from ..basics.language import Text
from ..notation.fields.numbers import nearest

Allowed = Sequence[int]
Column = Callable[[Allowed, int, Random], Sequence[int]]


class Style(NamedTuple):
    """How a column of values is filled."""

    words: Text
    column: Column


def _how_many(allowed: Allowed) -> int:
    """`len` overflows on a wide range, and does so from 2^31 in the browser."""
    if isinstance(allowed, range):
        return (allowed[-1] - allowed[0]) // allowed.step + 1
    return len(allowed)


def _near_zero(allowed: Allowed, reach: int) -> Allowed:
    """The value nearest to zero, and up to `reach` allowed ones on each side of it."""
    centre = allowed.index(nearest(allowed, 0))
    return allowed[max(0, centre - reach) : centre + reach + 1]


def _chosen_from(pool_of: Callable[[Allowed, Random], Allowed]) -> Column:
    def column(allowed: Allowed, count: int, rng: Random) -> list[int]:
        pool = pool_of(allowed, rng)
        if (width := _how_many(pool)) < 2**31:  # `choices` is quicker, but it scales a float
            return rng.choices(pool, k=count)
        return [pool[rng.randrange(width)] for _ in range(count)]

    return column


def _of_every_magnitude(allowed: Allowed, count: int, rng: Random) -> list[int]:
    width = _how_many(allowed)
    return [allowed[min(int((width + 1) ** rng.random()), width) - 1] for _ in range(count)]


def _rising(allowed: Allowed, count: int, _: Random) -> list[int]:
    width = _how_many(allowed)
    return [allowed[i * width // count] for i in range(count)]


def _equally_often(allowed: Allowed, count: int, rng: Random) -> list[int]:
    """No two are equal while there are values enough, and no colour is the commonest."""
    return rng.sample(_rising(allowed, count, rng), count)


def _mostly(usual: int, rare: int) -> Column:
    """Both are indexes into the allowed values. The first row, the root's, gets the rare one."""

    def column(allowed: Allowed, count: int, rng: Random) -> list[int]:
        values = [allowed[usual]] * count
        for position in [0, *rng.sample(range(count), count.bit_length() // 2)][:count]:
            values[position] = allowed[rare]
        return values

    return column


def _low_then_high(allowed: Allowed, count: int, _: Random) -> list[int]:
    """The later half of a shape is its lower half: a broom's leaves, say."""
    return [allowed[0]] * (count // 2) + [allowed[-1]] * (count - count // 2)


def _reversed(column: Column) -> Column:
    return lambda allowed, count, rng: column(allowed, count, rng)[::-1]


STYLES = {
    "any": Style(Text("random", "随机"), _chosen_from(lambda allowed, _: allowed)),
    "small": Style(Text("small", "很小"), _chosen_from(lambda allowed, _: _near_zero(allowed, 3))),
    "modest": Style(
        Text("fairly small", "较小"), _chosen_from(lambda allowed, _: _near_zero(allowed, 20))
    ),
    "medium": Style(
        Text("up to the square root of their limit", "不超过上限的平方根"),
        _chosen_from(lambda allowed, _: _near_zero(allowed, isqrt(_how_many(allowed)))),
    ),
    "spread": Style(Text("of every magnitude", "各种数量级都有"), _of_every_magnitude),
    "even": Style(Text("each equally often", "每种出现的次数相同"), _equally_often),
    "few-low": Style(Text("the highest but for a few", "除少数几个外全取最大"), _mostly(-1, 0)),
    "few-high": Style(Text("the lowest but for a few", "除少数几个外全取最小"), _mostly(0, -1)),
    "lowest": Style(
        Text("all the lowest", "全取最小"), lambda allowed, count, _: [allowed[0]] * count
    ),
    "highest": Style(
        Text("all the highest", "全取最大"), lambda allowed, count, _: [allowed[-1]] * count
    ),
    "high": Style(
        Text("near the highest", "接近最大"), _chosen_from(lambda allowed, _: allowed[-10:])
    ),
    "ends": Style(
        Text("the lowest or the highest", "取最小或最大"),
        _chosen_from(lambda allowed, _: [allowed[0], allowed[-1]]),
    ),
    "tied": Style(
        Text("of only two kinds", "只有两种"),
        _chosen_from(lambda allowed, rng: rng.choices(_near_zero(allowed, 5), k=2)),
    ),
    "mixed": Style(
        Text("near zero or at their limits", "接近零或取到边界"),
        _chosen_from(lambda allowed, _: [*_near_zero(allowed, 1), allowed[0], allowed[-1]]),
    ),
    "rising": Style(Text("rising", "递增"), _rising),
    "falling": Style(Text("falling", "递减"), _reversed(_rising)),
    "low-high": Style(Text("lowest, then highest", "前一半最小，后一半最大"), _low_then_high),
    "high-low": Style(
        Text("highest, then lowest", "前一半最大，后一半最小"), _reversed(_low_then_high)
    ),
}

STYLE_ODDS = (*["small"] * 5, *["any"] * 4, "modest", "tied", "tied", *STYLES)
"""For a small case, where ties and zeros show most bugs. A repeat raises the odds."""


class Target(NamedTuple):
    """How a named number is chosen."""

    words: Text
    wanted: Callable[[Allowed, int], int]
    """Given the number of vertices too. The nearest allowed value is taken."""


TARGETS = {
    "log": Target(Text("about log n", "约为 log n"), lambda _, size: size.bit_length()),
    "lowest": Target(Text("at its lowest", "取最小"), lambda allowed, _: allowed[0]),
    "two": Target(Text("at 2", "取 2"), lambda *_: 2),
    "root": Target(Text("about √n", "约为 √n"), lambda _, size: isqrt(size)),
    "quarter": Target(Text("about n/4", "约为 n/4"), lambda _, size: size // 4),
    "half": Target(Text("about n/2", "约为 n/2"), lambda _, size: size // 2),
    "middle": Target(
        Text("in the middle of its range", "取范围的中点"),
        lambda allowed, _: (allowed[0] + allowed[-1]) // 2,
    ),
    "highest": Target(Text("at its highest", "取最大"), lambda allowed, _: allowed[-1]),
}
