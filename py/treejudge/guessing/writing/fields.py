"""Write a line's fields, each as a range or as a vertex."""

import re
from collections.abc import Sequence
from itertools import count

from ..statement.prose import Prose, Variable
from .proposal import Option, Proposal, Slot
from .ranges import LEAST_COUNT, Column, range_of, rounded_up, stated_range

DISTINCT = r"(?i)distinct|different|unique|不同|不相同|不重复|不相等|集合"
VERTEX_NOUNS = r"(?i:vertex|vertices|node|city|cities)|(?<!测试)(?<!数据)点|城市"
_A_VALUE = (
    r"(?:加上?|减去|乘[上以]?|异或上?|[变改][为成]|[值度量权]为|[大小等]于|超过|第(?= ?\w ?[大小])"
    r"|becomes) ?"
)
"""What stands before the name of a value, as in 加上 x."""
_SELDOM_VERTICES = re.compile(r"[cdklrw](?:_\w+)?|[a-z]{2,}.*", re.IGNORECASE)
"""Names of colours, distances, counts, ends of intervals and weights, and whole words."""


class FieldWriter:
    """Knows the named numbers so far, which later ranges may use."""

    def __init__(self, prose: Prose, proposal: Proposal) -> None:
        self.prose = prose
        self.proposal = proposal
        self.every_vertex = "1..n" if proposal.first_vertex else "0..n-1"
        self.numbers: dict[str, str] = {}
        """By the statement's name, what each named number is called in the format."""
        self._taken = {"n", "i"}

    def new_name(self, stated: str, usual: str) -> str:
        """The statement's own, as far as the notation allows. Else one of the `usual` letters."""
        own = stated[:1].lower() + re.sub(r"\D", "", stated)
        numbered = (f"{usual[0]}{number}" for number in count(1))
        names = (name for each in ([own], usual, numbered) for name in each)
        name = next(name for name in names if name and name not in self._taken)
        self._taken.add(name)
        return name

    def range_of(self, column: Column, cover: str = "") -> Slot:
        return range_of(column, self.prose, self.numbers, cover)

    def line(self, columns: Sequence[Column], covers: Sequence[str] = ()) -> list[Slot]:
        """Ranges, of which the later may use the earlier: l=1..n l..n."""
        earlier: dict[str, str] = {}
        slots = []
        for column, cover in zip(columns, covers or [""] * len(columns), strict=True):
            slots.append(range_of(column, self.prose, self.numbers | earlier, cover))
            if column.variable.name:
                earlier[column.variable.name] = self.new_name(column.variable.name, "lrxyz")
        self._taken -= set(earlier.values())
        ranges = " ".join(
            option.text for slot in slots if slot.is_a_range for option in slot.options
        )
        for column, slot in zip(columns, slots, strict=True):
            if (name := earlier.get(column.variable.name)) and re.search(rf"\b{name}\b", ranges):
                slot.prefix = f"{name}="
        # An interval's ends are often meant to be in order where the statement does not say so.
        ends = [c.variable for c in columns if re.fullmatch(r"(?i)[lr](?:_\w)?", c.variable.name)]
        if len(ends) == 2 and not any(slot.prefix for slot in slots):
            self.proposal.doubts.append(ends[0].span)
        return slots

    def add_total(self, column: Column, name: str, *, is_needed: bool) -> None:
        """A limit on the column's sum. If one is needed and none is stated, it is asked for."""
        total = Variable(f"∑{column.variable.name}", column.variable.span)
        stated = self.prose.bound(total, "high", {})
        options = [Option(str(stated.amount), stated.sources)] if stated else []
        cover = f"{rounded_up(sum(column.numbers), LEAST_COUNT)}?" if is_needed else ""
        label = f"sum of {column.variable.name or name}"
        self.proposal.settings.append([Slot(cover, label, options, True, f"total {name} ")])

    def is_a_vertex(self, column: Column, slot: Slot) -> bool:
        """By what the statement says. `slot` is the column as a range."""
        variable, stated = column.variable, stated_range(slot)
        if not column.can_be_vertices or slot.prefix or stated not in ("", self.every_vertex):
            return False
        is_seldom_one = _SELDOM_VERTICES.fullmatch(variable.name)
        if stated:
            return not is_seldom_one or bool(self.prose.says(self.called_a_vertex(variable)))
        if is_seldom_one or self.is_a_value(column):
            return False
        return variable.name[:1] == "u" or self._is_explained_as_a_vertex(variable)

    def is_a_value(self, column: Column) -> bool:
        """Surely no vertex, by the samples or by what is done with it."""
        is_said = self.prose.says(_A_VALUE + column.variable.pattern, column.variable.span)
        return bool(is_said or not column.can_be_vertices)

    def called_a_vertex(self, variable: Variable) -> str:
        """A pattern for the words that call it one."""
        name = variable.pattern
        pair = rf"(?:\b\w+\s*(?:,|and|和|与|到| )\s*{name}|{name}\s*(?:,|and|和|与|到| )\s*\w+)"
        return (
            # “vertex x”, 根为 x
            rf"(?:(?:{VERTEX_NOUNS})s?|(?:根|首都|编号|路径)[为是]|rooted at)\s*(?:{name}|{pair})"
            r"(?! ?[个场次条种位])"
            # x 号点, x 的子树
            rf"|(?:{name}|{pair}) ?(?:号(?![边操事颜询道])|[结节]?点|为根|的子树)"
            # x 到 y 的路径
            rf"|{pair} ?(?:[的这条简单最短]{{0,5}}(?:路径|链|边)|之间|的\W*(?:距离|LCA|最近公共))"
            # “x and y are the endpoints”
            rf"|(?<!\w,)(?<!\w, ){pair}(?!\w|, ?[A-Za-z]\b)[^.。]{{0,40}}(?:endpoint|端点)"
            # “between x and y”
            rf"|(?:between|path from|从) ?(?:{pair}|\w+\s+to {name}|{name}\s+to)"
        )

    def _is_explained_as_a_vertex(self, variable: Variable) -> bool:
        prose, name, pattern = self.prose, variable.pattern, self.called_a_vertex(variable)
        # The story explains a name that the Input section only lists.
        in_words = rf"(?<![≠≤<])(?<![≠≤<] ){name}(?! ?[≠≤<])"
        is_only_listed = len(re.findall(in_words, prose.text[slice(*variable.span)])) <= 1
        may_be_told = is_only_listed and not prose.says(_A_VALUE + name)
        return bool(
            prose.says(pattern, variable.span) or (may_be_told and prose.says(pattern, prose.story))
        )

    def vertex(self, variable: Variable, before: Sequence[Variable]) -> Slot:
        """It is `other` if it is said to differ from a vertex before it on its line."""
        self.proposal.vertices.add(variable.name)
        names = {name for each in before for name in self.prose.spellings(each.name)}
        differs = [r for r in self.prose.about(variable, "differs") if r.amounts[0].names & names]
        return Slot("vertex", variable.name, [Option("other", differs)] if differs else [])
