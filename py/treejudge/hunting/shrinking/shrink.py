"""Make a failing input smaller: cases, then rows, then vertices, then labels and values.

Passes are repeated until none of them gets anywhere. `Attempts` makes each proposal valid, and
tries only those that are simpler, so this comes to an end.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from ...basics.case import Case, Table, count_items, count_vertices, largest_size
from ...basics.tree import Rooted
from ...generating.inputs import random_input
from ...judging.runs import Running
from ...judging.verdict import Verdict
from ...notation import edits
from ...notation.clauses.rows import Rows
from ...problem import Problem
from .attempts import Attempt, Attempts, OutOfBudgetError, Steps
from .fresh_inputs import fresh_inputs
from .shrink_values import shrink_values, zero_values

T = TypeVar("T")

_SHORT_LIST = 64
"""Up to this length, every run of items is tried for deletion: some 130 attempts a pass."""
_LONG_LIST = 2000
"""Past this many items an attempt is slow to make, and nobody will read the input through."""
_POSITIONS = 3
"""In a list that is not short, at how many positions a run of each length is deleted."""
_LONG_STRIDE = 8
"""There, lengths also change by this factor in place of 2."""
_SMALL_SIZES = (5, 8, 12, 20) * 6
"""New inputs to try before taking a larger one apart. Any brute force manages most of them."""
_FRESH_VERTICES = 13
_FRESH_SECONDS = 1.5
"""For trying new inputs one vertex smaller. Past `_FRESH_VERTICES` a hit is too unlikely."""


class Shrinker:
    def __init__(self, problem: Problem, attempts: Attempts, seed: int) -> None:
        self._problem = problem
        self._format = problem.format
        self._attempts = attempts
        self._rng = Random(seed)
        self._last_rooted: tuple[Case, Rooted] | None = None

    def shrink(self) -> Running[bool]:
        """Whether every simpler input that it can think of was tried, and seen to pass."""
        try:
            return (yield from self._shrink()) and not self._attempts.has_gaps
        except OutOfBudgetError:
            return False

    def _shrink(self) -> Running[bool]:
        yield from self._try_small_inputs()
        if count_items(self._cases) > _LONG_LIST:  # these make every later step quicker
            yield from self._fewer_cases()
            yield from self._tidy_at_once(0)
            yield from zero_values(self._format, self._attempts)
        while (before := count_items(self._cases)) > _LONG_LIST:
            yield from self._structure()
            if count_items(self._cases) > max(_LONG_LIST, before // 2):
                return False  # it seems to need its size
        yield from self._repeat(self._structure)
        afresh_at = None
        while afresh_at != count_vertices(self._cases):  # simpler values may let a vertex go
            while (yield from self._start_afresh()):
                yield from self._repeat(self._structure)
            afresh_at = count_vertices(self._cases)
            yield from self._repeat(self._everything)
        return True

    def _try_small_inputs(self) -> Steps:
        """A large test of the judge's often shows a bug that many a small input shows too."""
        for size in _SMALL_SIZES if largest_size(self._cases) > max(_SMALL_SIZES) else ():
            if (yield from self._attempts.adopt(random_input(self._problem, size, 1, self._rng))):
                return

    @property
    def _cases(self) -> Sequence[Case]:
        return self._attempts.best.cases

    def _repeat(self, work: Callable[[], Steps]) -> Steps:
        before = None
        while self._attempts.best is not before:
            before = self._attempts.best
            yield from work()

    def _structure(self) -> Steps:
        yield from self._fewer_cases()
        for index in range(min(len(self._cases), _SHORT_LIST)):
            for rows in self._format.tables:
                if rows.of in ("line", "item"):
                    yield from self._fewer_rows(index, rows)
                yield from self._shorter_lists(index, rows)
            yield from self._fewer_vertices(index)

    def _everything(self) -> Steps:
        yield from self._structure()
        for index in range(min(len(self._cases), _SHORT_LIST)):
            yield from self._tidy(index)
        yield from shrink_values(self._format, self._attempts)

    def _fewer_cases(self) -> Steps:
        cases, comparison = self._cases, self._attempts.best.comparison
        if comparison and (wrong := comparison.first_wrong) is not None:
            for start in (wrong, wrong - 1, 0):
                if start >= 0 and (yield from self._attempts.adopt(cases[start : wrong + 1])):
                    break
        yield from _cut_the_tail(lambda: self._cases, self._attempts.adopt)
        yield from _delete_runs(lambda: self._cases, self._attempts.adopt)

    def _fewer_rows(self, index: int, rows: Rows) -> Steps:
        def keep(kept: Sequence[int]) -> Attempt:
            return self._change(
                index, edits.keeping_rows(self._format, self._cases[index], rows, kept)
            )

        def current() -> Sequence[int]:
            return range(len(self._format.tables_of(self._cases[index])[rows].forms))

        yield from _shorten(current, keep)

    def _shorter_lists(self, index: int, rows: Rows) -> Steps:
        def table() -> Table:
            return self._format.tables_of(self._cases[index])[rows]

        def current(row: int, column: int) -> Sequence[int]:
            items: Sequence[int] = table().select([row]).rows()[0][1][column]
            return items

        def keep(row: int, column: int, items: Sequence[int]) -> Attempt:
            return self._change(
                index, edits.with_list(self._format, self._cases[index], rows, row, column, items)
            )

        for row, kind in enumerate(table().forms[:_SHORT_LIST]):
            for column, field in enumerate(rows.forms[kind]):
                if field.width.name in rows.lengths:
                    yield from _shorten(partial(current, row, column), partial(keep, row, column))

    def _fewer_vertices(self, index: int) -> Steps:
        def keep(kept: Sequence[int]) -> Attempt:
            return self._change(
                index, edits.keeping_vertices(self._format, self._cases[index], kept)
            )

        def current() -> Sequence[int]:
            return self._rooted(index).preorder

        yield from _cut_the_tail(current, keep)
        yield from _delete_runs(current, keep)
        for vertices in _subtrees_and_rests(self._rooted(index)):
            if (yield from keep(vertices)):
                return

    def _tidy_at_once(self, index: int) -> Attempt:
        return self._change(index, edits.tidied(self._format, self._cases[index]))

    def _tidy(self, index: int) -> Steps:
        format, case = self._format, self._cases[index]
        if (yield from self._tidy_at_once(index)):
            return
        for edit in (edits.parents_first, edits.in_preorder, edits.edges_from_the_top):
            yield from self._change(index, edit(format, self._cases[index]))
        for edge in range(case.vertices - 1 if case.vertices <= _SHORT_LIST else 0):
            labelling = edits.labelling_of(case := self._cases[index])
            flips = [flip and at != edge for at, flip in enumerate(labelling.flips)]
            yield from self._change(
                index, edits.renumbered(format, case, labelling._replace(flips=flips))
            )

    def _start_afresh(self) -> Attempt:
        """Look for a smaller failure that no deletion leads to. A built-in problem has its own."""
        best = self._attempts.best
        index = max(range(len(best.cases)), key=lambda at: best.cases[at].vertices)
        if (
            best.vertices > _FRESH_VERTICES
            or best.verdict == Verdict.TIME_LIMIT
            or self._problem.tests.mistakes
        ):
            return False
        smaller = range(best.cases[index].vertices)
        if not (size := max((n for n in smaller if n in self._format.sizes()), default=0)):
            return False
        deadline = self._attempts.seconds_spent + _FRESH_SECONDS
        for case in fresh_inputs(self._problem, best.cases, size, self._rng):
            if self._attempts.seconds_spent > deadline:
                break
            if (yield from self._change(index, case)):
                return True
        return False

    def _rooted(self, index: int) -> Rooted:
        if self._last_rooted is None or self._last_rooted[0] is not self._cases[index]:
            self._last_rooted = self._cases[index], self._cases[index].rooted()
        return self._last_rooted[1]

    def _change(self, index: int, case: Case) -> Attempt:
        return self._attempts.adopt([*self._cases[:index], case, *self._cases[index + 1 :]])


