"""`template`: write a Python program that reads a format."""

from argparse import Namespace
from pathlib import Path

from ..templates import template
from .files import write_bytes
from .given_problem import GivenProblem


def run(given: GivenProblem, options: Namespace) -> int:
    source = template(given.problem.format if given.has_format else None, options.role).encode()
    if options.output == "-":
        write_bytes(source)
        return 0
    with Path(options.output).open("xb") as new:  # one that is there holds the user's lines
        new.write(source)
    return 0
