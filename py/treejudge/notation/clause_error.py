"""A fault in a format."""

from ..basics.language import Text


class ClauseError(Exception):
    """`parse_format` adds the clause, and then either the corrected clause or an example."""

    def __init__(self, cause: Text, correction: tuple[str, str] | None = None) -> None:
        """`correction` is some whole words of the clause, and what to write in their place."""
        self.cause = cause
        self.correction = correction


def cannot_go_together(one: str, other: str) -> ClauseError:
    return ClauseError(Text(f"{one} cannot go with {other}", f"{one} 不能与 {other} 同时使用"))
