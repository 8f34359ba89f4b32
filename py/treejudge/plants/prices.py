"""Price lists, and how they are written: `1:100,2:175,all:500`."""

import re
from typing import NamedTuple

from .. import limits
from ..errors import InputError
from ..language import Text
from . import messages

MOST_PLANTS = 20
HIGHEST_PRICE = 10**9
"""A million plants at this price still cost less than 2^53, which JavaScript holds exactly."""


class Plant(NamedTuple):
    reach: int | None
    """How many edges it can protect. None for all of them."""
    price: int

    @property
    def name(self) -> Text:
        return messages.plant_name(self.reach)


PriceList = tuple[Plant, ...]

JUDGE_PLANTS: PriceList = (Plant(1, 100), Plant(2, 175), Plant(None, 500))

_ENTRY = re.compile(r"\s*(all|[0-9]{1,18})\s*:\s*\$?([0-9]{1,18})\s*", re.IGNORECASE)


def parse_prices(text: str) -> PriceList:
    entries = text.replace("，", ",").replace("：", ":").split(",")
    if len(entries) > MOST_PLANTS:
        raise InputError(messages.too_many_plants(MOST_PLANTS))
    return tuple(map(_parse_plant, entries))


def write_prices(plants: PriceList) -> str:
    return ",".join(f"{reach or 'all'}:{price}" for reach, price in plants)


def _parse_plant(entry: str) -> Plant:
    if match := _ENTRY.fullmatch(entry):
        reach, price = (int(match[1]) if match[1].isdigit() else None), int(match[2])
        if (reach is None or 1 <= reach <= limits.VERTICES) and price <= HIGHEST_PRICE:
            return Plant(reach, price)
    raise InputError(messages.bad_plant(entry, limits.VERTICES, HIGHEST_PRICE))
