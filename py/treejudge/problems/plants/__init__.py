"""UVa 12452: protect every edge of a tree with the cheapest plants."""

# ruff: noqa: PLC0415 - solving loads neither the lesson nor the tests

from dataclasses import replace

from ...basics import limits
from ...basics.case import Case
from ...basics.data import Data
from ...basics.language import Text
from ...notation.syntax.assembly import parse_edge_list
from ...problem import Lesson, OnBounds, Problem, Rules, Solver, WhatToTry
from .automaton import build_automaton
from .plan import Plan
from .prices import JUDGE_PLANTS, PriceList, parse_prices, write_prices
from .replay import replay_plan
from .table import Table

_FORMAT = replace(
    parse_edge_list("from 0; cases 1..100; n=2..10000; edges"),
    solvable_sizes=range(1, limits.VERTICES + 1),
)


class PlantsSolver(Solver):
    answer_prefix = "$"

    def __init__(self, plants: PriceList = JUDGE_PLANTS) -> None:
        self.plants = plants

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


def plants_problem(plants: PriceList) -> Problem:
    def lesson(case: Case, options: Data) -> Lesson:
        from .lesson import PlantsLesson

        return PlantsLesson(case, plants, options.get("root", 0), options.get("pins", []))

    def tests() -> WhatToTry:
        from .what_to_try import TESTS

        return TESTS._replace(mistakes=()) if changed else TESTS

    written, changed = write_prices(plants), plants != JUDGE_PLANTS
    note = Text(
        f"The prices in force are {written}, which are not the judge's.",
        f"当前使用的价目表是 {written}，与评测机的不同。",
    )
    rules = Rules(
        "plants",
        "a price list, as in 1:100,2:175,all:500",
        written,
        lambda text: plants_problem(parse_prices(text)),
        note if changed else None,
    )
    return Problem("plants", _FORMAT, PlantsSolver(plants), lesson, tests, rules, "植物")


PLANTS = plants_problem(JUDGE_PLANTS)
