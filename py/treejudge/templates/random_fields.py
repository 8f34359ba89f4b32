"""Python that gives the fields of a line random values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..notation.bound import Bound
from ..notation.edge_fields import EdgeEnds, EdgeNumber
from ..notation.field import Field
from ..notation.fields import Number
from ..notation.leaf_or_root import LeafOrRootNumber
from ..notation.lists import List
from ..notation.rows import Form, Rows
from ..notation.vertex_fields import Ancestor, Leaf, Other, Root, Vertex
from ..notation.words import LineEnd, Word
from .python_code import Names, block, listed, literal
from .random_numbers import RandomNumbers, needs_of

LINE_END = "/"
"""Among the values of a line."""

_FUNCTIONS = {
    "any_vertex": """def any_vertex(but):
    while True:
        vertex = random.choice(vertices)
        if vertex not in but:
            return vertex""",
    "any_ancestor": """def any_ancestor(vertex, parent):
    while vertex in parent and random.random() < 0.7:
        vertex = parent[vertex]
    return vertex""",
}


class TreeNames(NamedTuple):
    """The variables that hold one tree."""

    order: str
    parent: str
    edges: str


class RandomFields:
    def __init__(self, names: Names, numbers: RandomNumbers, tree: TreeNames, vertex: str) -> None:
        """`vertex` is the variable of the vertex that a row belongs to."""
        self._names = names
        self._numbers = numbers
        self._tree = tree
        self._vertex = vertex
        self._called: set[str] = set()
        self._prepared: dict[str, str] = {}
        self._preparations: list[str] = []

    def take_preparations(self) -> list[str]:
        """The statements that the fields since the last call need, ahead of their loop."""
        preparations, self._preparations = self._preparations, []
        return preparations

    def functions(self) -> Iterator[str]:
        """Those that the fields so far call."""
        return (f"\n\n{_FUNCTIONS[name]}\n\n" for name in sorted(self._called))

    def form(self, rows: Rows, form: Form) -> tuple[list[str], list[str]]:
        """The statements that come first, and then what to print for each field."""
        names, numbers = self._names, self._numbers
        statements, values, vertices = list[str](), [], list[str]()
        known = set(numbers.known)
        looks_back = any(isinstance(field, Other | Ancestor) for field in form)
        for field, needs in needs_of(form):
            is_wide = field.width != Bound.of(1)
            if isinstance(field, LineEnd):
                values.append(LINE_END)
                continue
            if isinstance(field, Number) and field.name and not field.different_values:
                statements += numbers.assign(field, rows) if rows.of != "case" else ()
                values.append(names.code(Bound(field.span, field.name) + field.shift))
                continue
            statements += numbers.require(needs)
            value = self._value(field, rows, vertices)
            if field.different_values and rows.forms[1:]:
                statements += block(f"if not {value.removesuffix('.pop()')}", ["continue"])
            if field.name or (looks_back and field.vertex_columns(())):
                taken = [each.lstrip("*") for each in vertices]
                name = names[field.name] if field.name else names.passing("a", taken)
                statements.append(f"{name} = {value}")
                value = name
            values.append("*" * is_wide + value)
            vertices += values[-1:] if field.vertex_columns(()) else ()
        numbers.known = known  # the next form cannot rely on this one's tests
        return statements, values

    def items(self, field: Field, rows: Rows, count: Bound | None = None) -> str:
        """A list of `count` values, or of one for each of the rows."""
        length = self._names.code(count or rows.count)
        if field.different_values and isinstance(field, Number | Vertex):
            return f"random.sample({self._all_values(field, rows)}, {length})"
        loop = f"for _ in range({length})"
        loop = f"for {self._vertex} in vertices" if rows.of == "vertex" and not count else loop
        value = self._value(field, rows, ())
        if field.width == Bound.of(1):
            return f"[{value} {loop}]"
        item = self._names.passing("item")
        return f"[{item} {loop} for {item} in {value}]"

    def _value(self, field: Field, rows: Rows, earlier: Sequence[str]) -> str:
        """`earlier` are the vertices so far on its line."""
        order, parent, edges = self._tree
        match field:
            case Number() | Vertex() if room := field.different_values:
                count = self._names.code(
                    rows.count.combined(min, room) if rows.forms[1:] else rows.count
                )
                unused = self._names.lasting("unused")
                sample = f"random.sample({self._all_values(field, rows)}, {count})"
                self._preparations.append(f"{unused} = {sample}")
                return f"{unused}.pop()"
            case Number():
                return self._numbers.any_value(field, rows)
            case Word(words=[word]):
                return literal(word)
            case Word():
                letters = "".join(field.words)
                are_letters = len(letters) == len(field.words)
                return f"random.choice({literal(letters) if are_letters else listed(field.words)})"
            case List():
                return self.items(field.item, rows, field.length)
            case LeafOrRootNumber():
                usual, special = (
                    self._value(each, rows, ()) for each in (field.usual, field.special)
                )
                others = (
                    self._once("inner", f"set({parent}.values())")
                    if field.keyword == "at-leaves"
                    else parent
                )
                return f"({usual} if {self._vertex} in {others} else {special})"
            case EdgeEnds():
                return f"random.sample(random.choice({edges}), 2)"
            case EdgeNumber():
                return "random.choice(vertices[:-1])"
            case Root():
                return f"{order}[0]"
            case Leaf():
                leaves = self._once("leaves", f"sorted(set(vertices) - set({parent}.values()))")
                return f"random.choice({leaves})"
            case Ancestor():
                self._called.add("any_ancestor")
                lower = f"{earlier[-1][1:]}[1]" if earlier[-1][0] == "*" else earlier[-1]
                return f"any_ancestor({lower}, {parent})"
        assert isinstance(field, Vertex)
        if avoided := [*self._excepted(field), *(earlier if isinstance(field, Other) else ())]:
            self._called.add("any_vertex")
            return f"any_vertex(but=[{', '.join(avoided)}])"
        return "random.choice(vertices)"

    def _all_values(self, field: Number | Vertex, rows: Rows) -> str:
        if isinstance(field, Number):
            return self._numbers.all_values(field, rows)
        if not field.excepted:
            return "vertices"
        allowed = f"sorted(set(vertices) - {{{', '.join(self._excepted(field))}}})"
        return allowed if rows.of == "case" else self._once("allowed", allowed)

    def _excepted(self, field: Vertex) -> list[str]:
        """The first vertex is only named where it is the root."""
        root = f"{self._tree.order}[0]"
        return [
            root if name in ("root", "0", "1") else self._names[name] for name in field.excepted
        ]

    def _once(self, name: str, value: str) -> str:
        if value not in self._prepared:
            self._prepared[value] = self._names.lasting(name)
            self._preparations.append(f"{self._prepared[value]} = {value}")
        return self._prepared[value]
