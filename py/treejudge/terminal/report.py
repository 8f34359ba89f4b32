"""How a report is printed. Only a failing input goes to standard output."""

from collections.abc import Sequence

from ..basics.language import excerpt
from ..hunting.report import Marked, Report, WordedFault
from ..hunting.searching.rows import Row
from ..judging.compare import CaseVerdict
from ..judging.verdict import Verdict
from .files import tell, tell_all
from .overwriting import write_output

_SCREEN_CHARACTERS = 2000
_SCREEN_LINES = 40
_OUTPUT_LINES = 10
_LINE_LENGTH = 90
_MOST_CASES = 10


def print_report(report: Report, file: str) -> None:
    extent = report.extent.en if report.extent else ""
    if report.verdict is None or report.title is None:
        tell_all("error", report.advice)
    elif report.input is None:
        tell(f"{report.verdict}: {extent}")
        _print_fault(report.fault)
    else:
        joint = "," if report.conditional else ":" * (report.verdict == Verdict.INPUT_NOT_READ)
        _print_failure(report, f"{report.title.en}{joint} {extent}", report.input, file)
    _print_rows(report.rows)
    if report.unread:
        quoted = [f"  “{sentence}”" for sentence in report.unread]
        tell("\n".join(["These sentences of the statement were not understood:", *quoted]))
        tell(f"If this input breaks one of them, give {_how_to_give('validator')}")
    tell_all("lead", report.leads)
    tell_all("note", report.notes)
    if report.offer == "checker":
        tell(f"note: To allow for other answers, give {_how_to_give('checker')}")
    tell_all("hint", report.hints)
    tell_all("likely mistake", report.mistakes)


def _how_to_give(role: str) -> str:
    return f"--{role}. `treejudge template {role}` prints one to fill in."


def _print_rows(rows: Sequence[Row]) -> None:
    name_width = max((len(row.name.en) for row in rows), default=0)
    state_width = max((len(row.state) for row in rows), default=0)
    for name, state, extent in rows:
        tell(f"  {name.en:{name_width}}  {state:{state_width}}  {extent.en}".rstrip())


def _print_failure(report: Report, headline: str, text: str, file: str) -> None:
    # A long input would scroll away whatever came before it.
    long = len(text) > _SCREEN_CHARACTERS or text.count("\n") > _SCREEN_LINES
    if long and file == "-":
        write_output(file, text.encode())
    # A line to jump to comes first, unless it only shows where a limit struck.
    is_a_limit = report.verdict and report.verdict.is_a_limit
    if not is_a_limit:
        _print_fault(report.fault)
    tell(f"{headline}: {file}" if file != "-" else headline if long else f"{headline}:")
    if file != "-" or not long:
        write_output(file, text.encode())
    if is_a_limit:
        _print_fault(report.fault)

    _print_outputs(report)
    for advice in report.advice:
        tell(advice.en)
    if report.illustration:
        tell(_labelled("a small input of the same kind", report.illustration, lines=_SCREEN_LINES))
    # Where the fault has a line, the rest of a crash's report only says the same at length.
    is_explained = report.verdict == Verdict.RUNTIME_ERROR and report.fault and report.fault.line
    if report.errors and not is_explained:
        tell(_labelled("standard error", report.errors, len(report.errors), _SCREEN_LINES))
    if report.debug and report.debug.summary:
        tell_all("debug", [report.debug.summary, *report.debug.notes])


def _print_fault(fault: WordedFault | None) -> None:
    """As a compiler would put it, so that an editor can jump there."""
    if fault and fault.line:
        tell(f"{fault.file}:{fault.line}: {fault.text.en}\n{fault.line:>6} | {fault.source}")
    elif fault:
        tell(fault.text.en)


def describe_case(number: int, case: CaseVerdict) -> str:
    line = f"case {number}: {case.verdict}"
    if case.verdict != Verdict.ACCEPTED:
        got = "nothing" if case.got is None else excerpt(case.got)
        line += f": expected {case.expected}, got {got}"
    return f"{line} ({case.fault.en})" if case.fault else line


def _print_outputs(report: Report) -> None:
    if report.verdict in (Verdict.UNDEFINED, Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT):
        return
    if report.comparison:
        cases = list(enumerate(report.comparison.cases, 1))
        if len(cases) > _MOST_CASES:
            cases = [each for each in cases if each[1].verdict != Verdict.ACCEPTED][:_MOST_CASES]
        for number, case in cases:
            tell(describe_case(number, case))
        return
    _print_output("expected", report.expected)
    if report.verdict == Verdict.WRONG_ANSWER:
        _print_output("got", report.output)


def _print_output(label: str, output: Marked | None) -> None:
    if output:
        tell(_labelled(label, output.text, 0 if output.marked is None else len(output.before)))


def _labelled(label: str, text: str, offset: int = 0, lines: int = _OUTPUT_LINES) -> str:
    """A text, or as many of its lines as fit around one offset."""
    every = text.rstrip().split("\n")
    line, column = text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1
    first = max(0, min(line - lines // 2, len(every) - lines))
    shown = [
        _around(each.rstrip(), column if number == line else 0)
        for number, each in enumerate(every[first : first + lines], first)
    ]
    if len(every) == 1:
        return f"{label + ':':9} {shown[0] or '(nothing)'}"
    if len(shown) < len(every):
        label += f" (lines {first + 1:,} to {first + len(shown):,} of {len(every):,})"
    return "\n  ".join([f"{label}:", *shown])


def _around(line: str, column: int) -> str:
    start = max(0, min(column - _LINE_LENGTH // 2, len(line) - _LINE_LENGTH))
    return "…" * (start > 0) + excerpt(line[start:].replace("\t", " "), _LINE_LENGTH)
