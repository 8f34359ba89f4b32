"""The command line's entry. It imports next to nothing, so Ctrl+C is caught from the start."""

import sys

_INTERNAL_FAULT = 70
"""EX_SOFTWARE of sysexits.h. Python's own 1 would read as a failed verdict."""
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        from ..basics.gc_threshold import rare_gc  # noqa: PLC0415

        with rare_gc():  # importing makes many objects, and no garbage
            from .commands import run_command  # noqa: PLC0415

        return run_command(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        print("stopped", file=sys.stderr)
        return _INTERRUPTED
    except Exception:
        sys.excepthook(*sys.exc_info())
        print("This is a fault in Treejudge, and says nothing of your program.", file=sys.stderr)
        return _INTERNAL_FAULT
