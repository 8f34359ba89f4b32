"""Arithmetic as statements write it in a limit or a count: 2*10^5, n-1, min(n, 500)."""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

NAME = r"[A-Za-z]{1,20}(?:_(?:\w+|\{[^{}\n]*\}))?"
_NUMBER = r"(?<!\d)\d++(?:\.\d++)?(?:[eE]\d+)?(?:\^(?:\d+|\{\d+\}))?"
_SHORT_NAME = r"[A-Za-z](?:_\w+)?(?:\^\d)?(?![A-Za-z_]|-th)"
_WITHIN = r"[^(){}⌊⌋≤<≥>=≠\n]"
_INNER = rf"[(⌊](?:{_WITHIN}|\({_WITHIN}*\))*[)⌋]"
_BRACKETS = rf"(?:min|max)? ?[({{⌊](?:{_WITHIN}|{_INNER}){{1,60}}[)}}⌋]"
_TERM = rf"(?:{_NUMBER}(?:{_SHORT_NAME})?|{_BRACKETS}|{_SHORT_NAME})"
AMOUNT = rf"(?:- ?)?(?:{_TERM}|{NAME})(?: ?[-+*/] ?{_TERM}){{0,8}}"

_USED_NAME = re.compile(r"(?<!\w)(?!min\(|max\()[A-Za-z]\w*")
_LARGEST_POWER = 64


class Amount(NamedTuple):
    """A constant, and multiples of names. What is not linear, such as n/2, counts as a name."""

    constant: int
    terms: tuple[tuple[str, int], ...] = ()

    @property
    def names(self) -> set[str]:
        return {name for term, _ in self.terms for name in _USED_NAME.findall(term)}

    def plus(self, other: "Amount", times: int = 1) -> "Amount":
        terms = Counter(dict(self.terms))
        terms.update({term: times * factor for term, factor in other.terms})
        kept = tuple(sorted((term, factor) for term, factor in terms.items() if factor))
        return Amount(self.constant + times * other.constant, kept)

    def value(self, numbers: Mapping[str, int]) -> int | None:
        if any(term not in numbers for term, _ in self.terms):
            return None
        return self.constant + sum(factor * numbers[term] for term, factor in self.terms)

    def renamed(self, names: Mapping[str, str]) -> "Amount | None":
        """With an amount instead of each name, if `names` has them all."""
        if not self.names <= names.keys():
            return None
        return parse_amount(_USED_NAME.sub(lambda name: f"({names[name[0]]})", str(self)))

    def __str__(self) -> str:
        terms = sorted(self.terms, key=lambda term: -term[1])
        words = [
            {1: "", -1: "-"}.get(factor, f"{short_number(factor, may_add=False)}*") + term
            for term, factor in terms
        ]
        if self.constant or not words:
            words.append(short_number(self.constant, may_add=not words))
        return "+".join(words).replace("+-", "-")


def key_of(name: str) -> str:
    """One spelling for an array, whichever letter indexes it. k_1 and k_2 stay apart."""
    base, _, index = name.partition("_")
    if second := re.fullmatch(r"\{?[ij],? ?(\d)\}?", index):
        return f"{base}_{second[1]}"
    return name if not index or index.isdigit() else f"{base}_i"


def parse_amount(text: str) -> Amount | None:
    if ".000" in text:  # 200.000 is not 200
        return None
    code = re.sub(NAME, lambda name: key_of(name[0]), text.strip(), flags=re.ASCII)
    code = re.sub(r"(?<![\w.])(\d+)(?![eE]\d)(?=[A-Za-z(])", r"\1*", code)
    code = code.translate(str.maketrans("{⌊}⌋", "(())")).replace("^", "**")
    try:
        return _amount(ast.parse(code, mode="eval").body)
    except (SyntaxError, ValueError, OverflowError):
        return None


def short_number(number: int, *, may_add: bool = True) -> str:
    """2e5, 1e9+7, 2^31-1, or else the digits."""
    size, sign = abs(number), "-" * (number < 0)
    for offset in (0, *range(-1, 10)) if may_add and number > 10**6 else (0,):
        digits, rest = str(size - offset), f"{offset:+}" * bool(offset)
        if len(digits) > 4 and not digits[1:].strip("0"):
            return f"{sign}{digits[0]}e{len(digits) - 1}{rest}"
        if len(digits) > 4 and offset <= 0 and (size - offset).bit_count() == 1:
            return f"{sign}2^{(size - offset).bit_length() - 1}{rest}"
    return str(number)


def _amount(node: ast.expr) -> Amount:
    match node:
        case ast.Constant(int(number) | float(number)) if number == int(number):
            return Amount(int(number))
        case ast.Name(name):
            return Amount(0, ((name, 1),))
        case ast.UnaryOp(ast.USub(), operand):
            return Amount(0).plus(_amount(operand), -1)
        case ast.BinOp(ast.Constant(float(number)), ast.Mult(), right):  # 2.5*10^5
            factor = _amount(right)
            if not factor.terms:
                return Amount(round(number * factor.constant))
        case ast.BinOp(left, operator, right):
            return _combined(_amount(left), operator, _amount(right))
        case ast.Call(ast.Name(name), [other]) if name in _amount(other).names:  # n(n-1)
            return _combined(Amount(0, ((name, 1),)), ast.Mult(), _amount(other))
        case ast.Call(ast.Name("min" | "max" as name), [first, second]):
            return Amount(0, ((f"{name}({_amount(first)},{_amount(second)})", 1),))
    raise ValueError(node)


def _factor(amount: Amount) -> str:
    return str(amount) if str(amount).isidentifier() else f"({amount})"


def _combined(left: Amount, operator: ast.operator, right: Amount) -> Amount:
    match operator:
        case ast.Add() | ast.Sub():
            return left.plus(right, 1 if isinstance(operator, ast.Add) else -1)
        case ast.Mult() if not left.terms:
            return Amount(0).plus(right, left.constant)
        case ast.Mult() if not right.terms:
            return Amount(0).plus(left, right.constant)
        case ast.Mult():
            return Amount(0, ((f"{_factor(left)}*{_factor(right)}", 1),))
        case ast.Div() if left.terms and not right.terms and right.constant > 0:
            return Amount(0, ((f"{_factor(left)}/{right}", 1),))
        case ast.Pow() if not (left.terms or right.terms) and 0 <= right.constant <= _LARGEST_POWER:
            return Amount(left.constant**right.constant)
    raise ValueError(operator)
