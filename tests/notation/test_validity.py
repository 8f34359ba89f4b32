"""Under every kind of clause, what is generated or shrunk is valid, and reads back as itself."""

from random import Random
from zlib import crc32

import pytest

from tests.hunts import crashed, drive, set_up
from treejudge.generating.generate import example_input
from treejudge.generating.random_cases import LabelledTree, make_case
from treejudge.generating.recipe import Size
from treejudge.generating.recipe_book import RecipeBook
from treejudge.hunting.shrinking.attempts import Attempts
from treejudge.hunting.shrinking.shrink import Shrinker
from treejudge.judging.referee import Referee
from treejudge.notation.cases.choices import Choices
from treejudge.notation.fields.numbers import nearest
from treejudge.problems.registry import find_problem
from treejudge.reading.reader import Reader
from treejudge.reading.strict import validate

FORMATS = [
    "n=1..40; parents",
    "n=1..40 q=1..40; values 1..1e9; edges; q lines 1 vertex 1..1e9 | 2 vertex",
    "n=1..40; value lines -128..127 0,5; edges up any-root",
    "cases 1..9; total n 50; total q 50; n=1..40 q=1..40; edges; permutation; "
    "q lines l=1..n r=l..n vertex",
    "from 0; cases eof; n-1=1..20; edges 1,-1 1..1e6",
    "cases until 0 0; n=1..40 k=1..n; edges down 0..k",
    "n=2..40 k=1..n-1 s=vertex t=other; edges ordered; letters RB",
    "n=1..40 m=1..n; m vertices; parents ordered; letters 01",
    "cases 2..3; n=3..40 r=root; edges down; q=0..9; q lines add vertex other | ask vertex",
    "n=1..40; parents any-root -1; values -9e18..0",
    "from 0; n=1,3,7,15; parents any-root self; 2 lines l=1..n r=l..n",
    "n=2..40; parent lines ordered 1..9; n-1 lines a=0..5 b=a+1..n",
    "n=1..40; permutation; value lines l=1..1e9 r=l..1e9; edges a=0..n b=a..n",
    "n=1..40; values 1..9; parent lines any-root -1 0,1 -5..5; letters a..c",
    "n=1..40 k=1..9; parents; n-1 values 1..1e9; k values vertex",
]

FURTHER_FORMATS = [
    "n=2..40; edges 1..1e5; m=1..50; total k 60; m lines k=1..n-1 [k vertices except 1]",
    "cases 1..5; total k 30; n=1..40 q=1..9; parents; q lines 1 k=0..n / [k values 1..k] | 2 leaf",
    "n=1..40; 1..9 left right 0 any-root",
    "from 0; n=1..40 r=root; left right -1 labelled; 2 lines vertex ancestor",
    "n=1..40; children; edge values 1..9; 1 line k=0..n [k vertices]",
    "from 0; n=1..40; 1..9 children labelled any-root letter a..c; max-children 3",
    "n=1..40; parent lines forest -1 0,1; max-degree 2; 3 lines vertex ancestor",
    "n=1..40; parents forest 0 ordered; distinct values 0..n-1",
    "n=2..40 k=1..n/2; 2*k vertices; edges; even n",
    "cases 1..20; total lines 50; n=1..40; edges 1..9; "
    "lines CHANGE edge 1..9 | QUERY vertex vertex | 2 edge-ends other until DONE",
    "n=1..40; edges; edges letter a..z distinct 1..50; max-degree 3",
    "n=1..40; parents any-root 0; edge values 1..9; parents ordered; edge values 0,1",
    "cases 1..3; total n 50; n=2..40 m=1..n-1 k=0..m; m edges up 1..9 letter ab; max-degree 3",
    "n=1..40; parents root 0; max-children 2; values 1..99 at-leaves distinct 1..1e9",
    "n=1..40; parent lines forest -1 ordered 0,1 at-root -1",
    "n=1..40 a=0..n-1 b=0..n-1; a edges down; b edges up; n-1 lines vertex other other",
    "cases until 0; n-1=0..30; edges",
    "cases until 0 0; n-1=0..30 k=0..2; edges",
    "cases until 0 0; n-1=0..30 m=0..n-1; m edges down",
    "n=1..40; parents any-root -9e18",
    "n=1..40; children ordered",
    "total k 30; n=1..40 m=1..9; edges; m lines k=1..9; q=1..9; q lines k=1..9 [k values 0,1]",
    "from 0; n=1..40; left right -1 labelled ordered",
    "cases 1..9; total 2^k 2^6; n=1..40 k=1..6; edges; k lines distinct vertex except root 1..9",
    "n=1..40 q=1..40; edges; q lines some 1 distinct vertex | 2 distinct 1..3 | some 3 edge",
    "n=3..40 c=vertex type=A1,B2; n-1 vertices except c; parents root 0",
    "cases 1..9; total n^2 900; n=1..40 q=0..n*(n-1)/2; edges; q lines vertex other except root",
    "n=1..40 k=1..min(n,5) [k values 1..9] e=edge-ends; edges down; 3 lines a=1..n b=1..n a..b",
]


