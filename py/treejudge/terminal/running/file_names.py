"""The files that a program may open, going by its strings, since its runs cannot be watched."""

import re
from os.path import isdir
from pathlib import Path

_STRING = r'"(?P<double>(?:\\.|[^"\\\n])*)"'
_PYTHON_TOKEN = re.compile(
    rf"""#.*|(?s:\"{{3}}.*?\"{{3}}|'{{3}}.*?'{{3}})|{_STRING}|'(?P<single>(?:\\.|[^'\\\n])*)'"""
)
_C_TOKEN = re.compile(rf"//.*|/\*(?s:.*?)\*/|'(?:\\.|[^'\\])'|{_STRING}")
_ADJACENT_STRINGS = re.compile(r'(?<=[^"\\])"\s*"(?=[^"])')  # "tree" ".in"

_LONGEST_NAME = 250
_DATA_FILE = re.compile(  # tree.in, ../out.txt, /home/me/input
    r"(?:.*[/\\])?(?:[\w -][\w .-]*\.(?:in|inp|txt|dat|out|ans)|(?:in|out)(?:put)?\d*)", re.I
)
_OPENED = re.compile(r"""(?:open|fstream\s+\w+) *\( *r?["']([^"'\n]+)["']""")  # open("sample1")
_EXTENSION = re.compile(r"(?:%s|\{\w*\})?(\.(?:in|inp|txt))", re.IGNORECASE)
_FOLDER = re.compile(r"/\w|[A-Za-z]:[/\\]")  # /home/me, D:\oi
_STEM = re.compile(r"[\w-]{1,40}")
_IN_EXECUTABLE = re.compile(rb"""(?<![\w:./\\-])[\w:./\\-]{1,200}\.(?:in|inp|txt)(?=[\0"'])""")
_MOST_NAMES = 40
"""Each may become a file, which is written before every run."""


def names_in_code(code: str, source: Path) -> list[str]:
    """Too many do no harm. Comments are left out."""
    if source.suffix.lower() == ".py":
        tokens = _PYTHON_TOKEN.finditer(code)
    else:
        tokens = _C_TOKEN.finditer(_ADJACENT_STRINGS.sub("", code))
    strings = dict.fromkeys(token[token.lastgroup] for token in tokens if token.lastgroup)
    opened = set(_OPENED.findall(code))
    names = [
        string.replace("\\\\", "\\")
        for string in strings
        if len(string) <= _LONGEST_NAME and (string in opened or _DATA_FILE.fullmatch(string))
    ]
    # USACO's templates join the two, as in `setIO("cowland")` and `name + ".in"`.
    for extension in filter(None, map(_EXTENSION.fullmatch, strings)):
        names += [stem + extension[1] for stem in reversed(strings) if _STEM.fullmatch(stem)]
    # A name may be joined to a folder, as in `HOME + "out.txt"`.
    folders = [string.replace("\\\\", "\\") for string in strings if _FOLDER.match(string)]
    folders += [str(source.absolute().parent)] * ("__file__" in code)
    names += [str(Path(folder, name)) for folder in filter(isdir, folders) for name in names]
    return [name for name in names if not name.startswith("/dev/")][:_MOST_NAMES]


def names_in_executable(file: Path) -> list[str]:
    return [name.decode() for name in _IN_EXECUTABLE.findall(file.read_bytes())][:_MOST_NAMES]
