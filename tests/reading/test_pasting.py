import pytest

from tests.pastes import ACCEPTED, FIXED, MANGLINGS, REFUSED
from tests.samples import PLANTS, REDBLACK
from treejudge import InputError, limits, solve
from treejudge.job import recognise
from treejudge.reading.tidy import decode, tidy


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
    with pytest.raises(InputError) as caught:
        solve(problem, text)
    fix = caught.value.fix
    assert fix.label.en == label
    assert solve(fix.problem or problem, fix.rewrite() if fix.rewrite else text).output == output


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_each_problem_is_recognised(mangle):
    assert recognise(tidy(mangle(PLANTS))).name == "plants"
    assert recognise(tidy(mangle(REDBLACK))).name == "redblack"


def test_a_faulty_input_is_still_recognised_by_its_lines():
    assert recognise(tidy("3\n1 0 1 100\n2 1 -1\n2 3 1 400\n")).name == "redblack"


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
