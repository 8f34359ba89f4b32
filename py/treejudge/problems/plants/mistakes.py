"""Known wrong solutions: the usual DP at the judge's prices, with each variant of a mistake."""

from collections.abc import Collection

from ...basics.case import Case
from ...basics.language import Text
from ...problem import Mistake
from ..mistakes import PARENT_FIRST, with_parent_first
from .prices import JUDGE_PLANTS


@with_parent_first
def solve_wrongly(case: Case, variants: Collection[str]) -> set[int]:
    peashooter, split_pea, starfruit = (plant.price for plant in JUDGE_PLANTS)
    children: list[list[tuple[int, int]]] = [[] for _ in range(case.vertices)]
    open_ = covered = 0
    for vertex in [*case.tree.upward, 0]:
        costs = children[vertex]
        all_covered = sum(dear for _, dear in costs)
        first, second, *_ = sorted([0, 0, *(dear - cheap for cheap, dear in costs)], reverse=True)

        open_ = all_covered + min(0, peashooter - first)
        if "one child" not in variants:
            open_ = min(open_, all_covered + split_pea - first - second)
        covered = all_covered + min(peashooter, split_pea - first)
        if "compare sums" in variants:
            covered = min(covered, starfruit + min(all_covered, sum(cheap for cheap, _ in costs)))
        elif "no starfruit" not in variants:
            covered = min(covered, starfruit + sum(map(min, costs)))
        if vertex:
            children[case.tree.parent[vertex]].append((open_, covered))
    return {open_ if "open root" in variants else min(open_, covered)}


MISTAKES = (
    Mistake(
        "starfruit-sums",
        Text(
            "Under a Starfruit you compare the sum of the children's open costs with the sum of "
            "their covered costs. Each child should take its own cheaper cost.",
            "种杨桃时，你比较的是所有孩子“敞开”费用之和与“自护”费用之和。"
            "每个孩子应当各自取两者中较小的一个。",
        ),
        ("compare sums",),
    ),
    Mistake(
        "no-starfruit",
        Text(
            "You never buy a Starfruit. With six or more leaves on a vertex it is the cheapest.",
            "你从不购买杨桃。一个顶点带有六片或更多叶子时，杨桃最便宜。",
        ),
        ("no starfruit",),
    ),
    Mistake(
        "split-pea-one-child",
        Text(
            "Your Split Pea serves only one child. When it leaves the parent's edge open, "
            "it can protect the edges to two children.",
            "你的双向射手只照顾一个孩子。不保护父边时，它可以保护通向两个孩子的边。",
        ),
        ("one child",),
    ),
    Mistake(
        "open-root",
        Text(
            "You print only the root's open cost, so the root never gets a Starfruit. "
            "The answer is the lower of its two costs.",
            "你只输出了根的“敞开”费用，所以根上永远种不了杨桃。答案应是根的两个费用中较小的一个。",
        ),
        ("open root",),
    ),
    PARENT_FIRST,
)
