"""Right and wrong programs, written as contestants would, with none of Treejudge's code."""

import contextlib
import io
from pathlib import Path
from unittest.mock import patch

# For each mistake, the fewest cases that show it, and then the fewest vertices in all.
MINIMA = {
    ("plants", "starfruit-sums"): (1, 14),
    ("plants", "no-starfruit"): (1, 7),
    ("plants", "split-pea-one-child"): (1, 3),
    ("plants", "open-root"): (1, 7),
    ("plants", "parent-first"): (1, 2),
    ("plants", "one-case"): (2, 4),
    ("redblack", "ends-when-stuck"): (1, 2),
    ("redblack", "fallen-scored"): (1, 3),
    ("redblack", "heaviest-first"): (1, 3),
    ("redblack", "black-first"): (1, 3),
    ("redblack", "parent-first"): (1, 2),
    ("redblack", "one-case"): (2, 4),
}


def path_of(problem):
    return Path(__file__).with_name(f"{problem}.py")


def source_of(problem, bug):
    return path_of(problem).read_text().replace("else None", f"else {bug!r}", 1)


def output_of(problem, bug, text):
    """Run a program in this process, which is far quicker than starting one."""
    printed = io.StringIO()
    with (
        patch.multiple("sys", stdin=io.StringIO(text), argv=[""]),
        contextlib.redirect_stdout(printed),
    ):
        exec(source_of(problem, bug), {})
    return printed.getvalue()
