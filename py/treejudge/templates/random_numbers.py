"""What a generator's numbers may be, and the Python that chooses the named ones."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..notation.arithmetic import quotient
from ..notation.bound import SIZE, Bound
from ..notation.bounds import AtMost, Constraints
from ..notation.field import Field
from ..notation.fields import Number
from ..notation.format import Format
from ..notation.lists import List
from ..notation.rows import Form, Rows, form_conditions
from .python_code import Names, block, listed, literal


class RandomNumbers:
    def __init__(self, format: Format, cases: int, names: Names) -> None:
        self._format = format
        self._cases = cases
        self._names = names
        bounds = format.bounds(cases)
        self._conditions = list(bounds.conditions)
        # Leaving out the sizes that are too small for some form of line spares most retries.
        lines = [rows for rows in format.tables if rows.of != "case"]
        of_forms = [pair for rows in lines for form in rows.forms for pair in form_conditions(form)]
        spans = bounds.spans or {}
        ends = [(Bound(span, name), span) for name, span in spans.items()]
        kept = [pair for at, (a, b) in ends for pair in ((Bound.of(a), at), (at, Bound.of(b)))]
        if (roomy := Constraints([*kept, *self._conditions, *of_forms])).spans:
            bounds = roomy
            for rows in (rows for rows in lines if len(rows.forms) == 1):
                self._conditions += (pair for _, needs in needs_of(rows.fields) for pair in needs)
        self._bounds, self._spans = bounds, bounds.spans or {}
        self.known: set[AtMost] = set()
        """What the lines so far have made sure of."""

    def choose(self) -> Iterator[str]:
        """The size, and then the other named numbers of a case."""
        names, format = self._names, self._format
        sizes = format.size.possible(self._bounds, {})
        sizes = sizes[self._bounds.given({SIZE: sizes[0]}) is None :]
        if sizes[-1] - sizes[0] < len(sizes):
            size = f"min(max(size, {literal(sizes[0])}), {literal(sizes[-1])})"
        else:
            size = f"min({sizes}, key=lambda option: abs(option - size))"
        yield f"{names[SIZE]} = {size}"
        chosen = {SIZE}
        for rows in (rows for rows in format.tables if rows.of == "case"):
            for field in (f for f in rows.fields if isinstance(f, Number) and f.name != SIZE):
                yield from self.assign(field, rows)
                chosen.add(field.name)
        yield from self.require(
            (low, high) for low, high in self._conditions if {*low.names, *high.names} <= chosen
        )

    def assign(self, field: Number, rows: Rows) -> Iterator[str]:
        yield from self.require([self._ends(field, rows)])
        yield f"{self._names[field.name]} = {self.any_value(field, rows)}"
        self.known.update(field.conditions(()))

    def require(self, conditions: Iterable[AtMost]) -> Iterator[str]:
        """Lines that give up unless these hold."""
        for low, high in dict.fromkeys(conditions):
            if not self._is_at_most(low, high):
                test = f"if {self._names.code(low)} > {self._names.code(high)}"
                yield from block(test, ["continue"])
                self.known.add((low, high))

    def any_value(self, field: Number, rows: Rows) -> str:
        low, high = map(self._names.code, self._ends(field, rows))
        if field.options:
            return f"random.choice({self.all_values(field, rows)})"
        return low if low == high else f"random.randint({low}, {high})"

    def all_values(self, field: Number, rows: Rows) -> str:
        low, high = self._ends(field, rows)
        if isinstance(field.options, tuple) and field.options:
            least, most = self._spans.get(field.name, field.span)
            return listed(option for option in field.options if least <= option <= most)
        start, stop = map(self._names.code, (low, high + 1))
        return f"range({start}, {stop}, 2)" if field.options else f"range({start}, {stop})"

    def _ends(self, field: Number, rows: Rows) -> AtMost:
        format, low, high = self._format, field.low, field.high
        if span := self._spans.get(field.name):
            low, high = self._greater(low, Bound.of(span[0])), self._lesser(high, Bound.of(span[1]))
        if isinstance(field.options, range):  # it is even, or odd
            parity = field.options[0] % 2
            low = (low + (1 - parity)).combined(quotient, 2) * 2 + parity
        if field.name in format.counts and not self._is_small(field):
            high = self._lesser(high, self._greater(low, self._names.size))
        if rows.of != "case" and field.label in format.totals:
            columns = sum(other.label == field.label for other in format.fields)
            share = Bound.of(format.totals[field.label] // self._cases // columns)
            high = self._lesser(high, self._greater(low, share.combined(quotient, rows.count)))
        return low, high

    def _is_small(self, count: Number) -> bool:
        """Whether a count needs no cap to keep small inputs small, or must not have one."""
        least, most = self._spans[SIZE]
        if count.high.names.keys() == {SIZE}:
            return all(count.high.at({SIZE: size}) <= size for size in (least, most))
        own = set(count.conditions(()))
        return any(
            count.name in high.names and (low, high) not in own and not self._is_at_most(low, high)
            for low, high in self._conditions
        )

    def _is_at_most(self, low: Bound, high: Bound) -> bool:
        """Whether that is sure."""
        if low == high or (low, high) in self.known:
            return True
        match high.formula:
            case (operation, left, right) if operation in (min, max):
                sure = (self._is_at_most(low, each) for each in (left, right))
                return all(sure) if operation is min else any(sure)
        return low.within(self._spans)[1] <= high.within(self._spans)[0]

    def _lesser(self, one: Bound, other: Bound) -> Bound:
        if self._is_at_most(one, other):
            return one
        return other if self._is_at_most(other, one) else one.combined(min, other)

    def _greater(self, one: Bound, other: Bound) -> Bound:
        if self._is_at_most(other, one):
            return one
        return other if self._is_at_most(one, other) else one.combined(max, other)


def needs_of(form: Form) -> Iterator[tuple[Field, list[AtMost]]]:
    """Each field, with what must hold before it is chosen."""
    for index, field in enumerate(form):
        nameless = replace(field, name="")
        if isinstance(nameless, List):
            nameless = replace(nameless, item=replace(nameless.item, name=""))
        yield field, list(nameless.conditions(form[:index]))
