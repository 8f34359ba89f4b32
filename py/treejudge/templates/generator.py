"""Python that prints a random input of a format, given `size` and a seeded `random`.

It chooses the named numbers, then the trees, and then prints each clause. If a choice may leave a
later field no value, the program tries that line again, and failing that the whole case.
"""

from collections.abc import Iterator, Sequence

from ..notation.bounds.bound import SIZE
from ..notation.clauses.clause import Clause
from ..notation.clauses.data import Letters, Lines, LinesUntil, NamedNumbers, Values
from ..notation.clauses.degree_limit import DegreeLimit
from ..notation.clauses.rows import Rows
from ..notation.fields.edges import EdgeEnds
from ..notation.fields.numbers import nearest
from ..notation.format import Format
from ..notation.trees.child_lists import ChildLines, LeftRight
from ..notation.trees.codec import Codec
from ..notation.trees.edges import Edges
from ..notation.trees.parents import Parents
from .python_code import Names, block, literal
from .random_fields import LINE_END, RandomFields

_CASES = 2
"""Where the format allows: enough to show what a program forgets to clear."""

_YOUR_LINES = "# Your lines go here: change what is above or below to keep the problem's promises."
_FUNCTIONS = {
    "any_of": """def any_of(pool, but):
    some = random.sample(pool, len(but) + 1)
    return next(each for each in some if each not in but)""",
    "any_ancestor": """def any_ancestor(vertex, parent):
    while vertex in parent and random.random() < 0.7:
        vertex = parent[vertex]
    return vertex""",
    "near_an_end": """def near_an_end(low, high):
    # The numbers that follow may only fit if this one is very small, or very large.
    step = random.randint(0, high - low) >> random.randint(0, (high - low).bit_length())
    return random.choice([low + step, high - step])""",
    "retry": """def retry(attempt):
    # Numbers may leave a later one no value. Only the attempt that succeeds is printed.
    for _ in range(1000):
        with contextlib.suppress(AssertionError, IndexError, ValueError):
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                attempt()
            return print(printed.getvalue(), end="")
    raise ValueError("no numbers were found that fit together")""",
}
"""A program gets those that it calls."""


def generator_lines(format: Format) -> list[str]:
    cases = nearest(format.possible_counts, _CASES)
    cases = cases if format.sizes(cases) else format.possible_counts[0]
    lines = _Generator(format, cases).case()
    if format.cases != "one":
        lines = [*[f"print({cases})"] * format.counted, *block(f"for _ in range({cases})", lines)]
    if format.last_line:
        lines.append(f"print({', '.join(map(literal, format.last_line))})")
    called = [name for name in _FUNCTIONS if any(f"{name}(" in line for line in lines)]
    imports = ["import contextlib", "import io"] if "retry" in called else []
    return [
        *imports,
        "import random\nimport sys\n\nseed, size = map(int, sys.argv[1:3])\nrandom.seed(seed)\n",
        *(f"\n{_FUNCTIONS[name]}\n" for name in called),
        *[""] * bool(called),
        f"# {format.notation}",
        *lines,
    ]


