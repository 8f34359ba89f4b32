"""Mark each sentence about the input as used by the format, harmless, or unread.

What the format took from a sentence is struck out, and the rest decides, clause by clause. The
description of a line may have any nouns left, since they are the story's, but no word that
restricts. Any other clause must say that the input is a tree, or have only words that forbid
nothing. So must a description's adjectives and conditions. A promise in words that were never
foreseen is then unread.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from .statement.line_descriptions import ITEMS, LINES, NEXT_LINE, has_a_diagram
from .statement.prose import Prose, span_of
from .statement.relations import Relation, Span
from .writing.proposal import Proposal
from .writing.trees import ROOT_IS_FIRST

Mark = Literal["used", "harmless", "unread"]

_PROMISE = re.compile(r"(?i)guarant[ie]e|保证|满足")
_PROMISE_IN_A_STORY = re.compile(
    r"(?i)(?<!not )\bguaranteed\b|(?:may|can) assume|in all (?:the )?tests|(?<![^,(。\n据目且])保证"
    # A plain statement about the values: “All weights are odd”, 点权互不相同
    r"|\A(?:note that )?(?:no two|(?:(?:all|of|the|edge|vertex) )*(?:values|weights|n) (?:are|is))"
    r"|(?:[点边]权|权值)(?:都|均|互不|两两|各不)"
    # Some stories tell the tree's shape, or that queries are encoded, without that word.
    r"|(?:given|is|have) a (?:\w+ )?binary tree|一棵[^,。]{0,16}二叉树|\bleaves are all\b"
    r"|(?:at most|more than) \w+ (?:children|sons|neighbo)|degree[^.,]{0,30}(?:at most|exceed)"
    r"|(?:[至最]多|不超过)[^,。]{0,6}(?:儿子|孩子|子[结节]点)|度数[^,。]{0,3}(?:[至最]多|不超过)"
    r"|强制在线|last_?ans|\bencoded\b"
)
_PROMISE_IN_HINTS = re.compile(r"(?<!不)保证|(?i:guarantee)|100 ?%|[所全][有部]的?(?:测试|数据)")
_DESCRIBES = re.compile(
    r"(?i)\b(?:contain|consist|descri|denot|represent|indicat|mean|specif|follow|may\b|can\b)"
    r"|表示|代表|描述|每行|格式|可能"
)
_CONDITION = re.compile(
    r"(?:\A\s*|(?<=\s)(?=such|so ))(?:where|which|(?:such|so) that|其中)(.*)", re.S
)
_DEFINES = re.compile(rf"{_DESCRIBES.pattern}|\b(?:is|are) the\b|[为是即]")
"""As “where w is the weight” does, and “where v is in the subtree of u” does not."""
_ADJECTIVES = re.compile(  # “contains n pairwise coprime integers”, n 个互异的整数
    r"\b(?:contains?|consists? of)\s++((?:(?!of )[a-z-]++,?\s++){0,4}?)(?:integers?|vertices|nodes)"
    r"|个([^\x00-\x7f。个表]{0,10}?)整数"
)
_READ_WITH_THE_BOUNDS = re.compile(r"positive|non-?negative|正|非负")
_A_NAME = re.compile(r"\b[b-zB-Z]\b|\b[A-Za-z]+_", re.ASCII)
_CLAUSE_END = re.compile(r"[;()。]|,(?! ?(?:you|we|one) can)|\band (?=that|the|all|each|every)|且")
_RESTRICTS = re.compile(
    r"[≤<≥>≠=∈∑]|\d\d\d|\d\^|n't|\b(?:no(?!\.)|not|never|none|nor|except|unless|least|most|than"
    r"|exactly|must|once|twice|still|exceeds?|distinct|different|unique|same|equal|sorted"
    r"|(?:in|de)creasing|(?:a|de)scending|even|odd|prime|power|random\w*|permutation|lea(?:f|ves)"
    r"|(?<!common )ancestor|descendant|degree|binary|real|xor|mod\w{0,3}|empty|blank"
    r"|in (?!any|arbitrary|th)\S+ order)\b"
    r"|不|没有|[至最][多少]|[只仅必恰仍]|始终|唯一|[大小等]于|相[同等]|递[增减]|[升降]序|从[小大]到"
    r"|[奇偶质素实小]数|随机|排列|叶|(?<!公共)祖先|后代|度数|二叉|异或|加密|在线|[之以围]内|空行",
    re.ASCII | re.IGNORECASE,
)
_NEVER_RESTRICTS = re.compile(
    # What a value means, and the case that a sentence is about: “a_i = 1 means red”, “if t = 2”
    r"\b\w+ ?= ?\"?-?\w+\"?(?=\)?,? ?(?:means|indicates|denotes|represents|if|表示|代表|时|则))"
    r"|(?:\bif|\bwhen|若|如果|当) ?\w+ ?= ?\"?-?\w+|操作 ?\d"
    # What a number stands for: “— the number of different colours”
    r"|(?:—|denoting|indicating|and) the (?:number of|maximum|minimum)[a-z' -]*"
    # What is not promised
    r"|(?:not (?:necessarily|guaranteed)|不保证|不一定)[^.。,;]*"
    # What any tree or any input is like
    r"|(?:exactly|only) one (?:simple )?path|unique (?:simple )?path|\|\w\| ?= ?[nN]|100 ?%"
    r"|\b(?:no|not \w+) (?:self-)?(?:loops|cycles)(?: n?(?:or|and) multiple edges)?"
    r"|[无没]有?(?:重边|自环)|[01] ?(?:[到至~]|开始)"
    rf"|(?:numbered|indexed) (?:from )?[01],? ?(?:to|through|2, ?\.\.\.,)|{ROOT_IS_FIRST}",
    re.ASCII | re.IGNORECASE,
)
_IS_A_TREE = re.compile(
    # “the tunnels form a rooted tree”, 给出的关系构成一棵树
    r"\b(?:is|are|by|(?:form|de[a-z]+|represent|encode)s?) (?:indeed )?(?:an? |the |some )?"
    r"(?:(?:valid|correct|rooted|undirected|connected) )*tree(?: structure)?"
    r"(?: (?:with|of|on) \w vert\w+)?\W*$"
    r"|[成是为](?:一[棵颗个])?(?:无根|有根|合法的|正确的)?树(?:结构)?\W*$"
    # “one can get from any city to any other”, “every two houses are connected”, 任意两点连通
    r"|\b(?:any|every|each)\b.{0,60}\b(?:(?:any|every|each) other|to any|to every)\b"
    r"|\b(?:any|every|each) (?:two|pair)\b.{0,60}\bconnected|between (?:any|every) (?:two|pair)"
    r"|任意两.{0,20}(?:[到可互]达|[连联]通)"
)
_IDLE_WORDS = """
it its is are be has will also there guaranteed that note a an the all each this these those they
then in of and for by as from with given input inputs standard following follow follows format file
graph tree edge edges road roads node nodes vertex vertices bidirectional connected undirected value
values number numbers integer integers line lines separated single space spaces test tests case
cases testcase testcases multiple several string length characters consisting consists contains
one two three four five
对于 对 在 所有 全部 每个 单个 测试点 测试 评测 用例 数据 数值 范围 规模 约定 满足 保证 输入 给出
给定 读入 标准 文件 节点 结点 点 编号 标号 树 图 边 整数 连通 联通 本题 多组 一组 每组 每次 询问
操作 包含 其中 格式 如下 一个 空格 隔开 分隔 分开 以 由 注意 子任务 条件
的 是 为 有 均 都 中 内 从 和 与 用 并 上
""".split()  # noqa: SIM905
_IDLE = re.compile(
    r"(?:[^\w≤<≥>≠=∈∑]|'s|\"\d\"|[a-z](?:_\w+|_\{[^{}]*\}|-1)"
    rf"|(?:{'|'.join(sorted(_IDLE_WORDS, key=len, reverse=True))}|[a-z])(?!(?<=[a-z])[a-z]))*+",
    re.IGNORECASE,
)
"""A clause of those words and of names, with no number or sign among them, forbids nothing."""


class Sentence(NamedTuple):
    """One about the input or its limits. `start` and `end` are indices in the text as pasted."""

    start: int
    end: int
    text: str
    """With its formulas made plain."""
    mark: Mark


def mark_sentences(prose: Prose, proposal: Proposal, pasted: str) -> list[Sentence]:
    """In the order of the pasted text."""
    sentences = []
    marker = _Marker(prose, proposal)
    for start, end in prose.sentences:
        if not (mark := marker.mark(slice(start, end))):
            continue
        # A sentence takes in the marks of formulas and lists that were dropped around it.
        first, last = prose.origins[start - 1] + 1, prose.origins[end - 1] + 1
        last = max(last, prose.origins[end])
        own = pasted[first:last]
        first, last = last - len(own.lstrip()), first + len(own.rstrip())
        sentences.append(Sentence(first, last, prose.words((start, end)), mark))
    return sorted(sentences)


class _Marker:
    """Each of its texts is the prose with something struck out, so they share their indices."""

    def __init__(self, prose: Prose, proposal: Proposal) -> None:
        self._prose = prose
        text = prose.text
        sources = [source for slot in proposal.slots for source in slot.sources] + proposal.kept
        relations = [source for source in sources if isinstance(source, Relation)]
        phrases = [source for source in sources if not isinstance(source, Relation)]
        counts = [found.span() for cue in (LINES, NEXT_LINE) for found in cue.finditer(text)]
        counts += [found.span(found.lastgroup or 0) for found in ITEMS.finditer(text)]
        idle = [found.span() for found in _NEVER_RESTRICTS.finditer(text)]
        kept = [*_kept_chains(prose, proposal, relations), *phrases]
        self._rest = _struck_out(text, [*kept, *counts, *idle])
        self._used = _struck_out(text, map(span_of, sources))
        self._counts = _struck_out(text, counts)
        # A row of a diagram has no words of its own, so a doubt about it is one about them all.
        doubts = ((start, end) if start < end else prose.input for start, end in proposal.doubts)
        self._doubts = _struck_out(text, doubts)
        limits = (r for r in prose.relations if r.kind != "equal" and _fields(prose, r.name))
        self._limits = _struck_out(text, (relation.span for relation in limits))
        self._is_a_diagram = has_a_diagram(text[slice(*prose.input)])

    def mark(self, sentence: slice) -> Mark | None:
        """None if it is not about the input. Few of the story's and the hints' sentences are."""
        prose = self._prose
        if sentence.start >= prose.output[0]:  # nothing is taken from the Output and the notes
            promise = _promise_in(prose.whole_text[sentence])
            return "unread" if promise and not _is_harmless(promise, describes=False) else None
        text, rest = prose.text[sentence], self._rest[sentence]
        is_used, has_a_limit = self._used[sentence] != text, self._limits[sentence] != text
        describes = False
        if not re.search(r"[^\W\d]|≤", text):
            return None
        if self._doubts[sentence] != text:
            return "unread"
        if sentence.start < prose.story[1]:
            if not (promise := _promise_in(rest)):
                return "used" if is_used else None
            rest, has_a_limit = promise, False
        elif sentence.start < prose.input[1]:
            if self._is_a_diagram and not re.search(r"[A-Za-z]{3}(?![a-z]*_)|[≤<]", text):
                return "used"
            has_a_name = any(_fields(prose, name) for name in _A_NAME.findall(text))
            describes = (
                has_a_name or self._counts[sentence] != text or bool(_DESCRIBES.search(text))
            )
        elif sentence.start >= prose.hints[0] and not (
            has_a_limit or _PROMISE_IN_HINTS.search(text)
        ):
            return None
        if not _is_harmless(rest, describes=describes):
            return "unread"
        return "used" if is_used or has_a_limit or describes else "harmless"


def _promise_in(sentence: str) -> str:
    """From where it starts to promise something about the input, if it does."""
    found = _PROMISE_IN_A_STORY.search(sentence)
    return sentence[found.start() :] if found else ""


def _is_harmless(rest: str, *, describes: bool) -> bool:
    """`rest` is what is left of a sentence, which may be the description of a line."""
    is_promised = False
    for clause in _CLAUSE_END.split(rest):
        is_promised = bool(
            _PROMISE.search(clause) or (is_promised and not _DESCRIBES.search(clause))
        )
        may_have_nouns = (describes and not is_promised) or _IS_A_TREE.search(clause)
        if not (_IDLE.fullmatch(clause) or (may_have_nouns and not _restricts(clause))):
            return False
    return True


def _restricts(clause: str) -> bool:
    qualifiers = [english or chinese for english, chinese in _ADJECTIVES.findall(clause)]
    qualifiers = [_READ_WITH_THE_BOUNDS.sub("", each) for each in qualifiers]
    qualifiers += (each for each in _CONDITION.findall(clause) if not _DEFINES.search(each))
    return bool(_RESTRICTS.search(clause)) or not all(map(_IDLE.fullmatch, qualifiers))


def _kept_chains(prose: Prose, proposal: Proposal, taken: list[Relation]) -> Iterator[Span]:
    """The inequalities, and their like in words, of which the format keeps every part."""
    # A limit may be given twice, so it is known by what it says and not by where.
    claims = set(map(_claim, taken))
    chains = defaultdict(list)
    for relation in prose.relations:
        chains[relation.span].append(relation)
    for span, chain in chains.items():
        kept = [r for r in chain if _claim(r) in claims or _is_idle(r, prose, proposal)]
        # In k ≤ n, the lower bound of n is the upper bound of k.
        links = {(name, r.name) for r in kept for name in r.amounts[0].names}
        if all(
            r in kept or any((r.name, name) in links for name in r.amounts[0].names) for r in chain
        ):
            yield span


def _claim(relation: Relation) -> tuple[object, ...]:
    return relation.name, relation.kind, relation.amounts[0]


def _is_idle(relation: Relation, prose: Prose, proposal: Proposal) -> bool:
    """Whether it only says that an index is one, or that a vertex is one."""
    field, nearest = _fields(prose, relation.name), relation.amounts[0]
    if relation.name in ("i", "j") and not field:
        return not nearest.names & {"i", "j"}
    if (field and not field & proposal.vertices) or relation.name[0] == "∑":
        return False
    if relation.kind == "low":
        return not nearest.terms and nearest.constant <= proposal.first_vertex
    above_n = nearest.value(dict.fromkeys(prose.spellings(proposal.size), 0))
    is_of_n = relation.kind == "high" and bool(field or nearest.terms)
    return is_of_n and above_n is not None and above_n >= proposal.first_vertex - 1


def _fields(prose: Prose, name: str) -> set[str]:
    """What the Input section calls it, if it is among the fields."""
    base = name.lstrip("∑").partition("_")[0]
    return {name, base, f"{base}_i", *prose.spellings(base)} & prose.introduced


def _struck_out(text: str, spans: Iterable[Span]) -> str:
    chars = list(text)
    for start, end in spans:
        chars[start:end] = " " * (min(end, len(text)) - start)
    return "".join(chars)
