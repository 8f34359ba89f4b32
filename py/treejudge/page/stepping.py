"""The jobs that run the user's programs. The page drives each one run at a time."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..basics.data import Data
from ..hunting.given import ReadInput
from ..hunting.hunt import Hunt
from ..hunting.make_tests import make_suite
from ..judging.finding import Finding
from ..judging.runs import Running
from ..judging.setup import Setup
from .reports import describe_report, describe_rows
from .runs import describe_trial, read_run

_FIXED_DATE = (1980, 1, 1, 0, 0, 0)
"""So that a seed gives the same bytes."""

Step = Callable[[Data | None], Data]
"""Takes in the last run, if there was one, and gives the next trial with all else that is new."""


def steps_of(job: Running[Data | None]) -> Step:
    """The job's result comes with the last step, which has no trial."""

    def step(run: Data | None) -> Data:
        try:
            trial = next(job) if run is None else job.send(read_run(run))
        except StopIteration as end:
            return {"trial": None, **(end.value or {})}
        return {"trial": describe_trial(trial)}

    return step


def steps_of_hunt(hunt: Hunt, seconds: float | None) -> Step:
    advance = steps_of(hunt.trials(seconds))
    sent: Finding | None = None

    def step(run: Data | None) -> Data:
        nonlocal sent
        trial = advance(run)["trial"]
        # A finding can be megabytes long, and shrinking takes thousands of steps.
        is_news = trial is None or hunt.finding is None or hunt.finding is not sent
        sent = hunt.finding
        return {
            "trial": trial,
            "doing": hunt.doing,
            "progress": hunt.search.progress,
            "rows": describe_rows(hunt.live_rows()),
            "given": hunt.given.verdicts,
            "report": describe_report(hunt.report(), can_go_on=hunt.can_go_on) if is_news else None,
        }

    return step


def zip_suite(setup: Setup, seed: int, given: Sequence[ReadInput]) -> Running[Data]:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:

        def keep(name: str, text: str, answer: bytes | None) -> None:
            for extension, content in (("in", text), ("out", answer)):
                if content is not None:
                    entry = ZipInfo(f"test/{name}.{extension}", _FIXED_DATE)
                    entry.external_attr = 0o644 << 16
                    archive.writestr(entry, content, ZIP_DEFLATED, compresslevel=1)

        notes = yield from make_suite(setup, seed, given, keep)
    return {"zip": b64encode(buffer.getvalue()).decode(), "notes": notes}
