"""Find the types of query that a statement lists: what begins each, and the names after it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .amounts import NAME, key_of
from .line_descriptions import Names
from .relations import Span

ORDINALS = {
    word: str(number)
    for words in ("first second third fourth fifth", "一 二 三 四 五")
    for number, word in enumerate(words.split(), 1)
}
_FIELD = r"(?:[A-Za-z](?:_(?:\w+|\{[^{}]*\}))?|val|id|pos|len)(?![\w'-])"
_WORDS = r'[A-Z]+|[A-Za-z]{3,}(?=(?: [a-z])+(?:"|\W{0,3}[一-鿿]))'
_END = re.compile(r"\n(?![ ),.;:-]|\"(?![\w+*/-]))|\. (?:If|For) |[;。] ?(?:若|如果|当)|\Z")
_LONGEST = 1000
"""Of the explanation of one type. It bounds the time."""


class QueryDescription(NamedTuple):
    names: list[str]
    span: Span


Found = Iterator[tuple[str, QueryDescription]]


def find_query_descriptions(
    text: str, spans: Sequence[Span], names: Names, seen: Mapping[str, int]
) -> dict[str, QueryDescription]:
    """By keyword. `seen` has the keywords of the samples, each with its number of fields.

    Types that no sample shows count only if they are listed in the same way as all that one does.
    """
    others = _WORDS if min(seen).isalpha() else "[-+*/?!]"
    keyword = r"\d" if min(seen).isdigit() else "|".join([*map(re.escape, seen), others])
    best: dict[str, QueryDescription] = {}
    for span in spans:
        for found in (
            _written_out(text, span, keyword, seen),
            _explained(text, span, keyword, names, seen),
        ):
            # They may be listed first and explained below, so the last of each is kept.
            types = {word: d for word, d in found if seen.get(word, len(d.names)) == len(d.names)}
            if types.keys() >= seen.keys() and len(types) > 1:
                # Types that share a sentence with no limits are explained elsewhere, if at all.
                starts, ends = zip(*(each.span for each in types.values()), strict=True)
                if len(set(ends)) > 1 or "≤" in text[min(starts) : ends[0]]:
                    return types
                best = types
            best = {word: each for word, each in types.items() if word in seen} | best
    return best


def _written_out(text: str, span: Span, keyword: str, seen: Mapping[str, int]) -> Found:
    """As in: “1 v x” adds x."""
    pattern = rf"(?:^|[\":(]|\bor|\bform|[或者为是以如]) ?({keyword})"
    pattern += rf"((?:(?: |\n ) *{_FIELD})+|(?<=[A-Za-z])(?=[\":,]))"
    for found in re.compile(pattern, re.ASCII | re.MULTILINE).finditer(text, *span):
        names = list(map(key_of, re.findall(NAME, found[2], re.ASCII)))
        if names or found[1] in seen:
            yield found[1], QueryDescription(names, (found.start(), _end(text, found.end())))


def _explained(text: str, span: Span, keyword: str, names: Names, seen: Mapping[str, int]) -> Found:
    """As in: if t = 1, then v and x follow. Or: for a query of the first type, v and x follow."""
    pattern = (
        r"(?:(?:\b[Ii]f|若|如果|当)[^.。,\n]{0,30}?(?:=|\bis|为|是|等于)|字[母符]串?|[Tt]ype|操作)"
        rf" ?\"?({keyword})(?![\w.])|({'|'.join(ORDINALS)}) ?(?:type|kind|[种类]操作|[种类]询问)"
    )
    for found in re.compile(pattern, re.ASCII).finditer(text, *span):
        word, end = found[1] or ORDINALS[found[2]], _end(text, found.end())
        if groups := names.groups(found.end(), end):
            # In “add to vertex v the number x”, the names do not stand together.
            scattered = list(dict.fromkeys(name for group in groups for name in group))
            fitting = (group for group in [*groups, scattered] if len(group) == seen.get(word))
            yield word, QueryDescription(next(fitting, groups[0]), (found.start(), end))


def _end(text: str, at: int) -> int:
    found = _END.search(text, at, at + _LONGEST)
    return found.start() if found else at
