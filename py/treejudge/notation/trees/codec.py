"""What the ways of writing a tree have in common."""

# ruff: noqa: ARG002

from collections.abc import Sequence

from ...basics.case import Case, Ends, Table
from ...basics.language import Text
from ..bounds.arithmetic import parse_number
from ..bounds.bound import Bound
from ..cases.renumbering import EdgeWriting
from ..cases.source import Source
from ..clause_error import ClauseError
from ..clauses.case_reader import CaseReader
from ..clauses.clause import Clause, Tables
from ..clauses.rows import Rows
from ..fields.field import Faults, Field
from ..fields.parsing import Parsing


class Codec(Clause, EdgeWriting):
    """A way of writing a tree."""

    shows_root = False
    """Whether any vertex may be the root, which the text then shows."""
    root_is_first = False
    """Whether the first vertex must be the root, so that `r=root` is refused."""
    is_rooted = True
    parents_are_smaller = False
    has_one_labelling = False
    """Whether a shape's labels and the order of its edges are both settled."""
    count_name = ""
    """The named number that says how many edges a forest has, if there is one."""
    is_labelled = False
    """Whether each line starts with its vertex, so that the lines come in any order."""
    vertices_in_a_row = 1

    def __init__(self, parsing: Parsing, carried: Sequence[Field] = ()) -> None:
        self.first_vertex = parsing.first_vertex
        self.fields = carried
        self.edge_rows = Rows("edge", parsing.size - 1, carried, tree=parsing.trees)
        self.tables = [self.edge_rows]
        self.tree = parsing.trees
        parsing.trees += 1

    @property
    def width(self) -> int:
        """The words that are written for each edge."""
        return self.vertices_in_a_row + len(self.fields)

    def edge_notes(self, tree: Case, tables: Tables) -> Sequence[str]:
        """What a drawing says of each edge, beside what it carries."""
        return ()

    def keep(
        self, source: Source, reader: CaseReader, ends: Ends, starts: Sequence[int], *roots: int
    ) -> None:
        """Put edges that have been read, and that start at these positions, into the case."""
        tree, root = source.tree(ends, starts), roots[0] if roots else 0
        reader.trees.append(Case(ends, tree, root, (), frozenset(roots[1:])))
        reader.starts[self.edge_rows] = starts
        if not self.fields:
            reader.tables[self.edge_rows] = Table.plain("edge", len(starts), ())


def parse_mark(words: Sequence[str], parsing: Parsing) -> int:
    """The number that stands where there is no parent, or no child."""
    if words and (mark := parse_number(words[0])) < parsing.first_vertex:
        return mark
    english = "this needs a number below the first vertex to stand for none, such as -1"
    raise ClauseError(Text(english, "这里需要一个小于首个顶点编号的数来表示“没有”，例如 -1"))


def backward_edges(tree: Case, lowers: Sequence[int], first_vertex: int) -> Faults:
    root, children = tree.root + first_vertex, enumerate(tree.rooted().lower_ends)
    english = f"with {root} as the root, this edge is written the wrong way round"
    text = Text(english, f"以 {root} 为根时，这条边的两端写反了")
    return ((edge, text) for edge, child in children if child != lowers[edge])


def carried_fields(words: Sequence[str], parsing: Parsing) -> Sequence[Field]:
    fields = parsing.line(words)
    if any(field.width != Bound.of(1) for field in fields):
        english = "each field here must be one number or word"
        raise ClauseError(Text(english, "这里的每个字段只能是一个数或一个单词"))
    return fields


def larger_parents(uppers: Sequence[int], lowers: Sequence[int]) -> Faults:
    text = Text("the parent is not smaller than its child", "父亲的编号不小于孩子的编号")
    return ((edge, text) for edge, upper in enumerate(uppers) if upper > lowers[edge])
