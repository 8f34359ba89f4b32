"""The manual's links lead somewhere, and its commands print what it shows."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
READMES = ROOT / "static/runners/cpp/README.md", ROOT / "tests/cookbook/README.md"
FILES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *READMES])
WITH_COMMANDS = [file for file in FILES if "```console" in file.read_text("utf-8")]
EXAMPLES = ("docs/examples", "static/examples")


def anchors_of(file):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_each_link_has_its_target(file):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", file.read_text("utf-8")):
        target = file.parent / (path or file.name)
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


def commands_in(file):
    """Each with a pattern for its output, in which … stands for anything.

    What follows the verdict of a `measured` block depends on the computer's speed.
    """
    blocks = re.findall(r"```console( measured)?\n(.*?)```", file.read_text("utf-8"), re.DOTALL)
    for is_measured, block in blocks:
        for command, output in re.findall(
            r"^\$ (.*)\n((?:[^$].*\n|\$\d.*\n)*)", block, re.MULTILINE
        ):
            shown = re.split(r"[\d\n]", output)[0] + "…" if is_measured else output
            yield shlex.split(command), re.escape(shown.strip()).replace("…", ".*")


@pytest.mark.slow
@pytest.mark.parametrize("file", WITH_COMMANDS, ids=lambda file: file.name)
def test_the_commands_print_what_is_shown(file, tmp_path):
    for examples in EXAMPLES:
        shutil.copytree(ROOT / examples, tmp_path / examples)
    folder, commands = tmp_path, list(commands_in(file))
    assert commands
    for words, pattern in commands:
        if words[0] == "cd":
            folder = tmp_path / words[1]
            continue
        printed = subprocess.run(
            [sys.executable, "-m", *words],
            cwd=folder,
            env=os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PYTHONIOENCODING": "utf-8"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        assert re.fullmatch(pattern, printed.strip(), re.DOTALL), printed


def test_the_python_example_gives_what_is_shown():
    failed, tried = doctest.testfile(str(ROOT / "docs/reference/command-line.md"), False)
    assert (failed, tried > 0) == (0, True)
