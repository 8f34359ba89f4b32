"""A Java source."""

import re
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...basics.limits import MEGABYTE
from ...judging.runs import Traits, Trial
from . import cache
from .errors import CompileError, ProgramError
from .program import Program, read_source
from .toolchain import call

_COMMENT_OR_LITERAL = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_BRACE_OR_PUBLIC_CLASS = re.compile(r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|enum|record)\s+(\w+)")
_MAIN_IN_CLASS_FILE = b"\x01\x00\x04main"
# A heap that starts small grows only with what is alive, so garbage is not taken for memory used.
_OPTIONS = ("-Xss256m", "-Xms32m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true")
_LEAST_HEAP = 32 * MEGABYTE


class Java(Program):
    source: Path

    def __init__(self, source: Path, scratch: Path) -> None:
        self.source = source
        found = shutil.which("javac")
        if not found:
            raise ProgramError(f"{source} needs javac, which is not on the PATH: install a JDK")
        javac = Path(found).resolve()
        text = read_source(source)
        name = _public_class(text) or "Main"
        key = [javac, javac.stat().st_mtime, text]
        build = partial(self._compile, javac, text, name)
        classes = cache.make(cache.folder_for(key, scratch) / "classes", build)
        # The `java` on the PATH may be an older one, which cannot run these classes.
        java = shutil.which("java", path=javac.parent) or "java"
        command = [java, *_OPTIONS, "-cp", str(classes), self._main_class(classes, name)]
        super().__init__(Traits(str(source), "java", text), command, scratch)

    def _command_for(self, trial: Trial) -> Sequence[str]:
        java, *rest = self._command
        return [java, f"-Xmx{max(trial.memory_bytes, _LEAST_HEAP) // MEGABYTE}m", *rest]

    def _compile(self, javac: Path, text: str, name: str, classes: Path) -> None:
        """A copy, since a file must have the name of its public class, which judges see to."""
        copy = classes.with_name(f"{name}.java")
        copy.write_text(text, "utf-8")
        classes.mkdir()
        quickly = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"]
        try:
            call([javac, *quickly, "-encoding", "UTF-8", "-cp", classes, "-d", classes, copy])
        except CompileError as error:
            raise CompileError(str(error).replace(str(copy), str(self.source))) from None

    def _main_class(self, classes: Path, public: str) -> str:
        files = [
            file for file in classes.rglob("*.class") if _MAIN_IN_CLASS_FILE in file.read_bytes()
        ]
        if not files:
            raise ProgramError(f"{self.source} has no class with a main method")
        best = min(files, key=lambda file: (file.stem != public, "$" in file.stem, file))
        return ".".join(best.relative_to(classes).with_suffix("").parts)


def _public_class(text: str) -> str | None:
    depth = 0
    for found in _BRACE_OR_PUBLIC_CLASS.finditer(_COMMENT_OR_LITERAL.sub(" ", text)):
        if found[1] and depth == 0:
            return found[1]
        depth += {"{": 1, "}": -1}.get(found[0], 0)
    return None
