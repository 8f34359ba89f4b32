"""A slash stands for a line end. Every statement here was written for these tests."""

import re
from itertools import count

import pytest

from tests.guessing.judges import copied, luogu
from treejudge.guessing import read_statement

SIZE = "第一行一个整数 $n$。\n\n"
SIZES = "第一行两个整数 $n,q$。\n\n"
VALUES = "第二行 $n$ 个整数，依次是每个结点的{}。\n\n"
TREE = "接下来 $n-1$ 行，每行两个整数 $u,v$，表示一条边。\n\n"
QUERIES = "接下来 $q$ 行，"
N = r"$2 \le n \le 10^5$"
NQ = r"$2 \le n,q \le 10^5$"
EDGES = "3 1/1 2/4 3"
MANNERS = ["markdown", "katex"]


def read(section, hints, sample, story="给定一棵树。", manner="markdown"):
    statement = read_statement(copied(luogu(section, hints, sample, story), manner))
    return statement.notation.partition("MB; ")[2], statement.unread


@pytest.mark.parametrize(
    ("noun", "limit", "values"),
    [
        ("权值", r"每个结点的权值的绝对值都不超过 $10^4$", "-1e4..1e4"),
        ("权值", r"各结点的权值在 $-5$ 到 $500$ 之间", "-5..500"),
        ("权值", r"点权均为小于 $1000$ 的正整数", "1..999"),
        ("高度", r"所有输入的数都是不超过 $10^6$ 的非负整数", "0..1e6"),
        ("权值", r"$-7 \le$ 每个点的权值 $\le 70$", "-7..70"),
        ("权值", r"点权在 $[0,256)$ 内", "0..255"),
        ("权值", r"点权在 int 范围内", "1?..2^31-1"),
        ("高度", r"一条路径的点权不超过 $500$", "1..10?"),
        ("高度", r"果实的重量不超过 $500$", "1..10?"),
        ("高度", r"如果点权小于 $50$，则不能砍伐", "1..10?"),
    ],
    ids=count(),
)
@pytest.mark.parametrize("manner", MANNERS)
def test_a_limit_in_words_goes_to_the_field_with_that_word(noun, limit, values, manner):
    section, sample = SIZE + VALUES.format(noun) + TREE, f"4/5 6 7 8/{EDGES}"
    notation, _ = read(section, f"{N}，{limit}。", sample, manner=manner)
    assert notation == f"n=2..1e5; values {values}; edges"


@pytest.mark.parametrize(
    ("story", "words", "lines", "fields"),
    [
        ("每次求从 $a$ 到 $b$ 的路径长度。", "每行两个整数 $a,b$。", "1 2/3 3", "vertex vertex"),
        ("", "每行两个整数 $t,x$，表示 $x$ 号结点发生 $t$ 号事件。", "4 2/3 3", "1..n? vertex"),
        ("", "每行两个整数 $e,x$，封闭 $e$ 号道路，从结点 $x$ 出发。", "3 2/1 3", "1..n? vertex"),
        ("对结点 $x$ 求第 $y$ 小的值。结点 $y$ 是叶子。", "每行两个整数 $x,y$。", "4 2/3 3",
         "vertex 1..n?"),
        ("操作 1：给结点 $x$ 浇水，使它增加 $d$。\n\n操作 2：询问结点 $x$。", "每行一个操作。",
         "1 3 2/2 4", "1 vertex 1..n? | 2 vertex"),
        ("`Grow x`：结点 $x$ 长高。\n\n`Cut x`：砍掉结点 $x$。\n\n`Ask x`：询问结点 $x$。",
         "每行一个操作。", "Grow 3/Ask 4", "Ask vertex | Cut vertex | Grow vertex"),
        ("`1 x y`：把 $x$ 到 $y$ 的路径染色。\n\n`2 x y`：问结点 $x$ 的子树里有无颜色 $y$。",
         "每行形如 `1 x y` 或 `2 x y`。", "1 3 2/2 4 1", "1 vertex vertex | 2 vertex 1..n?"),
    ],
    ids=count(),
)  # fmt: skip
@pytest.mark.parametrize("manner", MANNERS)
def test_a_field_is_a_vertex_only_if_words_say_so(story, words, lines, fields, manner):
    section, sample = SIZES + TREE + QUERIES + words, f"4 2/{EDGES}/{lines}"
    notation, _ = read(section, NQ, sample, f"给定一棵树。\n\n{story}", manner)
    assert notation == f"n=2..1e5 q=2..1e5; edges; q lines {fields}"


CASES = "第一行一个整数 $T$，表示数据组数。\n\n每组数据的"


