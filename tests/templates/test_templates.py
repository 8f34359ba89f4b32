"""Under any format, a generator's input is valid, and the other templates read it rightly."""

import io
from contextlib import redirect_stdout
from random import Random
from typing import get_args
from unittest.mock import patch

import pytest

from tests.notation.test_validity import FORMATS, FURTHER_FORMATS, random_cases
from treejudge import InputError
from treejudge.notation.syntax.parser import parse_format
from treejudge.reading.reader import Reader
from treejudge.reading.strict import validate
from treejudge.templates import TemplateRole, template

YOUR_LINES = "# Your lines go here"

SETTINGS = [
    *("", "", "from 0", "cases 1..9", "cases 3..9; total n 40", "cases eof; from 0"),
    *("cases until 0 0", "even n", "odd k", "max-degree 3", "max-children 2", "total m 30"),
]
NUMBERS = [
    *("n=1..30 k=1..n q=0..9", "k=1..5 q=1..9; N=2..30", "n-1=0..20 k=0..n-1 q=1..2*n"),
    *("n=3,8,15 k=2..n/2+1 q=2..9 r=root", "k=1..9 n=k..30 q=k..n u=vertex v=other"),
    "n=2..9 k=1..2^n q=1..5 in=1..9 sum=in..9 read=A,B edges=0,1 e=edge-ends",
]
TREES = [
    *("edges", "edges {0}", "edges up any-root {0}", "edges down ordered", "edges ordered"),
    *("k edges down 1..9", "k edges", "parents", "parents any-root self", "parents forest -1"),
    *("parent lines ordered {0}", "parent lines root -1 {0} {1}", "{0} children labelled {1}"),
    *("children ordered", "left right -1 any-root {0}", "edges; parents any-root -1"),
]
DATA = [
    *("values {0}", "value lines {0} {1}", "letters R\\B", "permutation", "edge values {0}"),
    *("k vertices", "q values {0}", "q lines {0} {1} {2}", "q lines 1 {0} | 2 {1} {2} | 3"),
    *("q lines some add {0} | {1} {2}", "lines ask {0} | set {1} {2} until END", "n-1 lines {0}"),
    *("q lines vertex L {0} | vertex R", "q lines -5..-1 {0} | vertex {1} | -7,-9 {2}"),
]
FIELDS = [
    *("1..1e9", "-k..k", "0,1", "vertex", "vertex other", "vertex ancestor", "leaf", "edge"),
    *("edge-ends other", "edge-ends ancestor", "letter a..c", "add,cut", "vertex except root"),
    *("l=1..n r=l..n", "w=1..n x=w+1..n", "distinct 1..99", "distinct vertex", "0 at-leaves 1..9"),
    *("m=0..n [m vertices]", "m=1..4 / [m values 1..m]", "1..5 at-root distinct 1..99"),
    *("distinct vertex except u", "m=1..3 [m vertices except u,v]", "vertex other except v"),
]


def random_formats(count, rng):
    while count:
        clauses = [rng.choice(TREES), *rng.sample(DATA, 2)]
        rng.shuffle(clauses)
        clauses = [clause.format(*rng.sample(FIELDS, 3)) for clause in clauses]
        notation = "; ".join([rng.choice(SETTINGS), rng.choice(NUMBERS), *clauses])
        try:
            yield parse_format(notation)
        except InputError:
            continue
        count -= 1


def run(source, *arguments, text="", **variables):
    """Gives what it prints."""
    with (
        patch("sys.argv", ["program", *map(str, arguments)]),
        patch("sys.stdin", io.StringIO(text)),
        patch("sys.setrecursionlimit"),
        redirect_stdout(io.StringIO()) as printed,
    ):
        exec(source, variables)
    return printed.getvalue()


def variables_of_each_case(format, text):
    seen = []
    source = template(format, "trusted").replace(YOUR_LINES, "seen.append(dict(globals()))  #")
    run(source, text=text, seen=seen)
    return seen


