"""Whether two programs printed the same value."""

import math

from ...reading.debug.pairs import Item

_SAME_WORDS = {"true": "1", "false": "0", "null": "none", "∞": "inf", "-∞": "-inf"}
_INFINITIES = (1e9, 0x3F3F3F3F, 2**30, 2**31, 1e18, 2e18, 0x3F3F3F3F3F3F3F3F, 2**60, 2**62, 2**63)
_PRINTED_PRECISION = 1e-5
"""C++ streams print six digits."""
_NEGLIGIBLE = 1e-6
"""printf's %f rounds away anything smaller. An infinity with a few costs added is as close."""


def agree(ours: Item, theirs: Item) -> bool:
    return len(ours) == len(theirs) and all(map(_same, ours, theirs))


def number(word: str) -> float:
    """NaN if it is none."""
    try:
        return float(_plain(word))
    except ValueError:
        return math.nan


def _plain(word: str) -> str:
    return _SAME_WORDS.get(word.lower(), word.strip("\"'"))


def _same(ours: str, theirs: str) -> bool:
    a, b = number(ours), number(theirs)
    if _plain(ours) == _plain(theirs):
        return True
    if a * b > 0 and None not in (pair := (_infinity(a), _infinity(b))) and pair[0] != pair[1]:
        return True  # each program has its own
    are_whole = all(word.lstrip("-").isdigit() for word in (ours, theirs))
    return not are_whole and math.isclose(a, b, rel_tol=_PRINTED_PRECISION, abs_tol=_NEGLIGIBLE)


def _infinity(value: float) -> float | None:
    """The usual stand-in for infinity that the value is, if any."""
    usual = (*_INFINITIES, math.inf)
    return next((big for big in usual if math.isclose(abs(value), big, rel_tol=_NEGLIGIBLE)), None)
