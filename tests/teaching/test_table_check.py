from itertools import pairwise, product
from random import Random

import pytest

from tests.oracles import plain_table
from tests.samples import TRAP, plants_input, random_tree
from tests.teaching.running import run_python, topic_of
from treejudge.teaching.listing import sources
from treejudge.teaching.rerooting import right_costs

PATH = [(0, 1), (1, 2)]


def judge(edges, text, case=0, **options):
    return topic_of("plants", "table", edges, **options).ask({"table": text, "case": case})


def root_of(verdict):
    return verdict["otherRoot"]["vertex"] if verdict["otherRoot"] else 0


def written(table, swapped=False, lower=False, first=0):
    rows = {v: (min(costs) if lower else costs[0], costs[1]) for v, costs in table.items()}
    return "".join(f"{v + first} {r[swapped]} {r[not swapped]}\n" for v, r in rows.items())


@pytest.mark.parametrize(("swapped", "lower", "first"), list(product((False, True), repeat=3)))
def test_a_right_table_is_never_blamed_and_one_mistake_is_found_where_it_is(swapped, lower, first):
    rng = Random(1)
    for _ in range(40):
        edges = random_tree(rng, rng.randint(2, 30), rng.choice(["hubs", None]))
        table = plain_table(edges)
        verdict = judge(edges, written(table, swapped, lower, first))
        assert (verdict["wrong"], verdict["missing"], verdict["swapped"]) == ({}, 0, swapped)

        # The mistake spreads to all that is above it.
        parent = topic_of("plants", None, edges).rooted.parent
        vertex = mistake = rng.randint(1, len(edges))
        while vertex >= 0:
            table[vertex] = tuple(cost + 1 for cost in table[vertex])
            vertex = parent[vertex]
        culprit = judge(edges, written(table, swapped, lower, first))["culprit"]
        assert culprit["working"]["vertex"] == mistake
        assert culprit["line"] == list(table).index(mistake) + 1


def test_a_right_table_from_another_root_is_recognised_in_any_order():
    rng = Random(2)
    for _ in range(300):
        edges = random_tree(rng, rng.randint(1, 20))
        rows = list(plain_table(edges, rng.randint(0, len(edges))).items())
        rows = rng.choice([rows, rows[::-1], sorted(rows)])
        verdict = judge(edges, text := written(dict(rows)))
        assert verdict["culprit"] is None
        assert judge(edges, text, root=root_of(verdict))["wrong"] == {}


def test_the_starfruit_trap_in_a_real_program():
    source = sources("plants").python.replace(
        "500 - sum(saves))",
        "500 - max(base - sum(open_[c] for c in kids), 0))\n        print(v, open_[v], covered[v])",
    )
    verdict = judge(TRAP, run_python(source, plants_input(TRAP)))
    assert verdict["wrong"] == {0: ["covered"]}
    assert (verdict["given"][0][1], verdict["culprit"]["expected"][1]) == ("1075", "1000")


@pytest.mark.parametrize(
    ("row", "wrong", "is_spared"),
    [
        ("175 275", {}, False),
        ("175 inf", {}, True),
        ("175 175", {}, True),
        ("175 9999", {0: ["covered"]}, False),
        ("200 275", {0: ["open"]}, False),
    ],
)
def test_a_root_is_ticked_only_if_both_its_costs_are_right(row, wrong, is_spared):
    verdict = judge(PATH, f"2 0 100\n1 100 175\n0 {row}\n")
    assert (verdict["wrong"], verdict["sparedRoot"]) == (wrong, is_spared)


@pytest.mark.parametrize("order", ["as finished", "by label"])
def test_a_mistake_does_not_suggest_a_root_that_was_not_used(order):
    rng = Random(3)
    for _ in range(300):
        edges = random_tree(rng, rng.randint(4, 14))
        table, parent = plain_table(edges), topic_of("plants", None, edges).rooted.parent
        vertex, mistake = rng.randint(0, len(edges)), rng.choice([-100, -25, 25, 75, 100])
        while vertex >= 0:
            table[vertex] = (
                table[vertex][0] + mistake * rng.randint(0, 1),
                table[vertex][1] + mistake,
            )
            vertex = parent[vertex]
        rows = table if order == "as finished" else dict(sorted(table.items()))
        other = judge(edges, written(rows))["otherRoot"]
        assert other is None or (order == "by label" and other["right"])


