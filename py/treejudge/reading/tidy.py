"""Undo what copying and saving do to judge input. Every line keeps its number."""

import re
from typing import NamedTuple

from ..basics import limits
from ..basics.errors import InputError
from ..basics.language import Text, excerpt, located

FILLED_LINE = re.compile(r"[^ \t\n][^\n]*")
FENCE = re.compile(r"^ *+```.*", re.MULTILINE)
OUTPUT_HEADING = re.compile(
    r"^[^\w\n]*+(?:(?:sample|example|expected) ++)?output\b|^[^\d\n]{0,8}(?:输出|出力)",
    re.IGNORECASE | re.MULTILINE,
)

# An explicit list, because Unicode's own normalisation would read a footnote's ² as 2.
_SPACES = "\v\f\x1a\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_MINUS_SIGNS = "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d"
_PLAIN_CHARACTERS = {
    **dict.fromkeys(_SPACES + "".join(map(chr, range(0x2000, 0x200B))), " "),
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys(_MINUS_SIGNS, "-"),
    **{chr(ord(plain) + 0xFEE0): plain for plain in "+0123456789"},  # full-width
}

# Words, with at most a number of their own: "Sample Input 2", "输入 #1 复制", a code fence.
# A number after a colon, an equals sign or a $ is data.
_HEADING = re.compile(r"[^\d+.\-$]\D*+|[^\d+.\-$][^\d:：=$]*+\d{1,3}\D*+|-{3,}")
_MOST_HEADINGS = 8
"""More lines of words than this are a statement, not the headings of a sample."""
_TRAILER = re.compile(f"{OUTPUT_HEADING.pattern}|{FENCE.pattern}", OUTPUT_HEADING.flags)
_INPUT_HEADING = re.compile(r"\binput\b|输入|入力", re.IGNORECASE)
_TWO_WORDS = re.compile(r"\S[ \t]++\S")
_TRAILER_REACH = 20_000
"""A sample's output is short, so only this many characters at the end are searched for it."""

_NOT_UTF8 = Text(
    "the text is not UTF-8; in Notepad, choose Save As and the encoding UTF-8. PowerShell's > "
    'writes UTF-16, so there run your program as: cmd /c "a.exe < in.txt > out.txt"',
    "文本不是 UTF-8 编码；请在记事本中选择“另存为”，并把编码设为 UTF-8。"
    'PowerShell 的 > 写出的是 UTF-16，在其中请这样运行程序：cmd /c "a.exe < in.txt > out.txt"',
)


class Tidied(NamedTuple):
    text: str
    notices: list[Text]
    headings: str = ""
    """The lines above the numbers as they were pasted, less the last line end."""
    trailer: str = ""
    """And the lines below them."""

    def with_numbers(self, edited: str) -> str:
        """The whole paste, given `text` with its numbers edited."""
        return self.headings + edited[self.headings.count("\n") :] + self.trailer


def check_size(size: int) -> None:
    if size > limits.INPUT_BYTES:
        megabytes = limits.INPUT_BYTES // limits.MEGABYTE
        raise InputError(
            Text(
                f"the input is past the limit of {megabytes} MB",
                f"输入超过了 {megabytes} MB 的上限",
            )
        )


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(_NOT_UTF8, line=line) from None


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def plain_characters(text: str) -> str:
    for odd, plain in _PLAIN_CHARACTERS.items():
        if odd in text:
            text = text.replace(odd, plain)
    return text


def tidy(text: str) -> Tidied:
    check_size(len(text))
    notices: list[Text] = []
    pasted = _without_padding(unix_lines(text), notices)
    text = plain_characters(pasted)
    start = _end_of_headings(text, notices)
    end = _start_of_trailer(text, start, notices)
    if (start, end) == (0, len(text)):
        return Tidied(text, notices)

    # Offsets differ between the two texts, but lines do not.
    above, below = text.count("\n", 0, start), text.count("\n", end)
    headings = "\n".join(pasted.split("\n", above + 1)[: above + 1]) if start else ""
    trailer = "\n".join(pasted.rsplit("\n", below + 1)[-below - 1 :]) if end < len(text) else ""
    return Tidied("\n" * above + text[start:end], notices, headings, trailer)


def _without_padding(text: str, notices: list[Text]) -> str:
    first = text.find("\0")
    if first < 0:
        return text
    line = _line_at(text, first)
    if text[first:].strip("\0 \n"):
        is_wide = first < 4  # UTF-16 digits are valid UTF-8, with a NUL beside each
        damaged = Text(
            "the line holds a NUL byte; the file is damaged, or part of it is UTF-16",
            "这一行含有 NUL 字节；文件已损坏，或其中有一部分是 UTF-16 编码",
        )
        raise InputError(_NOT_UTF8 if is_wide else damaged, line=line)
    skipped = Text(
        "skipped the NUL bytes that pad the end of the file", "已跳过文件末尾用于填充的 NUL 字节"
    )
    notices.append(located(skipped, line=line))
    return text[:first]


def _end_of_headings(text: str, notices: list[Text]) -> int:
    end = 0
    for _ in range(_MOST_HEADINGS):
        line = FILLED_LINE.search(text, end)
        if not line or not _HEADING.fullmatch(line[0].rstrip()):
            break
        heading = excerpt(line[0].rstrip())
        skipped = Text(f"skipped the heading “{heading}”", f"已跳过标题“{heading}”")
        notices.append(located(skipped, line=_line_at(text, line.start())))
        end = line.end()
    return end


def _start_of_trailer(text: str, start: int, notices: list[Text]) -> int:
    """Where a sample's output, or the end of a code block, was copied along."""
    found = _TRAILER.search(text, max(start, len(text) - _TRAILER_REACH))
    if not found or _may_hold_input(trailer := text[found.start() :]):
        return len(text)
    heading = excerpt(trailer.partition("\n")[0].strip())
    skipped = Text(f"skipped “{heading}” and all that follows it", f"已跳过“{heading}”及其后的内容")
    notices.append(located(skipped, line=_line_at(text, found.start())))
    return found.start()


def _may_hold_input(trailer: str) -> bool:
    """Only a closing fence and one output may be dropped. Dropping more would be a guess."""
    heading = OUTPUT_HEADING.search(trailer)
    unnamed, output = trailer, ""
    if heading:
        unnamed, output = trailer[: heading.start()], trailer[heading.start() :].partition("\n")[2]
    if _INPUT_HEADING.search(output) or len(FENCE.findall(output)) > 2:
        return True
    # A block under no heading is taken for the output only if it has one word to a line.
    _, *pieces = FENCE.split(unnamed)
    outside, inside = "".join(pieces[0::2]), "".join(pieces[1::2])
    return bool(outside.strip() or _TWO_WORDS.search(inside))


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
