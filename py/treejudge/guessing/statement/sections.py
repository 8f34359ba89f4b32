"""Cut a statement at its headings, into its samples and its kinds of prose."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from ...basics.errors import InputError
from ...basics.language import Text
from ...reading.tidy import plain_characters
from .formulas import with_plain_formulas
from .traced import Traced, joined

Section = Literal["story", "input", "constraints", "hints", "output", "other"]
"""Hints are Luogu's: the limits, among subtasks, explanations of the samples and credits."""

_HEADINGS = {
    "input": r"inputs?(?: (?:format|specification|data))?|输入(?:格式|描述)?|入力",
    "output": r"outputs?(?: (?:format|specification|data))?|输出(?:格式|描述)?|出力",
    "sample_input": r"(?:sample|example) input|input example|[样示]例输入|输入[样示]例|入力例",
    "sample_output": r"(?:sample|example) output|output example|[样示]例输出|输出[样示]例|出力例",
    "constraints": r"constraints?|limits|制約",
    "hints": r"说明 ?/ ?提示|说明|提示|数据(?:范围|规模)\w{0,4}",
    "story": r"(?:problem )?(?:statement|description)|题目(?:描述|背景|翻译)|题[意面]翻译|問題文",
    "other": r"notes?|explanation|partial scores?|scoring|interaction|(?:example|sample)s?"
    r"|(?:输入输出)?(?:样例|格式)|language|言語|部分点",
}
_HEADING = re.compile(
    r"[\s#*`【\[-]*+(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _HEADINGS.items())
    + r")(?P<label>\s*+#?\s*+\d*+[\s*:：】\]-]*+(?:copy|复制|运行|\s)*+)",
    re.IGNORECASE,
)
_NOT_CONTENT = re.compile(r"\s*+(?:(?:copy|复制|运行)+|```.*|-{3,})\s*+", re.IGNORECASE)
_STREAM = re.compile(r"\s*(?:standard \w+|stdin|stdout|\w+\.txt)\s*", re.IGNORECASE)
_PROSE = re.compile(
    r"[^\x00-\x7f]|[$\\]|!\[|^(?:Note|Explanation)\b|[A-Za-z)][:,]\s*$|^\S+ \S+ .*[A-Za-z)]\.\s*$"
    r"|[A-Za-z]{3}:? [a-z]{2,} [a-z]{2}"
    # The links and credits that follow when the whole page is copied.
    r"|[A-Z][a-z]{3,} [A-Z][a-z]{3}"
)
_LONGEST_PROSE = 100_000


class Sample(NamedTuple):
    input: str
    answer: str | None


class _Part(NamedTuple):
    heading: str
    is_labelled: bool
    """As a sample's heading is, by a word, a number or a Copy button."""
    start: int
    lines: list[str]
    """With their ends."""


def split_sections(statement: str) -> tuple[dict[Section, Traced], list[Sample]]:
    """The prose has its formulas made plain."""
    pieces: list[tuple[str, int, int]] = []
    inputs: list[str] = []
    answers: list[str] = []
    is_described = False
    for heading, is_labelled, start, lines in _parts(statement):
        end = start + sum(map(len, lines))
        if heading.endswith("input"):
            is_sample = is_labelled or _is_data(lines, may_be_words=is_described)
        else:
            is_sample = heading.endswith("output") and len(answers) < len(inputs)
        if is_sample:
            data, used = _data(lines)
            (inputs if heading.endswith("input") else answers).append(data)
            pieces.append(("other", start + sum(map(len, lines[:used])), end))
        elif inputs and heading == "other" and pieces[-1][0] == "hints":
            pieces.append(("hints", start, end))  # an explanation, which the limits follow
        else:
            pieces.append((heading if heading in get_args(Section) else "other", start, end))
            is_described |= heading == "input"
    samples = [
        Sample(data, answers[at] if at < len(answers) else None)
        for at, data in enumerate(inputs)
        # Luogu says “see the attachment” instead of a large one.
        if data.strip() and data.isascii()
    ]
    return _prose(statement, pieces), samples


