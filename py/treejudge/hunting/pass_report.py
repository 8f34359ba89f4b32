"""The report of a hunt that found no failure: whether it accepts the program, and why not."""

from collections.abc import Iterator

from ..basics.language import Text
from ..judging.finding import Finding
from ..judging.referee import Referee
from ..judging.verdict import Verdict
from .generator_search import GeneratorSearch, Search
from .report import Report, bare_report, report_on


def report_of_pass(referee: Referee, search: Search, *, is_stopped: bool) -> Report:
    why_not = _why_not_accepted(referee, search, is_stopped=is_stopped)
    report = bare_report(referee.problem, Verdict.NO_FAILURE if why_not else Verdict.ACCEPTED)
    return report._replace(
        extent=why_not
        or Text("every input passed, up to the largest", "直到最大规模，所有输入均已通过"),
        rows=search.rows(live=False),
        headline=None if referee.can_compare else Text("answers not checked", "未核对答案"),
        leads=[*search.leads(), *referee.leads.leads()] if why_not else [],
        notes=[*report.notes, *_notes_on_pass(referee)],
        offer="terminal" if referee.met_a_local_limit or referee.leads.may_be_too_slow else None,
    )


def report_of_one_run(referee: Referee, passed: Finding) -> Report:
    leads = referee.leads
    if passed.skip_reason:
        extent = Text("this input is too much for the browser", "这份输入超出了浏览器的能力")
    elif not passed.compared:
        extent = Text("there is no answer to compare with", "没有可供比对的答案")
    elif leads.leave_doubt:
        extent = Text("but a judge may still refuse this run", "但评测机仍可能判它不通过")
    else:
        extent = Text("the output for this input is right", "这份输入上的输出是正确的")
    return report_on(referee.problem, passed)._replace(
        verdict=Verdict.NO_FAILURE,
        extent=extent,
        leads=[*leads.leads()] if leads.leave_doubt else [],
        offer="terminal" if passed.skip_reason else None,
    )


def _notes_on_pass(referee: Referee) -> Iterator[Text]:
    if not referee.can_compare:
        yield Text(
            "To check the answers, give a trusted program: a brute force, or any accepted "
            "submission.",
            "要核对答案，请提供对拍程序：暴力程序或任何一份已通过的提交都可以。",
        )
    yield from referee.notes_on(None)
    if referee.generator:
        yield from referee.generator.notes()
    if unconfirmed := referee.problem.format.unconfirmed:
        yield Text(
            f"These limits only cover the sample: {', '.join(unconfirmed)}. Put the statement's "
            "in their place.",
            f"以下范围只覆盖了样例：{'、'.join(unconfirmed)}。请换成题面给出的范围。",
        )


def _why_not_accepted(referee: Referee, search: Search, *, is_stopped: bool) -> Text | None:
    """The reason that matters most."""
    if not referee.can_compare:
        return Text(
            "with no trusted program, only crashes, time and memory were checked",
            "没有对拍程序，因此只检查了崩溃、时间和内存",
        )
    if is_stopped:
        return Text("the hunt was stopped", "对拍已被停止")
    if search.leads() or referee.leads.leave_doubt:
        return Text("but a judge may still refuse the program", "但评测机仍可能判它不通过")
    if search.is_cut_short:
        return Text("the time ran out before all was tried", "时间已到，还有输入没有测试")
    if isinstance(search, GeneratorSearch):  # nothing says that it makes the hardest inputs
        return Text("on the inputs of your generator", "仅限你的数据生成器给出的输入")
    if referee.problem.format.unconfirmed:
        return Text("the problem's real limits are not known", "还不知道题目真正的数据范围")
    if referee.setup.unchecked_sentences:  # one may hold a larger limit, or another kind of query
        return Text("part of the statement was not understood", "题面中还有没读懂的句子")
    if not search.is_complete:
        return Text("answers were not compared on the largest inputs", "没有在最大的输入上比对答案")
    return None
