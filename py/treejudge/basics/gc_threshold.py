"""Tables and plans are a great many small lists and no cycle, so looking for one is wasted."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def rare_gc() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
