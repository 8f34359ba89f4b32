"""Programs that open files in place of their standard streams."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.terminal.running.trials import through_judging, told, trial
from treejudge.basics.errors import InputError
from treejudge.terminal.running.prepare import prepare

pytestmark = pytest.mark.slow

C_ECHO = '#include <stdio.h>\nint main() {\n%s\nint n = 0; scanf("%%d", &n); printf("%%d", n); }'
USERS_FILES = ("in.txt", "out.txt", "tree.in", "tree.out")

PROGRAMS = {
    "noip.c": r"""#include <stdio.h>
#define FILES(name) freopen(#name ".in", "r", stdin), freopen(#name ".out", "w", stdout)
int main() { FILES(tree); int c; while ((c = getchar()) < '0'); putchar(c); }""",
    "unguarded.c": C_ECHO % 'freopen("../in.txt", "r", stdin); freopen("../out.txt", "w", stdout);',
    "only-input.c": C_ECHO
    % 'freopen("in.txt", "r", stdin); freopen("log", "w", stderr); perror("");',
    "only-output.c": C_ECHO % 'freopen("out.txt", "w", stdout);',
    "usaco.cpp": """#include <fstream>
int main() {
  std::string name = "tree"; std::ifstream in(name + ".in"); std::ofstream out(name + ".out");
  int n; in >> n; out << n; puts("debugging");
}""",
    "usaco.py": """name = 'tree'
with open(f"{name}.in") as given, open(f"{name}.out", "w") as out: out.write(given.read())""",
    "unguarded.py": "import sys\nsys.stdin = open('in.txt')\n"
    "sys.stdout = open('o.txt', 'w')\nprint(input())",
    "appends.py": "print(open('in.txt').read(), file=open('out.txt', 'a'))",
    "draws.py": "print(open('sample1').read()); print(1, 2, file=open('graph.txt', 'w'))",
    "by-name.py": "print(open('/dev/stdin').read())",
    "usaco.java": """import java.io.*;
public class Tree { public static void main(String[] _a) throws IOException {
  try (PrintWriter out = new PrintWriter("tree.out")) {
    out.write(new FileReader("tree.in").read()); }
} }""",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_is_run_as_its_judge_would_and_touches_none_of_the_users_files(build, write, name):
    if name.endswith(".java") and not shutil.which("javac"):
        pytest.skip("javac is not installed")
    if "/dev/" in PROGRAMS[name] and os.name != "posix":
        pytest.skip("Windows has no such file")
    for file in USERS_FILES:
        write(file, "9")
    program = through_judging(build(name, PROGRAMS[name]))
    for text, checks in [("4", False), ("5", name == "noip.c")]:
        run = program(trial(text, checks=checks))
        assert (told(run), run.output.strip(), run.read_input) == ("exit", text.encode(), True)
    assert {Path(file).read_text() for file in USERS_FILES} == {"9"}


def test_an_executable_gets_its_files_too(write, tmp_path):
    subprocess.run(["gcc", write("noip.c", PROGRAMS["noip.c"]), "-o", "noip.exe"], check=True)
    assert through_judging(prepare("noip.exe", tmp_path))(trial("4")).output == b"4"


@pytest.mark.parametrize("command", [["./a.exe"], ["./a.exe", "out.txt"], "./a.exe out.txt"])
def test_an_executable_runs_in_an_empty_folder_however_it_is_named(write, tmp_path, command):
    source = write("a.c", PROGRAMS["only-output.c"])
    subprocess.run(["gcc", source, "-o", "a.exe"], check=True)
    kept = write("out.txt", "9")
    assert through_judging(prepare(command, tmp_path))(trial("4")).output == b"4"
    assert kept.read_text() == "9"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.cpp",
            '#include <fstream>\nconst char *OUT = "PATH";\nint main() { std::ofstream o(OUT); }',
        ),
        ("a.py", "import sys\nsys.stdout = open(r'PATH', 'w')"),
        ("a.py", "import os\nopen(os.path.join('FOLDER', 'out.txt'), 'w')"),
        ("a.py", "import os\nos.chdir(os.path.dirname(__file__))\nopen('out.txt', 'w')"),
        (
            "a.java",
            "class A { public static void main(String[] a) throws Exception {\n"
            'new java.io.PrintWriter("PATH").close(); } }',
        ),
    ],
)
def test_a_full_path_to_the_users_file_is_refused_before_any_run(build, write, name, source):
    if name.endswith(".java") and not shutil.which("javac"):
        pytest.skip("javac is not installed")
    kept = write("out.txt", "9").absolute()
    source = source.replace("PATH", kept.as_posix()).replace("FOLDER", kept.parent.as_posix())
    program = through_judging(build(name, source))
    with pytest.raises(InputError, match=r"opens your own .*out\.txt"):
        program(trial("4"))
    assert kept.read_text() == "9"


@pytest.mark.parametrize(
    "line", ["# open('PATH')", "if 'ONLINE_JUDGE' not in __import__('os').environ: open('PATH')"]
)
def test_a_full_path_that_is_not_opened_does_no_harm(build, write, line):
    line = line.replace("PATH", write("in.txt", "9").absolute().as_posix())
    assert through_judging(build("a.py", f"{line}\nprint(input())"))(trial("4")).text.strip() == "4"
    assert through_judging(build("b.py", f"{line}\n1 / 0"))(trial("4")).ending == "crash"


def test_a_full_path_that_leads_nowhere_is_refused_once_it_has_cost_the_input(build):
    program = through_judging(build("a.py", r"print(open('Q:\\oi\\in.txt').read())"))
    with pytest.raises(InputError, match=r"opens your own Q:\\oi\\in\.txt"):
        program(trial("4"))


def test_a_program_that_uses_files_elsewhere_has_not_read_the_input(build, write):
    elsewhere = str(write("tree.in", "9").absolute().parent).encode().hex()
    source = f"import os\nos.chdir(bytes.fromhex('{elsewhere}').decode())\nopen('tree.in').read()"
    assert not through_judging(build("a.py", source))(trial("4")).read_input


def test_a_flood_into_a_file_is_cut_off(build):
    program = build("mine.py", "out = open('tree.out', 'w')\nwhile True: out.write('x' * 999)")
    assert told(program.run(trial("4"))) == "output"
