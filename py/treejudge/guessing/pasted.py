"""Read what the user pasted, a whole statement or a bare sample, into a problem."""

import re
from typing import Literal, NamedTuple

from ..ground.errors import InputError
from ..ground.language import Text
from ..reading.tidy import tidy
from .guess import check_size, likeliest_proposal
from .statement.description import Description
from .statement.judging_terms import JudgingTerms
from .statement.sections import Sample, Sections, has_headings, split_sections
from .statement.unkept_promises import unkept_promises
from .wording.proposal import Limit, Option, Piece, Proposal


class Sentence(NamedTuple):
    """One about the input or its limits. `start` and `end` are indices in the text as pasted."""

    start: int
    end: int
    text: str
    mark: Literal["used", "harmless", "unread"]


class Statement(NamedTuple):
    title: str
    notation: str
    """Empty if no format fits. The first note then says why."""
    limits: list[Limit]
    samples: list[Sample]
    seconds: float | None
    megabytes: int | None
    tolerance: float | None
    tolerance_words: str
    several_answers: str
    """The words that say that any of several is accepted."""
    any_case: str
    """The words that allow the output in any letter case."""
    sentences: list[Sentence]
    notes: list[Text]
    """What to check. The limits that were not found are not among them."""

    @property
    def unread(self) -> list[str]:
        """The sentences that may forbid an input which the format allows."""
        return [sentence.text for sentence in self.sentences if sentence.mark == "unread"]


def read_statement(text: str) -> Statement:
    """InputError if it has no sample."""
    check_size(len(text))
    (prose, samples), notes = _sections(text)
    terms = JudgingTerms(prose)
    description = Description(prose)
    try:
        if terms.is_interactive():
            raise InputError(
                Text("interactive problems cannot be tested here", "这里无法测试交互题")
            )
        proposal, is_loose = likeliest_proposal([sample.input for sample in samples], description)
        if is_loose and not description.passages:
            raise InputError(_unclear(proposal.notation))
    except InputError as error:
        proposal = Proposal([])
        notes.insert(0, error.text)
    else:
        _add_terms(proposal, terms)
        notes += proposal.notes
        used = [limit.words for limit in proposal.limits]
        notes += unkept_promises(description, used, proposal.notation)
    if several := terms.several_answers():
        notes.append(
            Text(
                f"any of several answers is accepted, so this needs a checker: {several}",
                f"本题答案不唯一，需要提供 checker：{several}",
            )
        )
    tolerance, time, memory = terms.tolerance(), terms.time(), terms.memory()
    return Statement(
        terms.title(),
        proposal.notation,
        proposal.limits,
        samples,
        float(time.value.rstrip("ms")) / (1000 if "ms" in time.value else 1) if time else None,
        int(memory.value.removesuffix("MB")) if memory else None,
        float(tolerance.value) if tolerance else None,
        tolerance.words if tolerance else "",
        several,
        terms.any_case(),
        [],
        notes,
    )


def is_a_statement(typed: str) -> bool:
    """Or a sample, rather than a format. Every format names `n=`, and none has a heading."""
    is_a_sample = "=" not in typed and re.search(r"(?m)^ *\d", typed)
    has_prose = re.search(r"[a-z]{2}\. [A-Z]|。", typed) and len(typed.split("\n")) > 1
    return bool(is_a_sample or has_prose or has_headings(typed))


def _sections(text: str) -> tuple[Sections, list[Text]]:
    if has_headings(text) and (sections := split_sections(text)).samples:
        return sections, []
    sample = tidy(text)
    if not re.match(r"\s*-?\d+\s", sample.text) and len(sample.text.split()) > 1:
        raise InputError(
            Text(
                "no sample was found: copy the statement down to the end of its examples",
                "没有找到样例：请把题面连同样例一起完整复制",
            )
        )
    return Sections(
        split_sections("").prose, [Sample(sample.text.strip() + "\n", None)]
    ), sample.notices


def _unclear(notation: str) -> Text:
    return Text(
        "the sample alone does not show that it holds a tree: paste the whole statement. "
        f"If it does, the format may be: {notation}",
        f"仅凭样例无法确定其中有一棵树，请粘贴完整题面。如果确实有，格式可能是：{notation}",
    )


def _add_terms(proposal: Proposal, terms: JudgingTerms) -> None:
    for label, term in (("memory", terms.memory()), ("time", terms.time())):
        if term:
            piece = Piece("", label, [Option(term.value, term.words)], True, f"{label} ")
            proposal.settings.insert(0, [piece])
            proposal.choose(piece)
