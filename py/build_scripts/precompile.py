"""Runs inside Pyodide at build time, so that the page need not compile Python as it starts.

Compiling the modules that Pyodide and micropip import is most of a plain start.
"""

import marshal
import re
import sys
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNCHECKED_HASH = (1).to_bytes(4, "little")
"""PEP 552: a .pyc with this flag is trusted without a look at its source."""

_LEFT_OUT = re.compile(
    r"(_pyrepl|wsgiref|xml|xmlrpc)/|(ftplib|imaplib|mailbox|poplib|smtplib)\.py"
    r"|(_osx_support|_pydatetime|_pyio|modulefinder|pickletools|plistlib|pyclbr|tabnanny)\.py"
    r"|encodings/(cp(?!437)|iso|koi|mac)"
)
"""Of no use to the page or to a contest program, and the one file is short of room."""
_KEEP_ALL, _DROP_DOCSTRINGS = 0, 2


def _bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def _read(path: str) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: str, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)


def compile_library(stdlib: str, micropip: str, unpacked: str, target: str) -> None:
    """One archive of both, in which each module imported so far is bytecode.

    `unpacked` is the folder that micropip was imported from.
    """
    imported = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    used = {path.removeprefix(f"{root}/") for path in imported for root in (stdlib, unpacked)}
    files: dict[str, bytes] = {}
    for name, data in (_read(stdlib) | _read(micropip)).items():
        if _LEFT_OUT.match(name):
            continue
        level = _KEEP_ALL if "pyodide/" in name else _DROP_DOCSTRINGS  # Pyodide reads its own
        # zipimport finds a package with no __init__.py only by its folder's entry.
        files |= {f"{folder}/": b"" for folder in PurePosixPath(name).parents[:-1]}
        files |= {f"{name}c": _bytecode(data, name, level)} if name in used else {name: data}
    _write(target, files)


def compile_wheel(wheel: str, target: str) -> None:
    files = _read(wheel)
    folders = {name.rpartition("/")[0] for name in files if name.endswith("/__init__.py")}
    # A Python file outside a package is there to be read, as the lessons' solutions are.
    for name in [n for n in files if n.endswith(".py") and n.rpartition("/")[0] in folders]:
        files[f"{name}c"] = _bytecode(files.pop(name), name, _KEEP_ALL)
    _write(target, files)
