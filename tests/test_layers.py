"""Python's imports point down the layers of docs/architecture.md."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import treejudge

PACKAGE = Path(treejudge.__file__).parent
MANUAL = (Path(__file__).parents[1] / "docs/architecture.md").read_text("utf-8")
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
