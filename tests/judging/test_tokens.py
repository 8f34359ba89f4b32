import pytest

from treejudge import InputError
from treejudge.judging.tokens import first_difference, first_leniency, parse_tolerance


@pytest.mark.parametrize(
    ("output", "tolerance"),
    [("1 2.5\nYES\n", None), ("\ufeff1\r\n2.5  YES", None), ("1.0000009 2.500002 YES", 1e-6)],
)
def test_what_a_judge_would_accept(output, tolerance):
    assert first_difference("1 2.5\nYES\n", output, tolerance) is None


@pytest.mark.parametrize(
    ("output", "tolerance", "marked", "words"),
    [
        ("1\n3 YES", None, ("2.5", "3"), "line 2, word 1: expected 2.5, got 3"),
        ("1\n3\nYES", None, ("2.5", "3"), "line 2: expected 2.5, got 3"),
        ("01 2.5 YES", None, ("1", "01"), "expected 1, got 01"),
        ("1 2.5001 YES", None, ("2.5", "2.5001"), "set a tolerance"),
        ("1 2.50001 YES", 1e-6, ("2.5", "2.50001"), "expected 2.5"),
        ("1 nan YES", 0.5, ("2.5", "nan"), "got nan"),
        ("1 1e999 YES", 0.5, ("2.5", "1e999"), "got 1e999"),
        ("1 2.5\n", None, ("YES", ""), "ends where YES"),
        ("1 2.5 YES 0", None, ("", "0"), "goes on with 0"),
    ],
)
def test_the_first_difference_is_marked_and_named(output, tolerance, marked, words):
    expected = "1 2.5\nYES\n"
    found = first_difference(expected, output, tolerance)
    assert (expected[slice(*found.expected)], output[slice(*found.got)]) == marked
    assert words in found.text.en


def test_a_tolerance_is_a_small_number():
    assert parse_tolerance("1e-6") == parse_tolerance(" 10^-6") == parse_tolerance(".000001")
    for text in ("", "nan", "-1e-6", "6", "1e6"):
        with pytest.raises(InputError):
            parse_tolerance(text)


def test_only_yes_and_no_pass_in_another_letter_case():
    assert first_difference("YES no", "Yes NO", None) is None
    assert "differs only in letter case" in first_difference("Bob", "BOB", None).text.en
    assert first_difference("Bob", "BOB", None, any_case=True) is None


@pytest.mark.parametrize(
    ("expected", "output", "allowed"),
    [
        ("1.000000000", "1.0", {"tolerance": 1e-9}),
        ("5", "5.0", {"tolerance": 0}),
        ("0.3333333333", "0.333333", {"tolerance": 1e-6}),
        ("YES", "Yes", {"tolerance": None, "any_case": True}),
    ],
)
def test_what_some_judges_take_is_no_difference_but_needs_permission(expected, output, allowed):
    assert first_difference(expected, output, None) is None
    assert f"prints {output} where {expected} is" in first_leniency(expected, output, None).en
    assert first_leniency(expected, output, **allowed) is None


def test_integers_get_no_leniency_however_close():
    assert first_difference("1000000007", "1000000008", None)
