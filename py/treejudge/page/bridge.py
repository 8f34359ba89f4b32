"""All that the worker calls: JSON in, JSON out.

A reply is `{"value": ...}`, or `{"error": ...}` for input that cannot be used. Each request
names its input and carries every setting, so a new worker can take over at any moment. Only
the tools' hunts and suites keep state between calls. static/engine/protocol.d.ts describes
the same requests.
"""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol

from ..basics.data import Data
from ..basics.errors import InputError
from ..problems.job import Job
from ..problems.other_tree import Offer
from ..problems.registry import find_problem
from ..reading.tidy import check_size
from .workspace import DEFAULT_PROBLEM, Workspace, answers_with_reports, scene


class Buffer(Protocol):
    """A JavaScript Uint8Array, as Pyodide presents it."""

    def to_bytes(self) -> bytes: ...


class Bridge:
    def __init__(self, fetch: Callable[[], Buffer], report: Callable[[str], None]) -> None:
        """`fetch` gives the bytes of the input at hand; `report` takes progress, as JSON."""
        self._fetch = fetch
        self._report = lambda progress: report(json.dumps(progress))
        self._open: dict[int, Workspace] = {}
        self._solved: tuple[Job, list[int]] | None = None

    def request(self, name: str, arguments: str) -> str:
        method = getattr(self if hasattr(self, name) else self._tools, name)
        try:
            return json.dumps({"value": method(**json.loads(arguments))})
        except InputError as error:
            return json.dumps({"error": _describe(error)})

    def solve(self, input: Data, chosen: str | None, rules: Data, only_if_quick: bool) -> Data:
        """Solve as the chosen problem or the one recognised."""
        problem, tidying = chosen or DEFAULT_PROBLEM, []
        try:
            workspace = self._workspace(input)
            problem, tidying = chosen or workspace.recognise(), workspace.tidying_notices
            job = workspace.job(problem, rules.get(problem))
            if only_if_quick and not workspace.is_quick(job):
                return {"problem": problem}
            answers = answers_with_reports(job, self._report)
        except InputError as error:
            opened = self._open.get(input["id"]) if error.line else None
            offer = opened.offer(error, problem, chosen=bool(chosen)) if opened else Offer(error)
            return {"problem": problem, "error": _describe(*offer), "notices": tidying}
        self._solved = (job, answers)
        output = job.solver.write_output(answers)
        return {"problem": problem, "output": output, "notices": job.notices()}

    def repair(self, **target: Any) -> str | None:
        """The text that the fix offered for this input would make of it."""
        try:
            for _ in self._job(**target).cases():
                pass
        except InputError as error:
            if error.fix and error.fix.rewrite:
                return error.fix.rewrite()
        return None

    def draw(self, case: int, options: Data, **target: Any) -> Data:
        job = self._job(**target)
        return scene(job, case, self._workspace(target["input"]).lesson(job, case, options))

    def ask(self, case: int, options: Data, question: Data, **target: Any) -> Data:
        job = self._job(**target)
        return self._workspace(target["input"]).lesson(job, case, options).ask(question)

    def read_rules(self, problem: str, rules: str | None) -> Data:
        """The rules as Python writes them, and whether they are just the judge's."""
        found = find_problem(problem, rules).rules
        return {"written": found.written if found else "", "judges": not (found and found.note)}

    def compare(self, output: str, **target: Any) -> Data:
        from .reports import compare_output  # noqa: PLC0415 - as in `_tools`

        job = self._job(**target)
        known = self._solved[1] if self._solved and self._solved[0] is job else None
        return compare_output(job, known or list(job.answers()), output)

    @cached_property
    def _tools(self) -> object:
        """Loaded on first use, so that a visit to the first screen does not wait for the hunt."""
        from .tools import Tools  # noqa: PLC0415

        return Tools(lambda: self._fetch().to_bytes())

    def _job(self, input: Data, problem: str, rules: str | None) -> Job:
        return self._workspace(input).job(problem, rules)

    def _workspace(self, input: Data) -> Workspace:
        """Holds one input at a time, since one can be as large as the limit."""
        if input["id"] not in self._open:
            self._open, self._solved = {}, None
            check_size(input["size"])
            self._open[input["id"]] = Workspace(self._fetch().to_bytes())
        return self._open[input["id"]]


def _describe(error: InputError, notation: str | None = None) -> Data:
    fix = error.fix and {"label": error.fix.label, "problem": error.fix.problem}
    return {"text": error.text, "line": error.line, "fix": fix, "format": notation}
