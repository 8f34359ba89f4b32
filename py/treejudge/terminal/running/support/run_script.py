"""Runs a script as a judge's Python would: `run_script.py SCRIPT [ARGUMENT...]`.

This folder's files are run by the user's Python, of any version 3.
"""

# ruff: noqa: PTH120, PTH123 - importing pathlib would slow each run on Windows

import builtins
import os
import signal
import sys
from types import CodeType, ModuleType

import judges_python  # type: ignore[import-not-found]

if sys.platform == "win32":
    _STOP = signal.SIGBREAK
else:
    _STOP = signal.SIGUSR1


def load(script: str) -> CodeType:
    """All that can be done before a fork."""
    with open(script, "rb") as file:
        source = file.read()
    del sys.path[0]
    sys.path.append(os.path.dirname(os.path.realpath(script)))  # no judge has your own random.py
    judges_python.prepare_for(source)
    sys.path.insert(0, sys.path.pop())
    return compile(source, script, "exec")


def run(code: CodeType, command: "list[str]") -> None:
    """Never returns."""
    sys.argv = command
    signal.signal(_STOP, lambda *_: _tell_line(code.co_filename))
    status = _execute(code)
    judges_python.finish()
    os._exit(status)


def _tell_line(script: str) -> None:
    """For a run that is out of time, written as a traceback is. endings.py reads it."""
    line = judges_python.running_line(script)
    if line:
        os.write(2, os.fsencode(f'\nStill running:\n  File "{script}", line {line}\n'))
    os._exit(1)


def _execute(code: CodeType) -> int:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=builtins)
    try:
        exec(code, vars(module))
    except SystemExit as asked:
        if asked.code is None or isinstance(asked.code, int):
            return (asked.code or 0) % 256
        print(asked.code, file=sys.stderr)
    except BaseException as error:
        theirs = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(theirs), theirs)
    else:
        return 0
    return 1


if __name__ == "__main__":
    _kept = sys.modules["__main__"]  # or replacing it would clear this file's names
    run(load(sys.argv[1]), sys.argv[1:])
