"""The report of a hunt that found a failure, with all that qualifies it."""

from collections.abc import Iterator
from enum import Enum

from ..basics.language import Text
from ..basics.limits import MEGABYTE
from ..generating.inputs import TINY_ITEMS, is_tiny
from ..judging.finding import Finding
from ..judging.referee import Referee
from ..judging.runs import Ending
from ..judging.setup import Setup
from ..judging.sizes import items_in
from ..judging.verdict import Verdict
from .report import Report, extent_of, report_on


class Shrinking(Enum):
    """What came of shrinking a failing input, as the verdict's line says it."""

    SHORTEST_GENERATED = Text("the shortest that was generated", "生成的输入中最短的")
    NOT_SHRUNK = Text("not fully shrunk", "未缩到最小")
    SHRUNK = Text("the smallest found", "已缩到最小")
    DOES_NOT_REPEAT = Text("it does not repeat", "不能重现")
    COMES_AND_GOES = Text("it comes and goes", "时有时无")


def report_of_failure(
    referee: Referee, finding: Finding, shrinking: Shrinking | None, *, may_be_right: bool
) -> Report:
    report = report_on(referee.problem, finding)
    if why := referee.without_reading(finding):
        return report._replace(extent=why, notes=[*report.notes, *referee.notes_on(finding)])
    if finding.verdict == Verdict.CANNOT_RUN:
        why = Text("this says nothing against the program", "这不说明程序有错")
        return report._replace(extent=why)
    en, zh = extent_of(finding)
    if shrinking:
        en, zh = f"{en} ({shrinking.value.en})", f"{zh}（{shrinking.value.zh}）"
    if measured := _against_the_limit(referee, finding):
        en, zh = f"{en}, {measured.en}", f"{zh}，{measured.zh}"
    notes = [*report.notes, *_notes_on(referee, finding, shrinking)]
    # What the statement says holds too for a failure that was never shrunk, or was stopped.
    if finding.difference and not referee.checker:
        may_be_right |= referee.setup.several_answers
    if may_be_right:
        en, zh = f"{en}, unless several answers are right", f"{zh}，除非本题有多个正确答案"
        doubt = Text(
            "This output could be another right answer. If the statement takes any of several, "
            "only a checker can judge it.",
            "这份输出可能是另一个正确答案。如果题目接受多种答案，只有答案校验器才能判定。",
        )
        notes.append(doubt)
    notes += referee.notes_on(finding)
    return report._replace(
        extent=Text(en, zh), notes=notes, offer="checker" if may_be_right else None
    )


def if_the_input_is_allowed(report: Report, setup: Setup) -> Report:
    """For an input that was made from the format, which may allow more than the statement does."""
    notes = report.notes
    if unconfirmed := setup.problem.format.unconfirmed:
        doubt = Text(
            "These limits are guesses, so check the input against the statement's: "
            f"{', '.join(unconfirmed)}.",
            f"以下范围是猜测的，请对照题面检查这份输入：{'、'.join(unconfirmed)}。",
        )
        notes = [doubt, *notes]
    conditional = report.conditional or setup.format_is_in_doubt
    return report._replace(conditional=conditional, unread=setup.unchecked_sentences, notes=notes)


def _is_tiny(referee: Referee, finding: Finding) -> bool:
    return bool(finding.cases) and is_tiny(referee.problem, finding.cases)


def _only_waits(referee: Referee, finding: Finding) -> bool:
    """Whether it was stopped with most of its CPU time unused."""
    return finding.run.ending == Ending.TIME and 10 * finding.run.seconds < referee.limits.seconds


