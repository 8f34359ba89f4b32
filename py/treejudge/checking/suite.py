"""A problem setter's test suite, zipped in the layout that `oj test` reads."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from random import Random

from ..case import Case
from ..problem import Problem
from ..shapes import SHAPES
from .generate import random_case
from .trials import counterexamples, sampler

_FIXED_DATE = (1980, 1, 1, 0, 0, 0)
"""So that a seed gives the same bytes."""


def zip_suite(problem: Problem, seed: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, (name, cases) in enumerate(_tests(problem, seed), 1):
            files = {
                "in": problem.format.write_input(cases),
                "out": problem.format.write_output(map(problem.answer, cases)),
            }
            for extension, text in files.items():
                entry = zipfile.ZipInfo(f"test/{number:02}-{name}.{extension}", _FIXED_DATE)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _tests(problem: Problem, seed: int) -> Iterator[tuple[str, Sequence[Case]]]:
    for mistake in problem.mistakes:
        yield mistake.name, counterexamples(problem, mistake)
    yield "many-cases", sampler(problem, seed)
    rng, largest = Random(seed), problem.format.judge_sizes[-1]
    for shape in SHAPES:
        yield f"largest-{shape}", [random_case(problem, shape, largest, rng)]
