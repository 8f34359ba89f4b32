"""Sort a program's entries into the cases of an input, and into a table for each name."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from .entries import DebugLines, Entry, Heading
from .pairs import Item

Cell = tuple[int, ...]
"""The subscripts after the vertex."""


class Name(NamedTuple):
    word: str
    earlier_pass: int = 0
    """From 1, if the program goes over the tree again and writes other values."""

    def of(self, cell: Cell) -> str:
        subscripts = "".join(f"[{index}]" for index in cell)
        return self.word + subscripts + f"#{self.earlier_pass}" * bool(self.earlier_pass)


class Table(NamedTuple):
    line: int
    """Where it is first written."""
    rows: dict[int, dict[Cell, Item]]
    """The last value of each cell, by vertex, in the order in which the vertices were finished."""


def entries_by_case(
    found: DebugLines, sizes: Sequence[int], first: int
) -> tuple[list[list[Entry]] | None, int]:
    """Each case's entries, as `on_vertices` gives them, and what the program calls vertex 0.

    `first` is what the input calls it. There are no cases if nothing tells them apart.
    """
    largest = max(sizes)
    entries = with_vertex_first(found.entries, largest, first)
    entries = [e for e in entries if e.at or any(_by_vertex(e.items, n) for n in set(sizes))]

    # Leave out tables that are indexed by something else, and stray lines of numbers.
    labels = defaultdict(set)
    for entry in entries:
        if entry.at:
            labels[entry.name, entry.is_loose].add(entry.at[0])
    kept = {
        (name, is_loose): own
        for (name, is_loose), own in labels.items()
        if max(own) <= largest and (len(own) >= largest or not is_loose)
    }
    entries = [e for e in entries if not e.at or (e.name, e.is_loose) in kept]

    has_zero, has_last = (any(label in own for own in kept.values()) for label in (0, largest))
    first = first if has_zero == has_last else int(has_last)
    groups = split_by_heading(entries, found.headings, len(sizes))
    if groups := groups or _split_by_repeat(entries, sizes, first):
        groups = [list(on_vertices(*case, first)) for case in zip(groups, sizes, strict=True)]
    return groups, first


def with_vertex_first(entries: Sequence[Entry], size: int, first: int) -> list[Entry]:
    """Turn a table such as `dp[0][3]` round, if only a later subscript runs over the vertices."""
    indices: dict[tuple[str, int], set[tuple[int, ...]]] = defaultdict(set)
    for entry in entries:
        indices[entry.name, len(entry.at)].add(entry.at)

    def vertex_axis(table: set[tuple[int, ...]]) -> int:
        axes = [set(axis) for axis in zip(*table, strict=True)]
        spans = [(min(axis), max(axis), len(axis)) for axis in axes]
        wanted = [(start, start + size - 1, size) for start in (first, 1 - first)]
        is_whole = len(table) == prod(map(len, axes))
        return next((spans.index(span) for span in wanted if is_whole and span in spans), 0)

    axes = {key: vertex_axis(table) for key, table in indices.items()}

    def turned(entry: Entry) -> Entry:
        at, axis = entry.at, axes[entry.name, len(entry.at)]
        return entry._replace(at=(at[axis], *at[:axis], *at[axis + 1 :])) if axis else entry

    return list(map(turned, entries))


def split_by_heading(
    entries: Sequence[Entry], headings: Sequence[Heading], cases: int
) -> list[list[Entry]] | None:
    """The entries of each case, or None if the headings do not tell."""
    if cases == 1 or not entries:
        return [list(entries)] * cases
    # A program may put the heading on every line.
    headings = [h for i, h in enumerate(headings) if not i or h.number != headings[i - 1].number]
    if len(headings) == cases:
        owners = list(range(cases))
    else:  # it stopped early, or the start of its text is lost
        owners = [heading.number - 1 for heading in headings]
        if not owners or owners != sorted(owners) or not 0 <= owners[0] <= owners[-1] < cases:
            return None
    lines = [heading.line for heading in headings]
    # As in `Case #1: 7`, a heading may come after its case.
    follow = entries[0].line < lines[0] and entries[-1].line < lines[-1]
    groups: list[list[Entry]] = [[] for _ in range(cases)]
    for entry in entries:
        at = bisect(lines, entry.line) - (not follow)
        if at >= 0:
            groups[owners[at]].append(entry)
    return groups


def _split_by_repeat(
    entries: Sequence[Entry], sizes: Sequence[int], first: int
) -> list[list[Entry]] | None:
    """A case ends where a value comes again. That is trusted only if each case is then whole."""
    groups: list[list[Entry]] = [[]]
    seen: set[tuple[str, tuple[int, ...]]] = set()
    for entry in entries:
        size = sizes[len(groups) - 1]
        if (entry.name, entry.at) in seen or (entry.at and entry.at[0] >= first + size):
            groups.append([])
            seen.clear()
            if len(groups) > len(sizes):
                return None
        groups[-1].append(entry)
        seen.add((entry.name, entry.at))
    if len(groups) < len(sizes):
        return None
    cases = zip(groups, sizes, strict=True)
    written = [len({entry.at[0] for entry in on_vertices(*case, first)}) for case in cases]
    return groups if written == list(sizes) else None


def on_vertices(entries: Iterable[Entry], size: int, first: int) -> Iterator[Entry]:
    """An entry for each value that is about a vertex of the case, now counted from 0."""
    for entry in entries:
        line, name, at, items, _ = entry
        if at and 0 <= at[0] - first < size:
            yield entry._replace(at=(at[0] - first, *at[1:]))
        elif not at and (rows := _by_vertex(items, size)):
            start = first * (len(rows) - size)
            yield from (Entry(line, name, (v,), [rows[start + v]]) for v in range(size))


def _by_vertex(items: Sequence[Item], size: int) -> Sequence[Item]:
    """The rows of a whole array, `dp[n]`, `dp[n][2]` or `dp[2][n]`, which may have one spare."""
    if len(items) - size in (0, 1):
        return items
    is_turned = len(items[0]) - size in (0, 1) and len(set(map(len, items))) == 1 < len(items[0])
    return list(zip(*items, strict=True)) if is_turned else []


def tables_of(entries: Sequence[Entry], size: int) -> dict[Name, Table]:
    by_word = defaultdict(list)
    for entry in entries:
        by_word[entry.name].append(entry)
    tables = {}
    for word, own in by_word.items():
        passes = _passes(own, size)
        for count, in_pass in enumerate(passes, 1):
            rows: dict[int, dict[Cell, Item]] = {}
            for entry in in_pass:
                vertex = entry.at[0]
                rows[vertex] = rows.pop(vertex, {})  # which moves it to the end
                rows[vertex][entry.at[1:]] = entry.values
            tables[Name(word, count % len(passes))] = Table(in_pass[0].line, rows)
    return dict(sorted(tables.items(), key=lambda pair: pair[1].line))


def _passes(entries: list[Entry], size: int) -> list[list[Entry]]:
    """Repeated entries are steps to one value, unless each round of them covers the tree."""
    passes: list[list[Entry]] = [[]]
    seen: set[tuple[int, ...]] = set()
    for entry in entries:
        if entry.at in seen:
            passes.append([])
            seen.clear()
        passes[-1].append(entry)
        seen.add(entry.at)
    first, *later = (len({entry.at[0] for entry in in_pass}) for in_pass in passes)
    return passes if first == size and all(n >= max(2, size - 1) for n in later) else [entries]
