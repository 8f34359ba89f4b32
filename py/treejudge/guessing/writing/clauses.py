"""Write an outline's clauses, one for each block."""

from ...basics.language import Text
from ..matching import EDGES, PARENTS, Match, Pairing
from ..samples.blocks import TREES, Block
from ..samples.outlines import Outline
from ..statement.prose import Prose, Source, Variable
from ..statement.relations import ANY_VALUE, EDGE_WEIGHT, VERTEX_WEIGHT
from .fields import DISTINCT, VERTEX_NOUNS, FieldWriter
from .named import NamedWriter
from .proposal import Option, Proposal, Slot, Suggestion
from .queries import QueryWriter
from .ranges import LEAST_COUNT, Column, covering, letters_of, stated_range
from .trees import tree_slot

_ARE_DISTINCT = r"\s*(?:are (?:pairwise |all )?(?:distinct|different)|互不相同|两两不同)"
_TWO_ENDS = r"two (?:distinct|different)|两个不同"


def proposal_of(outline: Outline, match: Match, prose: Prose) -> Proposal:
    return _ClauseWriter(outline, match, prose).proposal


class _ClauseWriter:
    def __init__(self, outline: Outline, match: Match, prose: Prose) -> None:
        self._outline = outline
        self._prose = prose
        first_line = outline.first_line
        size = match.pairings[1].variables(first_line.width)[first_line.size_at]
        samples = list(dict.fromkeys(case.sample.text for case in outline.cut))
        self.proposal = proposal = Proposal(samples, prose, first_line.first_vertex, size.name)
        self._fields = FieldWriter(prose, proposal)
        self._named = NamedWriter(outline, match, self._fields)

        proposal.settings += [
            [Slot("" if first_line.first_vertex else "from 0")],
            self._cases(match.pairings[0]),
        ]
        paired = zip(outline.blocks, match.pairings[1:], strict=True)
        proposal.body = [self._clause(at, *pair) for at, pair in enumerate(paired)]
        # A count that the samples do not bear out may be that of lines which no clause can say.
        agreed = [each.line for each in match.pairings if each.is_counted_alike]
        for line in prose.lines:
            if line.length and not any(line == each or line.is_within(each) for each in agreed):
                proposal.doubts.append(line.span)

    def _cases(self, pairing: Pairing) -> list[Slot]:
        outline = self._outline
        if outline.cases == "until":
            return [Slot("cases until " + " ".join(outline.cut[0].sample.words[-1]))]
        if outline.cases != "counted":
            return [Slot("cases eof")] if outline.cases == "eof" else []
        counts = [case.sample.words[0][0] for case in outline.cut]
        column = Column(counts, [], pairing.variables(1)[0], "cases")
        cover = covering(column.numbers, LEAST_COUNT)
        slot = self._fields.range_of(column.also_called(f"∑{self.proposal.size}"), cover)
        # That there is at least one case goes without saying.
        slot.options = [
            each._replace(text=each.text.replace("1?..", "1..")) for each in slot.options
        ]
        return [Slot("cases"), slot]

    def _clause(self, at: int, block: Block, pairing: Pairing) -> list[Slot]:
        if block.kind in TREES:
            return self._tree(at, block, pairing)
        if block.kind == "queries":
            queries = QueryWriter(self._outline, at, pairing, self._fields)
            return [Slot(f"{self._count(block)} lines"), *queries.slots()]
        columns = self._columns(at, pairing, "letters" if block.kind == "letters" else "values")
        match block.kind:
            case "named":
                return self._named.line(columns)
            case "values":
                return self._values(*self._weights(columns, VERTEX_WEIGHT))
            case "letters":
                return [letters_of("letters", columns[0], self._prose)]
            case "value lines":
                return [
                    Slot("value lines"),
                    *self._fields.line(self._weights(columns, VERTEX_WEIGHT)),
                ]
        return self._list(at, block, columns[0])

    def _count(self, block: Block) -> str:
        return "n-1" if block.counter is None else self._named.names[block.counter]

    def _columns(self, at: int, pairing: Pairing, label: str) -> list[Column]:
        block, rows = self._outline.blocks[at], self._outline.lines(at)
        if block.is_one_line and block.kind != "named":
            rows = [([word], case) for line, case in rows for word in line]
        cases = [case for _, case in rows]
        return [
            Column([line[field] for line, _ in rows], cases, variable, label)
            for field, variable in enumerate(pairing.variables(block.width or 1))
        ]

    def _tree(self, at: int, block: Block, pairing: Pairing) -> list[Slot]:
        own, variables = TREES[block.kind].columns, pairing.variables(block.width or 1)
        ends = variables[: own or 1]
        self.proposal.vertices |= {end.name for end in ends}
        # No edge of a tree joins a vertex to itself.
        names = {"i", *(name for end in ends for name in self._prose.spellings(end.name))}
        differs = (r for end in ends for r in self._prose.about(end, "differs"))
        self.proposal.kept += [r for r in differs if r.amounts[0].names & names]
        words = _TWO_ENDS if block.kind == "edges" else PARENTS
        self.proposal.kept += filter(None, [self._prose.says(words, pairing.line.span)])
        carried = self._columns(at, pairing, "weights")[own:] if own else []
        clause = tree_slot(block.kind, variables, self._prose)
        return [clause, *self._fields.line(self._weights(carried, EDGE_WEIGHT))]

    def _values(self, column: Column) -> list[Slot]:
        prose, variable = self._prose, column.variable
        values, distinct = self._fields.range_of(column), self._distinct(variable)
        if column.can_be_vertices and column.is_distinct:
            said = prose.says_of(variable, "(?i)permutation|排列", prose.limits)
            is_every_vertex = stated_range(values) == self._fields.every_vertex
            if sources := [said] if said else distinct * is_every_vertex:
                self.proposal.vertices.add(variable.name)
                return [Slot("permutation", column.name, sources=sources)]
            if not prose:
                reason = Text("the values hold each vertex once", "各个值恰好是顶点编号的排列")
                self.proposal.notes.append(Suggestion("permutation", reason).note)
        options = [Option("distinct values", distinct)] if distinct else []
        return [Slot("values", column.name, options), values]

    def _distinct(self, variable: Variable) -> list[Source]:
        """The words that say that no two items of an array are alike."""
        said = self._prose.says(variable.pattern + _ARE_DISTINCT, self._prose.promises)
        return list(filter(None, [said or self._prose.says(DISTINCT, variable.span)]))

    def _list(self, at: int, block: Block, column: Column) -> list[Slot]:
        prose, fields, variable = self._prose, self._fields, column.variable
        count, values = self._count(block), fields.range_of(column)
        if stated := stated_range(values):
            is_vertices = stated == fields.every_vertex
        else:
            is_vertices = block.counter is not None and (
                not prose or bool(prose.says(VERTEX_NOUNS, variable.span))
            )
        if not (is_vertices and column.can_be_vertices):
            follows_a_tree = any(each.kind in TREES for each in self._outline.blocks[:at])
            is_of_edges = follows_a_tree and (not prose or prose.says(EDGES, variable.span))
            clause = "edge values" if block.counter is None and is_of_edges else f"{count} values"
            return [Slot(clause), values]
        if not prose and column.is_distinct:
            return [Slot(f"{count} vertices")]
        self.proposal.vertices.add(variable.name)
        distinct = self._distinct(variable)
        options = [Option(f"{count} vertices", distinct)] if distinct else []
        return [Slot(f"{count} values vertex", column.name, options)]

    def _weights(self, columns: list[Column], noun: str) -> list[Column]:
        """A limit on “all numbers” is that of any field. A lone field also has one on “the weights”
        and, if it has no name, that of the only array which the Input section does not name."""
        if len(columns) != 1:
            return [column.also_called(ANY_VALUE) for column in columns]
        arrays = set() if columns[0].variable.name else self._prose.unnamed_arrays()
        return [columns[0].also_called(*(arrays if len(arrays) == 1 else ()), noun, ANY_VALUE)]
