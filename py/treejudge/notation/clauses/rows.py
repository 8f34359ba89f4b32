"""What a clause's table holds. That is enough to generate, check, repair and renumber it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from itertools import chain

from ...basics.case import Column, Owner, Table
from ...basics.language import Text
from ..bounds.bound import SIZE, Bound
from ..bounds.constraints import AtMost, Constraints
from ..cases.choices import Choices
from ..cases.partial_case import Line, PartialCase
from ..cases.renumbering import Renumbering
from ..fields.field import Faults, Field
from ..fields.numbers import NoValueError

Form = Sequence[Field]
"""The fields of one kind of row."""

_ZERO = Bound.of(0)
_STRAY_SPACES = re.compile(r"^ +| +(?= |$)", re.MULTILINE)
"""The spaces that an empty list, or a line end inside a row, leaves behind."""


class Rows:
    def __init__(
        self,
        of: Owner,
        count: Bound,
        *forms: Form,
        tree: int = 0,
        is_shown: bool = True,
        needed: Sequence[int] = (),
    ) -> None:
        """Rows of edges belong to the tree numbered `tree`. Each `needed` form must have a row.

        A table that is not `is_shown` is left out of drawings.
        """
        self.of = of
        self.count = count
        self.forms = forms
        self.tree = tree
        self.is_shown = is_shown
        self.needed = needed
        self.fields = [field for form in forms for field in form]
        names = {field.name for field in self.fields if field.name}
        self.lengths = names & {field.width.name for field in self.fields}
        """The names that say how long a list on their own line is."""

    def conditions(self) -> Iterator[AtMost]:
        """What must hold of the named numbers, for there to be such a table."""
        yield Bound.of(len(self.needed)), self.count
        for form in self.needed:
            yield from form_conditions(self.forms[form])
        # Each form's conditions, if it is to have all the rows.
        alone = [
            [*form_conditions(f), *((self.count, room) for room in rooms_of(f))] for f in self.forms
        ]
        # A count such as n-1 is 0 at one size, which would leave a gap in the sizes.
        may_be_empty = self.count.span[0] < 1 and SIZE not in self.count.names
        if len(self.forms) == 1 and not may_be_empty:
            yield from alone[0]
        else:  # one form that can be met is enough, and so is having no rows
            margins = list(map(_margin, alone))
            margins += [_ZERO - self.count] * may_be_empty
            yield _ZERO, reduce(lambda a, b: a.combined(max, b), margins)

    def least(self, field: Field) -> int:
        """The least that a named number can be, given the rest of its line."""
        return max((b.spans or {}).get(field.name, field.span or (0, 0))[0] for b in self.bounds)

    def write(self, table: Table, before: Sequence[Iterable[object]] = (), end: str = "\n") -> str:
        """The rows, each after its share of the columns `before`."""
        patterns, rows = [], []
        for form, columns in zip(self.forms, table.columns, strict=True):
            written = (field.write(column) for field, column in zip(form, columns, strict=True))
            patterns.append(" ".join(["%s"] * (len(before) + len(form))) + end)
            rows.append(zip(*before, *written, strict=True))
        # One % for the whole table is far quicker than one for each row.
        if len(rows) == 1:
            text = patterns[0] * len(table.forms) % tuple(chain.from_iterable(rows[0]))
        else:
            words = chain.from_iterable(map(next, map(rows.__getitem__, table.forms)))
            text = "".join(map(patterns.__getitem__, table.forms)) % tuple(words)
        return (
            _STRAY_SPACES.sub("", text) if any(f.width.span[0] < 1 for f in self.fields) else text
        )

    def generate(self, case: PartialCase, choices: Choices) -> Table:
        count, rooms = self.count.at(case.scope), self._possible_forms(case)
        if count and max(rooms.values(), default=0) < count:
            raise NoValueError
        forms: Sequence[int] = bytes(count)
        if count and self.forms[1:]:
            forms = self._allotted(choices.forms(list(rooms), count), rooms)
        return self._made(
            case, forms, lambda field, _form, _at, line: field.generate(line, choices)
        )

    def repaired(self, table: Table, case: PartialCase) -> Table:
        """Raises NoValueError if no valid table is near."""
        count, possible = self.count.at(case.scope), self._possible_forms(case)
        rows = [row for row, form in enumerate(table.forms) if form in possible]
        if count and not rows:
            raise NoValueError
        if not count == len(rows) == len(table.forms):
            table = table.select((rows + rows[-1:] * count)[:count])
        is_crowded = any(table.forms.count(form) > room for form, room in possible.items())
        if is_crowded or any(form not in table.forms for form in self.needed):
            raise NoValueError

        def repair(field: Field, form: int, index: int, line: Line) -> Column:
            column = table.columns[form][index]
            for other, lists in zip(self.forms[form], table.columns[form], strict=True):
                if field.name in self.lengths and other.width.name == field.name:
                    column = list(map(min, column, map(len, lists)))
            return field.repaired(column, line)

        return self._made(case, table.forms, repair)

    def faults(self, table: Table, case: PartialCase) -> Faults:
        if any(form not in table.forms for form in self.needed):
            english = "none of these lines has the form that follows “some”"
            yield 0, Text(english, "这些行中没有一行是“some”后面的那种形式")
        for form, columns in enumerate(table.columns):
            line = Line(case, self.of, table.forms.count(form), self.bounds[form])
            for field, column in zip(self.forms[form], columns, strict=True):
                for row, text in field.faults(column, line) if column else ():
                    yield [at for at, other in enumerate(table.forms) if other == form][row], text
                    break
                field.add_to(line, column)

    def moved(self, table: Table, trees: Sequence[Renumbering]) -> Table:
        """A vertex's or an edge's row goes with it, and what names one follows it."""
        if self.of in ("vertex", "edge"):
            table = table.select(trees[self.tree].edges if self.of == "edge" else trees[0].vertices)
        return self.changed(table, lambda field, column: field.moved(column, trees[0]))

    def changed(self, table: Table, change: Callable[[Field, Column], Column]) -> Table:
        forms = zip(self.forms, table.columns, strict=True)
        return table._replace(columns=[list(map(change, form, old)) for form, old in forms])

    def columns(self, table: Table) -> Iterator[tuple[Field, Column]]:
        return zip(self.fields, chain(*table.columns), strict=True)

    @cached_property
    def bounds(self) -> list[Constraints]:
        """For each form."""
        return [Constraints(form_conditions(form)) for form in self.forms]

    def _possible_forms(self, case: PartialCase) -> dict[int, int]:
        """With how many rows each can have."""
        if self.of == "case":
            return {0: 1}
        return {
            at: min(most.at(case.scope) for most in (self.count, *rooms_of(form)))
            for at, form in enumerate(self.forms)
            if self.bounds[at].given(case.scope) is not None
        }

    def _allotted(self, wanted: Sequence[int], rooms: Mapping[int, int]) -> Sequence[int]:
        """Forms near those wanted, with a row for each that is needed and none past its room."""
        if not self.needed and min(rooms.values()) >= len(wanted):
            return wanted
        forms, counts, roomiest = [], Counter[int](), max(rooms, key=rooms.__getitem__)
        for form in wanted:
            forms.append(form if counts[form] < rooms[form] else roomiest)
            counts[forms[-1]] += 1
        for form in (form for form in self.needed if not counts[form]):
            row = max(at for at, old in enumerate(forms) if counts[old] > (old in self.needed))
            counts[forms[row]] -= 1
            forms[row], counts[form] = form, 1
        return forms

    def _made(
        self,
        case: PartialCase,
        forms: Sequence[int],
        make: Callable[[Field, int, int, Line], Column],
    ) -> Table:
        """`make` is given a field, the number of its form, its index there, and its line."""

        def columns(form: int, *, carefully: bool = False) -> list[Column]:
            fields, is_named = self.forms[form], self.of == "case"
            bounds = case.format.bounds(case.cases) if is_named else self.bounds[form]
            line = Line(case, self.of, forms.count(form), bounds)
            line.is_careful = carefully
            try:
                return [
                    field.add_to(line, make(field, form, index, line) if line.count else ())
                    for index, field in enumerate(fields)
                ]
            except NoValueError:
                if carefully or not line.named:
                    raise
                return columns(form, carefully=True)

        return Table(self.of, forms, [columns(form) for form in range(len(self.forms))])


def form_conditions(form: Form) -> list[AtMost]:
    return [pair for index, field in enumerate(form) for pair in field.conditions(form[:index])]


def telling_field(one: Form, other: Form) -> int | None:
    """The index of the first field that tells two forms apart, before their widths differ."""
    for index, (a, b) in enumerate(zip(one, other, strict=False)):
        if a.differs_from(b) or b.differs_from(a):
            return index
        if a.width != b.width:
            break
    return None


def rooms_of(form: Form) -> list[Bound]:
    """The most rows that each of its distinct fields has values for."""
    return [room for field in form if (room := field.different_values)]


def _margin(conditions: Iterable[AtMost]) -> Bound:
    """A bound that is negative exactly when one of the conditions fails."""
    open_ones = dict.fromkeys(high - low for low, high in conditions if low.span[1] > high.span[0])
    return reduce(lambda a, b: a.combined(min, b), open_ones, _ZERO)
