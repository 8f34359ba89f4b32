"""A recipe says how to make an input, so that the same kind can be made at any size."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..basics.language import Text
from .values import STYLES, TARGETS
from .vertex_rules import VERTEX_RULES


class Decision(NamedTuple):
    """One thing that a recipe settles."""

    kind: Literal[
        "shape", "labels", "roots", "cases", "vertices", "kinds", "values", "number", "count"
    ]
    name: str = ""
    """Of the number or the count, or of what the values belong to."""


SHAPE = Decision("shape")
LABELS = Decision("labels")
ROOTS = Decision("roots")
CASES = Decision("cases")
VERTICES = Decision("vertices")
KINDS = Decision("kinds")


class Size(NamedTuple):
    vertices: int
    lines: int
    """The most that a count of queries or items may be."""

    def times(self, factor: float) -> "Size":
        return Size(max(1, round(self.vertices * factor)), max(1, round(self.lines * factor)))

    def within(self, most: "Size") -> "Size":
        return Size(min(self.vertices, most.vertices), min(self.lines, most.lines))


class Recipe(NamedTuple):
    options: Mapping[Decision, str]
    """What is left out is chosen at random."""
    size: Size
    seed: int = 0

    def at(self, size: Size) -> "Recipe":
        return self._replace(size=size)

    def but(self, decision: Decision, option: str) -> "Recipe":
        return self._replace(options={**self.options, decision: option})

    @property
    def key(self) -> frozenset[tuple[Decision, str]]:
        """The same at every size."""
        return frozenset(self.options.items())


SHAPE_WORDS = {
    "random": Text("a random tree", "随机树"),
    "path": Text("a path", "一条链"),
    "star": Text("a star", "菊花图"),
    "binary": Text("a complete binary tree", "完全二叉树"),
    "spider": Text("a root with legs of two edges", "根上挂满长为 2 的链"),
    "forks": Text("a root whose children have two leaves each", "根的每个儿子带两个叶子"),
    "hubs": Text("a shallow tree of many hubs", "有许多高度数顶点的浅树"),
    "caterpillar": Text("a path with a leaf at each vertex", "每个顶点挂一个叶子的链"),
    "deep": Text("a deep random tree", "很深的随机树"),
    "uniform": Text("a random tree about √n deep", "深度约为 √n 的随机树"),
    "thorny": Text("a path with a few side leaves", "带少量侧叶的链"),
    "broom": Text("a broom (a path that ends in a star)", "扫帚形（链的末端接菊花）"),
    "root-broom": Text(
        "a broom (a star at the root, and a path)", "扫帚形（根处是菊花，另接一条链）"
    ),
    "dumbbell": Text("a path with a star at each end", "两端各接一个菊花的链"),
    "two-arms": Text("two long paths from the root", "从根出发的两条长链"),
    "three-arms": Text("three long paths from the root", "从根出发的三条长链"),
    "many-arms": Text("√n paths from the root", "从根出发的 √n 条链"),
    "many-stars": Text("√n stars under the root", "根下挂 √n 个菊花"),
    "comb": Text("a comb of √n paths", "由 √n 条链组成的梳子形"),
    "long-binary": Text("a binary tree of paths", "每条边拉成长链的二叉树"),
    "path-binary": Text("a path that ends in a binary tree", "末端接二叉树的链"),
    "staircase": Text("a spine with ever shorter paths on it", "主链上挂着越来越短的链"),
}

LABEL_WORDS = {
    "shuffled": Text("labels and edges shuffled", "编号和边的顺序随机"),
    "down": Text("labels and edges from the root down", "编号和边都从根往下排列"),
    "up": Text("labels and edges from the leaves up", "编号和边都从叶子往上排列"),
}

ROOT_WORDS = {
    "one": Text("a single tree", "只有一棵树"),
    "top": Text("cut into trees below its root", "在根的下方断开成森林"),
    "random": Text("cut into trees at random", "随机断开成森林"),
}

CASE_WORDS = {
    "one": Text("as few cases as allowed", "数据组数取最少"),
    "several": Text("several large cases", "多组大数据"),
    "most": Text("very many small cases", "大量小数据"),
    "uneven": Text("one large case, then very many tiny ones", "一组大数据，然后是大量极小的数据"),
}

KIND_WORDS = {
    "even": Text("the kinds of query mixed", "各种询问混合"),
    "blocks": Text("the queries sorted by kind", "询问按种类排列"),
}
"""Any other option is the number, from 1, of the kind that most queries have."""

_WHOLE_WORDS = {SHAPE: SHAPE_WORDS, LABELS: LABEL_WORDS, ROOTS: ROOT_WORDS, CASES: CASE_WORDS}
_VALUES_OF = {
    "case": Text("other numbers", "其他的数"),
    "vertex": Text("vertex values", "点权"),
    "edge": Text("edge values", "边权"),
    "line": Text("query values", "询问中的数"),
    "item": Text("listed values", "列表中的数"),
}


def in_words(options: Mapping[Decision, str]) -> Text:
    english, chinese = zip(*(_words(*pair) for pair in options.items()), strict=True)
    return Text("; ".join(english), "；".join(chinese))


def _words(decision: Decision, option: str) -> Text:
    match decision.kind:
        case "shape" | "labels" | "roots" | "cases":
            return _WHOLE_WORDS[decision][option]
        case "kinds":
            mostly = Text(f"most queries of kind {option}", f"询问大多是第 {option} 种")
            return KIND_WORDS.get(option, mostly)
        case "vertices":
            subject, rest = Text("vertices chosen", "所选顶点："), VERTEX_RULES[option].words
        case "values":
            subject, rest = _VALUES_OF[decision.name], STYLES[option].words
        case _:
            subject, rest = Text(decision.name, f"{decision.name} "), TARGETS[option].words
    return Text(f"{subject.en} {rest.en}", subject.zh + rest.zh)
