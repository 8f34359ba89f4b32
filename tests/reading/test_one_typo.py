"""One typo in a valid input gets its line, under Auto too, and never passes in silence."""

from itertools import pairwise, product
from random import Random

import pytest

from tests.reading.test_auto import refusal
from tests.samples import PLANTS, REDBLACK, game_input, plants_input, random_game, random_tree
from treejudge import solve
from treejudge.problems.job import recognise
from treejudge.reading.tidy import tidy


def without_a_number(rng, words):
    words.pop(rng.randrange(len(words)))


def with_a_number_more(rng, words):
    words.insert(rng.randint(0, len(words)), str(rng.randint(0, 9)))


def with_a_letter(rng, words):
    words[rng.randrange(len(words))] += "o"


def with_a_far_vertex(rng, words):
    words[rng.randrange(2)] = "5000"


def with_a_loop(_, words):
    words[0] = words[1]


def twice(_, words):
    words += ["\n", *words]


def left_out(_, words):
    words.clear()


OF_AN_EDGE = [without_a_number, with_a_far_vertex, with_a_loop, twice, left_out]
OF_ANY_LINE = [with_a_number_more, with_a_letter]


def valid_lines(rng, problem):
    sizes = [rng.randint(1, rng.choice([2, 5, 60])) for _ in range(rng.choice([1, 1, 2, 4]))]
    if problem == "plants":
        text = plants_input(*(random_tree(rng, size * rng.choice([1, 9])) for size in sizes))
    else:
        text = game_input(*(random_game(rng, size, (1, rng.choice([3, 999]))) for size in sizes))
    return [line.split() for line in text.splitlines()]


def written(lines):
    return "".join(" ".join(words) + "\n" for words in lines)


def right_lines(lines, at, typo):
    """The lines that may be blamed. An edge that is left out shows only where its case ends."""
    if typo is not left_out:
        return [at + 1 + (typo is twice)]
    end = next((i for i in range(at, len(lines)) if len(lines[i]) == 1), len(lines))
    return [end + 1] if end < len(lines) else [end - 1, end]


@pytest.mark.slow
@pytest.mark.parametrize("typo", OF_AN_EDGE + OF_ANY_LINE)
@pytest.mark.parametrize("problem", ["plants", "redblack"])
def test_one_typo_gets_its_line(problem, typo):
    rng = Random(typo.__name__)
    for _ in range(40):
        lines = valid_lines(rng, problem)
        at = rng.choice(
            [i for i, words in enumerate(lines) if len(words) > 1 or typo in OF_ANY_LINE]
        )
        if typo is left_out and lines[0] == ["1"] and at == 1:
            continue  # what is left is a count of cases above a game
        typo(rng, lines[at])
        text = written(lines)
        right = right_lines(lines, at, typo)
        try:
            name, error, _ = refusal(text)
        except pytest.fail.Exception:  # the numbers are another valid input
            name = recognise(tidy(text)).name
            said = "\n".join(solve(name, text).notices)
            is_plants_on_one_line = (name, len(lines)) == ("plants", 2)
            assert is_plants_on_one_line or any(f"line {line}:" in said for line in right), text
            continue
        assert (error.line in right, error.fix) == (True, None), (str(error), text)
        assert name == problem or len(lines) < 4, text


def numbered_from_one(_, lines):
    for words in lines:
        if len(words) > 1:
            words[:2] = [str(int(word) + 1) for word in words[:2]]


def sizes_of(lines):
    return [words for words, below in pairwise(lines) if len(words) == 1 and len(below) > 1]


def with_a_size_too_small(rng, lines):
    words = rng.choice(sizes_of(lines))
    words[0] = str(int(words[0]) - 1)


def with_counts_of_edges(_, lines):
    for words in sizes_of(lines):
        words.append(str(int(words[0]) - 1))


def with_a_wrong_count(rng, lines):
    lines[0][0] = str(rng.choice([count for count in range(7) if str(count) != lines[0][0]]))


def without_the_count(_, lines):
    del lines[0]


@pytest.mark.parametrize(
    ("problem", "mistake"),
    [
        *product(["plants", "redblack"], [numbered_from_one, with_a_size_too_small]),
        *product(["plants"], [with_counts_of_edges, with_a_wrong_count, without_the_count]),
    ],
)
def test_a_fix_gives_back_the_very_input_that_was_meant(problem, mistake):
    rng = Random(mistake.__name__)
    for _ in range(40):
        lines = valid_lines(rng, problem)
        meant = written(lines)
        mistake(rng, lines)
        name, error, _ = refusal(written(lines)[:-1], problem)
        assert (name, error.fix.rewrite()) == (problem, meant)


def test_two_problems_samples_in_one_paste_are_not_read_as_games_in_silence():
    name, error, _ = refusal(PLANTS + REDBLACK)
    assert (name, error.line) == ("plants", 7)
    assert "line 2: " in solve("redblack", PLANTS + REDBLACK).notices[-1]
    assert "line 6: " in solve("redblack", REDBLACK + PLANTS).notices[-1]
