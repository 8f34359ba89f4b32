"""Set up a checkout, then open the page or run the tests. Needs Python 3.11+ and Node 20+.

python3 py/run.py [SERVE OPTIONS]         open the page
python3 py/run.py quick [PYTEST OPTIONS]  run the quick tests: no browser, no compiler
python3 py/run.py test [PYTEST OPTIONS]   run all the tests
python3 py/run.py lint                    run the linters and type checkers
python3 py/run.py benchmark OPTIONS       measure the page and the terminal: see its --help
python3 py/run.py evaluate OPTIONS        measure on other people's work: see its --help
python3 py/run.py pictures                retake the manual's pictures
"""

import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# An older Python gets here only if it can parse the whole file: so no `match` or `:=` below.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Treejudge needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = (PYTHON, "-m", "pytest", "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal")
TOOLS = {
    "benchmark": "tests.benchmark",
    "evaluate": "tests.evaluation",
    "pictures": "tests.pictures",
}


def run(*command: str | Path) -> None:
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status:
        sys.exit(status)


def venv_works() -> bool:
    try:
        pip = subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True, check=False)
    except OSError:
        return False
    return pip.returncode == 0


def install_once(manifest: str, *arguments: str) -> None:
    """Run `pip install`, unless it has run since the manifest changed or the checkout moved."""
    wanted, stamp = (ROOT / manifest).read_bytes() + bytes(ROOT), VENV / f"installed-{manifest}"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing from {manifest}...", flush=True)
        options = ["--quiet", "--disable-pip-version-check", "--no-compile"]  # little is imported
        run(PYTHON, "-m", "pip", "install", *options, *arguments)
        stamp.write_bytes(wanted)


def install_tools() -> None:
    if not shutil.which("npm"):
        sys.exit("Building Treejudge needs Node 20 or later: https://nodejs.org")
    if not venv_works():
        venv.create(VENV, clear=True, with_pip=True)
    install_once("requirements-build.txt", "-r", "requirements-build.txt")


def install_development_tools() -> None:
    install_once("requirements-dev.txt", "-r", "requirements-dev.txt")


def set_up(*, for_development: bool) -> None:
    install_tools()
    with ThreadPoolExecutor() as meanwhile:
        installing = [meanwhile.submit(install_development_tools)] if for_development else []
        run(PYTHON, "py/build_scripts/build_site.py")
    for task in installing:
        task.result()
    install_once("pyproject.toml", "--no-build-isolation", "--editable", ".")


def quick_tests(options: list[str]) -> None:
    install_tools()
    install_development_tools()
    os.environ["PYTHONPATH"] = str(ROOT / "py")  # installing the package would build the page
    run(
        PYTHON,
        "-c",
        "from build_scripts.build_site import install_node_modules; install_node_modules()",
    )
    run(*PYTEST, "--ignore=tests/e2e", "-m", "not slow", *options)


def lint() -> None:
    with ThreadPoolExecutor() as meanwhile:
        page = meanwhile.submit(run, shutil.which("npm") or "npm", "run", "--silent", "lint")
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        for platform in ("linux", "win32", "darwin"):  # each skips the code for the others
            cache = f"--cache-dir=.mypy_cache/{platform}"
            run(PYTHON, "-m", "mypy", f"--platform={platform}", cache)
    page.result()


def main(arguments: list[str]) -> None:
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
    elif command == "quick":
        quick_tests(arguments[1:])
    elif command == "test":
        set_up(for_development=True)
        run(*PYTEST, *arguments[1:])
    elif command == "lint":
        set_up(for_development=True)
        lint()
    elif command in TOOLS:
        set_up(for_development=True)  # or it would use whichever page was built last
        run(PYTHON, "-m", TOOLS[command], *arguments[1:])
    else:
        set_up(for_development=False)
        run(PYTHON, "-m", "treejudge", "export", "build/site")
        run(PYTHON, "-m", "treejudge", "serve", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
