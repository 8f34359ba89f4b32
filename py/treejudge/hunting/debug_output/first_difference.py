"""Find the vertex at which two programs' debug values first differ.

That has a meaning only if both programs hang the tree from one root and write every vertex, so
otherwise no vertex is named.
"""

import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...basics.language import Text, excerpt
from ...basics.tree import Rooted
from ...reading.debug.entries import PARENT
from ...reading.debug.finder import (
    first_wrong,
    fitting_roots,
    hung_from,
    order_roots,
    parent_faults,
    rises,
)
from ...reading.debug.pairs import Item
from ...reading.debug.tables import Cell, Name, Table
from .numbers import agree, number

MINE = Text("your program", "你的程序")
TRUSTED = Text("the trusted program", "对拍程序")

Differing = dict[int, list[Cell]]
"""The cells of a table that differ, by vertex."""

_BY_ORDER_OF_CHILDREN = re.compile(
    r"tin|tout|dfn|ord|order|euler|timer?|pos|son|hson|heavy|top|head|adj|graph|children", re.I
)
"""Two right programs may differ in these."""


class Printed(NamedTuple):
    """One program's values for a case."""

    tables: Mapping[Name, Table]
    first: int
    """What it calls the first vertex."""


class Difference(NamedTuple):
    cells: Mapping[Name, Differing]
    vertex: int | None = None
    text: Text | None = None


def first_difference(given: Rooted, first: int, mine: Printed, trusted: Printed) -> Difference:
    """`given` is the tree as the input hangs it, and `first` what it calls its first vertex."""
    if not (mine.tables and trusted.tables):
        return Difference({})
    shared = [name for name in mine.tables if name in trusted.tables]
    if not shared:
        text = Text(
            "The two programs write no value under the same name, so none is compared.",
            "两个程序没有输出同名的值，所以没有比较。",
        )
        return Difference({}, text=text)

    parents = _parent_roots(given, mine).keys() & _parent_roots(given, trusted).keys()
    cells = {
        name: differing
        for name in shared
        if name not in parents and not _BY_ORDER_OF_CHILDREN.fullmatch(name.word)
        if (differing := _differing(name, mine, trusted, given.size))
    }
    if not cells:
        text = Text(
            "The debug values that both programs write agree, so look at what comes after them.",
            "两个程序都输出了的调试值全部一致，请检查在它们之后的计算。",
        )
        return Difference({}, text=text)

    shown = _shown_roots(given, mine), _shown_roots(given, trusted)
    ours, theirs = (roots or [given.root] for roots in shown)
    common = [root for root in (given.root, *ours) if root in ours and root in theirs]
    if not common or (len(ours) > 1 and ours == theirs[::-1]):  # a path, from its two ends
        a, b = ours[0] + first, theirs[0] + first
        text = Text(
            f"Your program seems to hang the tree from {a}, and the trusted one from {b}, "
            "so their debug values are not compared.",
            f"你的程序似乎以 {a} 为根，对拍程序以 {b} 为根，所以没有比较它们的调试值。",
        )
        return Difference({}, text=text)

    rooted, is_root_known = hung_from(given, common[0]), all(len(roots) == 1 for roots in shown)
    for name in cells:
        tables = mine.tables[name], trusted.tables[name]
        for table, program in zip(tables, (MINE, TRUSTED), strict=True):
            for vertex in rooted.preorder[1:]:
                if vertex not in table.rows:
                    return Difference(cells, text=_unwritten(name, vertex + first, program))
        for other in () if is_root_known else _suspected_roots(rooted, *tables):
            return Difference(cells, text=_root_in_doubt(rooted.root + first, other + first))

    vertex, name, is_handed_down = _source(rooted, cells, mine, trusted)
    cell = cells[name][vertex][0]
    yours, right = (excerpt(" ".join(p.tables[name].rows[vertex][cell])) for p in (mine, trusted))
    if label := name.of(cell):
        yours = f"{label} = {yours}"
    sentences = [
        Text(
            f"The debug values first differ at vertex {vertex + first}: yours has {yours}, "
            f"and the trusted program has {right}.",
            f"调试值最先在顶点 {vertex + first} 处不同：你的程序是 {yours}，对拍程序是 {right}。",
        ),
        _around(rooted, vertex, len(cells[name]), is_handed_down=is_handed_down),
    ]
    if not is_root_known and rooted.size > 1:
        root = rooted.root + first
        sentences.append(
            Text(f"This takes {root} as the root of both.", f"这里假定两个程序都以 {root} 为根。")
        )
    english, chinese = zip(*sentences, strict=True)
    return Difference(cells, vertex, Text(" ".join(english), "".join(chinese)))


def _numbers(table: Table, sign: int = 1) -> dict[int, float]:
    """The table's values times `sign`. Empty unless it has just one number at each vertex."""
    values = {v: [x for item in row.values() for x in item] for v, row in table.rows.items()}
    numbers = {v: sign * number(row[0]) if len(row) == 1 else math.nan for v, row in values.items()}
    return {} if any(map(math.isnan, numbers.values())) else numbers


def _parent_roots(rooted: Rooted, printed: Printed) -> dict[Name, list[int]]:
    """The roots that fit, for each table that holds the parents of this tree."""
    roots = {}
    for name, table in printed.tables.items():
        if PARENT.fullmatch(name.word) and len(labels := _numbers(table)) >= rooted.size - 1:
            parents = {vertex: label - printed.first for vertex, label in labels.items()}
            roots[name] = fitting_roots(rooted, parent_faults(parents, rooted.size))
    return {name: fitting for name, fitting in roots.items() if fitting}


