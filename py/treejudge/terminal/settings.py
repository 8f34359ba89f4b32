"""What the commands that run programs take from their options, and from a statement."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ..hunting.given import GivenInput
from ..judging.runs import Role
from ..judging.setup import Setup
from ..judging.tokens import parse_tolerance
from .given_problem import GivenProblem
from .programs import Prepared, prepared

_OPTION_FOR: dict[Role, str] = {
    "mine": "program",
    "trusted": "brute",
    "checker": "checker",
    "validator": "validator",
    "generator": "generator",
}


def setup_of(given: GivenProblem, options: Namespace) -> Setup:
    """With no programs yet, since they take a while to build."""
    setup = Setup(given.problem, {}, has_format=given.has_format, any_case=options.any_case)
    if statement := given.statement:
        setup = setup._replace(
            tolerance=statement.tolerance,
            has_absolute_tolerance=statement.has_absolute_tolerance,
            several_answers=bool(statement.several_answers),
            any_case=setup.any_case or bool(statement.any_case),
            unread=statement.unread,
        )
    if options.tolerance is not None:
        setup = setup._replace(tolerance=parse_tolerance(options.tolerance))
    return setup


@contextmanager
def with_programs(setup: Setup, options: Namespace) -> Iterator[tuple[Setup, Prepared]]:
    # These end the command as Ctrl+C does, so that the program under test is ended too.
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.default_int_handler)
    with prepared({role: vars(options).get(name) for role, name in _OPTION_FOR.items()}) as built:
        yield setup._replace(programs=built.traits), built


def samples_of(given: GivenProblem) -> Iterator[GivenInput]:
    for sample in given.statement.samples if given.statement else ():
        answer = None if sample.answer is None else sample.answer.encode()
        yield GivenInput("sample", sample.input, answer)
