"""Ask the real reader whether an input is valid under a format."""

from ..basics.errors import InputError
from ..notation.format import Format
from ..reading.reader import Reader


def first_fault(parsed: Format, text: str) -> InputError | None:
    reader = Reader(parsed, text)
    return reader.first_error() or reader.cursor.first_breach
