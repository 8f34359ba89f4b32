"""A mistyped format is taken where its meaning is plain, and is otherwise corrected."""

import pytest

from treejudge import InputError
from treejudge.notation.syntax.parser import parse_format

START = "n=2..9 q=1..9; parents; "


def fields(clause):
    return [rows.forms for rows in parse_format(START + clause).tables]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"values {typed}", "values 0,1") for typed in ("0/1", "0|1", "0 or 1", "{0, 1}")),
        *((f"values {typed}", "values 1..9") for typed in ("1 to 9", "1~9", "1...9")),
        *((f"edges 1..{most}", "edges 1..1e6") for most in ("1 000 000", "1'000'000", "1_000_000")),
        *((f"letters {typed}", "letters RB") for typed in ('"RB"', "'RB'", "R/B", "{R,B}", "[RB]")),
        ("letters 0/1", "letters 01"),
        ("letters a-c", "letters abc"),
        ("letters a..cX..Z", "letters abcXYZ"),
        ("values -1/0/1", "values -1,0,1"),
        ("q lines vertex {0,1}", "q lines vertex 0,1"),
        ("q lines 1/2 vertex", "q lines 1,2 vertex"),
        ('q lines vertex letter "RB"', "q lines vertex R,B"),
        ("q lines of 'add' vertex", "q lines add vertex"),
        ("q lines 1, vertex, 1..9", "q lines 1 vertex 1..9"),
        ("q lines u vertex | q vertex", 'q lines "u" vertex | "q" vertex'),
        ("q lines vertex L | vertex R", 'q lines vertex "L" | vertex "R"'),
        ("q lines vertex, 0,1", "q lines vertex 0,1"),
        ("q lines 1 [2 values 0/1] 0/1|2 vertex", "q lines 1 [2 values 0,1] 0,1 | 2 vertex"),
        ("edges 1..100 100?..200?", "edges 1..100 100..200"),
        ("values 1..1e3/2", "values 1..500"),
    ],
)
def test_what_is_plain_is_taken(typed, meant):
    assert fields(typed) == fields(meant)


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        *((f"values {typed}", "values 1..100") for typed in ("1-100", "1 100", "[1, 100]")),
        ("values -5-5", "values -5..5"),
        ("values 1-n", "values 1..n"),
        ("values 10/20", "values 10,20"),
        ("values 1..200,000", "values 1..200000"),
        ("edges 1..100 500", "edges 1..100500"),
        ("edges 1..n -1", "edges 1..n-1"),
        ("edges 1..2 10^5", "edges 1..2*10^5"),
        ("edges down u v", "edges down"),
        ("edges vertex vertex 1..9", "edges 1..9"),
        ("edges n-1", "edges"),
        ("q lines 1..n / 2 vertex", "q lines 1..n/2 vertex"),
        *(
            (f"q lines 1 vertex{between}2 vertex", "q lines 1 vertex | 2 vertex")
            for between in (", ", ",", " or ", " / ", " ")
        ),
        ("q lines 1 vertex 1..9, 2 edge, 3", "q lines 1 vertex 1..9 | 2 edge | 3"),
        ("q lines add vertex ask vertex", "q lines add vertex | ask vertex"),
        ("q lines add or remove vertex", "q lines add,remove vertex"),
        ("q lines 1|2 vertex", "q lines 1,2 vertex"),
        ("q lines vertex R/B", "q lines vertex R,B"),
        ("q lines 1 vertex | 2 vertex value", "q lines 1 vertex | 2 vertex 1..1e9?"),
        ("q lines int int", "q lines 1..1e9? 1..1e9?"),
        ("q lines u vertex", "q lines vertex vertex"),
        ("q lines 1 Leaf", "q lines 1 leaf"),
        ("q lines 1 vertx", "q lines 1 vertex"),
    ],
)
def test_the_rest_is_refused_with_the_corrected_clause(typed, corrected):
    with pytest.raises(InputError) as caught:
        fields(typed)
    assert caught.value.text.en.endswith(f". Write: {corrected}")
    assert caught.value.text.zh.endswith(f"：{corrected}")
    assert fields(corrected)
