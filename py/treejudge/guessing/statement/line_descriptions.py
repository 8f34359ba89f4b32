"""Cut the Input section into descriptions: one for each line, or for each run of like lines."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from .amounts import AMOUNT, NAME, Amount, key_of, parse_amount
from .relations import Relation, Span

_COUNT = (
    rf"(?<![\w^_+*/-])(?<!第)(?<!第 )(?=[(\d *+-]{{0,9}}(?:[A-Za-z]|tot|cnt|num)(?![A-Za-z]))"
    rf"(?P<count>{AMOUNT})"
)
LINES = re.compile(  # 第 2 到 n 行, “Lines 2..N”, “n-1 lines”
    rf"第 ?(?P<first>{AMOUNT}|[二三四]) ?行? ?(?:至|到|~|\.\.+) ?第? ?(?P<last>{AMOUNT}) ?行"
    rf"|\b[Ll]ines (?P<from>{AMOUNT}) ?(?:\.\.+|to|through) ?(?P<to>{AMOUNT})"
    rf"|{_COUNT}\s*(?:(?:more |next |following )?(?:lines|(?<![aAi] )line|rows?)\b|行)",
    re.ASCII,
)
ITEMS = re.compile(  # “n distinct integers”, n 个整数, “of length n”
    rf"{_COUNT}(?:\s+(?:[a-z-]{{4,}},? ){{0,3}}"
    r"(?:integers|numbers|values|characters|letters|symbols|digits)\b"
    r"|\s*个[^\x00-\x7f。]{0,10}?(?:数|字符|字母))"
    rf"|(?:of length|长度?为)\s*(?P<length>{AMOUNT})",
    re.ASCII,
)
NEXT_LINE = re.compile(
    r"\b(?:first|second|third|fourth|fifth|last|final|next|following|only) (?:input )?line\b"
    r"|\b(?:next|following) (?:two|three) lines|\bLine \d"
    r"|(?-i:\b(?:Then|Next|Finally|After th(?:is|at)))"
    r"|\bfollowed by|第 ?(?:[一二三四五六\d]|\(?[nNmM] ?\+ ?\d\)?) ?行"
    r"|接下来|下面|以下|[随然最之其此]后|后面(?= ?[A-Za-z(])|接着|下一行",
    re.IGNORECASE,
)
_ARRAY = re.compile(  # a_1, a_2, ..., a_n
    r"\b([A-Za-z]+)_\{?\d\}?(?:,? ?\1_\w+){0,9},? ?\.\.\.,? ?\1_(?:\w+|\{[^{}]*\})"
)
_VARIABLE = re.compile(rf"(?<![\w\\'.^-]){NAME}(?![\w']|\s?-(?:th|st|nd)|\.[a-z])", re.ASCII)
_BETWEEN_NAMES = re.compile(r'[\s"]*+(?:,?\s*and|,|和|与)?[\s"]*+')
_TOTAL_OF_LINES = re.compile(rf"(?:这|(?:输入|数据|文件)一?(?:共|包含)有?) ?{AMOUNT} ?行", re.ASCII)
"""The count of lines that were described already, or of the whole input."""
_BEFORE_ITS_TRANSLATION = re.compile(r"(?s)(?:first line|Line 1).{0,3000}?(?=第 ?[一1] ?行)")
_DOTS = re.compile(r"\.+|:")
_ORDINALS = {"二": "2", "三": "3", "四": "4"}
_MOST = 40
"""Of descriptions, and of groups of names in one. No statement comes near; it bounds the time."""


class LineDescription(NamedTuple):
    span: Span
    """Empty for a row of AtCoder's diagram of the input, which has names and no words."""
    groups: list[list[str]]
    """The names in it, with those together that stand side by side."""
    length: Amount | None = None
    """How many lines or items it speaks of."""
    unit: Literal["lines", "items", None] = None

    @property
    def has_words(self) -> bool:
        return self.span[0] < self.span[1]

    def is_within(self, other: "LineDescription") -> bool:
        return other.span[0] <= self.span[0] < self.span[1] <= other.span[1]


class Names:
    """Tells a statement's variables from its words."""

    def __init__(self, text: str, relations: Sequence[Relation], bounded: Collection[str]) -> None:
        self._bounded = {name.partition("_")[0] for name in bounded}
        hidden = [r.span for r in relations if re.search("[≤<≥>≠]", text[slice(*r.span)])]
        hidden += [found.span() for cue in (LINES, NEXT_LINE) for found in cue.finditer(text)]
        hidden += [found.span(found.lastgroup or 0) for found in ITEMS.finditer(text)]
        chars = list(text)
        for start, end in hidden:
            chars[start:end] = "#" * (end - start)
        self._shown = _ARRAY.sub(lambda row: f"{row[1]}_i".ljust(len(row[0])), "".join(chars))

    def groups(self, start: int, end: int) -> list[list[str]]:
        groups: list[list[str]] = []
        last = 0
        for found in _VARIABLE.finditer(self._shown, start, end):
            if len(groups) < _MOST and self._is_variable(found):
                if not (groups and _BETWEEN_NAMES.fullmatch(self._shown, last, found.start())):
                    groups.append([])
                groups[-1].append(key_of(found[0]))
                last = found.end()
        # The sequence x and its element x_j are one thing.
        arrays = {name for group in groups for name in group if name.endswith("_i")}
        groups = [[f"{n}_i" if f"{n}_i" in arrays else n for n in group] for group in groups]
        return [group for group in groups if group not in (["i"], ["j"])]

    def _is_variable(self, found: re.Match[str]) -> bool:
        name = found[0]
        before = self._shown[max(0, found.start() - 24) : found.start()]
        after = self._shown[found.end() : found.end() + 12]
        if name in ("a", "A", "I") and re.match(r" (?!and\b)[a-z]{2}| #", after):
            return bool(re.search(r"(?:integer|number|string) \Z", before))
        if len(name) == 1 or "_" in name:
            return True
        is_listed = re.search(r"[^\x00-\x7f—–][ ,]*(?:[A-Za-z]\w* ?[, ] ?)*\Z", before, re.ASCII)
        if is_listed and not re.match(r" [A-Za-z]{2}", after):
            return True  # among Chinese
        is_introduced = re.search(r"(?:integers?|numbers?|string|,|and)\s+\Z", before)
        return name in self._bounded and bool(is_introduced or re.match(r"\s*[,(]", after))


