"""A format in the making: what surely fits the samples, and what the statement would have instead.

Nothing that a statement says is taken on trust. It enters the format only if the parser takes it
and the reader then finds every sample valid.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...basics.errors import InputError
from ...basics.language import Text
from ...notation.syntax.parser import parse_format
from ..fit import first_fault
from ..statement.prose import Prose, Source
from ..statement.relations import Span

_LONGEST_TO_SUGGEST_FOR = 100_000
"""Each suggestion costs a reading of the samples."""


class Option(NamedTuple):
    text: str
    sources: Sequence[Source] = ()
    note: Text | None = None
    """What to tell the user if it fits."""


class Suggestion(NamedTuple):
    """A promise that the samples may keep by chance. It is only pointed out, if they do."""

    text: str
    reason: Text
    hint: Span | None = None
    """Words of the statement that may be making this promise."""

    @property
    def note(self) -> Text:
        return Text(
            f"{self.reason.en}; if the statement says so, write “{self.text}”",
            f"{self.reason.zh}；如果题面有此规定，请写成“{self.text}”",
        )


@dataclass
class Slot:
    """Some words of a clause. `text` fits the samples. The first option that does replaces it."""

    text: str
    label: str = ""
    options: list[Option] = field(default_factory=list)
    is_a_range: bool = False
    prefix: str = ""
    sources: Sequence[Source] = ()
    suggestions: Sequence[Suggestion] = ()


class Proposal:
    def __init__(self, samples: Sequence[str], prose: Prose, first_vertex: int, size: str) -> None:
        self._samples = samples
        self._prose = prose
        self.first_vertex = first_vertex
        self.size = size
        """What the statement calls the number of vertices."""
        self.settings: list[list[Slot]] = []
        self.body: list[list[Slot]] = []
        self.notes: list[Text] = []
        self.is_loose = False
        self.vertices: set[str] = set()
        """The statement's names for the fields that are vertices."""
        self.kept: list[Source] = []
        """What the format keeps without a limit of its own to show for it."""
        self.doubts: list[Span] = []
        """Words that the format may have misread."""

    @property
    def slots(self) -> list[Slot]:
        return [slot for clause in [*self.settings, *self.body] for slot in clause]

    @property
    def notation(self) -> str:
        clauses = [*self.settings, *self.body]
        words = (
            " ".join(slot.prefix + slot.text for slot in each if slot.text) for each in clauses
        )
        return "; ".join(filter(None, words)).replace(" ]", "]")

    def fault(self) -> InputError | None:
        try:
            parsed = parse_format(self.notation)
        except InputError as error:
            return error
        return next(filter(None, (first_fault(parsed, text) for text in self._samples)), None)

    def allows(self, clause: str) -> bool:
        try:
            parse_format(f"{clause}; {self.notation}")
        except InputError:
            return False
        return True

    def settle(self) -> None:
        """Most often every first option fits, which one reading of the samples shows."""
        slots = [slot for slot in self.slots if slot.options]
        if self._fault_with([(slot, slot.options[0].text) for slot in slots]):
            for slot in slots:
                self._choose(slot)
        else:
            for slot in slots:
                self._take(slot, slot.options[0])
        if sum(map(len, self._samples)) <= _LONGEST_TO_SUGGEST_FOR:
            for slot in self.slots:
                self._suggest(slot)

    def _choose(self, slot: Slot) -> None:
        for option in slot.options:
            if not (fault := self._fault_with([(slot, option.text)])):
                self._take(slot, option)
                return
        # A promise that the samples break was misread. A range is worth a look.
        if fault and slot.is_a_range:
            words = self._prose.quote(option.sources)
            self.notes.append(
                Text(
                    f"“{words}” was not taken for {option.text}: {fault.reason.en}",
                    f"没有根据“{words}”采用 {option.text}：{fault.reason.zh}",
                )
            )

    def _take(self, slot: Slot, option: Option) -> None:
        slot.text, slot.sources = option.text, option.sources
        self.notes += filter(None, [option.note])

    def _suggest(self, slot: Slot) -> None:
        for suggestion in slot.suggestions:
            if not self._fault_with([(slot, suggestion.text)]):
                self.notes.append(suggestion.note)
                self.doubts += filter(None, [suggestion.hint])
                return

    def _fault_with(self, changes: Sequence[tuple[Slot, str]]) -> InputError | None:
        """The slots are left as they were."""
        before = [(slot, slot.text) for slot, _ in changes]
        for slot, text in changes:
            slot.text = text
        fault = self.fault() if changes else None
        for slot, text in before:
            slot.text = text
        return fault
