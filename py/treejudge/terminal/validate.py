"""`validate`: hold an input to the judge's exact format and limits."""

from ..ground.errors import InputError
from ..ground.language import counted
from ..problem import Problem
from ..reading.strict import validate
from .files import read_text, tell, tell_all


def validate_file(problem: Problem, file: str) -> int:
    try:
        cases, warnings = validate(problem.format, read_text(file))
    except InputError as error:
        tell(f"invalid: {error}")
        return 1
    tell_all("warning", warnings)
    print(f"valid: {counted(cases, 'case')}")
    return 0
