import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treejudge import InputError
from treejudge.generating.generate import example_input
from treejudge.notation.syntax.parser import parse_format
from treejudge.problems.registry import find_problem
from treejudge.reading.reader import Reader
from treejudge.reading.strict import validate


@pytest.mark.parametrize(
    "notation",
    [
        "n=1..2e5; edges",
        "n = 1 .. 2*10^5\r\nedges;",
        "\ufeffn\uff1d1..200000；edges",
        "n-1=0..2e5-1; edges",
        "N=1..2e5; edges; N-1 values 1..N",
        "cases 1..10, n=1..2e5, values 1,-1, edges 1..9, 2 lines vertex, vertex,",
        "1 ≤ n ≤ 2×10^5; edges",
        "n=max(1,-5)..min(3e5, (7+1)/2*5e4); edges",
        "n=1?..2e5?; edges",
    ],
)
def test_ways_of_writing_a_range(notation):
    assert parse_format(notation).sizes() == range(1, 200_001)


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("", "n, the number of vertices, is missing"),
        ("n=1..9", "the tree is missing"),
        ("n=1..9; edge", "clause “edge”, the words fit no kind"),
        ("edges; n=1..9", "must be given earlier"),
        ("2<=n,q<=1e5; edges", "its own range"),
        ("n=9..1; edges", "is empty"),
        ("n=0..9; edges", "n can be below 1"),
        ("n=1..9 k=1..m; edges", "“m” is not an earlier"),
        ("n=1..9 k=10..n; edges", "is empty"),
        ("n=1..1e6 k=n+1..n; edges", "no numbers satisfy"),
        ("n=1..9 q=1..9; edges; q lines vertices", 'in quotes: "vertices"'),
        ("n=1..9 q=1..9; edges; q lines vertex and vertex", "that very word"),
        ("n=1..9; edges; letters lowercase", "each written once"),
        ("n=1..9; children ordered any-root", "ordered cannot go with any-root"),
        ("n=1..9 q=1..9; edges; q lines ancestor", "needs a vertex before it"),
        ("n=1..9 q=1..9; parents forest 0; q lines edge", "edge cannot go with forest"),
        ("n=1..9 q=1..9; edges; q lines vertex except k", "an earlier vertex's name"),
        ("n=1..9; edges; lines 0..5 until 0", "taken for the end"),
        ("cases until 0; k=-1..1 n=1..9; edges", "taken for the line that ends"),
        ("n=1..9 k=0..n m=1..n/k; edges", "a divisor can be below 1"),
        ("n=1..9 k=1..__import__('os'); edges", "is not a bound"),
        ("n=1..9 k=1..(((9^64)^64)^64)^64; edges", "64 bits"),
        ("n=1..9 k=1..((((((0-9^9)^64)^64)^64)^64)^64); edges", "can be negative"),
        ("n=1..99 k=1..2^n; edges", "64 bits"),
        ("n=1..9; edges; 1 line some 1 | some 2", "no numbers satisfy"),
        ("n=1..9; edges; 2 lines some 1..2 | 2..3", "tells them apart"),
        ("n=2..9 m=1..n; m edges; 1 line vertex ancestor", "the forest's roots"),
        ("n=2..9 m=1..n; m edges; max-children 2", "the forest's roots"),
        ("cases 1..9; total n*m 50; n=2..9 m=1..n; m edges", "no total"),
        ("n=1..9; left right 1", "below the first vertex"),
        ("n=3..9; edges; max-degree 1", "no numbers satisfy"),
        ("n=5..9; edges; distinct values 1..4", "no numbers satisfy"),
        ("n=1..1e5 q=1..1e5; edges; q lines k=1..n [k vertices]", "as in total k"),
        ("n=1..9 q=1..9; edges; q lines vertex | vertex vertex", "tells them apart"),
        ("n=1..9 q=1..9; edges; q lines leaf | vertex", "tells them apart"),
        ("cases 5..9; total n 4; n=1..9; edges", "both the totals"),
        ("n=1..1e9; edges", "past the limit of 1,000,000"),
        ("n=1..9; values 1..1e19; edges", "64 bits"),
        ("cases 1e6..1e7; n=1000..2000; edges", "past the limit of 6,000,000 numbers"),
    ],
)
def test_a_bad_format_gets_its_cause_and_an_example(notation, words):
    with pytest.raises(InputError, match="Example: ") as caught:
        parse_format(notation)
    assert words in str(caught.value)


WORDS = (
    "; ; ; | n=1..6 n=3 k=1..n k=n-2..4 q=0..3 r=root s=other edges parents parent values value "
    "lines letters permutation vertices vertex other cases eof until total from ordered up down "
    "any-root self n k q 0 1 -1 1..3 1,-1 0..k l=k..n AB "
    "leaf ancestor edge edge-ends letter [ ] / except distinct forest root children labelled left "
    'some right max-degree max-children even odd 2 n/2 k=0..n , "edge"'
)
STARTS = ["edges", "parents", "children", "left right 0", "edges; k lines", "edges; lines 7"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=5), st.sampled_from(STARTS))
def test_any_words_are_refused_or_give_valid_input(words, tree):
    try:
        problem = find_problem("tree", f"n=1..6 k=1..n; {tree} {' '.join(words)}")
    except InputError as error:
        assert all(error.text)
    else:
        assert validate(problem.format, example_input(problem))[0] >= 1


QUERIES = "n=1..9 q=1..9; values 1..9; edges; q lines 1 vertex 1..9 | 2 vertex"


