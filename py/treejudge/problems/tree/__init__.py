"""`tree`: the user's own problem, of which only the input format is known."""

from functools import partial

from ...notation.parser import parse_format
from ...problem import Problem, Rules
from .lesson import OwnLesson

_HELP = "the input format, or a file that holds it, as in 'n=1..2e5; values 1..1e9; edges'"


def own_problem(notation: str) -> Problem:
    format = parse_format(notation)
    rules = Rules("format", _HELP, format.notation, own_problem)
    return Problem("tree", format, None, partial(OwnLesson, format), rules=rules)


OWN_PROBLEM = own_problem("n=1..2e5; edges")
"""Under the plainest format, until the user writes theirs."""
