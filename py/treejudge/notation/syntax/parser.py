"""Parse a format's notation, which docs/reference/notation.md describes."""

from functools import lru_cache

from ...basics import limits
from ...basics.errors import InputError
from ...basics.language import Text
from ..clauses.clause import Clause
from ..clauses.data import Letters, Lines, LinesUntil, NamedNumbers, Values
from ..clauses.degree_limit import DegreeLimit
from ..fields.edges import EdgeEnds, EdgeNumber
from ..fields.leaf_or_root import LeafOrRootNumber
from ..fields.lists import List
from ..fields.parsing import FieldKind
from ..fields.vertices import Ancestor, DistinctVertex, Leaf, Other, Root, Vertex
from ..fields.words import LineEnd, Word
from ..format import Format
from ..trees.child_lists import Children, LeftRight
from ..trees.edges import Edges
from ..trees.forest_edges import ForestEdges
from ..trees.parents import Parents
from .assembly import assemble, blaming
from .checks import check_format

CLAUSES: tuple[type[Clause], ...] = (
    *(Children, LeftRight, NamedNumbers, Edges, ForestEdges, Parents),
    *(LinesUntil, Lines, Values, Letters, DegreeLimit),
)
FIELDS: tuple[FieldKind, ...] = (
    *(Vertex, DistinctVertex, Other, Leaf, Ancestor, Root, EdgeNumber, EdgeEnds),
    *(List, LeafOrRootNumber, LineEnd, Word),
)
"""Each kind is tried in turn."""


@lru_cache(maxsize=8)
def parse_format(
    notation: str,
    clauses: tuple[type[Clause], ...] = CLAUSES,
    fields: tuple[FieldKind, ...] = FIELDS,
) -> Format:
    """Raises InputError for a format that is faulty, that nothing satisfies, or that is too big."""
    if len(notation) > (most := limits.FORMAT_LENGTH):
        english = f"the format is past the limit of {most:,} characters"
        raise InputError(Text(english, f"格式超过了 {most:,} 个字符的上限"))
    format = assemble(notation, clauses, fields)
    with blaming("", {}):
        check_format(format)
    return format
