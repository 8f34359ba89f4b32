"""Watch the plain search at work.

The program that runs is solutions/redblack.py itself. It looks up each position that it visits
in its memo, and stores each that it finishes, so a memo that takes notes sees the whole search.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from ..basics.case import Case
from ..problems.redblack.game import Game
from ..problems.redblack.search import Search
from .solutions.redblack import solve

MOST_VISITS = 2_000
"""Of a search that can be stepped through."""
MOST_COUNTED = 200_000
"""Counting stops here, since the page waits for it."""

Key = tuple[int, int]
"""The mask of the standing branches, and the mover: 1 for Red, -1 for Black."""

Method = Literal["plain", "memo", "pruned"]


class _TooLongError(Exception):
    pass


@dataclass(eq=False)
class Visit:
    """One call of `value`."""

    index: int
    mask: int
    mover: int
    parent: "Visit | None"
    earlier: "Visit | None"
    """For a hit, the visit that stored this position."""
    value: int = 0
    children: list["Visit"] = field(default_factory=list)


class _Recorder:
    def __init__(self) -> None:
        self.visits: list[Visit] = []
        self._stack: list[Visit] = []
        self._stored: dict[Key, Visit] = {}

    def __contains__(self, key: Key) -> bool:
        if len(self.visits) == MOST_VISITS:
            raise _TooLongError
        parent = self._stack[-1] if self._stack else None
        visit = Visit(len(self.visits), *key, parent, self._stored.get(key))
        self.visits.append(visit)
        if parent:
            parent.children.append(visit)
        if not visit.earlier:
            self._stack.append(visit)
        return visit.earlier is not None

    def __getitem__(self, key: Key) -> int:
        self.visits[-1].value = self._stored[key].value
        return self._stored[key].value

    def __setitem__(self, key: Key, value: int) -> None:
        self._stored[key] = self._stack.pop()
        self._stored[key].value = value


class _Counter(dict[Key, int]):
    """Counts the positions that are worked out. Unless it `remembers`, there is no memo."""

    def __init__(self, *, remembers: bool) -> None:
        self._remembers = remembers
        self.positions = 0

    def __setitem__(self, key: Key, value: int) -> None:
        self.positions += 1
        if self.positions > MOST_COUNTED:
            raise _TooLongError
        if self._remembers:
            super().__setitem__(key, value)


def record_visits(case: Case) -> list[Visit] | None:
    """In the order of the calls. None if there are over MOST_VISITS."""
    recorder = _Recorder()
    return recorder.visits if _finishes(case, recorder) else None


def count_positions(case: Case, method: Method) -> int | None:
    """How many positions a search works out. None if it was stopped past MOST_COUNTED."""
    if method == "pruned":
        return _count_pruned(Game(case))
    counter = _Counter(remembers=method == "memo")
    return counter.positions if _finishes(case, counter) else None


def _finishes(case: Case, memo: _Recorder | _Counter) -> bool:
    try:
        solve(case.edges(), memo)
    except _TooLongError:
        return False
    return True


def _count_pruned(game: Game) -> int | None:
    def stop_if_long(_low: int, _high: int, positions: int) -> None:
        if positions > MOST_COUNTED:
            raise _TooLongError

    search = Search(game)
    with suppress(_TooLongError):
        search.value(game.start, stop_if_long)
    return search.positions_held if search.positions_held <= MOST_COUNTED else None
