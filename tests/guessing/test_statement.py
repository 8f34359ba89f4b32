"""A slash stands for a line end. Every statement here was written for these tests."""

from itertools import count
from random import Random

import pytest

from tests.guessing.judges import COPIES, atcoder, codeforces, copied, cses, luogu, rows
from treejudge import InputError
from treejudge.guessing import is_a_statement, read_statement
from treejudge.guessing.fit import first_fault
from treejudge.notation.syntax.parser import parse_format

EDGES = "3 1/1 2/4 3/3 5"
SIZE = r"The first line contains $n$ ($2 \le n \le 10^5$). "
TREE = r"Each of the next $n-1$ lines contains $u$ and $v$ ($1 \le u, v \le n$), an edge. "
COUNT = r"The next line contains $q$ ($1 \le q \le 500$). "

JUDGES = {
    "codeforces": (
        codeforces(
            r"The first line contains the number of test cases $t$ ($1 \le t \le 10^4$)."
            "\n\n"
            r"The first line of a case has integers $n$ and $k$ ($1 \le k < n \le 2 \cdot 10^5$)."
            "\n\n"
            r"The second line has $n$ integers $a_1, a_2, \dots, a_n$ ($-10^9 \le a_i \le 10^9$)."
            "\n\n"
            r"Then $n-1$ lines follow, each with the ends $u_i$ and $v_i$ of a path, and length "
            r"$w_i$ ($1 \le u_i, v_i \le n$; $0 \le w_i < 2^{30}$)."
            "\n\n"
            r"The sum of $n$ over all test cases does not exceed $3 \cdot 10^5$.",
            "2/2 1/5 -5/2 1 0/4 3/1 2 3 4/1 2 9/3 2 9/2 4 1",
        ),
        "time 2s; memory 256MB; cases 1..1e4; total n 3e5; n=2..2e5 k=1..n-1; values -1e9..1e9; "
        "edges 0..2^30-1",
    ),
    "atcoder": (
        atcoder(
            "\n\n".join(
                [
                    r"$2 \le N \le 10^5$",
                    r"$1 \le Q \le 3000$",
                    r"$1 \le A_i < B_i \le N$",
                    r"$1 \le X_j \le N$",
                    r"$0 \le D_j \le 10^{12}$",
                ]
            ),
            "$N$ $Q$\n\n$A_1$ $B_1$\n\n$:$\n\n$A_{N-1}$ $B_{N-1}$\n\n"
            "$X_1$ $D_1$\n\n$:$\n\n$X_Q$ $D_Q$",
            "4 2/1 2/2 3/2 4/3 1/1 4",
        ),
        "time 3s; memory 1024MB; n=2..1e5 q=1..3000; edges ordered; q lines vertex 0..1e12",
    ),
    "cses": (
        cses(
            "The first line has two integers $n$ and $q$: the number of trees and of days.\n"
            r"The next line has $n-1$ integers $p_2, p_3, \dots, p_n$: the parent of each tree."
            '\nFinally, there are $q$ lines. Each is either "1 $s$ $x$" or "2 $s$".',
            "\n\n".join(
                [
                    r"$1 \le n, q \le 2 \cdot 10^5$",
                    r"$1 \le p_i < i$",
                    r"$1 \le s \le n$",
                    r"$1 \le x \le 10^9$",
                ]
            ),
            "5 3/1 1 3 3/2 4/1 3 2/2 4",
        ),
        "time 1s; memory 512MB; n=1..2e5 q=1..2e5; parents ordered; "
        "q lines 1 vertex 1..1e9 | 2 vertex",
    ),
    "luogu": (
        luogu(
            "第一行三个正整数 $n,m,r$，分别是结点数、询问数和根结点的编号。\n\n"
            "接下来 $n-1$ 行，每行三个整数 $x,y,z$，表示结点 $x$ 和 $y$ 间有长为 $z$ 的边。\n\n"
            "接下来 $m$ 行，每行两个整数 $a,b$，询问结点 $a$ 和 $b$ 的距离。",
            r"对于 $30\%$ 的数据，$n,m \le 100$。"
            "\n\n"
            r"对于 $100\%$ 的数据，$1 \le n,m \le 5 \cdot 10^5$，$|z| \le 10^4$。",
            "4 2 3/1 2 5/3 2 -1/2 4 1/1 4/3 3",
        ),
        "time 1.5s; memory 125MB; n=1..5e5 m=1..5e5 r=root; edges -1e4..1e4; m lines vertex vertex",
    ),
}


