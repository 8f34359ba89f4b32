"""`template`: write a Python program that reads a format."""

from pathlib import Path

from ..templates import TemplateRole, template
from .files import write_bytes
from .given_problem import GivenProblem


def write_template(given: GivenProblem, role: TemplateRole, file: str) -> int:
    source = template(given.problem.format if given.has_format else None, role).encode()
    if file == "-":
        write_bytes(source)
        return 0
    with Path(file).open("xb") as new:  # one that is there holds the user's own lines by now
        new.write(source)
    return 0
