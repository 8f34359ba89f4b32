"""Find what a text says of each name: chains such as 1 ≤ l ≤ r ≤ n, and their like in words."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from .amounts import AMOUNT, NAME, Amount, key_of, parse_amount

Span = tuple[int, int]
Kind = Literal["low", "high", "equal", "differs", "listed"]

# Chinese statements often bound a word and not a name. These stand for such words.
ANY_VALUE, VERTEX_WEIGHT, EDGE_WEIGHT = "所有数", "点权", "边权"

_SIGMA = r"∑(?: ?[_^](?:\{[^{}]*\}|\w)){0,2} ?"
_OPERAND = rf"(?:{_SIGMA})?(?:\| ?{NAME} ?\||{AMOUNT})"
_SEQUENCE = re.compile(
    rf"(?<![\w^_\\/*+√.]){_OPERAND}(?: ?[≤<≥>=≠]\s*{_OPERAND}| ?,\s*{_OPERAND}){{1,40}}", re.ASCII
)
_STEP = re.compile(rf" ?([≤<≥>=≠,]?)\s*({_OPERAND})", re.ASCII)
_GOES_ON = re.compile(
    r"[\w^!]| ?[*/+^√\\十百千万亿]|\((?![^()]*[≤<])[\w+-]+\)| (?:thousand|[bm]illion)"
    r"|(?<=\d)[ ,.'](?!\d++ ?[≤<%])\d|(?<=10) ?\n\d\d?\s(?!\s*[≤<%])",
    re.ASCII,
)
"""What shows that an amount was not read to its end, as in 10^9√n, 3 million or 2 50."""

# In “a ≠ b, x ∈ {0, 1}”, b is not among them.
_NAMES = rf"(?<![\w≤<≥>≠=])(?<![≤<≥>≠=] ){NAME}(?: ?(?:,|,? and|和|与) ?{NAME}){{0,9}}"
_AT_MOST = (
    r"(?:does ?n?[o']t|do ?n[o']t|will not|won't|cannot|must not) exceed"
    r"|is (?:at most|no[t]? (?:more|greater|larger) than|less than or equal to)"
    r"|[均都]?不会?(?:超过|大于)|[均都]?小于或?等于|[至最]多为"
)
_SUM = re.compile(  # “the sum of n over all test cases does not exceed 10^5”, “n 的和不超过 10^5”
    rf"(?:sum|total) of (?:the |all |values? (?:of )?)*(?P<names>{NAME}"
    rf"(?:\s*(?:,|and)\s*(?:the )?(?:sum of )?{NAME}){{0,9}})(?:'s)?\s+"
    rf"(?:(?:over|in|for|from|across|among|of|on|values)\b[^.≤]{{0,60}}?)?(?:{_AT_MOST}|≤)\s*"
    rf"(?P<most>{AMOUNT})"
    rf"|(?P<chinese>{_NAMES}) ?(?:的总?|之|总)和 ?(?:{_AT_MOST}|≤) ?(?P<at_most>{AMOUNT})",
    re.ASCII,
)
_NOUNS = {
    EDGE_WEIGHT: "[边路][^,。]{0,6}[权长][值度]?$",
    VERTEX_WEIGHT: "点[^,。]{0,8}权值?$",
    ANY_VALUE: "(?:所有|全部|其[他余]|输入).*(?:[入的整]数[据字值]?|有数字?|输入值?)$",
}
_OF_SOMETHING_ELSE = "[和总若当]|如果|路径|距离|答案"
"""A sum, a condition or a path, whose weight is not that of one vertex or edge."""
_SUBJECT = (
    rf"(?:(?<![+*/-])(?<!of )(?P<weight>[点边]的?权值? ?)?(?P<names>{_NAMES})"
    r"|(?<![一-鿿])(?P<noun>[一-鿿]{2,24}?))(?P<absolute> ?的绝对值)? ?"
    r"(?:的?取?值|的范围|[均都皆总是为]|一定){0,4}?"
)
_IN_WORDS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        # 点权在 [0, 256) 内
        rf"{_SUBJECT}(?:∈|在|属于|[为是]) ?\[ ?(?P<low>{AMOUNT}) ?, ?(?P<high>{AMOUNT})"
        r" ?(?:\]|(?P<strict>\)))",
        # w 在 1 到 100 之间
        rf"{_SUBJECT}在 ?(?P<low>{AMOUNT}) ?[到至和~] ?(?P<high>{AMOUNT}) ?(?:之间|的?范围)",
        # 点权在 int 范围内
        rf'{_SUBJECT}(?:在|不超[过出]) ?"?(?P<high>int)"?[^,。]{{0,7}}范围',
        # w does not exceed 100, 边权是不超过 100 的正整数
        rf"{_SUBJECT}\s*(?:{_AT_MOST}|(?<!不)(?P<strict>小于)) ?(?P<high>{AMOUNT})"
        r"(?: ?的(?P<sign>正|非负)整数)?",
        # 0 ≤ 点权 ≤ 100
        rf"(?:(?P<low>{AMOUNT}) ?≤ ?)?(?<![一-鿿])(?P<noun>[一-鿿]{{2,24}}?)(?P<absolute>的绝对值)?"
        rf" ?(?:≤|(?P<strict><)) ?(?P<high>{AMOUNT})",
    )
]
_LISTED = re.compile(  # x ∈ {0, 1}, “x is 0 or 1”
    rf"(?P<names>{_NAMES})\s*(?:∈ ?\{{ ?(?P<set>-?\d+(?: ?, ?-?\d+)+) ?\}}"
    r"|(?:is|are|=|为|是)(?: either)? ?(?P<either>-?\d+\s*(?:or|或者?) ?-?\d+))",
    re.ASCII,
)
_SUPPOSED = re.compile(
    r"(?:\b(?:if|when|unless|not necessarily|not guaranteed(?: that)?)|若|如果|当|不保证|不一定)"
    r"\s*\Z",
    re.IGNORECASE,
)


class Relation(NamedTuple):
    """What one chain or phrase says of one name. The sum of n has the name ∑n."""

    name: str
    kind: Kind
    amounts: tuple[Amount, ...]
    """Of bounds, the nearest first: in 1 ≤ l < r ≤ n, those above l are r-1 and n-1."""
    span: Span

    @property
    def has_a_constant(self) -> bool:
        return any(not amount.terms for amount in self.amounts)

    def is_in(self, span: Span) -> bool:
        return span[0] <= self.span[0] < span[1]


def is_supposed(text: str, at: int) -> bool:
    """Whether what stands here is a condition or is denied, and so is no promise."""
    return bool(_SUPPOSED.search(text[max(0, at - 40) : at]))


def find_relations(text: str) -> list[Relation]:
    """An amount that cannot be read whole gives none."""
    relations: list[Relation] = []
    last_end = 0
    for found in _SEQUENCE.finditer(text):
        for chain in _chains(text, *found.span()):
            start, end = chain.span
            is_a_tail = start - 1 != last_end and re.match(
                r"\d[ ,']\d", text[start - 2 : start + 1]
            )
            if not (is_a_tail or _GOES_ON.match(text, end)):
                relations += chain.relations()
            last_end = end
    relations += _in_words(text)
    return [relation for relation in relations if not is_supposed(text, relation.span[0])]


class _Operand(NamedTuple):
    text: str
    span: Span

    @property
    def is_name(self) -> bool:
        return bool(re.fullmatch(rf"∑.*|\|.*|{NAME}", self.text))


class _Chain(NamedTuple):
    groups: list[list[_Operand]]
    signs: list[str]
    """One between each two groups."""

    @property
    def span(self) -> Span:
        return self.groups[0][0].span[0], self.groups[-1][-1].span[1]

    def relations(self) -> Iterator[Relation]:
        groups, signs = self.groups, self.signs
        if set(signs) & {"≥", ">"}:
            if set(signs) & {"≤", "<"}:
                return
            groups, signs = groups[::-1], [{"≥": "≤", ">": "<"}.get(s, s) for s in signs[::-1]]
        amounts = [[parse_amount(operand.text) for operand in group] for group in groups]
        numbers = (operand for group in groups for operand in group if not operand.is_name)
        if not all(parse_amount(operand.text) for operand in numbers):
            return
        for at, group in enumerate(groups):
            for text, _ in group:
                if found := re.fullmatch(rf"(?:{_SIGMA})?[| ]*({NAME})[| ]*", text, re.ASCII):
                    name = "∑" * (text[0] == "∑") + key_of(found[1])
                    for kind, said in _said_of(at, amounts, signs, text[0] == "|"):
                        yield Relation(name, kind, said, self.span)


def _said_of(
    at: int, amounts: list[list[Amount | None]], signs: list[str], is_absolute: bool
) -> Iterator[tuple[Kind, tuple[Amount, ...]]]:
    if set(signs) in ({"≠"}, {"="}):
        others = tuple(a for k, group in enumerate(amounts) if k != at for a in group if a)
        if others:
            yield "differs" if "≠" in signs else "equal", others
        return
    lows, highs = _bounds(at, -1, amounts, signs), _bounds(at, 1, amounts, signs)
    if is_absolute:
        if any(low.terms or low.constant > 0 for low in lows):
            return  # a range with a gap in it
        lows = tuple(Amount(0).plus(high, -1) for high in highs)
    # 1 ≤ u ≤ n bounds u. It does not say that n may be as small as 1.
    if len(amounts) > 2 and at == 0:
        highs = highs[:1]
    if len(amounts) > 2 and at == len(amounts) - 1:
        lows = lows[:1]
    if lows:
        yield "low", lows
    if highs:
        yield "high", highs


def _bounds(
    at: int, step: int, amounts: list[list[Amount | None]], signs: list[str]
) -> tuple[Amount, ...]:
    bounds, gap = [], 0
    while 0 <= at + step < len(amounts) and (sign := signs[min(at, at + step)]) != "≠":
        at, gap = at + step, gap + (sign == "<")
        bounds += [amount.plus(Amount(gap), -step) for amount in amounts[at] if amount]
    return tuple(bounds)


def _chains(text: str, start: int, end: int) -> Iterator[_Chain]:
    """A comma joins names, as in 1 ≤ u, v ≤ n, or parts chains, as in n ≤ 9, 1 ≤ m."""
    groups: list[list[_Operand]] = []
    signs = []
    for step in _STEP.finditer(text, start, end):
        if step[1] != ",":
            groups.append([])
            signs.append(step[1])
        groups[-1].append(_Operand(step[2], step.span(2)))
    chain = _Chain([_leading(groups[0])], [])
    for at, group in enumerate(groups[1:], 1):
        chain.signs.append(signs[at])
        is_last = at == len(groups) - 1
        follows_a_number = len(chain.signs) == 1 and not chain.groups[0][0].is_name
        is_joined = follows_a_number and not is_last and all(each.is_name for each in group)
        is_joined = is_joined and signs[at + 1] in "≤<"
        chain.groups.append(group if is_joined else group[:1])
        if is_last or (len(group) > 1 and not is_joined):
            yield chain
            chain = _Chain([_leading(group[1:] or group)], [])


def _leading(group: list[_Operand]) -> list[_Operand]:
    """The operands at the end of a list that can begin a chain together."""
    start = len(group) - 1
    while start and group[start].is_name and group[start - 1].is_name:
        start -= 1
    return group[start:]


def _in_words(text: str) -> Iterator[Relation]:
    def whole(pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        return (found for found in pattern.finditer(text) if not _GOES_ON.match(text, found.end()))

    for found in whole(_SUM):
        if most := parse_amount(found["most"] or found["at_most"]):
            for name in _names_in(found["names"] or found["chinese"]):
                yield Relation(f"∑{name}", "high", (most,), found.span())
    for found in whole(_LISTED):
        values = sorted(map(int, re.findall(r"-?\d{1,19}", found["set"] or found["either"])))
        for name in _names_in(found["names"]):
            yield Relation(name, "listed", tuple(map(Amount, values)), found.span())
    for pattern in _IN_WORDS:
        for found in whole(pattern):
            yield from _range_in_words(found)


def _range_in_words(found: re.Match[str]) -> Iterator[Relation]:
    groups = found.groupdict("")
    most = found["high"].replace("int", "2^31-1") + "-1" * bool(groups.get("strict"))
    least = groups.get("low") or {"正": "1", "非负": "0"}.get(groups.get("sign", ""), "")
    low, high = parse_amount(f"-({most})" if groups["absolute"] else least), parse_amount(most)
    names = _names_in(groups.get("names", ""))
    noun = groups["noun"] or groups.get("weight", "").strip()
    if high and not high.terms and not re.search(_OF_SOMETHING_ELSE, noun):
        names += [key for key, words in _NOUNS.items() if re.search(words, noun)][:1]
    for name in names if high else ():
        yield from [Relation(name, "low", (low,), found.span())] if low else []
        yield from [Relation(name, "high", (high,), found.span())] if high else []


def _names_in(text: str) -> list[str]:
    names = re.findall(NAME, text, re.ASCII)
    return [key_of(name) for name in names if name not in ("and", "the", "sum", "of")]