def read(statement):
    return read_statement(copied(statement, "markdown"))


def body(statement):
    """The format, less its time and memory."""
    return read(statement).notation.partition("MB; ")[2]


@pytest.mark.slow
@pytest.mark.parametrize("manner", COPIES)
@pytest.mark.parametrize("judge", JUDGES)
def test_every_manner_of_copy_gives_the_same_problem(judge, manner):
    text, notation = JUDGES[judge]
    statement = read_statement(copied(text, manner).replace("\n", "\r\n"))
    assert statement.notation == notation
    assert [sample.answer for sample in statement.samples] == ["7\n"]
    assert all(limit.is_found and limit.words for limit in statement.limits)
    assert (statement.notes, statement.tolerance, statement.several_answers) == ([], None, "")
    assert statement.unread == []


def test_the_title_is_found():
    titles = [read(text).title for text, _ in JUDGES.values()]
    assert titles == ["D. Orchard Paths", "E - Orchard", "Orchard Sums", "P0001 果园"]


def test_each_limit_comes_with_its_words():
    statement = read_statement(copied(JUDGES["codeforces"][0], "plain html"))
    assert statement.limits[:5] == [
        ("time", "2s", "time limit per test2 seconds"),
        ("memory", "256MB", "memory limit per test256 megabytes"),
        ("t", "1..1e4", "1≤t≤10^4"),
        ("sum of n", "3e5", "The sum of n over all test cases does not exceed 3*10^5."),
        ("n", "2..2e5", "1≤k<n≤2*10^5"),
    ]


