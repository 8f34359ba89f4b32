"""Treejudge's own limits. The judges' limits are in each problem's `Format`."""

MEGABYTE = 2**20

INPUT_BYTES = 128 * MEGABYTE
VERTICES = 1_000_000
BRANCHES = 64
DIGITS = 18

FORMAT_LENGTH = 2000
FORMAT_NAMES = 24
FORMAT_NUMBERS = 6_000_000
"""In a format's largest case. At 20 digits and a blank each, they are within INPUT_BYTES."""

SAMPLE_BYTES = 8 * MEGABYTE
"""Of an input whose format is to be guessed."""