@pytest.mark.parametrize(
    ("notation", "text", "words"),
    [
        (QUERIES, "2 1\n1 10\n1 2\n2 1\n", "line 2: 10 is outside 1..9"),
        (QUERIES, "2 1\n1\n1 2\n2 1\n", "line 2: the line has 1 number and should have 2"),
        (QUERIES, "2 1\n1 1\n0 1\n2 1\n", "line 3: vertex 0 is out of range (1 to 2)"),
        (QUERIES, "2 1\n1 1\n1 2\n2 3\n", "line 4: vertex 3 is out of range"),
        (QUERIES, "2 1\n1 1\n1 2\n3 1\n", "line 4: no form of line"),
        (QUERIES, "2 2\n1 1\n1 2\n2 1\n", "line 4: the input ends in the middle"),
        (QUERIES, "2 1\n1 1\n1 2\n2 1\n2 1\n", "line 5: more follows"),
        (QUERIES, "2 1\r\n1 1\r\n1 2\r\n2 1\r\n", "line 1: the line holds a carriage return"),
        ("n=1..9 k=1..n; edges", "2 3\n1 2\n", "k = 3 is outside 1..2"),
        (
            "n=1..9; value lines l=1..9 r=l..9; edges",
            "2\n1 1\n5 4\n1 2\n",
            "line 3: r = 4 is outside 5..9",
        ),
        ("n=1..9; parent lines any-root 0 0,1", "2\n2 1\n0 2\n", "line 3: 2 is outside 0,1"),
        ("n=1..9 q=0..9; edges; q lines some 1 | 2", "1 0\n", "line 1: none of these lines"),
        ("n=1..9 k=1..2^n; edges", "2 5\n1 2\n", "k = 5 is outside 1..4"),
        ("n=1..9; edges down", "3\n1 2\n3 2\n", "line 3: with 1 as the root"),
        ("n=1..9; edges up any-root", "3\n1 2\n1 3\n", "wrong way round"),
        ("n=1..9; parents ordered", "3\n3 1\n", "not smaller than its child"),
        ("n=1..9; children ordered", "3\n1 3\n0\n1 2\n", "line 4: the parent is not smaller"),
        ("n=1..9; parents", "3\n3 2\n", "line 2: the edge repeats"),
        ("n=1..9; parents", "1\n", "line 2: a list with nothing in it"),
        ("n=1..9; parents any-root 0", "2\n0 0\n", "and 2 do"),
        ("n=1..9; edges; permutation", "2\n1 2\n2 2\n", "2 comes a second time"),
        ("n=1..9; edges; letters RB", "2\n1 2\nRG\n", "each from RB"),
        ("cases 1..9; total n 3; n=1..9; edges", "2\n2\n1 2\n2\n1 2\n", "case 2, line 4: the sum"),
        ("cases until 0; n=1..9; edges", "2\n1 2\n", "does not end with the line “0”"),
    ],
)
def test_what_breaks_a_format_is_named_with_its_line(notation, text, words):
    with pytest.raises(InputError) as caught:
        validate(parse_format(notation), text)
    assert words in str(caught.value)


def test_a_value_out_of_range_is_only_noticed_when_reading_a_paste():
    reader = Reader(parse_format(QUERIES), "2 1 1 10 1 2 2 1")
    assert [list(case.tables[2].columns[0][0]) for case in reader] == [[1, 10]]
    assert [notice.en for notice in reader.notices.values()] == [
        "case 1, line 1: 10 is outside 1..9"
    ]


@pytest.mark.parametrize(
    ("limits", "seconds", "megabytes"),
    [("time 2s; memory 256MB", 2, 256), ("time 500 ms; memory 1.5 GiB", 0.5, 1536)],
)
def test_the_limits_of_the_judge(limits, seconds, megabytes):
    format = parse_format(f"{limits}; n=1..9; edges")
    assert (format.seconds, format.memory_bytes) == (seconds, megabytes * 2**20)


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("n=1..9, q=1..9, edges, q lines vertex", "write: n=1..9 q=1..9; edges; q lines vertex"),
        ("n=1..9; edges; 1 line \udcb2\udce9", "not plain UTF-8"),
    ],
)
def test_a_format_whose_meaning_is_not_plain_is_refused(notation, words):
    with pytest.raises(InputError) as caught:
        parse_format(notation)
    assert words in str(caught.value).encode().decode()


def test_the_limit_on_vertices_is_on_the_size_as_written():
    assert parse_format("n-1=1..1e6; parents; values 0,1").sizes()[-1] == 10**6 + 1
    with pytest.raises(InputError, match="past the limit of 1,000,000"):
        parse_format("n-1=1..1e6+1; parents")


def test_a_question_mark_says_that_a_bound_is_unconfirmed():
    format = parse_format("n=2..100?; edges 1..9; letters R?; 1 line ? 1?..n")
    assert format.unconfirmed == ("n=2..100?", "1?..n")


@pytest.mark.parametrize("letters", ["01?", "[]", "()?"])
def test_an_alphabet_may_hold_the_marks_of_the_notation(letters):
    format = parse_format(f"n=1; letters {letters}; edges")
    assert not format.unconfirmed
    assert all(validate(format, f"1\n{letter}\n") == (1, []) for letter in letters)


@pytest.mark.parametrize(
    ("clauses", "cause"),
    [
        ("children labelled; 3 lines edge", "edge cannot go with labelled"),
        ("children labelled; edge values 1..9", "edge values cannot go with labelled"),
        ("parents forest 0; edge values 1..9", "edge values cannot go with forest"),
        ("parents forest 0; 3 lines edge", "edge cannot go with forest"),
    ],
)
def test_edges_that_have_no_numbers_cannot_be_named_by_them(clauses, cause):
    with pytest.raises(InputError, match=cause):
        parse_format(f"n=2..9; {clauses}")