@pytest.mark.parametrize(
    ("lines", "sample", "notation"),
    [
        (
            r"The first line has $n$ ($1 \le n \le 200,000$). " + TREE,
            f"5/{EDGES}",
            "n=1..2e5; edges",
        ),
        (
            r"The first line has $n$ and $k$ ($2 \le n \le 900$, $1 \le k \le \min(n, 20)$). "
            + TREE,
            f"5 3/{EDGES}",
            "n=2..900 k=1..min(n,20); edges",
        ),
        (
            r"The first line has $n$, $s$ and $t$ "
            r"($2 \le n \le 900$, $1 \le s, t \le n$, $s \ne t$). " + TREE,
            f"5 3 2/{EDGES}",
            "n=2..900 s=vertex t=other; edges",
        ),
        (
            SIZE + r"Each of the next $n-1$ lines has $a$ and $b$: $a$ is the child of $b$.",
            "5/1 3/2 1/4 3/5 3",
            "n=2..1e5; edges up any-root",
        ),
        (
            SIZE + r"The next line has $n$ integers $p_1, p_2, \dots, p_n$, a permutation. " + TREE,
            f"5/2 1 5 4 3/{EDGES}",
            "n=2..1e5; permutation; edges",
        ),
        (
            SIZE + r"The next line has $n$ distinct integers $h_i$ ($0 \le h_i \le 10^6$). " + TREE,
            f"5/2 1 5 4 3/{EDGES}",
            "n=2..1e5; distinct values 0..1e6; edges",
        ),
        (
            SIZE + TREE + "The last line has a string of length $n$, of the letters 'G' and 'Y'.",
            f"5/{EDGES}/GGGGG",
            "n=2..1e5; edges; letters GY",
        ),
        (
            SIZE
            + r"The next line has $n$ integers $p_1, p_2, \dots, p_n$: the parents. Vertex 1 is "
            "the root, and $p_1 = 0$.",
            "5/0 3 1 3 2",
            "n=2..1e5; parents root 0",
        ),
        (
            SIZE + "Each of the next $n$ lines has the left and right child of a vertex, or 0. "
            "The tree is rooted at 1.",
            "4/2 3/0 0/4 0/0 0",
            "n=2..1e5; left right 0",
        ),
        (
            SIZE + TREE + r"The last line has $k$ ($1 \le k \le \min(20, \frac{n(n-1)}{2})$).",
            f"5/{EDGES}/7",
            "n=2..1e5; edges; k=1..min(20,(n*(n-1))/2)",
        ),
        (SIZE + TREE + TREE, f"5/{EDGES}/1 2/2 3/3 4/4 5", "n=2..1e5; edges; edges"),
        (SIZE + TREE * 3, f"5/{EDGES}/{EDGES}/{EDGES}", "n=2..1e5; edges; edges; edges"),
        (
            SIZE + r"The next line has the parents $p_2, \dots, p_n$ ($1 \le p_w < w$).",
            "5/1 1 2 3",
            "n=2..1e5; parents ordered",
        ),
        (
            r"The first line has $n$ ($2 \le n \le 99$), the number of nodes. The next line has "
            r"$n$ integers $t_1, t_2, \dots, t_n$: an edge joins $i$ and $t_i$ unless $t_i = 0$.",
            "6/0 1 1 3 3 2",
            "n=2..99; parents any-root 0",
        ),
        (
            r"The first line has $n$ and $k$ ($2 \le n \le 900$, $1 \le k \le \min(n-1,100)$). "
            + TREE,
            f"5 3/{EDGES}",
            "n=2..900 k=1..min(n-1,100); edges",
        ),
        (
            SIZE + TREE + COUNT + 'The next $q$ lines are "1 $v$" or "2 $v$" '
            r"($1 \le v \le n$). There is at least one query of the second type.",
            f"5/{EDGES}/2/1 3/2 3",
            "n=2..1e5; edges; q=1..500; q lines 1 vertex | some 2 vertex",
        ),
        (
            SIZE + TREE + COUNT + "Each of the next $q$ lines has the kind of weather that day.",
            f"5/{EDGES}/3/4/1/3",
            "n=2..1e5; edges; q=1..500; q lines 1..n?",
        ),
        (
            SIZE + TREE + COUNT + r"The next $q$ lines have $l$ and $r$ ($1 \le l \le r \le n$).",
            f"5/{EDGES}/2/1 3/2 2",
            "n=2..1e5; edges; q=1..500; q lines l=1..n l..n",
        ),
        (
            SIZE + TREE + COUNT + r"Each of the next $q$ lines starts with $k$ ($1 \le k \le n$). "
            r"Then $k$ distinct integers $x_i$ follow ($1 \le x_i \le n$). "
            r"The sum of $k$ does not exceed $10^5$.",
            f"5/{EDGES}/2/1 3/2 2 5",
            "total k 1e5; n=2..1e5; edges; q=1..500; q lines k=1..n [k vertices]",
        ),
        (
            SIZE + TREE + COUNT + "The next $q$ lines each start with $t$.\n"
            r"If $t = 1$, then $v$ and $x$ follow ($1 \le v \le n$, $1 \le x \le 99$)."
            "\n"
            r"If $t = 2$, then $v$ follows ($1 \le v \le n$)."
            "\n"
            r"If $t = 3$, then $v$ and $x$ follow ($1 \le v \le n$, $0 \le x \le 7$).",
            f"5/{EDGES}/2/1 3 2/2 5",
            "n=2..1e5; edges; q=1..500; q lines 1 vertex 1..99 | 2 vertex | 3 vertex 0..7",
        ),
        (
            r"The first line has $n$ and $m$ ($2 \le n \le 50$, $m = n - 1$). "
            "Each of the next $m$ lines has an edge $u$, $v$.",
            f"5 4/{EDGES}",
            "n=2..50 m=n-1; edges",
        ),
    ],
    ids=count(),
)
@pytest.mark.slow
def test_ranges_and_promises_are_read(lines, sample, notation):
    assert body(codeforces(lines, sample)) == notation


