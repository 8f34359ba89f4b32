"""Builds are kept between commands, in the user's cache folder."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_SOURCES_KEPT = 30


def folder_for(key: object, scratch: Path) -> Path:
    """For the builds of one source. `scratch` serves if the cache cannot be written."""
    try:
        return keep(entry("builds", key), _SOURCES_KEPT)
    except (OSError, RuntimeError):  # the latter if there is no home folder
        return scratch


def entry(kind: str, key: object) -> Path:
    return home() / kind / hashlib.sha256(repr(key).encode()).hexdigest()[:20]


def keep(folder: Path, most: int) -> Path:
    """Makes an entry or marks it as used, and leaves only the `most` last used of its kind."""
    folder.mkdir(parents=True, exist_ok=True)
    folder.touch()
    with suppress(FileNotFoundError):  # another command is tidying too
        by_age = sorted(folder.parent.iterdir(), key=lambda other: other.stat().st_mtime)
        for old in by_age[:-most]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def make(path: Path, build: Callable[[Path], object]) -> Path:
    """Has `build` write the file or folder, unless it is there."""
    if not path.exists():
        # Moved into place when whole, since another command may be after the same build.
        with TemporaryDirectory(dir=path.parent, ignore_cleanup_errors=True) as folder:
            unfinished = Path(folder, path.name)
            build(unfinished)
            try:
                unfinished.replace(path)
            except OSError:
                if not path.exists():
                    raise
    return path


def home() -> Path:
    """Treejudge's own folder in the cache. It may not exist yet."""
    if chosen := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(chosen, "treejudge").absolute()
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "treejudge"
