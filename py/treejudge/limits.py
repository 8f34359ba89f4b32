"""Treejudge's own limits. The judges' limits are in each problem's `Format`."""

MEGABYTE = 2**20

INPUT_BYTES = 128 * MEGABYTE
VERTICES = 1_000_000
BRANCHES = 64
DIGITS = 18
