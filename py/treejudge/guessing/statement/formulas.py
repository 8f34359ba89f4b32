"""Write a statement's formulas one way, however it was copied: 1 ≤ a_i ≤ 2*10^5.

| Copied from              | The bound above comes as                                          |
| ------------------------ | ----------------------------------------------------------------- |
| Markdown or TeX          | $1 \\le a_i \\le 2 \\cdot 10^5$                                      |
| MathJax, or plain HTML   | 1≤ai≤2⋅105, with nothing to mark what was raised or lowered       |
| KaTeX                    | a line for each symbol, then again with lines for what was raised |
| Either, in some browsers | two or three of these, one after another                          |
"""

import html
import re
import unicodedata

from .repeats import without_repeats
from .traced import Rule, Traced

_MARKDOWN: list[Rule] = [
    (r"\r\n?", "\n"),
    (r"&#?\w{1,8};", lambda entity: html.unescape(entity[0])),
    (r"[^\S\t\n]{2,}", " "),
    (r"\s{20,}", "\n\n"),
    (r"!\[[^\]\n]{0,99}\]\([^()\n]*\)|\*\*|</?(?:p|br|b|i|var|span|div|code)\b[^<>\n]*>", ""),
    (r"(?m)^(?:> |\t? ?(?:[-*+•] |#+ ?))+", ""),
    (r"<sup[^<>]*>([^<]*)</sup>", r"^{\1}"),
    (r"<sub[^<>]*>([^<]*)</sub>", r"_{\1}"),
    (r"[⁰¹²³⁴-⁹⁻]+", r"^{\g<0>}"),
    (r"[₀-₉ᵢⱼₙ]+", r"_{\g<0>}"),
    (r"\\([_*%])", r"\1"),
    (r"`+", '"'),
    (r"\n[\u2061\u2062](?=\n)", ""),
]
_IS_KATEX = r"\n\u200b\n|10 \n\d+\n|[≤<×⋅]10\n\d+\n"
_KATEX_SPACES: list[Rule] = [
    (r"\n(\S+\n\u200b\n) ?", r" \n\1 "),
    (r"(10|(?<!\d)2)\n(?!\1\n)(-?\d+)\n(?: |(?=\n))", r"\1 \n\2\n "),
]
"""Put back the spaces that end KaTeX's lines, if an editor has taken them away."""
_CELLS = r"(?:[^\t\n]{1,40}\n){1,400}?"
_KATEX: list[Rule] = [
    (r"\n\ue020\n=", "≠"),
    # A table in TeX comes by rows and again by columns, with nothing to part its cells.
    (
        rf"(?m)^(.{{0,9}}(?i:subtask|编号|任务|测试).*\n)(?>{_CELLS}\1){_CELLS}\u200b\n \n\u200b\n",
        "",
    ),
    (r"(\S{1,12})\n∑\n(\S+)\n\u200b\n ?", r"∑_{\1}^{\2}"),
    (r"(?<=[A-Za-z∑]) \n(\S+)\n(\S+)\n\u200b\n ?", r"_{\1}^{\2}"),
    (r" \n(\S+)\n(\S+)\n\u200b\n ?", r"{\2}/{\1}"),
    *[(r" \n(\S+)\n\u200b\n ?", r"_{\1}")] * 2,  # an index may have its own
    (r"(?<=[0-9A-Za-z)])(?<![A-Za-z]{2}) \n(\S{1,6})\n(?: |(?=\n))", r"^{\1}"),
]
_COMMANDS = {
    name: symbol
    for symbol, names in {
        "≤": "le leq leqslant leqq", "≥": "ge geq geqslant geqq", "<": "lt", ">": "gt",
        "≠": "ne neq", "*": "cdot times ast", "...": "dots ldots cdots vdots dotsc",
        "∑": "sum Sigma", "∈": "in", "|": "mid vert lvert rvert", "~": "sim", "√": "sqrt",
        "⌊": "lfloor", "⌋": "rfloor", "{": "lbrace", "}": "rbrace", "min": "min", "max": "max",
    }.items()
    for name in names.split()
}  # fmt: skip
_SYMBOLS = {
    odd: symbol
    for symbol, odds in {
        "≤": "≦⩽", "≥": "≧⩾", "*": "×·⋅\u2217", "-": "−", "...": "⋯⋮", "∑": "Σ", "|": "\u2223",
        '"': "“”「」«»", ",": "、", "'": "\u2018\u2019", "": "\u200b\u200c\u2061\u2062\ufeff",
    }.items()
    for odd in map(ord, odds)
}  # fmt: skip
_TEX: list[Rule] = [
    (r"\\\\", r"\\"),
    (r"\\(?:left|right|big|Big|limits|displaystyle|rm|tt|bf|it)(?![A-Za-z])|\\[!()]|\$+", ""),
    (r"\\(?:text\w*|math[a-z]+|operatorname|bm|boldsymbol) ?\{([^{}]*)\}", r"\1"),
    (r"\\[dt]?frac ?(\{[^{}]*\}|\w) ?(\{[^{}]*\}|\w)", r"\1/\2"),
    (r"\\not ?=|=\u0338", "≠"),
    (r"\\[,;: ]|\\(?:q?quad|space)\b|\\[hv]?(?:space|phantom) ?\{[^{}]*\}", " "),
    (r"\\([{}])|\{(,)\}", r"\1\2"),
    (r"(?<=[,≤])~+|~(?=\\[lg]|≤)|(?<=\\le)~+|(?<=\\leq)~+", " "),
    (r" ?_ ?(?=[\w{])| ?\^ ?", lambda mark: mark[0].strip()),
    (r"\\([A-Za-z]+)", lambda command: _COMMANDS.get(command[1], command[0])),
    (r"[^\x00-\x7f一-鿿]", lambda odd: unicodedata.normalize("NFKC", odd[0]).translate(_SYMBOLS)),
]
_SPELLINGS: list[Rule] = [
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    (r" {2,}", " "),
    (r"–(?=\d)|(?<=\b[A-Za-z] )–(?= 1\b)", "-"),
    (r"(?<=\d) ?[xX] ?(?=10)", "*"),
    (r"([_^])\{ ?(-?) ?(\w+) ?\}", r"\1\2\3"),
    (r"(?<![_^∈])(?<!∈ )\{ ?(\w+) ?\}", r"\1"),
    (r"(?<![_^])\{([^{}]+)\}(?=/)|(?<=/)\{([^{}]+)\}", r"(\1\2)"),
    (r"(?<=[A-Za-z])\[(\w)\]|(?<=(?<![A-Za-z])[A-Za-z])\(([\dijkn])\)", r"_\1\2"),
    # a1, a2, ..., an, where the copy does not show what was lowered
    (
        r"(?a)\b([A-Za-z]{1,9})(\d)(?:,? ?\1\d){0,9},? ?\.\.\.,? ?\1(?=[A-Za-z]\b)",
        r"\1_\2, ..., \1_",
    ),
]
_AFTER_A_SIGN = r"((?:[≤<*(]|exceeds?|than|most|超过) ?(?:- ?)?)"
_NUMBER_ENDS = r"(?![\d^]|[.,' ]\d\d\d)"
_EXPONENT = r"([2-9]|1[1-8]|(?<= )10)"
_NUMBERS: list[Rule] = [
    # The commas in [1,100], min(n-1,100) and “n ≤ 5,100% of” do not group digits.
    (r"((?:[\[{]|min\(|max\()[^,()\[\]{}]*\d),(?=[1-9]\d\d ?[)\]}])|(\d),(?=100 ?%)", r"\1\2, "),
    # No limit is 105, but many are 10^5.
    (rf"{_AFTER_A_SIGN}10(?: (?!\d+ ?[≤<]))?{_EXPONENT}{_NUMBER_ENDS}(?!\.\d)", r"\g<1>10^\2"),
    (rf"(- ?)10 ?{_EXPONENT}(?= ?[≤<])", r"\g<1>10^\2"),
    # 1010 may be just that, or 10^10. With a ? it is no number, so the user is asked.
    (rf"{_AFTER_A_SIGN}1010{_NUMBER_ENDS}|(- ?)1010(?= ?[≤<])", r"\1\2(1010?)"),
    # 200,000 and 200 000 and 200'000, but not “n ≤ 5 100 ≤ m”
    (r"(?<=\d)(?:, ?|[ '])(?=000(?!\d))|(?<=\d)[, '](?=\d{3}(?![\d ]{0,9}[≤<]|\d))", ""),
    (r"(?<=\d) ?万(?![\d千亿])", "*10^4"),
]
_POWERS_OF_TWO: list[Rule] = [
    # 230 may be just that, or 2^30, so it gets a ? as 1010 does.
    (rf"(≤ ?)(2[236]0){_NUMBER_ENDS}(?! ?- ?1)", r"\1(\2?)"),
    (rf"([≤<-] ?)2(1[5-8]|20|3[0-2]|6[0234]){_NUMBER_ENDS}", r"\g<1>2^\2"),
]


def with_plain_formulas(pasted: Traced) -> Traced:
    prose = pasted.rewritten(*_MARKDOWN)
    if re.search(_IS_KATEX, prose.text):
        prose = prose.rewritten(*([] if " \n" in prose.text else _KATEX_SPACES), *_KATEX)
    prose = without_repeats(prose.rewritten(*_TEX), pasted.text)
    has_lost_powers = "^" not in prose.text
    prose = prose.rewritten(*_SPELLINGS, *_NUMBERS, *(_POWERS_OF_TWO if has_lost_powers else []))
    # ai is a_i, and so is colori if it stands in an inequality.
    arrays = set(re.findall(r"([A-Za-z]{2,9})[ij](?= ?[≤<≠,|])", prose.text))
    return prose.rewritten(
        (
            r"(?a)(?<![\w\\])([A-Za-z]{1,9})([ij\d])(?!\w)",
            lambda m: f"{m[1]}_{m[2]}" if len(m[1]) == 1 or m[1] in arrays else m[0],
        )
    )
