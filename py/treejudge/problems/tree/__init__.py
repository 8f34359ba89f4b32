"""`tree`: the user's own problem, of which only the input format is known."""

# ruff: noqa: PLC0415 - the built-in problems need neither the lesson nor the whole notation

from ...basics.case import Case
from ...basics.data import Data
from ...notation.format import Format
from ...notation.syntax.assembly import parse_edge_list
from ...problem import Lesson, Problem, Rules

_HELP = "the input format, or a file that holds it, as in 'n=1..2e5; values 1..1e9; edges'"


def own_problem(notation: str) -> Problem:
    from ...notation.syntax.parser import parse_format

    return _problem_of(parse_format(notation))


def _problem_of(format: Format) -> Problem:
    def lesson(case: Case, options: Data) -> Lesson:
        from .lesson import OwnLesson

        return OwnLesson(format, case, options)

    rules = Rules("format", _HELP, format.notation, own_problem)
    return Problem("tree", format, None, lesson, rules=rules)


OWN_PROBLEM = _problem_of(parse_edge_list("n=1..2e5; edges"))
"""Under the plainest format, until the user writes theirs."""
