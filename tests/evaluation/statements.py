"""Read each statement, and compare its format with the model-labelled one.

A reading is exact if it allows the same inputs as the label, and has a `?` just where the
statement gives no bound. It is sure if it has no `?` and leaves no sentence unread.
"""

import html
import json
import re
import tomllib
from collections import Counter
from functools import partial
from pathlib import PurePosixPath

from tests.evaluation.clones import read
from treejudge import InputError
from treejudge.guessing import read_statement

OUTCOMES = {
    "exact": "exact, with no doubt raised",
    "exact, asks": "exact, with a ? only where the statement gives no bound",
    "exact, doubts": "exact, with a needless unread sentence or note",
    "asks": "right but for bounds that have a ?",
    "doubts": "wrong or incomplete, with an unread sentence",
    "no format": "no format, though the notation can say it",
    "refused": "no format, and the notation cannot say it",
    "WRONG, asks": "wrong, with only a ? on something else",
    "WRONG": "wrong, and shown as sure",
}
SYMBOLS = {
    "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "lt": "<", "gt": ">", "ne": "≠",
    "neq": "≠", "cdot": "⋅", "times": "×", "dots": "…", "ldots": "…", "cdots": "⋯", "sum": "∑",
    "in": "∈", "min": "min", "max": "max", "oplus": "⊕", "lfloor": "⌊", "rfloor": "⌋",
}  # fmt: skip


def evaluate(cases, clones):
    totals = Counter()
    for case in cases:
        outcome, notation = judge(case, pasted(case, clones))
        totals[outcome] += 1
        print(f"{case['id']:<28} {outcome:<14} {notation}")
    print(f"\nOf {len(cases)} statements:")
    for outcome, meaning in OUTCOMES.items():
        print(f"{totals[outcome]:>4}  {meaning}")


def judge(case, text):
    try:
        statement = read_statement(text)
    except InputError:
        statement = None
    if not (statement and statement.notation):
        return "no format" if case["format"] else "refused", ""
    return outcome_of(case, statement), statement.notation


def outcome_of(case, statement):
    found, expected = canonical(statement.notation), canonical(case["format"])
    asks = not all(limit.is_found for limit in statement.limits)
    is_sayable = not case.get("needs_validator")
    if is_sayable and found == expected:
        # That a checker is needed is no doubt about the input.
        if statement.unread or len(statement.notes) > bool(statement.several_answers):
            return "exact, doubts"
        return "exact, asks" if asks else "exact"
    if statement.unread:
        return "doubts"
    is_right_elsewhere = len(found) == len(expected) and all(
        word == wanted or word[0] == "?" for word, wanted in zip(found, expected, strict=True)
    )
    if is_sayable and is_right_elsewhere:
        return "asks"
    return "WRONG, asks" if asks else "WRONG"


def canonical(notation):
    """Its words and bounds, spelled alike for formats that allow the same inputs."""
    text = re.sub(r"(?:time|memory) \S+; ", "", notation)
    first, last = ("0", "n-1") if "from 0" in text else ("1", "n")
    text = re.sub(r"(?<!distinct )\bvertex\b(?! except)", f"{first}..{last}", text)
    text = re.sub(r"(?<![\w,-])(\d),(\d)(?![\w,])", consecutive, text)
    names = [name for name in dict.fromkeys(re.findall(r"\b([a-z]\d?)=", text)) if name != "n"]
    text = re.sub(
        r"\b[a-z]\d?\b", lambda m: f"#{names.index(m[0])}" if m[0] in names else m[0], text
    )
    return [plain_range(word) for word in re.findall(r"[;=|\[\]]|[^\s;=|\[\]]+", text)]


def consecutive(pair):
    return f"{pair[1]}..{pair[2]}" if int(pair[2]) == int(pair[1]) + 1 else pair[0]


def plain_range(word):
    """With its numbers in digits, and without what was only guessed from the samples."""
    word = re.sub(r"^.*\w\?(?=$|\.\.)", "?", word)
    word = re.sub(r"(\d+)e(\d+)", lambda m: str(int(m[1]) * 10 ** int(m[2])), word)
    return re.sub(r"(\d+)\^(\d+)", lambda m: str(int(m[1]) ** int(m[2])), word)


def pasted(case, clones):
    """What a user would paste: the statement as its judge shows it, or as Markdown."""
    path = PurePosixPath(case["path"])

    def beside(name):
        return read(clones, case["repository"], case["commit"], path.parent / name).decode()

    as_shown = {
        "cf": partial(codeforces, beside),
        "luogu": partial(re.sub, r"(?s)\A---.*?\n---\n", ""),
        "lc": partial(library_checker, beside),
    }
    return as_shown.get(case["id"].partition("-")[0], str)(beside(path.name))


def codeforces(beside, source):
    """A browser's copy, which does not mark what was raised or lowered."""
    config = json.loads(beside("config.json"))
    source = re.sub(r'(?s)<div class="(?:in|out)put-specification">.*?(?=\n## )', "", source)
    text = re.sub(r"<[^<>]+>", "", re.sub(r"</p>|</?li>|<br ?/?>", "\n", source))
    text = re.sub(r"\$+([^$]+)\$+", lambda formula: flat(formula[1]), html.unescape(text))
    return f"{config['title']}\ntime limit per test {config['limits']['time']}\n{text}"


def flat(tex):
    tex = re.sub(r"\\not ?=", "≠", tex)
    tex = re.sub(r"\\([A-Za-z]+)", lambda command: SYMBOLS.get(command[1], ""), tex)
    tex = re.sub(r"(?<!\\)[_^{}]|(?<!\\)\s", "", tex)
    return re.sub(r"\\[,; ]", " ", tex).replace("\\", "").replace("-", "−")


def library_checker(beside, source):
    """Its statements are templates, in two languages."""
    values = tomllib.loads(beside("info.toml")).get("params", {})
    headings = {"statement": "Problem Statement"}
    text = re.sub(r"(?s)@\{lang\.ja\}.*?(?=@\{lang)|@\{lang\.\w+\}", "", source).replace("~~~", "")
    text = re.sub(r"@\{keyword\.(\w+)\}", lambda m: headings.get(m[1], m[1].title()), text)
    text = re.sub(r"@\{param\.(\w+)\}", lambda m: str(values[m[1]]), text)
    sample = "Sample Input\n```\n{}\n```".format
    return re.sub(r"@\{example\.(\w+)\}", lambda m: sample(beside(f"gen/{m[1]}.in")), text)
