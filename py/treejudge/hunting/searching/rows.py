"""The three rows that tell how far a hunt has got."""

from typing import Literal, NamedTuple

from ...basics.language import Text

State = Literal["waiting", "running", "passed", "partial", "not checked", "failed"]
"""A row is "partial" if nothing failed, but it did not get as far as the format allows."""

SMALL_ANSWERS = Text("Answers on small inputs", "小规模输入的答案")
TIME_AND_MEMORY = Text("Time and memory", "时间与内存")
LARGE_ANSWERS = Text("Answers on large inputs", "大规模输入的答案")


class Row(NamedTuple):
    name: Text
    state: State
    extent: Text
    """How far it got, or why it was not checked."""
