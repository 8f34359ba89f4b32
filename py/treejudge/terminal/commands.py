"""Run one command. Exit 0 is success, 1 a failed verdict, 2 bad input or usage."""

# Each command imports its own: together they take longer than solving a small input does.
# ruff: noqa: PLC0415

import sys
from argparse import Namespace
from collections.abc import Callable
from importlib import import_module

from ..basics.errors import InputError
from . import streams
from .arguments import parse_arguments
from .files import tell
from .given_problem import GivenProblem, given_problem
from .running.errors import ProgramError

Command = Callable[[GivenProblem, Namespace], int]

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
    if options.action == "serve":
        from .serve import serve

        return serve(options.port, open_browser=not options.no_open)
    if options.action == "export":
        from .export import export

        return export(options.dir)
    if options.action == "format":
        from .statement import print_format

        return print_format(options.file)

    # Each of the others is about a problem, and has a module of its name with a `run`.
    command: Command = import_module(f"..{options.action}", __name__).run
    given = given_problem(options)
    try:
        return command(given, options)
    finally:
        if given.statement and options.format is None:
            from .statement import tell_what_was_read

            tell_what_was_read(given.statement)
