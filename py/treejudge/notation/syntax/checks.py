"""Refuse a format whose clauses do not go together, that nothing satisfies, or that is too big."""

from ...basics import limits
from ...basics.language import Text
from ..bounds.bound import Bound
from ..clause_error import ClauseError, cannot_go_together
from ..clauses.data import EdgeValues
from ..clauses.degree_limit import DegreeLimit
from ..clauses.rows import Rows
from ..fields.edges import EdgeNumber
from ..fields.field import Field
from ..fields.leaf_or_root import LeafOrRootNumber
from ..fields.vertices import Ancestor, Leaf, Root, Vertex
from ..format import Format


def check_format(format: Format) -> None:
    if format.size.span[0] < 1:
        english = "n can be below 1, and a tree has a vertex"
        raise ClauseError(Text(english, "n 可以小于 1，但树至少有一个顶点"))
    _check_last_line(format)
    if not format.sizes():
        english = "no input satisfies both the totals and the ranges"
        raise ClauseError(Text(english, "没有任何输入能同时满足总和与各个范围"))
    _check_tree(format)
    _check_roots(format)
    _check_size(format)


def _check_last_line(format: Format) -> None:
    """No case may start with the numbers that end the input.

    A bound can rule out such a number only if it is the least or the greatest of its range.
    """
    pairs = [(number.span, value) for number, value in format.like_the_last_line()]
    can_be_like = format.last_line and all(low <= end <= high for (low, high), end in pairs)
    can_differ = any(low < high for (low, high), _ in pairs)
    if can_be_like and not (can_differ and all(end in span for span, end in pairs)):
        english = "a case could be taken for the line that ends the input"
        raise ClauseError(Text(english, "有的数据可能被误认为输入的结束标记"))


def _check_tree(format: Format) -> None:
    tree, first = format.tree, str(format.first_vertex)
    kind = "forest" if tree.is_forest else "ordered" if tree.parents_are_smaller else "parents"
    for field in format.fields:
        if isinstance(field, Root) and (tree.root_is_first or tree.is_forest):
            raise cannot_go_together("root", kind)
        if isinstance(field, Vertex) and first in field.excepted and format.any_root:
            raise cannot_go_together(f"except {first}", "any-root / root")
        if isinstance(field, Vertex) and "root" in field.excepted and tree.is_forest:
            raise cannot_go_together("except root", kind)
        if isinstance(field, Leaf | EdgeNumber) and tree.is_forest:
            raise cannot_go_together(field.keyword, kind)
        if type(field) is EdgeNumber and tree.is_labelled:
            raise cannot_go_together("edge", "labelled")
    for rows in format.tables:
        for field in rows.fields:
            number = field.innermost
            if isinstance(number, LeafOrRootNumber) and (
                rows.of != "vertex" or number is not field
            ):
                english = f"{number.keyword} is only for a number that each vertex has"
                raise ClauseError(Text(english, f"{number.keyword} 只能用于每个顶点各有一个的数"))
    if len(names := [c.count_name for c in format.codecs if c.count_name]) > len(set(names)):
        english = "each forest needs its own count of edges"
        raise ClauseError(Text(english, "每个森林都需要有自己的边数"))
    numbers_edges = any(isinstance(clause, EdgeValues) for clause in format.clauses)
    if numbers_edges and any(codec.is_forest or codec.is_labelled for codec in format.codecs):
        raise cannot_go_together("edge values", "forest" if tree.is_forest else "labelled")


def _check_roots(format: Format) -> None:
    """Edges with no direction do not show the roots of a forest."""
    rootless = [codec for codec in format.codecs if codec.is_forest and not codec.is_rooted]
    limits_children = any(
        isinstance(c, DegreeLimit) and not c.counts_parent for c in format.clauses
    )
    looks_up = any(isinstance(field, Ancestor | LeafOrRootNumber) for field in format.fields)
    if (rootless and limits_children) or (format.tree in rootless and looks_up):
        english = "this needs the forest's roots, which only edges that go down or up show"
        raise ClauseError(Text(english, "这需要知道森林的各个根，请给边加上 down 或 up"))


def _check_size(format: Format) -> None:
    spans, limit = format.bounds(format.case_counts[0]).spans or {}, limits.VERTICES
    ends = sum(codec.vertices_in_a_row for codec in format.codecs)
    numbers = format.tree.edge_rows.count * ends
    for rows in format.tables:
        # The limit is on the size as it is written, so that n-1=1..1e6 is within it.
        shift = {"edge": 1 + format.size_shift, "vertex": format.size_shift}.get(rows.of, 0)
        if (most := rows.count.within(spans)[1] + shift) > limit:
            en, zh = [*rows.count.names][:1] * 2 or ("a count", "行数")
            english = f"{en} can reach {most:,}, which is past the limit of {limit:,}"
            raise ClauseError(Text(english, f"{zh} 可达 {most:,}，超过了 {limit:,} 的上限"))
        widest = Bound.of(0)
        for fields in rows.forms if rows.is_shown else ():
            words = (_words(format, rows, field) for field in fields)
            widest = widest.combined(max, sum(words, Bound.of(0)))
        numbers += widest
    least, most = numbers.within(spans)
    if max(most, least * format.case_counts[0]) > (limit := limits.FORMAT_NUMBERS):
        advice = any(rows.lengths for rows in format.tables)
        raise ClauseError(
            Text(
                f"an input would be past the limit of {limit:,} numbers"
                + "; limit the lists with a total, as in total k 2e5" * advice,
                f"一份输入会超过 {limit:,} 个数的上限"
                + "；请限制各列表的总长，例如 total k 2e5" * advice,
            )
        )


def _words(format: Format, rows: Rows, field: Field) -> Bound:
    """How many words of a case belong to this field. A total may limit a list's."""
    words, length = rows.count * field.width, field.width.name.partition("#")[0]
    is_limited = field.width.name in rows.lengths and length in format.totals
    return words.combined(min, format.totals[length]) if is_limited else words
