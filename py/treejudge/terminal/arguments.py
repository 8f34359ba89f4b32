"""The commands and their options."""

# Only the commands that generate load the generators, for their defaults.
# ruff: noqa: PLC0415

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from .. import __version__
from ..problems.registry import PROBLEMS, all_problems

_DEFAULT = "default: %(default)s"
_PROGRAM = "a C, C++, Python, Java or Rust source, or an executable"
_WITHOUT_A_SOLVER = ("brute", "checker", "tolerance", "statement")
_FORMAT_SOURCES = ("format", "statement", "generator")
_TEMPLATE_ROLES = ("trusted", "validator", "checker", "generator")


def parse_arguments(argv: list[str]) -> Namespace:
    """Exits with 2 on bad usage."""
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["serve", *argv]
    action, *rest = argv
    if action not in _COMMANDS:
        _overview().parse_args([action])  # prints the help or the error, and exits
    summary, add_arguments = _COMMANDS[action]
    parser = ArgumentParser(f"treejudge {action}", description=summary)
    add_arguments(parser)

    if "--" not in rest:
        given = parser.parse_intermixed_args(rest)  # so that a FILE may follow an option
    elif action == "stress":
        given = parser.parse_intermixed_args(rest[: rest.index("--")])
        if given.program:
            parser.error("give your program as PROGRAM or after --, not both")
        given.program = rest[rest.index("--") + 1 :]
    else:
        given = parser.parse_args(rest)
    given.action = action
    if misuse := _misuse(given):
        parser.error(misuse)
    return given


def _misuse(given: Namespace) -> str | None:
    if "problem" not in given or given.action == "template":
        return None
    problem = all_problems()[given.problem]
    for other in all_problems().values():
        if other is not problem and other.rules and vars(given).get(other.rules.flag) is not None:
            return f"--{other.rules.flag} applies only to the problem {other.name}"
    used = [name for name in _WITHOUT_A_SOLVER if vars(given).get(name) is not None]
    if problem.solver and used:
        return f"--{used[0]} is not needed: Treejudge knows the answers of {problem.name}"
    sources = [name for name in _FORMAT_SOURCES if name in given]
    if not problem.solver and not any(vars(given)[name] for name in sources):
        return f"{problem.name} needs {' or '.join(f'--{name}' for name in sources)}"
    if {"checker", "tolerance"} <= set(used):
        return "--tolerance does not apply with --checker, which alone decides"
    if (
        "tolerance" in used
        and "brute" not in used
        and not (vars(given).get("input") or given.statement)
    ):
        return "--tolerance needs --brute, --statement or --input, whose numbers it compares with"
    if given.action == "stress" and not given.program:
        return f"stress needs your program, as in: stress {problem.name} mine.cpp"
    if given.action == "check" and given.input == given.output == "-":
        return "the input and the output cannot both be standard input"
    return None


