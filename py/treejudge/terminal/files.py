"""The terminal's input, its output and its remarks."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..basics import limits
from ..basics.errors import InputError
from ..basics.language import Text
from ..reading.tidy import decode


def read_text(name: str) -> str:
    """The text of a file, or of standard input for `-`. Never reads far past the limit."""
    if name != "-":
        with Path(name).open("rb") as file:
            return decode(file.read(limits.INPUT_BYTES + 1))
    if sys.stdin is None:
        raise OSError("standard input is closed")
    return decode(sys.stdin.buffer.read(limits.INPUT_BYTES + 1))


@contextmanager
def naming(name: str) -> Iterator[None]:
    """For a command with several files: an error says which one it is about."""
    try:
        yield
    except InputError as error:
        source = Text("standard input", "标准输入") if name == "-" else Text(name, name)
        english, chinese = error.text
        raise InputError(Text(f"{source.en}: {english}", f"{source.zh}：{chinese}")) from None


def write_bytes(content: bytes) -> None:
    """To standard output, where Windows would add line ends that a judge's input lacks to text."""
    sys.stdout.buffer.write(content)
    sys.stdout.flush()


def tell(message: str) -> None:
    with suppress(OSError):  # with nowhere to say it, the exit status still does
        print(message, file=sys.stderr)


def tell_all(kind: str, texts: Iterable[Text]) -> None:
    for text in texts:
        tell(f"{kind}: {text.en}")
