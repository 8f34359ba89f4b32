"""Write the named numbers, and their totals over the cases."""

import re
from collections.abc import Sequence

from ...basics.errors import InputError
from ...basics.language import Text
from ..matching import Match
from ..samples.blocks import TREES, Block
from ..samples.outlines import Outline
from ..statement.prose import Variable
from .fields import FieldWriter
from .proposal import Option, Slot
from .ranges import LEAST_COUNT, Column, covering, rounded_up, stated_range

_IS_A_TREE = r"(?i)(?:is|forms?|given) a tree|[成是为定]一?[棵颗]?树|树的边数|有且[仅只]有一条"
_THE_ROOT = r"根.{0,4}[编序]号|(?:树根|根[结节]点)[,。]|(?:index|number) of the root"


class NamedWriter:
    def __init__(self, outline: Outline, match: Match, fields: FieldWriter) -> None:
        self._outline = outline
        self._match = match
        self._fields = fields
        self._prose = fields.prose
        self.names: list[str] = []
        """What each named number so far is called in the format."""
        self.variables: list[Variable] = []

    def line(self, columns: Sequence[Column]) -> list[Slot]:
        vertices: list[Variable] = []
        slots = []
        for column in columns:
            is_size = len(self.names) == self._outline.first_line.size_at
            name, slot = self._size(column) if is_size else self._number(column)
            if not (is_size or self._counted()):
                is_last = column is columns[-1]
                slot = (
                    self._edge_count(column)
                    or self._vertex(column, slot, vertices, is_last)
                    or slot
                )
            slot.prefix, slot.label = f"{name}=", column.variable.name or name
            slots.append(slot)
            self.names.append(name)
            self.variables.append(column.variable)
            if slot.text == "vertex":
                vertices.append(column.variable)
                continue
            self._fields.numbers[column.variable.name] = name
            if self._outline.cases != "one":
                # A table of subtasks may bound the sum where it cannot be read.
                has_a_sum = re.search(
                    f"∑ ?{column.variable.pattern}",
                    self._prose.whole_text[slice(*self._prose.limits)],
                )
                self._fields.add_total(column, name.removesuffix("-1"), is_needed=bool(has_a_sum))
        return slots

    def _counted(self) -> list[Block]:
        """The blocks that the next named number counts."""
        return [block for block in self._outline.blocks if block.counter == len(self.names)]

    def _size(self, column: Column) -> tuple[str, Slot]:
        counts_edges = self._outline.first_line.counts_edges
        least = min(2 - counts_edges, *column.numbers)  # many problems have no lone vertex
        cover = f"{least}..{rounded_up(max(column.numbers), LEAST_COUNT)}"
        slot = self._fields.range_of(column.also_called(f"∑{column.variable.name}"), cover)
        if not counts_edges:  # a tree has a vertex
            slot.options = [
                each._replace(text=re.sub("^0", "1", each.text)) for each in slot.options
            ]
        return "n-1" if counts_edges else "n", slot

    def _number(self, column: Column) -> tuple[str, Slot]:
        numbers, counted = column.numbers, self._counted()
        has_queries = any(block.kind == "queries" for block in counted)
        name = self._fields.new_name(column.variable.name, "qmp" if has_queries else "kxyz")
        is_after_n = len(self.names) > self._outline.first_line.size_at
        pairs = zip(column.cases, numbers, strict=True)
        if is_after_n and not has_queries and all(0 <= k <= case.vertices for case, k in pairs):
            is_vertex = column.can_be_vertices and not self._fields.proposal.first_vertex
            cover = f"{min(1, *numbers)}..{'n-1' if is_vertex else 'n'}"
        else:
            cover = covering(numbers, LEAST_COUNT) if counted else covering(numbers)
        return name, self._fields.range_of(column, cover)

    def _vertex(
        self, column: Column, slot: Slot, before: Sequence[Variable], is_last: bool
    ) -> Slot | None:
        prose, fields, variable = self._prose, self._fields, column.variable
        stated, name = stated_range(slot), variable.pattern
        if not column.can_be_vertices or stated not in ("", fields.every_vertex):
            return None
        if not prose:
            fields.proposal.notes.append(
                Text(
                    "a number that is within n may be so by chance; it could also be “root” or "
                    "“vertex”",
                    "某个数不超过 n 也许只是巧合；它也可能是“root”或“vertex”",
                )
            )
            return None
        root = prose.says(
            rf"(?<!subtree )rooted at (?:\w+ )?{name}|{name} is the root"
            rf"|{name} 号?[结节]?点?为根(?!的子树)|(?<!子树的)根[结节]?点?[为是] ?{name}"
        )
        # In “n, m and s: the numbers of vertices and of queries, and the root”, it is the last.
        if is_last or re.fullmatch("(?i)r|rt|root", variable.name):
            root = root or prose.says(_THE_ROOT, variable.span)
        if root:
            fields.proposal.vertices.add(variable.name)
            return Slot("vertex", options=[Option("root", [root])])
        differs = stated and prose.about(variable, "differs")
        if differs or prose.says(fields.called_a_vertex(variable)):
            return fields.vertex(variable, before)
        return None

    def _edge_count(self, column: Column) -> Slot | None:
        """A number that is n-1 in the samples, if it counts the edges."""
        prose, variable, first_line = self._prose, column.variable, self._outline.first_line
        if any(
            k != case.vertices - 1 for k, case in zip(column.numbers, column.cases, strict=True)
        ):
            return None
        if not prose:
            return (
                Slot("n-1?")
                if len(self.names) == first_line.size_at + 1 < first_line.width
                else None
            )
        options = [
            Option(str(amount), [relation])
            for relation in prose.about(variable, "equal")
            if (amount := relation.amounts[0].renamed(self._fields.numbers)) and amount.terms
        ]
        pairings = zip(self._outline.blocks, self._match.pairings[1:], strict=True)
        counts = [pairing.line.length for block, pairing in pairings if block.kind in TREES]
        if not (options or any(count and variable.name in count.names for count in counts)):
            return None
        if said := prose.says(_IS_A_TREE):
            options.append(Option("n-1", [said]))
        high = prose.bound(variable, "high", self._fields.numbers)
        if high and not (options or prose.says(r"(?i)\btree\b|树")):
            words = prose.quote(high.sources)
            raise InputError(
                Text(
                    f"the number of edges is free (“{words}”), so the input is no tree",
                    f"边数不固定（“{words}”），因此输入不是一棵树",
                )
            )
        return Slot("n-1?", options=options)
