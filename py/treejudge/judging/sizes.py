"""How large an input is, whether it comes as cases or only as text."""

from collections.abc import Sequence

from ..basics.case import Case, count_items

_MOST_DEBUGGED_ITEMS = 5000
"""At a line for each, this fills what a runner keeps of standard error."""


def items_in(cases: Sequence[Case], text: str) -> int:
    """Vertices, queries and the like. Text is taken to have two words for each, as an edge has."""
    return count_items(cases) if cases else len(text.split()) // 2


def keeps_debug_output(items: int) -> bool:
    """Gathering it is slow in the page, and nobody reads it for a large input."""
    return items <= _MOST_DEBUGGED_ITEMS
