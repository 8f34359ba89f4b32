"""Hunts in the user's own problem, whose answers come from a second program."""

import pytest

from tests import hunts
from tests.hunts import crashed, extent, is_shrunk, printed, rows, words
from treejudge.hunting.given import GivenInput
from treejudge.judging.faults import Kind
from treejudge.judging.runs import Ending, Run
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem
from treejudge.reading.reader import Reader

VALUES = "n=1..300; values -1e9..1e9; edges"


def hunted(notation, mine, trusted=None, seed=1, **options):
    """Here a program gives one case's answer, or a Run for the whole input."""
    problem = find_problem("tree", notation)

    def as_program(answer):
        def run(trial):
            answers = [answer(case) for case in Reader(problem.format, trial.text)]
            runs = [each for each in answers if isinstance(each, Run)]
            return runs[0] if runs else "\n".join(map(str, answers))

        return run

    trusted = trusted and as_program(trusted)
    return hunts.hunted(problem, as_program(mine), trusted, seed=seed, **options)


def values(case):
    return case.tables[1].columns[0][0]


def size(case):
    return case.vertices


def int32(number):
    return (number + 2**31) % 2**32 - 2**31


@pytest.mark.slow
def test_a_right_program_passes_and_the_verdict_says_how_far():
    hunt = hunted(VALUES, size, size)
    assert hunt.verdict == Verdict.ACCEPTED
    assert "up to 300 vertices" in rows(hunt)


@pytest.mark.parametrize("seed", range(3))
def test_an_overflow_comes_out_as_three_large_values(seed):
    notation = "n=1..300; values 1..1e9; edges"
    hunt = hunted(notation, lambda c: int32(sum(values(c))), lambda c: sum(values(c)), seed)
    assert extent(hunt) == (1, 3)
    assert sum(values(hunt.finding.cases[0])) == 2**31
    assert min(values(hunt.finding.cases[0])) > 7e8
    assert "small values" in words(hunt.hints)


@pytest.mark.parametrize("seed", range(3))
def test_a_bug_that_needs_six_vertices_comes_out_as_six(seed):
    def has_two_forks(case):
        degrees = [[*case.columns[0], *case.columns[1]].count(v) for v in range(case.vertices)]
        return sum(degree >= 3 for degree in degrees) >= 2

    hunt = hunted(VALUES, has_two_forks, lambda _: False, seed)
    assert (extent(hunt), is_shrunk(hunt)) == ((1, 6), True)
    assert set(values(hunt.finding.cases[0])) == {0}
    assert hunt.hints == []


def test_a_bug_that_needs_two_cases_keeps_two():
    problem = find_problem("tree", "cases 1..1e4; total n 2e5; n=1..2e5; parents")

    def most_so_far(trial, forgets=False):
        sizes = [case.vertices for case in Reader(problem.format, trial.text)]
        return " ".join(str(n if forgets else max(sizes[: i + 1])) for i, n in enumerate(sizes))

    hunt = hunts.hunted(problem, most_so_far, lambda t: most_so_far(t, True))
    assert hunt.finding.text == "2\n2\n1\n1\n\n"
    assert "Each case passes alone" in words(hunt.hints)


def test_queries_shrink_to_those_that_matter_and_name_vertices_that_remain():
    def last_set(case, deepest=10**9):
        depth = {case.root: 0}
        rooted = case.rooted()
        for vertex in rooted.preorder[1:]:
            depth[vertex] = depth[rooted.parent[vertex]] + 1
        held, said = {}, []
        for form, (_, vertex, *value) in case.tables[-1].rows():
            if form:
                said.append(held.get(vertex))
            elif depth[vertex] <= deepest:
                held[vertex] = value
        return said

    notation = "n=1..300 q=1..300; edges; q lines 1 vertex 1..1e9 | 2 vertex"
    hunt = hunted(notation, lambda case: last_set(case, 1), last_set)
    assert hunt.finding.text == "3 2\n1 2\n2 3\n1 3 1\n2 3\n"


@pytest.mark.parametrize(
    ("notation", "is_wrong", "hint"),
    [
        ("n=1..99; edges", lambda c: len(set(c.columns[1]) - {0}) < c.vertices - 1, "parent first"),
        ("n=1..99; edges up any-root", lambda c: c.root != 0, "vertex 1 is the root"),
        ("n=1..99; parents", lambda c: any(map(int.__gt__, *c.columns)), "from the top down"),
        (VALUES, lambda c: max(values(c)) < 0, "no value is negative"),
        (VALUES, lambda c: 0 in values(c), "no value is 0"),
        (VALUES, lambda c: len(set(values(c))) < c.vertices, "no two values are equal"),
    ],
)
def test_the_one_hint_says_what_the_failure_needs(notation, is_wrong, hint):
    hunt = hunted(notation, is_wrong, lambda _: False)
    assert len(hunt.hints) == 1
    assert hint in words(hunt.hints)


def test_a_change_that_passes_by_chance_gives_no_hint():
    hunt = hunted(
        VALUES,
        lambda case: list(values(case)[:3]) in ([0, 1, 1], [1, 1, 0]),
        lambda _: False,
        inputs=[GivenInput("own", "4\n0 1 1 5\n1 2\n2 3\n3 4\n")],
    )
    assert (extent(hunt), hunt.hints) == ((1, 3), [])


def test_what_only_the_smallest_failure_needs_gives_no_hint():
    hunt = hunted(VALUES, lambda case: min(values(case)) < 0 or case.vertices > 5, lambda _: False)
    assert (hunt.finding.text, hunt.hints) == ("1\n-1\n", [])


