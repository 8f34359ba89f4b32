"""Say what makes an input slow, and how its time grows."""

import math
from collections.abc import Sequence

from ...basics.language import Text
from ...generating.recipe import CASES, SHAPE, Recipe
from ...judging.runs import Running
from .growth import Timing, factors, name_of, per_doubling
from .tester import Tester

_NEAR = 0.4
"""Of the time limit. Judges can be more than twice as slow as the user's computer."""
_STANDS_OUT = 5
"""Times a random tree of the same size. Cache misses alone can make a shape a few times slower."""


def lead_on(tester: Tester, recipe: Recipe, slow: Timing) -> Running[Text | None]:
    """For the slowest input that passed, if it is near the limit and far slower than most."""
    stopwatch = tester.stopwatch
    if slow.seconds <= _NEAR * stopwatch.limit:
        return None
    usual = yield from stopwatch.time(tester.book.recipe())
    if usual is None or slow.seconds <= _STANDS_OUT * usual:
        return None
    smaller = yield from stopwatch.doublings(recipe)
    english, chinese = zip(
        *(yield from explain_slowness(tester, recipe, slow, smaller)), strict=True
    )
    seconds = slow.seconds + stopwatch.start_seconds
    return Text(
        f"One kind of input takes {seconds:.1f} s, which a slower judge may not allow. "
        + " ".join(english),
        f"有一类输入用时 {seconds:.1f} 秒，较慢的评测机可能会超时。" + "".join(chinese),
    )


def explain_slowness(
    tester: Tester,
    recipe: Recipe,
    slow: Timing,
    smaller: Sequence[tuple[Recipe, Timing]],
    *,
    was_stopped: bool = False,
) -> Running[list[Text]]:
    """`smaller` are the doublings below the slow input."""
    stopwatch, plain = tester.stopwatch, tester.book.recipe()
    needed = (yield from _plainest_as_slow(tester, *smaller[-1])) if smaller else recipe
    plain_seconds = None
    if recipe.options != plain.options:
        plain_seconds = yield from stopwatch.time(plain.at(recipe.size))
    if needed.options == plain.options and (plain_seconds or math.inf) < slow.seconds / 2:
        needed = recipe  # what makes it slow sets in above the smaller sizes
    words = tester.book.in_words(needed.but(SHAPE, recipe.options[SHAPE]))
    explanation = [Text(f"The slow input: {words.en}.", f"耗时的输入：{words.zh}。")]
    if smaller:
        timings = [timing for _, timing in smaller]
        explanation.append(_growth_in_words(recipe, timings, slow, was_stopped=was_stopped))
    if recipe.size.vertices < (most := plain.size.vertices):
        explanation.append(
            Text(
                f"This is not yet the largest size: the format allows {most:,} vertices.",
                f"这还不是最大规模：输入格式允许 {most:,} 个顶点。",
            )
        )
    if smaller and needed.options.get(CASES) in ("most", "uneven"):
        explanation.append(
            Text(
                "It is the number of cases that costs: look for arrays that are cleared in full "
                "for each one.",
                "耗时来自数据组数：请检查是否每组数据都清空了整个数组。",
            )
        )
    if needed.options != plain.options:
        if plain_seconds is not None and plain_seconds < math.inf:
            seconds = plain_seconds + stopwatch.start_seconds
            explanation.append(
                Text(
                    f"One random tree of that size takes {seconds:.2f} s.",
                    f"同样规模的一棵随机树用时 {seconds:.2f} 秒。",
                )
            )
    elif recipe.options[SHAPE] != plain.options[SHAPE]:
        explanation.append(
            Text(
                "The shape hardly matters: a random tree is about as slow.",
                "树的形状影响不大：随机树也差不多一样慢。",
            )
        )
    return explanation


def _plainest_as_slow(tester: Tester, recipe: Recipe, slow: Timing) -> Running[Recipe]:
    """Makes each decision plain if that keeps more than half of the time."""
    for decision, option in tester.book.recipe().options.items():
        if recipe.options[decision] != option:
            seconds = yield from tester.stopwatch.time(recipe.but(decision, option))
            if seconds is not None and seconds > slow.seconds / 2:
                recipe = recipe.but(decision, option)
    return recipe


def _growth_in_words(
    recipe: Recipe, smaller: Sequence[Timing], slow: Timing, *, was_stopped: bool
) -> Text:
    """A stopped run shows only the least that growth can be, so it counts only if that is more."""
    to_slow = per_doubling(smaller[0], slow)
    below = per_doubling(smaller[0], smaller[-1]) if smaller[1:] else 0.0
    at_least = was_stopped and to_slow > below
    factor = max(below, to_slow) if was_stopped else to_slow
    # The name must fit each doubling that was timed, and the factor that is given.
    name = name_of([*factors(smaller), factor]) if smaller[1:] else None
    many = recipe.options.get(CASES, "one") != "one"
    doubled = Text("the input", "输入规模") if many else Text("n", "n ")
    en = f"Time grows {'at least ' * at_least}{factor:.1f} times for each doubling of {doubled.en}"
    zh = f"{doubled.zh}每翻一倍，用时{'至少' * at_least}变为 {factor:.1f} 倍"
    if name and not at_least:
        en, zh = f"{en}: {name.en}", f"{zh}：{name.zh}"
    return Text(f"{en}.", f"{zh}。")