def _shown_roots(rooted: Rooted, printed: Printed) -> list[int]:
    """Those that fit its parents, or else the order of its lines. Empty if nothing shows one."""
    by_order = (order_roots(rooted, list(table.rows)) for table in printed.tables.values())
    return next(filter(None, (*_parent_roots(rooted, printed).values(), *by_order)), [])


def _suspected_roots(rooted: Rooted, ours: Table, theirs: Table) -> Iterator[int]:
    """Where one table falls or rises from the root, and the other likewise from another vertex."""
    root = rooted.root
    for sign in (1, -1):
        a, b = _numbers(ours, sign), _numbers(theirs, sign)
        for usual, other in ((a, b), (b, a)) if a and b else ():
            # Another root changes at least two values, and takes the greatest from the usual one.
            changed = [vertex for vertex in other if other[vertex] != usual.get(vertex)]
            peak = max(changed, key=lambda v: (other[v], v == root)) if changed[1:] else root
            if peak != root and _falls(rooted, usual, root) and _falls(rooted, other, peak):
                yield peak


def _falls(rooted: Rooted, values: Mapping[int, float], root: int) -> bool:
    return root in fitting_roots(rooted, rises(values))


def _differing(name: Name, mine: Printed, trusted: Printed, size: int) -> Differing:
    theirs = trusted.tables[name].rows
    pairs = {
        (vertex, cell): (item, theirs[vertex][cell])
        for vertex, row in mine.tables[name].rows.items()
        for cell, item in row.items()
        if cell in theirs.get(vertex, ())
    }
    if not name.word and any(len(a) != len(b) for a, b in pairs.values()):
        return {}  # with no names, these are not the same things

    def as_vertices(item: Item, printed: Printed) -> list[float]:
        return [max(number(word) - printed.first, -1) for word in item]

    if mine.first != trusted.first and all(
        as_vertices(a, mine) == as_vertices(b, trusted) and all(number(x) <= size for x in a)
        for a, b in pairs.values()
    ):
        return {}  # the same vertices, which the two count differently
    differing: Differing = {}
    for (vertex, cell), pair in pairs.items():
        if not agree(*pair):
            differing.setdefault(vertex, []).append(cell)
    return differing


def _source(
    rooted: Rooted, cells: Mapping[Name, Differing], mine: Printed, trusted: Printed
) -> tuple[int, Name, bool]:
    """The vertex and table that the other differences may come from, and if it is handed down."""
    down = [
        n for n in cells if _is_handed_down(rooted, cells[n], mine.tables[n], trusted.tables[n])
    ]
    up = [name for name in cells if name not in down]

    def found(names: list[Name], *, handed_down: bool) -> tuple[int, Name, bool]:
        vertex = first_wrong(rooted, (v for n in names for v in cells[n]), handed_down=handed_down)
        return vertex, next(name for name in names if vertex in cells[name]), handed_down

    if not (up and down):
        return found(up or down, handed_down=not up)
    # What is printed first was worked out first. On one line, a depth comes before a sum.
    deepest = found(up, handed_down=False)
    lead = mine.tables[up[0]].line - mine.tables[down[0]].line
    is_down_first = lead > 0 or (lead == 0 and any(deepest[0] in cells[name] for name in down))
    return found(down, handed_down=True) if is_down_first else deepest


def _is_handed_down(rooted: Rooted, differing: Differing, ours: Table, theirs: Table) -> bool:
    """Whether whole subtrees differ, and something shows that the value comes from the parent."""
    if any(child not in differing for vertex in differing for child in rooted.children[vertex]):
        return False
    if rooted.root not in differing and any(rooted.children[v][1:] for v in differing):
        return True  # from below, that would take a fault in each branch
    order = list(ours.rows) if rooted.root in ours.rows else [rooted.root, *ours.rows]
    if order[0] == rooted.root and rooted.root in order_roots(rooted, order):
        return True  # parents are written first
    negated = _numbers(theirs, -1)
    is_like_a_depth = len(set(negated.values())) > 1 and max(negated.values()) <= 0
    return is_like_a_depth and _falls(rooted, negated, rooted.root)


def _around(rooted: Rooted, vertex: int, differing: int, *, is_handed_down: bool) -> Text:
    if differing == rooted.size > 1:
        return Text(
            "Every vertex differs, so check that the value means the same in both programs.",
            "每个顶点都不同，请先确认这个值在两个程序中含义相同。",
        )
    if not rooted.children[vertex]:
        return Text("It is a leaf.", "它是叶子。")
    if is_handed_down:
        return Text(
            "Its parent agrees, and all below it differ.", "它的父亲一致，它下面的顶点都不同。"
        )
    return Text("Its children agree.", "它的孩子都一致。")


def _root_in_doubt(root: int, other: int) -> Text:
    return Text(
        f"The debug values differ, but one program may hang the tree from {other} and the other "
        f"from {root}. To settle it, have both write each vertex's parent too, as p=….",
        f"调试值不同，但两个程序可能分别以 {other} 和 {root} 为根。"
        "让两个程序都再输出每个顶点的父亲（p=…）即可确定。",
    )


def _unwritten(name: Name, vertex: int, program: Text) -> Text:
    return Text(
        f"The debug values differ, but {program.en} wrote no {name.word or 'values'} for vertex "
        f"{vertex}. To find where they first differ, have it write every vertex.",
        f"调试值不同，但{program.zh}没有输出顶点 {vertex} 的 {name.word or '值'}。"
        "让它输出每个顶点，才能找到最先不同的位置。",
    )
