"""Python that reads a format's input from `words`, with `read()` for the next number."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..notation.bounds.bound import Bound
from ..notation.clauses.clause import Clause
from ..notation.clauses.data import Letters, Lines, LinesUntil, NamedNumbers, Values
from ..notation.clauses.rows import Form, Rows, telling_field
from ..notation.fields.edges import EdgeEnds, EdgeNumber
from ..notation.fields.field import Field
from ..notation.fields.lists import List
from ..notation.fields.numbers import Number, Size
from ..notation.fields.words import LineEnd, Word
from ..notation.format import Format
from ..notation.trees.child_lists import ChildLines, LeftRight
from ..notation.trees.codec import Codec
from ..notation.trees.edges import Edges
from ..notation.trees.forest_edges import ForestEdges
from ..notation.trees.parents import Parents
from .python_code import Names, block, listed, literal, tupled

Assignment = tuple[str, str]
"""What is assigned to, and the expression."""


def reader_lines(format: Format, your_lines: Sequence[str]) -> list[str]:
    """`your_lines` come after each case has been read."""
    reader = _Reader(format)
    case = [line for clause in format.clauses for line in reader.clause(clause)]
    case += [""] * bool(case[-1]) + list(your_lines)
    match format.cases:
        case "counted":
            return block("for _ in range(read())", case)
        case "eof":
            return block("while words", case)
        case "until":
            return block(f"while {_not_at(format.last_line)}", case)
    return case


class _Reader:
    def __init__(self, format: Format) -> None:
        self._format = format
        self._names = names = Names(format)
        self._u, self._v = names.unused("u"), names.unused("v")

    def clause(self, clause: Clause) -> Iterator[str]:
        names = self._names
        match clause:
            case NamedNumbers():
                yield from _assigned(self._fields(clause.fields, taken=[]))
                yield from [names.define_vertices] * bool(clause.size)
            case Codec():
                yield from ("", *self._tree(clause), "")
            case Letters():
                padding = '" " + ' * self._format.first_vertex
                yield f"{names.new('letters')} = {padding}words.popleft()"
            case Values(rows=rows):
                [field], of_vertices = rows.fields, rows.of == "vertex"
                name = "edge_values" if rows.of == "edge" else "values"
                name = names.new("chosen" if field.is_vertex and not of_vertices else name)
                padding = "[0] + " * (self._format.first_vertex and of_vertices)
                count = names.code(rows.count)
                yield f"{name} = {padding}[{self._value(field)} for _ in range({count})]"
            case Lines(rows=rows) if rows.of == "vertex":
                arrays, data = self._vertex_data(rows)
                yield from (*arrays, *block(f"for {self._v} in vertices", _assigned(data)))
            case LinesUntil(rows=rows):
                queries = names.new("queries")
                yield from self._lines(rows, queries, f"while {_not_at(clause.end)}")
                yield from ["words.popleft()"] * len(clause.end)
                yield f"{names['lines']} = len({queries})"
            case Lines(rows=rows):
                name = names.new("queries" if rows.of == "line" else "rows")
                yield from self._lines(rows, name, f"for _ in range({names.code(rows.count)})")

    def _tree(self, codec: Codec) -> Iterator[str]:
        """Every way of writing it gives `edges`, with the parent first if there is one."""
        names, u, v = self._names, self._u, self._v
        edges, adjacent = names.new("edges"), names.new("adj")
        carried = self._fields(codec.fields, [u, v], number="w")
        data = [name for name, _ in carried]
        edge = tupled([u, v, *data])
        keep = f"{edges}.append({edge})"
        yield f"{edges} = []"
        match codec:
            case Edges():
                count = codec.count if isinstance(codec, ForestEdges) else codec.edge_rows.count
                ends = [(end, "read()") for end in ((v, u) if codec.is_upward else (u, v))]
                body = [*_assigned([*ends, *carried]), keep]
                yield from block(f"for _ in range({names.code(count)})", body)
            case Parents():
                yield from self._parents(codec, carried, keep)
            case ChildLines():
                yield from self._children(codec, edges)
        yield f"{adjacent} = [[] for _ in range({names.past_the_last_vertex})]"
        both_ways = (f"{adjacent}[{a}].append({tupled([b, *data])})" for a, b in ((u, v), (v, u)))
        yield from block(f"for {edge[1:-1]} in {edges}", both_ways)
        if codec.shows_root and codec.is_rooted:
            roots = names.new("roots") if codec.is_forest else f"[{names.new('root')}]"
            yield f"{roots} = sorted(set(vertices) - {{edge[1] for edge in {edges}}})"

    def _parents(self, codec: Parents, carried: Sequence[Assignment], keep: str) -> Iterator[str]:
        parent, u, v = self._names.new("parent"), self._u, self._v
        arrays, data = self._vertex_data(codec.rows) if codec.has_mark else ([], carried)
        yield from (self._array(parent), *arrays)
        body = [f"{parent}[{v}] = {u} = read()", *_assigned(data)]
        if codec.has_mark:
            body += block(f"if {u} != {v if codec.mark is None else codec.mark}", [keep])
            yield from block(f"for {v} in vertices", body)
        else:
            yield from block(f"for {v} in vertices[1:]", [*body, keep])

    def _children(self, codec: ChildLines, edges: str) -> Iterator[str]:
        names, u, v = self._names, self._u, self._v
        arrays, data = self._vertex_data(codec.data, at=u)
        if isinstance(codec, LeftRight):
            own = [names.new("left"), names.new("right")]
            reads = [(f"{side}[{u}]", "read()") for side in own]
            children = f"{tupled([side for side, _ in reads])} if {v} != {codec.none}"
        else:
            own = [names.new("children")]
            reads = [(f"{own[0]}[{u}]", "[read() for _ in range(read())]")]
            children = reads[0][0]
        yield from (*map(self._array, own), *arrays)
        before = sum(not isinstance(f, LineEnd) for f in codec.data.fields[: codec.fields_before])
        body = [f"{u} = read()"] * codec.is_labelled
        body += _assigned([*data[:before], *reads, *data[before:]])
        body.append(f"{edges} += [({u}, {v}) for {v} in {children}]")
        yield from block(f"for {'_' if codec.is_labelled else u} in vertices", body)

    def _vertex_data(self, rows: Rows, at: str = "") -> tuple[list[str], list[Assignment]]:
        """An array for each field, and what reads one vertex's entries."""
        names, at = self._names, at or self._v
        arrays, entries = [], []
        for field in (field for field in rows.fields if not isinstance(field, LineEnd)):
            array = names[field.name] if field.name else names.new("values")
            arrays.append(self._array(array))
            entries.append((f"{array}[{at}]", self._value(field)))
            names.stand_for(field.name, entries[-1][0])
        return arrays, entries

    def _array(self, name: str) -> str:
        return f"{name} = [0] * {self._names.code(self._names.size + self._format.first_vertex, 2)}"

    def _lines(self, rows: Rows, name: str, loop: str) -> Iterator[str]:
        body = []
        for index, form in enumerate(rows.forms):
            fields = self._fields(form, taken=[])
            reads = [*_assigned(fields), f"{name}.append({tupled([each for each, _ in fields])})"]
            if test := _test_for(form, rows.forms[index + 1 :], self._names):
                body += block(f"{'elif' if index else 'if'} {test}", reads)
            else:  # any later form is read just as this one is
                body += block("else", reads) if index else reads
                break
        yield from (f"{name} = []", *block(loop, body))

    def _fields(self, form: Form, taken: list[str], number: str = "x") -> list[Assignment]:
        """A variable for each field of a line, beside those that are `taken`."""
        names, fields = self._names, []
        for field in (field for field in form if not isinstance(field, LineEnd)):
            wanted = _plain_name(field, number)
            wanted = "v" if wanted == "u" and self._u in taken else wanted
            taken.append(names[field.name] if field.name else names.unused(wanted, taken))
            fields.append((taken[-1], self._value(field)))
        return fields

    def _value(self, field: Field) -> str:
        match field:
            case Word():
                return "words.popleft()"
            case EdgeEnds():
                return "(read(), read())"
            case List():
                length = self._names.code(field.length)
                return f"[{self._value(field.item)} for _ in range({length})]"
            case Size(shift=-1):
                return "read() + 1"
        return "read()"


