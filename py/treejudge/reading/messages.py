"""The messages about an input that several files give."""

from collections.abc import Sequence

from ..basics.language import Text, counted
from ..notation.format import Noun


def bad_count(count: int) -> Text:
    return Text(
        f"the count of cases is {count}; it must be 1 or more",
        f"数据组数为 {count}，至少应为 1",
    )


def many_cases(count: int, most: int) -> Text:
    return Text(
        f"{count:,} cases are past the judge's limit of {most:,}",
        f"共 {count:,} 组数据，超过了评测机 {most:,} 组的限制",
    )


def bad_size(size: int, allowed: range, noun: Text) -> Text:
    if size < allowed[0]:
        return Text(
            f"the number of {noun.en} is {size}; it must be {allowed[0]} or more",
            f"{noun.zh}数为 {size}，至少应为 {allowed[0]}",
        )
    return Text(
        f"the size {size} is past the limit of {allowed[-1]:,} {noun.en}",
        f"{noun.zh}数 {size} 超过了 {allowed[-1]:,} 的上限",
    )


def outside_judge(size: int, allowed: Sequence[int], noun: Text) -> Text:
    if size < allowed[0]:
        return Text(
            f"the size {size} is below the judge's limit of {allowed[0]} {noun.en}",
            f"{noun.zh}数 {size} 低于评测机的下限 {allowed[0]}",
        )
    return Text(
        f"the size {size:,} is past the judge's limit of {allowed[-1]:,} {noun.en}",
        f"{noun.zh}数 {size:,} 超过了评测机的上限 {allowed[-1]:,}",
    )


def cut_short(needed: int, found: int, noun: Noun) -> Text:
    return Text(
        f"the case needs {counted(needed, *noun[:2])} and has {found:,}",
        f"这组数据需要 {needed:,} 条{noun[2]}，但只有 {found:,} 条",
    )


def wrong_width(width: int, wanted: int) -> Text:
    return Text(
        f"the line has {counted(width, 'number')} and should have {wanted}",
        f"这一行有 {width} 个数，应为 {wanted} 个",
    )
