"""What was noticed in runs that did not fail: where to look when no failure is found."""

import re
from collections.abc import Iterator
from typing import Literal

from ..basics.language import Text
from .finding import Finding
from .runs import Traits
from .setup import Limits

Doubt = Literal["trusted", "checker", "leniency"]
"""An answer that proved nothing, a checker that never refused, or a small difference let pass."""

_MODULI = {
    998_244_353: r"998['_]?244['_]?353",
    1_000_000_007: r"1['_]?000['_]?000['_]?007|(?:1e9\)?|10 ?\*\* ?9) ?\+ ?7\b",
    1_000_000_009: r"1['_]?000['_]?000['_]?009|(?:1e9\)?|10 ?\*\* ?9) ?\+ ?9\b",
}
_NEGATIVE_OR_LONG = re.compile(r"(?<!\S)(?:-(?!1\b)\d{1,30}|\d{9,30})(?!\S)")
_MOST_WARNINGS = 3
"""Later warnings mostly repeat the first."""


class Leads:
    def __init__(self, traits: Traits, limits: Limits) -> None:
        self.doubts: dict[Doubt, Text] = {}
        """Each keeps a pass from being called accepted."""
        self.slowest: Finding | None = None
        self._most_memory = 0
        self._traits = traits
        self._limits = limits
        self._modulus = _modulus_in(traits.source)
        self._outside: tuple[Finding, int] | None = None
        """The shortest input on which a number outside the modulus was printed, and the number."""

    @property
    def most_taken(self) -> tuple[float, int]:
        """The seconds and the bytes."""
        return self.slowest.run.seconds if self.slowest else 0.0, self._most_memory

    @property
    def may_be_too_slow(self) -> bool:
        """Whether a run was over the time limit, but by too little to blame in a browser."""
        return self.most_taken[0] > self._limits.seconds

    @property
    def leave_doubt(self) -> bool:
        """Whether something was seen that a judge may well refuse."""
        return bool(self.doubts) or self.may_be_too_slow

    def notice(self, passed: Finding) -> None:
        if not passed.run.checked:
            if passed.run.seconds > self.most_taken[0]:
                self.slowest = passed
            self._most_memory = max(self._most_memory, passed.run.memory_bytes)
        if self._modulus and (number := _first_outside(passed.run.text, self._modulus)):
            if passed.compared:  # so right answers are not remainders
                self._modulus = self._outside = None
            elif not self._outside or len(passed.text) < len(self._outside[0].text):
                self._outside = passed, number

    def notice_unproved(self, differing: Finding, why: Text) -> None:
        """`why` is what the trusted program did on that input."""
        size = differing.size
        text = Text(
            f"On {size.en} the two outputs differ, but there the trusted program {why.en}, so its "
            "answer proves nothing. Fix it, and hunt again.",
            f"在 {size.zh}的输入上两份输出不同，但对拍程序在该输入上{why.zh}，"
            "其答案不足为凭。请修正对拍程序后重试。",
        )
        self.doubts.setdefault("trusted", text)

    def leads(self) -> Iterator[Text]:
        yield from self.doubts.values()
        if self._outside:
            size, number = self._outside[0].size, self._outside[1]
            yield Text(
                f"On {size.en} it printed {number}, although its source has the modulus "
                f"{self._modulus}. Look for a subtraction or a product that is not brought "
                "back into range.",
                f"在 {size.zh}的输入上输出了 {number}，而源代码中有模数 "
                f"{self._modulus}。请检查是否有减法或乘法的结果没有取模到正确的范围。",
            )
        yield from (warning.placed for warning in self._traits.warnings[:_MOST_WARNINGS])

    def notes(self) -> Iterator[Text]:
        if self.slowest and self.may_be_too_slow:
            seconds, size, limit = self.slowest.run.seconds, self.slowest.size, self._limits.seconds
            yield Text(
                f"The slowest run took {seconds:.1f} s, on {size.en}. The browser is too unlike a "
                f"judge to hold that against {limit:g} s.",
                f"最慢的一次用时 {seconds:.1f} 秒（{size.zh}）。"
                f"浏览器与评测机的速度差别较大，无法据此判定是否超过 {limit:g} 秒。",
            )


def _modulus_in(source: str) -> int | None:
    """The largest, if the source has several."""
    found = [modulus for modulus, written in _MODULI.items() if re.search(written, source)]
    return max(found) if found and "%" in source else None


def _first_outside(output: str, modulus: int) -> int | None:
    """-1 is left alone: it is the usual word for "impossible"."""
    numbers = (int(found[0]) for found in _NEGATIVE_OR_LONG.finditer(output))
    return next((number for number in numbers if not 0 <= number < modulus), None)
