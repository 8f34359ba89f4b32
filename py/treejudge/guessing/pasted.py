"""Read what the user pasted, a whole statement or a bare sample, into a problem."""

import re
from typing import NamedTuple

from ..basics.errors import InputError
from ..basics.language import Text
from ..notation.syntax.spelling import unconfirmed_words
from ..reading.tidy import tidy
from .guess import check_size, likeliest_proposal
from .sentences import Sentence, mark_sentences
from .statement import judging_terms
from .statement.prose import Prose
from .statement.sections import Sample, has_headings, split_sections
from .writing.proposal import Proposal


class Limit(NamedTuple):
    name: str
    value: str
    words: str
    """Those of the statement that it came from."""

    @property
    def is_found(self) -> bool:
        return not unconfirmed_words(self.value)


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
    """Those about the input and its limits. None are marked if no format fits."""
    notes: list[Text]
    """What else to check."""

    @property
    def has_absolute_tolerance(self) -> bool:
        """Whether it allows no relative error."""
        return judging_terms.is_only_absolute(self.tolerance_words)

    @property
    def unread(self) -> list[str]:
        """The sentences that may forbid an input which the format allows."""
        return list(dict.fromkeys(each.text for each in self.sentences if each.mark == "unread"))


def read_statement(text: str) -> Statement:
    """InputError if it has no sample."""
    check_size(len(text))
    prose, samples, notes = _prose_and_samples(text)
    seconds, megabytes = judging_terms.seconds(prose), judging_terms.megabytes(prose)
    notation, limits, sentences = "", [], []
    try:
        proposal = _proposal(samples, prose)
    except InputError as error:
        notes.insert(0, error.text)
    else:
        terms = (("time", seconds, "s"), ("memory", megabytes, "MB"))
        for name, term, unit in terms:
            if term and proposal.allows(f"{name} {term.amount:g}{unit}"):
                limits.append(Limit(name, f"{term.amount:g}{unit}", term.words))
        notation = "; ".join([*(f"{each.name} {each.value}" for each in limits), proposal.notation])
        found = (Limit(slot.label, slot.text, prose.quote(slot.sources)) for slot in proposal.slots)
        limits += [limit for limit in found if limit.words or (limit.name and not limit.is_found)]
        sentences = mark_sentences(prose, proposal, text)
        notes += proposal.notes
    if several := judging_terms.several_answers(prose):
        notes.append(
            Text(
                f"any of several answers is accepted, so this needs a checker: {several}",
                f"本题答案不唯一，需要提供 checker：{several}",
            )
        )
    tolerance = judging_terms.tolerance(prose)
    return Statement(
        judging_terms.title(prose),
        notation,
        limits,
        samples,
        seconds.amount if seconds else None,
        int(megabytes.amount) if megabytes else None,
        tolerance.amount if tolerance else None,
        tolerance.words if tolerance else "",
        several,
        judging_terms.any_case(prose),
        sentences,
        notes,
    )


def is_a_statement(typed: str) -> bool:
    """Or a sample, rather than a format. Every format names `n=`, and none has a heading."""
    is_a_sample = "=" not in typed and re.search(r"(?m)^ *+\d", typed)
    has_prose = re.search(r"[a-z]{2}\. [A-Z]|。", typed) and "\n" in typed
    return bool(is_a_sample or has_prose or has_headings(typed))


def _prose_and_samples(text: str) -> tuple[Prose, list[Sample], list[Text]]:
    if has_headings(text):
        sections, samples = split_sections(text)
        if samples:
            return Prose(sections), samples, []
    elif re.match(r"\s*+-?\d+(?!\S)", (sample := tidy(text)).text):
        return Prose({}), [Sample(sample.text.strip() + "\n", None)], sample.notices
    raise InputError(
        Text(
            "no sample was found: copy the statement down to the end of its examples",
            "没有找到样例：请把题面连同样例一起完整复制",
        )
    )


def _proposal(samples: list[Sample], prose: Prose) -> Proposal:
    if judging_terms.is_interactive(prose):
        raise InputError(Text("interactive problems cannot be tested here", "这里无法测试交互题"))
    proposal = likeliest_proposal([sample.input for sample in samples], prose)
    if proposal.is_loose and not prose.lines:
        raise InputError(
            Text(
                "the sample alone does not show that it holds a tree: paste the whole statement. "
                f"If it does, the format may be: {proposal.notation}",
                "仅凭样例无法确定其中有一棵树，请粘贴完整题面。"
                f"如果确实有，格式可能是：{proposal.notation}",
            )
        )
    return proposal
