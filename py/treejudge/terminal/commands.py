"""Run one command. Exit 0 is success, 1 a failed verdict, 2 bad input or usage."""

# Each command imports its own: together they take longer than solving a small input does.
# ruff: noqa: PLC0415

import signal
import sys
from argparse import Namespace

from ..ground.errors import InputError
from . import streams
from .arguments import parse_arguments
from .files import tell
from .given_problem import GivenProblem, given_problem
from .running.errors import ProgramError

_BAD_INPUT = 2
_BROKEN_PIPE = 141


def run_command(argv: list[str]) -> int:
    streams.prepare()
    options = parse_arguments(argv)
    try:
        status = _run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        streams.end_output()
        return _BROKEN_PIPE
    except (InputError, ProgramError) as error:
        tell(f"error: {error}")
        return _BAD_INPUT
    except OSError as error:
        tell(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
        streams.flush_or_end_output()
        return _BAD_INPUT
    return status


def _run(options: Namespace) -> int:
    match options.action:
        case "serve":
            from .serve import serve

            return serve(options.port, open_browser=not options.no_open)
        case "export":
            from .export import export

            return export(options.dir)
        case "format":
            from .statement import print_format

            return print_format(options.file)
        case _:
            given = given_problem(options)
            try:
                return _run_on(given, options)
            finally:
                if given.statement and options.format is None:
                    from .statement import tell_what_was_read

                    tell_what_was_read(given.statement)


def _run_on(given: GivenProblem, options: Namespace) -> int:
    problem = given.problem
    match options.action:
        case "solve":
            from .solving import solve_file

            return solve_file(problem, options.file, as_json=options.json)
        case "check":
            from .check import check_files

            return check_files(problem, options.input, options.output)
        case "validate":
            from .validate import validate_file

            return validate_file(problem, options.file)
        case "template":
            from .template import write_template

            return write_template(given, options.role, options.output)
        case "gen":
            from .gen import write_generated

            _end_on_signals_as_on_ctrl_c()
            return write_generated(problem, options)
        case "suite":
            from .suite import write_suite

            _end_on_signals_as_on_ctrl_c()
            return write_suite(given, options)
        case _:
            from .stress import stress

            _end_on_signals_as_on_ctrl_c()
            return stress(given, options)


def _end_on_signals_as_on_ctrl_c() -> None:
    """So that the program under test is ended too."""
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.default_int_handler)
