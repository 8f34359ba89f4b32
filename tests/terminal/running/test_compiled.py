"""With the real compilers. g++ is needed; clang++ is tested wherever it is installed."""

import os
import shutil
from pathlib import Path

import pytest

from tests.terminal.running.trials import on_posix, told, trial
from treejudge.terminal.running import compiler
from treejudge.terminal.running.errors import ProgramError
from treejudge.terminal.running.prepare import prepare

pytestmark = pytest.mark.slow

FAULTY = Path(__file__).with_name("faulty.cpp")
ECHO = '#include <stdio.h>\nint main() {\n%s\nint n = 0; scanf("%%d", &n); printf("%%d", n); }'
LIBCXX = "clang++ -stdlib=libc++"


@pytest.fixture(scope="module", params=["g++", LIBCXX, "no sanitizer library"])
def faulty(request, tmp_path_factory):
    if request.param == LIBCXX and not shutil.which("clang++"):
        pytest.skip("clang++ is not installed")
    sanitized = "++" in request.param
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CXX", request.param if sanitized else "g++ -DANOTHER_BUILD")
        if not sanitized:
            patch.setattr(compiler, "_SANITIZERS", ["-fsanitize=none-such"])
        program = prepare(FAULTY, tmp_path_factory.mktemp("faulty"), checked_soon=True)
        program.run(trial("none 0", checks=True))
    program.sanitized = sanitized
    return program


@pytest.fixture
def build(build):
    return lambda source, name="mine.c": build(name, source)


@pytest.mark.parametrize(
    ("text", "marker", "facts", "needs_sanitizer"),
    [
        ("array 5000", "array", "ARRAY_INDEX 5000 int[5000]", False),
        ("array -1", "array", "ARRAY_INDEX -1 int[5000]", False),
        ("chatter 50000", "chatter", "ARRAY_INDEX 50000 int[5000]", True),
        ("overflow -70000", "overflow", "OVERFLOW -70000 * -70000 int", False),
        ("shift 32", "shift", "SHIFT 32", False),
        ("division 0", "division", "DIVISION", False),
        ("assert 1", "assert", "ASSERTION n == 0", False),
        ("vector -1", "vector", "CONTAINER_INDEX -1 3|OUT_OF_BOUNDS", True),
        ("vector 70000", "vector", "CONTAINER_INDEX 70000 3|OUT_OF_BOUNDS", True),
        ("at 3", "at", "CONTAINER_INDEX 3 3|EXCEPTION std::out_of_range", True),
        ("empty 1", "empty", "EMPTY_CONTAINER", True),
        ("null 0", "null", "NULL_POINTER|BAD_ACCESS", True),
        ("return 0", "no-return", "NO_RETURN", False),
        ("recursion 1", "endless", "STACK_OVERFLOW", True),
    ],
)
def test_a_fault_is_named_at_its_line(faulty, text, marker, facts, needs_sanitizer):
    run = faulty.run(trial(text, checks=True, memory_bytes=2**28))
    assert (run.ending, run.checked) == ("stack" if "STACK" in facts else "crash", True)
    assert any(each in told(run) for each in facts.split("|")), run.errors
    if faulty.sanitized or not needs_sanitizer:
        (fault,) = run.faults
        assert fault.source.endswith(f"// {marker}")
        assert FAULTY.read_text().splitlines()[fault.line - 1].strip() == fault.source


@pytest.mark.parametrize("checks", [False, True])
@pytest.mark.parametrize(
    ("text", "output"), [("leak 9", 0), ("shift 2", -4), ("nothing 0", 0), ("deep 200000", 200000)]
)
def test_a_right_program_shows_no_fault(faulty, text, output, checks):
    run = faulty.run(trial(text, checks=checks))
    assert (told(run), run.status, int(run.output), run.checked) == ("exit", 0, output, checks)


def test_the_plain_build_goes_on_as_a_judges_does(faulty):
    assert told(faulty.run(trial("overflow 70000"))) == "exit"


def test_a_recursion_that_fills_the_memory_is_a_stack_overflow(faulty):
    assert told(faulty.run(trial("recursion 1", memory_bytes=2**26))) == "stack; STACK_OVERFLOW"


def test_a_fault_has_its_file_whatever_the_name(build):
    program = build(ECHO % 'int a[2], i; scanf("%d", &i);\n  a[i] = 0;', "我的 a.c")
    (fault,) = program.run(trial("2 2", checks=True)).faults
    assert fault[2:] == ("我的 a.c", 4, "a[i] = 0;")


@on_posix
def test_a_checked_build_that_cannot_be_made_or_started_says_so(build, monkeypatch):
    unbuilt = build("#ifdef _GLIBCXX_ASSERTIONS\n#error no\n#endif\n" + ECHO % "")
    assert told(unbuilt.run(trial("4", checks=True))).startswith("unsupported; NO_CHECKS mine.c:2")
    monkeypatch.setenv("LD_PRELOAD", "libm.so.6")  # GCC's sanitizer insists on coming first
    assert "unsupported; NO_CHECKS" in told(build(ECHO % "").run(trial("4", checks=True)))


def test_warnings_that_could_explain_a_wrong_answer_are_kept_with_the_build(build):
    lines = (
        'long long big = 1; printf("%d", big);\nint unused, sum; sum += getchar(); putchar(sum);'
    )
    for _ in range(2):
        warnings = build(ECHO % lines).traits.warnings
        assert [warning.line for warning in warnings] == [3, 4]
        assert "uninitialized" in warnings[1].text.en


