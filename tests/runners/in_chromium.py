"""The page's runners in Chromium, with no page around them, driven as the terminal's are."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.e2e.hosting import hosting
from treejudge.page.runs import describe_trial, excuse_compile_failure, read_run, read_traits
from treejudge.terminal.running.errors import CompileError, ProgramError

ROOT = Path(__file__).parents[2]

PREPARE = """async ([source, language]) => {
  window.runners = await import("./runners.js");
  window.signal = new AbortController().signal;
  window.program?.close();
  try {
    window.program = await runners.prepare(source, language, { signal, excuse });
    return { traits: program.traits };
  } catch (error) {
    if (error instanceof runners.CompileError) return { log: error.log };
    if (error instanceof runners.Unsupported) return { excuse: `${error.line}: ${error.text[0]}` };
    throw error;
  }
}"""
RUN = "async (trial) => runners.encodeRun(await program.run(runners.decodeTrial(trial), signal))"


class UnsupportedError(ProgramError):
    """The page says that the program cannot run there."""


class PageProgram:
    """Preparing another closes this one."""

    def __init__(self, page, source, language):
        self._page = page
        prepared = page.evaluate(PREPARE, [source, language])
        if "log" in prepared:
            raise CompileError(prepared["log"])
        if "excuse" in prepared:
            raise UnsupportedError(prepared["excuse"])
        self.traits = read_traits(prepared["traits"])

    def run(self, trial):
        return read_run(self._page.evaluate(RUN, describe_trial(trial)))


@contextmanager
def runners_page(browser, root=ROOT):
    """A blank page beside the files of the site that was last built."""
    [release] = (root / "py/treejudge/site").glob("release-*")
    with hosting(release) as host, browser.new_context() as context:
        host.spoiled["runners.js"] = 200, "text/javascript", _bundle(root, release)
        host.spoiled["blank.html"] = 200, "text/html", b""
        page = context.new_page()
        page.expose_function("excuse", lambda failure: excuse_compile_failure(**failure))
        page.goto(f"{host.url}blank.html")
        yield page


def _bundle(root, release):
    """With the constants that py/build_scripts/bundle.js defines."""
    runtime = [*release.glob("*.wasm"), *release.glob("*.data")]
    constants = {
        "RUNTIME_FILES": {file.name: file.stat().st_size for file in runtime},
        "COMPILER_FILES": {
            file.stem: {"size": file.stat().st_size, "hash": release.name}
            for file in release.glob("compiler/*.data")
        },
    }
    command = [
        shutil.which("esbuild", path=root / "node_modules/.bin"),
        *("static/runners/index.js", "--bundle", "--format=esm", "--loader:.py=text"),
        *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()),
    ]
    return subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=True).stdout
