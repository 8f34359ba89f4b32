"""A slash stands for a line end."""

from random import Random

import pytest

from tests.notation.test_validity import FORMATS
from treejudge import InputError
from treejudge.basics import limits
from treejudge.generating.generate import generate
from treejudge.guessing import guess_format
from treejudge.notation.syntax.parser import parse_format
from treejudge.problems.registry import find_problem
from treejudge.reading.reader import Reader
from treejudge.reading.strict import validate

PATH = "5/1 2/2 3/4 3/4 5"
EDGES = "3 1/1 2/4 3/3 5"

GUESSES = {
    PATH: "n=2..100?; edges",
    "5/1 1 2 3": "n=2..100?; parents",
    "4/0 0 1/0 1 1 0": "from 0; n=2..100?; parents; values 0,1?",
    "5/3 1 -1 3 1": "n=2..100?; parents any-root -1",
    "2/1/1/5/3 1 3 3 1": "cases 1..100?; n=1..100?; parents any-root self",
    "3/1//4/1 1 2/2/1": "cases 1..100?; n=1..100?; parents",
    "5/1 7/2 1/3 2500/1 1": "n=2..100?; parent lines 1..5000?",
    "5/3 1/1 1/-1 0/2 1/3 0": "n=2..100?; parent lines any-root -1 0,1?",
    f"5/7/-3/1/1/120/{EDGES}": "n=2..100?; value lines -1000..1000?; edges",
    f"5/{EDGES}/10010": "n=2..100?; edges; letters 01",
    f"5/RBBRB/{EDGES}": "n=2..100?; letters BR; edges",
    f"5/abaca/{EDGES}": "n=2..100?; letters a..z?; edges",
    f"5 2 998244353/4 3/{EDGES}": "n=2..100? k=1..n? x=1..1e9?; k vertices; edges",
    f"5 4/{EDGES}": "n=2..100? k=n-1?; edges",
    f"5/{EDGES}/2/3 1/5 4": "n=2..100?; edges; q=1..100?; q lines vertex vertex",
    f"5 3/4 2 5 2 1/{EDGES}/2 3/1 5 70/2 3": (
        "n=2..100? q=1..100?; values 1..10?; edges; q lines 1 vertex 1..100? | 2 vertex"
    ),
    f"5 4/{EDGES}/1 3/2 3/1 5/2 4": "n=2..100? q=1..100?; edges; q lines 1 vertex | 2 vertex",
    f"5 2/{EDGES}/Q 3/ADD 1 -7": (
        "n=2..100? q=1..100?; edges; q lines ADD vertex -10..10? | Q vertex"
    ),
    f"{PATH}/3/2 1/3 1": "cases eof; n=2..100?; edges",
    "4 7/1 2 3/1 3 1/1 4 8/0 0": "cases until 0 0; n=2..100? k=1..10?; edges 1..10?",
    "5/1 1 2 2/40 0 7 9": "n=2..100?; parents; edge values 0..100?",
    "6/-1 1 -1 3 3 1": "n=2..100?; parents forest -1",
    "5/2 3/0 0/4 5/0 0/0 0": "n=2..100?; left right 0",
    "5/2 2 3/0/2 4 5/0/0": "n=2..100?; children",
    "4/1 2 2 3/0 0/2 1 0/3 0": "from 0; n=2..100?; children labelled any-root",
    f"5/{EDGES}/1 2/2 3/3 4/4 5": "n=2..100?; edges; edges",
    "4/1 2 a/3 2 c/2 4 a": "n=2..100?; edges letter a..z?",
    f"5/{EDGES}/00110": "n=2..100?; edges; letters 01",
    f"5 3/{EDGES}/3 1 2 5/1 4/4 2 3 4 5": (
        "total k 100?; n=2..100? q=1..100?; edges; q lines k=1..n? [k vertices]"
    ),
    # A type and an update's value could both be vertices.
    f"5 3/9 9 9 9 9/{EDGES}/1 3 2/2 4 5/1 5 1": (
        "n=2..100? q=1..100?; values 1..10?; edges; q lines 1 vertex 1..n? | 2 vertex 1..n?"
    ),
    "4/1 0 1 9/3 2 -1 3/0 4 1 4/2 1 1 5": "from 0; n-1=1..100?; edges -1,1? 1..10?",
}


