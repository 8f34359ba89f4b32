"""Parse a format's notation, which docs/cookbook.md describes."""

from functools import lru_cache

from ..ground import limits
from ..ground.errors import InputError
from ..ground.language import Text
from .assembly import assemble, blaming
from .checks import check_format
from .child_lists import Children, LeftRight
from .clause import Clause
from .clauses import Letters, Lines, LinesUntil, NamedNumbers, Values
from .codecs import Edges
from .edge_fields import EdgeEnds, EdgeNumber
from .forest_edges import ForestEdges
from .format import Format
from .leaf_or_root import LeafOrRootNumber
from .lists import List
from .parents import Parents
from .parsing import FieldKind
from .promises import DegreeLimit
from .vertex_fields import Ancestor, DistinctVertex, Leaf, Other, Root, Vertex
from .words import LineEnd, Word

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
