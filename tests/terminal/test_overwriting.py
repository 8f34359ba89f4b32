"""No command loses what a user would miss."""

import sys
from pathlib import Path

import pytest

FORMAT = "n=2..9; parents"
GEN = "gen", "tree", "--format", FORMAT


@pytest.mark.parametrize(
    "content",
    ["#include <cstdio>\n", "print(1)\n", FORMAT, "1 /* a note */;", b"\x7fELF\0", "我的笔记"],
)
@pytest.mark.parametrize(
    "command", [GEN, ("stress", "tree", "--format", FORMAT, "--", sys.executable, "X")]
)
def test_a_file_that_is_no_judge_input_is_never_replaced(cli, write, command, content):
    before = write("X", content).read_bytes()
    status, _, err = cli(command[0], "-o", "X", *command[1:])
    assert (status, Path("X").read_bytes()) == (2, before)
    assert "X is not judge input" in err


@pytest.mark.usefixtures("write")
def test_what_treejudge_wrote_is_simply_replaced(cli):
    for seed in (1, 2):
        assert cli(*GEN, "--seed", seed, "-o", "failing.in") == (0, "", "")
    assert [file.name for file in Path().iterdir()] == ["failing.in"]
    assert Path("failing.in").read_text() == cli(*GEN, "--seed", 2)[1]


def test_an_input_that_the_user_wrote_or_changed_is_kept_under_another_name(cli, write):
    for typed in ("2\n1\n", "3\n1 1\n"):
        write("a.in", typed)
        assert "is now in a.in.bak" in cli(*GEN, "-o", "a.in")[2]
    assert (Path("a.in.bak").read_text(), Path("a.in.bak1").read_text()) == ("2\n1\n", "3\n1 1\n")


@pytest.mark.usefixtures("write")
def test_a_suite_keeps_a_test_that_the_user_changed(cli):
    command = "suite", "tree", "out", "--format", FORMAT
    cli(*command)
    changed = min(Path("out").iterdir())
    changed.write_text("mine")
    cli(*command)
    assert Path(f"{changed}.bak").read_text() == "mine"


@pytest.mark.parametrize("answer", ["failing.out", "failing.ans"])
def test_a_new_input_does_not_inherit_the_answer_of_the_old_one(cli, write, answer):
    cli(*GEN, "-o", "failing.in")
    write(answer, "7\n")
    cli(*GEN, "-o", "failing.in")
    assert Path(answer).exists()
    assert f"is now in {answer}.bak" in cli(*GEN, "--seed", 2, "-o", "failing.in")[2]
    assert (Path(answer).exists(), Path(f"{answer}.bak").read_text()) == (False, "7\n")


def test_an_executable_is_not_taken_for_an_answer(cli, write):
    write("a.out", b"\x7fELF\0")
    assert cli(*GEN, "-o", "a.in") == (0, "", "")
    assert Path("a.out").exists()
