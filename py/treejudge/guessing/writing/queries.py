"""Write the types of query in a block, with any that only the statement shows."""

import re
from collections.abc import Sequence

from ...basics.language import Text
from ..matching import Pairing
from ..samples.outlines import Outline
from ..samples.query_types import QueryType
from ..statement.prose import Variable
from ..statement.query_descriptions import ORDINALS
from ..statement.relations import ANY_VALUE
from .fields import DISTINCT, FieldWriter
from .proposal import Option, Slot
from .ranges import Column, stated_range

_COUNTS = ("two|[两二2]", "three|[三3]", "four|[四4]", "five|[五5]", "six|[六6]")
_TYPES = r"(?:types|kinds) of (?:quer|operat|event)|[种类](?:类型的?)?(?:操作|询问|事件|指令)"


class QueryWriter:
    def __init__(self, outline: Outline, at: int, pairing: Pairing, fields: FieldWriter) -> None:
        self._pairing = pairing
        self._fields = fields
        self._prose = fields.prose
        self._proposal = fields.proposal
        self._seen = {each.keyword: each for each in outline.query_types(at)}
        self._lines = outline.lines(at)
        self._has_values = any(
            b.kind.startswith("value") or b.width > 2 for b in outline.blocks[1:]
        )

    def slots(self) -> list[Slot]:
        if not self._seen:  # each case's lines are alike, but not those of all the cases
            return []
        if only := self._seen.get(""):
            self._doubt_more_types_than(1)
            return self._type(only, self._pairing.variables(only.fields))
        described = self._prose.queries(tuple((k, each.fields) for k, each in self._seen.items()))
        types = {
            word: QueryType(word, [], len(d.names)) for word, d in described.items()
        } | self._seen
        self._doubt_more_types_than(len(types))
        slots = []
        for keyword, each in sorted(types.items()):
            variables = [Variable()] * each.fields
            if keyword in described:
                names, span = described[keyword]
                variables = [Variable(name, span) for name in names]
            slots += [Slot("|"), self._keyword(keyword), *self._type(each, variables)]
        return slots[1:]

    def _doubt_more_types_than(self, found: int) -> None:
        """A sample need not show every type."""
        more = "|".join(_COUNTS[found - 1 :]) or "(?!)"
        if said := self._prose.says(rf"(?<![第这\d])(?<!第 )(?:{more}) ?(?:{_TYPES})"):
            self._proposal.doubts.append(said)

    def _keyword(self, keyword: str) -> Slot:
        ordinals = [rf"{o} ?(?:type|kind)" for o, number in ORDINALS.items() if number == keyword]
        its_type = "|".join([rf"(?:type |\"|操作 ?){re.escape(keyword)}(?!\w)", *ordinals])
        pattern = (
            rf"(?:(?:there (?:is|will be) )?at least one|至少有一)[^.。,]{{0,30}}(?:{its_type})"
        )
        said = self._prose.says(f"(?i){pattern}", self._prose.promises)
        # The notation takes some words, such as “edge”, for its own unless they are quoted.
        quoted = f'"{keyword}"' if keyword.isalpha() else keyword
        options = [Option(f"some {keyword}", [said])] if said else []
        return Slot(quoted, f"query {keyword}", [*options, Option(keyword)])

    def _type(self, query: QueryType, variables: Sequence[Variable]) -> list[Slot]:
        rows = [self._lines[at][0][bool(query.keyword) :] for at in query.lines]
        cases = [self._lines[at][1] for at in query.lines]
        label = f"query {query.keyword}".strip()
        columns = [
            Column([row[at] for row in rows], cases, variables[at], label)
            for at in range(query.width)
        ]
        if not query.has_list:
            return self._line(query, columns)
        lists = [row[query.width :] for row in rows]
        words = [word for items in lists for word in items]
        owners = [case for items, case in zip(lists, cases, strict=True) for _ in items]
        is_distinct = all(len(set(items)) == len(items) for items in lists)
        items = Column(words, owners, variables[-1], label)
        return [*self._line(query, columns[:-1]), *self._list(columns[-1], items, is_distinct)]

    def _line(self, query: QueryType, columns: Sequence[Column]) -> list[Slot]:
        fields = self._fields
        # Where a number may be a vertex, that range is valid whichever it is.
        covers = [fields.every_vertex if column.can_be_vertices else "" for column in columns]
        columns = [c.also_called(ANY_VALUE) if fields.is_a_value(c) else c for c in columns]
        slots = fields.line(columns, covers)
        if not self._prose.lines:
            are_vertices = self._likely_vertices(query, columns)
        elif "".join(c.variable.name[:1] for c in columns).lower() in ("uv", "st") and not any(
            map(stated_range, slots)
        ):
            are_vertices = [column.can_be_vertices for column in columns]
        else:
            are_vertices = list(map(fields.is_a_vertex, columns, slots))
        before: list[Variable] = []
        for at, column in enumerate(columns):
            if are_vertices[at]:
                slots[at] = fields.vertex(column.variable, before)
                before.append(column.variable)
        return slots

    def _likely_vertices(self, query: QueryType, columns: Sequence[Column]) -> list[bool]:
        """The last number of a long query, or of what may be an update, is often a value."""
        may_update = self._has_values and re.match(r"(?i)(?!q|ask).", query.keyword)
        has_value = len(columns) > 2 or bool(len(columns) > 1 and may_update)
        are_vertices = [c.can_be_vertices and not (has_value and c is columns[-1]) for c in columns]
        if any(are_vertices):
            self._proposal.notes.append(
                Text(
                    "numbers that could be vertices are taken for vertices; give a range to any "
                    "that is not",
                    "可能是顶点的数都被当作顶点；如果不是，请改写成范围",
                )
            )
        return are_vertices

    def _list(self, length: Column, items: Column, is_distinct: bool) -> list[Slot]:
        fields, prose = self._fields, self._prose
        name = fields.new_name(length.variable.name, "kxyz")
        may_repeat = prose.says("可[能以]有?(?:相同|重复)|necessarily (?:distinct|different)")
        is_a_set = items.can_be_vertices and is_distinct and not may_repeat
        count = fields.range_of(length, f"{min(1, *length.numbers)}..n" if is_a_set else "")
        count.prefix = f"{name}="
        fields.add_total(length, name, is_needed=True)
        values = fields.range_of(items)
        if not items.can_be_vertices or stated_range(values) not in ("", fields.every_vertex):
            return [count, Slot(f"[{name} values"), values, Slot("]")]
        self._proposal.vertices.add(items.variable.name)
        if not is_a_set:
            return [count, Slot(f"[{name} values vertex]")]
        said = prose.says(DISTINCT, items.variable.span)
        return [count, Slot(f"[{name} vertices]", items.name, sources=[said] if said else [])]
