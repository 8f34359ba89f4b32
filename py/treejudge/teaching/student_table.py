"""A student's debug lines, as a row of two costs for each vertex.

A hunt shows as text whatever it cannot read. Here that is an error, since a line that was skipped
or misread would put the blame on a vertex that is right.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.language import Text, counted, excerpt
from ..reading.debug.entries import PARENT, DebugLines, Entry, read_debug_lines
from ..reading.debug.tables import on_vertices, split_by_heading, with_vertex_first

Row = tuple[float, float]
"""Two costs as written. Only `inf` is a float."""

_MOST_DIGITS = 30
"""More than any stand-in for infinity has."""

_IN_ORDER = Text(
    "your lines name no vertex, so they are read as vertex 0, 1, 2 and so on",
    "你的各行没有写顶点，所以依次按顶点 0、1、2……读取",
)
_FROM_ONE = Text(
    "your vertices are read as counted from 1, so your vertex 1 is 0 in the drawing",
    "你的顶点按从 1 编号读取，所以你的顶点 1 在图中是 0",
)


class StudentTable(NamedTuple):
    rows: dict[int, Row]
    """By vertex, counted from 0, in the order of the lines."""
    lines: dict[int, int]
    parents: dict[int, int]
    """Those that are given. A root's can be anything."""
    first: int
    """The number that the student gives to vertex 0."""
    notices: list[Text]


def read_table(text: str, size: int, case: int) -> list[StudentTable]:
    """The table of a case, with its vertices counted from 0 or from 1, or both if both fit."""
    found = read_debug_lines(text)
    entries = _of_case(found, case)
    if in_order := _rows_in_order(entries, size):
        return [_table(in_order, 0, [_IN_ORDER])]
    entries = with_vertex_first(entries, size, 0)
    if all(PARENT.fullmatch(entry.name) for entry in entries):
        reason = Text(
            "there is no line with a vertex of this case and its costs",
            "没有找到写有这组数据的顶点及其费用的行",
        )
        raise InputError(reason)

    strays = [[e for e in entries if not _fits(e, size, first)] for first in (0, 1)]
    if all(strays):
        stray = min(strays, key=len)[0]
        raise InputError(_no_vertex(stray, found.lines[stray.line - 1], size), line=stray.line)
    return [
        _table(list(on_vertices(entries, size, first)), first, [_FROM_ONE] * first)
        for first in (0, 1)
        if not strays[first]
    ]


def _fits(entry: Entry, size: int, first: int) -> bool:
    return bool(entry.at or not entry.is_loose) and any(on_vertices([entry], size, first))


def _of_case(found: DebugLines, case: int) -> list[Entry]:
    """The entries of one case. A line of values with no vertex is kept, so as to be refused."""
    entries, understood = list(found.entries), {entry.line for entry in found.entries}
    for line, pairs in enumerate(found.pairs, 1):
        items = [item for pair in pairs for item in pair.items]
        if line not in understood and len(items) > 1:
            entries.append(Entry(line, pairs[-1].name, (), items, is_loose=True))
    entries.sort(key=lambda entry: entry.line)
    numbers = {heading.number for heading in found.headings}
    cases = max(len(numbers), case + 1, min(max(numbers, default=0), len(found.lines)))
    groups = split_by_heading(entries, found.headings, cases) if len(numbers) > 1 else None
    return groups[case] if groups else entries


def _rows_in_order(entries: Sequence[Entry], size: int) -> list[Entry]:
    """If the lines are bare numbers: two for each vertex, or two lines with one for each."""
    if not entries or not all(entry.is_loose and not entry.name for entry in entries):
        return []
    grid = [[*((str(label),) for label in entry.at), *entry.items] for entry in entries]
    # Lines that all start with a vertex may be a table with a row or a cost left out.
    labels = [entry.at[0] for entry in entries if entry.at and entry.at[0] <= size]
    if len(labels) == len(grid) and (size == 3 == len(grid[0]) or 2 < size == len(set(labels))):
        return []
    if [len(row) for row in grid] == [2] * size:
        return [Entry(entries[v].line, "", (v,), grid[v]) for v in range(size)]
    if [len(row) for row in grid] == [size] * 2:
        return [Entry(entries[0].line, "", (v,), [row[v] for row in grid]) for v in range(size)]
    return []


def _no_vertex(entry: Entry, line: str, size: int) -> Text:
    if entry.at and len(entry.values) + (not entry.is_loose) > 1:
        return Text(
            f"this case has no vertex {entry.at[0]}: its vertices are 0 to {size - 1}",
            f"这组数据中没有顶点 {entry.at[0]}，顶点编号是 0 到 {size - 1}",
        )
    return Text(
        f"it is not clear which vertex “{excerpt(line.strip())}” is about. Start each line with "
        f"its vertex, as in “3 0 100”, or give just one row for each of the {size:,} vertices",
        f"无法确定“{excerpt(line.strip())}”说的是哪个顶点。请把顶点写在行首，例如“3 0 100”，"
        f"或者恰好给出 {size:,} 个顶点各自的一行",
    )


def _table(entries: Sequence[Entry], first: int, notices: list[Text]) -> StudentTable:
    names = {name: at for at, name in enumerate(dict.fromkeys(e.name for e in entries))}
    given: dict[int, dict[tuple[int, ...], Entry]] = {}
    parents = {}
    for entry in entries:
        vertex, *cell = entry.at
        if PARENT.fullmatch(entry.name) and len(entry.values) < 2:
            label = "".join(entry.values)[:_MOST_DIGITS]
            parents[vertex] = int(label) - first if label.isdecimal() else -1
            continue
        earlier = given.setdefault(vertex, {}).setdefault((names[entry.name], *cell), entry)
        if earlier is not entry:
            reason = Text(
                f"vertex {vertex + first} was already on line {earlier.line}. Paste each cost "
                "once, or put “Case 1”, “Case 2” and so on above each case",
                f"顶点 {vertex + first} 已在第 {earlier.line} 行出现过。每个费用只粘贴一次，"
                "或在每组数据前加上“Case 1”“Case 2”等",
            )
            raise InputError(reason, line=entry.line)

    rows = {v: _row([row[key] for key in sorted(row)], v + first) for v, row in given.items()}
    lines = {vertex: min(entry.line for entry in row.values()) for vertex, row in given.items()}
    parents = {vertex: parent for vertex, parent in parents.items() if vertex in rows}
    return StudentTable(rows, lines, parents, first, notices)


def _row(entries: Sequence[Entry], label: int) -> Row:
    costs = [_cost(word, entry.line) for entry in entries for word in entry.values]
    if len(costs) != 2:
        reason = Text(
            f"vertex {label} has {counted(len(costs), 'number')}, but needs just its two costs. "
            "A parent may be given too, as p=…",
            f"顶点 {label} 有 {len(costs)} 个数，但应当只有两个费用。也可以用 p=… 给出父亲",
        )
        raise InputError(reason, line=entries[0].line)
    return costs[0], costs[1]


def _cost(word: str, line: int) -> float:
    if word.lower() in ("inf", "infinity", "∞"):
        return float("inf")
    if len(word) <= _MOST_DIGITS and word.removeprefix("-")[0].isdecimal():
        if word.removeprefix("-").isdecimal():
            return int(word)
        if float(word).is_integer():  # 100.0 and 1e+09, from a table of floats
            return int(float(word))
    reason = Text(
        f"“{excerpt(word)}” is not a whole number that a cost could be",
        f"“{excerpt(word)}”不是可以作为费用的整数",
    )
    raise InputError(reason, line=line)
