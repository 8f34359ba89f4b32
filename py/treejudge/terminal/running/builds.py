"""A C or C++ source's plain and checked executables."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from . import cache
from .compiler import Compiler, Source
from .compiler_warnings import suspicious
from .errors import CompileError
from .preprocessed import library_stamps
from .toolchain import in_background

T = TypeVar("T")


class Builds:
    def __init__(
        self, compiler: Compiler, source: Path, scratch: Path, *, checked_soon: bool
    ) -> None:
        """Waits for the plain build. With `checked_soon`, the checked one is made beside it."""
        self._compiler = compiler
        self._path = source
        self._checked: dict[str, Future[Path]] = {}
        preprocess = partial(compiler.preprocess, source)
        self.preprocessed = self._with_any_standard(preprocess, compiler.standards)
        """It stands for the source and all its headers."""
        self._source = Source(source, source.read_bytes(), library_stamps(self.preprocessed))
        digest = sha256(self.preprocessed.encode()).digest()  # it can be megabytes long
        key = [compiler.identity, digest, self._source.text, source.resolve()]
        self._folder = cache.folder_for(key, scratch)

        built = [each for each in compiler.standards if self._executable("plain", each).exists()]
        standards = built or compiler.standards
        if checked_soon:
            self._start_checked(standards[0])
        self._standard = self._with_any_standard(self._build_plain, standards)
        if checked_soon:
            self._start_checked(self._standard)
        self.plain = self._executable("plain", self._standard)
        self.warnings = suspicious(self.plain.with_name("log").read_text("utf-8"), source)

    def checked(self) -> Path:
        """Waits for the checked build. Raises CompileError if the compiler can make none."""
        return self._start_checked(self._standard).result()

    def _with_any_standard(self, work: Callable[[str], T], standards: Sequence[str]) -> T:
        errors: list[str] = []
        for standard in standards:
            try:
                return work(standard)
            except CompileError as error:
                errors.append(str(error))
        # The fewest errors come from the standard that it was written for, if the compiler has it.
        about_source = [error for error in errors if self._path.name in error] or errors
        raise CompileError(min(about_source, key=lambda error: error.count("error")))

    def _build_plain(self, standard: str) -> str:
        self._make("plain", standard, self._compiler.build_plain)
        return standard

    def _start_checked(self, standard: str) -> Future[Path]:
        if standard not in self._checked:
            build = partial(self._make, "checked", standard, self._compiler.build_checked)
            self._checked[standard] = in_background(build)
        return self._checked[standard]

    def _make(self, kind: str, standard: str, build: Callable[[Source, str, Path], str]) -> Path:
        """Each build has a folder, since a Mac keeps debug information beside the executable."""
        executable = self._executable(kind, standard)

        def fill(folder: Path) -> None:
            folder.mkdir()
            warnings = build(self._source, standard, folder / executable.name)
            (folder / "log").write_text(warnings, "utf-8")

        cache.make(executable.parent, fill)
        return executable

    def _executable(self, kind: str, standard: str) -> Path:
        return self._folder / f"{standard}-{kind}" / f"{kind}{'.exe' * self._compiler.for_windows}"
