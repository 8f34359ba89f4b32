"""`stress` from end to end. The hunt's own logic is tested in tests/hunting."""

import sys
from pathlib import Path

import pytest

from tests.programs import path_of, source_of

pytestmark = pytest.mark.slow

FORMAT = "n=1..4; values 1..9; parents ordered"
READ = "n = int(input())\nvalues = list(map(int, input().split()))\n"
CHECKER = """import sys
given, output, answer = (open(name).read().split() for name in sys.argv[1:])
if given[int(output[0])] != given[int(answer[0])]:
    sys.exit("that vertex is not the heaviest")
"""


@pytest.fixture
def stress(cli, write):
    def run(mine, brute, *options, notation=FORMAT):
        trusted = ["--brute", write("brute.py", READ + brute)] if brute else []
        program = write("mine.py", READ + mine)
        return cli("stress", "tree", "--format", notation, *trusted, program, *options)

    return run


def test_only_the_smallest_failing_input_is_printed(cli):
    command = [sys.executable, "-S", path_of("redblack"), "parent-first"]
    status, out, err = cli("stress", "redblack", "--", *command)
    assert (status, out) == (1, "1\n1 0 1 1\n")
    assert "expected 1, got 0" in err


def test_the_prices_in_force_apply(cli, write):
    right_for_the_judge = write("mine.py", source_of("plants", None))
    status, out, err = cli("stress", "plants", right_for_the_judge, "--plants", "all:7")
    assert (status, out) == (1, "1\n2\n0 1\n")
    assert "expected $7, got $100" in err
    assert "not the judge's" in err


def test_any_tree_problem_against_a_brute_force(stress):
    status, out, err = stress("print(values[0])", "print(max(values))", "-o", "failing.in")
    assert (status, out, Path("failing.in").read_bytes()) == (1, "", b"2\n1 2\n1\n")
    assert "(the smallest found): failing.in\nexpected: 2\ngot:      1\n" in err


def test_a_crash_needs_no_brute_force_and_leads_with_its_line(stress):
    status, out, err = stress("print(6 // (n - 3))", None)
    assert (status, out.split()[0]) == (1, "3")
    lead, source, summary, *_ = err.splitlines()
    assert lead.startswith("mine.py:3: ZeroDivisionError")
    assert source == "     3 | print(6 // (n - 3))"
    assert summary.startswith("runtime error on 1 case, 3 vertices")


def test_a_tolerance(stress):
    programs = "print(round(1 / 3, 4))", "print(1 / 3)", "--tolerance"
    alone = "n=1..1; values 1..1; parents"
    assert stress(*programs, "1e-3", notation=alone)[:2] == (0, "")
    assert stress(*programs, "1e-6", notation=alone)[0] == 1


def test_a_checker_allows_other_right_answers_and_says_why_one_is_wrong(stress, write):
    first, checker = "print(values.index(max(values)) + 1)", write("checker.py", CHECKER)
    tied = "n=2..2; values 5..5; parents"
    assert stress("print(2)", first, notation=tied)[0] == 1
    assert stress("print(2)", first, "--checker", checker, notation=tied)[0] == 0
    status, out, err = stress("print(n)", first, "--checker", checker)
    assert (status, out) == (1, "2\n2 1\n1\n")
    assert "that vertex is not the heaviest" in err


@pytest.mark.parametrize(
    ("checker", "brute", "words"),
    [
        ("oops", "print(1)", "refuses the trusted program's own output: checker.py:1: NameError"),
        ("oops", None, "the checker failed (checker.py:1: NameError"),
        ("import os; os.write(2, b'FAIL worse jury'); exit(3)", "print(1)", "FAIL worse jury"),
    ],
)
def test_a_broken_checker_blames_no_one(stress, write, checker, brute, words):
    status, out, err = stress("print(1)", brute, "--checker", write("checker.py", checker))
    assert (status, out) == (2, "")
    assert words in err


@pytest.mark.parametrize(
    ("mine", "brute", "words"),
    [
        ("print(", "print(1)", "mine.py does not compile"),
        ("print(1)", "print(", "brute.py does not compile"),
        ("print(1)", "values[n]", "brute.py:3: IndexError"),
    ],
)
def test_a_program_that_cannot_be_used_is_exit_2(stress, mine, brute, words):
    status, out, err = stress(mine, brute)
    assert (status, out) == (2, "")
    assert words in err


def test_another_right_answer_shows_how_to_give_a_checker(stress):
    tied = "n=2..2; values 5..5; parents"
    status, _, err = stress("print(2)", "print(1)", notation=tied)
    assert (status, "unless several answers are right" in err.splitlines()[0]) == (1, True)
    assert "give --checker. `treejudge template checker`" in err


def test_an_input_is_tried_first_against_the_answer_beside_it(stress, write):
    given = write("7.in", "3\r\n4 9 2\r\n1 1\r\n")
    write("7.ans", "9\r\n")
    status, out, err = stress("print(values[0])", None, "--input", given)
    assert (status, out) == (1, "3\n4 9 2\n1 1\n")
    assert "It first failed on 7.in" in err
    status, _, err = stress("print(9)", "print(4)", "--input", given)
    assert status == 2
    assert "Otherwise the trusted program is wrong" in err


