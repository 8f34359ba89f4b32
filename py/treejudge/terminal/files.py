"""The terminal's input and its remarks."""

import sys
from collections.abc import Iterable
from pathlib import Path

from .. import limits
from ..errors import InputError
from ..language import Text
from ..reading.tidy import decode


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`. Never reads far past the limit."""
    if name == "-":
        return decode(sys.stdin.buffer.read(limits.INPUT_BYTES + 1))
    with Path(name).open("rb") as file:
        return decode(file.read(limits.INPUT_BYTES + 1))


def read_named(name: str) -> str:
    """As `read_text`, for a command with two files: an error says which one it is about."""
    try:
        return read_text(name)
    except InputError as error:
        english, chinese = error.text
        raise InputError(Text(f"{name}: {english}", f"{name}：{chinese}")) from None


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def tell_all(kind: str, texts: Iterable[Text]) -> None:
    for text in texts:
        tell(f"{kind}: {text.en}")
