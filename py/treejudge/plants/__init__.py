"""UVa 12452: protect every edge of a tree with the cheapest plants."""

from collections.abc import Iterator

from .. import limits
from ..case import Case, Format
from ..language import Text
from ..problem import Data, OnBounds, Problem
from .automaton import build_automaton
from .lesson import PlantsLesson
from .mistakes import MISTAKES
from .plan import Plan
from .prices import JUDGE_PLANTS, PriceList, parse_prices, write_prices
from .replay import replay_plan
from .small_cases import small_cases
from .table import Table


class Plants(Problem):
    name = "plants"
    format = Format(
        width=2,
        sized_by_vertices=True,
        judge_cases=100,
        judge_sizes=range(2, 10_001),
        our_sizes=range(1, limits.VERTICES + 1),
        answer_prefix="$",
    )
    edge_noun = ("edge", "edges", "边")
    size_noun = Text("vertices", "顶点")
    searches = False
    trial_sizes = (
        *((size, 100) for size in (10, 14, 18, 24, 32, 60, 200)),
        (1000, 18),
        (10_000, 9),
        (10_000, 100),
    )
    trivial_size = 200

    def __init__(self, plants: PriceList = JUDGE_PLANTS) -> None:
        self.plants = plants
        self.rules = write_prices(plants)
        self.mistakes = MISTAKES if plants == JUDGE_PLANTS else ()

    def variant(self, rules: str) -> "Plants":
        return Plants(parse_prices(rules))

    def answer(self, case: Case, on_bounds: OnBounds | None = None) -> int:  # noqa: ARG002
        if automaton := build_automaton(self.plants):
            return automaton.least_cost(case.tree)
        return Table(case.rooted(), self.plants).least_cost

    def solution(self, case: Case) -> Data:
        table = Table(case.rooted(), self.plants)
        plan = Plan(table).plantings()
        if replay_plan(case.edges(), self.plants, plan) != table.least_cost:
            raise AssertionError("the plan does not cost what the table says")
        return {"plan": plan}

    def lesson(self, case: Case, options: Data) -> PlantsLesson:
        return PlantsLesson(case, self.plants, options.get("root", 0), options.get("pins", []))

    def small_cases(self) -> Iterator[Case]:
        return small_cases()
