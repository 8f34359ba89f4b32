"""Parse many small unsigned numbers at once, with no Python step for each.

The text becomes one huge integer with a byte to each pair of digits, and 32 bits to a number. Two
rounds of arithmetic then turn every field into binary together. O(length).
"""

import sys
from array import array
from binascii import unhexlify
from functools import cache

_FIELD = 8
"""Decimal digits in 32 bits. A number may use seven: padding needs the eighth."""

_DIGITS_AND_TABS = bytes(
    byte if byte in b"0123456789" else ord("\t" if byte in b" \t\n" else "?") for byte in range(256)
)
_PADDING_TO_ZEROS = bytes.maketrans(b" ", b"0")
_BACKWARD_PAIRS = bytes(byte % 16 * 10 + byte // 16 for byte in range(256))
"""What a byte is worth whose high half holds the units, and low half the tens."""


def parse_small_numbers(text: bytes) -> "array[int] | None":
    """The numbers in `text`, or None if it holds anything but numbers below ten million."""
    tabbed = text.translate(_DIGITS_AND_TABS).strip(b"\t")
    if not tabbed or b"?" in tabbed:
        return None
    while b"\t\t" in tabbed:
        tabbed = tabbed.replace(b"\t\t", b"\t")
    count = tabbed.count(b"\t") + 1

    # Tab stops pad on the right, which is where the leading zeros belong in text read backwards.
    padded = (tabbed[::-1] + b"\t").expandtabs(_FIELD)
    if len(padded) != count * _FIELD:
        return None
    pairs = unhexlify(padded.translate(_PADDING_TO_ZEROS)).translate(_BACKWARD_PAIRS)
    fields = int.from_bytes(pairs, "little")

    octets, halves = _low_half_masks(count.bit_length())
    fields -= (0x100 - 100) * (fields >> 8 & octets)
    fields -= (0x10000 - 10000) * (fields >> 16 & halves)

    numbers = array("I", fields.to_bytes(4 * count))
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers


@cache
def _low_half_masks(count_bits: int) -> list[int]:
    patterns = ("00ff00ff", "0000ffff")
    return [int.from_bytes(unhexlify(pattern) * 2**count_bits) for pattern in patterns]
