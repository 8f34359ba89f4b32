"""Find what a program's lines say about vertices, such as `3: size=2 dp=7` or `dp[3][0] = 100`.

Nothing here knows the tree. `tables` sorts what is found into the cases of an input.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..tidy import plain_characters, unix_lines
from .pairs import Item, Pair, read_pairs

PARENT = re.compile(r"p|pa|par|parents?|fa|fat|father|pre|prev|from|父亲?|父[节结]点", re.I)
"""What a vertex's parent is called."""

_VERTEX = re.compile(r"[uvx]|node|vertex|cur|curr|current|now|(?:当前)?[顶节结]?点", re.I)
_VERTEX_IF_FIRST = re.compile(r"i|id|idx|at|rt|root|dfs[0-9]?|visit(?:ing)?|enter|exit", re.I)
_OTHER_END = re.compile(r"[uvy]|to|child|nxt|next", re.I)
# "Case #2:", "--- test 2 ---" and "第 2 组"
_HEADING = re.compile(
    r"[\W_]*+(?:(?:test ?case|case|test|tc)\W{0,3}([0-9]{1,9})|第 ?([0-9]{1,9}) ?组)(?![0-9])", re.I
)
# "t[u][0].sum" and "f(u, 1)". A dict that is printed with no name gives "[3]".
_SUBSCRIPTED = re.compile(r"(\w*+)((?:\[[\w, ]++\]|\([\w, ]++\))++)((?:\.\w++(?:\(\))?)*+)")
_LABEL = re.compile(r"[0-9]{1,9}")


class Entry(NamedTuple):
    """One name's value, as one line gives it."""

    line: int
    name: str
    """Without its subscripts. Empty if the values have none."""
    at: tuple[int, ...]
    """The vertex as the program counts it, and any other subscripts. Empty for a whole array."""
    items: Sequence[Item]
    is_loose: bool = False
    """Only its position says that the first number is a vertex, as in `3 0 100`."""

    @property
    def values(self) -> Item:
        return tuple(value for item in self.items for value in item)


class Heading(NamedTuple):
    """Such as `Case 1:`."""

    line: int
    number: int


class DebugLines(NamedTuple):
    lines: list[str]
    pairs: list[list[Pair]]
    """Those of each line."""
    entries: list[Entry]
    headings: list[Heading]


class _Cell(NamedTuple):
    """`t[u][0].sum = 7` is `t.sum` at `u` and `0`."""

    name: str
    subscripts: list[str]
    items: list[Item]


def read_debug_lines(text: str) -> DebugLines:
    found = DebugLines(unix_lines(text).split("\n"), [], [], [])
    columns: list[str] = []
    # After `debug(u); debug(dp[u]);` the value of `u` is remembered from line to line. It is
    # forgotten when `dp[u]` comes a second time, as that may be the `u` of another call.
    variables: dict[str, int] = {}
    names_since: set[str] = set()
    for number, line in enumerate(map(plain_characters, found.lines), 1):
        if heading := _HEADING.match(line):
            found.headings.append(Heading(number, int(heading[1] or heading[2])))
            line = line[heading.end() :] if re.search(r"[=\[]", line[heading.end() :]) else ""
        pairs = read_pairs(line)
        names = [pair.name for pair in pairs]
        if len(pairs) > 1 and _VERTEX.fullmatch(names[0]) and not any(p.items for p in pairs):
            columns = names
        elif names == [""] and len(pairs[0].items) == len(columns):
            pairs = [Pair(name, [item]) for name, item in zip(columns, pairs[0].items, strict=True)]

        own = {p.name: label for p in pairs if len(p.items) == 1 and (label := _label(p)) >= 0}
        if any(map(_VERTEX.fullmatch, own)):
            variables, names_since = {}, set()
        elif names_since.intersection(pair.name for pair in pairs if _cell(pair)):
            variables = {}
        variables.update(own)
        names_since.update(names)
        found.pairs.append(pairs)
        found.entries.extend(_entries(number, pairs, variables))
    return found


