"""Try the inputs of the user's own generator, in growing sizes, until one fails."""

import math
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

from ..basics.case import largest_size
from ..basics.errors import InputError
from ..basics.language import Text, counted
from ..judging.finding import Finding, SkipReason
from ..judging.referee import Referee
from ..judging.runs import Running
from ..judging.sizes import items_in
from ..judging.verdict import Verdict
from .report import Report
from .searching.clock import Clock
from .searching.row_words import NO_TRUSTED_PROGRAM, most_taken, with_the_reason
from .searching.rows import LARGE_ANSWERS, SMALL_ANSWERS, TIME_AND_MEMORY, Row
from .searching.search import FailureSearch

_SMALL = 20
"""Hardly any problem's limit is below this, and most brute forces manage it."""
_SMALL_SIZES = (*range(1, 11), 12, 15, _SMALL)
_SEEDS_AT_A_SMALL_SIZE = 8
_LARGE_SIZES = (50, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000)
_SEEDS_AT_A_LARGE_SIZE = 3
_LATER_SEEDS_AT_A_SMALL_SIZE = 20
"""For a bug that few trees show. They come last, since most bugs have shown by then."""
_SECONDS_FOR_A_SHORTER_INPUT = 2.0
_TRIES_FOR_A_SHORTER_INPUT = 150


