"""The folder of public repositories that the cases are read from, as DIR/OWNER/NAME."""

import shlex
import subprocess
from functools import cache


def read(clones, repository, commit, path):
    """A file's bytes at a commit, whatever is checked out."""
    shown = _git(clones / repository, "cat-file", "blob", f"{commit}:{path}")
    if shown.returncode:
        raise FileNotFoundError(f"{repository} at {commit}: {shown.stderr.decode().strip()}")
    return shown.stdout


@cache
def commands_to_get(clones, repository, commit):
    """What to type to get a commit. Nothing if it is there."""
    folder = clones / repository
    if folder.is_dir() and not _git(folder, "cat-file", "-e", f"{commit}^{{commit}}").returncode:
        return ()
    quoted = shlex.quote(str(folder))
    return (
        f"git init --quiet {quoted}",
        f"git -C {quoted} fetch --depth=1 https://github.com/{repository} {commit}",
    )


def _git(folder, *arguments):
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
