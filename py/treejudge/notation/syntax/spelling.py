"""Cut a format into clauses and words, as people type it.

What has one plain meaning is rewritten. What would be read as something else is refused, with the
corrected clause.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise

from ...basics.errors import InputError
from ...basics.language import Text, excerpt
from ..bounds.arithmetic import NAME
from ..clause_error import ClauseError
from ..fields.words import KEYWORDS

_UNCONFIRMED = re.compile(r'(\bletters? (?!.\.\.)\S+|"[^" ]+")|(?:(?<=[0-9)])|(?<=\.\.[A-Za-z]))\?')
"""A ? after a bound, or else an alphabet or a quoted word, in which a ? is itself."""

_PLAIN_PUNCTUATION = str.maketrans("；，＝｜−×（）“”‘’～\ufeff", ";,=|-*()\"\"''~ ")  # noqa: RUF001
_NAMED = re.compile(rf" ?{NAME}(?:-1)? ?=")
_QUERIES = re.compile(r" ?(?!parent |value )(?:[^ ]+ )?lines? ")
_COUNTED = re.compile(r" ?[^ ,]+ (?:lines?|values|vertices|edges|distinct)\b")

_START, _END = r"(?<![^ =|])", r"(?=\??(?:[] |]|$))"
"""Where a field starts, and where it ends."""
_TAG = rf'(?:[0-9][0-9]?|"[^" ]+"|[-+?!]|(?!(?:{"|".join(KEYWORDS)})\b){NAME})'
"""The number or word that starts a form of query."""
_LARGE = r"(?:[0-9]+[e^][0-9]+|[0-9]{3,})"
_IN_THE_TREE = r"\b(?:vertex|other|leaf|ancestor|edge|edge-ends)"
_FIELD_END = rf"{_IN_THE_TREE}|\.\.[^ ,|]+"


def _with_commas(values: re.Match[str]) -> str:
    return values[0].replace("/", ",")


_PLAIN: Sequence[tuple[str, str | Callable[[re.Match[str]], str]]] = (
    (rf"([^\s,]+) ?(?:<=|≤) ?({NAME}) ?(?:<=|≤) ?", r"\2=\1.."),  # 1 <= n <= 9
    (r"(?<=[0-9])(?: to |~|…)(?=[-\w])|(?<=\w)\.\.\.(?=[-\w])", ".."),  # 1 to 9
    (r"(?<=[0-9])[ '_](?=0[0-9][0-9](?![0-9]))", ""),  # 100 000
    (r"\{(-?\w[^{}]*)\}", r"\1"),  # {0,1}
    (rf"{_START}-?[0-9](?:/-?[0-9])+(?:(?=,)|{_END})", _with_commas),  # 0/1
    (rf"({_START}-?[0-9])(?:\|| or )(?=-?[0-9]$)", r"\1,"),  # 0 or 1
    (r"(?<!\w)'([^' ]+)'", r'"\1"'),  # 'add'
    (r"\blines(?: of\b|:)", "lines"),  # q lines of vertex
)

_SECOND_FORM = Text("a | parts the forms of a line", "一行的几种形式之间要用“|”分隔")
_LIST = Text("commas part the values of a list", "列举的各个取值之间要用逗号分隔")
_RANGE = Text("a range needs two dots between its ends", "范围的两端要用两个点连接")
_SPACES = Text("a bound has no spaces", "界中不能有空格")
_ENDS = Text("the number of edges and their ends go without saying", "边数和边的端点都不用写出")
_MISTAKES = (
    # 1..1e9 + 7, then 1..n -1, then 1..100 500, then 1..2 10^5
    (r"(\.\.[^ ]+) ([-+*/]) (?=(?:[0-9][0-9e^]*|[A-Za-z])(?: |$))", r"\1\2", _SPACES),
    (rf"(\.\.[A-Za-z]) (?=[-+][0-9]{_END})", r"\1", _SPACES),
    (rf"(\.\.[0-9]{{1,3}}) (?=(?:[0-9]{{3}})+{_END}(?! at-))", r"\1", _SPACES),
    (rf"(\.\.[0-9]) (?=10\^[0-9]+{_END})", r"\1*", _SPACES),
    # 1-9 or 1-n, then 1 1e9, then [1,9]
    (rf"{_START}(-?[0-9]+(?=-[0-9])|[01])-(?=[^ .]+{_END})", r"\1..", _RANGE),
    (rf"{_START}(?<!root )(?<!right )(-?[0-9]+) (?={_LARGE}{_END})", r"\1..", _RANGE),
    (r"\[(-?[\w^*]+)(?:, ?|\.\.)([-\w^*]+)\]", r"\1..\2", _RANGE),
    # 10/20, then add|remove vertex
    (rf"(?:{_START}|(?<=,))([0-9]+)/(?=[0-9/]+{_END})", r"\1,", _LIST),
    (rf"(\blines {_TAG})(?:[|/]| or )(?={_TAG} )", r"\1,", _LIST),
    # 1 vertex, 2 vertex; then the same with nothing between them
    (rf"({_FIELD_END})(?:, ?| or )(?={_TAG}{_END})", r"\1 | ", _SECOND_FORM),
    (
        rf"^([^|]*lines {_TAG} [^|]*?(?:{_FIELD_END}))(?: /)? "
        rf"(?=(?:[0-9] (?!at-|until)|{_TAG} {_IN_THE_TREE})[^|]*$)",
        r"\1 | ",
        _SECOND_FORM,
    ),
    (rf"(\bedges(?: [a-z-]+)*?) (?:u v|vertex vertex|n-1){_END}", r"\1", _ENDS),
)


def clause_texts(notation: str, keywords: Collection[str]) -> list[str]:
    """`keywords` are those that can start a clause."""
    pieces = re.split(r"[;\r\n]", notation.translate(_PLAIN_PUNCTUATION))
    pieces = [" ".join(piece.split()) for piece in pieces]
    for pattern, meaning in _PLAIN:
        pieces = [re.sub(pattern, meaning, piece) for piece in pieces]
    if odd := next((piece for piece in pieces if not piece.isprintable()), None):
        raise InputError(
            Text(
                f"the format's clause “{excerpt(odd, 60)}” is not plain UTF-8 text",
                f"格式的子句“{excerpt(odd, 60)}”不是正常的 UTF-8 文本",
            )
        )
    doubts: list[str] = []
    texts = [text for piece in pieces for text in _at_commas(piece, keywords, doubts) if text]
    if doubts:
        corrected = "; ".join(texts)
        raise InputError(
            Text(
                f"in the format, the comma before “{excerpt(doubts[0])}” does not say whether a "
                "new line starts there. If one does, put a ; in its place. "
                f"If not, write: {corrected}",
                f"格式有误：从“{excerpt(doubts[0])}”前面的逗号看不出是否另起一行。"
                f"若另起一行，请把它改成分号；否则请写成：{corrected}",
            )
        )
    return texts


def check_spelling(clause: str) -> None:
    """Refuse what would otherwise be misread, or be blamed on something else."""
    if clause.startswith(("cases until", "total")):  # their numbers are no fields
        return
    for pattern, meaning, rule in _MISTAKES:
        if (corrected := re.sub(pattern, meaning, clause)) != clause:
            raise ClauseError(rule, (clause, corrected))
    if re.search(r"\w ?(<=|≤) ?\w", clause) and "lines" not in clause:
        english = "give each number its own range, as NAME=LEAST..GREATEST"
        raise ClauseError(Text(english, "请给每个数单独写出范围，形如“名称=下界..上界”"))


def words_of(clause: str) -> list[str]:
    tight = re.sub(r" ?(\.\.|=|,) ?", r"\1", _UNCONFIRMED.sub(r"\1", clause))
    return re.findall(r'(?<=^letters )\S+|"[^" ]+"|[][|]|[^][| ]+', tight)


def unconfirmed_words(notation: str) -> tuple[str, ...]:
    marked = _UNCONFIRMED.sub(lambda found: found[1] or "\0", notation)
    return tuple(word.replace("\0", "?") for word in re.split("[; |]", marked) if "\0" in word)


def _at_commas(piece: str, keywords: Collection[str], doubts: list[str]) -> Iterator[str]:
    """A comma may part two clauses, two fields or two values of a list."""
    clause, *others = piece.split(",")
    for after, following in pairwise([*others, " "]):
        word, last = (after.split() or [""])[0], (clause.split() or [""])[-1]
        is_named, starts_a_list = (
            _NAMED.match(after),
            after.strip() == word and following[:1] != " ",
        )
        is_a_form = _QUERIES.match(clause) and re.fullmatch(_TAG, word) and not starts_a_list
        if clause.count("(") > clause.count(")") or clause.count('"') % 2:
            clause += "," + after
        elif is_named and re.search("=|lines", clause):
            doubts.append(word)
            clause += " " + after.strip()
        elif not word or is_named or word in keywords or _COUNTED.match(after):
            yield clause.strip()
            clause = after
        elif after[0] == " " and re.search(r"\.\.|vertex", last + word) and not is_a_form:
            clause += after
        else:
            clause += "," + after
    yield clause.strip()
