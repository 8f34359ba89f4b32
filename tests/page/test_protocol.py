"""The page's type declarations, held against what Python really takes and sends.

Each message becomes a TypeScript literal of its declared type, so tsc refuses a field that is
missing, unknown or of another kind.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from tests.page.page import SETTINGS, TRAITS, fault
from tests.programs import output_of
from tests.samples import PLANTS, REDBLACK, TRAP, game_input, plants_input, random_game

STATIC = Path(__file__).parents[2] / "static"
DECLARATIONS = {
    "Protocol": "engine/protocol",
    "ToolCalls": "find-my-bug/calls",
    "Plants": "problems/plants/types",
    "RedBlack": "problems/redblack/types",
    "Teaching": "teaching/types",
    "Tree": "problems/tree/index.js",
}
SUMS = "n=1..9 q=1..2; values -9..9; edges 1..5; q lines vertex 1..3"
SUM_INPUT = "2 1\n4 5\n1 2 3\n2 1\n"
TREE = plants_input(TRAP)


def solving(page):
    for text in (PLANTS, "Sample Input\n" + REDBLACK, "1\n3\n1 2\n2 3\n", "x", "3\n1 2\n1 3\n"):
        page.solve(text)
        page.call("repair", text, problem="plants", rules=None)
    page.solve(game_input(random_game(Random(1), 30)), only_if_quick=True)
    page.call("read_rules", problem="plants", rules="all:1")
    yield from (("Protocol.Progress", report) for report in page.progress)


def lessons(page):
    def lesson(kind, problem, text, **options):
        return f"Protocol.Scene<{kind}>", page.draw(problem, text, **options)

    bare = [{"vertex": vertex, "plant": -1, "forced": True} for vertex in (0, 1)]
    for pins in ([], bare[:1], bare):
        yield lesson("Plants.Lesson", "plants", TREE, pins=pins)
        yield "Plants.Working", page.ask("plants", TREE, {"vertex": 1}, pins=pins)
    for step in (1, 20):
        yield "Plants.Working", page.ask("plants", TREE, {"step": step})
    yield lesson("RedBlack.Lesson", "redblack", REDBLACK)
    for moves in ([], [1], [3, 2]):
        yield "RedBlack.Game", page.ask("redblack", REDBLACK, {"moves": moves, "hints": True})
    yield "Protocol.Scene<Tree.Lesson>", page.draw_case(SUMS, SUM_INPUT)["scene"]

    for name, problem, text, topic in [
        ("Code", "plants", plants_input([(0, 1), (1, 2)]), "code"),
        ("Search", "redblack", REDBLACK, "search"),
    ]:
        kind, scene = lesson(f"Teaching.{name}Lesson", problem, text, topic=topic)
        yield kind, scene
        for step in range(scene["lesson"][topic]["steps"] + 1):
            yield f"Teaching.{name}Step", page.ask(problem, text, {"step": step}, topic=topic)
    for table in ("0 1 1\n1 5 5\n2 0 100\n", "nonsense"):
        reply = page.ask("plants", TREE, {"table": table, "case": 0}, topic="table")
        yield 'Teaching.ShownTable["reply"]', reply
    for name, problem, text in [("Plants", "plants", PLANTS), ("RedBlack", "redblack", REDBLACK)]:
        shown = f"Teaching.ShownExercise<{name}.Lesson>"
        scene = page.draw(problem, text, topic="exercise")
        entries = {blank["name"]: "100" for blank in scene["lesson"]["exercise"]["blanks"]}
        yield f'{shown}["scene"]', scene
        yield f'{shown}["reply"]', page.ask(problem, text, {"entries": entries}, topic="exercise")
        yield "Teaching.AnswerKey", page.ask(problem, text, {}, topic="exercise")


def tools(page):
    plants = {"problem": "plants", "rules": None}
    page.call("defaults")
    for typed in (SUMS, "3\n1 2\n1 3\n"):
        page.call("describe_format", format=typed.replace("9", "9?"), samples=[SUM_INPUT])
    page.call("read_statement", text=SUM_INPUT)
    page.hunt(
        "tree", SUMS, mine=lambda _: {"output": "1", "errors": "1: dp=3"}, trusted=lambda _: "2"
    )
    page.hunt("plants", mine=lambda _: {"ending": "crash", "faults": [fault("DIVISION")]})
    page.compare(PLANTS, "$100\n175\n")
    batch = page.call("batch", **plants)
    page.call("compare_batch", output=output_of("plants", "no-starfruit", batch), **plants)
    page.generate(SUMS)
    page.validate(SUMS, SUM_INPUT)
    page.call("template", format=SUMS, role="checker")
    page.call("excuse_compile_failure", errors=[], log="undefined symbol: fork")
    page.call("keep_hunting", **SETTINGS, **plants, tolerance="", programs={"mine": TRAITS})
    page.suite(SUMS, trusted=lambda _: "1\n")
    page.call("check_settings", tolerance="", inputs=[], **plants)
    frozen = json.loads((STATIC.parent / "tests/e2e/frozen-v2.json").read_text("utf-8"))
    of_the_programs = ("program", "language", "trusted", "trustedLanguage")
    told = {k: v for k, v in frozen["served"]["report"].items() if k not in of_the_programs}
    since_then = {"illustration": None, "advice": [], "trustedMessage": "", "unread": []}
    since_then["conditional"] = False
    page.call("read_report", report=told | since_then)


def calls(page):
    """Without `input`, in which the engine puts a size in the place of the blob."""
    yield "Record<keyof Protocol.Calls, true>", {name: True for name, _, _ in page.calls}
    for name, request, reply in page.calls:
        fields = {field: value for field, value in request.items() if field != "input"}
        yield f'Omit<Protocol.Calls["{name}"][0], "input">', fields
        yield f'Protocol.Calls["{name}"][1]', reply


def type_errors(messages, folder):
    imports = [
        f"import type * as {name} from {json.dumps(str(STATIC / path))};"
        for name, path in DECLARATIONS.items()
    ]
    checks = {f"({json.dumps(value)}) satisfies {kind};" for kind, value in messages}
    lines = [*imports, *sorted(checks)]
    (folder / "sent.ts").write_text("\n".join(lines))
    settings = {
        "extends": str(STATIC.parent / "tsconfig.json"),
        "compilerOptions": {"types": [], "checkJs": False},
        "include": ["sent.ts"],
        "exclude": [],
    }
    (folder / "tsconfig.json").write_text(json.dumps(settings))
    tsc = shutil.which("tsc", path=STATIC.parent / "node_modules/.bin")
    result = subprocess.run([tsc], cwd=folder, capture_output=True, encoding="utf-8", check=False)
    errors = re.findall(r"^sent.ts\((\d+),(\d+)\): (.*)", result.stdout, re.MULTILINE)
    assert bool(errors) == bool(result.returncode), result.stdout + result.stderr
    return [f"{cause} At: {lines[int(row) - 1][int(at) - 1 :][:60]}" for row, at, cause in errors]


@pytest.mark.usefixtures("every_report")
def test_every_call_is_as_declared(page, tmp_path):
    tools(page)
    messages = [*solving(page), *lessons(page), *calls(page)]
    errors = type_errors(messages, tmp_path)
    assert not errors, "\n".join(errors)


def test_a_missing_an_unknown_and_a_mistyped_field_are_each_caught(page, tmp_path):
    reply = page.solve(PLANTS)
    spoiled = [{"output": ""}, reply | {"extra": 1}, reply | {"notices": ["one language"]}]
    messages = [('Protocol.Calls["solve"][1]', value) for value in [reply, *spoiled]]
    assert len(type_errors(messages, tmp_path)) == len(spoiled)
