"""Find the user's own line among those that a crash's report names."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ...judging.faults import Fault, Kind

_PYTHON_CALL = re.compile(r'^ +File "(.+)", line (\d+)', re.MULTILINE)
_JAVA_CALL = re.compile(r"^\tat (?!javax?\.|jdk\.|sun\.).*\.java:(\d+)\)", re.MULTILINE)
_NATIVE_LINE = re.compile(
    r"^(?P<check>.+?):(\d+)(?::\d+)?: runtime error: "  # a sanitizer's check
    r"|^ *#\d+ .*?in (?P<call>.+?):(\d+)(?::\d+)?(?: \(discriminator \d+\))?$"
    r"|^.*?: (?P<glibc>.+?):(\d+): .*Assertion `"
    r"|^Assertion failed: .*, file (?P<assertion>.+), line (\d+)"
    r"|^File: (?P<mingw>.+), Line (\d+)"
    r"|^thread '.* panicked at (?:'.*', )?(?P<rust>.+?):(\d+):\d+:?$",
    re.MULTILINE,
)
_LIBRARY_FOLDERS = {"include", "lib", "Lib", "site-packages", "libsanitizer"}
_LONGEST_LINE = 160


def locate(fault: Fault, report: str, source: Path | None) -> Fault:
    """At the innermost of the user's lines or, for a recursion, at the one that repeats most."""
    lines = [(path, line) for path, line in _lines_named(report, source) if _is_users(path, source)]
    if not lines:
        return fault
    recursion = fault.kind is Kind.STACK_OVERFLOW
    return at_line(fault, *(Counter(lines).most_common(1)[0][0] if recursion else lines[0]))


def at_line(fault: Fault, path: Path, line: int) -> Fault:
    written = b"".join(path.read_bytes().splitlines()[line - 1 : line])
    source = written.decode("utf-8-sig", errors="replace").strip()
    if len(source) > _LONGEST_LINE:
        source = source[:_LONGEST_LINE] + "..."
    path = path.resolve()
    shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return fault._replace(file=str(shown), line=line, source=source)


def _lines_named(report: str, source: Path | None) -> Iterator[tuple[Path, int]]:
    """Innermost first."""
    for name, line in reversed(_PYTHON_CALL.findall(report)):
        yield Path(name), int(line)
    if source and source.suffix == ".java":  # a copy was compiled, perhaps under another name
        yield from ((source, int(line)) for line in _JAVA_CALL.findall(report))
    for found in _NATIVE_LINE.finditer(report):
        name, line = filter(None, found.groups())
        # Only a space parts a function from its file, and either may hold spaces.
        words = name.split(" ")
        for start in range(len(words)):
            if _exists(path := Path(" ".join(words[start:]))):
                yield path, int(line)
                break


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # too long for a name
        return False


def _is_users(path: Path, source: Path | None) -> bool:
    if not _exists(path) or path.resolve().is_relative_to(Path(__file__).resolve().parent):
        return False
    home = (source.parent if source else Path()).resolve()
    return not _LIBRARY_FOLDERS & (set(path.resolve().parts) - set(home.parts))
