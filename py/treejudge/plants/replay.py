"""Check a plan against the rules alone. Shares no logic with the solver."""

from collections.abc import Sequence

from ..case import Edge
from ..problem import Data
from .prices import Plant, PriceList


def replay_plan(edges: Sequence[Edge], plants: PriceList, plan: Sequence[Data]) -> int:
    """The plan's cost. Raises ValueError if it breaks a rule."""
    all_edges = set(map(frozenset, edges))
    unprotected = set(all_edges)
    if len({planting["vertex"] for planting in plan}) < len(plan):
        raise ValueError("a vertex holds two plants")

    for planting in plan:
        vertex, protects = planting["vertex"], set(map(frozenset, planting["protects"]))
        reach = None if planting["reach"] == "all" else planting["reach"]
        if Plant(reach, planting["price"]) not in plants:
            raise ValueError(f"the plant on {vertex} is not on the price list")
        if reach is not None and len(protects) > reach:
            raise ValueError(f"the plant on {vertex} protects too many edges")
        if not all(edge in all_edges and vertex in edge for edge in protects):
            raise ValueError(f"the plant on {vertex} protects an edge that it does not touch")
        unprotected -= protects

    if unprotected:
        raise ValueError(f"the edge {sorted(unprotected.pop())} is unprotected")
    return sum(planting["price"] for planting in plan)
