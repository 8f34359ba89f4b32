"""What Find my bug and Make tests call, as static/find-my-bug/protocol.d.ts describes it.

A setting that the user left empty comes as None.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from ..basics.data import Data
from ..basics.errors import InputError
from ..basics.language import Text
from ..generating import generate
from ..generating.inputs import batch
from ..hunting.given import GivenInput, ReadInput, read_given
from ..hunting.hunt import Hunt
from ..hunting.make_tests import one_input
from ..judging.jury import Jury
from ..judging.runs import Running
from ..judging.setup import Setup
from ..judging.tokens import parse_tolerance
from ..problems.job import Job
from ..problems.registry import find_problem
from ..reading.strict import validate
from ..reading.tidy import check_size, decode, tidy
from ..templates import TemplateRole, template
from .case_drawing import CaseDrawings
from .format_preview import describe_format, describe_statement
from .reports import compare_output, describe_link
from .runs import excuse_compile_failure, read_programs
from .stepping import Step, steps_of, steps_of_hunt, zip_suite

_LOST = Text(
    "Python was restarted in the middle of this. Start it again.",
    "Python 中途重启了，请重新开始。",
)


class Tools:
    def __init__(self, fetch: Callable[[], bytes]) -> None:
        """`fetch` gives the bytes of the request's input."""
        self._fetch = fetch
        self._step: Step | None = None
        self._last_hunt: tuple[Data, Hunt] | None = None
        """With its `_identity`."""
        self._drawings: tuple[object, CaseDrawings] | None = None

    def defaults(self) -> Data:
        return {
            "shapes": generate.SHAPE_NAMES,
            "shape": generate.MIXED,
            "size": generate.DEFAULT_SIZE,
            "seed": generate.DEFAULT_SEED,
        }

    def read_statement(self, text: str) -> Data:
        return describe_statement(text)

    def describe_format(self, format: str, samples: list[str]) -> Data:
        return describe_format(format, samples)

    def draw_case(
        self, input: Data, problem: str, rules: str | None, case: int, tree: int = 0
    ) -> Data:
        key = (input["id"], problem, rules)
        if self._drawings is None or self._drawings[0] != key:
            self._drawings = None  # a large one should go before the next is read
            job = Job(find_problem(problem, rules), tidy(self._text(input)))
            self._drawings = (key, CaseDrawings(job))
        return self._drawings[1].draw(case, tree)

    def template(self, format: str, role: TemplateRole) -> str:
        return template(find_problem("tree", format).format if format.strip() else None, role)

    def check_settings(self, tolerance: str, inputs: Sequence[Data], **problem: Any) -> None:
        """Refuses what `start_hunt` would, before a compiler is downloaded for it."""
        _tolerance(tolerance)
        _given(_setup(problem), [each for each in inputs if each["kind"] != "kept"])

    def excuse_compile_failure(self, errors: list[Data], log: str) -> Data | None:
        return excuse_compile_failure(errors, log)

    def start_hunt(self, **settings: Any) -> Data:
        self._last_hunt = _identity(settings), _new_hunt(settings)
        return self._start(steps_of_hunt(self._last_hunt[1], None))

    def keep_hunting(self, **settings: Any) -> Data:
        """Until it is stopped. If Python has lost the hunt with these settings, it starts again."""
        identity, last = _identity(settings), self._last_hunt
        if not (last and last[0] == identity and last[1].can_go_on):
            last = self._last_hunt = identity, _new_hunt(settings)
        return self._start(steps_of_hunt(last[1], math.inf))

    def start_suite(self, seed: int | None, inputs: Sequence[Data], **settings: Any) -> Data:
        setup = _with_inputs(_setup(settings))
        return self._start(steps_of(zip_suite(setup, _seed(seed), _given(setup, inputs))))

    def generate(
        self, shape: str | None, size: int | None, cases: int | None, seed: int | None, **rest: Any
    ) -> Data:
        def job(setup: Setup) -> Running[Data]:
            text = yield from one_input(setup, shape or generate.MIXED, size, cases, _seed(seed))
            is_ours = "generator" not in setup.programs
            notices = generate.past_the_judge(setup.problem, size, cases) if is_ours else []
            return {"text": text, "notices": notices}

        return self._start(steps_of(job(_with_inputs(_setup(rest)))))

    def validate(self, input: Data, **settings: Any) -> Data:
        def job(setup: Setup, text: str) -> Running[Data]:
            if not setup.can_check_inputs:
                english = "there is nothing to check it against: give a format or a validator"
                raise InputError(
                    Text(english, "没有可供校验的依据：请填写输入格式或添加输入校验器")
                )
            cases, warnings = validate(setup.problem.format, text) if setup.has_format else (1, [])
            if refusal := (yield from Jury(setup).validator.refusal(text)):
                raise InputError(refusal)
            return {"cases": cases, "warnings": warnings}

        return self._start(steps_of(job(_setup(settings), self._text(input))))

    def step(self, run: Data | None) -> Data:
        """Go on with the job that was last started."""
        if self._step is None:
            raise InputError(_LOST)
        return self._step(run)

    def read_report(self, report: Data) -> Data:
        setup = _setup(report)
        cases = list(Job(setup.problem, tidy(report["input"])).reader) if setup.has_format else []
        return describe_link(setup.problem, cases, report, setup.tolerance)

    def batch(self, problem: str, rules: str | None) -> str:
        found = find_problem(problem, rules)
        return found.format.write_input(batch(found, generate.DEFAULT_SEED))

    def compare_batch(self, problem: str, rules: str | None, output: str) -> Data:
        job = Job(find_problem(problem, rules), tidy(self.batch(problem, rules)))
        return compare_output(job, list(job.answers()), output)

    def _start(self, step: Step) -> Data:
        self._step = step
        return step(None)

    def _text(self, input: Data) -> str:
        check_size(input["size"])
        return decode(self._fetch())


