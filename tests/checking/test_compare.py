import pytest

from treejudge.checking.compare import compare
from treejudge.registry import PROBLEMS

RIGHT, WRONG, FORMAT = "accepted", "wrong answer", "format fault"


@pytest.mark.parametrize(
    ("output", "overall", "cases", "words"),
    [
        ("$100\n$175\n", RIGHT, [RIGHT, RIGHT], None),
        ("\ufeff$100\r\n$175", RIGHT, [RIGHT, RIGHT], None),
        ("$100\n$175 \n", RIGHT, [RIGHT, RIGHT], "line 2: there are spaces at the end"),
        ("$100\n$200\n", WRONG, [RIGHT, WRONG], None),
        ("$100\n$175.5\n", WRONG, [RIGHT, WRONG], None),
        ("100\n200\n", WRONG, [FORMAT, WRONG], "the $ is missing"),
        ("Case 1: $100\n$175.00\n", FORMAT, [FORMAT, FORMAT], "written otherwise"),
        (" $100\n$175\n", FORMAT, [FORMAT, RIGHT], "written otherwise"),
        ("$100\n\n$175\n", FORMAT, [RIGHT, RIGHT], "line 2: the output has a blank line"),
        ("$100\n$175\n\n", FORMAT, [RIGHT, RIGHT], "line 3: the output has a blank line"),
        ("$100\n", FORMAT, [RIGHT, FORMAT], "the line is missing"),
        ("", FORMAT, [FORMAT, FORMAT], "the line is missing"),
        ("$100\n$175\n$175\n", FORMAT, [RIGHT, RIGHT], "line 3: the output has 1 extra line"),
        ("n=2\n$100\nn=3\n$175\n", FORMAT, [RIGHT, RIGHT], "line 1: the output has 2 extra lines"),
        ("$0\n$100\n$175\n", FORMAT, [RIGHT, RIGHT], "line 1: the output has 1 extra line"),
        ("$100 (1 plant)\n$1.75e+02\n", FORMAT, [FORMAT, FORMAT], "written otherwise"),
        ("$100$175", FORMAT, [RIGHT, RIGHT], "a line of its own"),
        ("$100\nnan\n", FORMAT, [RIGHT, FORMAT], "no number"),
        ("$100\n$" + "9" * 5000, WRONG, [RIGHT, WRONG], None),
    ],
)
def test_verdicts(output, overall, cases, words):
    result = compare(PROBLEMS["plants"].format, [100, 175], output)
    remarks = [*result.faults, *result.notes, *(c.fault for c in result.cases if c.fault)]
    assert (result.verdict, [case.verdict for case in result.cases]) == (overall, cases)
    assert words in "\n".join(text.en for text in remarks) if words else not remarks


def test_a_wrong_value_is_shown_before_an_earlier_format_fault():
    assert compare(PROBLEMS["redblack"].format, [5, -5], "+5\n5\n").first_wrong == 1