def _against_the_limit(referee: Referee, finding: Finding) -> Text | None:
    run, limits = finding.run, referee.limits
    if _only_waits(referee, finding):
        return Text("waiting without computing", "程序一直在等待，没有计算")
    if finding.verdict == Verdict.TIME_LIMIT:
        assumed, limit = limits.seconds_assumed, f"{limits.seconds:g} s"
        measured = f"{run.seconds:.1f} s"
    elif finding.verdict == Verdict.MEMORY_LIMIT:
        assumed, limit = limits.memory_assumed, _megabytes(limits.memory_bytes)
        measured = _megabytes(max(run.memory_bytes, limits.memory_bytes))
    else:
        return None
    en, zh = ("over ", "超过 ") if run.ending != Ending.EXIT else ("", "实测 ")
    a_limit = Text("an assumed limit", "假定的限制") if assumed else Text("a limit", "限制")
    return Text(
        f"taking {en}{measured} against {a_limit.en} of {limit}",
        f"{zh}{measured}，{a_limit.zh}为 {limit}",
    )


def _notes_on(referee: Referee, finding: Finding, shrinking: Shrinking | None) -> Iterator[Text]:
    if shrinking in (Shrinking.DOES_NOT_REPEAT, Shrinking.COMES_AND_GOES):
        yield Text(
            "Run again on this same input, the program passed. Look for memory that is read "
            "before it is set, an index out of range, or a random or timed choice.",
            "用同一份输入再次运行时，程序通过了。"
            "请检查未初始化的内存、越界的下标，或依赖随机数、时间的逻辑。",
        )
    if finding.verdict == Verdict.UNDEFINED and finding.compared:
        yield Text(
            "Its output here is right, so a judge may well accept the program. But another "
            "compiler or option can change that.",
            "这份输入上的输出是正确的，评测机很可能会判它通过。但换一个编译器或选项，结果就可能不同。",
        )
    elif finding.verdict == Verdict.UNDEFINED:
        yield Text(
            "There was no answer to compare its output with, so this may be the very bug.",
            "这份输入没有可供比对的答案，所以这可能正是错误所在。",
        )
    if note := _on_an_assumed_limit(referee, finding):
        yield note
    # Short text may be a tiny tree or one large number, so nothing can be said of why it is slow.
    is_short_text = not finding.cases and items_in((), finding.text) <= TINY_ITEMS
    if finding.verdict != Verdict.TIME_LIMIT or _only_waits(referee, finding) or is_short_text:
        return
    if _is_tiny(referee, finding):
        yield Text(
            "The input is tiny, so the program is probably stuck in a loop.",
            "输入很小，程序很可能陷入了死循环。",
        )
    elif referee.traits.language == "python" and referee.blamed_past:
        yield Text(
            "If the judge runs it under PyPy, time it so: `-- pypy3 PROGRAM`.",
            "如果评测机用 PyPy 运行，请同样用 `-- pypy3 PROGRAM` 计时。",
        )
    elif (slowdown := referee.traits.slowdown or 1) != 1:
        yield Text(
            f"This browser runs it about {slowdown:.1f} times as slowly, which is allowed for.",
            f"本浏览器的运行时间约为原生的 {slowdown:.1f} 倍，判定时已计入。",
        )


def _on_an_assumed_limit(referee: Referee, finding: Finding) -> Text | None:
    """Right programs often take 3 s, or 400 MB, where the statement allows that."""
    limits, verdict = referee.limits, finding.verdict
    if referee.problem.solver:
        return None
    if verdict == Verdict.MEMORY_LIMIT and limits.memory_assumed:
        clause = f"memory {2 * limits.memory_bytes // MEGABYTE}MB"
    elif verdict == Verdict.TIME_LIMIT and limits.seconds_assumed:
        if _is_tiny(referee, finding) or _only_waits(referee, finding):
            return None
        clause = f"time {2 * limits.seconds:g}s"
    else:
        return None
    if not referee.setup.has_format:
        return Text(
            "If the statement allows more, give its limit.", "如果题面的限制更宽，请填写它。"
        )
    return Text(
        f"If the statement allows more, add its limit to the format, as in `{clause}`.",
        f"如果题面的限制更宽，请把它写进输入格式，例如 `{clause}`。",
    )


def _megabytes(size: int) -> str:
    return f"{size / MEGABYTE:,.0f} MB"
