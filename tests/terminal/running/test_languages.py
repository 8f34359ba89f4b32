"""Java and Rust, wherever they are installed."""

import shutil

import pytest

from tests.terminal.running.trials import told, trial
from treejudge.terminal.running.errors import ProgramError
from treejudge.terminal.running.prepare import prepare

pytestmark = pytest.mark.slow

JAVA = """package contest; // public class Not {
class Helper { public static class Inner {} }
public class Solution {
  static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
  public static void main(String[] arguments) throws Exception {
    int n = Integer.parseInt(new String(System.in.readAllBytes()));
    if (n == 1) java.util.List.of().get(n);
    if (n == 2) new Thread(() -> System.out.print(n / (n - 2))).start();
    if (n == 3) System.out.print(new long[1 << 24].length);
    System.out.print(deep(n));
  }
}"""
RUST = """\
fn deep(n: usize) -> usize { if n > 0 { std::hint::black_box(deep(n - 1)) + 1 } else { 0 } }
fn main() {
    let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
    if n == 1 { print!("{}", vec![0][n]); }
    print!("{}", deep(n));
}"""


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


@needs("javac")
def test_java_under_any_name(build):
    program = build("my a.java", f"// 树\n{JAVA}".encode("gbk"))
    assert program.run(trial("500000"))[:2] == ("exit", b"500000")
    ends = [told(program.run(trial(text, memory_bytes=2**26))) for text in "123"]
    assert ends[0].startswith("crash; 8 EXCEPTION java.lang.")
    assert ends[1:] == [
        "exit; 9 EXCEPTION java.lang.ArithmeticException: / by zero",
        "memory; 10 OUT_OF_MEMORY",
    ]


@needs("rustc")
def test_rust(build):
    program = build("my a.rs", RUST)
    assert program.run(trial("2000000"))[:2] == ("exit", b"2000000")
    assert told(program.run(trial("1"))).startswith("crash; 4 EXCEPTION panic: index out of bounds")


@pytest.mark.parametrize(("name", "tool"), [("a.java", "javac"), ("a.rs", "rustc")])
def test_a_missing_toolchain_is_named(write, tmp_path, monkeypatch, name, tool):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ProgramError, match=f"{name} needs {tool}"):
        prepare(write(name, ""), tmp_path)


@needs("rustc")
def test_only_rusts_checked_build_stops_at_an_overflow(build):
    program = build("a.rs", RUST.replace("deep(n));", "n as i32 * 65536);"))
    assert program.run(trial("65536"))[:2] == ("exit", b"0")
    checked = program.run(trial("65536", checks=True))
    assert checked.checked
    assert (checked.ending, checked.faults[0].line) == ("crash", 5)
    assert "overflow" in checked.faults[0].text.en


@needs("rustc")
def test_rusts_compile_errors_are_read_as_utf8_on_a_chinese_system(build, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "gbk")
    with pytest.raises(ProgramError, match="树"):
        build("a.rs", "fn main() { 树(); }".encode())
