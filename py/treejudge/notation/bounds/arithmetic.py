"""Parse a bound. It is never evaluated as code."""

import operator
import re
from collections import deque
from collections.abc import Mapping
from decimal import Decimal

from ...basics.language import Text, excerpt
from ..clause_error import ClauseError
from .bound import Bound

LARGEST = 2**63 - 1

NAME = r"[A-Za-z][A-Za-z0-9_]*"
_TOKEN = re.compile(rf"[0-9]{{1,19}}(?:\.[0-9]{{1,18}})?(?:[eE][0-9]{{1,2}})?|{NAME}|.")
_MOST_TOKENS = 60
_HIGHEST_POWER = 64


def parse_bound(word: str, names: Mapping[str, Bound]) -> Bound:
    return _Parser(word, names).whole()


def parse_number(word: str) -> int:
    if re.match(NAME, word):
        raise _not_whole(word)
    return parse_bound(word, {}).at({})


def quotient(dividend: int, divisor: int) -> int:
    """Never raises. A divisor can be below 1 only in an input that has broken its format."""
    return dividend // max(divisor, 1)


def power(base: int, exponent: int) -> int:
    """Never huge. The clamps only act on an input that has broken its format."""
    return int(min(max(base, 0), LARGEST) ** min(max(exponent, 0), _HIGHEST_POWER))


class _Parser:
    def __init__(self, word: str, names: Mapping[str, Bound]) -> None:
        self._word = excerpt(word)
        self._names = names
        self._tokens = deque(_TOKEN.findall(word))

    def whole(self) -> Bound:
        if len(self._tokens) > _MOST_TOKENS:
            raise self._no_bound()
        bound = self._sum()
        if self._tokens:
            raise self._no_bound()
        if bound.span[0] < -LARGEST - 1 or bound.span[1] > LARGEST:
            raise self._too_large()
        return bound

    def _sum(self) -> Bound:
        sign = self._take("+", "-")
        bound = Bound.of(0) - self._product() if sign == "-" else self._product()
        while sign := self._take("+", "-"):
            bound = bound + self._product() if sign == "+" else bound - self._product()
        return bound

    def _product(self) -> Bound:
        bound = self._power()
        while sign := self._take("*", "/"):
            factor = self._power()
            if sign == "/" and factor.span[0] < 1:
                english = f"in {self._word}, a divisor can be below 1"
                raise ClauseError(Text(english, f"{self._word} 中的除数可能小于 1"))
            bound = bound.combined(operator.mul if sign == "*" else quotient, factor)
        return bound

    def _power(self) -> Bound:
        base = self._atom()
        if not self._take("^"):
            return base
        exponent = self._atom()
        if min(base.span[0], exponent.span[0]) < 0:
            english = f"in {self._word}, a base or an exponent can be negative"
            raise ClauseError(Text(english, f"{self._word} 中的底数或指数可能为负"))
        if exponent.span[1] > _HIGHEST_POWER or base.span[1] > LARGEST:
            raise self._too_large()
        return base.combined(power, exponent)

    def _atom(self) -> Bound:
        token = self._tokens.popleft() if self._tokens else ""
        if token in ("min", "max") and self._take("("):
            bound = self._sum()
            while self._take(","):
                bound = bound.combined(min if token == "min" else max, self._sum())
        elif token == "(":
            bound = self._sum()
        elif re.match(NAME, token):
            return self._named(token)
        elif re.match("[0-9]", token):
            if (value := Decimal(token)) != value.to_integral_value():
                raise _not_whole(token)
            return Bound.of(int(value))
        if token not in ("min", "max", "(") or not self._take(")"):
            raise self._no_bound()
        return bound

    def _named(self, name: str) -> Bound:
        if bound := self._names.get(name) or self._names.get(name.swapcase()):
            return bound
        listed = ", ".join(self._names)
        raise ClauseError(
            Text(
                f"“{excerpt(name)}” is not an earlier number's name"
                + f" ({listed})" * bool(listed),
                f"“{excerpt(name)}”不是前面某个数的名称" + f"（{listed}）" * bool(listed),
            )
        )

    def _take(self, *wanted: str) -> str:
        return self._tokens.popleft() if self._tokens and self._tokens[0] in wanted else ""

    def _no_bound(self) -> ClauseError:
        english = f"“{self._word}” is not a bound, such as 10, 2e5, 10^9, n-1 or min(n,500)"
        return ClauseError(
            Text(english, f"“{self._word}”不是 10、2e5、10^9、n-1 或 min(n,500) 这样的界")
        )

    def _too_large(self) -> ClauseError:
        english = f"{self._word} does not fit in 64 bits"
        return ClauseError(Text(english, f"{self._word} 超出了 64 位整数的范围"))


def _not_whole(word: str) -> ClauseError:
    english = f"“{excerpt(word)}” is not a whole number"
    return ClauseError(Text(english, f"“{excerpt(word)}”不是整数"))