class GeneratorSearch:
    """A hunt uses it in the place of `FailureSearch`."""

    explanation = ()
    illustration = None

    def __init__(self, referee: Referee, seed: int) -> None:
        assert referee.generator
        self.trying = Text("the generator's inputs", "数据生成器的输入")
        self.progress = self.slowest_pass = 0.0
        self.undefined: Finding | None = None
        self._referee = referee
        self._generator = referee.generator
        self._rng = Random(seed)
        self._seeds = count(self._rng.getrandbits(30))  # they all fit a C int
        self._plan = _planned_sizes(self._generator.smallest, self._generator.largest)
        self._done = 0
        self._too_large = math.inf
        """A size that the browser or this computer could not run the program on."""
        self._asked: dict[int, int] = {}
        """By the hash of each input that was run, the size that the generator was asked for."""
        self._passes: Counter[Text] = Counter()
        self._largest: dict[Text, Finding] = {}
        """Both are by the name of a row."""

    @property
    def is_cut_short(self) -> bool:
        return self._done < len(self._plan)

    def leads(self) -> list[Text]:
        return []

    def rows(self, *, live: bool) -> list[Row]:
        rows = list(map(self._row, (SMALL_ANSWERS, TIME_AND_MEMORY, LARGE_ANSWERS)))
        is_small = self._plan[self._done % len(self._plan)] <= _SMALL
        for index, row in enumerate(rows if live else ()):
            if row.extent != NO_TRUSTED_PROGRAM:
                is_running = is_small == (row.name == SMALL_ANSWERS)
                rows[index] = row._replace(state="running" if is_running else "waiting")
        return rows

    def if_the_size_is_allowed(self, report: Report) -> Report:
        """The user vouches for what their generator prints, but the size was our choice."""
        setup, text = self._referee.setup, report.input or ""
        size = self._asked.get(hash(text))
        is_small = min(size or math.inf, items_in((), text)) <= _SMALL
        if is_small or setup.can_check_inputs:
            return report
        en, zh = "This input comes from an earlier hunt", "这份输入来自之前的对拍"
        if size:
            en, zh = f"The generator was asked for the size {size:,}", f"生成规模为 {size:,}"
        doubt = Text(
            f"{en}. If the problem allows less, give its format, or have the generator keep to "
            "its limit.",
            f"{zh}。如果题目的上限更小，请填写输入格式，或让生成器不超过上限。",
        )
        return report._replace(conditional=True, notes=[doubt, *report.notes])

    def run(self, clock: Clock) -> Running[Finding | None]:
        """The first failure, or else the first undefined behaviour. Called again, it goes on."""
        while not clock.is_up and (
            self.is_cut_short or (clock.goes_past_the_plan and self._plan[0] < self._too_large)
        ):
            index = self._done % len(self._plan)
            size = self._plan[index]
            checks = not self.undefined and (size <= _SMALL or self._plan.index(size) == index)
            if finding := (yield from self._try(size, checks=checks)):
                if finding.is_failure or finding.verdict == Verdict.CANNOT_RUN:
                    return finding
                if finding.skip_reason == SkipReason.SIZE:
                    self._too_large = size
                elif not finding.skip_reason:
                    self._count(finding)
            self._done += 1
            by_plan = 0 if clock.goes_past_the_plan else self._done / len(self._plan)
            self.progress = max(clock.share, by_plan)
        self._generator.require_an_input()
        return self.undefined

    def reduce(self, finding: Finding) -> Running[Finding]:
        """The shortest input that fails alike, among those of a moment's more seeds."""
        if finding.verdict.is_a_limit:  # smaller sizes have just passed
            return finding
        clock = Clock(_SECONDS_FOR_A_SHORTER_INPUT)
        with suppress(InputError):  # a helper program that breaks now takes nothing from the find
            for _ in range(_TRIES_FOR_A_SHORTER_INPUT):
                if clock.is_up:
                    break
                most = self._asked[hash(finding.text)]
                size = self._rng.randint(max(self._generator.smallest, most // 2), most)
                shorter = yield from self._try(size, checks=True, shorter_than=len(finding.text))
                if shorter and shorter.verdict == finding.verdict:
                    finding = shorter
        return finding

    def _try(
        self, size: int, *, checks: bool, shorter_than: float = math.inf
    ) -> Running[Finding | None]:
        """None if the next seed gives nothing new to run."""
        if size > self._generator.largest or size >= self._too_large:
            return None
        self.trying = Text(f"your generator, at size {size:,}", f"数据生成器，规模 {size:,}")
        made = yield from self._generator.input(next(self._seeds), size)
        if not made or len(made.text) >= shorter_than or hash(made.text) in self._asked:
            return None
        trusted = self._referee.trusted
        finding = yield from self._referee.judge(
            made.cases,
            "searching",
            checks=checks,
            text=made.text,
            compare=not trusted or trusted.may_answer(made.cases, made.text),
        )
        self._asked[hash(made.text)] = size
        return finding

    def _count(self, passed: Finding) -> None:
        if passed.verdict == Verdict.UNDEFINED:
            self.undefined = self.undefined or passed
        self.slowest_pass = max(self.slowest_pass, passed.run.seconds)
        answers = SMALL_ANSWERS if _size_of(passed) <= _SMALL else LARGE_ANSWERS
        for name in [TIME_AND_MEMORY, *[answers] * passed.compared]:
            self._passes[name] += 1
            self._largest[name] = max(self._largest.get(name, passed), passed, key=_size_of)

    def _row(self, name: Text) -> Row:
        referee, inputs, is_timing = self._referee, self._passes[name], name == TIME_AND_MEMORY
        if not (is_timing or referee.can_compare):
            return Row(name, "not checked", NO_TRUSTED_PROGRAM)
        if not inputs:
            none = Text("there was no such input", "没有这样的输入")
            return Row(name, "not checked", none if is_timing else with_the_reason(referee, none))
        en, zh = self._largest[name].size
        en, zh = f"{counted(inputs, 'input')}, of up to {en}", f"{inputs:,} 份输入，最大有 {zh}"
        # With no format the limit is not known, so any large input that it was run on will do.
        format, ran = referee.problem.format, _size_of(self._largest[TIME_AND_MEMORY])
        largest = format.sizes()[-1] if referee.setup.has_format else max(ran, _SMALL + 1)
        is_whole = name == SMALL_ANSWERS or (
            _size_of(self._largest[name]) >= largest and self._too_large == math.inf
        )
        if is_timing and referee.leads.slowest:
            taken, is_whole = most_taken(referee), is_whole and not referee.leads.may_be_too_slow
            en, zh = f"at most {taken.en}, on {en}", f"最多用了 {taken.zh}；{zh}"
        elif not (is_timing or is_whole):
            en, zh = with_the_reason(referee, Text(en, zh))
        return Row(
            name, "passed" if is_whole and not self.is_cut_short else "partial", Text(en, zh)
        )


Search = FailureSearch | GeneratorSearch


def _size_of(finding: Finding) -> int:
    """Going by the input itself, since a generator may ignore the size that it is asked for."""
    return largest_size(finding.cases) if finding.cases else items_in((), finding.text)


def _planned_sizes(smallest: int, largest: int) -> list[int]:
    def each(sizes: tuple[int, ...], times: int) -> list[int]:
        allowed = {min(max(size, smallest), largest) for size in sizes}
        return [size for size in sorted(allowed) for _ in range(times)]

    return [
        *each(_SMALL_SIZES, _SEEDS_AT_A_SMALL_SIZE),
        *each((*_LARGE_SIZES, largest), _SEEDS_AT_A_LARGE_SIZE),
        *each(_SMALL_SIZES, _LATER_SEEDS_AT_A_SMALL_SIZE),
    ]
