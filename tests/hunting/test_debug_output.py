from random import Random

import pytest

from tests.samples import lines, random_tree
from treejudge.hunting.debug_output import read_debug_output
from treejudge.notation.syntax.parser import parse_format
from treejudge.reading.reader import Reader

FORMAT = parse_format("cases 1..9; n=1..99; edges")
FORK = [(0, 1), (1, 2), (1, 3)]


def read(trees, mine, trusted=""):
    shifted = [[(u + 1, v + 1) for u, v in edges] for edges in trees]
    text = f"{len(trees)}\n" + "".join(f"{len(e) + 1}\n{lines(e)}" for e in shifted)
    return read_debug_output(FORMAT, list(Reader(FORMAT, text)), mine, trusted)


def mine_at(output, vertex, case=0):
    return {value.name: value.mine for value in output.cases[case].values.get(vertex, [])}


def run(edges, line, *, root=0, first=1, bug=None, order="post", down=False):
    """A program that sums over subtrees, or over paths from the root, and is 1 out at `bug`."""
    around = {v: [] for v in range(len(edges) + 1)}
    for u, v in edges:
        around[u].append(v)
        around[v].append(u)
    rows = {"pre": [], "post": []}

    def visit(u, parent, above):
        own = 10 + u + (u == bug)
        row = {"u": u + first, "p": parent + first}
        rows["pre"].append(row)
        below = own + sum(visit(v, u, above + own) for v in around[u] if v != parent)
        row["dp"] = above + own if down else below
        rows["post"].append(row)
        return below

    visit(root, -1, 0)
    rows["loop"] = sorted(rows["pre"], key=lambda row: row["u"])
    return "".join(line.format(**row) + "\n" for row in rows[order])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{u}: size=2 dp={dp}", {"size": "2", "dp": "12"}),
        ("dp[{u}] = {dp}", {"dp": "12"}),
        ("dp[{u}][0] = {dp}\ndp[{u}][1] = 5", {"dp[0]": "12", "dp[1]": "5"}),
        ("dp[0][{u}]={dp} dp[1][{u}]=5", {"dp[0]": "12", "dp[1]": "5"}),
        ("dp[{u}]={dp} size=2", {"dp": "12", "size": "2"}),
        ("dp[{u},0]: {dp}", {"dp[0]": "12"}),
        ("{u}: dp[0]={dp} dp[1]=5", {"dp[0]": "12", "dp[1]": "5"}),
        ("u={u} p={p} dp0={dp} dp1=175", {"p": "2", "dp0": "12", "dp1": "175"}),
        ("p = {p}, cur = {u}, best = -{dp}", {"p": "2", "best": "-12"}),
        ("u={u} j=1 dp[u][j]={dp}", {"dp[1]": "12"}),
        ("[u, dp[u]] = [{u}, {dp}]", {"dp": "12"}),
        ("[w, dp[w]] = [{u}, {{{dp},5}}]", {"dp": "12 5"}),
        ("[a.cpp:41] (u, dp[u]): {u} {dp}", {"dp": "12"}),
        ("[dfs:41] [u, dp[u]] = [{u}, {dp}]", {"dp": "12"}),
        ("L41 [u, dp[u]]: {u} | {dp}", {"dp": "12"}),
        ("LINE(41) -> [u, dp[u]]: [{u}, {dp}]", {"dp": "12"}),
        ("u, t[u].sum -> {u} {dp}", {"t.sum": "12"}),
        (" [u: {u}]  [dp[u]: {dp}] ", {"dp": "12"}),
        ("ic| u: {u}, dp[u]: ({dp}, True)", {"dp": "12 True"}),
        ("[src/main.rs:9:5] u = {u}\n[src/main.rs:9:5] dp[u] = {dp}", {"dp": "12"}),
        ("\x1b[91mu = {u}\x1b[0m | dp = {dp}", {"dp": "12"}),
        ("dfs({u}): dp={dp} colour=R", {"dp": "12", "colour": "R"}),
        ("node {u} size 2 dp {dp}", {"size": "2", "dp": "12"}),
        ("the depth of {u} is {dp}", {"depth": "12"}),
        ("node{u}: dp={dp}", {"dp": "12"}),
        ("{{'u': {u}, 'dp': {dp}}}", {"dp": "12"}),
        ("dp {u} {dp}", {"dp": "12"}),
        ("{u} {dp} inf", {"": "12 inf"}),
        ("顶点{u}：大小={dp}", {"大小": "12"}),
    ],
)
def test_lines_as_people_print_them(line, expected):
    assert mine_at(read([FORK], run(FORK, line)), 3) == expected


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("dp = [5, 6, 7, 8]", "7"),
        ("dp: 0 5 6 7 8", "7"),
        ("dp = {3: 7, 4: 8}", "7"),
        ("dp = [[5, 6, 7, 8], [1, 2, 3, 4]]", "7 3"),
        ("[dp] = [{{1,2},{},{3,4},{5,6}}]", "3 4"),
    ],
)
def test_a_whole_array(text, value):
    assert mine_at(read([FORK], text), 3) == {"dp": value}


