"""Legal judge input that repeats for a seed."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from ..basics import limits
from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text, counted
from ..notation.fields.numbers import nearest
from ..problem import Problem
from ..reading import messages as reading_messages
from .recipe import LABELS, Decision, Recipe, Size
from .recipe_choices import random_case
from .shapes import SHAPES

MIXED = "mixed"
"""Each shape in turn."""

SHAPE_NAMES = (*SHAPES, MIXED)
DEFAULT_SIZE = 10
DEFAULT_SEED = 1

_EXAMPLE_VERTICES = 5
_EXAMPLE_LINES = 30
_EXAMPLE_WIDTH = 80
"""An example is read at a glance, beside the format that it shows."""


def shaped_case(problem: Problem, shape: str, vertices: int, cases: int, rng: Random) -> Case:
    """One of this many cases, with about as many queries as vertices."""
    recipe = Recipe({LABELS: "shuffled"}, Size(vertices, vertices))
    return random_case(problem, SHAPES[shape](vertices - 1, rng), recipe, cases, rng)


def shapes_in_turn(shape: str = MIXED) -> Iterator[str]:
    return cycle(SHAPES if shape == MIXED else [shape])


def generate(problem: Problem, shape: str, size: int | None, cases: int | None, seed: int) -> str:
    """With no `size` or `cases`, takes the allowed ones that are nearest to the defaults."""
    format = problem.format
    cases = format.case_counts[0] if cases is None else cases
    _check_count(problem, cases)
    vertices = _vertices(problem, size, cases)
    # Every label but the root's is written, or else a number that stands for it.
    least_bytes = 2 * format.tree.width * (vertices - 1)
    if format.tree.width > len(format.tree.fields) + 1:
        least_bytes += sum(len(str(label)) - 1 for label in range(vertices - 1))
    if max(least_bytes, 2) * cases > limits.INPUT_BYTES:
        raise _too_much()

    rng = Random(seed)
    pieces = [format.write_start(cases)]
    length = len(pieces[0])
    for name in islice(shapes_in_turn(shape), cases):
        pieces.append(format.write_case(shaped_case(problem, name, vertices, cases, rng)))
        length += len(pieces[-1])
        if length > limits.INPUT_BYTES:
            raise _too_much()
    return "".join([*pieces, format.write_end()])


def example_input(problem: Problem) -> str:
    """A few lines that show what a format means. Longer ones end in "…"."""
    format, rng = problem.format, Random(DEFAULT_SEED)
    count = nearest(format.possible_counts, 2)
    edges = nearest(format.sizes(count), _EXAMPLE_VERTICES) - 1
    text = format.write_start(count)
    modest = {Decision("values", of): "modest" for of in ("vertex", "edge", "line", "item")}
    numbers = {Decision("number", field.name): "log" for field in format.fields}
    recipe = Recipe({LABELS: "shuffled", **modest, **numbers}, Size(edges + 1, 3))
    for _ in range(count):
        parents = SHAPES["random"](edges, rng)
        text += format.write_case(random_case(problem, parents, recipe, count, rng))
        if text.count("\n") > _EXAMPLE_LINES or edges > _EXAMPLE_LINES:
            lines = text.split("\n", _EXAMPLE_LINES)[:_EXAMPLE_LINES]
            cut = (line[:_EXAMPLE_WIDTH] + "…" * (len(line) > _EXAMPLE_WIDTH) for line in lines)
            return "\n".join([*cut, "…\n"])
    return text + format.write_end()


def past_the_judge(problem: Problem, size: int | None, cases: int | None) -> Sequence[Text]:
    format, notices = problem.format, []
    shift = problem.tests.size_counts_edges
    if size is not None and size + shift not in format.sizes():
        ends = (format.sizes()[0] - shift, format.sizes()[-1] - shift)
        notices.append(reading_messages.outside_judge(size, ends, _size_noun(problem)))
    if cases is not None and cases > format.case_counts[-1]:
        notices.append(reading_messages.many_cases(cases, format.case_counts[-1]))
    return notices


def _check_count(problem: Problem, cases: int) -> None:
    if cases < 1:
        raise InputError(reading_messages.bad_count(cases))
    allowed = problem.format.possible_counts
    if cases not in allowed and not problem.format.solvable_sizes:
        raise InputError(
            Text(
                f"the format allows {allowed[0]:,} to {counted(allowed[-1], 'case')}, "
                f"and not {cases:,}",
                f"该格式允许 {allowed[0]:,} 至 {allowed[-1]:,} 组数据，不能是 {cases:,} 组",
            )
        )


def _too_much() -> InputError:
    megabytes = limits.INPUT_BYTES // limits.MEGABYTE
    return InputError(
        Text(
            f"that much input would be past the limit of {megabytes} MB",
            f"生成的输入会超过 {megabytes} MB 的上限",
        )
    )


def _vertices(problem: Problem, size: int | None, cases: int) -> int:
    """A built-in problem may go past its judge. The user's own keeps to its format."""
    format, shift = problem.format, problem.tests.size_counts_edges
    if size is None:
        return nearest(format.sizes(cases), DEFAULT_SIZE + shift)
    if format.solvable_sizes:
        sizes = range(2 - shift, format.solvable_sizes.stop - shift)  # at least one edge
        if size not in sizes:
            raise InputError(reading_messages.bad_size(size, sizes, _size_noun(problem)))
    elif size + shift not in (allowed := format.sizes(cases)):
        raise InputError(
            Text(
                f"the format allows n from {allowed[0]:,} to {allowed[-1]:,} in "
                f"{counted(cases, 'case')}, and not {size + shift:,}",
                f"有 {cases:,} 组数据时，该格式允许 n 取 {allowed[0]:,} 至 {allowed[-1]:,}，"
                f"不能是 {size + shift:,}",
            )
        )
    return size + shift


def _size_noun(problem: Problem) -> Text:
    return problem.format.size_noun if problem.tests.size_counts_edges else Text("vertices", "顶点")