def _shorten(current: Callable[[], Sequence[T]], keep: Callable[[Sequence[T]], Attempt]) -> Steps:
    yield from keep(())
    yield from _cut_the_tail(current, keep)
    yield from _delete_runs(current, keep)


def _cut_the_tail(
    current: Callable[[], Sequence[T]], keep: Callable[[Sequence[T]], Attempt]
) -> Steps:
    """Short starts come first, as they are quick to run. It is exact when size is the cause."""
    passing, length = 0, 1
    while length < len(current()) and (yield from keep(current()[:length])) is False:
        passing, length = length, length * (2 if length < _SHORT_LIST else _LONG_STRIDE)
    items = current()
    if length > len(items) > passing + 1 and (yield from keep(items[:-1])) is False:
        return  # even the last is needed, as when the failure is already at its least size
    # A length that proves nothing is probably too much for the trusted program, so go below it.
    while passing + 1 < (length := min(length, len(current()))):
        middle = (passing + length) // 2
        if (yield from keep(current()[:middle])) is False:
            passing = middle
        else:
            length = middle


def _delete_runs(
    current: Callable[[], Sequence[T]], keep: Callable[[Sequence[T]], Attempt]
) -> Steps:
    """Take runs of items out of a list, from halves down to single items, never all of it."""
    items = current()
    length = len(items) // 2
    while length and (len(items) <= _LONG_LIST or length * _SHORT_LIST >= len(items)):
        start = len(items) - length
        while start >= 0:
            if length < len(items) and (
                yield from keep([*items[:start], *items[start + length :]])
            ):
                items = current()
                start = min(start, len(items)) - length
            else:
                stride = length if len(items) <= _SHORT_LIST else len(items) // _POSITIONS
                start = max(0, start - max(length, stride)) if start else -1
        # Pairs have their turn, as a size may have to stay even.
        length = max(
            length // (2 if len(items) <= _SHORT_LIST else _LONG_STRIDE), min(2, length - 1)
        )


def _subtrees_and_rests(rooted: Rooted) -> Iterator[Sequence[int]]:
    order, sizes = rooted.preorder, rooted.subtree_sizes
    inner = [at for at in range(1, len(order)) if sizes[order[at]] > 1]
    most = _SHORT_LIST if len(order) <= _SHORT_LIST else _POSITIONS * (len(order) <= _LONG_LIST)
    for at in inner[:most]:
        end = at + sizes[order[at]]
        yield order[at:end]
        yield [order[0], *order[at:end]]
        yield [*order[:at], *order[end:]]
