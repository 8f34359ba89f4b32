"""Sort lines of queries into their types."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...basics import limits

Words = list[str]
Style = Literal["plain", "typed", "list"]
"""Queries are all alike, or begin with their type, or end with a count and that many numbers."""

WIDEST = 7
"""The most words on a line, a list apart, and the most types. Statements seldom have five."""

# With a zero in front, it is a word of digits.
NUMBER = re.compile(rf"0|[+-]?[1-9][0-9]{{0,{limits.DIGITS}}}")
_KEYWORD = re.compile(r"[0-9]|[A-Za-z_]{1,12}|[-+*/#?!<>]{1,2}")


class QueryType(NamedTuple):
    keyword: str
    """The number or word that begins its lines. Empty if all queries are of one type."""
    lines: list[int]
    """The indices of its lines among all the queries."""
    width: int
    """The fields after the keyword. The last of them counts a list, if there is one."""
    has_list: bool = False

    @property
    def fields(self) -> int:
        return self.width + self.has_list


def sort_into_types(lines: Sequence[Words], style: Style) -> list[QueryType]:
    """Nothing if the lines are not of that style."""
    groups = defaultdict(list)
    for at, words in enumerate(lines):
        groups[words[0] if style == "typed" else ""].append(at)
    if style == "typed" and not (len(groups) <= WIDEST and all(map(_KEYWORD.fullmatch, groups))):
        return []
    types = []
    for keyword, indices in sorted(groups.items()):
        rows = [lines[at][bool(keyword) :] for at in indices]
        if style != "list" and _are_alike(rows) and (keyword or NUMBER.fullmatch(rows[0][0])):
            types.append(QueryType(keyword, indices, len(rows[0])))
        elif style != "plain" and (width := _list_start(rows)):
            types.append(QueryType(keyword, indices, width, has_list=True))
        else:
            return []
    return types


def _are_alike(rows: Sequence[Words]) -> bool:
    """Whether they are of one width, and each column holds only numbers or only letters."""
    if len(set(map(len, rows))) > 1 or len(rows[0]) > WIDEST:
        return False
    return all(
        all(map(NUMBER.fullmatch, column)) or all(re.fullmatch("[A-Za-z]", w) for w in column)
        for column in map(set, zip(*rows, strict=True))
    )


def _list_start(rows: Sequence[Words]) -> int:
    """How many numbers come before a list that ends each row, or 0."""
    for start in (1, 2, 3):
        if all(len(row) >= start and row[start - 1] == str(len(row) - start) for row in rows):
            return start if all(NUMBER.fullmatch(word) for row in rows for word in row) else 0
    return 0