def test_the_text_settles_what_a_small_sample_leaves_open():
    sample = "3/1 3 3/1 2 2/1 3 2"
    values = r"The next line has $n$ integers $w_i$ ($0 \le w_i \le 9$). "
    edges = r"The next $n-1$ lines have the edges $u$, $v$, $c$ ($1 \le c \le 8$). "
    assert body(codeforces(SIZE + values + edges, sample)) == "n=2..1e5; values 0..9; edges 1..8"
    assert body(codeforces(SIZE + edges + values, sample)) == "n=2..1e5; edges 1..8; values 0..9"


LENGTHS = "第一行一个整数 $n$。\n接下来 $n-1$ 行，每行三个整数 $u,v,w$，表示一条边。"
WEIGHTED = "3/1 2 5/3 2 1"


@pytest.mark.parametrize(
    ("hints", "notation"),
    [
        (r"对于 $50\%$ 的数据，$1 \le n \le 100$，$1 \le w \le 10$。", "n=2..100?; edges 1..10?"),
        ("子任务 1：\n" + r"$1 \le n \le 100$。", "n=2..100?; edges 1..10?"),
        (r"$n \le 10^5$，边权不超过 $1000$。", "n=2?..1e5; edges 1?..1000"),
        (r"$1 \le n \le 100$，$1 \le n \le 900$，$0 \le w \le 9$。", "n=1..100?; edges 0..9"),
        (r"$1 \le n \le 9$，$1 \le w \le 10^9 \sqrt{n}$。", "n=1..9; edges 1..10?"),
        (r"$1 \le n \le 9$，$1 \le w \le 4$。", "n=1..9; edges 1..10?"),
        (r"$1 \le n \le 5 \cdot 10^6$，$0 \le w \le 9$。", "n=1..1e6?; edges 0..9"),
        (r"$1 \le n \le 9$。若 $w > 0$，则要收费。", "n=1..9; edges 1..10?"),
        (
            "|测试点|$n \\le$|$w$|\n|:-:|:-:|:-:|\n|1|$10$|$1$|\n|2|$10^4$|无限制|\n|3|$500$|$9$|",
            "n=2?..1e4; edges 1..10?",
        ),
        ("2 | 30 | $w \\le 7$ | none |\n" + r"$1 \le n \le 9$。", "n=1..9; edges 1..10?"),
        (r"$\begin{array}{c|c} A & 1 \le n \le 9 \end{array}$", "n=2..100?; edges 1..10?"),
    ],
    ids=[
        "some tests", "a subtask", "no lower bound", "two limits", "unknown arithmetic",
        "broken by the sample", "too large", "a condition", "a table", "a table with no border",
        "a table in TeX",
    ],
)  # fmt: skip
@pytest.mark.slow
def test_a_limit_that_is_not_plainly_given_is_asked_for(hints, notation):
    statement = read(luogu(LENGTHS, hints, WEIGHTED))
    assert statement.notation.partition("MB; ")[2] == notation
    asked = [limit.value for limit in statement.limits if not limit.is_found]
    assert asked == [word.split("=")[-1] for word in parse_format(notation).unconfirmed]


def test_a_number_that_may_be_a_power_of_two_is_asked_for():
    text = luogu(LENGTHS, r"$1 \le n \le 10^5$，$1 \le w \le 2^{30}$。", WEIGHTED)
    assert read_statement(copied(text, "plain html")).notation.endswith("n=1..1e5; edges 1..10?")


