"""Write a tree's clause, with what the statement promises of its root, order and direction."""

import re
from collections.abc import Sequence

from ...basics.language import Text
from ..matching import CHILDREN, PARENTS
from ..statement.prose import Prose, Source, Variable
from ..statement.relations import Span
from .proposal import Option, Slot, Suggestion

_DIRECTIONS = ("down", "up", "down any-root", "up any-root")
_KIN = f"{PARENTS}|{CHILDREN.removeprefix('(?i)')}"
_DIRECTED = r"(?<![a-z-])(?:directed|one-way|unidirectional)|单向|有向边"
_FOREST = (
    r"(?i)\b(?:is|are|given|forms?) (?:an? )?(?:\w+ )?forest\b|[成是为给][^,。]{0,8}森林(?![里中])"
)
"""As a kind of graph, and not as where a story is set."""
ROOT_IS_FIRST = (
    r"(?:rooted|root) (?:at|in) (?:\w+ ){0,2}1\b|(?:\b1|first vertex)\s+is (?:always )?the root"
    r"|root (?:of the tree )?(?:is|has) (?:\w+ ){0,2}1\b"
    r"|\b1 ?号?[结节]?点?[为是]树?根|根[结节]?点?[为是] ?1\b|\b1 ?的[^,。]{0,8}[为是] ?0"
)
_PARENTS_ARE_SMALLER = r"[^,。]{0,9}父[亲结节点]{1,3}的?编号(?:一定|都|均|总是)?小于[^,。]{0,6}"


def tree_slot(kind: str, variables: Sequence[Variable], prose: Prose) -> Slot:
    """`variables` are the fields of one of its entries."""
    if kind == "edges":
        return _edges(variables[0], variables[1], prose)
    if kind.startswith("parent"):
        return _parents(kind, variables[0], prose)
    return Slot(kind, "tree", suggestions=_other_roots(kind, variables[0].span, prose))


def _parents(kind: str, parent: Variable, prose: Prose) -> Slot:
    options = []
    if re.search("any-root (?!self)", kind):
        first = rf"\b{re.escape(parent.name.removesuffix('_i'))}_1 ?= ?-?\d"
        for root, pattern in (("root", f"{first}|{ROOT_IS_FIRST}"), ("forest", _FOREST)):
            if said := prose.says(pattern):
                options.append(Option(kind.replace("any-root", root), [said]))
    ordered: list[Source] = [
        *prose.by_index(parent),
        *filter(None, [prose.says(_PARENTS_ARE_SMALLER)]),
    ]
    if ordered:
        kinds = [*options, Option(kind)]
        options[:0] = [
            Option(f"{text} ordered", [*sources, *ordered]) for text, sources, _ in kinds
        ]
    reason = Text("each parent is less than its child", "父结点的编号都小于子结点")
    suggestions = [] if prose else [Suggestion(f"{kind} ordered", reason)]
    return Slot(kind, "tree", options, suggestions=suggestions)


def _other_roots(kind: str, description: Span, prose: Prose) -> list[Suggestion]:
    """A root that is first in the samples may be anywhere in the tests."""
    if "any-root" in kind or prose.says(ROOT_IS_FIRST):
        return []
    reason = Text("the root may not always be the first vertex", "根不一定总是第一个顶点")
    return [Suggestion(f"{kind} any-root", reason, description)]


def _edges(first: Variable, second: Variable, prose: Prose) -> Slot:
    seconds = {*prose.spellings(second.name)}
    smaller = [r for r in prose.about(first, "high") if r.amounts[0].names & seconds]
    options = [Option("edges ordered", smaller)] if smaller else []
    if directed := _direction(first, second, prose):
        return Slot(
            "edges", "tree", [Option(f"edges {way}", [directed]) for way in _DIRECTIONS] + options
        )
    hint = prose.says(_KIN, first.span) or prose.says(_DIRECTED)
    suggestions = []
    for way in _DIRECTIONS if hint or not prose else ():
        end = Text("parent", "父结点") if "down" in way else Text("child", "子结点")
        reason = Text(f"each edge can be read {end.en} first", f"每条边都可以看成{end.zh}在前")
        suggestions.append(Suggestion(f"edges {way}", reason, hint))
    if not prose:
        reason = Text("each edge has its smaller end first", "每条边都是编号小的一端在前")
        suggestions.append(Suggestion("edges ordered", reason))
    return Slot("edges", "tree", options, suggestions=suggestions)


def _direction(first: Variable, second: Variable, prose: Prose) -> Span | None:
    """Words such as “a is the parent of b”. Which end is which, the samples show."""
    if prose.says(r"(?i)(?:arbitrary|any) order|not necessarily|不保证|不一定", first.span):
        return None
    end = f"(?:{first.pattern}|{second.pattern})"
    kin = _KIN.removeprefix("(?i)")
    pattern = (
        rf"{end}\s*is\s[^.]{{0,24}}\b(?:{kin}) of\s[^.]{{0,16}}{end}"
        rf"|{end}[^,。]{{0,4}}[是为][^,。]{{0,4}}{end}[^,。]{{0,8}}(?:{kin})"
        rf"|directed (?:edge|road) (?:going |leading )?from\s[^.]{{0,12}}{end}"
        rf"|以 ?{end} ?为父|[内外]向树"
    )
    return prose.says(pattern, first.span if first.has_words else None)
