"""`validate`: hold an input to the judge's exact format and limits."""

from argparse import Namespace

from ..basics.errors import InputError
from ..basics.language import counted
from ..reading.strict import validate
from .files import read_text, tell, tell_all
from .given_problem import GivenProblem


def run(given: GivenProblem, options: Namespace) -> int:
    try:
        cases, warnings = validate(given.problem.format, read_text(options.file))
    except InputError as error:
        tell(f"invalid: {error}")
        return 1
    tell_all("warning", warnings)
    print(f"valid: {counted(cases, 'case')}")
    return 0
