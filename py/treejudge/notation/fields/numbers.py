"""The fields that are plain numbers."""

# ruff: noqa: ARG002

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ...basics.case import Column
from ...basics.errors import InputError
from ...basics.language import Text, excerpt
from ..bounds.arithmetic import LARGEST, parse_bound, parse_number
from ..bounds.bound import Bound, Scope, Span
from ..bounds.constraints import AtMost, Constraints
from ..cases.choices import Choices
from ..cases.partial_case import Line
from ..cases.source import Source
from ..clause_error import ClauseError
from .field import Faults, Field


class NoValueError(InputError):
    """The numbers that have been chosen leave a field no value."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "in the format, some choices of the numbers leave a later one no value",
                "格式有误：某些取值会使后面的数无值可取",
            )
        )


@dataclass(frozen=True)
class Number(Field):
    low: Bound
    high: Bound
    options: Sequence[int] = ()
    """If not every number between the bounds is allowed, those that are, in ascending order."""

    @classmethod
    def of(cls, word: str, names: Mapping[str, Bound]) -> "Number":
        first, dots, last = word.partition("..")
        shown = excerpt(word)
        has_comma = "," in word and "(" not in word
        if has_comma and not re.search(r"\.\.|,0[0-9]", word):
            options = tuple(sorted(set(map(parse_number, word.split(",")))))
            return cls(Bound.of(options[0]), Bound.of(options[-1]), options)
        if has_comma:  # 1..200,000 and 1,000 are far more likely one number than a list
            english = f"{shown} has a comma, which only lists whole numbers"
            is_grouped = re.fullmatch(r"[^,]+(,[0-9]{3})+", word)
            raise ClauseError(
                Text(english, f"{shown} 中有逗号，而逗号只用于列举整数"),
                (word, word.replace(",", "")) if is_grouped else None,
            )
        number = cls(parse_bound(first, names), parse_bound(last if dots else first, names))
        least, most = number.span
        if least > most:
            raise ClauseError(Text(f"the range {shown} is empty", f"范围 {shown} 是空的"))
        if most - least >= LARGEST:
            raise ClauseError(
                Text(
                    f"{shown} is past the limit of 2^63 values", f"{shown} 超过了 2^63 个取值的上限"
                )
            )
        return number

    def with_parity(self, parity: int) -> "Number":
        least, most = self.span
        options: Sequence[int] = range(least + (least - parity) % 2, most + 1, 2)
        options = tuple(v for v in self.options if v in options) if self.options else options
        if not options:
            raise ClauseError(Text(f"{self.label} is left no value", f"{self.label} 无值可取"))
        low, high = self.low.combined(max, options[0]), self.high.combined(min, options[-1])
        return replace(self, low=low, high=high, options=options)

    @property
    def span(self) -> Span:
        return self.low.span[0], self.high.span[1]

    @property
    def is_quantity(self) -> bool:
        return not (self.low.names or self.high.names or self.options or self.low == self.high)

    @property
    def fits_only_if_valid(self) -> bool:
        return not self.different_values

    def conditions(self, earlier: Sequence[Field]) -> Iterable[AtMost]:
        own = Bound(self.span, self.name)
        return [(self.low, own), (own, self.high)] if self.name else [(self.low, self.high)]

    def allowed(self, scope: Scope) -> Sequence[int]:
        return self._from(self.low.at(scope), self.high.at(scope) + 1)

    def possible(self, bounds: Constraints, scope: Scope) -> Sequence[int]:
        """Its values that leave the later numbers a value. The scope may lack earlier ones."""
        spans = bounds.given({name: scope[name] for name in scope if name != self.name})
        if spans is None:
            return ()
        low, high = spans.get(self.name) or (self.low.within(spans)[0], self.high.within(spans)[1])
        return self._from(low, high + 1)

    def fits(self, source: Source, position: int, scope: Scope) -> bool:
        number = source.peek(position)
        return number is not None and number in self.allowed(scope)

    def differs_from(self, other: Field) -> bool:
        if not isinstance(other, Number):
            return False
        if isinstance(self.options, tuple) and self.options:
            return not any(
                other._from(value, value + 1) and other.span[0] <= value <= other.span[1]
                for value in self.options
            )
        return self.span[1] < other.span[0] or other.span[1] < self.span[0]

    def generate(self, line: Line, choices: Choices) -> Column:
        widest, format = self._widest(line), line.case.format
        if self.name in line.case.given:
            return widest
        if line.of == "case":
            return [(choices.count if self.name in format.counts else choices.number)(self, widest)]
        if self.name in format.counts:
            column = choices.lengths(self, widest, line.count)
        else:
            column = choices.values(self, widest, line.count, line.of)
        if self._varies(line):
            rows, width = zip(column, self._each_possible(line), strict=True), len(widest)
            column = [row[widest.index(value) * len(row) // width] for value, row in rows]
        if self.label in format.totals:
            column = _lowered(
                column, widest, format.spare(self.label, line.case.scope, line.case.cases)
            )
        return column

    def repaired(self, column: Column, line: Line) -> Column:
        if self._varies(line):
            return list(map(nearest, self._each_possible(line), column))
        allowed = self._widest(line)
        if _all_within(allowed, column):
            return column
        repaired = {value: nearest(allowed, value) for value in set(column)}
        return [repaired[value] for value in column]

    def faults(self, column: Column, line: Line) -> Faults:
        if self._varies(line) or not _all_within(self.allowed(line.case.scope), column):
            for row, allowed in enumerate(self._each_allowed(line)):
                if column[row] not in allowed:
                    yield row, not_allowed(column[row], allowed, self.label)

    def free_numbers(self, column: Column) -> Sequence[int]:
        return () if self.low == self.high else column

    def _varies(self, line: Line) -> bool:
        return line.is_careful or not line.named.keys().isdisjoint(self.low.names | self.high.names)

    def _widest(self, line: Line) -> Sequence[int]:
        widest = self.possible(line.bounds, line.case.scope)
        if (given := line.case.given.get(self.name)) is not None:
            widest = [given] * (given in widest)
        if not widest:
            raise NoValueError
        return widest

    def _from(self, start: int, stop: int) -> Sequence[int]:
        if options := self.options:
            return options[_index_in(options, start) : _index_in(options, stop)]
        return range(start, stop)

    def _each_allowed(self, line: Line) -> Sequence[Sequence[int]]:
        return list(map(self._from, line.each(self.low), line.each(self.high + 1)))

    def _each_possible(self, line: Line) -> Sequence[Sequence[int]]:
        if line.is_careful:
            rows = [self.possible(line.bounds, scope) for scope in line.scopes()]
        else:
            widest = self._widest(line)
            lows = line.each(self.low.combined(max, widest[0]))
            rows = list(map(self._from, lows, line.each(self.high.combined(min, widest[-1]) + 1)))
        if not all(rows):
            raise NoValueError
        return rows


@dataclass(frozen=True)
class Size(Number):
    """The number of vertices. A `shift` of -1 writes the number of edges in its place."""

    @classmethod
    def written(cls, number: Number, shift: int) -> "Size":
        options = tuple(option - shift for option in number.options)
        return cls(number.low - shift, number.high - shift, options, shift=shift)

    def read(self, source: Source, positions: Sequence[int], line: Line) -> Column:
        return [source.size(positions[0], self.allowed(line.case.scope))]

    def generate(self, line: Line, choices: Choices) -> Column:
        return [line.case.size]

    def repaired(self, column: Column, line: Line) -> Column:
        return [line.case.size]

    def faults(self, column: Column, line: Line) -> Faults:
        return iter(())

    def free_numbers(self, column: Column) -> Sequence[int]:
        return ()


@dataclass(frozen=True)
class DistinctNumber(Number):
    """It differs from row to row."""

    @classmethod
    def of(cls, word: str, names: Mapping[str, Bound]) -> Number:
        number = super().of(word, names)
        if number.low.uses_a_line or number.high.uses_a_line:
            english = "distinct values cannot depend on their own line"
            raise ClauseError(Text(english, "互不相同的值不能依赖于同一行中的数"))
        return number

    @property
    def different_values(self) -> Bound:
        return Bound.of(len(self.options)) if self.options else self.high - self.low + 1

    def generate(self, line: Line, choices: Choices) -> Column:
        return self.repaired(super().generate(line, choices), line)

    def repaired(self, column: Column, line: Line) -> Column:
        """Ties are spread upwards as far as there is room, so the order is kept."""
        allowed, spread, last = self._widest(line), list(column), -1
        room = len(allowed) - len(column)
        for rank, row in enumerate(sorted(range(len(column)), key=column.__getitem__)):
            last = min(max(_index_in(allowed, column[row]), last + 1), room + rank)
            spread[row] = allowed[last]
        return spread

    def faults(self, column: Column, line: Line) -> Faults:
        yield from super().faults(column, line)
        yield from repeats(column)


def nearest(allowed: Sequence[int], wanted: int) -> int:
    """The allowed value that is closest to the one wanted; of two, the greater."""
    if wanted in allowed:
        return wanted
    if not allowed:
        raise NoValueError
    at = _index_in(allowed, wanted)
    return min(allowed[max(0, at - 1) : at + 1], key=lambda value: (abs(value - wanted), -value))


def not_allowed(value: int, allowed: Sequence[int], name: str = "") -> Text:
    if isinstance(allowed, range) and allowed.step == 1:
        written = f"{allowed.start}..{allowed.stop - 1}"
    else:
        listed = [*allowed[:3], "…", allowed[-1]] if allowed[8:] else allowed
        written = ",".join(map(str, listed))
    shown = f"{name} = {value}" if name else value
    return Text(f"{shown} is outside {written}", f"{shown} 不在 {written} 之内")


def repeats(written: Iterable[int]) -> Faults:
    seen = set()
    for row, value in enumerate(written):
        if value in seen:
            yield row, comes_again(value)
        seen.add(value)


def comes_again(value: int) -> Text:
    return Text(f"{value} comes a second time", f"{value} 重复出现")


def _lowered(column: Sequence[int], allowed: Sequence[int], spare: int) -> Sequence[int]:
    """Scaled down until the values, summed, are at most `spare` above their least."""
    least = allowed[0]
    if (excess := sum(column) - least * len(column)) <= spare:
        return column
    scaled = {value: least + (value - least) * spare // excess for value in set(column)}
    scaled = {value: allowed[_index_in(allowed, most + 1) - 1] for value, most in scaled.items()}
    return [scaled[value] for value in column]


def _index_in(allowed: Sequence[int], value: int) -> int:
    if isinstance(allowed, range) and allowed.step == 1:
        return min(max(value - allowed.start, 0), len(allowed))
    return bisect_left(allowed, value)


def _all_within(allowed: Sequence[int], values: Sequence[int]) -> bool:
    is_unbroken = isinstance(allowed, range) and allowed.step == 1
    telling = (min(values), max(values)) if is_unbroken and values else set(values)
    return all(value in allowed for value in telling)
