"""What `stress` and `suite` both take from a statement, and from the options that override it."""

from argparse import Namespace

from ..hunting.given import GivenInput
from ..judging.setup import Setup
from ..judging.tokens import parse_tolerance
from .given_problem import GivenProblem


def setup_of(given: GivenProblem, options: Namespace) -> Setup:
    """With no programs yet, since they take a while to build."""
    setup = Setup(given.problem, {}, has_format=given.has_format, any_case=options.any_case)
    if statement := given.statement:
        setup = setup._replace(
            tolerance=statement.tolerance,
            several_answers=bool(statement.several_answers),
            any_case=setup.any_case or bool(statement.any_case),
            unread=statement.unread,
        )
    if options.tolerance is not None:
        setup = setup._replace(tolerance=parse_tolerance(options.tolerance))
    return setup


def samples_of(given: GivenProblem) -> list[GivenInput]:
    return [
        GivenInput(
            "sample", sample.input, None if sample.answer is None else sample.answer.encode()
        )
        for sample in (given.statement.samples if given.statement else ())
    ]
