"""Write a file without losing what was there, unless Treejudge itself put it there."""

import re
from codecs import BOM_UTF16_LE
from contextlib import suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from .files import tell, write_bytes
from .running import cache

_JUDGE_INPUT = re.compile(rb"(?:\xef\xbb\xbf)?\s*-?\d+\s[^#;={}()<>\0]*")
"""A number first, and nothing that code has: "3\\n1 2\\n1 3\\n"."""
_BYTES_LOOKED_AT = 4096
"""A source or an executable shows what it is long before this."""
_ANSWER_SUFFIXES = (".out", ".ans")


def require_replaceable(name: str) -> None:
    """Refuses a name that is surely a mistake, such as a source's."""
    if name == "-":
        return
    file = Path(name)
    if not file.parent.is_dir() or file.is_dir():
        raise OSError(f"{file} cannot be written")
    if _would_be_missed(file) and not _JUDGE_INPUT.fullmatch(_start_of(file) + b"\n"):
        raise OSError(f"{file} is not judge input, so --output will not replace it")


def write_output(name: str, content: bytes) -> None:
    """Writes an input, to standard output for `-`. An answer to the earlier one is taken away."""
    if name == "-":
        write_bytes(content)
        return
    file = Path(name)
    for answer in [] if holds(file, content) else answers_beside(file):
        _make_way(answer)
    write_file(file, content)


def write_file(file: Path, content: bytes) -> None:
    if not holds(file, content):
        if _would_be_missed(file):
            _make_way(file)
        file.write_bytes(content)
    with suppress(OSError):  # without the record, the next write only keeps a copy too many
        _record(file).parent.mkdir(parents=True, exist_ok=True)
        _record(file).write_bytes(sha256(content).digest())


def answers_beside(file: Path) -> list[Path]:
    """The files that would be taken for this input's answer. An executable a.out is none."""
    named = (file.with_suffix(suffix) for suffix in _ANSWER_SUFFIXES)
    return [each for each in named if each != file and each.is_file() and _is_text(each)]


def holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def is_ours(file: Path) -> bool:
    """Whether it is as Treejudge wrote it."""
    with file.open("rb") as opened:
        return holds(_record(file), file_digest(opened, sha256).digest())


def _make_way(file: Path) -> None:
    """A file that someone else wrote or changed gets a new name."""
    if not _would_be_missed(file):
        file.unlink()
        return
    names = (Path(f"{file}.bak{number or ''}") for number in count())
    backup = file.rename(next(name for name in names if not name.exists()))
    tell(f"notice: what {file} held is now in {backup}")


def _would_be_missed(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0 and not is_ours(file)


def _is_text(file: Path) -> bool:
    """UTF-16, which Windows PowerShell writes, is the only text with zero bytes."""
    start = _start_of(file)
    return b"\0" not in start or start.startswith(BOM_UTF16_LE)


def _start_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(_BYTES_LOOKED_AT)


def _record(file: Path) -> Path:
    """Holds the hash of what Treejudge last wrote to that file."""
    return cache.home() / "written" / sha256(bytes(file.resolve())).hexdigest()[:32]
