"""A set is NAME.toml, which lists its cases, and NAME.py, which runs them."""

import argparse
import sys
import tomllib
from importlib import import_module
from pathlib import Path

from tests.evaluation.clones import commands_to_get

SETS = {file.stem: file for file in sorted(Path(__file__).parent.glob("*.toml"))}
PARTS = ("tuned", "unseen")


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python3 py/run.py evaluate")
    parser.add_argument("set", nargs="?", choices=SETS, help="default: each in turn")
    parser.add_argument("ids", nargs="*", metavar="CASE", help="default: all")
    parser.add_argument(
        "--clones",
        type=Path,
        default=Path("build/clones"),
        metavar="DIR",
        help="holds each repository as DIR/OWNER/NAME; default: %(default)s",
    )
    parser.add_argument("--part", choices=PARTS, help="the manual's figures are those of unseen")
    return parser.parse_intermixed_args()


def chosen_cases(name, ids, part):
    cases = tomllib.loads(SETS[name].read_text("utf-8"))["case"]
    if unknown := set(ids) - {case["id"] for case in cases}:
        sys.exit(f"{name} has no case {', '.join(sorted(unknown))}")
    return [c for c in cases if (not ids or c["id"] in ids) and part in (None, c["part"])]


def main():
    """Runs the cases that are at hand, and exits with 1 if any is not."""
    arguments = parse_arguments()
    clones, commands = arguments.clones.resolve(), []
    for name in [arguments.set] if arguments.set else SETS:
        cases, present = chosen_cases(name, arguments.ids, arguments.part), []
        for case in cases:
            needed = commands_to_get(clones, case["repository"], case["commit"])
            commands += needed
            if not needed:
                present.append(case)
        print(f"\n### {name}: {len(present)} of {len(cases)} cases are at hand\n", flush=True)
        if present:
            import_module(f"tests.evaluation.{name}").evaluate(present, clones)
    if commands:
        sys.exit("\n".join(["\nTo get the missing cases:", *dict.fromkeys(commands)]))


main()
