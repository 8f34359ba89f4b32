"""Reports as plain data, and those of the page alone: on a pasted output, and on a link."""

from collections.abc import Sequence

from ..basics.case import Case
from ..basics.data import Data
from ..basics.language import Text, counted
from ..hunting.known_mistakes import name_mistakes
from ..hunting.report import Marked, Report, WordedFault, bare_report, faults_of_format, report_on
from ..hunting.searching.rows import Row
from ..judging.compare import Comparison, compare
from ..judging.finding import Finding
from ..judging.runs import Ending, Run
from ..judging.tokens import first_difference
from ..judging.verdict import Verdict
from ..problem import Problem
from ..problems.job import Job

_OF_THE_OUTPUT = (None, Verdict.WRONG_ANSWER, Verdict.FORMAT_FAULT, Verdict.UNDEFINED)


def describe_report(report: Report, *, can_go_on: bool = False) -> Data:
    problem, rules = report.problem, report.problem.rules if report.has_format else None
    return {
        "problem": problem.name,
        "rules": rules.written if rules and (rules.note or not problem.solver) else None,
        "verdict": report.verdict,
        "failed": report.failed,
        "title": report.title,
        "extent": report.extent,
        "rows": describe_rows(report.rows),
        "canGoOn": can_go_on,
        "conditional": report.conditional,
        "unread": report.unread,
        "input": report.input,
        "illustration": report.illustration,
        "shownCase": report.shown_case,
        "expected": report.expected,
        "output": report.output,
        "fault": report.fault and report.fault._asdict(),
        "errors": report.errors,
        "trustedErrors": report.trusted_errors,
        "debug": report.debug and report.debug.describe(),
        "advice": report.advice,
        "mistakes": report.mistakes,
        "hints": report.hints,
        "leads": report.leads,
        "notes": report.notes,
        "offer": report.offer,
        "table": None,
        "upTo": None,
    }


def describe_rows(rows: Sequence[Row]) -> list[Data]:
    return [row._asdict() for row in rows]


def describe_link(
    problem: Problem, cases: Sequence[Case], told: Data, tolerance: float | None
) -> Data:
    """A solver judges the output afresh. Without one the link's word stands: a checker may have."""
    claimed = Verdict(told["failure"]) if told["failure"] else None
    output, expected = told["output"], told["expected"]
    is_whole = output is not None and claimed in _OF_THE_OUTPUT
    ending = Ending.EXIT if is_whole else Ending.CRASH
    run = Run(ending, (output or "").encode(errors="replace"), told["message"])
    verdict, comparison, difference = claimed, None, None
    if solver := problem.solver:
        answers = list(map(solver.answer, cases))
        expected = solver.write_output(answers)
        if is_whole:
            comparison = compare(solver, answers, output)
            survived = comparison.verdict == Verdict.ACCEPTED and told["fault"]
            verdict = Verdict.UNDEFINED if survived else comparison.verdict
    elif is_whole and expected is not None:
        difference = first_difference(expected, output, tolerance)
        verdict = claimed or (Verdict.WRONG_ANSWER if difference else Verdict.ACCEPTED)

    text = problem.format.write_input(cases) if cases else told["input"]
    trusted = Run(Ending.EXIT, errors=told["trustedMessage"])
    finding = Finding(Verdict.NO_FAILURE, cases, text, run, expected=expected, trusted_run=trusted)
    report = report_on(problem, finding._replace(comparison=comparison, difference=difference))
    fault = told["fault"]
    advice = [*report.advice, *map(Text._make, told["advice"])]
    return describe_report(
        report._replace(
            verdict=verdict,
            conditional=told["conditional"],
            unread=told["unread"],
            illustration=told["illustration"],
            fault=fault and WordedFault(**fault),
            advice=list(dict.fromkeys(advice)),
            hints=told["hints"],
            mistakes=_mistakes(problem, cases, comparison) if comparison else [],
        )
    )


def compare_output(job: Job, answers: Sequence[int], output: str) -> Data:
    """The cases are read only if the output is wrong. The first wrong one is shown alone."""
    problem, comparison = job.problem, compare(job.solver, answers, output)
    first, right, count = comparison.first_wrong, comparison.cases_right, len(comparison.cases)
    report, up_to = bare_report(problem, comparison.verdict), None
    report = report._replace(
        extent=Text(
            f"{right:,} of {counted(count, 'case')} right", f"{count:,} 组中有 {right:,} 组正确"
        ),
        advice=[*faults_of_format(comparison), *comparison.advice],
        notes=[*report.notes, *comparison.notes],
    )
    if report.failed:
        cases, write = list(job.cases()), problem.format.write_input
        report = report._replace(mistakes=_mistakes(problem, cases, comparison))
        if first is not None:
            wrong = comparison.cases[first]
            up_to = write(cases[: first + 1]) if first else None
            report = report._replace(
                input=write([cases[first]]),
                expected=Marked("", wrong.expected),
                output=Marked("", wrong.got or ""),
            )
    return describe_report(report) | {"table": _table(comparison), "upTo": up_to}


def _mistakes(problem: Problem, cases: Sequence[Case], comparison: Comparison) -> list[Text]:
    return [mistake.text for mistake in name_mistakes(problem, (cases, comparison))]


def _table(comparison: Comparison) -> Data:
    first = comparison.first_wrong
    wrong = [
        {
            "number": number,
            "verdict": case.verdict,
            "title": case.verdict.text,
            "expected": case.expected,
            "got": case.got,
            "fault": case.fault,
        }
        for number, case in enumerate(comparison.cases, 1)
        # Past a crash, rows of "no line" would say only what the advice does.
        if case.verdict != Verdict.ACCEPTED and not (comparison.stops_early and case.got is None)
    ]
    return {
        "cases": len(comparison.cases),
        "right": comparison.cases_right,
        "wrong": wrong,
        "shown": None if first is None else first + 1,
    }
