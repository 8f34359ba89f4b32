"""Inputs that the user gives: samples, their own, and failures kept from earlier hunts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text
from ..generating.suite import SuiteInput
from ..judging.finding import Finding
from ..judging.referee import Referee
from ..judging.runs import Running
from ..judging.verdict import Verdict
from ..problem import Problem
from ..reading.reader import Reader
from ..reading.tidy import tidy, unix_lines


class GivenInput(NamedTuple):
    kind: Literal["sample", "own", "kept"]
    """A kept one is left out once the format or the validator no longer allows it."""
    text: str
    answer: bytes | None = None
    """From the user or the judge, never from a trusted program. So it outranks one."""
    file: str = ""
    is_generated: bool = False
    """Whether Treejudge made it, so that it may break a promise that the format does not keep."""


class ReadInput(NamedTuple):
    given: GivenInput
    name: Text
    cases: Sequence[Case]
    """Empty where there is no format."""
    text: str | None
    """As programs get it. None if it is left out."""

    @property
    def left_out(self) -> Text:
        en, zh = self.name
        return Text(
            f"Left out, since it is no longer valid: {en}.", f"{zh} 已不是合法输入，已略过。"
        )


def read_given(
    problem: Problem, inputs: Sequence[GivenInput], *, has_format: bool = True
) -> list[ReadInput]:
    """Raises InputError for one that the format does not allow."""
    numbers: Counter[str] = Counter()
    read = []
    for given in inputs:
        numbers[given.kind] += 1
        name = _name(given, numbers[given.kind])
        if not has_format:
            text = unix_lines(given.text.removeprefix("\ufeff")).removesuffix("\n") + "\n"
            read.append(ReadInput(given, name, (), text))
            continue
        try:
            cases = _read_valid_input(problem, given.text)
            read.append(ReadInput(given, name, cases, problem.format.write_input(cases)))
        except InputError as error:
            if given.kind != "kept":
                raise _refused(name, error.text) from None
            read.append(ReadInput(given, name, (), None))
    return read


def suite_from_given(inputs: Sequence[ReadInput]) -> Iterator[SuiteInput]:
    """Named as in sample-1 and kept-2."""
    numbers: Counter[str] = Counter()
    for given, _, cases, text in inputs:
        kind, answer = given.kind, given.answer
        numbers[kind] += 1
        if text is not None:
            yield SuiteInput(f"{kind}-{numbers[kind]}", text, cases, answer, kind == "sample")


def _read_valid_input(problem: Problem, text: str) -> list[Case]:
    """However it is laid out. A program is never tried on what is past the format's limits."""
    reader = Reader(problem.format, tidy(text).text)
    cases = list(reader)
    if reader.cursor.first_breach:
        raise reader.cursor.first_breach
    return cases


class GivenInputs:
    def __init__(self, referee: Referee, inputs: Sequence[ReadInput]) -> None:
        self._referee = referee
        self._inputs = list(inputs)
        self.verdicts: list[Verdict | None] = []
        """So far, in order. None for an input that is left out."""
        self.latest: Finding | None = None
        self.undefined: Finding | None = None

    @property
    def trying(self) -> Text | None:
        waiting = self._inputs[len(self.verdicts) :]
        return waiting[0].name if waiting else None

    def source_of(self, finding: Finding) -> ReadInput | None:
        """The input that it is about, if that was given."""
        return next((each for each in self._inputs if each.text == finding.text), None)

    def is_surely_allowed(self, text: str) -> bool:
        """Whether it came from the user or the judge, and not from an earlier hunt."""
        same = (each.given for each in self._inputs if each.text == text)
        return any(each.answer or not (each.kind == "kept" or each.is_generated) for each in same)

    def run(self) -> Running[Finding | None]:
        """The first finding that ends a hunt. The trusted program must pass them all first."""
        for index, each in enumerate(self._inputs):
            if each.text is not None and not (yield from self._admit(each, each.text)):
                self._inputs[index] = each._replace(text=None)
        for each in self._inputs:
            if each.text is None:
                self.verdicts.append(None)
                continue
            finding = yield from self._referee.judge(
                each.cases, "given", checks=True, text=each.text
            )
            self.verdicts.append(finding.verdict)
            self.latest = finding
            if finding.is_failure or finding.verdict == Verdict.CANNOT_RUN:
                return finding
            if finding.verdict == Verdict.UNDEFINED:
                self.undefined = self.undefined or finding
        return None

    def notes(self) -> Iterator[Text]:
        """Nothing that was given is passed over in silence."""
        for each, verdict in zip(self._inputs, self.verdicts, strict=False):
            en, zh = each.name
            if verdict is None:
                yield each.left_out
            elif verdict == Verdict.NO_FAILURE and self._referee.can_compare:
                yield Text(f"The output for {en} could not be checked.", f"未能核对{zh} 的输出。")

    def _admit(self, each: ReadInput, text: str) -> Running[bool]:
        referee, kind, answer = self._referee, each.given.kind, each.given.answer
        if refusal := (yield from referee.validator.refusal(text)):
            if kind == "kept":
                return False
            raise _refused(each.name, refusal)
        if answer is not None:
            run = yield from referee.require_agreement(
                each.name, each.cases, text, answer, is_sample=kind == "sample"
            )
            referee.learn_answer(text, answer, run)
        return True


def _name(given: GivenInput, number: int) -> Text:
    if given.file:
        return Text(given.file, given.file)
    return {
        "sample": Text(f"sample {number}", f"样例 {number}"),
        "own": Text(f"your input {number}", f"你的输入 {number}"),
        "kept": Text(f"kept input {number}", f"保留的输入 {number}"),
    }[given.kind]


def _refused(name: Text, why: Text) -> InputError:
    return InputError(
        Text(f"{name.en} is not a valid input: {why.en}", f"{name.zh} 不是合法输入：{why.zh}")
    )
