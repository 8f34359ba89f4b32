"""The user's own generator. It is run as `PROGRAM SEED SIZE`, and prints one input."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text
from ..basics.limits import INPUT_BYTES
from ..reading.reader import Reader
from ..reading.tidy import unix_lines
from .endings import has_whole_output, what_happened
from .helpers import helper_trial
from .programs import BrokenProgramError, Programs
from .runs import Ending, Running
from .setup import Setup

_LARGEST_WITHOUT_A_FORMAT = 100_000
"""Most tree problems allow this many vertices."""
_SECONDS = 10.0
_GIVING_UP = (Ending.TIME, Ending.MEMORY, Ending.OUTPUT)
_SIZE_WITH_MANY_TREES = 8
_SEEDS_TO_SHOW_VARIETY = 5
"""Five random trees of eight vertices are never all alike."""


class Generated(NamedTuple):
    text: str
    cases: Sequence[Case]
    """Empty where there is no format."""


class Generator:
    def __init__(self, setup: Setup, programs: Programs) -> None:
        self._format = setup.problem.format if setup.has_format else None
        self._programs = programs
        sizes = self._format.sizes() if self._format else (1, _LARGEST_WITHOUT_A_FORMAT)
        self.smallest, self.largest = sizes[0], sizes[-1]
        """The sizes to ask for. The largest comes down if the generator cannot manage it."""
        self._gave_up: Text | None = None
        self._first_breach: BrokenProgramError | None = None
        self._made = self._left_out = 0
        self._outputs: dict[int, list[int]] = {}
        """By size, the hash of each output, until two of them differ."""
        self._varies = False

    def input(self, seed: int, size: int) -> Running[Generated | None]:
        """None if it is past the format's limits, or too large for the generator."""
        trial = helper_trial("generator", "")._replace(
            seconds=_SECONDS, output_bytes=INPUT_BYTES, arguments=(str(seed), str(size))
        )
        run = yield from self._programs.run(trial)
        if run.ending in _GIVING_UP and self._made and size > _SIZE_WITH_MANY_TREES:
            self.largest, self._gave_up = size // 2, _on(seed, size, what_happened(run))
            return None
        if not has_whole_output(run):
            raise InputError(_on(seed, size, what_happened(run)))
        if not run.output.strip():
            raise InputError(_on(seed, size, Text("printed nothing", "没有任何输出")))
        text = unix_lines(run.text)
        self._require_variety(size, text)
        return self._read(text, seed, size)

    def require_an_input(self) -> None:
        if self._first_breach and not self._made:
            raise self._first_breach

    def notes(self) -> Iterator[Text]:
        if self._gave_up:
            en, zh = self._gave_up
            yield Text(f"No larger size was asked for once {en}", f"{zh}此后未再加大规模。")
        if self._first_breach:
            en, zh = (each.partition("\n")[0] for each in self._first_breach.text)
            count, made = self._left_out, self._left_out + self._made
            yield Text(
                f"{count:,} of {made:,} inputs were left out. For one, {en}",
                f"{made:,} 份输入中略过了 {count:,} 份。例如，{zh}",
            )

    def _read(self, text: str, seed: int, size: int) -> Generated | None:
        def misfit(error: InputError) -> BrokenProgramError:
            what = Text(
                f"printed an input that the format does not allow ({error.text.en})",
                f"输出的数据不符合输入格式（{error.text.zh}）",
            )
            return BrokenProgramError(_on(seed, size, what), text)

        reader = Reader(self._format, text) if self._format else None
        try:
            cases = list(reader or ())
        except InputError as error:
            raise misfit(error) from None
        if breach := reader and reader.cursor.first_breach:
            self._first_breach = self._first_breach or misfit(breach)
            self._left_out += 1
            return None
        self._made += 1
        return Generated(text, cases)

    def _require_variety(self, size: int, text: str) -> None:
        if self._varies:
            return
        outputs = self._outputs.setdefault(size, [])
        outputs.append(hash(text))
        self._varies = outputs[-1] != outputs[0]
        has_room = size >= min(_SIZE_WITH_MANY_TREES, self.largest)
        if not self._varies and has_room and len(outputs) >= _SEEDS_TO_SHOW_VARIETY:
            reason = Text(
                "the generator prints the same input for every seed. It is run as "
                "`PROGRAM SEED SIZE`, so seed its random numbers with its first argument.",
                "数据生成器对每个种子都输出同一份数据。它的运行方式是 `程序 种子 规模`，"
                "请用第一个参数作为随机数种子。",
            )
            raise BrokenProgramError(reason, text)


def _on(seed: int, size: int, what: Text) -> Text:
    return Text(
        f"the generator, given the seed {seed} and the size {size}, {what.en}.",
        f"数据生成器在种子为 {seed}、规模为 {size} 时{what.zh}。",
    )
