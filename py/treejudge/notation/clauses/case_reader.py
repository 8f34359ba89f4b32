"""Read the tables of one case from its text."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from ...basics import limits
from ...basics.case import Table
from ...basics.language import Text
from ..bounds.bound import Scope
from ..cases.partial_case import FormatFacts, Line, PartialCase
from ..cases.source import Source
from ..fields.words import LineEnd, no_such_form
from .rows import Form, Rows


class CaseReader(PartialCase):
    def __init__(self, format: FormatFacts) -> None:
        super().__init__(format)
        self.tables: dict[Rows, Table] = {}
        self.starts: dict[Rows, Sequence[int]] = {}
        """The position in the text of each row that was read."""

    def read(self, rows: Rows, source: Source, *, one_line: bool = False) -> Table:
        """Read a line for each row, or all the rows on one line."""
        count = max(0, rows.count.at(self.scope))
        if offsets := _offsets(rows):
            width = offsets[-1]
            taken = source.take(1, count * width) if one_line else source.take(count, width)
            return self.read_at(rows, source, taken, width)
        return self.read_while(rows, source, lambda done: done < count)

    def read_while(self, rows: Rows, source: Source, goes_on: Callable[[int], bool]) -> Table:
        """Read line by line. `goes_on` is told how many have been read."""
        forms: list[int] = []
        starts = []
        positions: list[list[list[int]]] = [[[] for _ in form] for form in rows.forms]
        while goes_on(len(forms)):
            if len(forms) > (most := limits.FORMAT_NUMBERS):
                english = f"the lines are past the limit of {most:,}"
                reason = Text(english, f"行数超过了 {most:,} 的上限")
                raise source.error(reason, source.position - 1)
            form, ends = _likeliest_form(rows.forms, source, self.scope)
            forms.append(form)
            starts.append(source.position)
            for field, column, at in zip(rows.forms[form], positions[form], ends, strict=False):
                column.append(at)
                if isinstance(field, LineEnd):
                    source.take(1, at - source.position)
            source.take(1, ends[-1] - source.position)
        return self._keep(rows, source, forms, starts, positions)

    def read_at(self, rows: Rows, source: Source, taken: range, width: int) -> Table:
        """Read the last words of lines that are `width` wide. The caller reads the first."""
        *offsets, own_width = _offsets(rows)
        own, starts = taken[width - own_width :], taken[::width]
        positions = [own[offset::width] for offset in offsets]
        return self._keep(rows, source, bytes(len(starts)), starts, [positions])

    def _keep(
        self,
        rows: Rows,
        source: Source,
        forms: Sequence[int],
        starts: Sequence[int],
        positions: Sequence[Sequence[Sequence[int]]],
    ) -> Table:
        columns = []
        for fields, where, bounds in zip(rows.forms, positions, rows.bounds, strict=True):
            line = Line(self, rows.of, len(where[0]) if where else 0, bounds)
            pairs = zip(fields, where, strict=True)
            columns.append([f.add_to(line, f.read(source, at, line)) for f, at in pairs])
        self.tables[rows], self.starts[rows] = Table(rows.of, forms, columns), starts
        return self.tables[rows]


def _offsets(rows: Rows) -> list[int]:
    """Where each field starts and the last ends. Empty unless that is the same in every row."""
    widths = [field.width for field in rows.forms[0]]
    if len(rows.forms) > 1 or any(width.names or not width.span[0] for width in widths):
        return []
    return list(accumulate((width.span[0] for width in widths), initial=0))


def _likeliest_form(forms: Sequence[Form], source: Source, scope: Scope) -> tuple[int, list[int]]:
    """Of the next line: the first form that fits, or else the one that fits furthest."""
    misfits = []
    for index, form in enumerate(forms):
        fitting, ends = _measured(form, source, dict(scope))
        if fitting == len(form):
            return index, ends
        misfits.append((fitting, -index, ends))
    fitting, index, ends = max(misfits)
    field = forms[-index][fitting]
    is_fixed = field.span and field.span[0] == field.span[1]
    if is_fixed and forms[1:] and source.word(ends[fitting]):
        raise no_such_form(source, ends[fitting])
    return -index, ends


def _measured(form: Form, source: Source, scope: dict[str, int]) -> tuple[int, list[int]]:
    """How many fields in a row fit the next line, and where each starts and the last ends."""
    fitting, ends = 0, [source.position]
    for index, field in enumerate(form):
        fitting += fitting == index and field.fits(source, ends[-1], scope)
        if field.name:
            scope[field.name] = (source.peek(ends[-1]) or 0) - field.shift
        ends.append(ends[-1] + max(0, field.width.at(scope)))
    return fitting, ends
