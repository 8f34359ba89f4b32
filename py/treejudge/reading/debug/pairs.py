"""Read one line that a program printed about itself, as names and their values.

These all say that `u` is 3 and `dp[u]` is 7:

    u=3 dp[u]=7        [u: 3] [dp[u]: 7]        [u, dp[u]] = [3, 7]        L12 (u, dp[u]): 3 7
"""

import re
from typing import NamedTuple

Item = tuple[str, ...]
"""One value, or the values in one pair of brackets."""


class Pair(NamedTuple):
    name: str
    """With its subscripts, as written. Empty for the values that start a line."""
    items: list[Item]
    is_spaced: bool = False
    """Only a space stands between the name and its first value, as in `dp 3 7`."""


_LONGEST_LINE = 1_000_000
"""Enough for print(dp) on the judge's largest tree."""
_FULL_WIDTH = str.maketrans("：，（）\uff1d【】；、", ":,()=[];,")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Where a macro was called from, or a logger's level: "[a.cpp:41]", "L41", "[debug]".
_PREFIX = re.compile(
    r"(?:\W*+(?:[\w/\\.-]+\.(?:cpp|cc|c|py|rs|java)(?::[0-9]++)++(?: \(\w++\))?"
    r"|(?:line\W{0,2}|(?-i:L))[0-9]++(?! *=)"
    r"|(?:debug|dbg|info|ic)\b(?![\[(])))++[\])]? *+(?:->|[:|])?",
    re.IGNORECASE,
)
# As dbg(x) ends its line: "x = 3 (long long)".
_TYPE = re.compile(r" \((?:unsigned |long |std::)*+(?:int|long|double|bool|vector<)[^()]*\)$")
_WORDING = [
    (re.compile(r" (?:of|for) (?=[0-9])"), " "),  # depth of 3
    (re.compile(r" is "), " = "),
    (re.compile(r"\b(node|vertex)(?=[0-9])", re.IGNORECASE), r"\1 "),
    (re.compile(r"""['"]([A-Za-z_]\w*+)['"]:"""), r"\1:"),  # a Python dict
]

_SUBSCRIPT = r"\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]|\([^()=:]*+\)"
_NAME = rf"(?:[A-Za-z_][A-Za-z_0-9]*+|[^\W\x00-\x7f]++)(?:{_SUBSCRIPT}|\.[A-Za-z_]\w*+)*+"
_VALUE = (
    r"-?[0-9]++(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?|-?∞"
    r"""|(?i:-?inf(?:inity)?|-?nan|true|false|none|null)\b|"[^"]*+"|'[^']*+'"""
)
_TOKEN = re.compile(rf"(?P<value>{_VALUE})|(?P<name>{_NAME})|->|[][(){{}}=:]")
# "[u, dp[u]] = [3, 7]"
_NAMES_FIRST = re.compile(
    rf"(?:(?:[0-9]++[:|]|\[\w++:[0-9]++\]) *+)?"
    rf"[\[(]?(?P<names>{_NAME}(?:, *+{_NAME})++)[\])]? *+(?:=|:|->)(?P<rest>.*)"
)
# "dp = {3: [0, 100], 1: [100, 175]}" and "defaultdict(<class 'int'>, {(3, 0): 100})"
_KEY = r"[0-9]++|\([0-9, ]++\)"
_DICT = re.compile(rf"(?:(\w++) *+[=:]? *+)?(?:defaultdict\([^{{]*+)?\{{((?:{_KEY}): .*)\}}\)?")
_DICT_KEY = re.compile(rf"(?:^|, )({_KEY}): ")


def read_pairs(line: str) -> list[Pair]:
    """A name that no value follows has no items."""
    if len(line) > _LONGEST_LINE:
        return []
    line = _TYPE.sub("", _COLOUR.sub("", line).translate(_FULL_WIDTH).strip())
    if prefix := _PREFIX.match(line):
        line = line[prefix.end() :].lstrip()
    for pattern, plain in _WORDING:
        line = pattern.sub(plain, line)
    if found := _DICT.fullmatch(line):
        _, *parts = _DICT_KEY.split(found[2])
        names = [f"{found[1] or ''}[{key.strip('()')}]" for key in parts[0::2]]
        return list(map(Pair, names, map(_items_in, parts[1::2])))
    if found := _NAMES_FIRST.fullmatch(line):
        names, items = re.findall(_NAME, found["names"]), _items_in(found["rest"])
        if len(names) == len(items):
            return [Pair(name, _each(item)) for name, item in zip(names, items, strict=True)]

    tokens = list(_TOKEN.finditer(line))
    runs: list[tuple[str, list[str]]] = [("", [])]
    for at, token in enumerate(tokens):
        before, after = (tokens[i][0] if 0 <= i < len(tokens) else "" for i in (at - 1, at + 1))
        if token["name"] and (before != "=" or after in ("=", ":")):
            runs.append((token[0], []))
        else:
            runs[-1][1].append(token[0])
    pairs = [Pair(name, _items(run), bool(run) and run[0].isdigit()) for name, run in runs]
    return pairs if pairs[0].items else pairs[1:]


def _each(item: Item) -> list[Item]:
    return [(value,) for value in item]


def _items_in(text: str) -> list[Item]:
    return _items([token[0] for token in _TOKEN.finditer(text)])


def _items(tokens: list[str]) -> list[Item]:
    """The values, less any brackets round them all. A bracket with no partner is ignored."""
    tokens = [token for token in tokens if token not in ("=", ":", "->")]
    closes: dict[int, int] = {}
    opened = []
    for at, token in enumerate(tokens):
        if token in "[({":
            opened.append(at)
        elif token in "])}" and opened:
            closes[opened.pop()] = at

    def within(start: int, end: int) -> list[range]:
        spans = []
        while start < end:
            if start in closes or tokens[start] not in "[](){}":
                spans.append(range(start, closes.get(start, start) + 1))
            start = closes.get(start, start) + 1
        return spans

    spans = within(0, len(tokens))
    while len(spans) == 1 and spans[0][0] in closes:
        spans = within(spans[0][0] + 1, spans[0][-1])
    return [tuple(tokens[at] for at in span if tokens[at] not in "[](){}") for span in spans]
