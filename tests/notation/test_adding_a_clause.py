"""A codec, a clause and a field are one class each. Nothing else has to know of them."""

from functools import partial

from tests.hunts import hunted
from treejudge.basics.case import Table
from treejudge.basics.language import Text
from treejudge.notation.bounds.bound import Bound
from treejudge.notation.clauses.clause import Clause
from treejudge.notation.clauses.rows import Rows
from treejudge.notation.fields.vertices import Vertex
from treejudge.notation.syntax.parser import CLAUSES, FIELDS, parse_format
from treejudge.notation.trees.codec import Codec
from treejudge.problem import Problem
from treejudge.problems.tree.lesson import OwnLesson
from treejudge.reading.reader import Reader


class TwoRows(Codec):
    """A line of parents, then a line of their children."""

    @classmethod
    def parse(cls, words, parsing):
        return cls(parsing) if words == ["two", "rows"] else None

    def read(self, source, reader):
        rows = [source.take(1, reader.size - 1) for _ in range(2)]
        ends = tuple([vertex - 1 for vertex in source.column(row)] for row in rows)
        self.keep(source, reader, ends, rows[0])

    def write(self, case, _tables):
        return "".join(" ".join(str(vertex + 1) for vertex in row) + "\n" for row in case.ends)


class Backwards(Clause):
    """A number for each vertex, from the last to the first."""

    @classmethod
    def parse(cls, words, parsing):
        if words[0] == "backwards":
            return cls(Rows("vertex", parsing.size, parsing.line(words[1:])))
        return None

    def __init__(self, rows):
        self.tables = [rows]

    def read(self, source, reader):
        taken, [rows] = source.take(1, reader.size), self.tables
        reader.tables[rows] = Table.plain("vertex", reader.size, [source.column(taken)[::-1]])
        reader.starts[rows] = taken[::-1]

    def write(self, _case, tables):
        [[column]] = tables[self.tables[0]].columns
        return " ".join(map(str, column[::-1])) + "\n"


class Child(Vertex):
    """Any vertex but the root."""

    keyword = "child"

    def conditions(self, _earlier):
        return [(Bound.of(2), self.size)]

    def repaired(self, column, _line):
        return [vertex or 1 for vertex in column]

    def faults(self, column, _line):
        return ((row, Text("the root", "根")) for row, vertex in enumerate(column) if not vertex)


FORMAT = parse_format(
    "n=1..50 q=1..50; two rows; backwards 1..99; q lines child",
    (*CLAUSES, TwoRows, Backwards),
    (Child, *FIELDS),
)


def test_they_are_generated_validated_shrunk_and_drawn():
    def asks_of_a_heavy_grandchild(trial):
        [case] = Reader(FORMAT, trial.text)
        [[values]], [[asked]] = (table.columns for table in case.tables[-2:])
        return any(values[vertex] >= 7 and case.rooted().depths[vertex] > 1 for vertex in asked)

    problem = Problem("outside", FORMAT, None, partial(OwnLesson, FORMAT))
    hunt = hunted(problem, asks_of_a_heavy_grandchild, lambda _: False)
    assert hunt.finding.text == "3 1\n1 2\n2 3\n7 1 1\n3\n"
    drawn = problem.lesson(hunt.finding.cases[0], {}).describe([0, 1, 2])
    assert (drawn["values"], drawn["marked"]) == (["1", "1", "7"], ["", "", "q1"])


def test_their_promises_are_checked():
    reader = Reader(FORMAT, "2 1\n1\n2\n5 5\n1\n")
    assert len(list(reader)) == 1
    assert str(reader.cursor.first_breach) == "case 1, line 5: the root"
