"""Price lists, and how they are written: `1:100,2:175,all:500`."""

import re
import unicodedata
from string import ascii_uppercase
from typing import NamedTuple

from ...basics import limits
from ...basics.errors import InputError
from ...basics.language import Text, excerpt

MOST_PLANTS = 20
HIGHEST_PRICE = 10**9
"""A million plants at this price still cost less than 2^53, which JavaScript holds exactly."""


class Plant(NamedTuple):
    reach: int | None
    """How many edges it can protect. None for all of them."""
    price: int

    @property
    def name(self) -> Text:
        match self.reach:
            case None:
                return Text("Starfruit", "杨桃")
            case 1:
                return Text("Peashooter", "豌豆射手")
            case 2:
                return Text("Split Pea", "双向射手")
            case _:
                return Text(f"{self.reach}-way Pea", f"{self.reach} 向射手")


PriceList = tuple[Plant, ...]

JUDGE_PLANTS: PriceList = (Plant(1, 100), Plant(2, 175), Plant(None, 500))

_WHOLE = re.compile(r"[0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5}")


def parse_prices(text: str) -> PriceList:
    """Where entries end with `;`, as the page's form writes them, commas may group digits."""
    text = unicodedata.normalize("NFKC", text).strip()
    entries = text.removesuffix(";").split(";") if ";" in text else text.split(",")
    if len(entries) > MOST_PLANTS:
        raise InputError(
            Text(
                f"the price list is past the limit of {MOST_PLANTS} plants",
                f"价目表超过了 {MOST_PLANTS} 种植物的上限",
            )
        )
    return tuple(_parse_plant(entry, number) for number, entry in enumerate(entries, 1))


def write_prices(plants: PriceList) -> str:
    return ",".join(f"{reach or 'all'}:{price}" for reach, price in plants)


def letters(plants: PriceList) -> list[str]:
    """A, B, ... to tell apart plants of the same reach. Empty for a plant that is alone."""
    reaches = [plant.reach for plant in plants]
    return [
        ascii_uppercase[reaches[:at].count(reach)] if reaches.count(reach) > 1 else ""
        for at, reach in enumerate(reaches)
    ]


def names(plants: PriceList) -> list[Text]:
    return [
        Text(f"{plant.name.en} {letter}", f"{plant.name.zh} {letter}") if letter else plant.name
        for plant, letter in zip(plants, letters(plants), strict=True)
    ]


def _parse_plant(entry: str, number: int) -> Plant:
    typed_reach, colon, typed_price = map(str.strip, entry.partition(":"))
    if not colon:
        raise InputError(
            Text(
                f"“{excerpt(entry)}” in the price list is not REACH:PRICE, "
                "such as 2:1000 or all:500",
                f"价目表中的“{excerpt(entry)}”不符合“边数:价格”的格式，例如 2:1000 或 all:500",
            )
        )
    reach = _whole(typed_reach, range(1, limits.VERTICES + 1))
    if reach is None and typed_reach.lower() != "all":
        raise InputError(
            Text(
                f"the reach of plant {number} in the price list is “{excerpt(typed_reach)}”, "
                f"but must be “all” or a whole number from 1 to {limits.VERTICES:,}",
                f"价目表中第 {number} 种植物的边数是“{excerpt(typed_reach)}”，"
                f"但它必须是“all”或 1 到 {limits.VERTICES:,} 的整数",
            )
        )
    price = _whole(typed_price.removeprefix("$"), range(HIGHEST_PRICE + 1))
    if price is None:
        raise InputError(
            Text(
                f"the price of plant {number} in the price list is “{excerpt(typed_price)}”, "
                f"but must be a whole number of dollars from 0 to {HIGHEST_PRICE:,}",
                f"价目表中第 {number} 种植物的价格是“{excerpt(typed_price)}”，"
                f"但它必须是 0 到 {HIGHEST_PRICE:,} 的整数",
            )
        )
    return Plant(reach, price)


def _whole(typed: str, allowed: range) -> int | None:
    number = int(typed.replace(",", "")) if _WHOLE.fullmatch(typed) else -1
    return number if number in allowed else None
