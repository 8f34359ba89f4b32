"""Each format against a plain statement of what it means, on every input of a few vertices.

The validator must accept just those inputs, and the generator must reach them all.
"""

from itertools import permutations, product
from random import Random

import pytest

from treejudge import InputError
from treejudge.generating.random_cases import LabelledTree, make_case
from treejudge.notation.cases.choices import Choices
from treejudge.notation.syntax.parser import parse_format
from treejudge.reading.strict import validate


def upwards(parent, vertex):
    """The vertex and those above it, or nothing if they go round. `parent` is a dict."""
    path = [vertex]
    while parent.get(path[-1]) and len(path) < 9:
        path.append(parent[path[-1]])
    return path if len(path) < 9 else []


def trees(size, roots=(1,)):
    vertices = range(1, size + 1)
    for row in product(range(size + 1), repeat=size):
        parent = dict(zip(vertices, row, strict=True))
        found = tuple(v for v in vertices if not parent[v])
        if all(upwards(parent, v) for v in vertices) and roots in (None, found):
            yield parent


def row(parent):
    return list(parent.values())[1:]


def children(parent, vertex):
    return [child for child in parent if parent[child] == vertex]


def sides(family):
    return set(permutations([*family, 0, 0][:2]))


def with_each(lines, size=3):
    return [[[size], row(p), *rest] for p in trees(size) for rest in lines(p)]


MEANINGS = {
    "n=3; parents forest 0": [[[3], p.values()] for p in trees(3, None)],
    "n=3 m=0..2; m edges": [
        [[3, m], *edges]
        for m in range(3)
        for edges in permutations(permutations([1, 2, 3], 2), m)
        if len(set(map(frozenset, edges))) == m
    ],
    "n=3 m=1..2; m edges down": [
        [[3, len(edges)], *edges]
        for p in trees(3, None)
        for edges in permutations((p[v], v) for v in p if p[v])
        if edges
    ],
    "n=3; parents; values 0 at-leaves 1,2": with_each(
        lambda p: ([row] for row in product(*([0] if children(p, v) else [1, 2] for v in p)))
    ),
    "n=3; parents root 0": [[[3], p.values()] for p in trees(3)],
    "n=4; parents; max-children 2": [
        [[4], row(p)] for p in trees(4) if all(len(children(p, v)) <= 2 for v in p)
    ],
    "n=4; parents; max-degree 2": [
        [[4], row(p)] for p in trees(4) if all(len(children(p, v)) + (v > 1) <= 2 for v in p)
    ],
    "n=3; children": [
        [[3], *([len(family), *family] for family in families)]
        for p in trees(3)
        for families in product(*(permutations(children(p, v)) for v in p))
    ],
    "n=2; children labelled any-root": [
        [[2], *lines] for u, v in [(1, 2), (2, 1)] for lines in permutations([[u, 1, v], [v, 0]])
    ],
    "n=3; left right 0": [
        [[3], *lines] for p in trees(3) for lines in product(*(sides(children(p, v)) for v in p))
    ],
    "n=3; parents; parents": with_each(lambda _: ([row(other)] for other in trees(3))),
    "n=3; parents; 1 line leaf": with_each(lambda p: ([[v]] for v in p if not children(p, v))),
    "n=3; parents; 1 line vertex ancestor": with_each(
        lambda p: ([[v, above]] for v in p for above in upwards(p, v))
    ),
    "n=3; parents forest 0; 1 line vertex ancestor": [
        [[3], p.values(), [v, above]] for p in trees(3, None) for v in p for above in upwards(p, v)
    ],
    "n=3; parents; 1 line edge": with_each(lambda _: [[[1]], [[2]]]),
    "n=3; parents; 1 line edge-ends": with_each(
        lambda p: ([ends] for v in (2, 3) for ends in permutations([v, p[v]]))
    ),
    "n=3; parents; 1 line k=0..2 [k vertices except 1]": with_each(
        lambda _: ([[k, *some]] for k in range(3) for some in permutations([2, 3], k))
    ),
    "n=2; parents; total k 3; 2 lines k=1..3": with_each(
        lambda _: [[[1], [1]], [[1], [2]], [[2], [1]]], 2
    ),
    "n=2; parents; distinct values 1..3": with_each(
        lambda _: ([pair] for pair in permutations([1, 2, 3], 2)), 2
    ),
    "n=1..2; parents; total lines 1; lines 0 edge | 1 vertex until 2": [
        *([[1], [], *lines, [2]] for lines in ([], [[1, 1]])),
        *([[2], [1], *lines, [2]] for lines in ([], [[0, 1]], [[1, 1]], [[1, 2]])),
    ],
    "n=3; parents; 2 lines distinct vertex": with_each(
        lambda _: ([[u], [v]] for u, v in permutations([1, 2, 3], 2))
    ),
    "n=2; parents; 2 lines 1 distinct vertex except 1 | 2 vertex": with_each(
        lambda _: [
            lines for lines in product([[1, 2], [2, 1], [2, 2]], repeat=2) if lines != ([1, 2],) * 2
        ],
        2,
    ),
    "n=2; parents; q=0..2; q lines 0 | some 1 | 2": with_each(
        lambda _: (
            [[q], *lines]
            for q in (1, 2)
            for lines in product([[0], [1], [2]], repeat=q)
            if [1] in lines
        ),
        2,
    ),
    "n=2; parents; k=0..2; 1 line 2^k": with_each(lambda _: ([[k], [2**k]] for k in range(3)), 2),
    "n=1..3 k=1..n/2; parents ordered; odd n": [[[3, 1], [1, 1]], [[3, 1], [1, 2]]],
}


def text_of(lines):
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def is_valid(format, text):
    try:
        return bool(validate(format, text))
    except InputError:
        return False


@pytest.mark.parametrize("notation", MEANINGS)
def test_the_validator_accepts_just_what_is_meant(notation):
    format, meant = parse_format(notation), set(map(text_of, MEANINGS[notation]))
    near = {
        text[:at] + digit + text[at + 1 :]
        for text in meant
        for at in range(len(text))
        for digit in "01234" * text[at].isdigit()
    }
    assert {text for text in near if is_valid(format, text)} == meant


@pytest.mark.slow
@pytest.mark.parametrize("notation", MEANINGS)
def test_the_generator_makes_just_what_is_meant(notation):
    format, meant = parse_format(notation), set(map(text_of, MEANINGS[notation]))
    choices, made = Choices(Random(1)), set()
    for attempt in range(20_000):
        tree = LabelledTree(
            format, choices.second_tree(choices.rng.choice(format.sizes())), choices
        )
        made.add(format.write_input([make_case(format, tree, choices)]))
        if attempt > 200 and made >= meant:
            break
    assert made == meant
