"""Try the inputs of the user's own generator, in growing sizes, until one fails."""

import math
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

from ..ground.errors import InputError
from ..ground.language import Text, counted
from ..judging.finding import Finding, Obstacle
from ..judging.generator import Generated, Generator
from ..judging.referee import Referee
from ..judging.runs import Running
from ..judging.verdict import Verdict
from .searching.clock import Clock
from .searching.row_words import NO_TRUSTED_PROGRAM, most_taken, with_the_reason
from .searching.rows import LARGE_ANSWERS, SMALL_ANSWERS, TIME_AND_MEMORY, Row, State

_SMALL_SIZES = (*range(1, 11), 12, 15, 20)
"""Hardly any problem's limit is below these, and most brute forces manage them."""
_SEEDS_AT_A_SMALL_SIZE = 8
_LARGE_SIZES = (50, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000)
_SEEDS_AT_A_LARGE_SIZE = 3
_LATER_SEEDS_AT_A_SMALL_SIZE = 20
"""For a bug that few trees show. They come last, since most bugs have shown by then."""
_SECONDS_FOR_A_SHORTER_INPUT = 2.0
_TRIES_FOR_A_SHORTER_INPUT = 150


class _Tried(NamedTuple):
    made: Generated
    finding: Finding


class _Reach:
    """How far the inputs of one row have got."""

    def __init__(self) -> None:
        self.inputs = self.size = 0
        self.longest: Finding | None = None

    def add(self, tried: _Tried) -> None:
        self.inputs += 1
        self.size = max(self.size, tried.made.size)
        if not self.longest or len(tried.finding.text) > len(self.longest.text):
            self.longest = tried.finding

    def in_words(self) -> Text:
        if not self.longest:
            return Text("no input", "没有输入")
        en, zh = self.longest.size
        return Text(
            f"{counted(self.inputs, 'input')}, of up to {en}",
            f"{self.inputs:,} 份输入，最大有 {zh}",
        )