def test_a_trusted_program_may_be_a_command_and_debug_output_is_compared(stress, write):
    debug = "import sys\nfor v in range(n): print(f'{v + 1}: best={best}', file=sys.stderr)\n"
    write("b.py", f"{READ}best = max(values)\n{debug}print(best * 10)")
    command = f'"{sys.executable}" b.py'
    status, _, err = stress(f"best = values[0]\n{debug}print(best * 10)", None, "--brute", command)
    assert status == 1
    assert "vertex 2" in err.partition("debug: ")[2]


def test_a_pass_with_no_trusted_program_is_not_accepted(stress):
    status, out, err = stress("print(1)", None, notation="n=1..2; values 1..1; parents")
    assert (status, out) == (0, "")
    verdict, *rows = err.splitlines()[:4]
    assert verdict.startswith("no failure found: with no trusted program")
    assert ["not checked" in row for row in rows] == [True, False, True]


def test_a_long_output_is_shown_around_its_first_difference(stress):
    lines = "for i in range(999): print(*range(i, i + 99), %s)"
    _, _, err = stress(lines % "7 + (i == 500)", lines % "7", notation="n=1..1; values 1..1; edges")
    assert "got (lines 496 to 505 of 999):" in err
    assert " 597 598 8\n" in err
    assert len(err) < 3000


def test_a_small_array_is_found_at_its_line_although_the_judge_accepts(cli, write):
    source = """#include <stdio.h>
    int parent[5];
    int main() {
        int n; scanf("%d", &n);
        for (int v = 2; v <= n; v++) {
            scanf("%d", &parent[0]); parent[v] = parent[0];
        }
        printf("%d\\n", n);
    }"""
    programs = write("mine.c", source), "--brute", write("brute.py", "print(input())")
    status, out, err = cli("stress", "tree", "--format", "n=1..6; parents", *programs)
    assert (status, out.split()[0]) == (1, "5")
    assert err.startswith("mine.c:6: index 5 is outside int[5]\n")
    assert "undefined behaviour on 1 case, 5 vertices" in err
    assert "a judge may well accept" in err


STATEMENT = """Average
time limit per test 1 second
memory limit per test 64 megabytes

You are given a tree with a number on each vertex. Print the mean of the numbers.

Input
The first line contains one integer n (2 ≤ n ≤ 5), the number of vertices.
The second line contains n integers a_1, a_2, ..., a_n (1 ≤ a_i ≤ 9).
Each of the next n-1 lines contains two integers u and v (1 ≤ u, v ≤ n), an edge of the tree.
%s
Output
Print the mean. Your answer is correct if its absolute or relative error does not exceed 10^-3.

Example
Input
3
1 1 8
1 2
1 3
Output
3.333333
"""
MEAN = "print(sum(values) / n)"


@pytest.fixture
def from_statement(cli, write):
    def run(mine, *options, sentence=""):
        programs = "--brute", write("brute.py", READ + MEAN), write("mine.py", READ + mine)
        statement = write("statement.txt", STATEMENT % sentence)
        return cli("stress", "tree", "--statement", statement, *programs, *options)

    return run


def test_a_statement_gives_the_format_samples_limits_and_tolerance(from_statement):
    rounded = "print(round(sum(values) / n, 4))"
    status, _, err = from_statement(rounded, "--format", "n=3..3; values 1..9; edges")
    assert (status, err[:8]) == (0, "accepted")
    assert "of 1 s" in err
    status, _, err = from_statement(rounded, "--tolerance", "1e-6")
    assert status == 1
    assert "It first failed on sample 1." in err
    assert "n=2..5; values 1..9; edges" in err


def test_a_failure_quotes_the_sentence_that_was_not_understood(from_statement):
    promise = "It is guaranteed that the numbers add up to ten."
    status, _, err = from_statement("print(10 / n)", sentence=promise)
    assert status == 1
    assert err.startswith("wrong answer, if this input is allowed, on 1 case")
    assert f"“{promise}”" in err
    from_statement("print(10 / n)", "-o", "failing.in", sentence=promise)
    again = from_statement("print(10 / n)", "--input", "failing.in", sentence=promise)
    assert again[2].startswith("wrong answer, if this input is allowed")


def test_a_generator_needs_no_format(cli, write):
    generator = """import random, sys
seed, size = map(int, sys.argv[1:])
random.seed(seed)
print(size)
print(*random.choices(range(10, 99), k=size))
"""
    programs = write("mine.py", READ + "print(max(values[:2]))"), "--generator"
    brute = "--brute", write("brute.py", READ + "print(max(values))")
    status, out, err = cli("stress", "tree", *brute, *programs, write("gen.py", generator))
    assert (status, out.split()[0]) == (1, "3")
    assert err.startswith("wrong answer on 4 words of input (the shortest that was generated)")


def test_a_template_runs_as_it_is_and_replaces_no_file(cli, stress):
    command = "template", "--format", FORMAT, "generator"
    assert cli(*command, "-o", "gen.py")[:2] == (0, "")
    assert Path("gen.py").read_text("utf-8") == cli(*command)[1]
    assert cli(*command, "-o", "gen.py")[0] == 2
    assert stress("print(values[0])", "print(max(values))", "--generator", "gen.py")[0] == 1
