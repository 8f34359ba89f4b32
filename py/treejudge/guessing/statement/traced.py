"""Text that remembers where each character stood in what was pasted, however it is rewritten."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Rule = tuple[str, str | Callable[[re.Match[str]], str]]
"""A pattern and its replacement, as re.sub takes them."""


@dataclass(frozen=True)
class Traced:
    text: str
    origins: list[int]
    """For each character, an index in the pasted text."""

    def __getitem__(self, part: slice) -> "Traced":
        return Traced(self.text[part], self.origins[part])

    def rewritten(self, *rules: Rule) -> "Traced":
        traced = self
        for pattern, replacement in rules:
            pieces, done = [], 0
            for found in re.finditer(pattern, traced.text):
                new = replacement(found) if callable(replacement) else found.expand(replacement)
                own = traced.origins[found.start() : found.end()]
                origins = (own + own[-1:] * len(new))[: len(new)]
                pieces += [traced[done : found.start()], Traced(new, origins)]
                done = found.end()
            traced = joined([*pieces, traced[done:]]) if pieces else traced
        return traced


def joined(pieces: Iterable[Traced]) -> Traced:
    texts, origins = [], []
    for piece in pieces:
        texts.append(piece.text)
        origins += piece.origins
    return Traced("".join(texts), origins)