def find_line_descriptions(text: str, span: Span, names: Names) -> list[LineDescription]:
    """In prose, each begins with words such as “the next line”."""
    start, end = span
    if has_a_diagram(text[start:end]) and (rows := _diagram(text, span)):
        return rows[:_MOST]
    text = _TOTAL_OF_LINES.sub(lambda total: " " * len(total[0]), text)
    if original := _BEFORE_ITS_TRANSLATION.search(text, start, end):
        end = original.end()
    cues = {found.start() for cue in (NEXT_LINE, LINES) for found in cue.finditer(text, start, end)}
    descriptions: list[LineDescription] = []
    for cut, after in pairwise([*sorted({start, *cues})[:_MOST], end]):
        description = _description(text, (cut, after), names)
        if descriptions and _leads_into(text, descriptions[-1], description):
            description = _description(text, (descriptions.pop().span[0], after), names)
        descriptions.append(description)
    return descriptions


def has_a_diagram(section: str) -> bool:
    """As AtCoder's have. Library Checker's have nothing else."""
    return bool(re.search(r"following format:?\s*\n|以下の形式|\A\W*N(?: [A-Z])*\s*\n", section))


def find_lists(text: str, span: Span) -> Iterator[tuple[str, Span]]:
    """Each “k integers”, as the name that counts them and where it stands."""
    for found in ITEMS.finditer(text, *span):
        if re.fullmatch(NAME, length := found["count"] or found["length"]):
            yield key_of(length), found.span(found.lastgroup or 0)


def _leads_into(text: str, first: LineDescription, second: LineDescription) -> bool:
    """As “Then q lines follow.” does into “Each of the q lines has u and v.”"""
    has_a_number = not first.length and re.search("一个正?整?数", text[slice(*first.span)])
    return not (first.groups or has_a_number) and first.length in (None, second.length)


def _description(text: str, span: Span, names: Names) -> LineDescription:
    groups = names.groups(*span)
    if lines := LINES.search(text, *span):
        if lines["count"]:
            return LineDescription(span, groups, parse_amount(lines["count"]), "lines")
        first = _ORDINALS.get(lines["first"], lines["first"]) or lines["from"]
        return LineDescription(span, groups, _from_to(first, lines["last"] or lines["to"]), "lines")
    items = ITEMS.search(text, *span)
    # In “n and k: there are k numbers to choose”, the count is of something else.
    if items and (items["length"] or not names.groups(span[0], items.start())):
        count = parse_amount(items["count"] or items["length"])
        if count and not any(count.names & {*group} for group in groups[:1]):
            return LineDescription(span, groups, count, "items")
    return LineDescription(span, groups)


def _from_to(first: str, last: str) -> Amount | None:
    return parse_amount(f"({last})-({first})+1")


def _diagram(text: str, span: Span) -> list[LineDescription]:
    """N Q, then a_1 b_1 ... a_{N-1} b_{N-1}. Copies do not keep its line breaks."""
    rows: list[LineDescription] = []
    nowhere = span[0], span[0]
    for group in _diagram_groups(_diagram_words(text[slice(*span)])):
        names = [word for word in group if not _DOTS.fullmatch(word)]
        if len(names) == len(group):
            rows.append(LineDescription(nowhere, [list(map(key_of, names))]))
        elif names:
            bases, indices = zip(*(name.partition("_")[::2] for name in names), strict=True)
            arrays = [f"{base}_i" for base in dict.fromkeys(bases)]
            rows.append(LineDescription(nowhere, [arrays], _from_to(indices[0], indices[-1])))
    return rows


def _diagram_words(text: str) -> Iterator[str]:
    # Where a copy has lost what was lowered, A_{N-1} comes as AN-1.
    for base in set(re.findall(r"\b([A-Za-z])_\d", text)):
        text = re.sub(rf"\b{base}([A-Z](?:-1)?)(?!\w)", rf"{base}_{{\1}}", text)
    for line in text.split("\n"):
        words = re.findall(rf"[A-Za-z]+(?:_(?:\d+|\w|\{{[^{{}}]*\}}))?|{_DOTS.pattern}|\S", line)
        is_prose = any(word.isalpha() and len(word) > 2 for word in words)
        if not is_prose and not re.match(r"(?i)\s*(?:\d|query|case|test)", line):
            yield from (word for word in words if re.fullmatch(f"{NAME}|{_DOTS.pattern}", word))


def _diagram_groups(words: Iterator[str]) -> list[list[str]]:
    """Runs of plain names, and the words of each table, from its first row to its last."""
    groups: list[list[str]] = [[]]
    bases: set[str] = set()
    for word in words:
        base, _, index = word.partition("_")
        group = groups[-1]
        if _DOTS.fullmatch(word) or base in bases:
            is_new = False
        elif index:  # a new array, which may be one more column of the first row
            is_new = len(bases) < len(group)
        else:
            is_new = bool(bases)
        if is_new:
            groups.append([])
            bases.clear()
        groups[-1].append(word)
        bases |= {base} if index else set()
    return [group for group in groups if group]
