"""The JavaScript unit tests, which need only Node."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("static")
FILES = sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.test.js"))


def with_marks(name):
    """These go through hundreds of trees or links, or start a Python for each test."""
    is_slow = name.startswith(("drawing", "labels", "link", "session/"))
    return pytest.param(name, marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize("name", list(map(with_marks, FILES)))
def test_in_node(name):
    result = subprocess.run(
        ["node", "--test", FOLDER / name],
        env=os.environ | {"TREEJUDGE_PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        check=False,
    )
    assert result.returncode == 0, result.stdout
