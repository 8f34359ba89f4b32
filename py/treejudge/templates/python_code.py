"""The variables and expressions of a template."""

import builtins
import keyword
import operator
from collections.abc import Collection, Iterable
from itertools import chain, count

from ..notation.arithmetic import power, quotient
from ..notation.bound import SIZE, Bound, Operation
from ..notation.format import Format

_RESERVED = {
    *keyword.kwlist,
    *dir(builtins),
    *("sys", "random", "deque", "read", "words", "output", "answer", "seed", "size"),
    *("vertices", "any_vertex", "any_ancestor"),
}
_SIGNS: dict[Operation, tuple[str, int]] = {
    operator.add: ("+", 1),
    operator.sub: ("-", 1),
    operator.mul: ("*", 2),
    quotient: ("//", 2),
    power: ("**", 3),
}
"""Each with how tightly it binds."""


class Names:
    """The format's own names come first. The template's variables avoid them."""

    def __init__(self, format: Format) -> None:
        self._first_vertex = format.first_vertex
        self._taken = set(_RESERVED)
        self._variables = {SIZE: self.lasting(format.size_name)}
        fields = [(rows.of, f) for rows in format.tables for f in rows.fields if f.name]
        for of, field in fields:
            if of in ("case", "vertex") and field.name != SIZE:
                self._variables[field.name] = self.lasting(field.label)
        for _, field in fields:
            self._variables.setdefault(field.name, self.passing(field.label))
        self._taken.update(self._variables.values())
        self.size = Bound(format.size.span, SIZE)

    def __getitem__(self, name: str) -> str:
        return self._variables[name]

    def stand_for(self, name: str, code: str) -> None:
        self._variables[name] = code

    def passing(self, wanted: str, others: Collection[str] = ()) -> str:
        """A variable that is only used within a loop, beside the `others`."""
        names = chain([wanted], (f"{wanted}{number}" for number in count(2)))
        return next(name for name in names if name not in self._taken and name not in others)

    def lasting(self, wanted: str) -> str:
        self._taken.add(name := self.passing(wanted))
        return name

    @property
    def past_the_last_vertex(self) -> str:
        return self.code(self.size + self._first_vertex)

    @property
    def define_vertices(self) -> str:
        return f"vertices = range({'1, ' * self._first_vertex}{self.past_the_last_vertex})"

    def code(self, bound: Bound, binds: int = 0) -> str:
        """A Python expression, in brackets if it binds less tightly than `binds`."""
        if not bound.formula:
            return self[bound.name] if bound.name else literal(bound.span[0])
        operation, left, right = bound.formula
        if operation not in _SIGNS:
            return f"{operation.__name__}({self.code(left)}, {self.code(right)})"
        sign, own = _SIGNS[operation]
        if own == 1 and not right.names:  # n - 1 + 1 is n
            added = operation(0, right.span[0])
            while left.formula and _is_shifted(left):
                operation, left, right = left.formula
                added += operation(0, right.span[0])
            if not added:
                return self.code(left, binds)
            sign, right = "+" if added > 0 else "-", Bound.of(abs(added))
        text = f"{self.code(left, own + (sign == '**'))} {sign} {self.code(right, own + 1)}"
        return f"({text})" if own < binds else text


def _is_shifted(bound: Bound) -> bool:
    """Whether a constant is added to it or taken from it."""
    assert bound.formula
    operation, _, right = bound.formula
    return operation in (operator.add, operator.sub) and not right.names


def literal(value: int | str) -> str:
    if isinstance(value, int):
        return f"{value:_}" if abs(value) >= 100_000 else str(value)
    return repr(value) if '"' in value or "\\" in value else f'"{value}"'


def listed(values: Iterable[int | str]) -> str:
    return f"[{', '.join(map(literal, values))}]"


def tupled(items: Collection[str]) -> str:
    return f"({', '.join(items)})" if len(items) > 1 else "".join(items)


def block(head: str, body: Iterable[str]) -> list[str]:
    return [f"{head}:", *(line and f"    {line}" for line in body)]
