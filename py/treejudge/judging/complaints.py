"""What a compiler's errors and warnings say about a C++ program.

The page has Clang and libc++ where a judge has GCC. So an error there is the program's own only if
it is known that GCC would give one too.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..basics.language import Text
from .faults import Fault


class Complaint(NamedTuple):
    """One of Clang's errors. static/runners/types.d.ts explains the fields."""

    message: str
    notes: Sequence[str]
    line: int | None
    source: str
    in_library: bool
    mentions_library: bool
    names_library: bool


class Excuse(NamedTuple):
    """Why a program that may be right cannot be built in the page."""

    reason: Text
    line: int | None = None


# How the errors begin that no compiler forgives.
_MISTAKE = re.compile(
    r"(extraneous|unterminated|unexpected|missing terminating|invalid preprocessing) "
    r"|(use of undeclared|unknown type name|no (member|template|type) named) "
    r"|too (few|many) |invalid suffix|invalid argument type|cannot initialize"
    r"|subscripted value|array subscript|member reference|called object"
    r"|expression is not assignable|cannot assign|array type .* not assignable"
    r"|type .* does not provide|read-only variable|incompatible|assigning to|indirection requires"
    r"|reference to non-static|non-const lvalue|function definition is not allowed|void function"
    r"|'(break|continue|case)' statement not in|variable .* cannot be implicitly captured"
    r"|a type specifier is required|character <U\+"
)
# These too, unless the library's overloads, names or macros took part, since GCC's differ.
# Where a name is ambiguous, Clang may only say that it expected a type.
_MISFIT = re.compile(
    r"expected (?!a type|class name|namespace name)|redefinition of|no matching (member )?function"
    r"|invalid operands|no viable (over|conv)"
)
# These take two values of one type in every library, so `max(0LL, d)` fails for an `int d`.
_CALL_OF_ONE_TYPE = re.compile(
    r"no matching function for call to '(min|max|minmax|clamp|swap|__gcd)'"
)
# Names that belong to GCC, its library or its processor, such as `rope` and `_mm256_add_epi32`.
_ONLY_IN_GCC = re.compile(
    r"\b(__gnu_(pbds|cxx)|basic_string(?=<(?!char))|c?rope(?=\s*[<\s'])|hash_(map|set)|\w+_tag"
    r"|_[A-Z]\w+|tr[12](?=::)|_mm\d*_\w+|(?<=')__(?!int128)\w+|_*rdtsc|asm)\b"
)
# The linker gives a C++ function with its parameters, as in `dfs(int)`, and a C function without.
_OWN_FUNCTION = re.compile(r"main$|(?!std::|operator (new|delete))[\w:<>, ]+\(")

# `%lld` for an int64_t or a size_t, and MinGW's doubts of `%lld`, harm no one.
_HARMLESS_WARNING = re.compile(
    r"type .(?:unsigned )?long.*\btype .*\blong\b|unknown conversion type character .l|%I"
)
_MOST_WARNINGS = 5


def excuse_for(errors: Sequence[Complaint], log: str) -> Excuse | None:
    """None if the program would not compile on a judge either."""
    if not errors:
        return _excuse_after_compiling(log)
    first = errors[0]  # the rest may only follow from it
    if _mixes_types(first):
        return None
    for error in errors:
        if header := re.match(r"'(.+)' file not found", error.message):
            return Excuse(_lacks_header(header[1]), error.line)
        if name := _ONLY_IN_GCC.search(f"{error.message} {error.source}"):
            return Excuse(_lacks(name[0]), error.line)
    return None if _is_mistake(first) else Excuse(_only_clang_refuses(first.message), first.line)


def warnings_to_show(warnings: Iterable[Fault]) -> list[Fault]:
    """The first of each line that could explain a wrong answer."""
    by_line: dict[int, Fault] = {}
    for warning in warnings:
        if not _HARMLESS_WARNING.search(warning.arguments[0]):
            by_line.setdefault(warning.line or 0, warning)
    return [by_line[line] for line in sorted(by_line)[:_MOST_WARNINGS]]


def _mixes_types(error: Complaint) -> bool:
    has_conflict = any("deduced conflicting types" in note for note in error.notes)
    return has_conflict and not error.in_library and bool(_CALL_OF_ONE_TYPE.match(error.message))


def _is_mistake(error: Complaint) -> bool:
    may_be_in_gccs_library = error.names_library or "in namespace 'std" in error.message
    if error.in_library or may_be_in_gccs_library:
        return False
    if _MISFIT.match(error.message):
        return not error.mentions_library
    return bool(_MISTAKE.match(error.message))


def _excuse_after_compiling(log: str) -> Excuse | None:
    if re.search("memory too (small|large)", log):
        return Excuse(
            Text(
                "it needs more memory than the browser gives it", "程序所需的内存超出了浏览器的限额"
            )
        )
    symbol = re.search("(?:undefined symbol|signature mismatch): (.*)", log)
    if not symbol:
        return Excuse(_only_clang_refuses(log.strip().partition("\n")[0]))
    return None if _OWN_FUNCTION.match(symbol[1]) else Excuse(_lacks(symbol[1]))


def _only_clang_refuses(message: str) -> Text:
    return Text(
        f"the browser's compiler refuses it, though GCC may not: {message}",
        f"浏览器中的编译器不接受这个程序，但 GCC 也许可以：{message}",
    )


def _lacks(name: str) -> Text:
    return Text(
        f"it needs {name}, which the browser does not have", f"程序需要 {name}，浏览器中没有"
    )


def _lacks_header(header: str) -> Text:
    en, zh = _lacks(header)
    if header.startswith("atcoder/"):
        en += ". Paste the single file that the AtCoder Library's expander.py makes of your program"
        zh += "。请粘贴用 AtCoder Library 的 expander.py 展开后的单个文件"
    elif header.endswith("testlib.h"):
        en += ". Use the terminal, with that file beside the source, or read the files with fopen"
        zh += "。请在终端中运行并把该文件放在源码旁边，或改用 fopen 读取文件"
    return Text(en, zh)
