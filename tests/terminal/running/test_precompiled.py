"""A small header of the test's own stands in for the library, which takes seconds to precompile."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.terminal.running.trials import trial
from treejudge.terminal.running import cache, precompiled
from treejudge.terminal.running.errors import ProgramError

pytestmark = pytest.mark.slow

LIBRARY = """#pragma once
#include <stdio.h>
#ifndef ANSWER
#define ANSWER 1
#endif
inline int answer() { return ANSWER; }
"""
SOURCE = """#include <bits/stdc++.h>
int a[2];
int main() {
  int i; scanf("%d", &i);
  printf("%d", answer() + a[i]);
}
"""


@pytest.fixture
def finish(write, tmp_path, monkeypatch):
    """Does what the end of a command does, and gives the precompiled headers."""
    Path("library/bits").mkdir(parents=True)
    write("library/bits/stdc++.h", LIBRARY)
    monkeypatch.setenv("CXXFLAGS", "-Ilibrary")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    wanted = []
    monkeypatch.setattr(precompiled, "atexit", Mock(register=lambda _, *job: wanted.append(job)))

    def finish():
        while wanted:
            precompiled._compile(*wanted.pop())
        return list(cache.home().rglob("*.gch"))

    return finish


def output(program):
    return program.run(trial("0")).output


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_the_next_builds_use_the_header_and_keep_their_lines(build, finish, monkeypatch, compiler):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    monkeypatch.setenv("CXX", compiler)
    build("first.cpp", SOURCE).run(trial("0", checks=True))
    assert len(finish()) == 2
    for header in cache.home().rglob("library.h"):  # only its precompiled form now gives 1
        before = header.stat()
        header.write_text("#define ANSWER 7".ljust(before.st_size))
        os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))
    Path("other").mkdir()
    program = build("other/second.cpp", "// edited\n" + SOURCE)
    assert output(program) == program.run(trial("0", checks=True)).output == b"1"
    (fault,) = program.run(trial("5", checks=True)).faults
    assert (Path(fault.file), fault.line) == (Path("other/second.cpp"), 6)
    with pytest.raises(ProgramError, match=r"bad.cpp:7:\d+: error"):
        build("bad.cpp", SOURCE + "oops;")
    assert len(finish()) == 2


def test_the_header_never_changes_what_compiles(build, write, finish):
    build("a.cpp", SOURCE)
    (header,) = finish()
    assert output(build("a.cpp", "#define ANSWER 2\n" + SOURCE)) == b"2"
    header.write_bytes(header.read_bytes()[:1000])
    assert output(build("damaged.cpp", SOURCE)) == b"1"
    assert not header.exists()
    assert finish() == [header]
    write("library/bits/stdc++.h", LIBRARY.replace("ANSWER 1", "ANSWER 3"))
    assert output(build("a.cpp", SOURCE)) == b"3"


@pytest.mark.parametrize(
    ("before", "is_first"),
    [
        ("\ufeff \r\n// 树\r\n/* a\n * b */\n", True),
        ("#define int long long\n", False),
        ('#pragma GCC optimize("O3")\n', False),
        ("// ", False),
        ("// joined \\\n", False),
        ("/* a */ int x; /* b */\n", False),
        ("/* a *\\\n/ int x; /* b */\n", False),
        ("/* never closed\n", False),
    ],
)
def test_only_comments_may_come_before_the_library(before, is_first):
    assert precompiled.starts_with_library((before + SOURCE).encode()) == is_first


def test_a_header_that_is_finished_during_a_build_is_kept(build, finish, monkeypatch):
    build("a.cpp", SOURCE)
    (header,) = finish()
    monkeypatch.setattr(precompiled.Header, "find", lambda _: None)
    build("b.cpp", SOURCE)
    assert header.exists()


@pytest.mark.usefixtures("finish")
def test_few_headers_are_kept():
    for key in range(9):
        precompiled.Header("", ["g++"], key).compile_at_exit()
    assert len(list((cache.home() / "headers").iterdir())) == 4


def test_a_command_leaves_the_header_to_be_made_after_its_end(write, finish):
    code = (
        "from treejudge.terminal.running.prepare import prepare\n"
        "from pathlib import Path\n"
        "prepare('a.cpp', Path())\n"
        "assert not list(Path().rglob('tried-*'))"
    )
    write("a.cpp", SOURCE)
    subprocess.run([sys.executable, "-c", code], check=True)
    deadline = time.monotonic() + 60
    while not finish() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(finish()) == 1
