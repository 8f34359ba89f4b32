"""Makes a new CPython accept what judges' older versions, and their PyPy, do.

The terminal and the page both use this file. It is written for any version 3.
"""

import ast
import atexit
import gc
import io
import os
import re
import sys
import time
from _thread import get_ident
from contextlib import suppress
from functools import wraps
from importlib import import_module
from types import FrameType, ModuleType

TYPE_CHECKING = False  # importing `typing` would slow each run on Windows
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_REMOVED = set(
    "aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils dummy_threading "  # noqa: SIM905
    "formatter imghdr imp lib2to3 macpath mailcap msilib nis nntplib ossaudiodev parser pipes "
    "smtpd sndhdr spwd sre_compile sre_constants sre_parse sunau symbol telnetlib uu xdrlib".split()
)
"""Editors add imports of these to programs that never use them."""
ON_SOME_JUDGES = _REMOVED | set(
    "__pypy__ atcoder bitarray cython gmpy2 more_itertools networkx numba numpy resource scipy "  # noqa: SIM905
    "sortedcontainers sympy".split()
)
"""A program that lacks one of these here is not at fault."""
_HAS_SHORT_C_STACK = sys.platform == "emscripten" or sys.version_info[:2] in [(3, 12), (3, 13)]
_STREAM = io.IOBase.__mro__[1]
"""The base of all streams. Asking the abstract `IOBase` about each object is slow."""
_ACT_WHEN_IMPORTED = {"this", "antigravity", "idlelib", "tkinter", "turtle", "turtledemo"}


def prepare_for(source: bytes) -> None:
    os.environ["ONLINE_JUDGE"] = "1"
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    vars(time).setdefault("clock", time.process_time)
    vars(os).update(system=_without_pause(os.system))

    for name, members in _imports(ast.parse(source)):
        package = name.partition(".")[0]
        if package in _REMOVED or package == "pypyjit":
            _import_or_stand_in(name, members)
        elif package in getattr(sys, "stdlib_module_names", _RESTORERS.keys()):
            _import_ahead(name)
    if _HAS_SHORT_C_STACK and re.search(rb"lru_cache|functools\.cache|@cache\b", source):
        _cache_in_python()
    if hasattr(gc, "freeze"):  # so that a run neither walks nor copies the objects made so far
        gc.collect()
        gc.freeze()


def finish() -> None:
    """What a program can see of Python's shutdown, the whole of which takes longer than a run."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    _flush([sys.stdout, *(found for found in gc.get_objects() if issubclass(type(found), _STREAM))])
    sys.stdout = sys.__stdout__
    vars(sys).update(last_exc=None, last_value=None, last_traceback=None)
    sys.modules["__main__"] = ModuleType("__main__")
    gc.collect()
    _flush([sys.stdout, sys.stderr])


def running_line(script: str) -> "int | None":
    """The script's innermost line. Other threads come first, since the main one waits for them."""
    frames = sys._current_frames()
    for thread in sorted(frames, key=get_ident().__eq__):
        frame: FrameType | None = frames[thread]
        while frame and frame.f_code.co_filename != script:
            frame = frame.f_back
        if frame:
            return frame.f_lineno
    return None


def _flush(streams: "list[Any]") -> None:
    for stream in streams:
        with suppress(AttributeError, OSError, ValueError):  # it is closed, or for reading
            stream.flush()


def _imports(program: ast.AST) -> "Iterator[tuple[str, list[str]]]":
    for node in ast.walk(program):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, [alias.name for alias in node.names]


def _import_ahead(name: str) -> None:
    """Once, since an import can take longer than a hundred runs."""
    if name.partition(".")[0] not in _ACT_WHEN_IMPORTED:
        with suppress(ImportError):
            module = import_module(name)
            _RESTORERS.pop(name, lambda _: None)(module)


class _Absent(ModuleType):
    """It can be imported. Using it is the error that importing it would have been."""

    __all__ = __path__ = ()  # type: ignore[assignment]

    def __getattr__(self, name: str) -> "Any":
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __call__(self, *_: object, **__: object) -> None:
        package = self.__name__.partition(".")[0]
        raise ModuleNotFoundError("No module named " + repr(package), name=package)


def _import_or_stand_in(name: str, members: "list[str]") -> None:
    try:
        module = import_module(name)
    except ImportError:
        module = sys.modules[name] = _Absent(name)
        if "." in name:
            parent, _, child = name.rpartition(".")
            _import_or_stand_in(parent, [])
            setattr(sys.modules[parent], child, module)
    if isinstance(module, _Absent):
        vars(module).update(dict.fromkeys(members, module))
        if name == "pypyjit":  # only ever used to tune PyPy's compiler
            vars(module).update(set_param=lambda *_, **__: None)


def _cache_in_python() -> None:
    """A call from Python to Python takes no C stack, and `functools` has such a cache too."""
    functools = import_module("functools")
    assert functools.__spec__ and functools.__spec__.loader
    in_python = import_module("importlib.util").module_from_spec(functools.__spec__)
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = ModuleType("_functools")
    functools.__spec__.loader.exec_module(in_python)
    sys.modules["_functools"] = in_c
    vars(functools).update(_lru_cache_wrapper=in_python._lru_cache_wrapper)

    set_limit = sys.setrecursionlimit  # each level is now two calls
    vars(sys).update(setrecursionlimit=lambda limit: set_limit(min(2 * limit, 2**31 - 1)))
    sys.setrecursionlimit(sys.getrecursionlimit())


def _without_pause(system: "Callable[[str], int]") -> "Callable[[str], int]":
    return lambda command: 0 if command.lower().startswith("pause") else system(command)


def _taking_whole_floats(function: "Callable[..., Any]") -> "Callable[..., Any]":
    def whole(value: object) -> object:
        return int(value) if isinstance(value, float) and value.is_integer() else value

    @wraps(function)
    def lenient(*arguments: object, **named: object) -> "Any":
        try:
            return function(*arguments, **named)
        except TypeError:
            pass
        return function(*map(whole, arguments), **named)

    return lenient


def _restore_random(random: "Any") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        return
    sample = random.Random.sample

    def sample_any(self: object, population: "Any", *arguments: int, **named: object) -> "Any":
        ordered = tuple(population) if isinstance(population, _abc().Set) else population
        return sample(self, ordered, *arguments, **named)

    random.Random.sample = sample_any
    random.Random.randrange = _taking_whole_floats(random.Random.randrange)
    random.Random.randint = _taking_whole_floats(random.Random.randint)
    for name in ("sample", "randrange", "randint"):
        setattr(random, name, getattr(random.random.__self__, name))


def _restore_math(math: "Any") -> None:
    math.factorial = _taking_whole_floats(math.factorial)


def _restore_fractions(fractions: ModuleType) -> None:
    def gcd(a: int, b: int) -> int:
        while b:
            a, b = b, a % b
        return a

    vars(fractions).setdefault("gcd", gcd)


def _restore_collections(collections: ModuleType) -> None:
    for name in _abc().__all__:
        vars(collections).setdefault(name, vars(_abc()).get(name))


def _abc() -> "Any":
    return import_module("collections.abc")


_RESTORERS = {
    "collections": _restore_collections,
    "fractions": _restore_fractions,
    "math": _restore_math,
    "random": _restore_random,
}
