"""The user's C or C++ compiler, and the flags of a plain and of a checked build."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from . import compiler_warnings
from .errors import CompileError, ProgramError
from .precompiled import Header, starts_with_library
from .toolchain import Said, call, is_windows, split_words, stack_options

_SUPPORT = Path(__file__).with_name("support")


class Language(NamedTuple):
    name: str
    compiler_variable: str
    flags_variable: str
    compilers: tuple[str, ...]
    standards: tuple[str, ...]
    """Judges offer several, and a program may compile under only one."""


C = Language("c", "CC", "CFLAGS", ("gcc", "clang", "cc"), ("gnu11",))
# More compilers know C++20 and C++23 by their drafts' names.
CPP = Language(
    "c++", "CXX", "CXXFLAGS", ("g++", "clang++"), ("gnu++17", "gnu++2a", "gnu++2b", "gnu++14")
)

_LIBRARY_CHECKS = (
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
)
# An array of length 0, a memset of nothing and -1 << 2 are undefined, but harm no one.
_SANITIZERS = (
    "-fsanitize=address,undefined",
    "-fno-sanitize=vla-bound,nonnull-attribute,shift-base,vptr,alignment",
    "-fno-sanitize-recover=all",
)
# Errors in Clang, of which GCC only warns.
_AS_LENIENT_AS_GCC = ("-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal")
# Built for Windows, testlib's validators demand CRLF. Every input here has LF alone.
_TESTLIB_READS_LF = ("-UFOR_WINDOWS", "-DFOR_LINUX=")
_ERROR_IN_CODE = re.compile(r":\d+:\d+: error: ")
"""As in `a.cpp:3:1: error: ...`. A faulty precompiled header gives a fatal or an internal one."""
_PAUSES = re.compile(rb'\bsystem\s*\(\s*"pause', re.IGNORECASE)
_INSERTED_CHECKS = "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,shift,return"


class Source(NamedTuple):
    path: Path
    text: bytes
    library: Sequence[object]
    """The stamps of the files behind `<bits/stdc++.h>`, if it includes that."""


class Checks(NamedTuple):
    """The flags of a checked build."""

    compiling: Sequence[str]
    linking: Sequence[str]


def language_of(source: Path) -> Language | None:
    if source.suffix == ".c":
        return C
    return CPP if source.suffix.lower() in (".c", ".cpp", ".cc", ".cxx", ".c++") else None


class Compiler:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._command = _command(language)
        self._flags = split_words(os.environ.get(language.flags_variable, ""))
        self._target = self._call("-dumpmachine").output
        version = self._call("--version").output
        self.is_clang = "clang" in version  # as is g++ on a Mac
        self.for_windows = is_windows(self._target)
        chosen = [flag[5:] for flag in self._flags if flag.startswith("-std=")]
        self.standards = chosen[-1:] or language.standards
        ours = sorted([*Path(__file__).parent.glob("*.py"), *_SUPPORT.rglob("*.[ch]")])
        self.identity = [*self._command, *self._flags, version, *map(Path.read_bytes, ours)]
        """All that a build depends on, but for the source."""

    def tool(self, name: str) -> str | None:
        """One of the programs that came with this compiler."""
        return shutil.which(self._call(f"-print-prog-name={name}").output.strip())

    def preprocess(self, source: Path, standard: str) -> str:
        flags = [*self._shared_flags(standard), *_last_resorts(source)]
        return self._call(*flags, "-E", *self._input(source)).output

    def build_plain(self, source: Source, standard: str, executable: Path) -> str:
        """Returns the warnings."""
        flags = ["-O2", *compiler_warnings.FLAGS, *self._shared_flags(standard)]
        return self._compile(source, flags, [], self._link(source, executable))

    def build_checked(self, source: Source, standard: str, executable: Path) -> str:
        """With the most checks that this compiler has, which only building tells."""
        *better, fewest = self._possible_checks(source)
        for checks in better:
            with suppress(CompileError):
                return self._build_with(checks, source, standard, executable)
        return self._build_with(fewest, source, standard, executable)

    def _build_with(self, checks: Checks, source: Source, standard: str, executable: Path) -> str:
        code = executable.with_suffix(".o")
        flags = [*self._shared_flags(standard), "-Og", "-gdwarf-4", "-g1", "-w", *checks.compiling]
        first = [_SUPPORT / "containers.h"] if self.language is CPP else []
        warnings = self._compile(source, flags, first, ["-c", "-o", code])
        flags = [*self._flags, "-g0", "-w", *checks.linking]
        self._call(
            code, *flags, *self._input(_SUPPORT / "checks.c"), *self._link(source, executable)
        )
        # A Mac's linker leaves the line numbers in the object file, and notes only its path.
        if "darwin" in self._target and (dsymutil := self.tool("dsymutil")):
            with suppress(CompileError):  # the checks still work without lines
                call([dsymutil, executable])
        code.unlink()
        return warnings

    def _compile(
        self, source: Source, flags: list[str], first: list[Path], output: Sequence[str | Path]
    ) -> str:
        """The `first` headers come before the source. Returns the warnings."""

        def compile_after(headers: list[Path]) -> str:
            included = [word for header in headers for word in ("-include", header)]
            searched = _last_resorts(source.path)
            return self._call(
                *flags, *searched, *included, *self._input(source.path), *output
            ).errors

        header = self._header(source, flags, first)
        if not header:
            return compile_after(first)
        if ready := header.find():
            try:
                return compile_after([ready])
            except CompileError as error:
                if _ERROR_IN_CODE.search(str(error)):
                    raise
        warnings = compile_after(first)
        # Only now is it known that the standard is the right one, and a ready header faulty.
        if ready:
            header.discard()
        header.compile_at_exit()
        return warnings

    def _header(self, source: Source, flags: list[str], first: list[Path]) -> Header | None:
        """One header in place of the `first` ones and the library, where that means the same."""
        includes_more = any(re.match("--?(include|imacros)", flag) for flag in self._flags)
        if includes_more or not (source.library and starts_with_library(source.text)):
            return None
        names = [*(f'"{header.as_posix()}"' for header in first), "<bits/stdc++.h>"]
        text = "".join(f"#include {name}\n" for name in names)
        command = [*self._command, *flags, *_last_resorts(source.path)]
        return Header(text, command, [self.identity, flags, source.library])

    def _possible_checks(self, source: Source) -> Iterator[Checks]:
        library = [*_LIBRARY_CHECKS, "-fno-omit-frame-pointer"]
        if b"_GLIBCXX_DEBUG" in source.text:
            library.append("-DTREEJUDGE_OWN_DEBUG_MODE")
        if not self.for_windows:
            # Recent kernels may load a relocatable program where the sanitizer has its heap.
            fixed = ["-no-pie"] if "linux" in self._target else []
            yield Checks([*library, *_SANITIZERS], [*_SANITIZERS, *fixed])
        for inserted in ([_INSERTED_CHECKS], []):
            yield Checks([*library, *inserted], ["-DTREEJUDGE_NO_SANITIZER"])

    def _shared_flags(self, standard: str) -> list[str]:
        lenient = _AS_LENIENT_AS_GCC if self.is_clang else ()
        return ["-DONLINE_JUDGE", f"-std={standard}", *lenient, *self._flags, *_TESTLIB_READS_LF]

    def _input(self, source: Path) -> list[str | Path]:
        return ["-x", self.language.name, source, "-x", "none"]

    def _link(self, source: Source, executable: Path) -> list[str | Path]:
        stack = stack_options(self._target)
        # Not -pthread: it defines a macro, and GCC would then ignore the precompiled header.
        flags = [",".join(["-Wl", *stack])] if stack else ["-lm", "-lpthread"]
        if self.for_windows and "msvc" not in self._target:
            flags.append("-static")  # or it may load the DLLs of another MinGW on the PATH
        pauses = _PAUSES.search(source.text)
        no_pause = self._input(_SUPPORT / "no_pause.c") if pauses else []
        return [*no_pause, *flags, "-o", executable]

    def _call(self, *arguments: str | Path) -> Said:
        return call([*self._command, *arguments])


def _last_resorts(source: Path) -> list[str]:
    """Where to look for a header that the compiler lacks."""
    return [f"-idirafter{folder}" for folder in (source.parent, _SUPPORT / "include")]


def _command(language: Language) -> list[str]:
    variable = language.compiler_variable
    if chosen := os.environ.get(variable, "").strip():
        # A path may hold spaces.
        command = [chosen] if shutil.which(chosen) else split_words(chosen)
        if not shutil.which(command[0]):
            raise ProgramError(f"{variable} names {command[0]}, which was not found")
        return command
    for name in language.compilers:
        if shutil.which(name):
            return [name]
    raise ProgramError(
        f"no {language.name.upper()} compiler was found: put {' or '.join(language.compilers)} "
        f"on the PATH, set {variable}, or give an executable in place of the source"
    )