def lines(sample):
    return sample.replace("/", "\n") + "\n"


@pytest.mark.parametrize(("sample", "notation"), GUESSES.items())
def test_each_kind_of_clause_is_guessed(sample, notation):
    assert guess_format(lines(sample)).notation == notation
    validate(parse_format(notation), lines(sample))


@pytest.mark.parametrize(
    ("sample", "clause"),
    [
        ("4/1 2/1 3/3 4", "“edges down”"),
        ("4/1 3/2 3/3 4", "“edges up any-root”"),
        ("4/1 3/2 3/2 4", "“edges ordered”"),
        ("5/1 1 2 3", "“parents ordered”"),
        (f"5/2 1 5 4 3/{EDGES}", "“permutation”"),
        (f"5 3/{EDGES}", "“root”"),
        (f"5 1/{EDGES}/3", "also fits: n=2..100? k=1..n?; edges; k vertices"),
    ],
)
def test_what_may_be_chance_is_only_suggested(sample, clause):
    guess = guess_format(lines(sample))
    assert clause.strip("“”") not in guess.notation
    assert any(clause in note.en for note in guess.notes)


def test_a_sample_with_no_pattern_gets_no_note():
    assert not guess_format(lines(PATH)).notes


def test_numbers_that_may_be_parents_by_chance_are_called_a_loose_fit():
    assert guess_format(lines("3/1 1/1 7/2 1")).is_loose
    assert not guess_format(lines("5/1 1 2 3")).is_loose


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "with its line breaks"),
        ("5 1 2 1 3 3 4 3 5", "with its line breaks"),
        (lines("4 5/1 2/2 3/3 4/4 1/1 3"), "4 vertices and 5 edges"),
        (lines("6/1 2/2 3/3 4/5 6"), "no size was found with edges"),
        (lines(f"{PATH}/2 x 3 ?"), "other lines were not understood"),
        (lines(PATH) + " " * limits.SAMPLE_BYTES, "limit of 8 MB"),
    ],
    ids=range(6),
)
def test_a_sample_with_no_format_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        guess_format(text)


def assert_valid_under_its_guess(text):
    reader = Reader(parse_format(guess_format(text).notation), text)
    assert list(reader)
    assert not reader.notices, text


@pytest.mark.slow
@pytest.mark.parametrize("notation", FORMATS[:9])
def test_generated_input_is_valid_under_its_guess(notation):
    problem = find_problem("tree", notation)
    for seed in range(3):
        assert_valid_under_its_guess(generate(problem, "random", 8, None, seed))


@pytest.mark.slow
def test_a_damaged_sample_is_refused_or_valid_under_its_guess():
    rng, guessed = Random(1), 0
    for sample in list(GUESSES) * 3:
        words = lines(sample).replace("\n", " \n ").split(" ")
        words[rng.randrange(len(words))] = rng.choice(["", "\n", "0", "-1", "2", "03", "x", "1 1"])
        try:
            guess_format(text := " ".join(words))
        except InputError:
            continue
        assert_valid_under_its_guess(text)
        guessed += 1
    assert guessed > 10


@pytest.mark.slow
def test_a_large_sample_is_guessed_like_a_small_one():
    notation = "n=30000 q=30000; values 1..1e9; edges; q lines 1 vertex 1..1e9 | 2 vertex"
    text = generate(find_problem("tree", notation), "random", 30_000, None, 0)
    assert guess_format(text).notation == (
        "n=2..5e4? q=1..5e4?; values 1..1e9?; edges; q lines 1 vertex 1..1e9? | 2 vertex"
    )