def test_compile_errors_are_the_compilers_own(build):
    with pytest.raises(ProgramError, match=r"(?s)mine.c does not compile:\n.*mine.c:3:\d+: error"):
        build(ECHO % "oops;")


def test_a_program_gets_the_standard_that_it_needs(build, monkeypatch):
    newer = ECHO % "static_assert(__cplusplus > 202002);"
    assert build(newer, "new.cpp").run(trial("4")).output == b"4"
    monkeypatch.setenv("CXXFLAGS", "-std=c++17")
    with pytest.raises(ProgramError, match="static assertion"):
        build(newer, "new.cpp")


def test_a_build_is_kept_until_the_source_a_header_or_a_flag_changes(build, write, monkeypatch):
    builds = []
    plain = compiler.Compiler.build_plain
    monkeypatch.setattr(compiler.Compiler, "build_plain", lambda *a: builds.append(a) or plain(*a))

    def output():
        source = '#include "own.h"\n' + ECHO % 'printf("%d ", OWN);'
        return build(source).run(trial("4")).output, len(builds)

    write("own.h", "#ifndef OWN\n#define OWN 1\n#endif\n")
    assert output() == output() == (b"1 4", 1)
    write("own.h", "#ifndef OWN\n#define OWN 2\n#endif\n")
    assert output() == (b"2 4", 2)
    monkeypatch.setenv("CFLAGS", "-DOWN='(1 + 2)'")
    assert output() == (b"3 4", 3)


@on_posix
def test_an_interrupted_compiler_leaves_no_lesser_build(build, write, monkeypatch):
    write("cc", '#!/bin/sh\ncase "$*" in *address*) [ -e stop ] && kill $$;; esac\nexec gcc "$@"')
    Path("cc").chmod(0o755)
    monkeypatch.setenv("CC", "./cc")
    source = ECHO % "volatile int *a = __builtin_malloc(4); a[1] = 0;"
    stop = write("stop", "")
    with pytest.raises(ProgramError, match="SIGTERM"):
        build(source).run(trial("4", checks=True))
    stop.unlink()
    assert build(source).run(trial("4", checks=True)).faults[0].line == 3


def test_a_cache_that_cannot_be_written_is_done_without(build, write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "")))
    assert build(ECHO % "").run(trial("4")).output == b"4"


@on_posix
def test_an_old_compiler_is_told_a_standard_that_it_knows(build, write, monkeypatch):
    write(
        "old++",
        '#!/bin/sh\ncase "$*" in *gnu++17*|*gnu++2*) exit 1;; esac\nexec g++ -std=gnu++98 "$@"',
    )
    Path("old++").chmod(0o755)
    monkeypatch.setenv("CXX", "./old++")
    program = build("#include <type_traits>\n" + ECHO % "", "mine.cpp")
    assert program.run(trial("4")).output == b"4"


@pytest.mark.skipif(not shutil.which("clang++"), reason="clang++ is not installed")
def test_a_source_written_for_gcc_compiles_as_on_a_mac(build, monkeypatch):
    monkeypatch.setenv("CXX", LIBCXX)
    source = """#include <bits/stdc++.h>
using namespace std;
int main() { long long n; cin >> n; vector<int> v{n}; cout << __gcd(v[0], 18) << __lg(n); }"""
    assert build(source, "mine.cpp").run(trial("12")).output == b"63"


def test_the_atcoder_library_is_asked_for_and_then_found(build, write):
    source = "#include <atcoder/all>\n" + ECHO % ""
    with pytest.raises(ProgramError, match="`atcoder` folder beside the source"):
        build(source, "mine.cpp")
    Path("atcoder").mkdir()
    write("atcoder/all", "")
    assert build(source, "mine.cpp").run(trial("4")).output == b"4"


def test_testlib_is_never_built_to_demand_crlf(build, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-DFOR_WINDOWS")
    source = "#if !defined(FOR_LINUX) || defined(FOR_WINDOWS)\n#error CRLF\n#endif\n" + ECHO % ""
    assert build(source).run(trial("4")).output == b"4"


@on_posix
def test_on_a_mac_the_line_numbers_stay_beside_the_checked_build(build, write, monkeypatch):
    as_a_mac = """#!/bin/sh
    [ "$1" = -dumpmachine ] && exec echo arm64-apple-darwin23
    for word; do shift; case $word in *stack_size*) ;; *) set -- "$@" "$word";; esac; done
    exec gcc "$@"
    """
    write("cc", as_a_mac).chmod(0o755)
    write("dsymutil", '#!/bin/sh\nmkdir "$1.dSYM" && cp "$1.o" "$1.dSYM"').chmod(0o755)
    monkeypatch.setenv("CC", "./cc")
    monkeypatch.setenv("PATH", f"{Path.cwd()}:{os.environ['PATH']}")
    executable = build(ECHO % "")._builds.checked()
    assert Path(f"{executable}.dSYM", "checked.o").is_file()


def test_a_pause_does_nothing(build):
    run = build("#include <stdlib.h>\n" + ECHO % 'system("pause");').run(trial("4"))
    assert (run.output, run.errors) == (b"4", "")


def test_a_missing_compiler_is_named(build, monkeypatch):
    monkeypatch.setenv("CXX", "none-such++ -O1")
    with pytest.raises(ProgramError, match=r"CXX names none-such\+\+"):
        build("", "mine.cpp")
    monkeypatch.setenv("CXX", "")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ProgramError, match=r"no C\+\+ compiler was found"):
        build("", "mine.cpp")
