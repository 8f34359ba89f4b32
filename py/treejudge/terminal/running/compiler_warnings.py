"""The compiler's warnings that could explain a wrong answer."""

import re
from pathlib import Path

from ...judging.complaints import warnings_to_show
from ...judging.faults import Fault, Kind
from .source_lines import at_line

FLAGS = ("-Wformat", "-Wreturn-type", "-Wuninitialized", "-Wsequence-point", "-Warray-bounds")
"""The rest of those below are on by default."""

_WARNING = re.compile(
    r"^(.+?):(\d+):\d+: ?[^:：\n]+[:：] ?(.+) \[-W([\w+-]+)=?\d?\]$", re.MULTILINE
)
_SUSPICIOUS = re.compile(
    "format|format-insufficient-args|return-type|(?:maybe-|sometimes-)?uninitialized"
    "|sequence-point|unsequenced|array-bounds|aggressive-loop-optimizations"
    "|overflow|integer-overflow|constant-conversion|shift-count-overflow"
    "|return-local-addr|return-stack-address"
)


def suspicious(log: str, source: Path) -> list[Fault]:
    return warnings_to_show(
        at_line(Fault(Kind.WARNING, [message]), source, int(line))
        for name, line, message, option in _WARNING.findall(log)
        if _SUSPICIOUS.fullmatch(option) and Path(name).name == source.name
    )
