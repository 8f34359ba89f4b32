"""Precompile `<bits/stdc++.h>`, which takes most of the time that a contest program compiles in.

Precompiling takes three times as long as one build, so no command waits for it or shares the
processor with it. The command that first wants a header leaves a process behind that makes it.
"""

import atexit
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from . import cache

_HEADERS_KEPT = 4
"""A plain and a checked one for two standards. GCC 12 writes 100 to 160 MB for each."""

# Anything else before it, such as a #define or a #pragma, could change what the library means.
# A backslash could join the next line to a comment.
_STARTS_WITH_LIBRARY = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:\s|//[^\r\n\\]*+|/\*[^\\]*?\*/)*+#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
)


def starts_with_library(source: bytes) -> bool:
    return bool(_STARTS_WITH_LIBRARY.match(source))


class Header(NamedTuple):
    """GCC and Clang both take `-include NAME` from `NAME.gch`, if there is such a file."""

    text: str
    command: Sequence[str]
    """The compiler with its flags."""
    key: object
    """All else that it depends on."""

    def find(self) -> Path | None:
        """What to include, once it is precompiled."""
        with suppress(OSError, RuntimeError):
            if _compiled(path := self._path()).exists():
                cache.keep(path.parent, _HEADERS_KEPT)
                return path
        return None

    def discard(self) -> None:
        with suppress(OSError):
            _compiled(self._path()).unlink()

    def compile_at_exit(self) -> None:
        with suppress(OSError, RuntimeError):
            cache.keep((path := self._path()).parent, _HEADERS_KEPT)
            cache.make(path, lambda unfinished: unfinished.write_text(self.text, "utf-8"))
            atexit.register(_start_compiling, path, self.command)

    def _path(self) -> Path:
        return cache.entry("headers", [self.text, self.key]) / "library.h"


def _compiled(header: Path) -> Path:
    return header.with_suffix(".h.gch")


def _start_compiling(header: Path, command: Sequence[str]) -> None:
    """At most once a day, so that a compiler that cannot do it is not asked after every hunt."""
    with suppress(OSError):
        header.with_name(f"tried-{datetime.now(UTC).date()}").touch(exist_ok=False)
        subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, header, *command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _compile(header: Path, command: Sequence[str]) -> None:
    unfinished = header.with_name("unfinished")
    subprocess.run([*command, "-x", "c++-header", header, "-o", unfinished], check=True)
    unfinished.replace(_compiled(header))


if __name__ == "__main__":
    _compile(Path(sys.argv[1]), sys.argv[2:])
