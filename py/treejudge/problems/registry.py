"""The problems, by name."""

from ..basics.errors import InputError
from ..basics.language import Text
from ..problem import Problem
from .plants import PLANTS
from .redblack import REDBLACK
from .tree import OWN_PROBLEM

PROBLEMS: dict[str, Problem] = {problem.name: problem for problem in (PLANTS, REDBLACK)}
"""Those that Treejudge solves. Where an input suits several, the earlier one is preferred."""


def all_problems() -> dict[str, Problem]:
    return {**PROBLEMS, OWN_PROBLEM.name: OWN_PROBLEM}


def find_problem(name: str, rules: str | None = None) -> Problem:
    """`rules` is what the user wrote for the problem's `Rules`: a price list, or a format."""
    if name not in all_problems():
        raise ValueError(f"unknown problem {name!r}: choose from {', '.join(all_problems())}")
    problem = all_problems()[name]
    if rules is None:
        return problem
    if problem.rules is None:
        raise InputError(Text(f"{name} has no rules to change", f"{name} 没有可修改的规则"))
    return problem.rules.change(rules)
