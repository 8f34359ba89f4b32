"""Input as people paste it. The terminal and the page are both held to these tables."""

from tests.samples import PLANTS, REDBLACK

PLANTS_OUT = "$100\n$175\n"
FULL_WIDTH = str.maketrans("0123456789- ", "０１２３４５６７８９－\u3000")  # noqa: RUF001

MANGLINGS = {
    "as it is": lambda text: text,
    "on one line": lambda text: " ".join(text.split()),
    "a number to a line": lambda text: "\n".join(text.split()),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "byte order mark": lambda text: "\ufeff" + text,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "thin and zero-width spaces": lambda text: text.replace(" ", "\u2009\u200b"),
    "spreadsheet tabs": lambda text: text.replace(" ", "\t").replace("\n", "\t\t\n"),
    "double-spaced and indented": lambda text: text.replace("\n", " \n\n\u3000\u3000"),
    "zeros and plus signs": lambda text: text.replace("2", "+002"),
    "Ctrl-Z": lambda text: text + "\x1a",
    "full-width": lambda text: text.translate(FULL_WIDTH),
    "minus sign": lambda text: text.replace("-", "\u2212"),
    "en dash": lambda text: text.replace("-", "\u2013"),
}

# problem, text, output, and words of the notice (None if there should be no notice)
ACCEPTED = [
    *(("plants", mangle(PLANTS), PLANTS_OUT, None) for mangle in MANGLINGS.values()),
    *(("redblack", mangle(REDBLACK), "300\n", None) for mangle in MANGLINGS.values()),
    ("plants", "Sample Input\n" + PLANTS, PLANTS_OUT, "line 1: skipped the heading"),
    ("plants", "\n输入 #1 复制\n" + PLANTS, PLANTS_OUT, "line 2: skipped the heading"),
    ("plants", f"Input 1:\n{PLANTS}Sample Output\n{PLANTS_OUT}", PLANTS_OUT, "line 8: skipped"),
    ("redblack", f"样例输入\n{REDBLACK}样例输出\n300\n", "300\n", "line 6: skipped"),
    ("redblack", f"```text\n{REDBLACK}```\n", "300\n", "line 6: skipped"),
    ("plants", "1\n1\n", "$0\n", "below the judge's limit"),
    ("plants", "101\n" + "2\n0 1\n" * 101, "$100\n" * 101, "past the judge's limit of 100"),
    ("redblack", f"{REDBLACK}0\n1\n0 1 -1 5\n", "300\n0\n-5\n", None),
    ("redblack", "2\n0 1 -1 5\n1 2 -1 -3\n", "-2\n", "differ on negative weights"),
    ("redblack", f"2\n0 1 1 {10**18 - 1}\n0 2 1 2\n", f"{10**18 + 1}\n", "overflows a 32-bit"),
    ("redblack", "1\n0 1 1 10\xa0000\n", "10\n0\n", "line 2: the line has 5 numbers"),
    ("redblack", "1\n0 1 1 5\n0 0\n", "5\n0\n0\n", "line 3: the number of branches should"),
    ("redblack", "1 0 1 1 5 0", "5\n0\n", "this 0 does not end the input"),
    ("redblack", f"{REDBLACK}0\n", "300\n0\n", "line 5: this 0 does not end the input"),
    ("redblack", f"```\n{REDBLACK}```\n\n```\n300\n```\n", "300\n", "line 6: skipped"),
    ("redblack", f"```\n{REDBLACK}```\nOutput:\n```\n300\n```", "300\n", "line 6: skipped"),
    ("plants", PLANTS + "\0" * 9, PLANTS_OUT, "line 7: skipped the NUL bytes"),
    ("redblack", PLANTS, "5\n", "shaped like plants input"),
]