def _overview() -> ArgumentParser:
    parser = ArgumentParser(
        "treejudge",
        description="Find the smallest tree that a program fails on. Solve and draw UVa 12452 "
        "(plants) and Sicily 1219 (redblack). With no command, opens the page.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, (summary, _) in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _serve(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="0 picks a free one")
    parser.add_argument("--no-open", action="store_true", help="only print the address")


def _stress(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s PROBLEM [OPTIONS] (PROGRAM | -- COMMAND...)"
    _problem(parser, "the format, limits, samples and tolerance")
    parser.add_argument("program", nargs="?", metavar="PROGRAM", help=_PROGRAM)
    _jury(parser, "for one run; default: the format's, or 2 for compiled code and else 10")
    parser.add_argument(
        "--memory-limit",
        type=_positive,
        metavar="MB",
        help="default: the format's, or 256 for compiled code and else 1024",
    )
    parser.add_argument(
        "--input",
        action="append",
        default=[],
        metavar="FILE",
        help="try it first; a .out or .ans beside it is its answer; may be repeated",
    )
    parser.add_argument(
        "--seconds",
        type=_positive,
        metavar="N",
        help="hunt for this long; default: until the planned inputs have run, or about a minute",
    )
    _seed(parser)
    _output(parser, "the failing input")
    parser.add_argument("--open", action="store_true", help="show the failure drawn in the page")


def _solve(parser: ArgumentParser) -> None:
    _problem(parser)
    _file(parser)
    parser.add_argument("--json", action="store_true", help="add each plan or line of play")


def _check(parser: ArgumentParser) -> None:
    _problem(parser)
    parser.add_argument("input")
    parser.add_argument("output", help="- for standard input")


def _gen(parser: ArgumentParser) -> None:
    from ..generating.generate import DEFAULT_SIZE, MIXED, SHAPE_NAMES

    _problem(parser, "the format", needs_answers=False)
    parser.add_argument("--shape", choices=SHAPE_NAMES, default=MIXED, help=_DEFAULT)
    parser.add_argument(
        "--size", type=int, metavar="N", help=f"the size of a case; default: {DEFAULT_SIZE}"
    )
    parser.add_argument("--cases", type=int, metavar="T", help="default: 1")
    _validator(parser)
    _seed(parser)
    _output(parser, "the input")


def _validate(parser: ArgumentParser) -> None:
    _problem(parser, "the format", needs_answers=False)
    _file(parser)


def _suite(parser: ArgumentParser) -> None:
    _problem(parser, "the format, samples and tolerance")
    _folder(parser)
    _jury(parser, "for one run of the trusted program; default: 10")
    _seed(parser)


def _template(parser: ArgumentParser) -> None:
    parser.add_argument("role", choices=_TEMPLATE_ROLES)
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--format", metavar="TEXT", help="the input format, or a file that holds it"
    )
    source.add_argument("--statement", metavar="FILE", help="a copied statement, for its format")
    _output(parser, "the program")
    parser.set_defaults(problem="tree")


def _problem(parser: ArgumentParser, statement: str = "", *, needs_answers: bool = True) -> None:
    """And an option for each one's rules. Where there is a solver, they change only the answers.

    `statement` is what the command takes from one. With nothing, it is only for solved problems.
    """
    problems = all_problems() if statement else PROBLEMS
    parser.add_argument("problem", choices=problems)
    for problem in problems.values():
        if problem.rules and (needs_answers or not problem.solver):
            summary = f"for {problem.name}: {problem.rules.help}"
            parser.add_argument(f"--{problem.rules.flag}", metavar="TEXT", help=summary)
    if statement:
        summary = f"for tree: a copied statement, which gives {statement}; options override it"
        parser.add_argument("--statement", metavar="FILE", help=summary)


def _jury(parser: ArgumentParser, time_limit: str) -> None:
    summary = "a brute force or any accepted submission, or its command in quotes"
    parser.add_argument("--brute", metavar="PROGRAM", help=summary)
    summary = "your own source of inputs; is given SEED SIZE, and prints one input"
    parser.add_argument("--generator", metavar="PROGRAM", help=summary)
    _validator(parser)
    summary = "for several right answers; is run as testlib's checkers or Kattis's are"
    parser.add_argument("--checker", metavar="PROGRAM", help=summary)
    parser.add_argument("--tolerance", metavar="ERROR", help="for real numbers, as in 1e-6")
    parser.add_argument("--any-case", action="store_true", help="the judge takes Yes for YES")
    parser.add_argument("--time-limit", type=_positive, metavar="SECONDS", help=time_limit)


def _validator(parser: ArgumentParser) -> None:
    summary = "for promises that the format cannot make; reads an input; 0 or 42 accepts"
    parser.add_argument("--validator", metavar="PROGRAM", help=summary)


def _file(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")


def _folder(parser: ArgumentParser) -> None:
    parser.add_argument("dir", type=Path)


def _output(parser: ArgumentParser, what: str) -> None:
    summary = f"write {what} there, in place of standard output"
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help=summary)


def _seed(parser: ArgumentParser) -> None:
    from ..generating.generate import DEFAULT_SEED

    parser.add_argument("--seed", type=int, default=DEFAULT_SEED, metavar="K", help=_DEFAULT)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**16:
        raise ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def _positive(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ArgumentTypeError(f"{text} is not a positive number")
    return number


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "serve": ("open the page in a browser", _serve),
    "stress": ("find the smallest input that a program fails on", _stress),
    "format": ("print the format of a copied statement, or of a sample input", _file),
    "template": ("print a Python program that reads a format, to fill in", _template),
    "solve": ("print the judge's output", _solve),
    "check": ("judge an output file, case by case", _check),
    "gen": ("write judge input", _gen),
    "validate": ("check an input strictly against the judge's format and limits", _validate),
    "suite": ("write a test suite, as DIR/NAME.in and DIR/NAME.out", _suite),
    "export": ("write the static site, and the app as one file", _folder),
}
