"""Runs inside Pyodide at build time, so that the page need not compile Python as it starts.

Compiling the modules that Pyodide and micropip import is most of a plain start.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNCHECKED_HASH = (1).to_bytes(4, "little")
"""PEP 552: a .pyc with this flag is trusted without a look at its source."""


def _bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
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
        # zipimport finds a package with no __init__.py only by its folder's entry.
        files |= {f"{folder}/": b"" for folder in PurePosixPath(name).parents[:-1]}
        files |= {f"{name}c": _bytecode(data, name)} if name in used else {name: data}
    _write(target, files)


def compile_wheel(wheel: str, target: str) -> None:
    files = _read(wheel)
    sources = [name for name in files if name.endswith(".py")]
    _write(target, files | {cache_from_source(s): _bytecode(files[s], s) for s in sources})
