"""Answer questions about the input from a statement's prose, each with the words that say so."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from .amounts import Amount, parse_amount
from .line_descriptions import Names, find_line_descriptions, find_lists
from .query_descriptions import QueryDescription, find_query_descriptions
from .relations import Kind, Relation, Span, find_relations, is_supposed
from .sections import Section
from .subtasks import widest_of_subtasks, without_subtasks
from .traced import Traced, joined

Source = Relation | Span
"""The words of the statement that something was taken from."""

_SENTENCE = re.compile(
    r"(?=\S)(?:[^.。\n]|\.(?=\S| [a-z]{2})|(?<=\.)\.|(?<=\bno)\."
    r"|\n(?=[ ),.;:\"-]\S|[),.;:]|[a-z]{2,} ))++[.。]?"
)
"""MathJax breaks the line after each formula, so a sentence may go on below."""
_INTERVAL = re.compile(r"[lL](?:_\w)? ?[≤<] ?[rR](?:_\w)?")
_BY_INDEX = re.compile(r"_(?:([^\W\dnN])|\{[ij] ?\+ ?1\}) ?[≤<] ?\(?(?:\1|[ij])\b", re.ASCII)
_LEAST_LIMIT_IN_A_STORY = 100
"""A story's inequalities with smaller numbers are rules of its game, and not limits."""


class Variable(NamedTuple):
    """A name of the statement's, which may be empty, and where it is introduced."""

    name: str = ""
    span: Span = (0, 0)
    also: tuple[str, ...] = ()
    """Other names whose limits it has if it has none of its own, such as ∑n for n."""

    @property
    def has_words(self) -> bool:
        """A diagram of the input only names it."""
        return self.span[0] < self.span[1]

    @property
    def pattern(self) -> str:
        """Matches the name with any index, and nothing if there is no name."""
        base = re.escape(self.name.removesuffix("_i")) or "(?!)"
        return rf"(?<![A-Za-z_]){base}(?:_\w+|_\{{[^{{}}]*\}})?(?![A-Za-z0-9_])"


class Bound(NamedTuple):
    amount: Amount
    sources: tuple[Source, ...]


