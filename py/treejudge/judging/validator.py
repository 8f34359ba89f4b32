"""The user's validator. It reads an input, and accepts with 0 (testlib) or with 42 (Kattis)."""

from ..basics.language import Text
from .endings import what_happened
from .helpers import KATTIS_ACCEPTS, exited_with, helper_trial, is_refusal, refusal_in_words, said
from .programs import BrokenProgramError, Programs
from .runs import Ending, Running

_MOST_REFUSED_AT_FIRST = 500
"""If it has accepted none by then, the format does not make the inputs that it expects."""


class Validator:
    """Where the user gave none, it accepts every input."""

    def __init__(self, programs: Programs) -> None:
        self._programs = programs
        self._is_kattis = False
        self._accepted = self._refused = 0
        self._latest_accepted: str | None = None
        self._first_refusal: tuple[Text, str] | None = None

    def refusal(self, text: str) -> Running[Text | None]:
        if "validator" not in self._programs.traits or text == self._latest_accepted:
            return None
        run = yield from self._programs.run(helper_trial("validator", text))
        self._is_kattis |= exited_with(run, KATTIS_ACCEPTS)
        if not self._is_kattis and (reason := refusal_in_words(run)):
            en, zh = reason
            raise BrokenProgramError(Text(f"the validator {en}", f"输入校验器{zh}"), text)
        if exited_with(run, KATTIS_ACCEPTS if self._is_kattis else 0):
            self._accepted += 1
            self._latest_accepted = text
            return None
        # Kattis counts every other way of ending as a refusal, an uncaught exception included.
        if not (is_refusal(run) or (self._is_kattis and run.ending in (Ending.EXIT, Ending.CRASH))):
            en, zh = what_happened(run)
            raise BrokenProgramError(Text(f"the validator {en}.", f"输入校验器{zh}。"), text)
        self._refused += 1
        self._first_refusal = self._first_refusal or (said(run), text)
        if self._refused >= _MOST_REFUSED_AT_FIRST:
            self.require_an_accepted_input()
        en, zh = said(run)
        return Text(f"the validator says: {en}", f"输入校验器指出：{zh}")

    def require_an_accepted_input(self) -> None:
        if self._refused and not self._accepted:
            raise self.refuses_everything()

    def refuses_everything(self) -> BrokenProgramError:
        assert self._first_refusal
        (en, zh), text = self._first_refusal
        reason = Text(
            f"the validator refused all {self._refused:,} inputs that were made, as here: {en}",
            f"输入校验器拒绝了生成的全部 {self._refused:,} 份输入，例如：{zh}",
        )
        return BrokenProgramError(reason, text)

    def notes(self) -> list[Text]:
        refused, asked = self._refused, self._refused + self._accepted
        note = Text(
            f"The validator refused {refused:,} of {asked:,} inputs, which no program was given.",
            f"输入校验器拒绝了 {asked:,} 份输入中的 {refused:,} 份，这些输入没有交给任何程序。",
        )
        return [note] if refused else []
