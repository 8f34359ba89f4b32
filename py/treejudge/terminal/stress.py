"""`stress`: drive a hunt with the user's programs."""

from argparse import Namespace
from pathlib import Path

from ..hunting.given import GivenInput, read_given
from ..hunting.hunt import Hunt
from ..judging.setup import Setup
from ..judging.verdict import Verdict
from .files import naming, read_text
from .given_problem import GivenProblem
from .overwriting import answers_beside, is_ours, require_replaceable
from .report import print_report
from .settings import samples_of, setup_of, with_programs
from .site import built_site

_PASSES = (Verdict.ACCEPTED, Verdict.NO_FAILURE)


def run(given: GivenProblem, options: Namespace) -> int:
    # Whatever can be refused is refused before the wait.
    setup = _with_limits(setup_of(given, options), given, options)
    if options.open:
        built_site()
    require_replaceable(options.output)
    inputs = [*samples_of(given), *map(_given_input, options.input)]
    read = read_given(given.problem, inputs, has_format=given.has_format)

    with with_programs(setup, options) as (setup, programs):
        hunt = Hunt(setup, options.seed, read)
        try:
            programs.drive(hunt.trials(options.seconds), lambda: hunt.doing.en)
        except KeyboardInterrupt:
            if hunt.finding is None:
                print_report(hunt.report(), options.output)
                raise

    report = hunt.report()
    print_report(report, options.output)
    if report.failed and report.input is not None and options.open:
        from .show import show_failure  # noqa: PLC0415 - the server is slow to import

        show_failure(report, setup)
    return 1 if report.failed else 0 if report.verdict in _PASSES else 2


def _with_limits(setup: Setup, given: GivenProblem, options: Namespace) -> Setup:
    """An option overrides the format, and the format overrides the statement."""
    format, statement = given.problem.format, given.statement
    seconds, megabytes = options.time_limit, options.memory_limit
    if statement and not (seconds or format.seconds):
        seconds = statement.seconds
    if statement and not (megabytes or format.memory_bytes):
        megabytes = statement.megabytes
    return setup._replace(seconds=seconds, megabytes=megabytes)


def _given_input(name: str) -> GivenInput:
    with naming(name):
        text = read_text(name)
    if not Path(name).is_file():  # standard input, or a pipe
        return GivenInput("own", text, None, name)
    if not (answers := answers_beside(Path(name))):
        return GivenInput("own", text, None, name, is_generated=is_ours(Path(name)))
    with naming(str(answers[0])):
        return GivenInput("own", text, read_text(str(answers[0])).encode(), name)