def test_a_question_mark_among_letters_is_not_asked_about():
    letters = "The last line has a string of length $n$, of the characters '0', '1' and '?'."
    statement = read(codeforces(SIZE + TREE + letters, f"5/{EDGES}/01?1?"))
    assert statement.notation.endswith("edges; letters 01?")
    assert all(limit.is_found for limit in statement.limits)


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("2 ⋅ 10 5", "2..2e5"),
        ("20万", "2..2e5"),
        ("200'000", "2..2e5"),
        ("200 000", "2..2e5"),
        ('10<sup class="upper-index">5</sup>', "2..1e5"),
        ("2.5 × 10^4", "2..25000"),
        ("200.000", "2..100?"),
        ("2,00,000", "2..100?"),
        ("20万5千", "2..100?"),
        ("20 thousand", "2..100?"),
        ("200k", "2..100?"),
        ("1010", "2..100?"),
        ("20 50", "2..100?"),
        ("10 \n5 ", "2..100?"),
        ("10 ^ x", "2..100?"),
    ],
)
def test_a_number_is_found_whole_or_not_at_all(written, size):
    lines = f"The first line contains n (2 ≤ n ≤ {written}). " + TREE
    statement = read(codeforces(lines, f"5/{EDGES}"))
    assert statement.notation.endswith(f"n={size}; edges")
    assert bool(statement.unread) == ("?" in size)


@pytest.mark.parametrize(
    ("limit", "values"),
    [
        ("-1 ≤ a_i ≤ 9", "-1..9"),
        ("–1 ≤ a_i ≤ 9", "-1..9"),
        (" - 1 ≤ a_i ≤ 9", "-1..9"),
        ("-10 9 ≤ a_i ≤ 10 9", "-1e9..1e9"),
        ("-1018 ≤ a_i ≤ 1018", "-1e18..1e18"),
        ("-1010 ≤ a_i ≤ 9", "-1..10?"),
        ("a_i ≤ 9", "-1?..9"),
    ],
)
def test_a_negative_lower_bound_keeps_its_size(limit, values):
    lines = f"{SIZE}The next line has n integers a_i ({limit}). {TREE}"
    assert body(codeforces(lines, f"5/7 -1 3 3 9/{EDGES}")) == f"n=2..1e5; values {values}; edges"


@pytest.mark.parametrize(
    ("limit", "edges", "count"),
    [("$m = n - 1$", "$n-1$", "m=n-1"), (r"$1 \le m < n$", "$m$", "m=n-1")],
)
def test_a_count_of_a_trees_edges_is_no_reason_to_refuse_it(limit, edges, count):
    lines = rf"The first line has $n$ and $m$ ($2 \le n \le 50$, {limit}). "
    lines += f"Each of the next {edges} lines has an edge $u$, $v$."
    assert body(codeforces(lines, f"5 4/{EDGES}")) == f"n=2..50 {count}; edges"


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("CSES Problem Set\nOrchards\nTask\nSubmit\nResults\nStatistics\nTests", "Orchards"),
        ("P0001 果园\n提交答案\n加入题单\n提交\n12.5k\n通过\n3.1k", "P0001 果园"),
    ],
)
def test_a_button_is_no_title(top, title):
    text = codeforces(SIZE + TREE, f"5/{EDGES}").replace("D. Orchard Paths", top)
    assert read(text).title == title


def test_time_and_memory_are_read_though_no_format_fits():
    statement = read(codeforces(SIZE, "3/9 9 9/9"))
    assert (statement.notation, statement.seconds, statement.megabytes) == ("", 2, 256)


