"""Checks on a case's colours and weights."""

from collections.abc import Iterator, Sequence

from ...basics.language import Text
from ...notation.format import Remark
from .game import SIGN

USUAL_WEIGHTS = range(1, 1_000_001)
"""The judge's range is unknown. Generated tests keep to this one."""

_LARGEST_INT32 = 2**31 - 1


def remarks(columns: Sequence[Sequence[int]]) -> Iterator[Remark]:
    _, _, colours, weights = columns
    if not weights:
        english = "the case has no branches, and the judge may have none like it"
        text = Text(english, "这组数据没有树枝，评测数据中未必有这种情况")
        yield Remark(-1, "empty", text, "unusual")
        return
    if wrong := set(colours).difference(SIGN):
        edge = min(map(colours.index, wrong))
        english = f"the colour must be 1 or -1, not {colours[edge]}"
        text = Text(english, f"颜色必须是 1 或 -1，不能是 {colours[edge]}")
        yield Remark(edge, "colour", text, "error")

    lightest, heaviest = min(weights), max(weights)
    for weight in (lightest, heaviest):
        if weight not in USUAL_WEIGHTS:
            least, most = USUAL_WEIGHTS[0], USUAL_WEIGHTS[-1]
            english = f"the weight {weight} is outside the assumed range of {least} to {most:,}"
            text = Text(english, f"权值 {weight} 不在假定的范围 {least} 到 {most:,} 之内")
            yield Remark(weights.index(weight), "weight", text, "unusual")
    if lightest < 0:
        text = Text(
            "published solutions differ on negative weights; here, when one player has no branch "
            "left, the other scores all that stand",
            "已发表的题解对负权的处理不一致；这里的规则是：一方无枝可砍时，另一方得到剩下的全部树枝",
        )
        yield Remark(weights.index(lightest), "negative", text, "notice")
    if sum(map(abs, weights)) > _LARGEST_INT32:
        text = Text("the sum of the weights overflows a 32-bit int", "权值之和会使 32 位整数溢出")
        yield Remark(weights.index(max(lightest, heaviest, key=abs)), "overflow", text, "notice")
