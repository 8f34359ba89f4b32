"""A slash stands for a line end. Every statement here was written for these tests."""

import pytest

from tests.guessing.judges import COPIES, atcoder, codeforces, copied
from treejudge.guessing import read_statement

SIZE = r"The first line contains $n$ ($2 \le n \le 10^5$)."
TREE = r"Each of the next $n-1$ lines contains $u$ and $v$ ($1 \le u, v \le n$, $u \ne v$)."
SAMPLE = "5/3 1/1 2/4 3/3 5"


def marks(statement):
    sentences = read_statement(copied(statement, "markdown")).sentences
    return [sentence.mark for sentence in sentences]


@pytest.mark.parametrize(
    "sentence",
    [
        "It is guaranteed that the given edges form a tree.",
        "It's guaranteed that the tunnels form a rooted tree.",
        "It is guaranteed that one can get from any burrow to any other.",
        "It is guaranteed that every two burrows are connected.",
        "The graph has no loops or multiple edges.",
        "All values in the input are integers.",
        "The vertices are numbered from $1$ to $n$.",
    ],
)
def test_what_holds_of_any_tree_is_harmless(sentence):
    *lines, last = marks(codeforces(f"{SIZE} {TREE} {sentence}", SAMPLE))
    assert lines == ["used", "used"]
    assert last != "unread"


@pytest.mark.parametrize(
    "sentence",
    [
        "It is guaranteed that the graph is a tree with the property described above.",
        "It is guaranteed that the edges form a tree and that it is a caterpillar.",
        "It is guaranteed that the tree is a path.",
        "It is guaranteed that the distance between any two burrows is at most 40.",
        "It is guaranteed that all the operations are valid.",
        "The tree looks like a starfish.",
        "Tunnels near the gate come first.",
        "No two burrows share a name.",
        "Each line that follows is sorted.",
        "$n$ is even.",
        "The sum of $n$ is kept small, under 5000.",
        r"Also, $n \cdot k \le 10^6$.",
        r"Also, $u_i \le u_{i+1}$.",
        "Each test case is preceded by an empty line.",
    ],
)
def test_anything_else_is_unread(sentence):
    assert marks(codeforces(f"{SIZE} {TREE} {sentence}", SAMPLE)) == ["used", "used", "unread"]


@pytest.mark.parametrize(
    ("story", "unread"),
    [
        ("It is guaranteed that the orchard has a gate.", True),
        ("Each vertex has at most two children.", True),
        ("The queries are encoded.", True),
        ("The roads are one-way.", True),
        ("All values are odd.", True),
        ("No two vertices have the same value.", True),
        ("You may assume that the gate is a leaf.", True),
        ("点权互不相同。", True),
        ("All values are integers.", False),
        ("It is guaranteed that the roads form a tree.", False),
        ("No gardener ever walks more than 5 miles.", False),
    ],
)
def test_only_a_promise_in_the_story_is_about_the_input(story, unread):
    text = codeforces(f"{SIZE} {TREE}", "4/1 2/1 3/3 4", story=f"There is a tree. {story}")
    assert read_statement(copied(text, "markdown")).unread == [story] * unread


@pytest.mark.parametrize(
    ("fields", "mark"),
    [
        ("two adjacent vertices $a$ and $b$", "unread"),
        ("two pairwise coprime integers $a$ and $b$", "unread"),
        ("two integers $a$ and $b$, where $b$ is in the subtree of $a$", "unread"),
        ("two integers $a$ and $b$ such that $b$ lies below $a$", "unread"),
        ("a vertex $a$ and its descendant $b$", "unread"),
        ("两个互异的整数 $a$, $b$", "unread"),
        ("two space-separated positive integers $a$ and $b$", "used"),
        ("two integers $a$ and $b$, where $a$ is the start of a walk", "used"),
    ],
)
def test_an_adjective_or_a_condition_in_a_description_is_unread(fields, mark):
    count = r"The next line has $q$ ($1 \le q \le 9$)."
    queries = rf"Each of the next $q$ lines contains {fields} ($1 \le a, b \le n$)."
    text = codeforces(f"{SIZE} {TREE} {count} {queries}", f"{SAMPLE}/2/3 1/4 2")
    assert marks(text) == ["used", "used", "used", mark]


@pytest.mark.parametrize("promise", ["It is guaranteed that it fits in 32 bits.", "保证答案存在。"])
def test_a_promise_about_the_answer_is_one_about_the_input(promise):
    text = codeforces(f"{SIZE} {TREE}", SAMPLE, output=f"Print the answer. {promise}")
    assert read_statement(copied(text, "markdown")).unread == [promise]


@pytest.mark.parametrize("line", ["$A_1 + B_1 = N$", "Each vertex is an end at most three times."])
def test_a_listed_constraint_that_is_no_range_is_unread(line):
    diagram = "$N$\n$A_1$ $B_1$\n$:$\n$A_{N-1}$ $B_{N-1}$"
    text = atcoder(f"$2 \\le N \\le 99$\n{line}", diagram, SAMPLE)
    assert read_statement(copied(text, "markdown")).unread == [line.strip("$")]


def test_a_chain_is_unread_if_one_link_of_it_is_not_kept():
    arrays = r"The next line has $n$ integers $a_i$. The next line has $n$ integers $b_i$. "
    text = codeforces(
        f"{SIZE} {arrays}{TREE} " + r"In all tests $1 \le a_i \le b_i \le 99$.",
        "3/1 5 2/7 5 9/1 2/3 2",
    )
    statement = read_statement(copied(text, "markdown"))
    assert statement.notation.endswith("values 1..99; values 1..99; edges")
    assert statement.unread == ["In all tests 1 ≤ a_i ≤ b_i ≤ 99."]


def test_an_interval_whose_ends_are_not_put_in_order_is_unread():
    queries = r"The next line has $q$ ($1 \le q \le 9$). The next $q$ lines have $l$ and $r$"
    text = codeforces(rf"{SIZE} {TREE} {queries} ($1 \le l, r \le n$).", f"{SAMPLE}/2/1 3/2 2")
    assert marks(text) == ["used", "used", "used", "unread"]


def test_numbers_that_are_not_called_a_tree_are_in_doubt():
    numbers = r"The next line has $n-1$ integers $x_i$ ($1 \le x_i \le n$)."
    assert marks(codeforces(f"{SIZE} {numbers}", "6/1 1 3 3 2")) == ["used", "unread"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("manner", COPIES)
def test_a_sentence_is_found_where_it_was_pasted(manner, line_end):
    sentences = [SIZE, TREE, "The tree looks like a starfish."]
    text = copied(codeforces(" ".join(sentences), SAMPLE), manner).replace("\n", line_end)
    found = [text[each.start : each.end] for each in read_statement(text).sentences]
    assert found == [copied(each, manner).replace("\n", line_end) for each in sentences]
