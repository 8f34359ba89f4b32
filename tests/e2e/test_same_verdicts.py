"""One table of programs, which the terminal and the page must judge alike. Each should echo 4."""

import re

import pytest

from tests.runners.in_chromium import PageProgram, UnsupportedError, runners_page
from tests.terminal.running.trials import through_judging, trial
from treejudge.basics.errors import InputError
from treejudge.judging.endings import outcome_of
from treejudge.judging.setup import Limits
from treejudge.terminal.running.errors import ProgramError
from treejudge.terminal.running.prepare import prepare

ECHO = 'int n = 0; scanf("%d", &n); printf("%d", n);'


def cpp(body, before=""):
    """The body begins on line 4."""
    return f"#include <stdio.h>\n{before}\nint main() {{\n{body}\n}}"


# OWN stands for the full path of a folder of the user's.
TABLE = {
    "files-and-a-debug-line.cpp": (
        cpp("""int n; fscanf(fopen("park.in", "r"), "%d", &n); puts("debugging");
        fprintf(fopen("park.out", "w"), "%d", n);"""),
        "accepted",
    ),
    "loops-without-its-file.cpp": (
        cpp(
            "FILES(tree); int c; while ((c = getchar()) < '0'); putchar(c);",
            '#define FILES(f) freopen(#f ".in", "r", stdin), freopen(#f ".out", "w", stdout)',
        ),
        "accepted",
    ),
    "reads-a-file-if-there.cpp": (
        cpp(f'if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin), puts("local"); {ECHO}'),
        "accepted",
    ),
    "output-beside-a-log.cpp": (
        cpp(f"""freopen("../o.txt", "w", stdout); freopen("log", "w", stderr);
        fputs("much longer", stderr); {ECHO}"""),
        "accepted",
    ),
    "own-input.cpp": (
        cpp(f'freopen(IN, "r", stdin); {ECHO}', 'const char *IN = "OWN/in.txt";'),
        "refused: OWN/in.txt",
    ),
    "own-output.cpp": (cpp(f'freopen("OWN/out.txt", "w", stdout); {ECHO}'), "refused: OWN/out.txt"),
    "own-file-left-out.cpp": (
        cpp(f'#ifndef ONLINE_JUDGE\nfreopen("OWN/in.txt", "r", stdin);\n#endif\n{ECHO}'),
        "accepted",
    ),
    "reads-nothing.cpp": (cpp('puts("3");'), "wrong answer, input not read"),
    "mixed-types.cpp": (
        cpp("int d = 1; return std::max(0LL, d);", "#include <algorithm>"),
        "compile error at 4",
    ),
    "undefined-function.cpp": (cpp("dfs(1);", "void dfs(int);"), "compile error"),
    "uncaught.cpp": (cpp("getchar(); throw 1; // nothing will catch it"), "runtime error"),
    "asserts.cpp": (
        cpp("assert(getchar() < 0);", "#include <assert.h>"),
        "runtime error, ASSERTION at 4",
    ),
    "endless.cpp": (cpp("for (volatile int n = getchar(); n;) {}"), "time limit"),
    "files-and-a-debug-line.py": (
        'print("debugging")\nopen("park.out", "w").write(open("park.in").read())',
        "accepted",
    ),
    "own-input.py": ('print(open("OWN/in.txt").read())', "refused: OWN/in.txt"),
    "endless.py": (
        "n = int(input())\ndef wait():\n    while n == 4: pass\nwait()",
        "time limit, STILL_RUNNING at 3",
    ),
}


@pytest.fixture(scope="module")
def runners(browser):
    with runners_page(browser) as page:
        yield page


@pytest.fixture(params=["terminal", "page"])
def build(request, runners, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def in_terminal(name, source):
        (tmp_path / name).write_text(source)
        return prepare(tmp_path / name, tmp_path)

    def in_page(name, source):
        return PageProgram(runners, source, "python" if name.endswith(".py") else "cpp")

    return in_terminal if request.param == "terminal" else in_page


def verdict(build, name, source):
    try:
        program = build(name, source)
        run = through_judging(program)(trial("4\n", seconds=1 if "endless" in name else 60))
    except UnsupportedError as error:
        return f"cannot run here: {error}"
    except ProgramError as error:
        line = re.search(r"\.cpp:(\d+):\d+: error", str(error))
        return f"compile error at {line[1]}" if line else "compile error"
    except InputError as error:
        return f"refused: {re.search('opens your own (.*?),', str(error))[1]}"
    outcome = outcome_of(run, program.traits, Limits(60, 2**30), tiny=True)
    if outcome.skip_reason:
        return f"cannot run here: {outcome.fault.kind.name}"
    words = [outcome.verdict or ("accepted" if run.text.strip() == "4" else "wrong answer")]
    # The terminal needs its checked build for the line of an exception, and that is slow to make.
    if outcome.fault and outcome.fault.kind.name != "EXCEPTION":
        words.append(f"{outcome.fault.kind.name} at {outcome.fault.line}")
    return ", ".join(words if run.read_input else [*words, "input not read"])


@pytest.mark.parametrize("name", TABLE)
def test_a_program_gets_the_same_verdict_wherever_it_runs(build, tmp_path, name):
    source, expected = (text.replace("OWN", tmp_path.as_posix()) for text in TABLE[name])
    own_files = [tmp_path / "in.txt", tmp_path / "out.txt"]
    for file in own_files:
        file.write_text("9")
    assert verdict(build, name, source) == expected
    assert [file.read_text() for file in own_files] == ["9", "9"]


@pytest.mark.parametrize("build", ["page"], indirect=True)
@pytest.mark.parametrize(
    ("source", "words"),
    [
        (cpp("try { throw 1; } catch (int) {}"), "CANNOT_CATCH"),
        (cpp("", "#include <atcoder/all>"), "2: .*expander.py"),
        (cpp("__gnu_cxx::rope<int> r;"), "4: it needs rope"),
        (cpp("", "const int LEVELS = log2(9); int up[LEVELS];"), "2: .*GCC may not"),
        (cpp("std::views::stride(2);"), "4: .*GCC may not"),
        (cpp("while ((std::cin >> std::ws) != NULL);"), "4: .*GCC may not"),
        (cpp("trie<std::string, null_type> t;", "using namespace __gnu_pbds;"), "4: .*GCC may not"),
        (cpp("fork();", 'extern "C" int fork();'), "it needs fork"),
    ],
)
def test_what_only_the_page_lacks_is_not_held_against_a_program(build, source, words):
    assert re.match(f"cannot run here: .*{words}", verdict(build, "a.cpp", source))