def test_a_diagram_with_spacing_and_a_second_diagram_for_queries():
    constraints = (
        "- $2 \\le N, Q \\le 99$\n- $1 \\le A_i < B_i \\le N$\n- In each query:\n"
        "-   - $1 \\le v \\le N$\n-   - $2 \\le x \\le 50$"
    )
    diagram = (
        "$N$ $Q$\n$A_1$ $B_1$\n$\\hspace{0.5cm}\\vdots$\n$A_{N-1}$ $B_{N-1}$\n"
        "$query_1$\n$:$\n$query_Q$\nEach query is written as:\n$v$ $x$"
    )
    notation = body(atcoder(constraints, diagram, "4 2/1 2/2 3/2 4/3 2/1 4"))
    assert notation == "n=2..99 q=2..99; edges ordered; q lines vertex 2..50"


@pytest.mark.parametrize(
    ("output", "tolerance", "is_several"),
    [
        ("Its absolute or relative error must not exceed $10^{-6}$.", 1e-6, False),
        ("If there are several such orders, print any of them.", None, True),
        ("You may print the pairs in any order.", None, True),
        ("You can print each letter in any case.", None, False),
        ("如有多种方案，输出任意一种。", None, True),
        ("绝对误差不超过 $0.001$ 即算正确。", 1e-3, False),
        ("It must be within $0.001$ of the jury's.", 1e-3, False),
    ],
)
@pytest.mark.parametrize("manner", ["markdown", "plain html"])
def test_how_answers_are_compared_is_read(output, tolerance, is_several, manner):
    text = codeforces(SIZE + TREE, f"5/{EDGES}", output=output)
    statement = read_statement(copied(text, manner))
    assert (statement.tolerance, bool(statement.several_answers)) == (tolerance, is_several)
    assert any("checker" in note.en for note in statement.notes) == is_several
    assert statement.any_case == (output if "any case" in output else "")
    assert statement.has_absolute_tolerance == (tolerance == 1e-3)


@pytest.mark.parametrize("output", ["In any case, print YES.", "You may not print it in any case."])
def test_other_uses_of_any_case_allow_nothing(output):
    text = codeforces(SIZE + TREE, f"5/{EDGES}", output=output)
    assert not read_statement(copied(text, "markdown")).any_case


def test_a_sample_need_not_be_numbers_and_the_prose_is_never_one():
    page = (
        "Brackets\ntime limit per test\n1 second\nInput\nOne line holds a tree.\nOutput\nIts size."
    )
    statement = read_statement(f"{page}\nExamples\nInput\n(()())\nOutput\n3\n")
    assert (statement.samples, statement.seconds) == ([("(()())\n", "3\n")], 1)
    with pytest.raises(InputError, match="no sample"):
        read_statement(page)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            codeforces(
                r"The first line has $n$ and $m$ ($2 \le n \le 50$, $1 \le m \le 900$). "
                "Each of the next $m$ lines has an edge $u$, $v$.",
                f"5 4/{EDGES}",
                story="You are given a graph.",
            ),
            "the number of edges is free",
        ),
        (
            codeforces(
                SIZE + r"The next line has $n$ integers $a_i$ ($1 \le a_i \le n$).",
                "6/1 1 2 2 3 3",
                story="You are given an array.",
            ),
            "no format fits",
        ),
        (
            codeforces(
                r"The first line has $n$ and $m$ ($2 \le n \le 50$, $1 \le m \le 900$). "
                "Each of the next $m$ lines has a road $u$, $v$.",
                "5 2/1 2/4 3",
                story="Bob is given a forest to look after, with $n$ glades.",
            ),
            "no format fits",
        ),
        (
            codeforces(SIZE + TREE, f"5/{EDGES}", story="This is an interactive problem."),
            "interactive",
        ),
    ],
    ids=range(4),
)
def test_a_problem_with_no_tree_keeps_its_samples_and_gets_no_format(text, cause):
    statement = read(text)
    assert (statement.notation, statement.limits, len(statement.samples)) == ("", [], 1)
    assert cause in statement.notes[0].en


