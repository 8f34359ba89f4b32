"""Set up a checkout, then open the page or run the tests. Needs Python 3.11+ and Node 20+.

python3 py/run.py [SERVE OPTIONS]        open the page
python3 py/run.py test [PYTEST OPTIONS]  run the tests
python3 py/run.py lint                   run the linters and type checkers
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def install_once(manifest: str, *arguments: str) -> None:
    """Run `pip install`, unless it has run since the manifest last changed."""
    wanted, stamp = (ROOT / manifest).read_bytes(), VENV / f"installed-{manifest}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing from {manifest}...", flush=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)
        stamp.write_bytes(wanted)


def set_up(*, for_development: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is how an older Python finds out
        sys.exit("Treejudge needs Python 3.11 or later.")
    if not shutil.which("npm"):
        sys.exit("Building Treejudge needs Node 20 or later: https://nodejs.org")
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    install_once("requirements-build.txt", "-r", "requirements-build.txt")
    if for_development:
        install_once("requirements-dev.txt", "-r", "requirements-dev.txt")
    run(PYTHON, "py/tools/build_site.py")
    install_once("pyproject.toml", "--no-build-isolation", "--editable", ".")
    run(PYTHON, "-m", "treejudge", "export", "build/site")


def main(arguments: list[str]) -> None:
    match arguments:
        case ["-h" | "--help"]:
            print(__doc__)
        case ["test", *options]:
            set_up(for_development=True)
            run(PYTHON, "-m", "pytest", *options)
        case ["lint"]:
            set_up(for_development=True)
            run(PYTHON, "-m", "ruff", "check")
            run(PYTHON, "-m", "ruff", "format", "--check")
            run(PYTHON, "-m", "mypy")
            run(shutil.which("npm") or "npm", "run", "--silent", "lint")
        case options:
            set_up(for_development=False)
            run(PYTHON, "-m", "treejudge", "serve", *options)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
