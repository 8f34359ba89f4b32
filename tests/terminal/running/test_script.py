import sys
from pathlib import Path

import pytest

from tests.terminal.running.trials import told, trial
from treejudge.terminal.running.errors import ProgramError
from treejudge.terminal.running.prepare import prepare

pytestmark = pytest.mark.slow

OLDER = Path(__file__).parents[2] / "runners" / "python-older.py"


@pytest.fixture
def script(build):
    return lambda source: build("mine.py", source)


def test_an_exception_is_given_at_the_users_own_line(script):
    run = script("import heapq\ninput()\ndef pop():\n    heapq.heappop([])\npop()\n").run(
        trial("1")
    )
    assert told(run) == "crash; 4 EXCEPTION IndexError: index out of range"
    assert (run.faults[0].file, run.faults[0].source) == ("mine.py", "heapq.heappop([])")


@pytest.mark.parametrize(
    ("source", "facts"),
    [
        (
            "import threading\nprint(1)\nthreading.Thread(target=lambda: 1 / 0).start()",
            "exit; 3 EXCEPTION ZeroDivisionError: division by zero",
        ),
        (
            "import threading\nthreading.Thread(target=lambda: bytearray(2**62)).start()",
            "memory; 2 OUT_OF_MEMORY",
        ),
        ("import __pypy__", "unsupported; 1 MISSING __pypy__"),
        ("import heap", "crash; 1 EXCEPTION ModuleNotFoundError: No module named 'heap'"),
        ("bytearray(2**62)", "memory; 1 OUT_OF_MEMORY"),
        ("exit('no')", "exit"),
        ("assert 1 > 2", "crash; 1 ASSERTION 1 > 2"),
        ("assert 0, 'no root'", "crash; 1 ASSERTION no root"),
    ],
)
def test_how_it_ends(script, source, facts):
    run = script(source).run(trial("1\n", checks=True))
    assert (told(run), run.checked) == (facts, False)


def test_a_program_for_an_older_python_or_pypy_runs(script, write):
    write("random.py", "print('a generator of the user')")
    run = script(OLDER.read_text("utf-8")).run(trial("1\n2\n"))
    assert (told(run), run.output.strip()) == ("exit", b"3"), run.errors


def test_a_syntax_error_is_refused_before_any_run(script):
    with pytest.raises(ProgramError, match=r'(?s)mine.py does not compile.*"mine.py", line 2'):
        script("pass\nif\n")


def test_a_run_finds_no_file_of_the_run_before(script):
    program = script("import os\ninput()\nprint(os.listdir())\nopen('seen', 'w')")
    assert [program.run(trial("1\n")).output.strip() for _ in range(2)] == [b"[]"] * 2


@pytest.mark.parametrize(
    "source",
    [
        "import sys; print(sys.argv[1:], __name__, __file__, sys.path[0], sys.stdin.read())",
        "import sys; sys.seen = getattr(sys, 'seen', 0) + 1; print(sys.seen, input())",
        "import fileinput; print(list(fileinput.input()))",
        "import os; print(os.read(0, os.fstat(0).st_size), flush=True); os._exit(0)",
        "out = open(1, 'w'); out.write(input())",
        "import os\nclass A:\n def __del__(s, w=os.write): w(1, s.text)\na = A(); a.text = b'1'",
        "import sys; input(); sys.stdout.write('1'); sys.exit('no')",
        "import atexit; atexit.register(print, input()); exit(7)",
        "import threading, time; threading.Timer(0.05, print, [input()]).start()",
        "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))), input())",
        "import helper; print(helper.NAME, input())",
        "def f(): return [][int(input())]\nf()",
        "import os; input(); os.abort()",
        "import os, signal; print(input(), os.system('exit 3'), signal.set_wakeup_fd(-1))",
    ],
)
def test_every_run_is_as_that_of_a_fresh_python(script, write, tmp_path, source):
    write("helper.py", "NAME = 'beside the script'")
    program = script(source)
    fresh = prepare([sys.executable, str(tmp_path / "mine.py")], tmp_path).run(trial("5\n"))
    assert fresh.output or fresh.status
    for _ in range(2):
        assert program.run(trial("5\n"))[:4] == fresh[:4]


@pytest.mark.skipif(sys.platform == "win32", reason="there it needs a console, which CI may lack")
def test_an_endless_loop_is_stopped_on_its_line_in_any_thread(script):
    program = script("""import os, threading
def main():
    os.write(2, b"a clue")
    while True: pass
thread = threading.Thread(target=main)
thread.start(), thread.join()""")
    run = program.run(trial("1\n", seconds=0.1))
    assert (told(run), run.errors) == ("time; 4 STILL_RUNNING", "a clue")


def test_a_run_that_was_stopped_does_not_spoil_the_next(script):
    program = script("while input() == 'loop':\n    while True: pass\nprint('done', end='')")
    assert program.run(trial("loop\n", seconds=0.05)).ending == "time"
    assert program.run(trial("stop\n"))[:2] == ("exit", b"done")