@pytest.mark.parametrize(
    ("examples", "samples"),
    [
        ("## 样例 #1\n### 样例输入 #1\n```\n2\n1 2\n```\n### 样例输出 #1\n```\n1\n\n2\n```\n好。",
         [("2/1 2", "1//2")]),
        ("```input1\n2\n1 2\n```\n```input2\n2\n2 1\n```\n```output1\nA\n```\n```output2\nB\n```",
         [("2/1 2", "A"), ("2/2 1", "B")]),
        ("Sample Input 1\n2\n1 2\nSample Output 1\n3\n\n1\n1 is the root of the tree.",
         [("2/1 2", "3")]),
        ("Sample Input\n2\n1 2\nSample Output\nCase #1: NO SOLUTION\nCase #2: NO SOLUTION",
         [("2/1 2", "Case #1: NO SOLUTION/Case #2: NO SOLUTION")]),
        ("输入 #1\n2\n1 2\n输出 #1\n1\n输入 #2\n见附件\n输出 #2\n见附件", [("2/1 2", "1")]),
        ("Input:\n2\n1 2\nOutput:\n1\nImpossible.\nTree Algorithms\nSubordinates",
         [("2/1 2", "1/Impossible.")]),
        ("入力例 1\nCopy\n2\n1 2\n出力例 1\nCopy\n1\n言語\nC++", [("2/1 2", "1")]),
        ("Input\n2\n1\u00a02  ", [("2/1 2", None)]),
    ],
    ids=range(8),
)  # fmt: skip
def test_samples_are_told_from_what_surrounds_them(examples, samples):
    expected = [(rows(given), answer and rows(answer)) for given, answer in samples]
    assert read_statement(examples).samples == expected


def test_a_bare_sample_has_only_limits_to_ask_for():
    statement = read_statement(rows(f"5/7 7 7 7 700/{EDGES}"))
    assert statement.notation == "n=2..100?; values 1..1000?; edges"
    assert statement.limits == [("n", "2..100?", ""), ("values", "1..1000?", "")]
    assert statement.samples == [(rows(f"5/7 7 7 7 700/{EDGES}"), None)]


@pytest.mark.parametrize("sample", ["5/1 2 3 4 5", "6/1 1 2 2 3 3", "2/1 2", "3/1 1/1 7/2 1"])
def test_a_bare_sample_that_is_a_tree_by_chance_gets_no_format(sample):
    statement = read_statement(rows(sample))
    assert not statement.notation
    assert "paste the whole statement" in statement.notes[0].en


@pytest.mark.parametrize(
    "text", [codeforces(SIZE + TREE, "").partition("Example")[0], "Invite the staff.", "tree", ""]
)
def test_a_statement_without_its_sample_is_refused(text):
    with pytest.raises(InputError, match="no sample was found"):
        read_statement(text)


def test_a_whole_book_is_refused():
    with pytest.raises(InputError, match="one problem only"):
        read_statement(codeforces(SIZE + TREE, f"5/{EDGES}", story="Once upon a time. " * 10_000))


def test_a_format_is_not_taken_for_a_statement():
    assert all(is_a_statement(text) for text, _ in JUDGES.values())
    assert is_a_statement(rows(f"5/{EDGES}"))
    assert not any(map(is_a_statement, ["n=2..9\nedges\n3 lines vertex", "edges", "n 1..9"]))


@pytest.mark.slow
def test_a_damaged_statement_is_refused_or_has_a_format_that_fits_its_samples():
    rng, found = Random(1), 0
    for text, _ in list(JUDGES.values()) * 8:
        chars = list(copied(text, rng.choice(list(COPIES))))
        for _ in range(4):
            at = rng.randrange(len(chars))
            chars[at : at + rng.randrange(6)] = rng.choice(["", "\n", "^", "_", "(", "0", "≤", "n"])
        try:
            statement = read_statement("".join(chars))
        except InputError:
            continue
        if statement.notation:
            form = parse_format(statement.notation)
            assert not any(first_fault(form, sample.input) for sample in statement.samples)
            found += 1
    assert found > 16
