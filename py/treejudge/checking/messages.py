"""What the checkers say."""

from .. import limits
from ..language import Text, counted, excerpt


def trailing_spaces() -> Text:
    return Text(
        "there are spaces at the end of the line, which some judges do not forgive",
        "行末有空格，有些评测机不会忽略它们",
    )


def blank_line() -> Text:
    return Text("the output has a blank line", "输出中有空行")


def answers_share_a_line() -> Text:
    return Text("each answer needs a line of its own", "每个答案应当独占一行")


def extra_lines(count: int, first: str) -> Text:
    return Text(
        f"the output has {counted(count, 'extra line')}, starting with “{excerpt(first)}”",
        f"输出多了 {count:,} 行，第一处是“{excerpt(first)}”",
    )


def missing_line() -> Text:
    return Text("the line is missing", "缺少这一行")


def no_number() -> Text:
    return Text("the line holds no number", "这一行没有数")


def missing_prefix(prefix: str) -> Text:
    return Text(f"the value is right, but the {prefix} is missing", f"数值正确，但缺少 {prefix}")


def written_otherwise() -> Text:
    return Text("the value is right, but it is written otherwise", "数值正确，但写法不对")


def guess(mistake: Text, matches: int) -> Text:
    cases = "the one case" if matches == 1 else f"all {matches:,} cases"
    return Text(
        f"{mistake.en} This is only a guess: a program with that mistake gives your answers "
        f"on {cases} compared.",
        f"{mistake.zh}这只是猜测：在比较过的 {matches:,} 组数据上，"
        "犯此错误的程序与你的答案完全一致。",
    )


def guess_one_case() -> Text:
    return Text(
        "You read only one case, and an input holds several. This is only a guess: "
        "every output stopped after the first answer.",
        "你只读了一组数据，而输入中有多组。这只是猜测：每次输出都只有第一个答案。",
    )


def guess_not_reset() -> Text:
    return Text(
        "Something is not reset between cases. This is only a guess: "
        "the failure goes away when any one of these cases is taken out.",
        "两组数据之间有状态没有清空。这只是猜测：去掉其中任何一组，这个错误就不再出现。",
    )


def too_much_to_generate() -> Text:
    megabytes = limits.INPUT_BYTES // limits.MEGABYTE
    return Text(
        f"that much input would be past the limit of {megabytes} MB",
        f"生成的输入会超过 {megabytes} MB 的上限",
    )
