"""Python that prints a random input of a format, given `size` and a seeded `random`.

It chooses the named numbers, then the trees, and then prints each clause. Where a choice may leave
a later field no value, the program tries that line again.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..notation.bound import Bound
from ..notation.child_lists import ChildLines, LeftRight
from ..notation.clause import Clause
from ..notation.clauses import Letters, Lines, LinesUntil, NamedNumbers, Values
from ..notation.codec import Codec
from ..notation.codecs import Edges
from ..notation.edge_fields import EdgeEnds
from ..notation.fields import nearest
from ..notation.format import Format
from ..notation.parents import Parents
from ..notation.promises import DegreeLimit
from ..notation.rows import Rows
from .python_code import Names, block, literal
from .random_fields import LINE_END, RandomFields, TreeNames
from .random_numbers import RandomNumbers

_CASES = 2
"""Where the format allows: enough to show what a program forgets to clear."""


def generator_lines(format: Format) -> list[str]:
    cases = nearest(format.possible_counts, _CASES)
    cases = cases if format.sizes(cases) else format.possible_counts[0]
    generator = _Generator(format, cases)
    case = generator.case()
    if format.cases != "one":
        case = [*[f"print({cases})"] * format.counted, *block(f"for _ in range({cases})", case)]
    end = [_printing(list(map(literal, format.last_line)))] if format.last_line else []
    return [*generator.fields.functions(), *case, *end]


class _Generator:
    def __init__(self, format: Format, cases: int) -> None:
        self._format = format
        self._names = names = Names(format)
        self._trees = [TreeNames(*map(names.lasting, TreeNames._fields)) for _ in format.codecs]
        self._u, self._v, self._i = map(names.lasting, "uvi")
        self._numbers = RandomNumbers(format, cases, names)
        self.fields = RandomFields(names, self._numbers, self._trees[0], self._v)

    def case(self) -> list[str]:
        numbers = _retried(list(self._numbers.choose()))
        trees = [line for codec in self._format.codecs for line in self._tree(codec)]
        printing = []
        for clause in self._format.clauses:
            lines = list(self._clause(clause))
            printing += [*self.fields.take_preparations(), *lines]
        return [
            *numbers,
            self._names.define_vertices,
            "",
            "# Each vertex hangs from one that is earlier in the order.",
            *trees,
            "",
            "# Your lines go here: change what is above or below to keep the problem's promises.",
            "",
            *printing,
        ]

    def _tree(self, codec: Codec) -> Iterator[str]:
        names, format, i, v = self._names, self._format, self._i, self._v
        order, parent, edges = self._trees[codec.tree or 0]
        n = names.code(names.size)
        if codec.parents_are_smaller:
            yield f"{order} = list(vertices)"
        elif format.may_root_anywhere(codec):
            yield f"{order} = random.sample(vertices, {n})"
        else:
            yield f"{order} = [{format.first_vertex}] + random.sample(vertices[1:], {n} - 1)"
        roots = "1"
        if codec.is_forest:
            roots, count = names.lasting("roots"), codec.count_name
            yield f"{roots} = " + (f"{n} - {names[count]}" if count else f"random.randint(1, {n})")
        rooms = [
            (c.most, c.most - c.counts_parent) for c in format.clauses if isinstance(c, DegreeLimit)
        ]
        if rooms := rooms + [(2, 2)] * isinstance(codec, LeftRight):
            at_a_root, elsewhere = (
                min(*room, format.size.span[1]) for room in zip(*rooms, strict=True)
            )
            free = names.lasting("free")
            yield f"{parent} = {{}}"
            yield f"{free} = {order}[:{roots}] * {at_a_root}  # once for each child it has room for"
            take = f"{parent}[{v}] = {free}.pop(random.randrange(len({free})))"
            yield from block(
                f"for {v} in {order}[{roots}:]", [take, f"{free} += [{v}] * {elsewhere}"]
            )
        else:
            pair = f"{order}[{i}]: {order}[random.randrange({i})]"
            yield f"{parent} = {{{pair} for {i} in range({roots}, {n})}}"
        if isinstance(codec, Edges) or any(isinstance(f, EdgeEnds) for f in format.fields):
            yield f"{edges} = random.sample(list({parent}.items()), len({parent}))"

    def _clause(self, clause: Clause) -> Iterator[str]:
        match clause:
            case NamedNumbers():
                rows = Rows("case", Bound.of(1), clause.fields)
                yield from _retried(self._row(rows))
            case Codec():
                yield from self._codec(clause)
            case Letters(rows=rows):
                yield f'print("".join({self.fields.items(rows.fields[0], rows)}))'
            case Values(rows=rows):
                yield f"print(*{self.fields.items(rows.fields[0], rows)})"
            case Lines(rows=rows):
                yield from self._lines(rows)
                if isinstance(clause, LinesUntil):
                    yield _printing([literal(" ".join(clause.end))])

    def _codec(self, codec: Codec) -> Iterator[str]:
        u, v = self._u, self._v
        _, parent, edges = self._trees[codec.tree or 0]
        match codec:
            case Edges():
                ends = (
                    f"*sorted([{u}, {v}])" if codec.is_ordered else f"*random.sample([{u}, {v}], 2)"
                )
                if codec.is_rooted:
                    ends = f"{v}, {u}" if codec.is_upward else f"{u}, {v}"
                row = self._row(codec.edge_rows, before=[ends])
                yield from block(f"for {v}, {u} in {edges}", _retried(row))
            case Parents():
                entry, loop = f"{parent}[{v}]", f"for {v} in vertices[1:]"
                if codec.has_mark:
                    mark = v if codec.mark is None else codec.mark
                    entry, loop = f"{parent}.get({v}, {mark})", f"for {v} in vertices"
                if codec.line_each:
                    yield from block(loop, _retried(self._row(codec.rows, before=[entry])))
                else:
                    yield f"print(*[{entry} {loop}])"
            case ChildLines():
                yield from self._children(codec, parent)

    def _children(self, codec: ChildLines, parent: str) -> Iterator[str]:
        v, children = self._v, self._names.lasting("children")
        yield f"{children} = {{{v}: [] for {v} in vertices}}"
        yield from block(f"for {v} in {parent}", [f"{children}[{parent}[{v}]].append({v})"])
        own = f"len({children}[{v}]), *{children}[{v}]"
        if isinstance(codec, LeftRight):
            own = f"*random.sample(({children}[{v}] + [{codec.none}] * 2)[:2], 2)"
        statements, values = self.fields.form(codec.data, codec.data.fields)
        values.insert(codec.fields_before, own)
        row = [*statements, *_printed([v] * codec.is_labelled + values)]
        yield from block(f"for {v} in vertices", _retried(row))

    def _lines(self, rows: Rows) -> Iterator[str]:
        names, i = self._names, self._i
        loop = f"for {i if rows.needed else '_'} in range({names.code(rows.count)})"
        loop = f"for {self._v} in vertices" if rows.of == "vertex" else loop
        if len(rows.forms) == 1:
            yield from block(loop, _retried(self._row(rows)))
            return
        kind = names.passing("kind")
        body = [f"{kind} = random.randrange({len(rows.forms)})"]
        for row, form in enumerate(rows.needed):
            body += block(f"if {i} == {row}", [f"{kind} = {form}  # one line must have this form"])
        for form in range(len(rows.forms)):
            body += block(f"{'elif' if form else 'if'} {kind} == {form}", self._row(rows, form))
        yield from block(loop, _retried(body))

    def _row(self, rows: Rows, form: int = 0, before: Sequence[str] = ()) -> list[str]:
        statements, values = self.fields.form(rows, rows.forms[form])
        return [*statements, *_printed([*before, *values])]


def _retried(lines: list[str]) -> list[str]:
    """In a loop, if they may give up with `continue`."""
    may_give_up = any(line.strip() == "continue" for line in lines)
    return block("while True", [*lines, "break"]) if may_give_up else lines


def _printed(values: Sequence[str]) -> Iterator[str]:
    ends = [-1, *(at for at, value in enumerate(values) if value == LINE_END), len(values)]
    return (_printing(values[start + 1 : end]) for start, end in pairwise(ends))


def _printing(values: Sequence[str]) -> str:
    return f"print({', '.join(values)})"
