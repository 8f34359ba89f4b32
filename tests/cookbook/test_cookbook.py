"""The manual's formats are true, and the hunt finds each bug at the size that the manual gives."""

import io
import re
import subprocess
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from tests.cookbook import FOLDERS, MANUAL, RECIPES, ROOT, SAMPLES
from tests.hunts import extent, hunted, printed, words
from treejudge.generating.generate import example_input
from treejudge.guessing import guess_format
from treejudge.judging.tokens import first_difference
from treejudge.judging.verdict import Verdict
from treejudge.notation.syntax.parser import parse_format
from treejudge.problems.registry import find_problem
from treejudge.reading.strict import validate

NOTATION = (ROOT / "docs/reference/notation.md").read_text("utf-8")
TOLERANCES = {"cf-839c": 1e-6}

# Each is true of the bug. The other bugs need nothing that a hint could name.
HINTS = {
    "abc070-d": "small values",
    "abc138-d": "each parent before its children",
    "cf-1675d": "vertex 1 is the root",
    "cf-1676g": "passes alone",
    "cses-1137": "small values",
    "cses-1674": "each parent before its children",
    "poj-1741": "passes alone",
}

each_recipe = pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)


def test_the_manual_lists_every_folder_with_its_format():
    written = {
        name: (folder / "format.txt").read_text().strip() for name, folder in FOLDERS.items()
    }
    assert {recipe.name: recipe.notation for recipe in RECIPES} == written


def first_cells(start, end):
    section = NOTATION[NOTATION.index(start) : NOTATION.index(end)].replace("\\|", "|")
    return re.findall(r"^\| `(.+?)` ", section, re.MULTILINE)


def test_every_clause_and_field_of_the_reference_can_be_used():
    clauses = first_cells("## The whole input", "## Fields")
    clauses += [
        f"value lines {field}" for field in first_cells("## Fields", "## What it cannot say")
    ]
    assert len(clauses) > 55
    for clause in clauses:
        size = "" if clause.startswith("n") else "n=2..9 k=1..n q=1..9"
        first = clause.startswith("cases")
        assert parse_format(";".join([clause, size, "edges"] if first else [size, clause, "edges"]))


def test_the_formats_with_no_folder_can_be_used():
    formats = re.findall(r"^\| \w.*? \| `((?:n=|cases).+)` +\|$", MANUAL, re.MULTILINE)
    assert len(formats) == 5
    for notation in formats:
        problem = find_problem("tree", notation.replace("\\|", "|"))
        assert validate(problem.format, example_input(problem))


@each_recipe
def test_the_sample_is_valid_under_the_format_and_under_its_guess(recipe):
    guessed = guess_format(recipe.sample).notation
    for notation in (recipe.notation, guessed):
        assert validate(parse_format(notation), recipe.sample)[1] == []


def run_python(file, text="", arguments=()):
    """In this process, which is far quicker than starting one."""
    with (
        patch.multiple("sys", stdin=io.StringIO(text), argv=["", *arguments]),
        redirect_stdout(io.StringIO()) as printed,
    ):
        exec(file.read_text(), {})
    return printed.getvalue()


def built(file, folder):
    """A function from input to output."""
    if file.suffix == ".py":
        return lambda text: run_python(file, text)
    program = folder / file.stem
    subprocess.run(["g++", file, "-o", program], check=True)
    return lambda text: subprocess.check_output([program], input=text, text=True, timeout=60)


def checker_of(file, folder):
    def check(*texts):
        paths = [folder / name for name in ("input", "output", "answer")]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        try:
            run_python(file, arguments=paths)
        except SystemExit as refusal:
            return refusal.code
        return None

    return check if file else None


@pytest.mark.slow
@each_recipe
def test_the_bug_is_found_shrunk_and_explained(recipe, tmp_path):
    right, wrong = (built(recipe.program(role), tmp_path) for role in ("right", "wrong"))
    checker, tolerance = (
        checker_of(recipe.program("checker"), tmp_path),
        TOLERANCES.get(recipe.name),
    )
    output, answer = right(recipe.sample), SAMPLES[recipe.name][1]
    if checker:
        assert checker(recipe.sample, output, answer) is None
    else:
        assert first_difference(answer, output, tolerance) is None

    problem = find_problem("tree", recipe.notation)

    def check(trial):
        reason = checker(*map(bytes.decode, trial.files))
        return printed(reason, status=bool(reason))

    programs = (lambda trial: wrong(trial.text)), (lambda trial: right(trial.text))
    hunt = hunted(problem, *programs, checker=checker and check, tolerance=tolerance)
    assert (hunt.verdict, extent(hunt)) == (Verdict.WRONG_ANSWER, recipe.extent)
    assert HINTS[recipe.name] in words(hunt.hints) if recipe.name in HINTS else not hunt.hints
