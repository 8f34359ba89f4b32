from collections import Counter
from random import Random

import pytest

from treejudge.generating.recipe import SHAPE_WORDS, Size
from treejudge.generating.recipe_book import RecipeBook
from treejudge.generating.shapes import SHAPES
from treejudge.generating.suite import suite_inputs
from treejudge.generating.values import STYLES
from treejudge.generating.vertex_rules import VERTEX_RULES, Landmarks
from treejudge.problems.registry import find_problem
from treejudge.reading.strict import validate

FORMATS = (
    "n=1..300 k=1..n; edges",
    "n=2..300 q=1..400; values -4e18..4e18; parents; q lines 1 vertex 0..n | 2 vertex other",
    "cases 1..200; total n 400; total q 300; n=1..300 q=1..300; edges 1..9; q lines vertex",
    "cases eof; n=3..300 k=1..n r=root; letters ab; k vertices; edges down",
    "cases 1..90; total lines 99; n=2..60; parents forest 0; lines a vertex | b vertex until END",
)


def book_of(notation):
    return RecipeBook(find_problem("tree", notation), seed=1)


def depths(parents):
    found = [0]
    for parent in parents:
        found.append(found[parent] + 1)
    return found


def distance(parents, u, v):
    steps = 0
    while u != v:
        u, v, steps = min(u, v), parents[max(u, v) - 1], steps + 1
    return steps


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_a_tree_of_the_size_asked_for_and_has_words(shape):
    assert shape in SHAPE_WORDS
    for edges in range(70):
        parents = SHAPES[shape](edges, Random(edges))
        assert len(parents) == edges
        assert all(0 <= parent < child for child, parent in enumerate(parents, 1))


@pytest.mark.parametrize(
    ("shape", "depth", "most_children"),
    [
        ("broom", 451, 450),
        ("root-broom", 450, 451),
        ("three-arms", 300, 3),
        ("many-arms", 30, 30),
        ("many-stars", 2, 30),
        ("comb", 59, 2),
        ("long-binary", 120, 2),
    ],
)
def test_joined_shapes_are_as_deep_and_as_wide_as_their_names_say(shape, depth, most_children):
    parents = SHAPES[shape](900, Random(1))
    assert (max(depths(parents)), max(Counter(parents).values())) == (depth, most_children)


def test_the_staircase_defeats_a_heavy_path_that_is_chosen_by_depth():
    parents = SHAPES["staircase"](2000, Random(1))
    heights, tallest = [0] * 2001, {}
    for child in range(2000, 0, -1):
        if heights[child] >= heights[parent := parents[child - 1]]:
            heights[parent], tallest[parent] = heights[child] + 1, child
    vertex, light_edges = 2000, 0
    while vertex:
        light_edges += tallest[parents[vertex - 1]] != vertex
        vertex = parents[vertex - 1]
    assert light_edges > 25


@pytest.mark.parametrize("seed", range(20))
def test_landmarks_agree_with_brute_force(seed):
    parents = SHAPES["uniform"](seed + 1, Random(seed))
    tree, vertices = Landmarks(parents), range(seed + 2)
    diameter = max(distance(parents, u, v) for u in vertices for v in vertices)
    assert distance(parents, *(end[0] for end in tree.far_ends)) == diameter
    assert depths(parents)[tree.by_depth[0]] == max(depths(parents))
    assert parents.count(tree.by_children[0]) == max(Counter(parents).values())
    assert set(tree.leaves_first[: tree.leaves]) == set(vertices) - set(parents)


def test_far_pairs_are_far_apart():
    parents = SHAPES["two-arms"](400, Random(1))
    columns = (
        VERTEX_RULES["far"].column(Landmarks(parents), position, 50, Random(position))
        for position in (0, 1)
    )
    assert sum(distance(parents, u, v) > 350 for u, v in zip(*columns, strict=True)) == 50


def test_values_can_be_equally_common_or_nearly_all_alike():
    def column(style, allowed):
        return STYLES[style].column(allowed, 600, Random(1))

    assert set(Counter(column("even", range(200))).values()) == {3}
    assert len(set(column("even", range(10**9)))) == 600
    assert column("even", range(200)) != column("rising", range(200))
    few_high = column("few-high", range(2))
    assert few_high[0] == 1 < sum(few_high) < 10
    assert set(column("spread", range(2))) == {0, 1}


@pytest.mark.parametrize("notation", FORMATS)
def test_every_recipe_makes_a_valid_input_at_any_size(notation):
    form, book, rng = find_problem("tree", notation).format, book_of(notation), Random(1)
    for recipe in [*book.with_many_cases(), *(book.random(rng) for _ in range(25))]:
        for size in (Size(1, 1), Size(rng.randint(2, 60), rng.randint(1, 60)), book.largest):
            cases = book.make(recipe.at(size))
            assert validate(form, form.write_input(cases)) == (len(cases), []), recipe
        assert all(book.in_words(recipe))


def test_a_recipe_decides_only_what_the_format_leaves_open():
    def decisions(notation):
        return {" ".join(decision).strip() for decision in book_of(notation).options}

    assert decisions(FORMATS[0]) == {"shape", "labels", "number k"}
    assert decisions(FORMATS[1]) - {"shape", "labels"} == {
        *("count q", "values vertex", "values line", "vertices", "kinds")
    }


def test_many_cases_fill_the_total():
    book = book_of("cases 1..100; total n 2000; n=1..500; edges")
    several, most, uneven = (book.make(recipe) for recipe in book.with_many_cases())
    assert [case.vertices for case in several] == [500] * 4
    assert [case.vertices for case in most] == [20] * 100
    assert [case.vertices for case in uneven] == [450] + [2] * 99


def test_a_total_of_queries_does_not_make_every_case_large():
    book = book_of("cases 1..100; total q 2000; n=1..2000 q=1..2000; edges; q lines vertex")
    assert [case.vertices for case in book.make(book.recipe(cases="most"))] == [20] * 100


def test_a_suite_has_hard_queries_in_its_largest_tests():
    problem = find_problem("tree", "n=1..400 q=1..400; edges; q lines vertex")
    suite = {name[3:]: cases for name, cases in suite_inputs(problem, 1)}
    lines = problem.format.write_input(suite["largest-star"]).splitlines()
    assert lines[0] == "400 400"
    assert set(lines[400:]) == {"1"}
    assert {"largest-broom", "largest-two-arms", "largest-forks"} < set(suite)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("allowed", [range(2, 31, 2), range(-7, 10**18, 5), range(4, 5, 2), (1, 9)])
def test_every_style_keeps_to_the_step_of_a_range(style, allowed):
    assert all(value in allowed for value in STYLES[style].column(allowed, 50, Random(1)))


@pytest.mark.parametrize(
    ("tree", "has_a_choice"),
    [("parents ordered", False), ("parents", True), ("edges down ordered", True)],
)
def test_labels_are_named_only_where_the_format_leaves_a_choice(tree, has_a_choice):
    book = book_of(f"n=1..300; {tree}")
    upward = book.recipe(labels="up")
    assert ("from the leaves up" in book.in_words(upward).en) == has_a_choice
    assert (book.make(upward)[0].edges() != book.make(book.recipe())[0].edges()) == has_a_choice
