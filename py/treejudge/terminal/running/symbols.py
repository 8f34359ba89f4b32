"""Turn a checked build's addresses into source lines.

A sanitizer can do that itself, but takes many times as long as the run, on every run. Shrinking
meets the same few addresses again and again, so they are looked up here, once each.
"""

import re
import subprocess
from pathlib import Path

from .process import decode_message

_ADDRESS = re.compile(r"^ *#\d+ .*checked\+(0x[0-9a-f]+)\).*", re.MULTILINE)


class Symbols:
    def __init__(self, addr2line: str, executable: Path) -> None:
        section = ["--section=.text"] if executable.suffix == ".exe" else []
        self._command = [addr2line, "--addresses", "--inlines", *section, "-e", str(executable)]
        self._lines: dict[str, list[str]] = {}

    def fill_in(self, report: str) -> str:
        """The report, with its calls written as the sanitizer would have written them."""
        if unknown := sorted(set(_ADDRESS.findall(report)) - self._lines.keys()):
            done = subprocess.run([*self._command, *unknown], capture_output=True, check=False)
            found = re.split(r"^0x[0-9a-f]+\n", decode_message(done.stdout), flags=re.MULTILINE)
            self._lines |= {address: [] for address in unknown}
            self._lines |= zip(unknown, map(str.splitlines, found[1:]), strict=False)
        return _ADDRESS.sub(
            lambda call: "\n".join(f" #0 in call() {line}" for line in self._lines[call[1]]),
            report,
        )
