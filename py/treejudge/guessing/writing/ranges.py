"""Write a field's range: the one that the statement gives, or else one with a `?`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from ...basics import limits
from ...basics.language import Text
from ..samples.blocks import Position
from ..samples.query_types import NUMBER
from ..statement.amounts import Amount, short_number
from ..statement.prose import Bound, Prose, Variable
from .proposal import Option, Slot

LEAST_COUNT = 100
"""A count with no limit is taken to reach this, so that a hunt has room before it is set."""
_LEAST_VALUE = 10
_PAIRS = ({0, 1}, {1, 2}, {-1, 1})
_FEWEST_FOR_A_PATTERN = 4
"""Fewer numbers or letters than this do not show which are allowed."""

_ZERO_OR_ONE = r"\b0\b[^.。]{0,50}?(?:\bor\b|\band\b|[,或和])[^.。]{0,20}?\b1\b"
_SOME_LETTERS = (
    r"first \S+ (?:\w+ ){0,2}letters|前 ?\w+ ?个小?写?字母|(?:from|between) \W?a\W? \w+ \W?[b-y]\b"
)
_INTEGER = re.compile(r"(?:(?:non-?negative|positive) )?integer|(?:正|非负)?整数|自然数")


class Column(NamedTuple):
    """What stands in one field, on every line of every sample."""

    words: list[str]
    cases: list[Position]
    """The case of each word."""
    variable: Variable
    label: str
    """What to call it if the statement does not."""

    @property
    def name(self) -> str:
        return self.variable.name or self.label

    @property
    def numbers(self) -> list[int]:
        return [int(word) for word in self.words if NUMBER.fullmatch(word)]

    @property
    def can_be_vertices(self) -> bool:
        pairs = zip(self.words, self.cases, strict=True)
        return all(NUMBER.fullmatch(word) and case.is_vertex(int(word)) for word, case in pairs)

    @property
    def is_distinct(self) -> bool:
        """Within each case."""
        return len(set(zip(self.words, map(id, self.cases), strict=True))) == len(self.words)

    def also_called(self, *names: str) -> "Column":
        return self._replace(variable=self.variable._replace(also=names))


def range_of(column: Column, prose: Prose, names: Mapping[str, str], cover: str = "") -> Slot:
    """`names` has what each of the statement's earlier numbers is called in the format.

    `cover` is the range to ask about, if not one that is rounded from the samples.
    """
    numbers = column.numbers
    if column.words and not numbers:
        return letters_of("letter", column, prose)
    cover = cover or covering(numbers)
    options = list(_stated_ranges(column, prose, names, cover))
    return Slot(f"{cover}?", column.name, options, is_a_range=True)


def stated_range(slot: Slot) -> str:
    """What the statement gives for it, if that has an upper bound."""
    return next((option.text for option in slot.options if option.text[-1] != "?"), "")


def letters_of(keyword: str, column: Column, prose: Prose) -> Slot:
    variable, seen = column.variable, set("".join(column.words))
    alphabet, options = _alphabet(seen), []
    alone = "|".join(rf"(?<!\w){re.escape(letter)}(?!\w)" for letter in sorted(seen))
    if ".." not in alphabet and (said := prose.says_of(variable, alone, prose.limits)):
        quoted = re.findall(r"[\"']([A-Za-z0-9])[\"']", prose.words(prose.sentence_at(said[0])))
        options.append(Option(f"{keyword} {''.join(sorted({*seen, *quoted}))}", [said]))
    for span, words in (("a..z", "(?i)lower|小写"), ("A..Z", "(?i)upper|capital|大写")):
        if (said := prose.says(words, prose.promises)) and not prose.says(_SOME_LETTERS):
            options.append(Option(f"{keyword} {span}", [said]))
    return Slot(f"{keyword} {alphabet}", column.name, options)


def covering(values: Sequence[int], least: int = _LEAST_VALUE) -> str:
    if len(values) >= _FEWEST_FOR_A_PATTERN and set(values) in _PAIRS and least == _LEAST_VALUE:
        return f"{min(values)},{max(values)}"
    lowest, most = min([1, *values]), rounded_up(max(map(abs, values), default=0), least)
    # -1 is often a mark among positive numbers.
    return f"-{most}..{most}" if lowest < -1 else f"{lowest}..{most}"


def rounded_up(number: int, least: int) -> str:
    """To a figure such as statements give: 10, 100, 1000, 2000, 5000, 1e4, 2e4 and so on."""
    bounds = (lead * 10**power for power in count() for lead in ((1, 2, 5) if power > 2 else (1,)))
    return short_number(next(bound for bound in bounds if bound >= max(number, least)))


def _stated_ranges(
    column: Column, prose: Prose, names: Mapping[str, str], cover: str
) -> Iterator[Option]:
    variable = column.variable
    for relation in prose.about(variable, "listed")[:1]:
        yield Option(",".join(map(str, relation.amounts)), [relation])
    low, high = prose.bound(variable, "low", names), prose.bound(variable, "high", names)
    is_binary = not high and column.words and set(column.numbers) <= {0, 1}
    if is_binary and (said := prose.says(_ZERO_OR_ONE, variable.span)):
        yield Option("0,1", [said])
    if all(relation.amounts[0].terms for relation in prose.about(variable, "low")):
        low = low or _least_by_its_noun(variable, prose)
    if not (low or high):
        return
    least, most = re.split(r"\.\.|,", cover)
    first = str(low.amount) if low else f"{least}?"
    sources = [source for end in (low, high) if end for source in end.sources]
    yield Option(f"{first}..{high.amount if high else most + '?'}", sources)
    sizes = (limits.VERTICES, limits.VERTICES // 2)
    for most in (short_number(size) for size in sizes if high and high.amount.constant > size):
        words = prose.quote(sources)
        note = Text(
            f"“{words}” is past what Treejudge can generate, which is {most}",
            f"“{words}”超出了 Treejudge 能生成的范围（最多 {most}）",
        )
        yield Option(f"{first}..{most}?", sources, note)


def _least_by_its_noun(variable: Variable, prose: Prose) -> Bound | None:
    """A positive integer is at least 1. The noun is the last before the name, or the only one."""
    nouns = list(_INTEGER.finditer(prose.text, *variable.span))
    name = prose.says(variable.pattern, variable.span)
    nouns = [noun for noun in nouns if name and noun.end() <= name[0]][-1:] or nouns
    if len({noun[0] for noun in nouns}) != 1 or nouns[0][0] in ("integer", "整数"):
        return None
    return Bound(Amount(int(nouns[0][0] in ("positive integer", "正整数"))), (nouns[0].span(),))


def _alphabet(seen: set[str]) -> str:
    letters = "".join(sorted(seen))
    for span, fewest in (
        ("a..z", 1),
        ("A..Z", _FEWEST_FOR_A_PATTERN),
        ("0..9", _FEWEST_FOR_A_PATTERN),
    ):
        if len(letters) >= fewest and span[0] <= letters[0] and letters[-1] <= span[-1]:
            return f"{span}?"
    return letters
