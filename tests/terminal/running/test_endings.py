"""Endings that only other systems and versions produce."""

import pytest

from tests.terminal.running.trials import on_posix, told
from treejudge.terminal.running.compiler_warnings import suspicious
from treejudge.terminal.running.endings import as_run
from treejudge.terminal.running.process import Outcome


@pytest.mark.parametrize(
    ("status", "facts"),
    [
        (0xC00000FD, "stack; STACK_OVERFLOW"),
        (0xC0000005, "crash; BAD_ACCESS"),
        (0xC0000094, "crash; DIVISION"),
        (0xC0000135, "unsupported; MISSING a DLL"),
        (0xC0000096, "crash; SIGNAL exit status 0xC0000096"),
        (0xFFFFFFFF, "exit"),
        (3, "exit"),
        pytest.param(-5, "crash; TRAP", marks=on_posix),
        pytest.param(-9, "unsupported; KILLED", marks=on_posix),
    ],
)
def test_a_status_alone(status, facts):
    assert told(as_run(Outcome(status), None)) == facts


@pytest.mark.parametrize(
    "errors",
    [
        "Assertion failed: n > 0, file my tree.cpp, line 2\n",
        "Assertion failed: (n > 0), function main, file my tree.cpp, line 2.\n",
        "Assertion failed!\n\nProgram: C:\\a.exe\nFile: my tree.cpp, Line 2\n\nExpression: n > 0\n",
    ],
)
def test_each_c_librarys_assertion_is_understood(write, errors):
    write("my tree.cpp", "// 树\r\n".encode("gbk") + b"assert(n > 0);\r\n")
    run = as_run(Outcome(3, errors), None)
    assert told(run) == "crash; 2 ASSERTION n > 0"
    assert (run.faults[0].file, run.faults[0].source) == ("my tree.cpp", "assert(n > 0);")


def test_an_older_rusts_panic_is_understood(write):
    errors = "thread 'main' panicked at 'no root', a.rs:1:5\n"
    assert (
        told(as_run(Outcome(101, errors), write("a.rs", "x")))
        == "crash; 1 EXCEPTION panic: no root"
    )


@pytest.mark.parametrize(
    ("warning", "is_kept"),
    [
        ("警告：‘x’未经初始化 [-Wuninitialized]", True),  # noqa: RUF001
        (
            "warning: '%d' expects argument of type 'int', but 2 has type 'long' [-Wformat=]",
            True,
        ),
        (
            "warning: format specifies type 'long long' but it has type 'long' [-Wformat]",
            False,
        ),
        ("warning: unknown conversion type character 'l' in format [-Wformat=]", False),
        ("warning: ignoring return value of 'scanf' [-Wunused-result]", False),
    ],
)
def test_only_a_warning_that_could_explain_a_wrong_answer_is_kept(write, warning, is_kept):
    assert len(suspicious(f"a.cpp:1:5: {warning}", write("a.cpp", "x"))) == is_kept
