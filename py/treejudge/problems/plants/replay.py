"""Check a plan against the rules alone. Shares no logic with the solver."""

from collections.abc import Sequence

from ...basics.case import Edge
from ...basics.data import Data
from .prices import PriceList


def replay_plan(edges: Sequence[Edge], plants: PriceList, plan: Sequence[Data]) -> int:
    """The plan's cost. Raises ValueError if it breaks a rule."""
    protected = dict.fromkeys(edges, False)
    offers = {(reach or "all", price) for reach, price in plants}
    if len({planting["vertex"] for planting in plan}) < len(plan):
        raise ValueError("a vertex holds two plants")

    for planting in plan:
        vertex, reach, protects = planting["vertex"], planting["reach"], planting["protects"]
        if (reach, planting["price"]) not in offers:
            raise ValueError(f"the plant on {vertex} is not on the price list")
        if reach != "all" and len(protects) > reach:
            raise ValueError(f"the plant on {vertex} protects too many edges")
        for u, v in protects:
            edge = (u, v) if (u, v) in protected else (v, u)
            if edge not in protected or vertex not in edge:
                raise ValueError(f"the plant on {vertex} protects an edge that it does not touch")
            protected[edge] = True

    if not all(protected.values()):
        raise ValueError(f"the edge {min(protected, key=protected.__getitem__)} is unprotected")
    return sum([planting["price"] for planting in plan])
