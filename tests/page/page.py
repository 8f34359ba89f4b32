"""The page's side of the bridge: the same JSON as the worker sends, with no browser."""

import json
from base64 import b64encode
from itertools import count
from types import SimpleNamespace

from treejudge.page.bridge import Bridge

RUN = {
    "ending": "exit",
    "output": "",
    "errors": "",
    "status": 0,
    "seconds": 0,
    "memoryBytes": 0,
    "faults": [],
    "checked": False,
    "readInput": True,
    "errorBytes": 0,
    "written": {},
    "missing": [],
    "load": 1,
}
TRAITS = {
    "name": "program.py",
    "language": "python",
    "source": "",
    "hasCheckedBuild": False,
    "warnings": [],
    "speedTestRatio": None,
    "emulates": False,
    "canCatch": True,
    "hasJudgesStack": False,
    "mostMemory": 2**30,
}
SETTINGS = {
    **dict.fromkeys(["seed", "seconds", "megabytes"]),
    "severalAnswers": False,
    "anyCase": False,
    "unread": [],
    "inputs": [],
    "search": True,
    "shrink": True,
}


def fault(kind, *arguments):
    return {"kind": kind, "arguments": arguments, "file": "", "line": 7, "source": "a[n] = 0;"}


class RefusedError(Exception):
    pass


class Page:
    def __init__(self):
        self.fetches = 0
        self.progress = []
        self.calls = []
        """The name, request and reply of each call that was not refused."""
        self._bytes, self._ids, self._input = b"", count(), None
        self._bridge = Bridge(self._fetch, lambda report: self.progress.append(json.loads(report)))

    def _fetch(self):
        self.fetches += 1
        return SimpleNamespace(to_bytes=lambda: self._bytes)

    def call(self, name, text=None, /, **request):
        """`text` is the request's input. It keeps its id for as long as it stays the same."""
        if text is not None:
            data = text if isinstance(text, bytes) else text.encode()
            if data != self._bytes or not self._input:
                self._bytes, self._input = data, {"id": next(self._ids), "size": len(data)}
            request["input"] = self._input
        reply = json.loads(self._bridge.request(name, json.dumps(request)))
        if "error" in reply:
            raise RefusedError(reply["error"]["text"][0])
        self.calls.append((name, request, reply["value"]))
        return reply["value"]

    def solve(self, text, chosen=None, only_if_quick=False, **rules):
        return self.call("solve", text, chosen=chosen, rules=rules, only_if_quick=only_if_quick)

    def draw(self, problem, text, case=0, rules=None, **options):
        target = {"problem": problem, "rules": rules, "case": case, "options": options}
        return self.call("draw", text, **target)

    def ask(self, problem, text, question, case=0, **options):
        target = {"problem": problem, "rules": None, "case": case, "options": options}
        return self.call("ask", text, question=question, **target)

    def drive(self, step, **programs):
        """A program takes its input or arguments, and gives its output or the fields of a run."""
        while trial := step["trial"]:
            run = programs[trial["program"]](trial["text"] or trial["arguments"])
            run = RUN | (run if isinstance(run, dict) else {"output": run})
            step = self.call(
                "step", run=run | {"output": b64encode(run["output"].encode()).decode()}
            )
        return step

    def hunt(self, problem, rules=None, tolerance="", settings=None, **programs):
        request = SETTINGS | (settings or {}) | {"programs": dict.fromkeys(programs, TRAITS)}
        first = self.call(
            "start_hunt", problem=problem, rules=rules, tolerance=tolerance, **request
        )
        return self.drive(first, **programs)

    def job(self, name, rules, programs, text=None, **request):
        """One of Make tests, in the user's own problem."""
        traits = dict.fromkeys(programs, TRAITS)
        first = self.call(name, text, problem="tree", rules=rules, programs=traits, **request)
        return self.drive(first, **programs)

    def suite(self, rules, kept=(), **programs):
        inputs = [{"kind": "kept", "text": text, "answer": None} for text in kept]
        settings = {"seed": None, "tolerance": "", "severalAnswers": False, "anyCase": False}
        return self.job("start_suite", rules, programs, inputs=inputs, **settings)

    def generate(self, rules, size=None, **programs):
        return self.job("generate", rules, programs, shape=None, size=size, cases=None, seed=None)

    def validate(self, rules, text, **programs):
        return self.job("validate", rules, programs, text)

    def draw_case(self, rules, text, case=0):
        return self.call("draw_case", text, problem="tree", rules=rules, case=case)

    def compare(self, text, output, rules=None):
        return self.call("compare", text, problem="plants", rules=rules, output=output)
