"""Keep one copy of each formula, where the browser gave two or three."""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from .traced import Traced, joined

_MARKS = frozenset("_^{}/")
"""What one copy of a formula may have and another lack, besides spaces."""
_LONGEST_FORMULA = 200
_MOST_ALIKE = 12
"""How often a formula may have its own first symbol. With the length, it bounds the time."""


def without_repeats(prose: Traced, pasted: str) -> Traced:
    text = prose.text
    # An italic letter on a line of its own, and then the same letter, can only be KaTeX's.
    italics = re.findall(r"\n([\U0001d434-\U0001d467])\r?\n(\w)", pasted)
    is_katex = any(unicodedata.normalize("NFKC", first) == again for first, again in italics)
    if not is_katex and pasted.count("$") >= 4:  # the source, with two formulas or more
        return prose
    has_lines = is_katex or bool(re.search(r"\n[≤<]\n", text))
    repeats = list(_Repeats(text, has_lines))
    if not (is_katex or any(re.search(r"\w\s*[≤<]\s*\w", text[c[0] : c[-1]]) for c in repeats)):
        return prose

    pieces, done = [], 0
    for cuts in repeats:
        before = prose[done : cuts[0]]
        if has_lines:
            # The browser puts a line break before each formula. It stays before a table's row.
            if not text.startswith("\t", cuts[-1]) or before.text.endswith("\t\n"):
                before = before.rewritten((r"(?<=[^\n。.;0-9A-Za-z])\n\Z", ""))
        elif text[cuts[0] : cuts[1]].isdigit() and re.search(r"[≤<=*^] ?\Z", before.text):
            continue  # a number such as 1010, in a formula that was not doubled
        copies = (prose[start:end].rewritten((r"\s+\Z", "")) for start, end in pairwise(cuts))
        pieces += [before, max(copies, key=_structure)]
        done = cuts[-1]
    return joined([*pieces, prose[done:]])


def _structure(copy: Traced) -> tuple[int, int]:
    """The best copy shows what was raised and lowered, and has the fewest line breaks."""
    return sum(map(copy.text.count, "_^/")), -copy.text.count("\n")


class _Repeats:
    """For each formula that stands twice or thrice: where each copy starts, and the last ends."""

    def __init__(self, text: str, has_lines: bool) -> None:
        """`has_lines` says that one copy of each formula has a line for each symbol."""
        self._text = text
        self._has_lines = has_lines
        self._indices = [at for at, c in enumerate(text) if not c.isspace() and c not in _MARKS]
        self._bare = "".join(text[at] for at in self._indices)

    def __iter__(self) -> Iterator[list[int]]:
        start = 0
        while start < len(self._bare):
            length, copies = max(self._at(start), key=math.prod, default=(1, 1))
            if copies > 1:
                yield self._cuts(start, length, copies)
            start += length * copies

    def _at(self, start: int) -> Iterator[tuple[int, int]]:
        """The length and the copies of each repeat that starts here."""
        if self._bare[start] in ".," or self._cuts_a_word(self._indices[start]):
            return
        bare, again = self._bare, start
        for _ in range(_MOST_ALIKE):
            if (again := bare.find(bare[start], again + 1, start + _LONGEST_FORMULA)) < 0:
                return
            formula = bare[start:again]
            for copies in (2,) if self._has_lines else (2, 3):
                if bare.startswith(formula * copies, start):
                    first, second, *_, end = self._cuts(start, len(formula), copies)
                    if not self._cuts_a_word(end) and self._is_a_formula(first, second, end):
                        yield len(formula), copies

    def _cuts(self, start: int, length: int, copies: int) -> list[int]:
        text = self._text
        starts = [self._indices[start + copy * length] for copy in range(copies)]
        end = self._indices[start + copies * length - 1] + 1
        while text.startswith("}", end):
            end += 1
        return [*(at - (text[at - 1 : at] == "{") for at in starts), end]

    def _is_a_formula(self, first: int, second: int, end: int) -> bool:
        """And not two cells of a table or a doubled word."""
        whole = self._text[first:end]
        if "\t" in whole or "\n\n" in whole:
            return False
        if self._has_lines:
            begins_a_line = self._text[first - 1 : first] in ("", "\n")
            return begins_a_line and "\n" in self._text[max(first, second - 2) : second]
        return not re.fullmatch(r"[A-Za-z]{5,}", self._text[first:second].strip())

    def _cuts_a_word(self, at: int) -> bool:
        return bool(re.fullmatch(r"\w[\w^]", self._text[at - 1 : at + 1], re.ASCII))
