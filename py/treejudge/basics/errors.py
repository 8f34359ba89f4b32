"""What goes back to the user when their input cannot be used."""

from collections.abc import Callable
from typing import NamedTuple

from .language import Text, located


class Fix(NamedTuple):
    """An evident repair: other text, or another problem to read the same text as."""

    label: Text
    rewrite: Callable[[], str] | None = None
    problem: str | None = None


class InputError(ValueError):
    """Input that cannot be used. `case` and `line` count from 1, or are None."""

    def __init__(
        self,
        reason: Text,
        case: int | None = None,
        line: int | None = None,
        fix: Fix | None = None,
    ) -> None:
        super().__init__(reason, case, line)
        self.reason = reason
        self.text = located(reason, case, line)
        self.case = case
        self.line = line
        self.fix = fix

    def with_fix(self, fix: Fix) -> "InputError":
        return InputError(self.reason, self.case, self.line, fix)

    def __str__(self) -> str:
        return self.text.en


def out_of_range(vertex: int, size: int, first: int = 0) -> Text:
    """`vertex` counts from 0, and is shown counting from `first`."""
    return Text(
        f"vertex {vertex + first} is out of range ({first} to {size - 1 + first})",
        f"顶点 {vertex + first} 超出范围（{first} 到 {size - 1 + first}）",
    )
