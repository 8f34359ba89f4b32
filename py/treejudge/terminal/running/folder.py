"""The folder that a program runs in, where it may open files in place of its standard streams."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_LONG_AGO = (10**9, 10**9)
"""The times given to an input file, by which it is told from one that a run wrote."""


class Folder:
    """Every run finds it as the first did. Even `../../out.txt` is in the scratch folder."""

    def __init__(self, scratch: Path) -> None:
        self.path = scratch / "run" / "in" / "here"
        self._root = scratch / "run"
        self._folders: set[str] = set()
        self._keep(self.path)

    def reset(self, names: Sequence[str], text: str) -> None:
        """Leaves only these files, each with the text."""
        for entry in self._entries():
            with suppress(OSError):  # Windows may hold on to a file for a moment
                (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry)
        for name in names:
            file = Path(os.path.normpath(self.path / name))
            self._keep(file.parent)
            file.write_bytes(text.encode())
            os.utime(file, _LONG_AGO)

    def written(self, most_bytes: int) -> dict[str, bytes]:
        files = {}
        for path in self._sizes():
            with path.open("rb") as file:
                files[Path(os.path.relpath(path, self.path)).as_posix()] = file.read(most_bytes)
        return files

    def largest_file(self) -> int:
        return max(self._sizes().values(), default=0)

    def _keep(self, folder: Path) -> None:
        if str(folder) not in self._folders:
            folder.mkdir(parents=True, exist_ok=True)
            chain = [folder, *folder.parents]
            self._folders.update(str(each) for each in chain if each.is_relative_to(self._root))

    def _sizes(self) -> dict[Path, int]:
        """Of the files that the run wrote."""
        sizes = {}
        for entry in self._entries():
            with suppress(OSError):  # it has just been removed
                found = os.stat(entry)  # noqa: PTH116 - on Windows an entry's own is out of date
                if entry.is_file() and found.st_mtime != _LONG_AGO[1]:
                    sizes[Path(entry)] = found.st_size
        return sizes

    def _entries(self) -> list[os.DirEntry[str]]:
        entries = [entry for folder in self._folders for entry in os.scandir(folder)]
        return [entry for entry in entries if entry.path not in self._folders]
