import pytest

from tests.pastes import ACCEPTED, FIXED, MANGLINGS, REFUSED
from tests.samples import PLANTS, REDBLACK
from treejudge import InputError, solve
from treejudge.basics import limits
from treejudge.problems.job import recognise
from treejudge.reading.tidy import decode, tidy


def fix_of(problem, text):
    with pytest.raises(InputError) as caught:
        solve(problem, text)
    return caught.value.fix


@pytest.mark.parametrize(("problem", "text", "output", "notice"), ACCEPTED)
def test_messy_input_gives_the_clean_result(problem, text, output, notice):
    result = solve(problem, text)
    assert result.output == output
    assert notice in "\n".join(result.notices) if notice else not result.notices


@pytest.mark.parametrize(("problem", "text", "line", "words"), REFUSED)
def test_bad_input_names_its_cause_and_line(problem, text, line, words):
    with pytest.raises(InputError) as caught:
        solve(problem, text)
    assert words in str(caught.value)
    assert caught.value.line == line


@pytest.mark.parametrize(("problem", "text", "label", "output"), FIXED)
def test_an_evident_fix_is_offered_and_works(problem, text, label, output):
    fix = fix_of(problem, text)
    assert fix.label.en == label
    assert solve(fix.problem or problem, fix.rewrite() if fix.rewrite else text).output == output


@pytest.mark.parametrize(("problem", "text"), [row[:2] for row in FIXED[:-1]])
def test_a_fix_keeps_the_headings_and_the_sample_output(problem, text):
    above, below = "\n样例\u3000１\nSample Input\n", "Sample Output\n\u2212300\n"  # noqa: RUF001
    fixed = fix_of(problem, text).rewrite()
    assert fix_of(problem, above + text + below).rewrite() == above + fixed + below


@pytest.mark.parametrize(
    ("problem", "text", "cause"),
    [
        ("plants", "3\n1 2\n2 3\n", "line 2: the first number counts the cases"),
        ("plants", "1\n0 1\n1 2\n", "line 2: the first number counts the cases"),
        ("plants", "2\n2\n1 2\n3\n1 2\n2 2\n", "looks numbered from 1"),
        ("plants", "1\n2\n0 1\n1\n", "numbers remain"),
        ("plants", "1\n4\n0 1\n1 2\n", "needs 3 edges and has 2"),
    ],
)
def test_a_fix_that_would_leave_a_fault_or_invent_a_case_is_not_offered(problem, text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        solve(problem, text)
    assert caught.value.fix is None


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_each_problem_is_recognised(mangle):
    assert recognise(tidy(mangle(PLANTS))).name == "plants"
    assert recognise(tidy(mangle(REDBLACK))).name == "redblack"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "gbk"])
def test_another_encoding_is_named(encoding):
    text = "样例\n" * (encoding == "gbk") + PLANTS
    with pytest.raises(InputError, match="not UTF-8"):
        tidy(decode(text.encode(encoding)))


def test_an_input_past_the_size_limit_is_refused():
    with pytest.raises(InputError, match="limit of 128 MB"):
        decode(bytes(limits.INPUT_BYTES + 1))


def test_an_error_far_into_a_long_input_has_the_right_line():
    edges = [f"{v} {v + 1}" for v in range(49_999)]
    edges[40_000] = "7 3"
    with pytest.raises(InputError, match="line 40003: the edge closes the cycle 3, 4, 5, 6, 7"):
        solve("plants", "\n".join(["1", "50000", *edges]))
