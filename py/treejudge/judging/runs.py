"""The contract with whatever runs programs: a Trial goes out, and the facts of a Run come back.

A runner decides nothing. static/runners/types.d.ts describes the same records.
"""

from collections.abc import Generator, Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeVar

from .faults import Fault

Role = Literal["mine", "trusted", "checker", "validator", "generator"]
Language = Literal["c", "cpp", "rust", "java", "python", "executable", "command"]

ERRORS_KEPT = 128 * 1024
"""A runner keeps this many bytes from the end of standard error."""

OWN_FOLDER = "./"
"""As an argument, it becomes the path of the folder whose files come back in `Run.written`."""


class Traits(NamedTuple):
    """What is known of a program once it is ready to run."""

    name: str
    language: Language
    source: str = ""
    has_checked_build: bool = False
    warnings: Sequence[Fault] = ()
    """The compiler's, where they could explain a wrong answer."""
    slowdown: float | None = 1.0
    """How many times longer it takes here than on this computer itself. None if that varies."""
    has_judges_stack: bool = True
    """If not, a right program can overflow it."""
    most_memory: int | None = None
    """The bytes that it can be given here, if that may be less than a judge gives."""
    can_catch: bool = True
    """If not, every exception that it throws ends it."""
    file_names: Sequence[str] = ()
    """The files that its code seems to open, from a runner that cannot see `Run.missing`."""


class Trial(NamedTuple):
    """One run of one program."""

    program: Role
    text: str
    """Its standard input."""
    seconds: float
    """The CPU time after which it is stopped. One that only waits is stopped too, but later."""
    memory_bytes: int
    """The touched memory past which it is stopped."""
    output_bytes: int
    checks: bool = False
    """Run the checked build, in place of the one that a judge would."""
    timed: bool = False
    """Its time and memory may be judged, so only the optimised build without checks will do."""
    files: Sequence[bytes] = ()
    """Each is written to a file, whose path is an argument: a checker's input, output, answer."""
    arguments: Sequence[str] = ()
    """They follow the paths of `files`."""
    keeps_errors: bool = True
    """If not, standard error is only counted, which in the page is far quicker."""
    input_names: Sequence[str] = ()
    """Files in its folder that hold the text too."""
    beside: "Trial | None" = None
    """Another program's, which is likely to be asked for next. A runner may start it now."""


class Ending(StrEnum):
    EXIT = "exit"
    """By its own choice, with any status."""
    CRASH = "crash"
    """By a signal, a trap, an uncaught exception, or a check that does not go on."""
    STACK = "stack"
    TIME = "time"
    MEMORY = "memory"
    """It was stopped at the trial's limit, or it asked for memory that was refused."""
    OUTPUT = "output"
    UNSUPPORTED = "unsupported"
    """It needs something that a judge has and this runner lacks."""


class Run(NamedTuple):
    ending: Ending
    output: bytes = b""
    """From a runner, standard output. From `Programs.run`, whatever a judge would read."""
    errors: str = ""
    """The end of standard error, however the run ended, if the trial keeps it."""
    status: int = 0
    seconds: float = 0.0
    """CPU time, with every thread and child."""
    memory_bytes: int = 0
    """The most that it touched, or 0 if that is not known."""
    faults: Sequence[Fault] = ()
    """In the order met. Unless it ended by EXIT or at a limit, the last is the cause."""
    checked: bool = False
    """Whether the checks were on, asked for or not. Then its time and memory prove nothing."""
    read_input: bool = True
    """False only if it is known never to have looked at its input."""
    error_bytes: int = 0
    """How much it wrote to standard error, kept or not."""
    written: Mapping[str, bytes] = MappingProxyType({})
    """The files that it wrote, by their paths from its folder."""
    missing: Sequence[str] = ()
    """The files that it was seen failing to open."""
    load: float = 1.0
    """Where `seconds` is by the wall clock: how many times longer other work made things take."""

    @property
    def text(self) -> str:
        return as_text(self.output)


def as_text(output: bytes) -> str:
    """Bytes that are not UTF-8 are spelled out, so that two outputs in GBK stay different."""
    return output.decode(errors="backslashreplace")


T = TypeVar("T")
Running = Generator[Trial, Run, T]
"""Work that has programs run for it, and then gives a T."""
