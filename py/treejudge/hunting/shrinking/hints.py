"""Say what a failure needs. Each hint is something that was seen, mostly a change that passes.

A cause is named only where the kind of the program's fault points to it too.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import NamedTuple

from ...basics.case import Case, count_queries
from ...basics.language import Text
from ...generating.inputs import random_input
from ...judging.faults import Kind
from ...judging.finding import Finding
from ...judging.runs import Running
from ...judging.verdict import Verdict
from ...notation import edits
from ...notation.format import Format
from ...problem import Problem
from .attempts import Attempts, OutOfBudgetError
from .shrink_values import ranked

_MOST_SECONDS = 4.0
"""The failure is known by now, and a hint is not worth a long wait."""
_LARGE_VALUE = 1000
"""A value that shrinking could not bring below this is probably part of the cause."""
_LARGE_TREE = 30
"""Likewise for a number of vertices."""
_FEW = 6
"""So many cases or queries are each run alone. Any more, and it is their number that matters."""
_OTHER_SIZES = (4, 5, 6, 7, 8) * 4
"""Of the inputs that get a chance to refute a hint."""
_MODULI = (10**9 + 7, 10**9 + 9, 998_244_353)
_BAD_INDEX = (Kind.ARRAY_INDEX, Kind.CONTAINER_INDEX, Kind.PAST_ARRAY, Kind.OUT_OF_BOUNDS)

Change = Callable[[Sequence[Case]], Sequence[Case]]
"""Gives no cases where it cannot be made."""


class _Experiment(NamedTuple):
    text: Text
    changes: Sequence[Change]
    """The text holds if the failing input passes after each of them."""
    control: Change | None = None
    """As large a change that keeps what the text blames. If it passes too, that was chance."""
    is_general: bool = True
    """Whether the text speaks of all inputs, so that any which still fails refutes it."""


def find_hints(
    problem: Problem, attempts: Attempts, first: Sequence[Case], seed: int
) -> Running[list[Text]]:
    """`first` is the failing input as it was found."""
    format, failure, rng = problem.format, attempts.best, Random(seed)
    if failure.verdict == Verdict.FORMAT_FAULT:
        return []

    @cache
    def others() -> list[Sequence[Case]]:
        """Shrinking may reach for a negative value, say, only because that saves a vertex."""
        return [first, *(random_input(problem, size, 1, rng) for size in _OTHER_SIZES)]

    hints = list(_wrong_number(failure))
    attempts.renew_budget(_MOST_SECONDS)
    with suppress(OutOfBudgetError):
        for group in (_apart, _writing, _values, _shape):
            for experiment in group(format, failure):
                if (yield from _holds(experiment, attempts, others)):
                    hints.append(experiment.text)
                    break  # the later ones of a group would say the same again
        if not hints and failure.vertices == 1 and (yield from _only_alone(attempts, *others())):
            english = "It was seen to fail only on a tree of one vertex."
            hints.append(Text(english, "只在仅有一个顶点的树上见到它出错。"))
    return hints


def _holds(
    experiment: _Experiment, attempts: Attempts, others: Callable[[], list[Sequence[Case]]]
) -> Running[bool]:
    cases = attempts.best.cases
    for change in experiment.changes:
        if not (yield from attempts.passes(change(cases))):
            return False
    if experiment.control and (yield from attempts.passes(experiment.control(cases))):
        return False
    for other in others() if experiment.is_general else ():
        if (yield from attempts.fails(experiment.changes[0](other))):
            return False
    return True


def _only_alone(attempts: Attempts, first: Sequence[Case], *fresh: Sequence[Case]) -> Running[bool]:
    """Whether the first failure had a lone vertex too, and the inputs with none pass."""
    larger = [cases for cases in fresh if min(case.vertices for case in cases) > 1]
    if not larger or all(case.vertices > 1 for case in first):
        return False
    for cases in larger:
        if not (yield from attempts.passes(cases)):
            return False
    return True


def _wrong_number(failure: Finding) -> Iterator[Text]:
    """Two numbers that differ by a multiple of something so large do not do so by chance."""
    if not (failure.difference and failure.expected):
        return
    _, expected, got = failure.difference
    words = failure.expected[slice(*expected)], failure.run.text[slice(*got)]
    if not all(re.fullmatch("-?[0-9]{1,40}", word) for word in words):
        return
    if not (gap := int(words[0]) - int(words[1])):
        return
    if gap % 2**32 == 0:
        yield Text(
            f"Your {words[1]} and the right {words[0]} agree in their lowest 32 bits.",
            f"你输出的 {words[1]} 与正确答案 {words[0]} 的低 32 位相同。",
        )
    for modulus in (modulus for modulus in _MODULI if gap % modulus == 0):
        yield Text(
            f"Your {words[1]} and the right {words[0]} are equal modulo {modulus}.",
            f"你输出的 {words[1]} 与正确答案 {words[0]} 模 {modulus} 同余。",
        )


def _apart(format: Format, failure: Finding) -> Iterator[_Experiment]:
    def only_case(index: int, cases: Sequence[Case]) -> list[Case]:
        return [cases[index]]

    def only_query(index: int, cases: Sequence[Case]) -> list[Case]:
        return [edits.keeping_rows(format, cases[0], lines[0], [index])]

    if failure.verdict.is_a_limit:
        return  # less of anything would pass
    cases, lines = failure.cases, [rows for rows in format.tables if rows.of == "line"]
    kinds = sum(len(rows.forms) for rows in lines)
    if 1 < len(cases) <= _FEW:
        english = "Each case passes alone, so one case affects the next."
        text = Text(english, "每组数据单独运行都能通过，说明前一组影响了后一组。")
        yield _Experiment(
            text, [partial(only_case, at) for at in range(len(cases))], is_general=False
        )
    # Where queries update as well as ask, it is no news that they interact.
    elif len(cases) == len(lines) == kinds == 1 and 1 < (count := count_queries(cases)) <= _FEW:
        text = Text("Each query passes alone.", "每个询问单独运行都能通过。")
        yield _Experiment(text, [partial(only_query, at) for at in range(count)], is_general=False)


def _writing(format: Format, _: Finding) -> Iterator[_Experiment]:
    """The same trees, written otherwise. A format that is too loose shows in just this way."""

    def rooted_at_the_first(format: Format, case: Case) -> Case:
        vertices = list(range(case.vertices))
        vertices[0], vertices[case.root] = case.root, 0
        return edits.relabelled(format, case, vertices)

    def passes_when(edit: Callable[[Format, Case], Case], when: Text) -> _Experiment:
        text = Text(
            f"It passes when {when.en}. The format does not promise that.",
            f"{when.zh}时就能通过。但输入格式并不保证这一点。",
        )
        return _Experiment(text, [lambda cases: [edit(format, case) for case in cases]])

    if format.tree.is_forest and not format.tree.is_rooted:
        return  # its roots are our own choice
    first = format.first_vertex
    yield passes_when(
        edits.parents_first, Text("edges are written parent first", "每条边都先写父亲")
    )
    yield passes_when(
        rooted_at_the_first, Text(f"vertex {first} is the root", f"以顶点 {first} 为根")
    )
    english = "the vertices are numbered from the top down, each parent before its children"
    yield passes_when(edits.in_preorder, Text(english, "顶点自上而下编号（父亲总在孩子之前）"))
    english = "edges are listed from the root down"
    yield passes_when(edits.edges_from_the_top, Text(english, "各条边从根往下依次给出"))


def _values(format: Format, failure: Finding) -> Iterator[_Experiment]:
    columns = edits.free_columns(format, failure.cases)
    quantities = [numbers for field, numbers in columns if field.is_quantity]
    values = [value for column in quantities for value in column]

    def each(edit: Callable[[Sequence[int]], Sequence[int]]) -> Change:
        return partial(_with_quantities, format, edit)

    if any(abs(value) >= _LARGE_VALUE for value in values):
        text = Text("It passes with small values.", "数值较小时就能通过。")
        cause = Text("Look for a value that is used as an index.", "请检查是否把数值当作了下标。")
        yield _Experiment(_with_cause(text, failure, _BAD_INDEX, cause), [each(ranked)])
    elif len(values) <= _LARGE_TREE:
        doubled = each(lambda column: [2 * value for value in column])
        if any(value < 0 for value in values):
            text = Text("It passes when no value is negative.", "没有负数时就能通过。")
            unsigned = each(lambda column: list(map(abs, column)))
            yield _Experiment(text, [unsigned, each(_lifted)], doubled)
        elif 0 in values:
            text = Text("It passes when no value is 0.", "没有数值为 0 时就能通过。")
            yield _Experiment(text, [each(_lifted)], doubled)
        if any(len(set(column)) < len(column) for column in quantities):
            text = Text("It passes when no two values are equal.", "数值互不相等时就能通过。")
            untied = [each(partial(_untied, step)) for step in (1, -1)]
            still_tied = each(lambda column: [value * len(column) + 1 for value in column])
            yield _Experiment(text, untied, still_tied)


def _with_quantities(
    format: Format, edit: Callable[[Sequence[int]], Sequence[int]], cases: Sequence[Case]
) -> list[Case]:
    columns = []
    for field, numbers in edits.free_columns(format, cases):
        if field.is_quantity and field.span:
            numbers, (least, most) = edit(numbers), field.span
            # Moving a value back into its range would undo any change but making it small.
            if edit is not ranked and not least <= min(numbers) <= max(numbers) <= most:
                return []
        columns.append(numbers)
    return edits.with_free_columns(format, cases, columns)


def _lifted(column: Sequence[int]) -> list[int]:
    least = min([1, *column])
    return [value - least + 1 for value in column]


def _untied(step: int, column: Sequence[int]) -> list[int]:
    """In the same order, with ties broken from the front or from the back."""
    rows = sorted(range(len(column))[::step], key=column.__getitem__)
    rank = {row: index for index, row in enumerate(rows)}
    return [value * len(column) + rank[row] for row, value in enumerate(column)]


def _shape(format: Format, failure: Finding) -> Iterator[_Experiment]:
    [case, *more], size = failure.cases, failure.vertices
    # What overflows is some count or sum, which a shallow tree may merely make smaller.
    if more or size < _LARGE_TREE or (failure.fault and failure.fault.kind is Kind.OVERFLOW):
        return

    def balanced(_: Sequence[Case]) -> list[Case]:
        bare = Case.bare(([edge // 2 for edge in range(size - 1)], range(1, size)))
        reshaped = case._replace(ends=bare.ends, tree=bare.tree, root=0, other_roots=frozenset())
        return [edits.parents_first(format, reshaped)]

    depth, degree = case.depth(), max(map(len, case.rooted().children))
    if 2 * depth >= size:
        text = Text(
            f"It passes on a shallow tree of the same size, and this one is {depth:,} deep.",
            f"同样大小的浅树能通过，而这棵树深 {depth:,}。",
        )
        cause = Text("Look at the depth of recursion.", "请检查递归深度。")
        text = _with_cause(text, failure, [Kind.STACK_OVERFLOW], cause)
        cause = Text("Look at tables that are indexed by depth.", "请检查按深度索引的表。")
        yield _Experiment(
            _with_cause(text, failure, _BAD_INDEX, cause), [balanced], is_general=False
        )
    elif 2 * degree >= size and not case.other_roots:
        text = Text(
            f"It passes on a binary tree of the same size, and here a vertex has {degree:,} "
            "children.",
            f"同样大小的二叉树能通过，而这里有一个顶点带着 {degree:,} 个孩子。",
        )
        yield _Experiment(text, [balanced], is_general=False)


def _with_cause(seen: Text, failure: Finding, kinds: Sequence[Kind], cause: Text) -> Text:
    is_supported = failure.fault and failure.fault.kind in kinds
    return Text(f"{seen.en} {cause.en}", seen.zh + cause.zh) if is_supported else seen
