"""Text for people. Every message is written in both languages, side by side."""

from typing import NamedTuple


class Text(NamedTuple):
    """One message. The page picks a language; the terminal prints the English."""

    en: str
    zh: str


def counted(number: int, singular: str, plural: str = "") -> str:
    """An English number with its noun: 1 edge, 2 edges."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def counted_vertices(number: int) -> str:
    return counted(number, "vertex", "vertices")


def excerpt(typed: str, length: int = 40) -> str:
    """The user's text made fit to quote: short, with invisible characters spelled out."""
    shown = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in typed[:length])
    return shown + "…" * (len(typed) > length)


def located(text: Text, case: int | None = None, line: int | None = None) -> Text:
    """Say where a message applies. Cases and lines count from 1."""
    places = []
    if case is not None:
        places.append(Text(f"case {case}", f"第 {case} 组"))
    if line is not None:
        places.append(Text(f"line {line}", f"第 {line} 行"))
    if not places:
        return text
    english, chinese = zip(*places, strict=True)
    return Text(f"{', '.join(english)}: {text.en}", f"{'，'.join(chinese)}：{text.zh}")
