"""The problems, by name. Where an input suits several, the earlier one is preferred."""

from .plants import Plants
from .problem import Problem
from .redblack import RedBlack

PROBLEMS: dict[str, Problem] = {problem.name: problem for problem in (Plants(), RedBlack())}


def find_problem(name: str, rules: str | None = None) -> Problem:
    if name not in PROBLEMS:
        raise ValueError(f"unknown problem {name!r}: choose from {', '.join(PROBLEMS)}")
    return PROBLEMS[name] if rules is None else PROBLEMS[name].variant(rules)