def test_the_largest_inputs_include_a_deep_tree_that_is_no_path():
    def is_wrong(case):
        return 0.66 * 300 < case.depth() < case.vertices - 1

    assert hunted(VALUES, is_wrong, lambda _: False).verdict == Verdict.WRONG_ANSWER


def test_past_a_slow_trusted_program_a_crash_is_still_found():
    def brute(case):
        return Run(Ending.TIME) if case.vertices > 20 else 0

    hunt = hunted(VALUES, lambda case: crashed() if case.vertices > 200 else 0, brute)
    assert (hunt.verdict, extent(hunt), hunt.finding.expected) == ("runtime error", (1, 201), None)


@pytest.mark.parametrize(
    ("mine", "trusted", "allowed"),
    [(0.3333333, 1 / 3, {"tolerance": 1e-6}), ("Yes", "YES", {"any_case": True})],
)
def test_a_pass_that_needed_leniency_is_accepted_only_if_that_is_allowed(mine, trusted, allowed):
    programs = "n=1..4; edges", lambda _: mine, lambda _: trusted
    report = hunted(*programs).report()
    assert report.verdict == Verdict.NO_FAILURE
    assert f"prints {mine} where {trusted} is expected" in words(report.leads)
    assert hunted(*programs, **allowed).verdict == Verdict.ACCEPTED


def test_a_relative_error_is_not_accepted_where_only_an_absolute_one_is_allowed():
    allowed = {"tolerance": 1e-4, "has_absolute_tolerance": True}
    report = hunted("n=1..4; edges", lambda _: "5e+05", lambda _: 500000.5, **allowed).report()
    assert (report.verdict, "no relative one" in words(report.leads)) == (Verdict.NO_FAILURE, True)
    close = hunted("n=1..4; edges", lambda _: 500000.50001, lambda _: 500000.5, **allowed)
    assert close.verdict == Verdict.ACCEPTED


def test_a_hunt_goes_on_past_a_difference_in_digits():
    hunt = hunted("n=1..9; edges", lambda c: f"{min(size(c), 4):.1f}", lambda c: f"{size(c):.9f}")
    assert (hunt.verdict, extent(hunt)) == (Verdict.WRONG_ANSWER, (1, 5))


def test_a_checker_decides_in_place_of_the_comparison():
    def any_vertex(trial):
        text, output, *_ = trial.files
        return printed("no such vertex", status=int(output) > int(text.split()[0]))

    assert hunted("n=1..9; edges", size, lambda _: 1, checker=any_vertex).finding is None
    hunt = hunted("n=1..9; edges", lambda case: 2 * size(case) - 3, size, checker=any_vertex)
    assert extent(hunt) == (1, 4)
    assert "no such vertex" in hunt.finding.difference.text.en


@pytest.mark.parametrize("seed", range(3))
def test_weights_move_with_their_edges(seed):
    def has_a_heavy_edge_under_a_light_one(case):
        weight, parent = [0, *values(case)], case.tree.parent
        return any(weight[v] > 900 and 0 < weight[parent[v]] < 50 for v in range(case.vertices))

    notation = "n=1..300; parents ordered; n-1 values 1..1000"
    hunt = hunted(notation, has_a_heavy_edge_under_a_light_one, lambda _: False, seed)
    assert hunt.finding.text == "3\n1 2\n1 901\n"


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (1, None),
        (Run(Ending.TIME, seconds=60), None),
        (crashed(Kind.STACK_OVERFLOW), "depth of recursion"),
        (crashed(Kind.CONTAINER_INDEX, "41", "41"), "indexed by depth"),
    ],
)
def test_a_cause_is_named_only_where_the_fault_points_to_it(failure, cause):
    path = "60\n" + " ".join(map(str, range(1, 60))) + "\n"
    hunt = hunted(
        "n=1..60; parents",
        lambda case: failure if case.depth() > 40 else 0,
        lambda _: 0,
        inputs=[GivenInput("own", path)],
    )
    assert "passes on a shallow tree" in words(hunt.hints)
    assert cause in words(hunt.hints) if cause else "Look" not in words(hunt.hints)


def test_a_remainder_that_is_left_negative_is_pointed_out():
    hunt = hunted(VALUES, lambda case: values(case)[0], lambda case: values(case)[0] % (10**9 + 7))
    assert "Your -1 and the right 1000000006 are equal modulo 1000000007" in words(hunt.hints)


def test_a_failure_on_one_vertex_alone_is_said_to_be_that():
    hunt = hunted("n=1..9; edges", lambda case: 50 if size(case) == 1 else 99, lambda _: 99)
    assert words(hunt.hints) == "It was seen to fail only on a tree of one vertex."
    assert hunted("n=1..9; edges", lambda _: 50, lambda _: 99).hints == []


def test_a_list_shrinks_to_the_items_that_matter():
    def names_a_vertex_and_its_grandchild(case):
        parent = [*case.tree.parent, -1]
        lists = [some for _, (_, some) in case.tables[-1].rows()]
        return any(parent[parent[vertex]] in some for some in lists for vertex in some)

    notation = "n=1..50 q=1..50; parents; total k 200; q lines k=1..n [k vertices]"
    hunt = hunted(notation, names_a_vertex_and_its_grandchild, lambda _: False)
    assert hunt.finding.text in ("3 1\n1 2\n2 1 3\n", "3 1\n1 2\n2 3 1\n")
