"""Statements in each judge's manner, and what a browser's copy makes of their formulas."""

import re

_COMMANDS = {r"\le": "≤", r"\ne": "≠", r"\cdot": "⋅", r"\dots": "…", r"\sum": "∑", r"\%": "%"}


def _symbols(tex):
    """Each symbol with where it stands: "" on the line, "^" raised or "_" lowered."""
    pattern = r"([_^]?)(\{[^{}]*\}|\\[a-z%]+|(?<![_^])\d+|\S)"
    for mark, symbol in re.findall(pattern, tex):
        yield mark, _COMMANDS.get(symbol, symbol.strip("{}").replace("-", "−"))


def _flat(tex):
    return "".join(symbol for _, symbol in _symbols(tex))


def _lines(tex):
    return "\n".join(symbol for _, symbol in _symbols(tex))


def _katex(tex):
    patterns = {"": "{}", "^": " \n{}\n ", "_": " \n{}\n\u200b\n "}
    return "".join(patterns[mark].format(symbol) for mark, symbol in _symbols(tex))


COPIES = {
    "markdown": lambda tex: f"${tex}$",
    "codeforces source": lambda tex: f"$$${tex}$$$",
    "plain html": _flat,
    "mathjax": lambda tex: f"{_flat(tex)}\n",
    "mathjax doubled": lambda tex: _flat(tex) * 2,
    "mathjax with mathml": lambda tex: f"\n{_flat(tex)}\n{_lines(tex)}\n",
    "katex": lambda tex: f"\n{_lines(tex)}\n{_katex(tex)}",
    "katex alone": _katex,
    "katex after tex": lambda tex: tex + _katex(tex),
    "katex tripled": lambda tex: _flat(tex) + tex + _flat(tex),
}


def copied(statement, manner):
    text = re.sub(r"\$([^$]+)\$", lambda formula: COPIES[manner](formula[1]), statement)
    # A formula that begins a line needs no line break before it.
    return text.replace("\n\n\n", "\n\n")


def rows(sample):
    return sample.replace("/", "\n") + "\n"


def codeforces(section, sample, story="You are given a tree.", output="Print the answer."):
    return (
        "D. Orchard Paths\ntime limit per test2 seconds\nmemory limit per test256 megabytes\n"
        f"inputstandard input\noutputstandard output\n{story}\n\nInput\n{section}\n\n"
        f"Output\n{output}\n\nExample\nInputCopy\n{rows(sample)}OutputCopy\n7\nNote\nIt is 7.\n"
    )


def atcoder(constraints, diagram, sample, story="There is a tree with $N$ vertices."):
    return (
        "E - Orchard Editorial\nTime Limit: 3 sec / Memory Limit: 1024 MiB\n\nScore : $500$ points"
        f"\n\nProblem Statement\n{story}\n\nConstraints\n{constraints}\nThe given graph is a tree."
        f"\nInput\nThe input is given from Standard Input in the following format:\n\n{diagram}\n"
        f"Output\nPrint the answer.\n\nSample Input 1 Copy\nCopy\n{rows(sample)}"
        "Sample Output 1 Copy\nCopy\n7\nThe best walk takes $7$ steps.\n"
    )


def cses(section, constraints, sample):
    return (
        "Orchard Sums\nTime limit: 1.00 s\nMemory limit: 512 MB\nAn orchard has $n$ trees.\nInput\n"
        f"{section}\nOutput\nPrint each sum.\nConstraints\n{constraints}\nExample\nInput:\n\n"
        f"{rows(sample)}Output:\n\n7\nExplanation: the sum is small.\n"
    )


def luogu(section, hints, sample, story="给定一棵树。"):
    return (
        f"P0001 果园\n时间限制\n1.50s\n内存限制\n125.00MB\n题目描述\n{story}\n\n"
        f"输入格式\n{section}\n\n输出格式\n输出答案。\n\n"
        f"输入输出样例\n输入 #1复制\n{rows(sample)}输出 #1复制\n7\n"
        f"说明/提示\n{hints}\n"
    )
