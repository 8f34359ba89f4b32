"""What two programs wrote to standard error about the vertices of a failing input."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...basics.case import Case
from ...basics.data import Data
from ...basics.language import Text, located
from ...notation.format import Format
from ...reading.debug.entries import DebugLines, Entry, read_debug_lines
from ...reading.debug.tables import entries_by_case, tables_of
from .first_difference import MINE, TRUSTED, Printed, first_difference


class Value(NamedTuple):
    name: str
    """Such as `dp` or `dp[0]`. Empty if the program gave none."""
    mine: str | None
    trusted: str | None
    differs: bool


class CaseValues(NamedTuple):
    values: dict[int, list[Value]]
    """By vertex, as the input counts them."""
    vertex: int | None
    """Where the programs first differ, if that can be told."""
    text: Text | None
    """Says so, or why it cannot be told."""


class DebugOutput(NamedTuple):
    cases: list[CaseValues]
    notes: list[Text]
    mine: str
    """The lines that are not drawn on the tree."""
    trusted: str

    @property
    def shown_case(self) -> int | None:
        """The first case in which the programs differ, or else the first that has values."""
        cases = list(enumerate(self.cases))
        differing = (i for i, c in cases if any(v.differs for vs in c.values.values() for v in vs))
        return next(differing, next((i for i, case in cases if case.values), None))

    @property
    def summary(self) -> Text | None:
        """What is said of that case."""
        if self.shown_case is None or not (text := self.cases[self.shown_case].text):
            return None
        return located(text, case=self.shown_case + 1 if len(self.cases) > 1 else None)

    def describe(self) -> Data:
        """`DebugOutput` in static/drawing/types.d.ts."""
        cases = [
            case._asdict()
            | {"values": {at: [v._asdict() for v in values] for at, values in case.values.items()}}
            for case in self.cases
        ]
        return self._asdict() | {"cases": cases, "shownCase": self.shown_case}


def read_debug_output(
    format: Format, cases: Sequence[Case], mine: str, trusted: str = ""
) -> DebugOutput:
    """`mine` and `trusted` are what each program wrote to standard error for these cases."""
    first, sizes = format.first_vertex, [case.vertices for case in cases]
    found = [read_debug_lines(text) for text in (mine, trusted)]
    groups, firsts = zip(*(entries_by_case(lines, sizes, first) for lines in found), strict=True)
    compared = []
    for index, case in enumerate(cases):
        tables = [tables_of(own[index], case.vertices) if own else {} for own in groups]
        compared.append(_compare(case, first, *map(Printed, tables, firsts)))
    return DebugOutput(
        compared, list(_notes(groups, firsts, first)), *map(_other_text, found, groups)
    )


_Cases = Sequence[Sequence[Entry]] | None


def _notes(groups: Sequence[_Cases], firsts: Sequence[int], first: int) -> Iterator[Text]:
    if who := _who([cases is None for cases in groups]):
        yield Text(
            f"It is not clear which case each line of {who.en} is about. To see the values on "
            "the tree, write “Case 1”, “Case 2” and so on before each case.",
            f"无法确定{who.zh}的每一行属于哪一组数据。在每组之前输出“Case 1”“Case 2”等，"
            "就能在树上看到这些值。",
        )
    if who := _who([own != first and any(c or ()) for c, own in zip(groups, firsts, strict=True)]):
        other = 1 - first
        yield Text(
            f"Vertices count from {other} in {who.en}, so vertex {other} there is {first} here.",
            f"{who.zh}的顶点从 {other} 编号，所以那里的顶点 {other} 在这里是 {first}。",
        )


def _who(is_meant: Sequence[bool]) -> Text | None:
    mine, trusted = is_meant
    if mine and trusted:
        return Text("both programs", "两个程序")
    return MINE if mine else TRUSTED if trusted else None


def _other_text(found: DebugLines, cases: _Cases) -> str:
    drawn = {entry.line for entries in cases or () for entry in entries}
    rest = {number: line for number, line in enumerate(found.lines, 1) if number not in drawn}
    filled = {number for number, line in rest.items() if line.strip()}
    if drawn and filled <= {heading.line for heading in found.headings}:
        return ""
    return "\n".join(rest.values()).strip("\n")


def _compare(case: Case, first: int, mine: Printed, trusted: Printed) -> CaseValues:
    if not (mine.tables or trusted.tables):
        return CaseValues({}, None, None)
    differing, vertex, text = first_difference(case.rooted(), first, mine, trusted)
    if vertex is not None and case.more_trees:
        vertex = None
        text = Text(
            "The debug values differ. The case has several trees, so no vertex is named first.",
            "调试值不同。这组数据有不止一棵树，所以不指出最先不同的顶点。",
        )
    values: dict[int, list[Value]] = {}
    for name in {**mine.tables, **trusted.tables}:
        ours, theirs = (s.tables[name].rows if name in s.tables else {} for s in (mine, trusted))
        for at in ours | theirs:
            rows, wrong = (
                (ours.get(at, {}), theirs.get(at, {})),
                differing.get(name, {}).get(at, ()),
            )
            for cell in sorted(rows[0] | rows[1]):
                a, b = (" ".join(row[cell]) if cell in row else None for row in rows)
                values.setdefault(at + first, []).append(Value(name.of(cell), a, b, cell in wrong))
    return CaseValues(values, None if vertex is None else vertex + first, text)