def test_a_wrong_leaf_is_found_under_the_root_that_agrees_best():
    path, text = list(pairwise(range(5))), "0 0 125\n1 100 175\n2 175 275\n3 275 350\n4 350 450"
    assert judge(path, text)["otherRoot"] == {"vertex": 4, "right": False}
    assert judge(path, text, root=4)["wrong"] == {0: ["covered"]}


@pytest.mark.parametrize("spreads", [False, True])
def test_one_mistake_is_found_under_any_root_with_no_help_from_the_order(spreads):
    rng = Random(4)
    for _ in range(150):
        edges = random_tree(rng, rng.randint(4, 19))
        root, mistake = rng.randint(0, len(edges)), rng.randint(0, len(edges))
        table, rooted = plain_table(edges, root), topic_of("plants", None, edges, root=root).rooted
        vertex = mistake
        while vertex >= 0:
            table[vertex] = tuple(cost + 10 for cost in table[vertex])
            vertex = rooted.parent[vertex] if spreads else -1
        text = written(dict(sorted(table.items())))
        culprit = judge(edges, text, root=root_of(judge(edges, text)))["culprit"]
        assert culprit["working"]["vertex"] == mistake, (edges, text)


@pytest.mark.parametrize("prices", ["1:100,2:200,all:500", "1:100,2:150,all:500"])
def test_a_wrong_price_does_not_suggest_another_root(prices):
    rng = Random(7)
    for _ in range(150):
        edges = random_tree(rng, rng.randint(8, 19))
        table = topic_of("plants", None, edges, prices).table
        text = written(dict(enumerate(zip(table.open, table.covered, strict=True))))
        assert root_of(judge(edges, text)) == 0, (edges, text)


@pytest.mark.parametrize("prices", [None, "all:1", "1:7,3:9,3:8", "2:0,all:5"])
def test_the_costs_under_every_root_are_those_of_its_own_table(prices):
    rng = Random(5)
    for _ in range(30):
        edges = random_tree(rng, rng.randint(0, 12))
        costs = right_costs(topic_of("plants", None, edges, prices).table)
        for root in range(len(edges) + 1):
            table = topic_of("plants", None, edges, prices, root=root).table
            found = [costs[vertex][parent] for vertex, parent in enumerate(table.rooted.parent)]
            assert found == list(zip(table.open, table.covered, strict=True))


def test_rows_with_no_vertex_are_read_in_order_and_that_is_said():
    verdict = judge(PATH, "175 275\n\n100 200\n0 100\n")
    assert (verdict["wrong"], verdict["culprit"]["line"]) == ({1: ["covered"]}, 3)
    assert "name no vertex" in verdict["notices"][0].en


def test_the_parents_name_the_root_even_of_a_wrong_table():
    verdict = judge(PATH, "u=0 p=1 a=0 b=7\nu=1 p=2 a=100 b=175\nu=2 p=-1 a=1 b=2")
    assert (verdict["otherRoot"], verdict["culprit"]) == ({"vertex": 2, "right": False}, None)


def test_the_case_on_screen_is_taken_from_under_its_heading():
    verdict = judge(PATH, "Case 1:\n7 0 100\nCase 2:\n2 0 100\nCase 3:\n2 1 1", case=1)
    assert verdict["given"] == {2: ["0", "100"]}


def test_counting_from_one_is_recognised_without_the_last_vertex():
    verdict = judge(PATH, "2 100 175\n1 175 275\n")
    assert (verdict["wrong"], list(verdict["given"]), len(verdict["notices"])) == ({}, [1, 0], 1)


