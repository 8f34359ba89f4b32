"""Whether an output that is not the trusted one could be another right answer."""

from collections.abc import Sequence
from random import Random

from ..basics.case import Case, count_queries, count_vertices, largest_size
from ..basics.errors import InputError
from ..generating.inputs import is_tiny, random_input
from ..notation.edits import relabelled, repaired
from ..notation.format import Format
from ..problem import Problem
from .endings import has_whole_output
from .finding import Finding
from .referee import Referee
from .runs import Running
from .tokens import words
from .trusted import TRUSTED_SECONDS

_PROBE_VERTICES = 7
"""Any brute force manages this many, and a renumbering moves nearly all of them."""
_PROBES = 12
_PROBES_FOR_PROOF = 5
"""A printed vertex keeps its number in about one renumbering of six, so hardly ever in five."""


def may_be_another_answer(referee: Referee, wrong: Finding) -> Running[bool]:
    """For the smallest failure: programs that break ties differently differ on a tiny tree."""
    if referee.checker or not wrong.difference or wrong.expected is None:
        return False
    if referee.setup.several_answers:
        return True
    if referee.trusted and wrong.cases and not is_tiny(referee.problem, wrong.cases):
        return False
    expected, got = wrong.expected, wrong.run.text
    if _has_other_details(wrong.cases, expected, got):
        return True
    if not (wrong.cases and _has_other_vertices(referee.problem, wrong.cases, expected, got)):
        return False
    only_the_first = words(expected)[0] != words(got)[0]
    try:
        return not (yield from _prints_no_vertices(referee, only_the_first=only_the_first))
    except InputError:  # renumbering may break a promise that the trusted program relies on
        return True


def _has_other_details(cases: Sequence[Case], expected: str, got: str) -> bool:
    """The same items in another order, or the same first line and then other details."""
    if sorted(words(expected)) == sorted(words(got)):
        return True
    right, given = ([*filter(None, map(words, text.split("\n")))] for text in (expected, got))
    if (
        len(right) < 2
        or len(given) < 2
        or [*map(str.lower, right[0])] != [*map(str.lower, given[0])]
    ):
        return False
    # Lines that each answer a case, a vertex or a query are no details of the first one.
    one_for_each = (
        not cases
        or len(right) in (len(cases), count_vertices(cases))
        or len(right) <= count_queries(cases)
    )
    counts_the_rest = right[0] == [str(len(right) - 1)] and len(cases) <= 1
    is_even = (
        len({len(line) for line in right}) == 1 and right[0][0].isalpha() == right[1][0].isalpha()
    )
    return counts_the_rest or not (one_for_each and is_even)


def _has_other_vertices(problem: Problem, cases: Sequence[Case], expected: str, got: str) -> bool:
    first, right, given = problem.format.first_vertex, words(expected), words(got)
    labels = {str(first + vertex) for vertex in range(largest_size(cases))}
    return len(right) == len(given) and all(
        a.lower() == b.lower() or {a, b} <= labels for a, b in zip(right, given, strict=True)
    )


def _prints_no_vertices(referee: Referee, *, only_the_first: bool) -> Running[bool]:
    """A small count looks like a vertex, but can outgrow the tree and ignores renumbering."""
    format, rng, agreed = referee.problem.format, Random(0), 0
    for _ in range(_PROBES):
        cases = yield from _small_input(referee, rng)
        if not (before := (yield from _trusted_words(referee, cases))):
            continue
        if only_the_first and before[0].isdecimal() and float(before[0]) > largest_size(cases):
            return True
        others = [other for case in cases if (other := _renumbered(format, case, rng))]
        if len(others) < len(cases) or format.write_input(others) == format.write_input(cases):
            continue
        if not (after := (yield from _trusted_words(referee, others))):
            continue
        if (before[0] != after[0]) if only_the_first else (sorted(before) != sorted(after)):
            return False
        agreed += 1
    return agreed >= _PROBES_FOR_PROOF


def _small_input(referee: Referee, rng: Random) -> Running[Sequence[Case]]:
    """No cases, if the generator's is past the format's limits."""
    if not referee.generator:
        return random_input(referee.problem, _PROBE_VERTICES, 1, rng)
    made = yield from referee.generator.input(rng.getrandbits(30), _PROBE_VERTICES)
    return made.cases if made else ()


def _renumbered(format: Format, case: Case, rng: Random) -> Case | None:
    """The first vertex stays, since most statements root the tree there."""
    if any(codec.parents_are_smaller for codec in format.codecs):
        labels = _from_the_top(case, rng)
    else:
        labels = [0, *rng.sample(range(1, case.vertices), case.vertices - 1)]
    return repaired(format, relabelled(format, case, labels))


def _from_the_top(case: Case, rng: Random) -> list[int]:
    """The vertices in a random order that has each after its parent."""
    rooted, order = case.rooted(), []
    waiting = [rooted.root]
    while waiting:
        order.append(waiting.pop(rng.randrange(len(waiting))))
        waiting += rooted.children[order[-1]]
    return order


def _trusted_words(referee: Referee, cases: Sequence[Case]) -> Running[list[str] | None]:
    text = referee.problem.format.write_input(cases)
    if not (cases and referee.trusted and referee.trusted.may_answer(cases)):
        return None
    if (yield from referee.validator.refusal(text)):
        return None
    run = yield from referee.trusted.run(cases, text, TRUSTED_SECONDS)
    return words(run.text) if has_whole_output(run) else None