def _plain_name(field: Field, number: str) -> str:
    match field:
        case List():
            return "items"
        case EdgeNumber():
            return "edge"
        case Word():
            return "kind" if len(field.words) == 1 else "word"
        case Number() if field.low == field.high:
            return "kind"
    return "u" if field.is_vertex else number


def _assigned(assignments: Sequence[Assignment]) -> Iterator[str]:
    """On one line, but for the lists, whose lengths must have been read."""
    for is_list, group in groupby(assignments, lambda each: each[1].startswith("[")):
        pairs = list(group)
        for line in [[pair] for pair in pairs] if is_list else [pairs]:
            yield " = ".join(map(", ".join, zip(*line, strict=True)))


def _not_at(end: Sequence[int | str]) -> str:
    return " or ".join(f"words[{at}] != {literal(str(word))}" for at, word in enumerate(end))


def _test_for(form: Form, later: Sequence[Form], names: Names) -> str:
    """What holds of a line with this form, and of none that is read in another way."""
    tests = []
    for other in later:
        if (index := telling_field(form, other)) is not None:
            at = names.code(sum((field.width for field in form[:index]), Bound.of(0)))
            tests.append((index, _test_of(f"words[{at}]", form[index], other[index])))
    # A word must be ruled out before the same one is taken as a number.
    tests.sort(key=lambda test: (test[0], "int(" in test[1]))
    return " and ".join(dict.fromkeys(test for _, test in tests))


def _test_of(word: str, field: Field, other: Field) -> str:
    if own := _spellings(field):
        return f"{word} in {listed(own)}" if own[1:] else f"{word} == {literal(own[0])}"
    if others := _spellings(other):
        return f"{word} not in {listed(others)}"
    if field.span:
        return f"{field.span[0]} <= int({word}) <= {field.span[1]}"
    return f"int({word}) >= {field.shift}"


def _spellings(field: Field) -> Sequence[str]:
    """All that it can be written as, if that is a short list."""
    match field:
        case Word():
            return field.words
        case Number(options=tuple(options)) if options:
            return list(map(str, options))
        case Number() if field.span[0] == field.span[1]:
            return [str(field.span[0])]
    return ()
