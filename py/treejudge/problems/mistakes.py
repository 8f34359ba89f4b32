"""The known mistake that any problem on a tree invites."""

from collections.abc import Collection

from ..basics.case import Case, Edge
from ..basics.language import Text
from ..problem import Mistake, WrongSolver

PARENT_FIRST = Mistake(
    "parent-first",
    Text(
        "You take each edge as parent first. An edge can be written child first, "
        "and then it is lost with everything beyond it.",
        "你把每条边都当成了“先父后子”。边也可能先写孩子，这时它和它后面的部分就都丢了。",
    ),
    ("one way",),
)


def with_parent_first(solve: WrongSolver) -> WrongSolver:
    """Adds that variant to those that `solve` can make."""

    def solve_what_is_reached(case: Case, variants: Collection[str]) -> set[int]:
        if "one way" not in variants:
            return solve(case, variants)
        reached = _edges_reached(case)
        return solve(Case.of(reached), variants) if reached else {0}

    return solve_what_is_reached


def _edges_reached(case: Case) -> list[Edge]:
    """Those that a search from 0 finds, if each is stored one way only."""
    leaving: dict[int, list[Edge]] = {}
    for edge in case.edges():
        leaving.setdefault(edge[0], []).append(edge)
    reached = [0]
    kept: list[Edge] = []
    for label, vertex in enumerate(reached):
        for edge in leaving.get(vertex, ()):
            kept.append((label, len(reached), *edge[2:]))
            reached.append(edge[1])
    return kept