def test_children_that_were_not_printed_are_not_called_right():
    verdict = judge(PATH, "1 100 200\n0 200 300\n")
    assert (verdict["missing"], verdict["culprit"]["childrenMissing"]) == (1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "v open covered\r\n2: 0, 100\r\n\r\n1: 100, 175\r\n0: 175, 275\r\n$175\r\n",
        "dp[2] = (0, 100)\ndp[1] = (100, 175)\ndp[0] = (175, 275)",
        "v=2 dp0=0 dp1=100\nv=1 dp0=100 dp1=175\nv=0 dp0=175 dp1=275",
        "dp[2][0]=0 dp[2][1]=100\ndp[1][0]=100 dp[1][1]=175\ndp[0][0]=175 dp[0][1]=275",
        "[info] 2 0.0 1e2\n[info] 1 100.0 175.0\n[info] 0 175.0 275.0",
        "u=2 p=1 dp0=0 dp1=100\nu=1 p=0 dp0=100 dp1=175\nu=0 p=-1 dp0=175 dp1=275",
        "".join(f"dp[{v}][{j}] = {c[j]}\n" for v, c in plain_table(PATH).items() for j in (0, 1)),
        "".join(f"f[{j}][{v}] = {c[j]}\n" for j in (0, 1) for v, c in plain_table(PATH).items()),
        "Case 1:\n2 0 100\n1 100 175\n0 175 275\nCase 2:\n0 0 100",
        "2 0 100\n1 100 175\n0 175 275\nCase #1: $175",
        "open = [175, 100, 0]\ncovered = [275, 175, 100]",
        "顶点\uff12：0，100\n顶点1：100，175\n顶点0：175，275",
        "[[175, 275], [100, 175], [0, 100]]",
        "dp = [(175, 275), (100, 175), (0, 100)]",
        "[[0, 0], [175, 275], [100, 175], [0, 100]]",
        "[[175, 100, 0], [275, 175, 100]]",
        "[175, 100, 0]\n[275, 175, 100]",
        "[[175 275]\n [100 175]\n [  0 100]]",
        "{2: [0, 100], 1: [100, 175], 0: [175, 275]}",
        "dp: {3: (0, 100), 2: (100, 175), 1: (175, 275)}",
        "defaultdict(<class 'list'>, {2: [0, 100], 1: [100, 175], 0: [175, 275]})",
        str({(v, j): costs[j] for v, costs in plain_table(PATH).items() for j in (0, 1)}),
        "175 275\n100 175\n0 100\n$175",
        "dp[u][0] dp[u][1]\n175 275\n100 175\n0 100",
        "u dp[u][0] dp[u][1]\n2 0 100\n1 100 175\n0 175 275",
        "i dp[i][0] dp[i][1]\n2 0 100\n1 100 175\n0 175 275",
        "u | dp[0] | dp[1]\n--+--\n2 | 0 | 100\n1 | 100 | 175\n0 | 175 | 275",
        "2 p=1 0 100\n1 p=0 100 175\n0 p=-1 175 275",
        "u=2 fa=1: 0 100\nu=1 fa=0: 100 175\nu=0 fa=0: 175 275",
        topic_of("plants", None, PATH).ask({})["table"],
    ],
)
def test_tables_as_programs_print_them(text):
    given = judge(PATH, text)["given"]
    assert given == {2: ["0", "100"], 1: ["100", "175"], 0: ["175", "275"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 0 100\n1 100\n", "line 2: vertex 1 has 1 number, but"),
        ("2 0 100\n\n2 0 100\n", "line 3: vertex 2 was already on line 1"),
        ("7 0 100", "line 1: this case has no vertex 7"),
        ("0 0 0\n3 0 100", "line 2: this case has no vertex 3"),
        ("inf 0 100", "line 1: it is not clear which vertex"),
        ("u=2 size=1 a=0 b=100", "line 1: vertex 2 has 3 numbers"),
        ("u=1 p=0 a=100 b=175\nu=2 p=0 a=0 b=100", "line 2: 0 is not the parent of 2"),
        ("2 0.5 100", "line 1: “0.5” is not a whole number"),
        ("2 1e999 100", "line 1: “1e999” is not a whole number"),
        ("2 0 " + "9" * 5000, "line 1: “9999"),
        ("175 275\n100 175\n", "line 1: it is not clear which vertex"),
        ("2 100\n1 175\n0 275", "line 1: vertex 2 has 1 number"),
        ("[[175, 275], [100, 175], [0, 100], [0, 0], [0, 0]]", "line 1: it is not clear"),
        ("nothing here", "there is no line"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(text, cause):
    assert judge(PATH, text)["error"].en.startswith(cause)


def test_any_text_gets_a_verdict_or_an_error():
    rng, verdicts = Random(6), 0
    words = [*"up[](){}=:,-\n\n\n012", " 0", " 1", " 100", ", ", ": ", "dp", "Case ", " inf", "²"]
    for _ in range(3000):
        text = "".join(rng.choices(words, k=rng.randint(1, 14)))
        reply = judge(PATH[: rng.randint(0, 2)], text, case=rng.randint(0, 1))
        assert ("error" in reply) != ("given" in reply)
        verdicts += "given" in reply
    assert verdicts > 30
