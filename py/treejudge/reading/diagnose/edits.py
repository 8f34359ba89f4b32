"""The edits that are offered as fixes. None of them adds, drops or rewires an edge.

Each is only a candidate. It is offered, and its cause is told, if the input is then wholly valid.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count, repeat, takewhile
from typing import NamedTuple

from ...basics.errors import InputError
from ...basics.language import Text
from ..edges import is_numbered_from_one
from ..reader import Reader

_WORD = re.compile(r"(\S++)(\s*+)")
# A number alone on its line, above a line with several: "3\n0 1".
_SIZE_ABOVE_EDGES = re.compile(r"^[ \t]*+\S++[ \t]*+\n(?=\s*+\S++[ \t]++\S)", re.MULTILINE)


class Edit(NamedTuple):
    cause: InputError
    label: Text
    text: str
    """The tidied input after the edit."""


def likely_edits(error: InputError, reader: Reader) -> Iterator[Edit]:
    if reader.format.is_edge_list and not reader.numbers.bad_word:
        for find in (_renumber, _set_count, _drop_edge_counts, _raise_size):
            if edit := find(error, reader):
                yield edit


def _renumber(error: InputError, reader: Reader) -> Edit | None:
    """Lower by 1 the vertices of each case that counts from 1."""
    format, width = reader.format, reader.format.tree.width

    def counts_from_one(rows: Sequence[int]) -> bool:
        return is_numbered_from_one(rows[0::width], rows[1::width])

    def marks(rows: Sequence[int]) -> list[bool]:
        is_lowered = counts_from_one(rows)
        return [False, *(is_lowered and i % width < 2 for i in range(len(rows)))]

    def lowered(word: re.Match[str]) -> str:
        return f"{int(word[1]) - 1}{word[2]}" if next(is_vertex) else word[0]

    if format.first_vertex or error.case is None or error.case > len(reader.starts):
        return None
    if not counts_from_one(next(_edges_by_case(reader, reader.starts[error.case - 1]), ())):
        return None
    cases = map(marks, _edges_by_case(reader, format.counted))
    is_vertex = chain([False] * format.counted, chain.from_iterable(cases), repeat(False))
    label = Text("Renumber from 0", "改为从 0 编号")
    return Edit(error, label, _WORD.sub(lowered, reader.numbers.text))


def _set_count(error: InputError, reader: Reader) -> Edit | None:
    """Add, correct or remove the count of cases, to suit the cases that are there."""
    text, first, line = reader.numbers.text, reader.numbers.at(0), reader.numbers.line(0)
    sizes = [size.start() for size in _SIZE_ABOVE_EDGES.finditer(text)]
    if not sizes:
        return None
    cases, has_count = len(sizes), bool(text[: sizes[0]].strip())
    if reader.format.counted and not has_count:
        reason = Text("the count of cases seems to be missing", "开头似乎缺少数据组数")
        label = Text(f"Add the count ({cases})", f"补上组数（{cases}）")
        edited = _with_words(text, {0: f"{cases}\n{first}"})
        return Edit(InputError(reason, line=line), label, edited)
    if reader.format.counted and first != cases:
        label = Text(f"Set the count to {cases}", f"把组数改为 {cases}")
        return Edit(error, label, _with_words(text, {0: str(cases)}))
    if not reader.format.counted and has_count and first == cases:
        reason = Text(
            "this seems to be a count of cases, and this problem's input has none",
            "这似乎是数据组数，但本题的输入不含组数",
        )
        label = Text("Remove the count", "删除组数")
        return Edit(InputError(reason, line=line), label, _with_words(text, {0: ""}))
    return None


def _drop_edge_counts(error: InputError, reader: Reader) -> Edit | None:
    """Every case starts with "n m", as in many other problems, where m is n - 1."""
    numbers, format = reader.numbers, reader.format
    changes: dict[int, str] = {}
    position = int(format.counted)
    while len(pair := numbers.read(position, 2)) == 2 and pair[0] - 1 == pair[1] >= 0:
        changes |= {position: "", position + 1: str(pair[0] + format.size_shift)}
        position += 2 + pair[1] * format.tree.width
    if not changes or numbers.at(position) is not None:
        return None
    noun = format.size_noun
    label = Text(f"Keep only the number of {noun.en}", f"只保留{noun.zh}数")
    return Edit(error, label, _with_words(numbers.text, changes))


def _raise_size(error: InputError, reader: Reader) -> Edit | None:
    """A case has more lines of edges than its size allows.

    A size that is too large gets no fix, since the missing lines may have been lost in copying.
    """
    numbers, format = reader.numbers, reader.format
    if error.case is None or error.case > len(reader.starts):
        return None
    start = reader.starts[error.case - 1]
    if (size := numbers.at(start)) is None:
        return None
    line = numbers.line(start)
    widths = (width for _, width in numbers.line_widths(line + 1))
    edges = sum(1 for _ in takewhile(format.tree.width.__eq__, widths))
    if edges <= max(0, format.edge_count(size)):
        return None
    right, noun = size + edges - format.edge_count(size), format.size_noun
    reason = Text(
        f"the size is {size}, but the lines under it make a tree of {right} {noun.en}",
        f"{noun.zh}数写的是 {size}，但下面各行构成的树的{noun.zh}数是 {right}",
    )
    label = Text(f"Set the size to {right}", f"把{noun.zh}数改为 {right}")
    edited = _with_words(numbers.text, {start: str(right)})
    return Edit(InputError(reason, error.case, line), label, edited)


def _edges_by_case(reader: Reader, position: int) -> Iterator[Sequence[int]]:
    """The numbers of each case's edges, unchecked, for as long as the cases are whole."""
    numbers, format = reader.numbers, reader.format
    while (size := numbers.at(position)) is not None and size in format.readable_sizes:
        needed = format.edge_count(size) * format.tree.width
        rows = numbers.read(position + 1, needed)
        if len(rows) < needed:
            return
        yield rows
        position += 1 + needed


def _with_words(text: str, changes: Mapping[int, str]) -> str:
    """Replace the words at these positions. One that is removed takes the blanks after it."""
    positions = count()

    def changed(found: re.Match[str]) -> str:
        word = changes.get(next(positions), found[1])
        return word and word + found[2]

    return _WORD.sub(changed, text, count=max(changes) + 1)
