"""Make a random case that is valid under a format."""

from array import array
from collections.abc import Sequence

from ..basics.case import Case
from ..basics.tree import NO_PARENT, Tree
from ..notation.bounds.bound import SIZE
from ..notation.cases.choices import Choices, Labelling
from ..notation.cases.partial_case import PartialCase
from ..notation.cases.renumbering import Renumbering
from ..notation.fields.numbers import Number, nearest
from ..notation.format import Format
from ..problem import EdgeData


class LabelledTree:
    """A shape, and how it is written. Many cases can be made on one."""

    def __init__(self, format: Format, parents: Sequence[int], choices: Choices) -> None:
        self.shapes = [_shape(format, 0, parents, choices)]
        size = len(parents) + 1
        self.shapes += (
            _shape(format, at, choices.second_tree(size), choices)
            for at in range(1, len(format.codecs))
        )
        self.shape = self.shapes[0]
        self.renumberings = []
        for codec, shape in zip(format.codecs, self.shapes, strict=True):
            labelling = (Labelling.plain if codec.has_one_labelling else choices.labelling)(size)
            any_root = format.may_root_anywhere(codec)
            vertices = array("i", range(size) if codec.parents_are_smaller else labelling.vertices)
            if not any_root:
                vertices[vertices.index(0)], vertices[0] = vertices[0], 0
            labelling = labelling._replace(vertices=vertices)
            self.renumberings.append(Renumbering(codec, shape, labelling, any_root=any_root))


def _shape(format: Format, tree: int, parents: Sequence[int], choices: Choices) -> Case:
    size, parents = len(parents) + 1, format.fitted(parents, tree)
    codec = format.codecs[tree]
    roots = frozenset(choices.roots(size) if codec.is_forest else ()) - {0}
    for field in format.fields if codec.count_name else ():
        if field.name == codec.count_name and isinstance(field, Number):
            edges = nearest(field.possible(format.bounds(), {SIZE: size}), size - 1 - len(roots))
            roots = frozenset(sorted(range(1, size), key=roots.__contains__)[edges:])
    if roots:
        parents = [0 if child in roots else parent for child, parent in enumerate(parents, 1)]
    hung = Tree([NO_PARENT, *parents], list(range(size - 1, 0, -1)))
    return Case((parents, range(1, size)), hung, other_roots=roots)


def make_case(
    format: Format,
    tree: LabelledTree,
    choices: Choices,
    cases: int = 1,
    edge_data: EdgeData | None = None,
) -> Case:
    """One of this many cases, which share the totals."""
    partial_case = PartialCase(format, tree.shapes, max(cases, format.case_counts[0]))
    moves = tree.renumberings
    tables = {
        rows: rows.moved(rows.generate(partial_case, choices), moves) for rows in format.tables
    }
    case = format.case_of([move.tree for move in moves], tables)
    if edge_data:
        return Case.of(
            edge_data(list(zip(*case.ends, strict=True)), choices.rng), format.tree.width
        )
    return case
