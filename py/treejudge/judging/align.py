"""Pick out the answers from an output that has more lines than cases, as with debug prints."""

from collections.abc import Sequence

_MOST_STEPS = 2_000_000
"""The table of `_most_matches` takes about a second at this size."""


def align(expected: Sequence[str], lines: Sequence[str]) -> Sequence[int]:
    """For each expected line, in order, the index of the line that was meant as its answer."""
    wanted, spare = len(expected), len(lines) - len(expected)

    def matches(indices: Sequence[int]) -> int:
        return sum(lines[index] == line for index, line in zip(indices, expected, strict=True))

    # A regular pattern is trusted first, since a debug line can equal an answer by chance.
    stride = len(lines) // wanted
    regular = [range(first, len(lines), stride)[:wanted] for first in range(stride)][::-1]
    best = max([*regular, range(wanted), range(spare, len(lines))], key=matches)
    if 2 * matches(best) > wanted and spare == wanted * (stride - 1):
        return best
    if wanted * spare > _MOST_STEPS:
        return best
    return max(best, _most_matches(expected, lines), key=matches)


def _most_matches(expected: Sequence[str], lines: Sequence[str]) -> list[int]:
    """`table[i][s]` is the most matches in the first `i` answers, with `s` lines passed over."""
    spare = len(lines) - len(expected)
    table = [[0] * (spare + 1)]
    for index, line in enumerate(expected):
        row, best = [], 0
        for skipped, earlier in enumerate(table[-1]):
            best = max(best, earlier + (lines[index + skipped] == line))
            row.append(best)
        table.append(row)

    indices, skipped = [], spare
    for index in reversed(range(len(expected))):
        score = table[index + 1][skipped]
        while table[index][skipped] + (lines[index + skipped] == expected[index]) < score:
            skipped -= 1
        indices.append(index + skipped)
    return indices[::-1]
