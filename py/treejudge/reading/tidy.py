"""Undo what copying and saving do to judge input. Every line keeps its number."""

import re
from typing import NamedTuple

from .. import limits
from ..errors import InputError
from ..language import Text, located
from . import messages

FILLED_LINE = re.compile(r"[^ \t\n][^\n]*")

# An explicit list, because Unicode's own normalisation would read a footnote's ² as 2.
_SPACES = "\v\f\x1a\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_MINUS_SIGNS = "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d"
_PLAIN_FORMS = {
    **dict.fromkeys(_SPACES + "".join(map(chr, range(0x2000, 0x200B))), " "),
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys(_MINUS_SIGNS, "-"),
    **{chr(ord(plain) + 0xFEE0): plain for plain in "+0123456789"},  # the full-width forms
}

# Words, with at most a number of their own: "Sample Input 2", "输入 #1 复制", a code fence.
# A number after a colon, an equals sign or a $ is data.
_HEADING = re.compile(r"[^\d+.\-$]\D*+|[^\d+.\-$][^\d:：=$]*+\d{1,3}\D*+|-{3,}")
_MOST_HEADINGS = 8
_TRAILER = re.compile(
    r"^[^\w\n]*+(?:(?:sample|example|expected) ++)?output\b|^[^\d\n]{0,8}输出|^ *+```",
    re.IGNORECASE | re.MULTILINE,
)
_INPUT_HEADING = re.compile(r"\binput\b|输入", re.IGNORECASE)
_TRAILER_REACH = 20_000


class Tidied(NamedTuple):
    text: str
    notices: list[Text]


def check_size(size: int) -> None:
    if size > limits.INPUT_BYTES:
        raise InputError(messages.too_large())


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(messages.not_utf8(), line=line) from None


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def plain_characters(text: str) -> str:
    for odd, plain in _PLAIN_FORMS.items():
        if odd in text:
            text = text.replace(odd, plain)
    return text


def tidy(text: str) -> Tidied:
    check_size(len(text))
    text = plain_characters(unix_lines(text))
    if "\0" in text:  # UTF-16 digits are valid UTF-8, with a NUL beside each
        raise InputError(messages.not_utf8(), line=_line_at(text, text.index("\0")))

    notices: list[Text] = []
    return Tidied(_without_trailer(_without_headings(text, notices), notices), notices)


def _without_headings(text: str, notices: list[Text]) -> str:
    end = 0
    for _ in range(_MOST_HEADINGS):
        line = FILLED_LINE.search(text, end)
        if not line or not _HEADING.fullmatch(line[0].rstrip()):
            break
        skipped = messages.skipped_heading(line[0].rstrip())
        notices.append(located(skipped, line=_line_at(text, line.start())))
        end = line.end()
    return "\n" * text.count("\n", 0, end) + text[end:] if end else text


def _without_trailer(text: str, notices: list[Text]) -> str:
    """Drop a sample's output, or the end of a code block, that was copied along."""
    trailer = _TRAILER.search(text, max(0, len(text) - _TRAILER_REACH))
    if not trailer:
        return text
    heading, _, rest = text[trailer.start() :].partition("\n")
    after_fence = heading.strip() == "```" and rest.strip() and not _TRAILER.match(rest.lstrip())
    if after_fence or _INPUT_HEADING.search(rest):
        return text  # more input may follow, and dropping it would be a guess
    skipped = messages.skipped_trailer(heading.strip())
    notices.append(located(skipped, line=_line_at(text, trailer.start())))
    return text[: trailer.start()]


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
