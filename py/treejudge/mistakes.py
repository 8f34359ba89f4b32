"""The known mistake that any problem on a tree invites."""

from .case import Case, Edge
from .language import Text
from .problem import Mistake, WrongSolver


def parent_first(solve: WrongSolver) -> Mistake:
    """Storing each edge one way only, so that a search from 0 misses those written child first."""

    def solve_what_is_reached(case: Case) -> set[int]:
        leaving: dict[int, list[Edge]] = {}
        for edge in case.edges():
            leaving.setdefault(edge[0], []).append(edge)
        reached = [0]
        kept: list[Edge] = []
        for label, vertex in enumerate(reached):
            for edge in leaving.get(vertex, ()):
                kept.append((label, len(reached), *edge[2:]))
                reached.append(edge[1])
        return solve(Case.of(kept)) if kept else {0}

    description = Text(
        "You take each edge as parent first. An edge can be written child first, "
        "and then it is lost with everything beyond it.",
        "你把每条边都当成了“先父后子”。边也可能先写孩子，这时它和它后面的部分就都丢了。",
    )
    return Mistake("parent-first", description, (solve_what_is_reached,))