# problem, text, line, and words of the message
REFUSED = [
    ("plants", " \n", None, "there is no input"),
    ("redblack", "Sample Input\n", None, "there is no input"),
    ("plants", "1\n3\n0 1\n1 x\n", 4, "case 1, line 4: x is not a whole number"),
    ("plants", "2\n2\n0 1\n\n\n2\n0 1.5\n", 7, "case 2, line 7: 1.5 is not a whole number"),
    ("plants", "T=" + PLANTS, 1, "T=2 is not a whole number"),
    ("redblack", "Input: " + REDBLACK, 1, "Input: is not a whole number"),
    ("plants", PLANTS_OUT, 1, "$100 is not a whole number"),
    ("redblack", f"{REDBLACK}Output\n300\nInput 2\n{REDBLACK}", 5, "paste one sample at a time"),
    ("plants", "1\r\n2\r\n0,1\r\n", 3, "separate numbers with spaces"),
    ("plants", "1\n3\n0 1\n1 \u00b2\n", 4, "\u00b2 is not a whole number"),
    ("plants", "1\n2\n0 1\nend\n", 4, "end is not a whole number"),
    ("redblack", "1\n0 1 1 1_0\n", 2, "1_0 is not a whole number"),
    ("redblack", "1\n0 1 1 1e3\n", 2, "1e3 is not a whole number"),
    ("redblack", f"```\n{REDBLACK}```\n{REDBLACK}", 6, "paste one sample at a time"),
    ("redblack", f"```\n{REDBLACK}```\n" * 2, 6, "paste one sample at a time"),
    ("redblack", f"{REDBLACK}Output\n```\n300\n```\n```\n{REDBLACK}```", 5, "one sample at a"),
    ("plants", "1\n2\n0 1\0\n1 2\n", 3, "holds a NUL byte"),
    ("plants", "2\n0 1\n1 2\n", 2, "the number of vertices should stand alone"),
    ("plants", "0 1\n1 2\n", 1, "the count of cases should stand alone"),
    ("plants", "1\n4 3\n0 1\n1 2\n1 3\n", 2, "the number of vertices should stand alone"),
    ("plants", PLANTS + "1\n2\n0 1\n", 7, "numbers remain after the last case"),
    ("redblack", f"1\n0 1 1 {10**18}\n", 2, "past the limit of 18 digits"),
    ("plants", "1\n3\n1 2\n2 3\n", 4, "vertex 3 is out of range (0 to 2); the case looks numbered"),
    ("plants", "3\n0 1\n1 2\n", 1, "the count of cases seems to be missing"),
    ("redblack", "1\n" + REDBLACK, 1, "seems to be a count of cases"),
    ("plants", "0\n2\n0 1\n", 1, "the count of cases is 0"),
    ("plants", "1\n3\n0 1\n1 -1\n", 4, "vertex -1 is out of range"),
    ("plants", "1\n3\n0 1\n2 2\n", 4, "an edge joins 2 to itself"),
    ("plants", "1\n3\n0 1\n1 0\n", 4, "the edge repeats line 3"),
    ("plants", "1\n4\n0 1\n1 2\n2 0\n", 5, "the edge closes the cycle 0, 1, 2"),
    ("plants", "2\n2\n0 1\n3\n0 1\n", 5, "case 2, line 5: the case needs 2 edges and has 1"),
    ("plants", "2\n4\n0 1\n1 2\n3\n0 1\n1 2\n", 5, "case 1, line 5: the case needs 3 edges"),
    ("plants", "2\n2\n0 1\n1 0\n2\n0 1\n", 4, "case 1, line 4: the case's size allows 1 edge"),
    ("plants", "1\n3\n0 1 7\n1 2 7\n", 3, "the line has 3 numbers and should have 2"),
    ("redblack", "2\n0 1 1\n1 2 1 5\n", 2, "the line has 3 numbers and should have 4"),
    ("plants", "3\n2\n0 1\n", 3, "announces 3 cases and ends after 1"),
    ("plants", "1\n2\n0 1\n2\n0 1\n", 4, "numbers remain after the last case"),
    ("plants", "1\n1000001\n0 1\n", 2, "past the limit of 1,000,000 vertices"),
    ("redblack", "65\n0 1 1 1\n", 1, "past the limit of 64 branches"),
    ("plants", REDBLACK, 2, "this reads as redblack input"),
    ("redblack", "1\n0 1 0 5\n", 2, "the colour must be 1 or -1"),
]

# problem, text, the fix's label, and the output after it
FIXED = [
    ("plants", "2\n2\n0 1\n3\n1 2\n2 3\n", "Renumber from 0", PLANTS_OUT),
    ("redblack", "3\n2 1 1 100\n3 2 -1 200\n3 4 1 400\n", "Renumber from 0", "300\n"),
    ("plants", PLANTS[2:], "Add the count (2)", PLANTS_OUT),
    ("plants", "1" + PLANTS[1:], "Set the count to 2", PLANTS_OUT),
    ("plants", "5" + PLANTS[1:], "Set the count to 2", PLANTS_OUT),
    ("redblack", "1\n" + REDBLACK, "Remove the count", "300\n"),
    ("plants", "1\n4 3\n0 1\n1 2\n1 3\n", "Keep only the number of vertices", "$275\n"),
    ("plants", "1\n3\n0 1\n1 2\n2 3\n", "Set the size to 4", "$275\n"),
    ("plants", "1\n3\n0 3\n1 3\n2 3\n", "Set the size to 4", "$275\n"),
    ("redblack", "2" + REDBLACK[1:], "Set the size to 3", "300\n"),
    ("plants", REDBLACK, "Switch to redblack", "300\n"),
]
