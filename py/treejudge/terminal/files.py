"""The terminal's input and its remarks."""

import sys
from collections.abc import Iterable
from pathlib import Path

from .. import limits
from ..language import Text
from ..reading.tidy import decode


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`. Never reads far past the limit."""
    if name == "-":
        return decode(sys.stdin.buffer.read(limits.INPUT_BYTES + 1))
    with Path(name).open("rb") as file:
        return decode(file.read(limits.INPUT_BYTES + 1))


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def tell_all(kind: str, texts: Iterable[Text]) -> None:
    for text in texts:
        tell(f"{kind}: {text.en}")
