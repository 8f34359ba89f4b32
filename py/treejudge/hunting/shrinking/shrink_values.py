"""Bring a failing input's values towards zero: a column at a time, then one by one."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from ...notation.edits import free_columns, with_free_columns
from ...notation.format import Format
from .attempts import Attempt, Attempts, Steps

_MOST_SINGLE_VALUES = 40
"""Each costs a search of its own, and a reader follows no more than this anyway."""
_LARGE = 10**6
"""Values that are still this large probably overflow together."""
_TRIED_IN_TURN = 3
"""Most values end at 3 or less, so those are tried before any search."""


def zero_values(format: Format, attempts: Attempts) -> Attempt:
    """A value that is out of range is moved to the nearest one in it, so zero stands for that."""
    cases = attempts.best.cases
    zeros = [[0] * len(column.numbers) for column in free_columns(format, cases)]
    return attempts.adopt(with_free_columns(format, cases, zeros))


def shrink_values(format: Format, attempts: Attempts) -> Steps:
    yield from zero_values(format, attempts)
    count = len(free_columns(format, attempts.best.cases))
    columns = [_Column(format, attempts, index) for index in range(count)]
    for column in columns:
        yield from column.simplify_together()
    if sum(len(column.values) for column in columns) <= _MOST_SINGLE_VALUES:
        for column in columns:
            for row in range(len(column.values)):
                yield from column.simplify_one(row)


def ranked(values: Sequence[int]) -> list[int]:
    """The smallest values of the same signs and in the same order."""
    levels = sorted({0, *values})
    zero = levels.index(0)
    return [bisect_left(levels, value) - zero for value in values]


class _Column:
    def __init__(self, format: Format, attempts: Attempts, index: int) -> None:
        self._format = format
        self._attempts = attempts
        self._index = index

    @property
    def values(self) -> Sequence[int]:
        """Empty if the column has gone, as when a list has been cut to nothing."""
        columns = free_columns(self._format, self._attempts.best.cases)
        return columns[self._index].numbers if self._index < len(columns) else ()

    def simplify_together(self) -> Steps:
        if not any(self.values) or (yield from self._set([0] * len(self.values))):
            return
        yield from self._set(list(map(abs, self.values)))
        yield from self._set(ranked(self.values))
        yield from self._set(sorted(self.values))
        values, largest = self.values, max(map(abs, self.values))
        if largest > _LARGE:  # equal values share a sum evenly, which shows what it is that matters
            yield from _least(
                largest, lambda cap: self._set([cap * ((v > 0) - (v < 0)) for v in values])
            )
        values, largest = self.values, max(map(abs, self.values))
        yield from _least(largest, lambda cap: self._set([max(-cap, min(v, cap)) for v in values]))

    def simplify_one(self, row: int) -> Steps:
        def set_to(value: int) -> Attempt:
            return self._set([*self.values[:row], value, *self.values[row + 1 :]])

        if self.values[row] and not (yield from set_to(0)):
            yield from set_to(abs(self.values[row]))
            sign = -1 if self.values[row] < 0 else 1
            yield from _least(abs(self.values[row]), lambda size: set_to(sign * size))

    def _set(self, values: Sequence[int]) -> Attempt:
        cases = self._attempts.best.cases
        columns = [column.numbers for column in free_columns(self._format, cases)]
        columns[self._index] = values
        return self._attempts.adopt(with_free_columns(self._format, cases, columns))


def _least(failing: int, fails: Callable[[int], Attempt]) -> Steps:
    """Search below a size that fails. Most fail when very small too, or not at all when less."""
    for size in range(1, min(failing, _TRIED_IN_TURN + 1)):
        if (yield from fails(size)):
            return
    for size in (failing // 2, failing - 1):
        if size > _TRIED_IN_TURN and (yield from fails(size)):
            failing = size
            break
    else:
        return
    passing = _TRIED_IN_TURN
    while passing + 1 < failing:
        middle = (passing + failing) // 2
        if (yield from fails(middle)):
            failing = middle
        else:
            passing = middle
