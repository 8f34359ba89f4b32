"""Tell the limits of all the tests from those of some, which Luogu's statements list too."""

import re
from collections.abc import Iterator
from itertools import groupby

from .amounts import NAME
from .relations import Kind, Relation, Span, find_relations

_WHICH_TESTS = re.compile(
    r"100 ?%的?(?: ?的?测试点)?|(?:所有|全部)的?(?:测试点?|数据|子任务)|(?:[Ff]or|[Ii]n) all test"
    r"|数据(?:范围|规模)"
    r"|(?P<some>(?<![\d.^])[\d.]+ ?(?:%|pts|points|分\W)|[Ss]ubtask|子任务|样例"
    r"|(?<![每单一]个)测试点|特殊(?:性质|限制)|Special [A-Z]\b)"
)
_LINE = re.compile(r"(?:.|\n(?=[ ),.;]))+")
"""MathJax breaks the line after each formula, and the rest then begins with a space or a mark."""
_TABLE_ROW = re.compile(r"\t|\\(?:begin|end|hline)|&|^(?:[^|≤<]{0,12}\d *)?\|.*\|.*\|")
_COLUMN_OF_LIMITS = re.compile(rf"(?:∑ ?)?{NAME}(?: ?[,=] ?{NAME})* ?[≤=]?", re.ASCII)
_SUBTASK = re.compile(r"(?i)\W{0,3}(?:对于)?(?:subtask|子任务|测试点)\W{0,3}\d")
_ENDS: tuple[Kind, ...] = ("low", "high")
_FEWEST_SUBTASKS = 3
"""Fewer are likely to be the special ones only, and not all that there are."""


def without_subtasks(limits: str) -> str:
    """With spaces over the tables, the limits of subtasks and the explanations of samples."""
    chars, is_of_all = list(limits), True
    for line in _LINE.finditer(limits):
        # Each part of a line is for the tests that it begins by naming.
        cues = list(_WHICH_TESTS.finditer(limits, *line.span()))
        starts = [line.start(), *(cue.start() for cue in cues)]
        are_of_all = [is_of_all, *(not cue["some"] for cue in cues)]
        is_a_row = _TABLE_ROW.search(line[0])
        for start, end, is_kept in zip(starts, [*starts[1:], line.end()], are_of_all, strict=True):
            if is_a_row or not is_kept:
                chars[start:end] = " " * (end - start)
        if cues:
            # A line with no limits of its own is a heading for those below it.
            is_heading = line[0].rstrip()[-1] in ":,)" and not re.search("[≤<]|样例", line[0])
            is_of_all = are_of_all[-1] or not is_heading
    return "".join(chars)


def widest_of_subtasks(text: str, span: Span) -> Iterator[Relation]:
    """For each name that every subtask bounds, in a table or in a list."""
    lines = list(_LINE.finditer(text, *span))
    listed = [
        (m[0], m.span()) for m in lines if _SUBTASK.match(m[0]) and not _TABLE_ROW.search(m[0])
    ]
    for subtasks in [*_tables(lines), listed if len(listed) >= _FEWEST_SUBTASKS else []]:
        said = [
            [r._replace(span=row) for r in find_relations(words) if not r.amounts[-1].terms]
            for words, row in subtasks
            if "样例" not in words
        ]
        for kind in _ENDS:
            widest = min if kind == "low" else max
            bounds = [{r.name: r for r in each if r.kind in (kind, "equal")} for each in said]
            for name in bounds[0] if bounds else ():
                if all(name in each for each in bounds):
                    found = widest((each[name] for each in bounds), key=lambda r: r.amounts[-1])
                    yield found._replace(kind=kind, amounts=found.amounts[-1:])


def _tables(lines: list[re.Match[str]]) -> Iterator[list[tuple[str, Span]]]:
    """Each row as a list would have it, with the names that head a column before its number."""
    lines = [line for line in lines if line[0].strip("-|: ")]
    for is_table, group in groupby(lines, lambda line: bool(_TABLE_ROW.search(line[0]))):
        rows = list(group)
        head, *body = ([c.strip() for c in re.split(r"[|\t]", row[0].strip(" |"))] for row in rows)
        # Where cells span rows, a copy does not show which column the others are in.
        is_whole = is_table and len(body) > 1 and all(len(cells) == len(head) for cells in body)
        if is_whole and re.search(r"(?i)subtask|测试|子任务|编号|数据", head[0]):
            yield [
                ("; ".join(map(_cell, head, cells)), row.span())
                for cells, row in zip(body, rows[1:], strict=True)
            ]


def _cell(header: str, cell: str) -> str:
    if not _COLUMN_OF_LIMITS.fullmatch(header) or re.search(r"\w ?[≤<]", cell):
        return cell
    return f"{header.rstrip('≤= ').replace('=', ',')}≤{cell.lstrip('≤= ')}"