def has_headings(text: str) -> bool:
    return len(list(_parts(text))) > 1


def _prose(statement: str, pieces: list[tuple[str, int, int]]) -> dict[Section, Traced]:
    if sum(end - start for _, start, end in pieces) > _LONGEST_PROSE:
        raise InputError(
            Text(
                f"a statement may have {_LONGEST_PROSE:,} characters besides its samples; "
                "paste one problem only",
                f"除样例外，题面最多 {_LONGEST_PROSE:,} 个字符，请只粘贴一道题",
            )
        )
    # How formulas were copied is best told from all of them, so they are made plain together.
    plain = with_plain_formulas(
        joined(
            Traced(f"\n{statement[start:end]}\n\n", [*range(start - 1, end), end, end])
            for _, start, end in pieces
        )
    )
    line_break = Traced("\n", [0])
    found: dict[str, list[Traced]] = {section: [] for section in get_args(Section)}
    for section, start, end in pieces:
        own = plain[bisect_left(plain.origins, start) : bisect_left(plain.origins, end)]
        found[section] += [Traced("\n", [start - 1]), own, line_break]
    return {section: joined(found[section]) for section in get_args(Section)}


def _parts(statement: str) -> Iterator[_Part]:
    part, offset = _Part("story", False, 0, []), 0
    lines = statement.splitlines(keepends=True)
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        found = not line[0].isdigit() and _HEADING.fullmatch(line)
        # Codeforces has “input” above “standard input”.
        if found and not _STREAM.fullmatch(below[:99]):
            yield part
            heading = next(name for name, words in found.groupdict().items() if words)
            is_labelled = "_" in heading or bool(re.search(r"\w", found["label"]))
            part = _Part(heading, is_labelled, offset + len(line), [])
            if "```" in line:  # ```input1 opens the sample too
                part = _Part(heading, is_labelled, offset, [line])
        else:
            part.lines.append(line)
        offset += len(line)
    yield part


def _is_data(lines: list[str], *, may_be_words: bool) -> bool:
    content = [line for line in lines if line.strip() and not _NOT_CONTENT.fullmatch(line)]
    if not content or _is_prose(content, 0):
        return False
    return may_be_words or bool(re.match(r"\s*-?\d+\s", content[0] + " "))


def _data(lines: list[str]) -> tuple[str, int]:
    """A sample's input or answer, and how many of the lines it takes. Prose may follow."""
    fences = [at for at, line in enumerate(lines) if line.lstrip().startswith("```")]
    if len(fences) > 1:
        data, end = lines[fences[0] + 1 : fences[1]], fences[1] + 1
    else:
        lines = ["\n" if _NOT_CONTENT.fullmatch(line) else line for line in lines]
        first = next((at for at, line in enumerate(lines) if line.strip()), 0)
        ends = (at for at in range(first + 1, len(lines)) if _is_prose(lines, at, lines[first][:9]))
        end = next(ends, len(lines))
        data = lines[:end]
    text = plain_characters("\n".join(line.strip() for line in data))
    return text.strip() + "\n", end


def _is_prose(lines: list[str], at: int, data: str = "") -> bool:
    """A line is not if it begins with the same word as `data`, as “Case 2: it is so” does."""
    if re.match(r"[A-Za-z]", data) and lines[at].split()[:1] == data.split()[:1]:
        return False
    # Prose may begin with a formula that KaTeX doubled: lines of symbols, and then the same.
    symbols = ""
    for line in lines[at : at + 8]:
        if _PROSE.search(line if line.isascii() else plain_characters(line)):
            return not symbols or line.replace(" ", "").startswith(symbols)
        if len(line.split()) != 1:
            break
        symbols += line.strip()
    return False
