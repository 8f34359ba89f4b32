"""Parse many small unsigned numbers at once, with no Python step for each.

The text becomes one huge integer in binary-coded decimal, 32 bits to a number. Three rounds
of arithmetic then turn every field into binary together. O(length).
"""

import sys
from array import array
from binascii import unhexlify
from functools import cache

_FIELD = 8
"""Decimal digits in 32 bits. A number may use seven: padding needs the eighth."""

_BLANKS_TO_TABS = bytes.maketrans(b" \n", b"\t\t")
_PADDING_TO_ZEROS = bytes.maketrans(b" ", b"0")


def parse_small_numbers(text: bytes) -> "array[int] | None":
    """The numbers in `text`, or None if it holds anything but numbers below ten million."""
    tabbed = text.translate(_BLANKS_TO_TABS).strip(b"\t")
    if not tabbed.translate(None, b"\t").isdigit():
        return None
    while b"\t\t" in tabbed:
        tabbed = tabbed.replace(b"\t\t", b"\t")
    count = tabbed.count(b"\t") + 1

    # Tab stops pad on the right, so do it backwards to pad on the left.
    padded = (tabbed[::-1] + b"\t").expandtabs(_FIELD)[::-1]
    if len(padded) != count * _FIELD:
        return None
    fields = int.from_bytes(unhexlify(padded.translate(_PADDING_TO_ZEROS)))

    nibbles, octets, halves = _low_half_masks(count.bit_length())
    fields -= (0x10 - 10) * (fields >> 4 & nibbles)
    fields -= (0x100 - 100) * (fields >> 8 & octets)
    fields -= (0x10000 - 10000) * (fields >> 16 & halves)

    numbers = array("I", fields.to_bytes(4 * count))
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers


@cache
def _low_half_masks(count_bits: int) -> list[int]:
    patterns = ("0f0f0f0f", "00ff00ff", "0000ffff")
    return [int.from_bytes(unhexlify(pattern) * 2**count_bits) for pattern in patterns]
