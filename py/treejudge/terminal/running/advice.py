"""What to do about a C or C++ source that a judge would take, and that does not compile here."""

import re


def on_compile_error(errors: str, *, is_clang: bool) -> str:
    """A line to put under the compiler's own, or nothing."""
    if re.search(r"error: .*atcoder/", errors):
        return (
            "\nIt needs the AtCoder Library (github.com/atcoder/ac-library). Put that library's "
            "`atcoder` folder beside the source, or set CXXFLAGS=-I<the folder that holds it>."
        )
    if is_clang:
        return (
            "\nThis compiler is Clang. If the source compiles on a judge, which most often has "
            "GCC, install GCC and name it in CXX (in CC for C)."
        )
    return ""
