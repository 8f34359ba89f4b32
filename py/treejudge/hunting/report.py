"""All that is said of a hunt or of an output. The terminal prints it, and the page lays it out."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from ..basics.case import count_queries, count_vertices
from ..basics.language import Text, counted, counted_vertices, located
from ..judging.compare import Comparison
from ..judging.endings import exit_status
from ..judging.finding import Finding
from ..judging.runs import Ending
from ..judging.tokens import Span
from ..judging.verdict import Verdict
from ..problem import Problem
from ..reading.tidy import unix_lines
from .debug_output import DebugOutput, read_debug_output
from .searching.rows import Row

_FLOOD_SHOWN = 2000
"""Characters of an output that never ended: enough to see what repeats."""


class Marked(NamedTuple):
    """An output around its first difference from another, if it has one."""

    before: str
    marked: str | None = None
    after: str = ""

    @classmethod
    def at(cls, span: Span | None, text: str) -> "Marked":
        if span is None or (span == (0, 0) and text.strip()):
            return cls(text)
        return cls(text[: span[0]], text[span[0] : span[1]], text[span[1] :])

    @property
    def text(self) -> str:
        return self.before + (self.marked or "") + self.after


class WordedFault(NamedTuple):
    text: Text
    file: str = ""
    line: int | None = None
    source: str = ""


class Report(NamedTuple):
    problem: Problem
    verdict: Verdict | None
    """None where nothing was judged, as for a link that holds only an input."""
    extent: Text | None = None
    """The rest of the verdict's line."""
    input: str | None = None
    illustration: str | None = None
    """A small input of the same kind, to draw in place of a large one."""
    shown_case: int = 0
    expected: Marked | None = None
    output: Marked | None = None
    comparison: Comparison | None = None
    fault: WordedFault | None = None
    errors: str = ""
    trusted_errors: str = ""
    debug: DebugOutput | None = None
    advice: Sequence[Text] = ()
    """What is wrong with the output, which input did it, and how time grew."""
    mistakes: Sequence[Text] = ()
    hints: Sequence[Text] = ()
    leads: Sequence[Text] = ()
    notes: Sequence[Text] = ()
    offer: Literal["checker", "terminal"] | None = None
    """What would settle the matter."""
    headline: Text | None = None
    """What the page shows in the place of a verdict that could mislead."""
    rows: Sequence[Row] = ()
    """How far a hunt that found no failure got."""
    has_format: bool = True
    """If not, the input is only text, and cannot be drawn."""
    conditional: bool = False
    """Whether the verdict holds only if the problem allows the input."""
    unread: Sequence[str] = ()
    """The statement's sentences that may forbid it."""

    @property
    def title(self) -> Text | None:
        title = self.headline or (self.verdict.text if self.verdict else None)
        if title and self.conditional:
            return Text(
                f"{title.en}, if this input is allowed", f"{title.zh}（前提是这份输入合法）"
            )
        return title

    @property
    def failed(self) -> bool:
        return bool(self.verdict and self.verdict.is_against_the_program)


def bare_report(problem: Problem, verdict: Verdict | None) -> Report:
    """With no input to show. Every other report adds to this one."""
    note = problem.rules and problem.rules.note
    return Report(problem, verdict, notes=[note] if note else [])


def report_on(problem: Problem, finding: Finding) -> Report:
    """What one run shows."""
    run, report = finding.run, bare_report(problem, finding.verdict)
    if fault := finding.fault:
        report = report._replace(
            fault=WordedFault(fault.text, fault.file, fault.line, fault.source)
        )
    elif run.status and run.ending == Ending.EXIT:
        report = report._replace(fault=WordedFault(exit_status(run.status)))
    if finding.verdict == Verdict.CANNOT_RUN:
        return report._replace(offer="terminal")

    output = run.text[:_FLOOD_SHOWN] if run.ending == Ending.OUTPUT else run.text
    spans: tuple[Span | None, Span | None] = (None, None)
    if difference := finding.difference:
        spans = difference.expected, difference.got
        report = report._replace(advice=[difference.text])
    if comparison := finding.comparison:
        output = unix_lines(output)
        spans = _first_wrong_lines(comparison, output)
        report = report._replace(
            advice=faults_of_format(comparison), shown_case=comparison.first_wrong or 0
        )
    trusted_errors = finding.trusted_run.errors if finding.trusted_run else ""
    if finding.cases and (run.errors or trusted_errors):
        debug = read_debug_output(problem.format, finding.cases, run.errors, trusted_errors)
        report = report._replace(debug=debug, shown_case=report.shown_case or debug.shown_case or 0)
    has_output = output or (run.ending == Ending.EXIT and not run.status)
    return report._replace(
        extent=extent_of(finding),
        input=finding.text,
        has_format=bool(finding.cases),
        expected=None if finding.expected is None else Marked.at(spans[0], finding.expected),
        output=Marked.at(spans[1], output) if has_output else None,
        comparison=comparison,
        errors=run.errors.strip(),
        trusted_errors=trusted_errors.strip(),
    )


def extent_of(finding: Finding) -> Text:
    if not (cases := finding.cases):
        return Text(f"on {finding.size.en}", f"输入有 {finding.size.zh}")
    vertices, queries = count_vertices(cases), count_queries(cases)
    en = f"on {counted(len(cases), 'case')}, {counted_vertices(vertices)}"
    zh = f"{len(cases):,} 组数据，{vertices:,} 个顶点"
    if queries:
        return Text(f"{en}, {counted(queries, 'query', 'queries')}", f"{zh}，{queries:,} 个询问")
    return Text(en, zh)


def faults_of_format(comparison: Comparison) -> list[Text]:
    first = comparison.first_wrong
    if first is None or not (fault := comparison.cases[first].fault):
        return comparison.faults
    return [*comparison.faults, located(fault, case=first + 1)]


def _first_wrong_lines(comparison: Comparison, output: str) -> tuple[Span | None, Span | None]:
    """Where the first wrong case's answer stands in the expected output, and in this one."""
    first = comparison.first_wrong
    if first is None:
        return None, None
    starts = list(accumulate((len(case.expected) + 1 for case in comparison.cases), initial=0))
    start = end = 0
    for case in comparison.cases[: first + 1]:
        start = len(output) if case.got is None else output.find(case.got, end)
        end = start + len(case.got or "")
    return (starts[first], starts[first + 1] - 1), (start, end)
