"""From what the user named to a Program."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from ...judging.runs import Traits
from .compiled import Compiled
from .compiler import language_of
from .errors import CompileError, ProgramError
from .file_names import names_in_executable
from .java import Java
from .process import STACK_BYTES, most_stack
from .program import Program
from .rust import Rust
from .script import Script
from .toolchain import split_words

_OTHER_SOURCES = {".py": Script, ".java": Java, ".rs": Rust}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For `prepare`. Windows may hold on to the files of a program that has just ended."""
    with TemporaryDirectory(prefix="treejudge-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def prepare(
    named: Path | str | Sequence[str], scratch: Path, *, checked_soon: bool = False
) -> Program:
    """A file, a command in one string, or a command's words. `scratch` outlasts the program."""
    own = Path(mkdtemp(dir=scratch)).absolute()
    if not isinstance(named, Path | str):
        return _command(named, own)
    file = Path(named)
    if os.name == "nt" and not file.exists() and Path(f"{file}.exe").exists():
        file = Path(f"{file}.exe")
    if not file.is_file():
        words = split_words(str(named))
        if words and (shutil.which(words[0]) or (words[1:] and not _is_source(file))):
            return _command(words, own)
        raise ProgramError(f"{named}: there is no such file")

    try:
        if language := language_of(file):
            return Compiled(file, language, own, checked_soon=checked_soon)
        if kind := _OTHER_SOURCES.get(file.suffix.lower()):
            return kind(file, own)
    except CompileError as error:
        raise ProgramError(f"{file} does not compile:\n{error}") from None
    if not _is_executable(file):
        raise ProgramError(
            f"{file} is neither a C, C++, Java, Python or Rust source nor an executable. "
            f'For another language, give its command in quotes, as in "node {file}"'
        )
    return _executable(file, [], own)


def _executable(file: Path, arguments: Sequence[str], scratch: Path) -> Program:
    with file.open("rb") as start:
        is_script = start.read(2) == b"#!" or file.suffix.lower() in (".bat", ".cmd")
    traits = Traits(
        " ".join([str(file), *arguments]),
        "command" if is_script else "executable",
        has_judges_stack=most_stack() >= STACK_BYTES,
        file_names=names_in_executable(file),
    )
    # It runs in an empty folder, from which the user's relative paths would lead nowhere.
    words = [str(Path(word).absolute()) if os.path.lexists(word) else word for word in arguments]
    return Program(traits, [str(file.absolute()), *words], scratch)


def _command(words: Sequence[str], scratch: Path) -> Program:
    first = words[0]
    found = shutil.which(first)
    if not found:
        if _is_source(Path(first)):
            raise ProgramError(f"{first} is a source, so give it alone, with no --")
        if shutil.which(f"./{first}"):
            raise ProgramError(f"{first} is not on the PATH; write ./{first}")
        raise ProgramError(f"{first} was not found, so `{' '.join(words)}` cannot be run")
    is_a_path = Path(first).name != first
    if is_a_path and (len(words) == 1 or Path(first).parent == Path()):  # such as ./a.out
        return _executable(Path(found), words[1:], scratch)
    if Path(first).stem == "java":  # its stack is an option, and small unless that is given
        traits = Traits(" ".join(words), "java", has_judges_stack="-Xss" in " ".join(words))
    else:
        traits = Traits(" ".join(words), "command", has_judges_stack=most_stack() >= STACK_BYTES)
    # Windows finds only an .exe by its bare name.
    command = [found, *words[1:]] if os.name == "nt" else words
    return Program(traits, command, scratch, in_users_folder=True)


def _is_source(path: Path) -> bool:
    return bool(language_of(path)) or path.suffix.lower() in _OTHER_SOURCES


def _is_executable(path: Path) -> bool:
    if os.name == "nt":
        return path.suffix.lower() in (".exe", ".com", ".bat", ".cmd")
    return os.access(path, os.X_OK)
