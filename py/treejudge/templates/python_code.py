"""The variables and expressions of a template."""

import builtins
import keyword
import operator
from collections.abc import Collection, Iterable
from itertools import chain, count

from ..notation.bounds.arithmetic import power, quotient
from ..notation.bounds.bound import SIZE, Bound, Operation
from ..notation.format import Format

_RESERVED = {
    *keyword.kwlist,
    *dir(builtins),
    *("sys", "random", "deque", "read", "words", "output", "answer", "seed", "size"),
    *("vertices", "any_of", "any_ancestor", "near_an_end", "retry", "contextlib", "io"),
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
        self._shared: dict[str, str] = {}
        self._variables = {SIZE: self.new(format.size_name)}
        fields = [(rows.of, f) for rows in format.tables for f in rows.fields if f.name]
        for of, field in fields:
            if of in ("case", "vertex") and field.name != SIZE:
                self._variables[field.name] = self.new(field.label)
        for _, field in fields:
            self._variables.setdefault(field.name, self.unused(field.label))
        self._taken.update(self._variables.values())
        self.size = Bound(format.size.span, SIZE)

    def __getitem__(self, name: str) -> str:
        return self._variables[name]

    def stand_for(self, name: str, code: str) -> None:
        self._variables[name] = code

    def unused(self, wanted: str, others: Collection[str] = ()) -> str:
        """A name for use within one loop, beside the `others`. Later loops may have it too."""
        names = chain([wanted], (f"{wanted}{number}" for number in count(2)))
        return next(name for name in names if name not in self._taken and name not in others)

    def new(self, wanted: str) -> str:
        """A name that nothing else will get."""
        self._taken.add(name := self.unused(wanted))
        return name

    def shared(self, wanted: str) -> str:
        """A new name at first, and then that one again."""
        if wanted not in self._shared:
            self._shared[wanted] = self.new(wanted)
        return self._shared[wanted]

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
            left, added = _without_constant(bound)
            if not added:
                return self.code(left, binds)
            sign, right = "+" if added > 0 else "-", Bound.of(abs(added))
        text = f"{self.code(left, own + (sign == '**'))} {sign} {self.code(right, own + 1)}"
        return f"({text})" if own < binds else text


def _without_constant(bound: Bound) -> tuple[Bound, int]:
    """The bound less all the constants that are added to it, and their sum."""
    match bound.formula:
        case ((operator.add | operator.sub) as operation, left, right) if not right.names:
            rest, added = _without_constant(left)
            return rest, operation(added, right.span[0])
    return bound, 0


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
