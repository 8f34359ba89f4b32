"""The plain solutions as the page shows them: in both languages, with their lines named."""

import re
from collections.abc import Mapping
from importlib.resources import files
from typing import NamedTuple

from ..basics.data import Data
from ..basics.language import Text


class Both(NamedTuple):
    """A piece of a solution, as each of its two files writes it."""

    python: str
    cpp: str


_COMMENT = re.compile(r"(?:(?<=# )|(?<=// )).*")
_COMMENTS = (
    Text(
        "UVa 12452: a tree DP with two costs for each vertex.",
        "UVa 12452：树形 DP，每个顶点两个费用。",
    ),
    Text(
        "Parents first. A deep tree would break recursion.",
        "父亲排在孩子之前。树很深时递归会爆栈。",
    ),
    Text("A subtree's cost, if the edge above it is...", "子树的费用，按父边的状态分为："),
    Text("left unprotected", "敞开：不保护父边"),
    Text("protected from below", "自护：自己保护父边"),
    Text("the k largest", "最大的 k 个之和"),
    Text(
        "Sicily 1219: minimax over a bit mask, with a memo.",
        "Sicily 1219：状态压缩加记忆化的极大极小搜索。",
    ),
    Text("Bit b stands for the branch that ends in node b.", "第 b 位表示末端为结点 b 的树枝。"),
    Text("all that falls with it", "随它一起掉落的部分"),
    Text("What the rest of the game adds to D.", "余下的对局给 D 增加多少。"),
    Text("bit 0 is free", "第 0 位空着"),
    Text("the other side takes all", "剩下的全归对方"),
)


def sources(problem: str) -> Both:
    folder = files(__package__) / "solutions"
    return Both(*((folder / f"{problem}.{end}").read_text("utf-8") for end in ("py", "cpp")))


def describe_listing(source: Both, lines: Mapping[str, Both]) -> Data:
    """Each file in English and Chinese, and the number of the line that each name stands for."""
    chinese = dict(_COMMENTS)
    return {
        language: {
            "text": [text, _COMMENT.sub(lambda comment: chinese[comment[0]], text)],
            "lines": {name: _line_of(text, both[side]) for name, both in lines.items()},
        }
        for side, (language, text) in enumerate(source._asdict().items())
    }


def _line_of(text: str, piece: str) -> int:
    before, _ = text.split(piece)  # which fails unless the piece is there exactly once
    return before.count("\n") + 1
