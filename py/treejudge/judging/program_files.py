"""The files that a program opens in place of its standard streams, as NOIP and USACO ask."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from ..basics.errors import InputError
from ..basics.language import Text
from .runs import Run, Traits

_NEARBY = re.compile(r"(?:(?:\.\.|\w+)/){0,2}[\w -][\w .-]*")  # tree.in, ../data/in.txt
_FULL_PATH = re.compile(r"/(?!dev/|proc/)|[A-Za-z]:[/\\]")  # /home/me/in.txt, D:\oi\in.txt
_FOR_OUTPUT = re.compile(r"(?:\A|[\W_])(?:out|output|ans)(?:[\W_\d]|\Z)", re.IGNORECASE)
_FOR_DEBUGGING = re.compile(r"(?:\A|[\W_])(?:(?:std|c)?err|errors?|log|debug)(?:[\W_\d]|\Z)", re.I)
# As in `if (argc > 1) freopen(...)` and `if "ONLINE_JUDGE" not in os.environ`.
_OPENS_ON_REQUEST = re.compile(
    r"\b(?:getenv|environ|getProperty|env::var|args\.length|argc\s*[>=!]|len\(sys\.argv|cfg!?\()"
)


def may_open_files(traits: Traits) -> bool:
    return bool(traits.file_names or re.search("open|fstream", traits.source))


def input_names(traits: Traits, run: Run) -> list[str]:
    """The files that must hold the input, going by a run that was given none.

    Many templates read a file only if it is there, and then print more. So a program that has
    read its standard input gets no file.
    """
    if run.read_input:
        return []
    names = (PureWindowsPath(name).as_posix() for name in [*traits.file_names, *run.missing])
    return [name for name in names if _NEARBY.fullmatch(name) and not _is_for_output(name)]


def judged_output(run: Run, *, reads_a_file: bool) -> bytes:
    """What a judge would read. One that gives a file reads a file, whatever else is printed."""
    if run.output and not reads_a_file:
        return run.output
    likely = [name for name in run.written if _is_for_output(name)]
    if not likely and not run.output:
        likely = [name for name in run.written if not _FOR_DEBUGGING.search(name)]
    if not likely:
        return run.output
    return run.written[
        max(likely, key=lambda name: (name.endswith(".out"), len(run.written[name])))
    ]


def refuse_before_running(traits: Traits) -> None:
    """A full path leads out of the program's folder, to a file that a run could overwrite."""
    _refuse_full_paths(traits, filter(_is_within_reach, _always_opened(traits)))


def refuse_after_running(traits: Traits, run: Run) -> None:
    """A full path to a file that is not here does no harm, unless the run failed for lack of it."""
    if not run.read_input:
        _refuse_full_paths(traits, [*run.missing, *_always_opened(traits)])
    elif not run.output:
        _refuse_full_paths(traits, filter(_is_for_output, run.missing))


def _always_opened(traits: Traits) -> Sequence[str]:
    return () if _OPENS_ON_REQUEST.search(traits.source) else traits.file_names


def _refuse_full_paths(traits: Traits, names: Iterable[str]) -> None:
    if name := next(filter(_FULL_PATH.match, names), None):
        en = f"{traits.name} opens your own {name}, and no judge has that file. Remove the line"
        zh = f"{traits.name} 打开了你自己的文件 {name}，评测机上没有这个文件。请删去这一行"
        if traits.language in ("c", "cpp"):
            en += ", or put it inside #ifndef ONLINE_JUDGE"
            zh += "，或把它放进 #ifndef ONLINE_JUDGE"
        raise InputError(Text(f"{en}.", f"{zh}。"))


def _is_within_reach(name: str) -> bool:
    path = Path(name)
    return path.is_file() or (_is_for_output(name) and path.parent.is_dir() and not path.is_dir())


def _is_for_output(name: str) -> bool:
    return bool(_FOR_OUTPUT.search(PureWindowsPath(name).name)) and not name.endswith(".in")
