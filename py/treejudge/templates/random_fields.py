"""Python that gives the fields of a format random values."""

from collections.abc import Iterable, Iterator, Sequence

from ..notation.bounds.arithmetic import quotient
from ..notation.bounds.bound import SIZE, Bound
from ..notation.bounds.constraints import AtMost, Constraints
from ..notation.clauses.rows import Form, Rows, form_conditions, rooms_of
from ..notation.fields.edges import EdgeEnds, EdgeNumber
from ..notation.fields.field import Field
from ..notation.fields.leaf_or_root import LeafOrRootNumber
from ..notation.fields.lists import List
from ..notation.fields.numbers import Number
from ..notation.fields.vertices import Ancestor, Leaf, Other, Root, Vertex
from ..notation.fields.words import Word
from ..notation.format import Format
from .python_code import Names, listed, literal

LINE_END = "\n"
"""Among the values of a line."""


class RandomFields:
    def __init__(self, format: Format, cases: int, names: Names) -> None:
        self._format, self._cases, self._names = format, cases, names
        self.setup: dict[str, str] = {}
        """The variables that the fields need ahead of their loop, with their values."""
        bounds, forms = format.bounds(cases), [f for rows in format.tables for f in rows.forms]
        # If the format allows, leave out the sizes that are too small for some form of line.
        roomy = Constraints((pair for form in forms for pair in form_conditions(form)), bounds)
        self._bounds = roomy if roomy.spans else bounds
        self._spans = self._bounds.spans or {}
        named = [f for f in format.fields if isinstance(f, Number) and f.name not in ("", SIZE)]
        self._chosen_to_hold = set(form_conditions(named))
        self._of_the_case = [(a, b) for a, b in bounds.conditions if not (a + b).uses_a_line]
        of_lines = (pair for rows in format.tables for pair in _needs_of(rows))
        self._tight = self._unsure([*self._of_the_case, *of_lines])
        """The conditions that random numbers may break. Most formats have none."""

    def _unsure(self, conditions: Iterable[AtMost]) -> list[AtMost]:
        """Those that some random numbers may break."""
        return [pair for pair in dict.fromkeys(conditions) if not self._is_at_most(*pair)]

    def may_fail(self, rows: Rows | None = None) -> bool:
        """Whether the first numbers of a line, or of a case, may leave a later field no value."""
        return bool(self._unsure(_needs_of(rows)) if rows else self._tight)

    def numbers(self) -> Iterator[str]:
        """Statements that choose the size, and then the other named numbers of a case."""
        names, format = self._names, self._format
        sizes = format.size.possible(self._bounds, {})
        sizes = sizes[self._bounds.given({SIZE: sizes[0]}) is None :]
        if sizes[-1] - sizes[0] < len(sizes):
            yield f"{names[SIZE]} = min(max(size, {literal(sizes[0])}), {literal(sizes[-1])})"
        else:
            yield f"{names[SIZE]} = min({sizes}, key=lambda option: abs(option - size))"
        for rows in (rows for rows in format.tables if rows.of == "case"):
            for field in (f for f in rows.fields if isinstance(f, Number) and f.name != SIZE):
                yield f"{names[field.name]} = {self._value(field, rows)}"
        yield from self._asserts(self._of_the_case)

    def _asserts(self, conditions: Iterable[AtMost]) -> Iterator[str]:
        code = self._names.code
        return (f"assert {code(low)} <= {code(high)}" for low, high in self._unsure(conditions))

    def line(self, rows: Rows, form: Form) -> tuple[list[str], list[str]]:
        """The statements that come first, and then what to print for each field."""
        names, statements, values, vertices = self._names, [], [], list[str]()
        looks_back = any(isinstance(field, Other | Ancestor) for field in form)
        for field in form:
            if rows.of == "case" and isinstance(field, Number):  # it was chosen before the tree
                values.append(names.code(Bound(field.span, field.name) + field.shift))
                continue
            value, star = self._value(field, rows, vertices), "*" * (field.width != Bound.of(1))
            if field.name or (looks_back and field.vertex_columns(())):
                taken = [vertex.lstrip("*") for vertex in vertices]
                name = names[field.name] if field.name else names.unused("a", taken)
                statements.append(f"{name} = {value}")
                value = name
            values.append(value if value == LINE_END else star + value)
            vertices += values[-1:] if field.vertex_columns(()) else ()
        return [*statements, *self._asserts(form_conditions(form))], values

    def items(self, field: Field, rows: Rows, count: Bound, loop: str) -> str:
        """A list of `count` values. `loop` goes round that often."""
        if field.different_values and isinstance(field, Number | Vertex):
            return f"random.sample({self._all_values(field, rows)}, {self._names.code(count)})"
        value, item = self._value(field, rows), self._names.unused("item")
        if field.width == Bound.of(1):
            return f"[{value} {loop}]"
        return f"[{item} {loop} for {item} in {value}]"

    def _value(self, field: Field, rows: Rows, earlier: Sequence[str] = ()) -> str:
        """`earlier` are the vertices so far on its line."""
        names = self._names
        parent, edges = names.shared("parent"), names.shared("edges")
        match field:
            case Number() | Vertex() if (room := field.different_values) and rows.of != "case":
                count, name = names.code(self._lesser(rows.count, room)), names.new("distinct")
                self.setup[name] = f"random.sample({self._all_values(field, rows)}, {count})"
                return f"{name}[{names.shared('i')}]"
            case Number() if field.options:
                return f"random.choice({self._all_values(field, rows)})"
            case Number():
                low, high = map(names.code, self._ends(field, rows))
                choose = "near_an_end" if field.name and self._tight else "random.randint"
                return low if low == high else f"{choose}({low}, {high})"
            case Word(words=[word]):
                return literal(word)
            case Word(words=words):
                are_letters = max(map(len, words)) == 1
                return f"random.choice({literal(''.join(words)) if are_letters else listed(words)})"
            case List(length=length):
                return self.items(field.item, rows, length, f"for _ in range({names.code(length)})")
            case LeafOrRootNumber():
                usual, special = self._value(field.usual, rows), self._value(field.special, rows)
                if field.keyword == "at-leaves":
                    parent = self._set_up("inner", f"set({parent}.values())")
                return f"({usual} if {names.shared('v')} in {parent} else {special})"
            case EdgeEnds():
                return f"random.sample(random.choice({edges}), 2)"
            case EdgeNumber():
                return "random.choice(vertices[:-1])"
            case Root():
                return f"{names.shared('order')}[0]"
            case Leaf():
                leaves = self._set_up("leaves", f"sorted(set(vertices) - set({parent}.values()))")
                return f"random.choice({leaves})"
            case Ancestor():
                lower = f"{earlier[-1][1:]}[1]" if earlier[-1][0] == "*" else earlier[-1]
                return f"any_ancestor({lower}, {parent})"
            case Vertex():
                others = earlier if isinstance(field, Other) else ()
                but = ", ".join([*self._excepted(field), *others])
                return f"any_of(vertices, but=[{but}])" if but else "random.choice(vertices)"
        return LINE_END

    def _set_up(self, name: str, value: str) -> str:
        self.setup[self._names.shared(name)] = value
        return self._names.shared(name)

    def _all_values(self, field: Number | Vertex, rows: Rows) -> str:
        if isinstance(field, Vertex):
            if not field.excepted:
                return "vertices"
            allowed = f"sorted(set(vertices) - {{{', '.join(self._excepted(field))}}})"
            return (
                allowed
                if rows.of == "case"
                else self._set_up("_".join(["all_but", *field.excepted]), allowed)
            )
        low, high = self._ends(field, rows)
        if isinstance(field.options, tuple) and field.options:
            least, most = self._spans.get(field.name, field.span)
            return listed(option for option in field.options if least <= option <= most)
        step = ", 2" if field.options else ""
        return f"range({self._names.code(low)}, {self._names.code(high + 1)}{step})"

    def _excepted(self, field: Vertex) -> list[str]:
        """A format may except the first vertex only if that is the root."""
        root = f"{self._names.shared('order')}[0]"
        return [
            root if name in ("root", "0", "1") else self._names[name] for name in field.excepted
        ]

    def _ends(self, field: Number, rows: Rows) -> AtMost:
        """The least and the greatest to choose from."""
        format, low, high = self._format, field.low, field.high
        if span := self._spans.get(field.name):
            low, high = self._greater(low, Bound.of(span[0])), self._lesser(high, Bound.of(span[1]))
        if isinstance(field.options, range):  # it is even, or odd
            parity = field.options[0] % 2
            low = (low + (1 - parity)).combined(quotient, 2) * 2 + parity
        # A count is kept to the size, so that a small input is short, unless it must be large.
        is_small = SIZE in high.names and field.span[1] <= format.size.span[1]
        must_be_large = any(field.name in greater.names for _, greater in self._tight)
        if field.name in format.counts and not (is_small or must_be_large):
            high = self._lesser(high, self._greater(low, self._names.size))
        if rows.of != "case" and field.label in format.totals:
            columns = sum(other.label == field.label for other in format.fields)
            share = Bound.of(format.totals[field.label] // self._cases // columns)
            high = self._lesser(high, self._greater(low, share.combined(quotient, rows.count)))
        return low, high

    def _is_at_most(self, low: Bound, high: Bound) -> bool:
        """Whether that is sure."""
        if self._names.code(low) == self._names.code(high) or (low, high) in self._chosen_to_hold:
            return True
        if high.formula and high.formula[0] in (min, max):
            operation, left, right = high.formula
            return bool(operation(self._is_at_most(low, left), self._is_at_most(low, right)))
        return low.within(self._spans)[1] <= high.within(self._spans)[0]

    def _lesser(self, one: Bound, other: Bound) -> Bound:
        if self._is_at_most(one, other):
            return one
        return other if self._is_at_most(other, one) else one.combined(min, other)

    def _greater(self, one: Bound, other: Bound) -> Bound:
        if self._is_at_most(other, one):
            return one
        return other if self._is_at_most(one, other) else one.combined(max, other)


def _needs_of(rows: Rows) -> Iterator[AtMost]:
    """What must hold for every form to have a value in every row."""
    for form in rows.forms:
        yield from form_conditions(form)
        yield from ((rows.count, room) for room in rooms_of(form))
    for field in (field.innermost for field in rows.fields):
        if isinstance(field, Number) and field.name != SIZE:
            # Rounding up to an even or odd number may add one.
            yield field.low + 1 if field.options and field.low.names else field.low, field.high