def _setup(settings: Data) -> Setup:
    """Each call has only the settings that matter to it."""
    name, rules = settings["problem"], settings["rules"]
    has_format = name != "tree" or bool(rules and rules.strip())
    return Setup(
        find_problem(name, rules if has_format else None),
        read_programs(settings.get("programs", {})),
        seconds=settings.get("seconds"),
        megabytes=settings.get("megabytes"),
        tolerance=_tolerance(settings.get("tolerance", "")),
        has_absolute_tolerance=settings.get("hasAbsoluteTolerance", False),
        several_answers=settings.get("severalAnswers", False),
        any_case=settings.get("anyCase", False),
        unread=settings.get("unread", ()),
        has_format=has_format,
    )


def _with_inputs(setup: Setup) -> Setup:
    """For a job that makes inputs."""
    if not (setup.has_format or "generator" in setup.programs):
        raise InputError(
            Text("there is no input format, and no generator", "既没有输入格式，也没有数据生成器")
        )
    return setup


def _identity(settings: Data) -> Data:
    """What makes two hunts the same. A program's speed test is left out, since it varies."""
    sources = {role: traits["source"] for role, traits in settings["programs"].items()}
    return settings | {"programs": sources}


def _new_hunt(settings: Data) -> Hunt:
    setup = _with_inputs(_setup(settings)) if settings["search"] else _setup(settings)
    given, seed = _given(setup, settings["inputs"]), _seed(settings["seed"])
    return Hunt(setup, seed, given, searches=settings["search"], shrinks=settings["shrink"])


def _given(setup: Setup, inputs: Sequence[Data]) -> list[ReadInput]:
    given = [GivenInput(each["kind"], each["text"], _bytes(each["answer"])) for each in inputs]
    return read_given(setup.problem, given, has_format=setup.has_format)


def _bytes(answer: str | None) -> bytes | None:
    return None if answer is None else answer.encode(errors="replace")


def _seed(seed: int | None) -> int:
    return generate.DEFAULT_SEED if seed is None else seed


def _tolerance(text: str) -> float | None:
    return parse_tolerance(text) if text.strip() else None
