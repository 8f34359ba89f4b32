"""Makes Pyodide look to a program like CPython on a 64-bit judge, and says how the program ended.

interpreter.js calls `prepare` once, and then starts every run from a copy of the memory. So nothing
here has to be undone.
"""

import array
import json
import os
import signal
import sys
import threading
import traceback
import warnings
from collections import deque
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any

import judges_python  # type: ignore[import-not-found]

assert sys.platform != "win32"

PROGRAM = "program.py"
REPORT = Path("/dev/shm/report.json")
COMMAND = Path("/dev/shm/command.json")

_FRAMES_SHOWN = 8
_report: dict[str, object] = {}


def prepare() -> str:
    """Returns JSON: the program's syntax error, or null."""
    warnings.simplefilter("ignore", SyntaxWarning)
    source = Path(PROGRAM).read_bytes()
    try:
        compile(source, PROGRAM, "exec")
    except SyntaxError as error:
        found = {"line": error.lineno or 1, "column": error.offset or 1, "message": error.msg}
        log = "".join(traceback.format_exception_only(error))
        return json.dumps({"diagnostics": [found], "log": log})

    sys.setrecursionlimit(1000)
    judges_python.prepare_for(source)
    _widen()
    _allow_deep_stack_idioms()
    sys.excepthook = _crashed
    signal.signal(signal.SIGUSR1, _interrupted)
    return "null"


def start() -> None:
    command = json.loads(COMMAND.read_text())
    sys.argv = command["argv"]
    sys.modules["__main__"] = ModuleType("__main__")
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        # Each write to a descriptor is slow, so one for each line is made only if they are kept.
        buffering = 1 if name == "stderr" and command["keepsErrors"] else -1
        mode = "w" if descriptor else "r"
        stream = open(descriptor, mode, buffering, "utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if "random" in sys.modules:
        sys.modules["random"].seed()


def _widen() -> None:
    class WideArray(array.array):  # type: ignore[type-arg]
        def __new__(cls, typecode: str, *items: Any) -> Any:
            return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), *items)

    WideArray.__name__ = "array"
    vars(array).update(array=WideArray)
    vars(sys).update(maxsize=2**63 - 1)


def _allow_deep_stack_idioms() -> None:
    """Programs start a thread, or raise a resource limit, only to get a deeper stack."""
    real_start = threading.Thread.start

    def start_inline(thread: threading.Thread) -> None:
        if sys._getframe(1).f_globals["__name__"] != "__main__":
            real_start(thread)  # a pool needs real threads, so let it fail
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            if _cause(error)[0] != "crash":
                raise
            _describe(error, error.__traceback__)  # and the program goes on, to exit with 0

    threading.stack_size = lambda *_: 0
    threading.Thread.start = start_inline  # type: ignore[method-assign, assignment]
    threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]

    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)


def _crashed(_: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if not isinstance(error, SystemExit):  # Pyodide has these come here too
        _tell(ending=_cause(error)[0], status=1)
        _describe(error, trace)
    elif isinstance(error.code, int | None):
        _tell(status=(error.code or 0) % 256)
    else:
        _tell(status=1)
        print(error.code, file=sys.__stderr__)


def _describe(error: BaseException, trace: TracebackType | None) -> None:
    last: deque[TracebackType] = deque(maxlen=_FRAMES_SHOWN)
    line = None
    while trace:
        last.append(trace)
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == PROGRAM else line
        trace = trace.tb_next
    _, kind, *arguments = _cause(error)
    _tell(fault={"kind": kind, "arguments": arguments}, line=line)
    if isinstance(error, FileNotFoundError) and error.filename:
        _tell(missing=[str(error.filename)])
    traceback.print_exception(type(error), error, last[0] if last else None, file=sys.__stderr__)


def _cause(error: BaseException) -> tuple[str, ...]:
    """An Ending, a fault's Kind, and its arguments."""
    match error:
        # Python's own limit would stop the program on a judge too. The C stack would not.
        case RecursionError() if "Stack overflow" in str(error):
            return "stack", "STACK_OVERFLOW"
        case AssertionError():
            asserted = traceback.extract_tb(error.__traceback__)[-1].line or "assert"
            return "crash", "ASSERTION", str(error) or asserted.removeprefix("assert ")
        case MemoryError():
            return "memory", "OUT_OF_MEMORY"
        case ModuleNotFoundError(name=str(name)) if (
            name in judges_python.ON_SOME_JUDGES or name in sys.stdlib_module_names
        ):
            return "unsupported", "MISSING", name
        case OverflowError() if str(error).endswith(("C ssize_t", "C long")):
            return "unsupported", "NARROW_TYPE"
        case RuntimeError() if "start new thread" in str(error):
            return "unsupported", "MISSING", "threading"
    return "crash", "EXCEPTION", traceback.format_exception_only(error)[0].partition("\n")[0]


def _interrupted(*_: object) -> None:
    _tell(fault={"kind": "STILL_RUNNING"}, line=judges_python.running_line(PROGRAM))
    os._exit(1)


def _tell(**fields: object) -> None:
    """At once, since the program may end at any moment. types.d.ts describes the Report."""
    _report.update(fields)
    REPORT.write_text(json.dumps(_report))
