"""Name the known mistake, or else the two, that would explain every answer a program gave."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from ..basics.case import Case
from ..basics.language import Text
from ..judging.compare import Comparison
from ..judging.verdict import Verdict
from ..problem import Problem, TooHardError, WrongSolver

_MOST_GIVEN_UP = 3
"""Giving up on a case is slow, so after this many no case of that size is tried."""

Evidence = tuple[Sequence[Case], Comparison]
"""The cases of one input, and how the program did on them."""


class NamedMistake(NamedTuple):
    name: str
    text: Text


class _Answer(NamedTuple):
    case: Case
    value: int | None
    wrong: bool


def name_mistakes(problem: Problem, *evidence: Evidence) -> list[NamedMistake]:
    if _reads_only_one_case(evidence):
        guess = Text(
            "You read only one case, and an input holds several. This is only a guess: "
            "every output stopped after the first answer.",
            "你只读了一组数据，而输入中有多组。这只是猜测：每次输出都只有第一个答案。",
        )
        return [NamedMistake("one-case", guess)]

    answers = [
        _Answer(case, judged.value, judged.verdict == Verdict.WRONG_ANSWER)
        for cases, comparison in evidence
        for case, judged in zip(cases, comparison.cases, strict=True)
        if judged.got is not None
    ]
    if not any(answer.wrong for answer in answers):
        return []
    # Wrong answers to small cases rule out the most for the least work.
    answers.sort(key=lambda answer: (not answer.wrong, answer.case.vertices))
    solve, mistakes = problem.tests.wrong_solver, problem.tests.mistakes
    for how_many in (1, 2):
        named = []
        for made in combinations(mistakes, how_many):
            ways = product(*(mistake.variants for mistake in made))
            if matches := max(_count_matches(solve, way, answers) for way in ways):
                text = _described([mistake.description for mistake in made], matches)
                named.append(NamedMistake("+".join(mistake.name for mistake in made), text))
        if named:
            return named
    return []


def _reads_only_one_case(evidence: Sequence[Evidence]) -> bool:
    return any(len(cases) > 1 for cases, _ in evidence) and all(
        first.got is not None
        and first.verdict != Verdict.WRONG_ANSWER
        and all(case.got is None for case in rest)
        for first, *rest in (comparison.cases for _, comparison in evidence)
    )


def _count_matches(solve: WrongSolver, way: Sequence[str], answers: Sequence[_Answer]) -> int:
    """How many answers were compared, or 0 if any differs or none of them was a wrong one."""
    matches = given_up = 0
    too_hard: float = float("inf")
    for case, value, wrong in answers:
        if not matches and not wrong:
            return 0
        if case.vertices >= too_hard:
            continue
        try:
            if value not in solve(case, way):
                return 0
            matches += 1
        except TooHardError:
            given_up += 1
            if given_up >= _MOST_GIVEN_UP:
                too_hard = case.vertices
    return matches


def _described(mistakes: Sequence[Text], matches: int) -> Text:
    cases = "the one case" if matches == 1 else f"all {matches:,} cases"
    en, zh = zip(*mistakes, strict=True)
    which = ("that mistake", "此错误") if len(en) == 1 else ("both mistakes", "这两个错误")
    return Text(
        f"{' Also: '.join(en)} This is only a guess: a program with {which[0]} gives your answers "
        f"on {cases} compared.",
        f"{'此外：'.join(zh)}这只是猜测：在比较过的 {matches:,} 组数据上，"
        f"犯{which[1]}的程序与你的答案完全一致。",
    )
