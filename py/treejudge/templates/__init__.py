"""Short Python programs for a user to start from. Each runs as it is."""

from typing import Literal

from ..notation.format import Format
from ..notation.syntax.parser import parse_format
from .generator import generator_lines
from .reader import reader_lines

TemplateRole = Literal["trusted", "validator", "checker", "generator"]

_PURPOSES = {
    "trusted": "A brute force: it may be slow, but it must be right.",
    "validator": "Decides whether an input keeps the promises that the format cannot make.",
    "checker": "Decides whether an output is right, where there are several right answers.",
    "generator": "Prints one input. It is run as: PROGRAM SEED SIZE",
}
_IMPORTS = "import sys\nfrom collections import deque\n"
_STARTS = {
    "trusted": "sys.setrecursionlimit(10**6)\nwords = deque(sys.stdin.read().split())",
    "validator": "words = deque(sys.stdin.read().split())",
    "checker": """
def words_in(path):
    with open(path, encoding="utf-8", errors="replace") as file:
        return deque(file.read().split())


# The input, the output to judge, and the trusted program's answer.
words, output, answer = map(words_in, sys.argv[1:4])""",
}
_READ = """

def read():
    return int(words.popleft())

"""
_SAME_AS_THE_ANSWER = """
# Whatever your lines leave unread must be the same as the answer.
if output != answer:
    sys.exit("it differs from the answer")"""
_YOUR_LINES = {
    "trusted": ["# Your lines go here: print the answer."],
    "validator": ['# Your lines go here: sys.exit("why") refuses the input.'],
    "checker": [
        "# Your lines go here: take words with output.popleft() and answer.popleft(),",
        '# and refuse a wrong output with sys.exit("why").',
    ],
}


def template(format: Format | None, role: TemplateRole) -> str:
    """With no format, a generator prints a plain tree, and the others only split the input."""
    if role == "generator":
        parts = generator_lines(format or parse_format("n=1..2e5; edges"))
    else:
        yours = _YOUR_LINES[role]
        body = [f"# {format.notation}", *reader_lines(format, yours)] if format else yours
        parts = [
            _IMPORTS,
            _STARTS[role],
            _READ,
            *body,
            *[_SAME_AS_THE_ANSWER] * (role == "checker"),
        ]
    return "\n".join([f"# {_PURPOSES[role]}", *parts]) + "\n"
