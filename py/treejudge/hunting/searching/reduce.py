"""Say what a large failure needs, by making its recipe smaller and plainer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...basics.case import Case
from ...basics.language import Text
from ...generating.inputs import is_tiny
from ...generating.recipe import SHAPE, Recipe, Size
from ...judging.finding import Finding
from ...judging.runs import Ending, Running
from ...judging.verdict import Verdict
from .growth import Timing
from .slowness import explain_slowness
from .tester import Tester

_SHRINKABLE_VERTICES = 3000
"""Up to here, taking a tree apart vertex by vertex gets somewhere."""
_PRECISION = 1.01
"""Of the least size that fails. It takes about nine runs to bisect this far."""
_JUST_PAST = 1.04
"""Times a power of two. A table that is too short may need a few more vertices to show it."""
_FEW_LINES = 200
"""With so few queries a brute force is quick, and a bug that most queries hit still shows."""
_DRAWN = Size(15, 5)
"""Enough to show a shape, and few enough to read."""


class Reduced(NamedTuple):
    finding: Finding
    explanation: Sequence[Text] = ()
    """With none, the failing input is left to be shrunk."""
    illustration: Sequence[Case] | None = None
    """A small input of the same recipe. Only for a slow one: a small input cannot overflow."""


def reduce(tester: Tester, finding: Finding, recipe: Recipe | None) -> Running[Reduced]:
    if recipe is None or is_tiny(tester.referee.problem, finding.cases):
        return Reduced(finding)
    if finding.verdict == Verdict.TIME_LIMIT:
        return (yield from _explain_time(tester, finding, recipe))
    if len(finding.cases) > 1 or finding.vertices <= _SHRINKABLE_VERTICES:
        return Reduced(finding)
    return (yield from _LeastFailure(tester, finding, recipe).find())


def _explain_time(tester: Tester, finding: Finding, recipe: Recipe) -> Running[Reduced]:
    smaller = yield from tester.stopwatch.doublings(recipe)
    if not smaller and finding.vertices <= _SHRINKABLE_VERTICES:
        # Half the size takes no time at all, so it may be an endless loop. Shrinking finds that.
        return Reduced(finding)
    slow = Timing(recipe.size.vertices, tester.stopwatch.net_seconds(finding.run))
    was_stopped = finding.run.ending == Ending.TIME
    explanation = yield from explain_slowness(
        tester, recipe, slow, smaller, was_stopped=was_stopped
    )
    return Reduced(finding, explanation, tester.book.make(recipe.at(_DRAWN)))


class _LeastFailure:
    def __init__(self, tester: Tester, finding: Finding, recipe: Recipe) -> None:
        self._tester = tester
        self._finding = finding
        self._recipe = recipe
        self._passing: Case | None = None
        """The largest of the smaller trees that did not fail."""

    def find(self) -> Running[Reduced]:
        tester, has_lines = self._tester, self._tester.book.has_lines
        if has_lines and self._recipe.size.lines > _FEW_LINES:
            yield from self._adopt(lines=_FEW_LINES)
        yield from self._fewer_vertices()
        while has_lines and (lines := self._recipe.size.lines // 4):
            if not (yield from self._adopt(lines=lines)):
                break
        if self._finding.vertices <= _SHRINKABLE_VERTICES:
            return Reduced(self._finding)
        recipe, plain = self._recipe, tester.book.recipe()
        random_tree = None
        if recipe.options[SHAPE] != plain.options[SHAPE]:
            random_tree = yield from self._judge(recipe.but(SHAPE, plain.options[SHAPE]))
        needs_shape = bool(random_tree and self._passes(random_tree))
        words = tester.book.in_words(recipe)
        explanation = [
            Text(f"The failing input: {words.en}.", f"出错的输入：{words.zh}。"),
            _threshold_in_words(self._finding.cases[0], self._passing, needs_shape=needs_shape),
        ]
        return Reduced(self._finding, explanation)

    def _fewer_vertices(self) -> Running[None]:
        """Bisects, with as many steps for each factor of size."""
        low = max(_SHRINKABLE_VERTICES, self._tester.referee.problem.format.sizes()[0])
        if low >= self._finding.vertices or (yield from self._adopt(vertices=low)):
            return
        while self._finding.vertices > low * _PRECISION:
            middle = math.isqrt(low * self._finding.vertices)
            if not (yield from self._adopt(vertices=middle)):
                low = middle

    def _adopt(self, **smaller: int) -> Running[bool]:
        recipe = self._recipe.at(self._recipe.size._replace(**smaller))
        finding = yield from self._judge(recipe)
        if finding.verdict != self._finding.verdict:
            if "vertices" in smaller and self._passes(finding):
                self._passing = finding.cases[0]
            return False
        self._finding, self._recipe = finding, recipe
        return True

    def _judge(self, recipe: Recipe) -> Running[Finding]:
        verdict = self._finding.verdict
        return self._tester.referee.judge(
            self._tester.book.make(recipe),
            "shrinking",
            checks=verdict == Verdict.UNDEFINED,
            compare=verdict == Verdict.WRONG_ANSWER,
        )

    def _passes(self, finding: Finding) -> bool:
        needs_an_answer = self._finding.verdict == Verdict.WRONG_ANSWER
        return finding.ran_clean and (finding.compared or not needs_an_answer)


def _threshold_in_words(case: Case, passing: Case | None, *, needs_shape: bool) -> Text:
    """Only facts: whether the size, the depth or something else is the cause was not measured."""
    size = _with_its_power(case.vertices)
    english, chinese = (
        f"It fails from about {case.vertices:,} vertices{size.en}",
        f"从约 {case.vertices:,} 个顶点{size.zh}起出错",
    )
    if needs_shape:
        depth = case.depth()
        power = Text("", "") if size.en else _with_its_power(depth)
        english += f", where the tree is {depth:,} deep{power.en}"
        chinese += f"，此时树的深度为 {depth:,}{power.zh}"
    english, chinese = english + ".", chinese + "。"
    if passing:
        english += f" The same kind of input passes with {passing.vertices:,} vertices."
        chinese += f"同类输入在 {passing.vertices:,} 个顶点时可以通过。"
    if needs_shape:
        english += " A random tree of the failing size passes."
        chinese += "同样规模的随机树可以通过。"
    return Text(english, chinese)


def _with_its_power(number: int) -> Text:
    """A remark for a number that is just past a large power of two, or else nothing."""
    power = number.bit_length() - 1
    if number <= _SHRINKABLE_VERTICES or number >= 2**power * _JUST_PAST:
        return Text("", "")
    exact = f"2^{power} = {2**power:,}"
    return Text(f" (just past {exact})", f"（刚好超过 {exact}）")
