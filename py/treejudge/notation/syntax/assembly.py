"""Put a `Format` together from its text, given the kinds of clause and field to look for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ...basics.errors import InputError
from ...basics.language import Text, excerpt
from ..bounds.bound import SIZE, Bound
from ..bounds.constraints import Constraints
from ..clause_error import ClauseError
from ..clauses.clause import Clause
from ..clauses.data import NamedNumbers
from ..clauses.rows import Rows
from ..fields.numbers import Number
from ..fields.parsing import FieldKind, Parsing
from ..format import Format, conditions_of
from ..settings import Settings
from ..trees.edges import Edges
from .spelling import check_spelling, clause_texts, unconfirmed_words, words_of

_WHOLE_EXAMPLE = "n=1..2e5; values 1..1e9; edges"


def parse_edge_list(notation: str) -> Format:
    """For a built-in format, which needs no checks and no clause but its size and `edges`."""
    return assemble(notation, (NamedNumbers, Edges), ())


def assemble(notation: str, clauses: Sequence[type[Clause]], fields: Sequence[FieldKind]) -> Format:
    examples = Settings.examples | {k: v for kind in clauses for k, v in kind.examples.items()}
    texts = clause_texts(notation, examples.keys() - {"edge"})

    # The settings come first, as they change what the clauses mean.
    settings, of_a_case = Settings(), list[str]()
    for text in texts:
        with blaming(text, examples):
            check_spelling(text)
            is_late = any("=" in earlier for earlier in of_a_case)
            if not settings.add(words_of(text), is_late=is_late):
                of_a_case.append(text)
    is_small = any(re.match(rf"{SIZE}(-1)?=", word) for text in texts for word in words_of(text))
    parsing, parsed = Parsing(fields, settings, SIZE if is_small else SIZE.upper()), list[Clause]()
    for text in of_a_case:
        with blaming(text, examples):
            parsed.append(_clause(words_of(text), clauses, parsing))
            if (
                SIZE in parsing.names
                and Constraints(conditions_of(parsed, parsing.size)).spans is None
            ):
                english = "no numbers satisfy all the bounds so far"
                raise ClauseError(Text(english, "没有任何取值能同时满足至此的所有范围"))
    with blaming("", examples):
        return _whole("; ".join(texts), parsed, parsing)


@contextmanager
def blaming(text: str, examples: Mapping[str, str]) -> Iterator[None]:
    """Name the clause that a fault is in, if there is one, and correct it or give an example."""
    try:
        yield
    except ClauseError as error:
        words, cause, shown = words_of(text), error.cause, excerpt(text, 60)
        keywords = ["="] if "=" in "".join(words[:1]) else words[:2]
        example = next(filter(None, map(examples.get, keywords)), _WHOLE_EXAMPLE)
        where = Text(f"the format's clause “{shown}”", f"格式的子句“{shown}”")
        where = where if text else Text("the format", "格式")
        advice = Text(f"Example: {example}", f"示例：{example}")
        if error.correction:
            old, new = error.correction
            corrected = new.join(re.split(rf"(?<![^ |=,]){re.escape(old)}(?![^ |?,])", text))
            advice = Text(f"Write: {corrected}", f"请写成：{corrected}")
        english = f"in {where.en}, {cause.en}. {advice.en}"
        raise InputError(Text(english, f"{where.zh}有误：{cause.zh}。{advice.zh}")) from None


def _clause(words: Sequence[str], kinds: Sequence[type[Clause]], parsing: Parsing) -> Clause:
    for kind in kinds:
        if words and (clause := kind.parse(words, parsing)):
            return clause
    raise ClauseError(Text("the words fit no kind of clause", "这不符合任何一种子句的写法"))


def _whole(notation: str, clauses: Sequence[Clause], parsing: Parsing) -> Format:
    settings = parsing.settings
    if SIZE not in parsing.names:
        raise ClauseError(Text("n, the number of vertices, is missing", "缺少顶点数 n"))
    if not parsing.trees:
        english = "the tree is missing: add edges or parents"
        raise ClauseError(Text(english, "缺少树：请加上 edges 或 parents"))
    tables = [rows for clause in clauses for rows in clause.tables]
    labels = {field.label for rows in tables for field in rows.fields if field.span}
    for name in settings.parities.keys() - labels - {SIZE, parsing.size_name}:
        raise ClauseError(
            Text(f"no number is named “{excerpt(name)}”", f"没有名为“{excerpt(name)}”的数")
        )
    return Format(
        notation,
        unconfirmed_words(notation),
        tuple(clauses),
        parsing.size_name,
        settings.first_vertex,
        settings.cases,
        settings.case_counts,
        settings.last_line,
        settings.totals,
        {name: _summed(name, tables, parsing) for name in settings.totals},
        settings.seconds,
        settings.memory_bytes,
    )


def _summed(total: str, tables: Sequence[Rows], parsing: Parsing) -> Bound:
    """The least that a case adds to a total, which is exact unless that sums over lines."""
    shares = []
    for rows in tables:
        summed = [f for f in rows.fields if f.label == total and isinstance(f, Number)]
        if not summed or rows.of == "case":
            continue
        least = Bound.of(0)
        for field in summed:
            if total in parsing.names or field.different_values or field.low.uses_a_line:
                english = f"{total} cannot have a total, as its least value depends on others"
                raise ClauseError(Text(english, f"{total} 的最小值取决于其他值，不能限制它的总和"))
            least = least.combined(max, field.low).combined(max, rows.least(field))
        shares.append(rows.count * least)
    return sum(shares, Bound.of(0)) if shares else parsing.bound(total)
