"""Changes to a case. `repaired` then brings what they give back within the format."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..basics.case import Case, Column, Table, picked
from .bounds.bound import SIZE
from .cases.choices import Labelling
from .cases.partial_case import PartialCase
from .cases.renumbering import Renumbering
from .clauses.rows import Rows
from .fields.field import Field
from .fields.numbers import NoValueError
from .format import Format


class FreeColumn(NamedTuple):
    """Numbers of one field that can change while the trees and the rows stay as they are."""

    field: Field
    numbers: Sequence[int]


def labelling_of(tree: Case) -> Labelling:
    flips = list(map(int.__eq__, tree.ends[0], tree.rooted().lower_ends))
    return Labelling(range(tree.vertices), range(len(flips)), flips)


def renumbered(format: Format, case: Case, labelling: Labelling) -> Case:
    """All that a vertex or an edge carries, and all that names it, follows it."""
    others = (labelling_of(tree)._replace(vertices=labelling.vertices) for tree in case.more_trees)
    trees = zip(format.codecs, case.trees, [labelling, *others], strict=True)
    moves = [
        Renumbering(codec, tree, how, any_root=format.may_root_anywhere(codec))
        for codec, tree, how in trees
    ]
    tables = {rows: rows.moved(table, moves) for rows, table in format.tables_of(case).items()}
    return format.case_of([move.tree for move in moves], tables)


def relabelled(format: Format, case: Case, vertices: Sequence[int]) -> Case:
    """Only these vertices, labelled in this order. The first is the root, unless any can be."""
    return renumbered(format, case, labelling_of(case)._replace(vertices=vertices))


def in_preorder(format: Format, case: Case) -> Case:
    return relabelled(format, case, case.rooted().preorder)


def parents_first(format: Format, case: Case) -> Case:
    return renumbered(format, case, Labelling.plain(case.vertices))


def edges_from_the_top(format: Format, case: Case) -> Case:
    """List the edges as a search from the root meets them."""
    rooted = case.rooted()
    edges = picked(rooted.edge, rooted.preorder[1:])
    return renumbered(format, case, labelling_of(case)._replace(edges=edges))


def tidied(format: Format, case: Case) -> Case:
    """Labels in preorder, edges from the top, and parents first."""
    rooted = case.rooted()
    edges = picked(rooted.edge, rooted.preorder[1:])
    return renumbered(format, case, Labelling(rooted.preorder, edges, bytes(len(edges))))


def keeping_vertices(format: Format, case: Case, kept: Sequence[int]) -> Case:
    """`kept` starts with the highest, which becomes the root. Labels keep their order."""
    return relabelled(
        format, case, sorted(kept) if format.any_root else [kept[0], *sorted(kept[1:])]
    )


def keeping_rows(format: Format, case: Case, rows: Rows, kept: Sequence[int]) -> Case:
    """Tables that share a count keep the same rows, since those may belong together."""
    tables = format.tables_of(case)
    for other, table in tables.items():
        if other.of in ("line", "item") and other.count == rows.count:
            tables[other] = table.select(kept)
    return format.case_of(case.trees, tables)


def with_list(format: Format, case: Case, rows: Rows, row: int, index: int, items: Column) -> Case:
    """`index` is that of a list among the fields of the row."""
    tables = format.tables_of(case)
    forms, columns = tables[rows].forms, [list(map(list, form)) for form in tables[rows].columns]
    columns[forms[row]][index][forms[:row].count(forms[row])] = tuple(items)
    return format.case_of(case.trees, tables | {rows: tables[rows]._replace(columns=columns)})


def free_columns(format: Format, cases: Sequence[Case]) -> list[FreeColumn]:
    return [
        FreeColumn(field.innermost, numbers)
        for case in cases
        for rows, table in format.tables_of(case).items()
        for field, column in rows.columns(table)
        if field.name not in format.counts and (numbers := field.free_numbers(column))
    ]


def with_free_columns(
    format: Format, cases: Sequence[Case], numbers: Iterable[Sequence[int]]
) -> list[Case]:
    """`numbers` replace those that `free_columns` gives, in the same order."""
    new = iter(numbers)

    def renewed(rows: Rows, table: Table) -> Table:
        return rows.changed(
            table,
            lambda field, column: (
                field.with_free_numbers(column, next(new))
                if field.name not in format.counts and field.free_numbers(column)
                else column
            ),
        )

    return [
        format.case_of(
            case.trees, {rows: renewed(rows, t) for rows, t in format.tables_of(case).items()}
        )
        for case in cases
    ]


def repaired(format: Format, case: Case) -> Case | None:
    """The case with each value moved to a valid one, or None if that is not enough."""
    if case.vertices not in format.size.possible(format.bounds(), {}) or any(
        format.tree_faults(case)
    ):
        return None
    so_far, counts, tables = PartialCase(format, case.trees), dict(_counts(format, case)), {}
    try:
        for rows, table in format.tables_of(case).items():
            table = rows.changed(
                table, lambda f, old: [counts[f.name]] if f.name in counts else old
            )
            tables[rows] = rows.repaired(table, so_far)
    except NoValueError:
        return None
    return format.case_of(case.trees, tables)


def _counts(format: Format, case: Case) -> Iterator[tuple[str, int]]:
    """Each count, lowered to the rows that are left."""
    scope = format.numbers(case)
    for rows, table in format.tables_of(case).items():
        for name in [name for name in rows.count.names if name != SIZE][-1:]:
            values, at = range(scope[name] + 1), rows.count.at
            fitting = bisect_right(values, len(table.forms), key=lambda v: at(scope | {name: v}))
            scope[name] = min(scope[name], fitting - 1)
            yield name, scope[name]
