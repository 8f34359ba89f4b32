"""`stress --open`: hand a failure to the page, in the shape of a link to a problem."""

import json

from ..hunting.report import Report
from ..judging.setup import Setup
from .serve import serve_report

_VERSION = 3


def show_failure(report: Report, setup: Setup) -> None:
    problem, rules = report.problem, report.problem.rules
    written = rules.written if rules and setup.has_format else ""
    sent = {
        "version": _VERSION,
        "problem": {
            "kind": problem.name,
            "format": "" if problem.solver else written,
            "prices": written if rules and rules.note else "",
            "tolerance": f"{setup.tolerance:g}" if setup.tolerance is not None else "",
            "programs": {
                role: {"source": traits.source} for role, traits in setup.programs.items()
            },
        },
        "finding": {
            "failure": report.verdict,
            "input": report.input,
            "illustration": report.illustration,
            "output": report.output and report.output.text,
            "expected": report.expected and report.expected.text,
            "message": report.errors,
            "trustedMessage": report.trusted_errors,
            "conditional": report.conditional,
            "unread": report.unread,
            "fault": report.fault and report.fault._asdict(),
            "advice": report.advice,
            "hints": report.hints,
        },
    }
    serve_report(json.dumps(sent).encode())
