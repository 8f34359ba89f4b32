"""Inputs for a problem setter: from the user's generator if there is one, or from the format."""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from ..basics.language import Text
from ..generating.generate import DEFAULT_SIZE, generate
from ..generating.suite import SuiteInput, suite_from_format
from ..judging.generator import Generator
from ..judging.jury import Jury
from ..judging.runs import Running
from ..judging.setup import Setup
from ..judging.suite_answers import Keep, answer_suite
from .given import ReadInput, suite_from_given

_MOST_TRIES = 200
"""Enough for a validator that accepts one random input in thirty."""
_SUITE_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 20, 100, 1000, 10_000)
_LARGEST_IN_A_SUITE = 5
_SIZES_ASSUMED = Text(
    "With no format, the problem's limits are not known. Check the sizes in the tests' names.",
    "没有输入格式，因此不知道题目的数据范围。请核对各测试点名称中的规模。",
)


def one_input(
    setup: Setup, shape: str, size: int | None, cases: int | None, seed: int
) -> Running[str]:
    """The first that the validator accepts. A generator is told neither `shape` nor `cases`."""
    jury = Jury(setup)
    validator, generator = jury.validator, jury.generator
    # Not seed + 1, or neighbouring seeds would often end at the same input.
    later_seeds = Random(seed)
    for _ in range(_MOST_TRIES):
        if generator:
            usual = min(max(DEFAULT_SIZE, generator.smallest), generator.largest)
            made = yield from generator.input(seed, usual if size is None else size)
            text = made and made.text
        else:
            text = generate(setup.problem, shape, size, cases, seed)
        if text and not (yield from validator.refusal(text)):
            return text
        seed = later_seeds.getrandbits(31)
    if generator:
        generator.require_an_input()
    raise validator.refuses_everything()


def make_suite(
    setup: Setup, seed: int, given: Sequence[ReadInput], keep: Keep
) -> Running[list[Text]]:
    """Gives what the user must know of it."""
    jury = Jury(setup)
    notes = [each.left_out for each in given if each.text is None]
    made: Iterable[SuiteInput] = suite_from_format(setup.problem, seed)
    if generator := jury.generator:
        made = yield from _suite_from_generator(generator, Random(seed))
        notes += generator.notes()
    if not setup.has_format:
        notes.append(_SIZES_ASSUMED)
    # The given inputs come first, since the trusted program must agree with their answers.
    return [*(yield from answer_suite(jury, chain(suite_from_given(given), made), keep)), *notes]


def _suite_from_generator(generator: Generator, seeds: Random) -> Running[Iterable[SuiteInput]]:
    smaller = [size for size in _SUITE_SIZES if generator.smallest <= size < generator.largest]
    by_text: dict[str, SuiteInput] = {}
    for size in [*smaller, *[generator.largest] * _LARGEST_IN_A_SUITE]:
        asked = min(size, generator.largest)
        if made := (yield from generator.input(seeds.getrandbits(31), asked)):
            name = f"{len(by_text) + 1:02}-size-{asked}"
            by_text.setdefault(made.text, SuiteInput(name, made.text, made.cases))
    generator.require_an_input()
    return by_text.values()
