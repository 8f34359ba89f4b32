"""The clauses that speak of the whole input, and not of some lines of each case."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from ..basics.language import Text
from .bounds.arithmetic import parse_number
from .bounds.bound import SIZE
from .clause_error import ClauseError

_ANY_COUNT = range(1, 10**18)


class Settings:
    examples: ClassVar = {
        "from": "from 0",
        "cases": "cases 1..100",
        "total": "total n 2e5",
        "even": "even n",
        "odd": "odd n",
        "time": "time 2s",
        "memory": "memory 256MB",
    }

    def __init__(self) -> None:
        self.first_vertex = 1
        self.cases: Literal["one", "counted", "eof", "until"] = "one"
        self.case_counts = range(1, 2)
        self.last_line: tuple[int, ...] = ()
        self.totals: dict[str, int] = {}
        self.parities: dict[str, int] = {}
        self.seconds: float | None = None
        self.memory_bytes: int | None = None
        self._given: set[str] = set()

    def add(self, words: Sequence[str], *, is_late: bool) -> bool:
        """Whether the words are a setting. They are late once a case's lines have begun."""
        match words:
            case ["from", "0" | "1" as first]:
                self.first_vertex = int(first)
            case ["cases", *_] if is_late:
                english = "this must come before the lines of a case"
                raise ClauseError(Text(english, "它必须写在一组数据的各行之前"))
            case ["cases", "eof" | "EOF"]:
                self.cases, self.case_counts = "eof", _ANY_COUNT
            case ["cases", "until", *numbers] if numbers:
                self.cases, self.case_counts = "until", _ANY_COUNT
                self.last_line = tuple(map(parse_number, numbers))
            case ["cases", word] if counts := _counts(word):
                self.cases, self.case_counts = "counted", counts
            case ["total", name, most]:
                self.totals[name] = parse_number(most)
            case ["even" | "odd" as parity, name]:
                self.parities[name] = int(parity == "odd")
            case ["time", *amount] if seconds := _amount(amount, {"s": 1, "ms": 0.001}):
                self.seconds = seconds
            case ["memory", *amount] if size := _amount(
                amount, {"kb": 2**10, "mb": 2**20, "gb": 2**30}
            ):
                self.memory_bytes = round(size)
            case _:
                return False
        setting = " ".join(words[: 2 if words[0] == "total" else 1])
        setting = f"parity {words[1]}" if setting in ("even", "odd") else setting
        if setting in self._given:
            raise ClauseError(Text("this is already set", "这一项前面已经写过了"))
        self._given.add(setting)
        return True

    def parity_of(self, name: str) -> int | None:
        return self.parities.get(name, self.parities.get(name.upper()) if name == SIZE else None)


def _counts(word: str) -> range:
    least, _, most = word.partition("..")
    return range(max(1, parse_number(least)), parse_number(most or least) + 1)


def _amount(words: Sequence[str], units: Mapping[str, float]) -> float:
    """0 if the words are no number with one of these units."""
    found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?) ?([a-z]+)", " ".join(words).lower())
    return float(found[1]) * units.get(found[2].replace("ib", "b"), 0) if found else 0
