"""Real problems, each with its format, a right program and a wrong one.

README.md lists them, with each bug and its smallest input. A slash stands for a line end.
"""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "tests/cookbook/README.md").read_text("utf-8")
FOLDERS = {
    file.parent.name: file.parent
    for folder in ("tests/cookbook", "static/examples")
    for file in sorted((ROOT / folder).glob("*/format.txt"))
}

# A statement's sample, and its output.
SAMPLES = {
    "abc070-d": ("5/1 2 1/1 3 1/2 4 1/3 5 1/3 1/2 4/2 3/4 5", "3 2 4"),
    "abc138-d": ("4 3/1 2/2 3/2 4/2 10/1 100/3 1", "100 110 111 110"),
    "abc148-f": ("9 6 1/1 2/2 3/3 4/4 5/5 6/4 7/7 8/8 9", "5"),
    "cf-1336a": ("8 5/7 5/1 7/6 1/3 7/8 3/2 1/4 5", "9"),
    "cf-1675d": ("2/5/3 1 3 3 1/4/1 1 4 1", "3 3 3 1 5 1 2 1 4 2 2 1 2 2 4 3"),
    "cf-1676g": ("3/7/1 1 2 3 3 5/WBBWWBW/2/1/BW/8/1 2 3 4 5 6 7/BWBWBWBW", "2 1 4"),
    "cf-1899g": ("1/3 5/1 2/2 3/1 2 3/1 2 2/1 2 3/2 3 1/1 2 3/2 3 3", "YES NO YES NO YES"),
    "cf-337d": ("6 2 3/1 2/1 5/2 3/3 4/4 5/5 6", "3"),
    "cf-839c": ("4/1 2/1 3/2 4", "1.500000000000000"),
    "cses-1131": ("5/1 2/1 3/3 4/3 5", "3"),
    "cses-1137": ("5 3/4 2 5 2 1/1 2/1 3/3 4/3 5/2 3/1 5 3/2 3", "8 10"),
    "cses-1674": ("5/1 1 2 3", "4 1 1 0 0"),
    "cses-1688": ("5 3/1 1 3 3/4 5/2 5/1 4", "3 1 1"),
    "hdu-2196": ("5/1 1/2 1/3 1/1 1", "3 2 3 4 4"),
    "luogu-p1352": ("7/1/1/1/1/1/1/1/1 3/2 3/6 4/7 4/4 5/3 5", "5"),
    "luogu-p2014": ("7 4/2 2/0 1/0 4/2 1/7 1/7 6/2 2", "13"),
    "luogu-p2146": (
        "7/0 0 0 1 1 5/5/install 5/install 6/uninstall 1/install 4/uninstall 0",
        "3 1 3 2 3",
    ),
    "luogu-p3252": ("3 3/1 2 3/1 2/1 3", "2"),
    "luogu-p3379": ("5 5 4/3 1/2 4/5 1/1 4/2 4/3 2/3 5/1 2/4 5", "4 4 1 4 4"),
    "poj-1741": ("5 4/1 2 3/1 3 1/1 4 2/3 5 1/0 0", "8"),
}


class Recipe(NamedTuple):
    """A row of the README's table."""

    name: str
    notation: str
    extent: tuple[int, int]
    """The cases and the vertices of the smallest failing input."""

    @property
    def sample(self):
        return SAMPLES[self.name][0].replace("/", "\n") + "\n"

    def program(self, role):
        return next(FOLDERS[self.name].glob(f"{role}.*"), None)


def _recipe(row):
    link, notation, _, smallest = re.split(r"(?<!\\)\|", row)[1:-1]
    cases, vertices = re.search(r"(?:(\d+) cases, )?(\d+) vertices", smallest).groups()
    name = re.search(r"([\w-]+)\)", link)[1]
    return Recipe(name, notation.strip(" `").replace("\\|", "|"), (int(cases or 1), int(vertices)))


RECIPES = [_recipe(row) for row in MANUAL.splitlines() if row.startswith("| [")]