class Prose:
    """With no sections it says nothing, which is what a bare sample has."""

    def __init__(self, sections: Mapping[Section, Traced]) -> None:
        whole = joined(sections.values())
        ends = accumulate((len(each.text) for each in sections.values()), initial=0)
        spans = dict(zip(sections, pairwise(ends), strict=True))
        self.story, self.input, self.constraints, self.hints, self.output = (
            spans.get(name, (0, 0)) for name in ("story", "input", "constraints", "hints", "output")
        )
        self.limits = self.constraints[0], self.hints[1]
        self.promises = self.input[0], self.hints[1]
        """The Input section and the limits."""
        self.origins = whole.origins
        self.whole_text = text = whole.text
        self.text = text[: self.limits[0]] + without_subtasks(text[slice(*self.limits)])
        """What can speak of every test's input. Its indices are those of `whole_text`."""
        self.sentences = [found.span() for found in _SENTENCE.finditer(text)]

        self.relations = find_relations(self.text)
        self._of_subtasks = list(widest_of_subtasks(text, self.limits))
        bounded = {r.name for r in self.relations if r.is_in(self.promises) and r.kind != "equal"}
        self._names = Names(self.text, self.relations, bounded)
        has_input = self.text[slice(*self.input)].strip()
        self.lines = find_line_descriptions(self.text, self.input, self._names) if has_input else []
        self.introduced = {name for line in self.lines for group in line.groups for name in group}
        # Each of many outlines asks the same questions.
        self.says = cache(self._says)
        self.about = cache(self._about)
        self.queries = cache(self._queries)

    def __bool__(self) -> bool:
        return bool(self.whole_text.strip())

    def _says(self, pattern: str, span: Span | None = None) -> Span | None:
        """Where the pattern is first found, and is not denied or only supposed."""
        matches = re.compile(pattern, re.ASCII).finditer(self.text, *(span or ()))
        return next((m.span() for m in matches if not is_supposed(self.text, m.start())), None)

    def says_of(self, variable: Variable, pattern: str, also: Span) -> Span | None:
        """As `says`: where the variable is introduced, or in a sentence of `also` that names it."""
        name = re.compile(variable.pattern, re.ASCII)
        naming = dict.fromkeys(self.sentence_at(m.start()) for m in name.finditer(self.text, *also))
        return next(filter(None, (self.says(pattern, s) for s in [variable.span, *naming])), None)

    def _about(self, variable: Variable, kind: Kind) -> list[Relation]:
        """The nearest that there are: where it is introduced, in the limits, or in the story."""
        relations = [r for r in self.relations if r.kind == kind]
        spellings = self.spellings(variable.name)
        of_subtasks = [r for r in self._of_subtasks if r.kind == kind and r.name in spellings]
        # Another line of the input may have a field of the same name, with other limits.
        others = [
            line.span
            for line in self.lines
            if any(variable.name in group for group in line.groups[:1])
            and not line.span[0] <= variable.span[0] < line.span[1]
        ]
        for name in spellings:
            said = [r for r in relations if r.name == name]
            near = [r for r in said if r.is_in(variable.span)]
            promised = [r for r in said if r.is_in(self.promises) and not any(map(r.is_in, others))]
            told = [r for r in said if r.is_in(self.story) and self._is_a_limit(r)]
            # The n that ends 1 ≤ u ≤ n may have its own limit elsewhere.
            choices = [near, promised, promised + told * (len(name) == 1)]
            if found := next(filter(_has_a_constant, choices), promised or near or told):
                # That an interval is not empty may be said anywhere.
                found += [r for r in said if _INTERVAL.fullmatch(self.text, *r.span)]
                return found if _has_a_constant(found) else found + of_subtasks
        promised = [r for r in relations if r.is_in(self.promises)]
        shared = ([r for r in promised if r.name in self.spellings(n)] for n in variable.also)
        return of_subtasks or next(filter(None, shared), [])

    def bound(
        self, variable: Variable, kind: Literal["low", "high"], names: Mapping[str, str]
    ) -> Bound | None:
        """`names` has what each variable that is known by then is called in the format."""
        names = {other: names[name] for name in names for other in self.spellings(name)} | {**names}
        found: dict[Amount, Relation] = {}
        for relation in self.about(variable, kind):
            if usable := [amount for amount in relation.amounts if amount.names <= names.keys()]:
                found.setdefault(usable[0], relation._replace(amounts=(usable[0],)))
        constants = [amount for amount in found if not amount.terms]
        varying = [amount for amount in found if amount.terms]
        if not found or len(constants) > 1 or len(varying) > 1:
            return None  # Two limits are those of different versions, or of different things.
        amount: Amount | None = (varying or constants)[0]
        if constants and varying and not self._implies(varying[0], constants[0].constant, kind):
            amount = parse_amount(
                f"{'max' if kind == 'low' else 'min'}({varying[0]},{constants[0]})"
            )
        amount = amount and amount.renamed(names)
        return amount and Bound(amount, tuple(found.values()))

    def _implies(self, varying: Amount, constant: int, kind: Literal["low", "high"]) -> bool:
        """Whether the first bound is always as tight as the second."""
        bounds = {name: self.bound(Variable(name, self.input), kind, {}) for name in varying.names}
        extreme = varying.value({name: b.amount.constant for name, b in bounds.items() if b})
        return extreme is not None and (
            extreme >= constant if kind == "low" else extreme <= constant
        )

    def by_index(self, variable: Variable) -> list[Relation]:
        """What bounds each item of an array by its index, as p_i < i does."""
        highs = self.about(variable, "high")
        return [relation for relation in highs if _BY_INDEX.search(self.text, *relation.span)]

    def spellings(self, name: str) -> list[str]:
        """The limits may have w_i for the w of the input, or n for its N.

        Only the usual sizes change case: a limit S may stand beside a length s.
        """
        base = name.partition("_")[0]
        others = [base, f"{base}_i", *[name.swapcase()] * (name.lstrip("∑") in list("nmqNMQ"))]
        return [
            name,
            *(other for other in others if other != name and other not in self.introduced),
        ]

    def unnamed_arrays(self) -> set[str]:
        """Those that have a constant limit, though the Input section never names them."""
        limits = (r for r in self.relations if r.kind == "high" and r.is_in(self.promises))
        arrays = {r.name for r in limits if r.name.endswith("_i") and r.has_a_constant}
        return {name for name in arrays if not {name, name[:-2]} & self.introduced}

    def list_after(self, start: int, named: Collection[str]) -> tuple[str, str, int] | None:
        """Of the first list whose length is not among `named`: that name, the items', and where."""
        for length, (at, end) in find_lists(self.text, (start, self.input[1])):
            if not any(spelling in named for spelling in self.spellings(length)):
                names = [name for group in self._names.groups(end, self.input[1]) for name in group]
                return length, next((name for name in names if name != length), ""), at
        return None

    def _queries(self, seen: tuple[tuple[str, int], ...]) -> dict[str, QueryDescription]:
        """`seen` has the keywords of the samples, each with its number of fields."""
        return find_query_descriptions(self.text, (self.input, self.story), self._names, dict(seen))

    def _is_a_limit(self, relation: Relation) -> bool:
        """A story has many inequalities. Its limits stand as in “N (1 ≤ N ≤ 1000) cows”."""
        start, end = relation.span
        bracket = rf"{Variable(relation.name).pattern}[^().。]{{0,20}}\([^()]*\Z"
        is_beside = re.search(bracket, self.text[max(0, start - 40) : start])
        is_a_range = len(re.findall("[≤<]", self.text[start:end])) > 1
        sizes = (abs(amount.constant) for amount in relation.amounts if not amount.terms)
        return bool(is_beside and is_a_range) or max(sizes, default=0) >= _LEAST_LIMIT_IN_A_STORY

    def sentence_at(self, index: int) -> Span:
        at = bisect_right(self.sentences, index, key=lambda sentence: sentence[0])
        return self.sentences[max(0, at - 1)]

    def words(self, span: Span) -> str:
        return re.sub(r" (?=[),.;])", "", " ".join(self.whole_text[slice(*span)].split()))

    def quote(self, sources: Iterable[Source]) -> str:
        """An inequality is quoted alone, and words with their whole sentence."""
        quotes = (
            self.words(span if self.says("[≤<≥>≠∈]", span) else self.sentence_at(span[0]))
            for span in map(span_of, sources)
        )
        return "; ".join(dict.fromkeys(quotes))


def span_of(source: Source) -> Span:
    return source.span if isinstance(source, Relation) else source


def _has_a_constant(relations: list[Relation]) -> bool:
    return any(relation.has_a_constant for relation in relations)
