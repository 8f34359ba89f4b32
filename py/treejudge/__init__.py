"""Exact solvers for UVa 12452 (`plants`) and Sicily 1219 (`redblack`).

The public API is `solve`, `Result` and `InputError`. The modules beneath are private.
"""

TYPE_CHECKING = False  # importing `typing` would widen the moment in which Ctrl+C is not caught
if TYPE_CHECKING:
    from .api import Result, solve
    from .basics.errors import InputError

__version__ = "3.0.0"
__all__ = ["InputError", "Result", "solve"]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that the command can catch Ctrl+C before anything loads."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api  # noqa: PLC0415
    from .basics import errors  # noqa: PLC0415

    return getattr(errors if name == "InputError" else api, name)