def require_read_rightly(format, text):
    seen, first = variables_of_each_case(format, text), format.first_vertex
    assert list(seen[-1]["words"]) == list(map(str, format.last_line))
    for variables, case in zip(seen, Reader(format, text), strict=True):
        numbers = format.numbers(case)
        assert variables[format.size_name] == numbers.pop("n")
        for name, value in numbers.items():
            assert value in (variables.get(name), variables.get(f"{name}2"))
        rooted = case.rooted()
        children = set(range(case.vertices)) - {case.root, *case.other_roots}
        edges = [(rooted.parent[child] + first, child + first) for child in children]
        read = [
            (vertex, each[0] if isinstance(each, tuple) else each)
            for vertex, neighbours in enumerate(variables["adj"])
            for each in neighbours
        ]
        assert sorted(read) == sorted(edges + [edge[::-1] for edge in edges])


def require_sound_templates(format):
    generator = template(format, "generator")
    for seed, size in enumerate([1, 2, 3, 7, 50]):
        text = run(generator, seed, size)
        assert validate(format, text)[1] == []
        require_read_rightly(format, text)
    require_read_rightly(format, format.write_input(random_cases(format, 6, 1)))


@pytest.mark.parametrize("notation", FORMATS + FURTHER_FORMATS)
def test_every_kind_of_clause(notation):
    require_sound_templates(parse_format(notation))


@pytest.mark.parametrize(
    "notation",
    [
        "n=1..99 k=1..9; edges; 5 lines a=k..9 b=a..n",
        "n=1..1e5 k=1..1e9; edges; 5 lines a=k..1e9 b=a..n",
        "n=2..1e5; edges; 9 lines a=1..1e5 b=a+1..n",
        "n=1..50 m=1..50; edges; distinct values 1..m",
        "n=2..50; edges; value lines distinct vertex l=1..n l+1..n",
        "k=1..1e5; n=k..1e5; edges",
    ],
)
def test_a_generator_finds_the_few_numbers_that_fit_together(notation):
    require_sound_templates(parse_format(notation))


def test_random_formats():
    for format in random_formats(100, Random(1)):
        print(format.notation)
        require_sound_templates(format)


def test_data_and_queries_have_the_formats_own_names():
    format = parse_format(
        "n=1..9 q=1..9; values 1..9; value lines k=0..3 [k values 1..9]; edges up any-root 1..9; "
        "letters RB; q lines 1 vertex 1..9 | ask l=1..n r=l..n"
    )
    [read] = variables_of_each_case(format, "2 2  5 6  0 2 7 8  1 2 9  BR  1 2 3  ask 1 2")
    assert (read["values"], read["letters"]) == ([0, 5, 6], " BR")
    assert (read["k"], read["values2"]) == ([0, 0, 2], [0, [], [7, 8]])
    assert (read["edges"], read["root"]) == ([(2, 1, 9)], 2)
    assert read["adj"] == [[], [(2, 9)], [(1, 9)]]
    assert read["queries"] == [(1, 2, 3), ("ask", 1, 2)]


def test_a_generator_follows_its_seed_and_size():
    generator = template(parse_format("n=2..1e5 q=1..1e5; edges; q lines vertex"), "generator")
    assert run(generator, 1, 9) == run(generator, 1, 9) != run(generator, 2, 9)
    assert run(generator, 1, 9).startswith("9 ")
    assert run(generator, 1, 9).count("\n") <= 18


@pytest.mark.parametrize("format", [None, parse_format("cases 1..9; n=1..9; edges")])
def test_an_untouched_checker_takes_only_the_answer(format, tmp_path):
    def check(output):
        for name, content in [("in", b"1\n1\n"), ("out", output), ("ans", b"1 2\n")]:
            (tmp_path / name).write_bytes(content)
        run(template(format, "checker"), *(tmp_path / name for name in ("in", "out", "ans")))

    check(b"1\r\n2")
    for wrong in (b"", b"1", b"2 1", b"1 2 3", b"\xff"):
        with pytest.raises(SystemExit, match="differs"):
            check(wrong)


@pytest.mark.parametrize("role", get_args(TemplateRole))
def test_each_marks_where_the_users_lines_go(role):
    for format in (None, parse_format("cases eof; n=1..9; edges")):
        source = template(format, role)
        assert source.count(YOUR_LINES) == 1
        if role != "checker":
            run(source, 1, 5, text="2\n1 2\n")
