"""What each row says of a search, if nothing has failed and the row's stage is done."""

from ...basics.language import Text, counted, counted_vertices
from ...basics.limits import MEGABYTE
from ...judging.referee import Referee
from .coverage import Coverage
from .rows import LARGE_ANSWERS, SMALL_ANSWERS, TIME_AND_MEMORY, Row

NO_TRUSTED_PROGRAM = Text("there is no trusted program", "没有对拍程序")
_NONE_COMPARED = Text("none was compared", "没有比对")
_LEAST_SECONDS = 0.01
"""What is shown for any quicker run."""


def small_answers_row(referee: Referee, small: Coverage) -> Row:
    if not referee.can_compare:
        return Row(SMALL_ANSWERS, "not checked", NO_TRUSTED_PROGRAM)
    inputs, cases, most = small.inputs_compared, small.cases_compared, small.compared.vertices
    if not inputs:
        return Row(SMALL_ANSWERS, "not checked", with_the_reason(referee, _NONE_COMPARED))
    en, zh = counted(inputs, "input"), f"{inputs:,} 份输入"
    if cases != inputs:
        en, zh = f"{counted(cases, 'case')} in {en}", f"{zh}中的 {cases:,} 组数据"
    extent = Text(f"{en}, of up to {counted_vertices(most)}", f"{zh}，最大有 {most:,} 个顶点")
    return Row(SMALL_ANSWERS, "passed", extent)


def time_and_memory_row(referee: Referee, coverage: Coverage, *, has_lead: bool) -> Row:
    ran, leads = coverage.ran, referee.leads
    en, zh = f"up to {counted_vertices(ran.vertices)}", f"最大到 {ran.vertices:,} 个顶点"
    if coverage.ceiling.is_met:
        en, zh = ran.in_words()
        en = f"up to {en}; larger or deeper inputs could not be run here"
        zh = f"最大到 {zh}；更大或更深的输入无法在这里运行"
    if leads.slowest:
        taken = most_taken(referee)
        en, zh = f"at most {taken.en}, on {en}", f"最多用了 {taken.zh}，{zh}"
    reached = ran.vertices >= referee.problem.format.sizes()[-1] and not coverage.ceiling.is_met
    is_in_doubt = has_lead or leads.may_be_too_slow
    return Row(
        TIME_AND_MEMORY, "passed" if reached and not is_in_doubt else "partial", Text(en, zh)
    )


def large_answers_row(referee: Referee, coverage: Coverage, small: Coverage) -> Row:
    if not referee.can_compare:
        return Row(LARGE_ANSWERS, "not checked", NO_TRUSTED_PROGRAM)
    is_complete = coverage.is_complete(referee.problem.format.sizes()[-1])
    if coverage.compared == small.compared and not is_complete:
        return Row(LARGE_ANSWERS, "not checked", with_the_reason(referee, _NONE_COMPARED))
    en, zh = coverage.compared.in_words()
    en, zh = f"up to {en}", f"最大到 {zh}"
    if (few := coverage.queries_compared_on_largest) < coverage.compared.queries / 2:
        en, zh = f"{en} ({few:,} on the largest trees)", f"{zh}（最大的树上只有 {few:,} 个）"
    if is_complete:
        return Row(LARGE_ANSWERS, "passed", Text(en, zh))
    return Row(LARGE_ANSWERS, "partial", with_the_reason(referee, Text(en, zh)))


def with_the_reason(referee: Referee, how_far: Text) -> Text:
    if not (why := referee.trusted and referee.trusted.gave_up):
        return how_far
    return Text(
        f"{how_far.en}; on some inputs the trusted program {why.en}",
        f"{how_far.zh}；对拍程序在部分输入上{why.zh}",
    )


def most_taken(referee: Referee) -> Text:
    """A built-in problem's limits are far above its judge's, so they are not given."""
    limits, (seconds, memory) = referee.limits, referee.leads.most_taken
    time = f"{max(seconds, _LEAST_SECONDS):.2f} s"
    if referee.blamed_past is None:  # neither figure says much of a judge
        return Text(f"{time} in this browser", f"{time}（在本浏览器中）")
    measures = [(time, f"{limits.seconds:g} s", limits.seconds_assumed)]
    if memory >= MEGABYTE:
        measures.append((_in_mb(memory), _in_mb(limits.memory_bytes), limits.memory_assumed))
    english, chinese = [], []
    for taken, most, assumed in measures:
        limit = Text(
            f" of {'an assumed ' * assumed}{most}", f"（{'假定的' * assumed}限制为 {most}）"
        )
        english.append(taken if referee.problem.solver else taken + limit.en)
        chinese.append(taken if referee.problem.solver else taken + limit.zh)
    return Text(" and ".join(english), "和 ".join(chinese))


def _in_mb(size: int) -> str:
    return f"{size / MEGABYTE:,.0f} MB"