def test_other_text_stays_text():
    other = [
        "n = 4",
        "u=1 v=2 w=7",
        "2 9",
        "seg[3] = 1 seg[7] = 2",
        "a.cpp:3:2: runtime error: index 3 out of bounds for type 'int [3]'",
        '  File "a.py", line 3, in dfs',
    ]
    output = read([FORK], "\n".join([*other, "dp[4] = 1"]))
    assert (list(output.cases[0].values), output.mine.split("\n")) == ([4], other)


def test_a_variable_of_an_inner_call_is_not_taken_for_the_outer_one():
    output = read([FORK], "u = 2\nu = 4\ndp[u] = 1\ndp[u] = 9\n")
    assert (mine_at(output, 4), mine_at(output, 2)) == ({"dp": "1"}, {})


def planted_bugs(count, least=2):
    rng = Random(count)
    for _ in range(count):
        edges = random_tree(rng, rng.randint(least, 9))
        yield rng, edges, rng.randint(0, len(edges))


@pytest.mark.parametrize(
    ("order", "down"), [("post", False), ("loop", False), ("pre", True), ("loop", True)]
)
@pytest.mark.parametrize("line", ["dp[{u}] = {dp}", "u={u} p={p} dp={dp}"])
def test_a_planted_bug_is_pointed_at_however_the_programs_count(line, order, down):
    for rng, edges, bug in planted_bugs(60):
        mine = run(edges, line, bug=bug, order=order, down=down, first=rng.randint(0, 1))
        trusted = run(edges[::-1], line, order=order, down=down, first=rng.randint(0, 1))
        assert read([edges], mine, trusted).cases[0].vertex == bug + 1, (mine, trusted)


@pytest.mark.parametrize("order", ["post", "loop"])
@pytest.mark.parametrize("line", ["dp[{u}] = {dp}", "u={u} p={p} dp={dp}"])
def test_another_root_is_never_blamed(line, order):
    for rng, edges, _ in planted_bugs(60, 1):
        texts = [run(edges, line, root=r, order=order) for r in (0, rng.randint(1, len(edges)))]
        rng.shuffle(texts)
        [case] = read([edges], *texts).cases
        assert case.vertex is None
        assert "hang the tree from" in case.text.en


def test_equal_values_do_not_suggest_another_root():
    mine, trusted = ("".join(map("{}: dp={}\n".format, "4321", dp)) for dp in ("1111", "1122"))
    assert read([FORK], mine, trusted).cases[0].vertex == 2


def test_a_root_that_both_programs_choose_is_followed():
    for rng, edges, bug in planted_bugs(40):
        root = rng.randint(0, len(edges))
        mine, trusted = (run(edges, "{u} p={p} dp={dp}", root=root, bug=b) for b in (bug, None))
        assert read([edges], mine, trusted).cases[0].vertex == bug + 1


