"""How the judge runs a program and compares its output, and what the problem is called."""

import re
from typing import NamedTuple

from .prose import Prose

_AMOUNT = r"[\s:]*+(?:[\d.]+\s*[a-z]+\s*[~-]\s*)?(\d{1,9}(?:\.\d+)?)\s*"
"""Of “1.00s ~ 2.00s”, which Luogu gives if its tests differ, the second."""
_TIME = re.compile(
    rf"(?:time limit(?: per test)?|时间限制|実行時間制限){_AMOUNT}"
    r"(ms|millisec|毫秒|s|秒)(?:ec)?(?:onds?)?",
    re.IGNORECASE,
)
_MEMORY = re.compile(
    rf"(?:memory limit(?: per test)?|(?:内存|空间)限制|メモリ制限){_AMOUNT}"
    r"([kmg])(?:[a-z]+bytes?|i?b)",
    re.IGNORECASE,
)
_TOLERANCE = re.compile(
    r"(?:\berror|precision|within|differ|[误誤相]差|精度)[^.。]{0,120}?"
    r"(?:(?:10 ?\^?|1e) ?- ?(\d+)|0\.(0+1)(?!\d))"
)
_ABSOLUTE = re.compile(r"(?i)absolute|within|differ|[绝絶][对対]|相差")
_RELATIVE = re.compile(r"(?i)relative|相[对対]")
_SEVERAL = re.compile(
    r"\b(?:print|output|printing)\s+any\b|\bany (?:one )?of th(?:em|ese|ose)\b[^.]{0,99}accepted"
    r"|\b(?:multiple|several|many|more than one)\b[^.]{0,150}\bany\b"
    r"|\bany\b[^.]{0,60}will be accepted"
    r"|\b(?:print|output)\b[^.]{0,150}\bin (?:any|arbitrary) order"
    r"|输出(?:其中)?任[意一何]|任意?一[种个组][^。]{0,8}(?:即可|均可|都)|任意顺序|どれを出力"
    r"|special judge|\bspj\b",
    re.IGNORECASE,
)
_SEVERAL_ELSEWHERE = re.compile(r"\b(?:print|output|find) any\b|输出任意|(?i:special judge)|SPJ")
"""Outside the Output section, “any” has many other uses."""
_ANY_CASE = re.compile(
    r"\b(?:any|arbitrary|either) (?:letter )?case\b|case[- ]insensitive|不区分大小写|任意大小写",
    re.IGNORECASE,
)
_NO_PERMISSION = re.compile(r"\AIn \w+ case,|\bnot\b")
"""“In any case, print one word” allows nothing."""
_INTERACTIVE = re.compile(r"(?:is|an) interactive (?:problem|task)|is interactive|交互题|\bflush")
_NO_TITLE = re.compile(
    r"[\W\d].*|.*[.。:]|Score.*|Task|Submit|Results|Statistics|Tests|Analysis|Hacking|Queue"
    r"|.{0,2}(?:提交|通过|复制|题解|题单|题目|展开|收藏).{0,9}"
)
"""A figure, a sentence, or one of the buttons that CSES and Luogu have under a title."""
_LONGEST_TITLE = 80


class Term(NamedTuple):
    amount: float
    words: str


def seconds(prose: Prose) -> Term | None:
    if not (found := _TIME.search(prose.whole_text)):
        return None
    is_in_seconds = found[2].lower() in ("s", "秒")
    return Term(float(found[1]) / (1 if is_in_seconds else 1000), prose.words(found.span()))


def megabytes(prose: Prose) -> Term | None:
    if not (found := _MEMORY.search(prose.whole_text)):
        return None
    unit = {"k": 1 / 1024, "m": 1, "g": 1024}[found[2].lower()]
    return Term(round(float(found[1]) * unit), prose.words(found.span()))


def tolerance(prose: Prose) -> Term | None:
    text = prose.whole_text
    if not (found := _TOLERANCE.search(text, *prose.output) or _TOLERANCE.search(text)):
        return None
    return Term(float(f"1e-{found[1] or len(found[2])}"), _sentence(prose, found))


def is_only_absolute(tolerance_words: str) -> bool:
    return bool(_ABSOLUTE.search(tolerance_words)) and not _RELATIVE.search(tolerance_words)


def several_answers(prose: Prose) -> str:
    text = prose.whole_text
    matches = [*_SEVERAL.finditer(text, *prose.output), *_SEVERAL_ELSEWHERE.finditer(text)]
    sentences = (_sentence(prose, found) for found in matches)
    return next((words for words in sentences if not _ANY_CASE.search(words)), "")


def any_case(prose: Prose) -> str:
    found = _ANY_CASE.search(prose.whole_text, *prose.output)
    words = _sentence(prose, found) if found else ""
    return "" if _NO_PERMISSION.search(words) else words


def is_interactive(prose: Prose) -> bool:
    return bool(_INTERACTIVE.search(prose.whole_text))


def title(prose: Prose) -> str:
    """The nearest line above the time limit that can be one, or else one of the first."""
    story = prose.whole_text[slice(*prose.story)]
    limit = _TIME.search(story)
    above = story[: limit.start()].split("\n")[::-1] if limit else []
    for line in [*above, *_MEMORY.sub("", _TIME.sub("", story)).strip().split("\n")[:8]]:
        words = re.sub(r" ?(?:Editorial|解説)$", "", line.strip(" \t/").replace("_", ""))
        if 0 < len(words) <= _LONGEST_TITLE and not _NO_TITLE.fullmatch(words.lstrip('[【"『')):
            return words
    return ""


def _sentence(prose: Prose, found: re.Match[str]) -> str:
    return prose.words(prose.sentence_at(found.start()))
