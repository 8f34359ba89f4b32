"""How the judge runs a program and compares its output, and what the problem is called."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .description import quoted
from .sections import Section

_AMOUNTS = r"[\s:]*(?:[\d.]+\s*[a-z]+\s*[~-]\s*)?(\d+(?:\.\d+)?)\s*"
_TIME = re.compile(
    rf"(?:time\s+limit(?: per test)?|时间限制|実行時間制限){_AMOUNTS}"
    r"(ms|millisec|毫秒|s|秒)(?:ec)?(?:onds?)?",
    re.IGNORECASE,
)
_MEMORY = re.compile(
    rf"(?:memory\s+limit(?: per test)?|(?:内存|空间)限制|メモリ制限){_AMOUNTS}"
    r"([kmg])(?:[a-z]+bytes?|i?b)",
    re.IGNORECASE,
)
_TOLERANCE = re.compile(
    r"(?:\berror|precision|[误誤]差|精度)[^.。]{0,120}?(?:(?:10 ?\^?|1e) ?- ?(\d+)|0\.(0+1)(?!\d))"
)
_SEVERAL = re.compile(
    r"\b(?:print|output|printing)\s+any\b|\bany (?:one )?of (?:them|these|those)\b[^.]*accepted"
    r"|\b(?:multiple|several|many|more than one)\b[^.]{0,150}\bany\b(?! (?:letter )?case)"
    r"|\bany\b[^.]{0,60}will be accepted|\b(?:print|output)\b[^.]*\bin (?:any|arbitrary) order"
    r"|输出(?:其中)?任[意一何]|任意?一[种个组][^。]{0,8}(?:即可|均可|都)|任意顺序|どれを出力"
    r"|special judge|\bspj\b",
    re.IGNORECASE,
)
_ANY_CASE = re.compile(r"\b(?:in|any) (?:any |arbitrary )?(?:letter )?case\b", re.IGNORECASE)
_INTERACTIVE = re.compile(r"(?:is|an) interactive (?:problem|task)|is interactive|交互题|\bflush")
_LONGEST_TITLE = 80


class Term(NamedTuple):
    value: str
    words: str


class JudgingTerms:
    def __init__(self, prose: Mapping[Section, str]) -> None:
        self._story, self._output = prose["story"], prose["output"]
        self._whole = "\n".join(prose.values())

    def time(self) -> Term | None:
        if found := _TIME.search(self._whole):
            unit = "s" if found[2].lower() in ("s", "秒") else "ms"
            return Term(f"{float(found[1]):g}{unit}", " ".join(found[0].split()))
        return None

    def memory(self) -> Term | None:
        if found := _MEMORY.search(self._whole):
            megabytes = float(found[1]) * 1024 ** ("kmg".index(found[2].lower()) - 1)
            return Term(f"{round(megabytes)}MB", " ".join(found[0].split()))
        return None

    def tolerance(self) -> Term | None:
        for text in (self._output, self._whole):
            if found := _TOLERANCE.search(text):
                return Term(f"1e-{found[1] or len(found[2])}", quoted(text, *found.span()))
        return None

    def several_answers(self) -> str:
        for phrase in _SEVERAL.finditer(self._output):
            if not _ANY_CASE.search(words := quoted(self._output, *phrase.span())):
                return words
        found = re.search(
            r"\b(?:print|output|find) any\b(?! (?:letter|case))|输出任意|(?i:special judge)|SPJ",
            self._whole,
        )
        return quoted(self._whole, *found.span()) if found else ""

    def any_case(self) -> str:
        found = _ANY_CASE.search(self._output)
        return quoted(self._output, *found.span()) if found else ""

    def is_interactive(self) -> bool:
        return bool(_INTERACTIVE.search(self._whole))

    def title(self) -> str:
        """The line above the time limit, or else the first that is short and no sentence."""
        limit = _TIME.search(self._story)
        above = self._story[: limit.start()].split("\n")[::-1] if limit else []
        for line in [*above[:6], *_MEMORY.sub("", _TIME.sub("", self._story)).split("\n")[:8]]:
            title = re.sub(r"\s*(?:Editorial|解説)$", "", line.strip(" /").replace("_", ""))
            is_sentence = title.endswith((".", "。", ":")) or title.startswith("Score")
            if re.search(r"[^\W\d]", title) and len(title) <= _LONGEST_TITLE and not is_sentence:
                return title
        return ""