class Lowest(Choices):
    def any_of(self, pool, count):
        return [pool[0]] * count


class Highest(Choices):
    def any_of(self, pool, count):
        return [pool[-1]] * count


def random_cases(format, size, seed):
    choices = [Choices, Choices, Lowest, Highest][seed % 4](Random(seed))
    count = nearest(format.possible_counts, 1 + seed % 3)
    size = nearest(format.sizes(count), size)
    trees = (LabelledTree(format, choices.second_tree(size), choices) for _ in range(count))
    return [make_case(format, tree, choices, count) for tree in trees]


@pytest.fixture(params=FORMATS + FURTHER_FORMATS)
def problem(request):
    return find_problem("tree", request.param)


def test_what_is_generated_is_valid_and_reads_back_with_the_same_meaning(problem):
    format = problem.format
    assert validate(format, example_input(problem))[0] in format.case_counts
    for seed, size in enumerate([1] * 4 + [2] * 4 + [3, 4, 5, 7] * 2 + [40] * 4):
        cases = random_cases(format, size, seed)
        text = format.write_input(cases)
        assert validate(format, text) == (len(cases), [])
        for made, read in zip(cases, Reader(format, text), strict=True):
            assert drawings(problem, made) == drawings(problem, read)


@pytest.mark.slow
def test_what_a_search_makes_is_valid(problem):
    book = RecipeBook(problem, 1)
    for recipe in (book.random(Random(seed)) for seed in range(15)):
        assert validate(
            problem.format, problem.format.write_input(book.make(recipe.at(Size(30, 30))))
        )


def drawings(problem, case):
    """Which of a forest's roots the others hang from is no part of its meaning."""
    drawn = []
    for number, tree in enumerate(case.trees):
        lesson, roots = problem.lesson(case, {"tree": number}), {tree.root, *tree.other_roots}
        parents = [None if v in roots else p for v, p in enumerate(lesson.rooted.parent)]
        drawn.append((parents, lesson.describe(range(case.vertices))))
    return drawn


@pytest.mark.slow
def test_every_input_stays_valid_through_shrinking(problem):
    """Failing at random sends the shrinker down every path."""
    format = problem.format

    def run(trial):
        assert validate(format, trial.text)[1] == []
        return "" if crc32(trial.text.encode()) % 4 else crashed()

    for seed in range(4):
        referee = Referee(set_up(problem, ["mine"]))
        judging = referee.judge(random_cases(format, 20, seed), "searching")
        first = drive(judging, {"mine": lambda _: crashed()})
        attempts = Attempts(referee, first, 0)
        drive(Shrinker(problem, attempts, seed).shrink(), {"mine": run})
        assert len(attempts.best.text) < len(first.text)
