"""Legal judge input that repeats for a seed."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from .. import limits
from ..case import Case
from ..errors import InputError
from ..language import Text
from ..problem import Problem
from ..reading import messages as reading_messages
from ..shapes import SHAPES, shuffled_edges
from . import messages

MIXED = "mixed"
"""Each shape in turn."""

SHAPE_NAMES = (*SHAPES, MIXED)
DEFAULT_SIZE = 10
DEFAULT_SEED = 1


def random_case(problem: Problem, shape: str, size: int, rng: Random) -> Case:
    parents = SHAPES[shape](problem.format.edge_count(size), rng)
    return Case.of(problem.dress(shuffled_edges(parents, rng), rng))


def shapes_in_turn(shape: str = MIXED) -> Iterator[str]:
    return cycle(SHAPES if shape == MIXED else [shape])


def generate(problem: Problem, shape: str, size: int, cases: int, seed: int) -> str:
    form = problem.format
    sizes = range(form.our_sizes[0] + 1, form.our_sizes.stop)  # at least one edge
    if size not in sizes:
        raise InputError(reading_messages.bad_size(size, sizes, problem.size_noun))
    if cases < 1:
        raise InputError(reading_messages.bad_count(cases))
    # Every label but 0 is written at least once, and every other number has a digit and a blank.
    edges = form.edge_count(size)
    least_bytes = sum(len(str(label)) + 2 * form.width - 1 for label in range(edges))
    if least_bytes * cases > limits.INPUT_BYTES:
        raise InputError(messages.too_much_to_generate())

    rng = Random(seed)
    pieces = [form.write_count(cases)]
    length = len(pieces[0])
    for name in islice(shapes_in_turn(shape), cases):
        pieces.append(form.write_case(random_case(problem, name, size, rng)))
        length += len(pieces[-1])
        if length > limits.INPUT_BYTES:
            raise InputError(messages.too_much_to_generate())
    return "".join(pieces)


def past_the_judge(problem: Problem, size: int, cases: int) -> Sequence[Text]:
    form, notices = problem.format, []
    if size not in form.judge_sizes:
        notices.append(reading_messages.outside_judge(size, form.judge_sizes, problem.size_noun))
    if form.judge_cases and cases > form.judge_cases:
        notices.append(reading_messages.many_cases(cases, form.judge_cases))
    return notices