@pytest.mark.parametrize(
    ("section", "hints", "sample", "notation"),
    [
        (SIZE + TREE, r"$0 \le n \le 500$。", f"4/{EDGES}", "n=1..500; edges"),
        (SIZE + TREE, "\n\n".join(rf"子任务 {k}：$3 \le n \le {k}00$。" for k in (1, 7, 2)),
         f"4/{EDGES}", "n=3..700; edges"),
        (SIZE + TREE, "子任务 1：$n \\le 9$。\n\n子任务 2：$n \\le 99$。\n\n子任务 3：无限制。",
         f"4/{EDGES}", "n=2..100?; edges"),
        (SIZE + TREE, f"样例\n\n如图。\n\n对于所有数据，{N}。", f"4/{EDGES}", "n=2..1e5; edges"),
        ("输入共 $n$ 行。\n\n" + SIZE + TREE, N, f"4/{EDGES}", "n=2..1e5; edges"),
        ("The first line has $n$. The next $n-1$ lines have edges $u$, $v$.\n\n" + SIZE + TREE, N,
         f"4/{EDGES}", "n=2..1e5; edges"),
        (CASES + SIZE + TREE, rf"$1 \le T \le 9$，{N}。每个测试点中 $n$ 的和不超过 $10^6$。",
         f"1/4/{EDGES}", "cases 1..9; total n 1e6; n=2..1e5; edges"),
        (CASES + SIZE + TREE, r"$n \ge 2$，$\sum n \le 5000$。", f"1/4/{EDGES}",
         "cases 1..5000; total n 5000; n=2..5000; edges"),
        (SIZE + "接下来 $n-1$ 行，每行两个整数 $u,v$，表示 $v$ 是 $u$ 的下属。1 号点为根。", N,
         "4/1 3/3 2/1 4", "n=2..1e5; edges down"),
        (SIZE + "第二行 $n$ 个整数 $a_i$。\n\n第三行 $n$ 个整数 $b_i$。\n\n" + TREE,
         rf"$a$ 互不相同，{N}，$1 \le a_i,b_i \le 99$。", f"4/5 6 7 8/8 7 6 5/{EDGES}",
         "n=2..1e5; distinct values 1..99; values 1..99; edges"),
        (SIZES + TREE + QUERIES + "每行先是 $k$，然后是 $k$ 个整数 $h_i$。",
         rf"{NQ}，$1 \le k < n$，$\sum k \le 10^5$。", f"4 2/{EDGES}/1 3/2 2 4",
         "total k 1e5; n=2..1e5 q=2..1e5; edges; q lines k=1..n-1 [k vertices]"),
    ],
    ids=count(),
)  # fmt: skip
@pytest.mark.parametrize("manner", MANNERS)
def test_limits_and_promises_are_read_with_nothing_to_check(
    section, hints, sample, notation, manner
):
    assert read(section, hints, sample, manner=manner) == (notation, [])


@pytest.mark.parametrize(
    ("story", "hints", "words"),
    [
        ("", f"{N}，保证根至少有三个儿子。", "三个儿子"),
        ("", f"{N}，$n$ 是质数。", "质数"),
        ("", f"{N}，$v=u+1$。", "v=u+1"),
        ("", f"{N}。保证答案 $z$ 不超过 $10^9$。", "答案"),
        ("它是一棵二叉树。", N, "二叉"),
        ("", f"{N}，每个点的度数都不超过 $5$。", "度数"),
        ("", f"{N}，树是一条链。", "一条链"),
        ("\n\n保证果实的颜色互不相同。", N, "颜色"),
    ],
    ids=count(),
)
def test_a_promise_beside_the_limits_is_unread(story, hints, words):
    _, [unread] = read(SIZE + TREE, hints, f"4/{EDGES}", f"给定一棵树。{story}")
    assert words in unread


def test_a_list_that_may_repeat_is_no_set():
    section = SIZES + TREE + QUERIES + "每行先是 $k$，然后是 $k$ 个整数 $h_i$，它们可能相同。"
    hints = rf"{NQ}，$1 \le k \le 9$，$\sum k \le 10^5$。"
    assert read(section, hints, f"4 2/{EDGES}/1 3/2 2 4")[0].endswith("k=1..9 [k values vertex]")


def test_the_limit_of_a_capital_is_not_that_of_its_small_letter():
    section = (
        "第一行三个整数 $n,q,S$。\n\n"
        + TREE
        + QUERIES
        + "每行先是 $s$，然后是 $s$ 个不同的整数 $h_i$。"
    )
    hints = rf"{NQ}，$1 \le S \le 50$，$1 \le s, h_i \le n$，$\sum s \le 10^5$。"
    assert read(section, hints, f"4 2 7/{EDGES}/1 3/2 2 4") == (
        "total k 1e5; n=2..1e5 q=2..1e5 s=1..50; edges; q lines k=1..n [k vertices]",
        [],
    )


def test_a_query_that_no_sample_shows_is_unread():
    section = SIZES + TREE + QUERIES + "每行一个操作。"
    _, [unread] = read(section, NQ, f"4 2/{EDGES}/1 3 2/2 4", "给定一棵树，有三种操作，见下图。")
    assert "三种操作" in unread


@pytest.mark.parametrize(
    "change",
    [str.rstrip, lambda text: re.sub(r"(?m) +$", "", text)],
    ids=["ends at a power", "lines are trimmed"],
)
def test_a_power_survives_the_loss_of_spaces(change):
    text = change(copied(luogu(SIZE + TREE, r"$2 \le n \le 3 \cdot 10^5$", f"4/{EDGES}"), "katex"))
    assert read_statement(text).notation.endswith("n=2..3e5; edges")


def test_a_copied_table_is_read_where_no_formula_is_an_inequality():
    def italic(name):
        return f"\n{chr(0x1D44E + ord(name) - ord('a'))}\n{name}"

    rows = "".join(f"\n{k}\t\n{most}\n{most}\t无" for k, most in ((1, 20), (2, 800), (3, 50)))
    section = f"第一行一个整数 {italic('n')}。\n\n{copied(TREE, 'katex')}"
    text = luogu(section, f"测试点\t{italic('n')}\t性质{rows}", f"4/{EDGES}")
    assert read_statement(text).notation.endswith("n=2?..800; edges")
