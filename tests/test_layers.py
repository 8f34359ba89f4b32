"""Python's imports point down the layers of docs/contributing/architecture.md."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import treejudge

PACKAGE = Path(treejudge.__file__).parent
MANUAL = (Path(__file__).parents[1] / "docs/contributing/architecture.md").read_text("utf-8")
TABLE = MANUAL[MANUAL.index("## Python") :].partition("\n\n|")[2].partition("\n\n")[0]
LAYERS = re.findall(r"^\| `(\w+)(?:/|\.py)`", TABLE, re.MULTILINE)

MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports_of(module):
    path = MODULES[module]
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            source = resolve_name("." * node.level + (node.module or ""), package)
            for name in node.names:
                yield f"{source}.{name.name}" if f"{source}.{name.name}" in MODULES else source


IMPORTS = {module: set(imports_of(module)) for module in MODULES}


def layer_of(module):
    """The package itself stands with the API, which is all that it holds."""
    return LAYERS.index([*module.split("."), "api"][1].replace("__main__", "terminal"))


def test_no_import_points_up():
    pairs = [(module, other) for module, others in IMPORTS.items() for other in others]
    assert len(pairs) > len(MODULES)
    assert [pair for pair in pairs if layer_of(pair[1]) > layer_of(pair[0])] == []


def test_no_modules_import_each_other_in_a_circle():
    """An import inside a function, or under TYPE_CHECKING, counts like any other."""
    TopologicalSorter(IMPORTS).prepare()


FOR_THE_HUNT = {"guessing", "templates", "judging", "hunting"}
SOLVE_IN_THE_PAGE = """
from types import SimpleNamespace
from treejudge.page.bridge import Bridge
bridge = Bridge(lambda: SimpleNamespace(to_bytes=sys.stdin.buffer.read), print)
print(bridge.solve({"id": 1, "size": 8}, None, {}, only_if_quick=False)["output"])"""


@pytest.mark.parametrize(
    "code",
    [
        "import treejudge; print(treejudge.solve('plants', sys.stdin.read()).output)",
        "from treejudge.terminal.main import main; sys.argv[1:] = ['solve', 'plants']; main()",
        SOLVE_IN_THE_PAGE,
    ],
    ids=["api", "terminal", "page"],
)
def test_solving_loads_neither_the_statement_reader_nor_the_hunt(code):
    at_exit = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    command = [sys.executable, "-c", at_exit + code]
    done = subprocess.run(command, input="1\n2\n0 1\n", capture_output=True, text=True, check=True)
    answer, *modules = done.stdout.split()
    loaded = {module.split(".")[1] for module in modules if module.startswith("treejudge.")}
    assert answer == "$100"
    assert "problems" in loaded
    assert not loaded & FOR_THE_HUNT


def test_the_lessons_need_nothing_of_the_hunt():
    lessons = [module for module in MODULES if module.startswith("treejudge.teaching")]
    needed = {other.split(".")[1] for module in lessons for other in IMPORTS[module]}
    assert "problems" in needed
    assert not needed & {"guessing", "hunting"}
