"""A suite's tests with their answers, which are held to the same rule as a hunt's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ..basics.language import Text
from ..generating.suite import SuiteInput
from .endings import has_whole_output, what_happened
from .jury import Jury
from .runs import Running, as_text

SUITE_SECONDS = 10.0
"""For the trusted program on one test. A setter would rather wait than go without the answer."""

Keep = Callable[[str, str, bytes | None], None]
"""Takes a test's name, its input, and its answer if it has one."""


def answer_suite(jury: Jury, tests: Iterable[SuiteInput], keep: Keep) -> Running[list[Text]]:
    """Gives what the user must know of the suite.

    Tests that come with an answer belong at the front: the trusted program must agree with them.
    """
    rules = jury.problem.rules
    notes = [rules.note] if rules and rules.note else []
    unanswered: dict[Text, list[str]] = {}
    refused = []
    for test in tests:
        if (yield from jury.validator.refusal(test.text)):
            refused.append(test.name)
            continue
        notes += yield from _compare_with_given(jury, test)
        answer = yield from _answer(jury, test)
        if isinstance(answer, Text):
            unanswered.setdefault(answer, []).append(test.name)
            answer = None
        keep(test.name, test.text, answer and answer.replace(b"\r\n", b"\n"))

    jury.validator.require_an_accepted_input()
    return [*notes, *_what_is_missing(jury, refused, unanswered), *jury.programs.notes()]


def _what_is_missing(
    jury: Jury, refused: Sequence[str], unanswered: Mapping[Text, Sequence[str]]
) -> Iterator[Text]:
    if not (jury.trusted or jury.problem.solver):
        yield Text(
            "With no trusted program, the generated tests have no .out files.",
            "没有对拍程序，因此生成的测试数据没有 .out 文件。",
        )
    if refused:
        yield Text(
            f"Left out, since the validator refuses them: {', '.join(refused)}.",
            f"以下数据被输入校验器拒绝，未收入：{'、'.join(refused)}。",
        )
    for (en, zh), names in unanswered.items():
        yield Text(
            f"There is no answer for {', '.join(names)}: the trusted program {en}.",
            f"{'、'.join(names)} 没有答案：对拍程序{zh}。",
        )


def _compare_with_given(jury: Jury, test: SuiteInput) -> Running[list[Text]]:
    """Raises if the trusted program fails the test. Gives a note if it only just passes."""
    name, text, cases, given, is_sample = test
    if given is None:
        return []
    run = yield from jury.require_agreement(
        Text(name, name), cases, text, given, is_sample=is_sample
    )
    if run and has_whole_output(run) and (leniency := jury.leniency(as_text(given), run.text)):
        en, zh = leniency
        return [Text(f"The trusted program on {name}: {en}", f"对拍程序在 {name} 上：{zh}")]
    return []


def _answer(jury: Jury, test: SuiteInput) -> Running[bytes | Text | None]:
    """The answer, or what the trusted program did in its place."""
    _, text, cases, given, _ = test
    if solver := jury.problem.solver:
        return solver.write_output(map(solver.answer, cases)).encode()
    if given is not None or not jury.trusted:
        return given
    run = yield from jury.trusted.run(cases, text, jury.setup.seconds or SUITE_SECONDS)
    if not has_whole_output(run):
        return what_happened(run)
    return (yield from jury.trusted.doubt(cases)) or run.output
