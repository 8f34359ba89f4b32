"""Read what the preprocessor makes of a C or C++ source."""

import re
from itertools import dropwhile, takewhile
from pathlib import Path

_LINE_MARKER = re.compile(r'# (?<![^\n]..)\d+ "(.*)"([ \d]*)$', re.MULTILINE)
"""As in `# 12 "a.cpp" 2`, on a line of its own. A `^` in front makes it three times as slow."""
_ENTERED = "1"
"""A marker has this flag alone where a header begins that is not the system's."""


def own_code(preprocessed: str) -> str:
    """The source's and its own headers', with macros expanded and no comments or skipped parts."""
    _, *pieces = _LINE_MARKER.split(preprocessed)
    sections = list(zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True))
    # A library's macro, such as `stdin`, is marked as the system's within the user's own file.
    own = {*pieces[:1], *(name for name, flags, _ in sections if flags.split() == [_ENTERED])}
    return "".join(text for name, _, text in sections if name in own)


def library_stamps(preprocessed: str) -> list[object]:
    """What changes whenever a file behind `<bits/stdc++.h>` does. Empty if that cannot be told."""
    names = [name for name, _ in _LINE_MARKER.findall(preprocessed)]
    onward = dropwhile(lambda name: not name.endswith("stdc++.h"), names)
    files = map(Path, dict.fromkeys(takewhile(lambda name: name != names[0], onward)))
    try:
        return [(file.absolute(), file.stat().st_mtime_ns) for file in files]
    except OSError:
        return []
