"""The problem that a command is about: by its name, and its rules or its statement."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..basics.errors import InputError
from ..problem import Problem
from ..problems.registry import all_problems, find_problem
from .files import naming, read_text

if TYPE_CHECKING:
    from ..guessing import Statement


class GivenProblem(NamedTuple):
    problem: Problem
    statement: "Statement | None" = None
    has_format: bool = True
    """Only a command that was given a generator can do without."""


def given_problem(options: Namespace) -> GivenProblem:
    """A format that was given overrides the statement's."""
    problem, statement = all_problems()[options.problem], None
    if file := vars(options).get("statement"):
        from ..guessing import read_statement  # noqa: PLC0415 - solving has no use for it

        with naming(file):
            statement = read_statement(read_text(file))

    if problem.rules and (written := vars(options).get(problem.rules.flag)) is not None:
        return GivenProblem(_under_rules(problem.name, written), statement)
    if statement and statement.notation:
        return GivenProblem(find_problem(problem.name, statement.notation), statement)
    if statement and not vars(options).get("generator"):
        with naming(options.statement):
            raise InputError(statement.notes[0])
    return GivenProblem(problem, statement, has_format=bool(problem.solver))


def _under_rules(name: str, written: str) -> Problem:
    """`written` is the rules, or the name of a file that holds them."""
    # Unlike Path's, this isfile takes any text, however long.
    if os.path.isfile(written) or _is_a_file_name(written):  # noqa: PTH113
        with naming(written):
            return find_problem(name, read_text(written).removeprefix("\ufeff").strip())
    return find_problem(name, written)


def _is_a_file_name(text: str) -> bool:
    return Path(text).suffix[1:].isalpha() and not set(text) & set(" =;,") and ".." not in text[1:]