class _Generator:
    def __init__(self, format: Format, cases: int) -> None:
        self._format = format
        self._names = names = Names(format)
        self._u, self._v, self._i = map(names.shared, "uvi")
        self._fields = RandomFields(format, cases, names)

    def case(self) -> list[str]:
        lines = [*self._fields.numbers(), self._names.define_vertices, ""]
        lines.append("# Each vertex hangs from one that is earlier in the order.")
        lines += (line for codec in self._format.codecs for line in self._tree(codec))
        lines += ["", _YOUR_LINES, ""]
        for clause in self._format.clauses:
            printing, setup = list(self._clause(clause)), self._fields.setup
            lines += [*(f"{name} = {value}" for name, value in setup.items()), *printing]
            setup.clear()
        return self._retried("case", lines) if self._fields.may_fail() else lines

    def _tree_variables(self, codec: Codec) -> list[str]:
        number = str(codec.tree + 1) if codec.tree else ""
        return [self._names.shared(name + number) for name in ("order", "parent", "edges")]

    def _tree(self, codec: Codec) -> Iterator[str]:
        names, format, i, v = self._names, self._format, self._i, self._v
        (order, parent, edges), n = self._tree_variables(codec), names[SIZE]
        if codec.parents_are_smaller:
            yield f"{order} = list(vertices)"
        elif format.may_root_anywhere(codec):
            yield f"{order} = random.sample(vertices, {n})"
        else:
            yield f"{order} = [{format.first_vertex}] + random.sample(vertices[1:], {n} - 1)"
        roots = "1"
        if codec.is_forest:
            roots, count = names.shared("roots"), codec.count_name
            yield f"{roots} = " + (f"{n} - {names[count]}" if count else f"random.randint(1, {n})")
        limits = [c for c in format.clauses if isinstance(c, DegreeLimit)]
        rooms = [(limit.most, limit.most - limit.counts_parent) for limit in limits]
        if rooms := rooms + [(2, 2)] * isinstance(codec, LeftRight):
            at_root, below = (min(*room, format.size.span[1]) for room in zip(*rooms, strict=True))
            free = names.shared("free")
            yield f"{parent} = {{}}"
            yield f"{free} = {order}[:{roots}] * {at_root}  # once for each child it has room for"
            take = f"{parent}[{v}] = {free}.pop(random.randrange(len({free})))"
            yield from block(f"for {v} in {order}[{roots}:]", [take, f"{free} += [{v}] * {below}"])
        else:
            pair = f"{order}[{i}]: {order}[random.randrange({i})]"
            yield f"{parent} = {{{pair} for {i} in range({roots}, {n})}}"
        if isinstance(codec, Edges) or any(isinstance(f, EdgeEnds) for f in format.fields):
            yield f"{edges} = random.sample(list({parent}.items()), len({parent}))"

    def _clause(self, clause: Clause) -> Iterator[str]:
        match clause:
            case NamedNumbers(rows=rows):
                yield from self._line(rows)
            case Codec():
                yield from self._codec(clause)
            case Letters(rows=rows) | Values(rows=rows):
                items = self._fields.items(rows.fields[0], rows, rows.count, self._loop(rows))
                yield f'print("".join({items}))' if type(clause) is Letters else f"print(*{items})"
            case Lines(rows=rows):
                yield from self._repeated(rows, self._loop(rows), self._any_line(rows))
                if isinstance(clause, LinesUntil):
                    yield f"print({literal(' '.join(clause.end))})"

    def _codec(self, codec: Codec) -> Iterator[str]:
        (_, parent, edges), u, v = self._tree_variables(codec), self._u, self._v
        match codec:
            case Edges(edge_rows=rows):
                own = (
                    f"*sorted([{u}, {v}])" if codec.is_ordered else f"*random.sample([{u}, {v}], 2)"
                )
                if codec.is_rooted:
                    own = f"{v}, {u}" if codec.is_upward else f"{u}, {v}"
                loop = self._loop(rows, f"({v}, {u})", edges)
                yield from self._repeated(rows, loop, self._line(rows, own=own))
            case Parents(rows=rows):
                own, loop = f"{parent}[{v}]", self._loop(rows, v, "vertices[1:]")
                if codec.has_mark:
                    own = f"{parent}.get({v}, {v if codec.mark is None else codec.mark})"
                    loop = self._loop(rows)
                if codec.line_each:
                    yield from self._repeated(rows, loop, self._line(rows, own=own))
                else:
                    yield f"print(*[{own} {loop}])"
            case ChildLines(data=rows):
                children = self._names.new("children")
                yield f"{children} = {{{v}: [] for {v} in vertices}}"
                yield from block(f"for {v} in {parent}", [f"{children}[{parent}[{v}]].append({v})"])
                own = f"len({children}[{v}]), *{children}[{v}]"
                if isinstance(codec, LeftRight):
                    own = f"*random.sample(({children}[{v}] + [{codec.none}] * 2)[:2], 2)"
                line = self._line(
                    rows, own=own, own_at=codec.fields_before, has_label=codec.is_labelled
                )
                yield from self._repeated(rows, self._loop(rows), line)

    def _loop(self, rows: Rows, item: str = "", items: str = "vertices") -> str:
        """The head of a loop over the rows. Distinct fields need each row's index."""
        if not item and rows.of != "vertex":
            return f"for {self._i} in range({self._names.code(rows.count)})"
        if any(field.different_values for field in rows.fields):
            return f"for {self._i}, {item or self._v} in enumerate({items})"
        return f"for {item.strip('()') or self._v} in {items}"

    def _any_line(self, rows: Rows) -> list[str]:
        if len(rows.forms) == 1:
            return self._line(rows)
        kind = self._names.shared("kind")
        lines = [f"{kind} = random.randrange({len(rows.forms)})"]
        for row, form in enumerate(rows.needed):
            lines += block(
                f"if {self._i} == {row}", [f"{kind} = {form}  # one line must have this"]
            )
        for form in range(len(rows.forms)):
            lines += block(f"{'elif' if form else 'if'} {kind} == {form}", self._line(rows, form))
        return lines

    def _line(
        self, rows: Rows, form: int = 0, *, own: str = "", own_at: int = 0, has_label: bool = False
    ) -> list[str]:
        """`own` is what the tree itself puts on the line, after `own_at` fields."""
        statements, values = self._fields.line(rows, rows.forms[form])
        values[own_at:own_at] = [own] if own else []
        printed = ", ".join([self._v] * has_label + values).split(LINE_END)
        return [*statements, *(f"print({part.strip(', ')})" for part in printed)]

    def _repeated(self, rows: Rows, loop: str, line: Sequence[str]) -> list[str]:
        return block(loop, self._retried("line", line) if self._fields.may_fail(rows) else line)

    def _retried(self, name: str, lines: Sequence[str]) -> list[str]:
        name = self._names.shared(name)
        return [*block(f"def {name}()", lines), f"retry({name})"]