def _entries(line: int, pairs: Sequence[Pair], variables: Mapping[str, int]) -> Iterator[Entry]:
    cells = [cell for pair in pairs if (cell := _cell(pair))]
    plain = [pair for pair in pairs if pair.items and not re.search(r"[\[(]", pair.name)]
    used = {word for cell in cells for word in cell.subscripts}
    key = _vertex_pair(plain, used)
    vertex = _label(key) if key else _shared_subscript(cells)

    others = [pair for pair in plain if pair is not key and pair.name not in used]
    if key and key.name and any(_OTHER_END.fullmatch(p.name) or p.name == key.name for p in others):
        others = []  # they are about an edge or a query
    elif key and key.items[1:]:
        yield Entry(line, "", (vertex,), key.items[1:], is_loose=not _VERTEX.fullmatch(key.name))
    for pair in others:
        if key and not key.items[1:] and pair.items[1:] and PARENT.fullmatch(pair.name):
            yield Entry(line, pair.name, (vertex,), pair.items[:1])  # as in `4 p=1 0 100`
            yield Entry(line, "", (vertex,), pair.items[1:])
        elif vertex >= 0:
            yield Entry(line, pair.name, (vertex,), pair.items)
        elif len(pair.items) > 1 and pair.is_spaced and _label(pair) >= 0:
            yield Entry(line, pair.name, (_label(pair),), pair.items[1:], is_loose=True)
        elif len(pair.items) > 1 and (pair.name or len(pair.items[0]) > 1):
            yield Entry(line, pair.name, (), pair.items)

    # In `3: dp[0]=5 dp[1]=7` no subscript is the vertex.
    inner = {name for name, (word, *_), _ in cells if word.isdigit() and word != str(vertex)}
    for name, subscripts, items in cells:
        if items and all(word in variables or _LABEL.fullmatch(word) for word in subscripts):
            subscripts.sort(key=lambda w: (not _VERTEX.fullmatch(w), not key or w != key.name))
            at = [variables[word] if word in variables else int(word) for word in subscripts]
            if vertex >= 0 and name in inner and variables.keys().isdisjoint(subscripts):
                at.insert(0, vertex)
            yield Entry(line, name, tuple(at), items)


def _shared_subscript(cells: Sequence[_Cell]) -> int:
    """The vertex of a line such as `dfs(3): dp[0]=2` or `dp[3]=7 size=2`, or else -1."""
    calls = [cell for cell in cells[:1] if not cell.items]
    word, *others = {cell.subscripts[0] for cell in calls or cells} or {""}
    return int(word) if not others and _LABEL.fullmatch(word) else -1


def _vertex_pair(plain: Sequence[Pair], subscripts: set[str]) -> Pair | None:
    """The one that says which vertex the line is about."""
    labelled = [pair for pair in plain if _label(pair) >= 0]
    named = [pair for pair in labelled if _VERTEX.fullmatch(pair.name)]
    candidates = [
        *(pair for pair in (*named, *labelled) if pair.name in subscripts),
        *(pair for pair in plain[:1] if pair in labelled and not pair.name),
        *(pair for pair in named if pair.is_spaced or len(pair.items) == 1),
        *(pair for pair in plain[:1] if pair in labelled and _VERTEX_IF_FIRST.fullmatch(pair.name)),
    ]
    return candidates[0] if candidates else None


def _label(pair: Pair) -> int:
    """Its first value, if that could be a vertex, or else -1."""
    first = pair.items[0] if pair.items else ()
    return int(first[0]) if len(first) == 1 and _LABEL.fullmatch(first[0]) else -1


def _cell(pair: Pair) -> _Cell | None:
    found = _SUBSCRIPTED.fullmatch(pair.name)
    subscripts = re.findall(r"\w++", found[2]) if found else []
    return _Cell(found[1] + found[3], subscripts, pair.items) if found and subscripts else None