class GeneratorSearch:
    """A hunt uses it in the place of `FailureSearch`."""

    explanation = ()
    illustration = None
    is_complete = False
    """Nothing says that the generator makes the hardest inputs, so no program is accepted."""

    def __init__(self, referee: Referee, seed: int) -> None:
        self.trying = Text("the generator's inputs", "数据生成器的输入")
        self.progress = 0.0
        self._referee = referee
        self._generator = Generator(referee.setup, referee.programs)
        self._rng = Random(seed)
        self._seeds = count(self._rng.getrandbits(30))  # they all fit a C int
        self._plan = _planned_sizes(self._generator.smallest, self._generator.largest)
        self._done = 0
        self._too_large = math.inf
        """A size that the browser or this computer could not run the program on."""
        self._hashes: set[int] = set()
        self._undefined: _Tried | None = None
        self._failing: _Tried | None = None
        self._small, self._large, self._ran = _Reach(), _Reach(), _Reach()

    @property
    def undefined(self) -> Finding | None:
        return self._undefined and self._undefined.finding

    @property
    def slowest_pass(self) -> float:
        return self._referee.leads.most_taken[0]

    @property
    def is_cut_short(self) -> bool:
        return self._done < len(self._plan)

    @property
    def doubtful_size(self) -> int | None:
        """The size of the failing input, if it is large and nothing says that it is allowed."""
        setup = self._referee.setup
        if setup.has_format or "validator" in setup.programs or not self._failing:
            return None
        size = self._failing.made.size
        return size if size > _SMALL_SIZES[-1] else None

    def leads(self) -> list[Text]:
        return []

    def notes(self) -> list[Text]:
        return self._generator.notes()

    def rows(self, *, live: bool) -> list[Row]:
        referee = self._referee
        is_large = self._plan[self._done % len(self._plan)] > _SMALL_SIZES[-1]
        en, zh = self._ran.in_words()
        if referee.blamed_past is not None and referee.leads.slowest:
            taken = most_taken(referee)
            en, zh = f"at most {taken.en}, on {en}", f"最多用了 {taken.zh}；{zh}"

        def state(reach: _Reach, *, is_running: bool, is_whole: bool) -> State:
            if live:
                return "running" if is_running else "waiting"
            if not reach.inputs:
                return "not checked"
            return "passed" if is_whole and not self.is_cut_short else "partial"

        def answers(name: Text, reach: _Reach, *, is_running: bool, is_whole: bool) -> Row:
            if not referee.can_compare:
                return Row(name, "not checked", NO_TRUSTED_PROGRAM)
            extent = reach.in_words() if is_whole else with_the_reason(referee, reach.in_words())
            return Row(name, state(reach, is_running=is_running, is_whole=is_whole), extent)

        largest = max(self._plan)
        is_timed = self._ran.size == largest and referee.blamed_past is not None
        timing = state(self._ran, is_running=is_large, is_whole=is_timed)
        return [
            answers(SMALL_ANSWERS, self._small, is_running=not is_large, is_whole=True),
            Row(TIME_AND_MEMORY, timing, Text(en, zh)),
            answers(
                LARGE_ANSWERS,
                self._large,
                is_running=is_large,
                is_whole=self._large.size == largest,
            ),
        ]

    def run(self, clock: Clock) -> Running[Finding | None]:
        """The first failure, or else the first undefined behaviour. Called again, it goes on."""
        while not clock.is_up and (self.is_cut_short or clock.goes_past_the_plan):
            index = self._done % len(self._plan)
            size, is_first = self._plan[index], self._plan.index(self._plan[index]) == index
            checks = not self._undefined and (is_first or size <= _SMALL_SIZES[-1])
            if tried := (yield from self._try(size, checks=checks)):
                if tried.finding.is_failure or tried.finding.verdict == Verdict.CANNOT_RUN:
                    self._failing = tried
                    return tried.finding
                self._count(tried)
            self._done += 1
            by_plan = 0 if clock.goes_past_the_plan else self._done / len(self._plan)
            self.progress = max(clock.share, by_plan)
        self._generator.require_an_input()
        self._failing = self._undefined
        return self.undefined

    def reduce(self, finding: Finding) -> Running[Finding]:
        """The shortest input that fails alike, among those of a moment's more seeds."""
        if not self._failing or finding.verdict.is_a_limit:  # smaller sizes have just passed
            return finding
        clock, best = Clock(_SECONDS_FOR_A_SHORTER_INPUT), _Tried(self._failing.made, finding)
        with suppress(InputError):  # a helper program that breaks now takes nothing from the find
            for _ in range(_TRIES_FOR_A_SHORTER_INPUT):
                if clock.is_up:
                    break
                most = best.made.size
                size = self._rng.randint(max(self._generator.smallest, most // 2), most)
                tried = yield from self._try(size, checks=True, shorter_than=len(best.made.text))
                if tried and tried.finding.verdict == finding.verdict:
                    self._failing = best = tried
        return best.finding

    def _try(
        self, size: int, *, checks: bool, shorter_than: float = math.inf
    ) -> Running[_Tried | None]:
        """None if the next seed gives nothing new to run."""
        if size > self._generator.largest or size >= self._too_large:
            return None
        self.trying = Text(f"your generator, at size {size:,}", f"数据生成器，规模 {size:,}")
        made = yield from self._generator.input(next(self._seeds), size)
        if not made or len(made.text) >= shorter_than or hash(made.text) in self._hashes:
            return None
        self._hashes.add(hash(made.text))
        trusted = self._referee.trusted
        finding = yield from self._referee.judge(
            made.cases,
            "searching",
            checks=checks,
            text=made.text,
            compare=not trusted or trusted.may_answer(made.cases, made.text),
        )
        return _Tried(made, finding)

    def _count(self, tried: _Tried) -> None:
        made, finding = tried
        if finding.obstacle == Obstacle.SIZE:
            self._too_large = made.size
        if finding.obstacle:
            return
        if finding.verdict == Verdict.UNDEFINED:
            self._undefined = self._undefined or tried
        self._ran.add(tried)
        if finding.compared:
            (self._small if made.size <= _SMALL_SIZES[-1] else self._large).add(tried)


def _planned_sizes(smallest: int, largest: int) -> list[int]:
    def each(sizes: tuple[int, ...], times: int) -> list[int]:
        allowed = {min(max(size, smallest), largest) for size in sizes}
        return [size for size in sorted(allowed) for _ in range(times)]

    return [
        *each(_SMALL_SIZES, _SEEDS_AT_A_SMALL_SIZE),
        *each((*_LARGE_SIZES, largest), _SEEDS_AT_A_LARGE_SIZE),
        *each(_SMALL_SIZES, _LATER_SEEDS_AT_A_SMALL_SIZE),
    ]