@pytest.mark.parametrize("heading", ["", "Case #{}:\n", "--- test {} ---\n", "第 {} 组\n"])
def test_each_case_gets_its_own_lines(heading):
    for rng, edges, bug in planted_bugs(30):
        trees = [random_tree(rng, rng.randint(0, 5)), edges, random_tree(rng, 2)]
        mine, trusted = (
            "".join(
                heading.format(i + 1) + run(tree, "dp[{u}]={dp}", bug=b if i == 1 else None)
                for i, tree in enumerate(trees)
            )
            for b in (bug, None)
        )
        output = read(trees, mine, trusted)
        assert [case.vertex for case in output.cases] == [None, bug + 1, None]
        assert output.summary.en.startswith("case 2: The debug values first differ at vertex")
        assert output.mine == ""


def test_lines_of_no_clear_case_stay_text():
    output = read([FORK, FORK], text := "dp[1] = 1\ndp[2] = 1")
    assert (output.shown_case, output.mine) == (None, text)
    assert "Case 1" in output.notes[0].en


def test_the_last_of_several_writes_counts():
    mine = "dp[3]=1\ndp[2]=2\ndp[4]=1\ndp[2]=3\ndp[1]=4\n"
    trusted = "dp[4]=1\ndp[2]=2\ndp[3]=1\ndp[2]=3\ndp[1]=5\n"
    assert read([FORK], mine, trusted).cases[0].vertex == 1


def test_a_whole_branching_subtree_that_differs_is_blamed_on_its_top():
    assert read([FORK], "a = [5, 2, 9, 4]", "a = [5, 1, 8, 3]").cases[0].vertex == 2


@pytest.mark.parametrize(
    ("notation", "text", "vertex"),
    [
        ("parents forest 0", "4\n0 1 0 3\n", 3),
        ("edges; edges", "4\n" + "1 2\n1 3\n3 4\n" * 2, None),
    ],
)
def test_a_forest_has_a_first_vertex_and_two_trees_have_none(notation, text, vertex):
    format = parse_format(f"n=1..9; {notation}")
    output = read_debug_output(format, list(Reader(format, text)), "a: 2 1 3 1", "a: 2 1 2 1")
    assert output.cases[0].vertex == vertex


def test_a_second_pass_does_not_hide_the_first():
    line = "dp[{u}] = {dp}"
    mine, trusted = (
        run(FORK, line, bug=bug) + run(FORK, line, bug=bug and 0, order="pre", down=True)
        for bug in (1, None)
    )
    assert "vertex 2: yours has dp#1 = 37" in read([FORK], mine, trusted).summary.en


def test_a_vertex_whose_child_is_unwritten_is_not_pointed_at():
    [case] = read([FORK], "dp[2]=4\ndp[1]=5", run(FORK, "dp[{u}]={dp}")).cases
    assert (case.vertex, case.values[2][0].differs) == (None, True)
    assert "your program wrote no dp for vertex 3" in case.text.en


@pytest.mark.parametrize(
    ("mine", "trusted", "differs"),
    [
        ("0.333333", "0.3333333333333333", False),
        ("1", "True", False),
        ("1061109567", "inf", False),
        ("-1000000000000000000", "-1e9", False),
        ("1000000000", "1000000001", True),
        ("9007199254740993", "9007199254740992", True),
        ("-2147483648", "2147483648", True),
    ],
)
def test_values_are_compared_as_numbers(mine, trusted, differs):
    [value] = read([[]], f"dp[1] = {mine}", f"dp[1] = {trusted}").cases[0].values[1]
    assert value.differs == differs


def test_any_text_is_read_without_error():
    rng = Random(1)
    words = [*"uvp[](){}=:,.-'\" \n\n01234", "dp", "Case ", "inf", "9" * 5000, "²", "点", "->"]
    for _ in range(1500):
        texts = ["".join(rng.choices(words, k=rng.randint(0, 30))) for _ in range(2)]
        trees = [random_tree(rng, rng.randint(0, 2)) for _ in range(rng.randint(1, 2))]
        assert len(read(trees, *texts).describe()["cases"]) == len(trees)
