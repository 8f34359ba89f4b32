"""What a clause may ask of the text that it is read from. Positions count words, from 0."""

from collections.abc import Sequence
from typing import Protocol

from ...basics.case import Ends
from ...basics.errors import InputError
from ...basics.language import Text
from ...basics.tree import Tree


class Source(Protocol):
    position: int

    def take(self, lines: int, width: int, *, edges: bool = False) -> range:
        """Pass these lines, and give the positions of their words. Line ends are ignored."""

    def peek(self, position: int) -> int | None:
        """The number there, if there is one."""

    def column(self, positions: Sequence[int]) -> Sequence[int]:
        """The numbers at positions that have been passed. A word there is an error."""

    def word(self, position: int) -> str:
        """Empty past the end."""

    def size(self, position: int, allowed: Sequence[int]) -> int:
        """The number of vertices that is given at a position that has been passed."""

    def tree(self, ends: Ends, starts: Sequence[int]) -> Tree:
        """The tree of edges that start at these positions. An error if they form none."""

    def error(self, reason: Text, position: int) -> InputError: ...
