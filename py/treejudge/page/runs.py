"""Trials on their way to the page's runners, and their facts on the way back."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import cast

from ..basics.data import Data
from ..judging import browser
from ..judging.complaints import Complaint, excuse_for, warnings_to_show
from ..judging.faults import Fault, Kind
from ..judging.runs import Ending, Role, Run, Traits, Trial


def describe_trial(trial: Trial) -> Data:
    return {
        "program": trial.program,
        "text": trial.text,
        "seconds": trial.seconds,
        "memoryBytes": trial.memory_bytes,
        "outputBytes": trial.output_bytes,
        "checks": trial.checks,
        "timed": trial.timed,
        "files": [b64encode(file).decode() for file in trial.files],
        "arguments": list(trial.arguments),
        "keepsErrors": trial.keeps_errors,
        "inputNames": list(trial.input_names),
    }


def read_run(run: Data) -> Run:
    return Run(
        Ending(run["ending"]),
        b64decode(run["output"]),
        run["errors"],
        run["status"],
        run["seconds"],
        run["memoryBytes"],
        list(map(_read_fault, run["faults"])),
        run["checked"],
        run["readInput"],
        run["errorBytes"],
        {name: b64decode(content) for name, content in run["written"].items()},
        run["missing"],
        run["load"],
    )


def read_programs(programs: Data) -> dict[Role, Traits]:
    return {cast(Role, role): read_traits(traits) for role, traits in programs.items()}


def read_traits(traits: Data) -> Traits:
    ratio = traits["speedTestRatio"]
    return Traits(
        traits["name"],
        traits["language"],
        traits["source"],
        traits["hasCheckedBuild"],
        warnings_to_show(map(_read_fault, traits["warnings"])),
        None if ratio is None else browser.slowdown(ratio, emulates=traits["emulates"]),
        traits["hasJudgesStack"],
        traits["mostMemory"],
        traits["canCatch"],
    )


def excuse_compile_failure(errors: Sequence[Data], log: str) -> Data | None:
    """None if the program would not compile on a judge either."""
    fields = "message", "notes", "line", "source", "inLibrary", "mentionsLibrary", "namesLibrary"
    excuse = excuse_for([Complaint._make(map(error.get, fields)) for error in errors], log)
    return excuse._asdict() if excuse else None


def _read_fault(fault: Data) -> Fault:
    kind = Kind[fault["kind"]]
    return Fault(kind, fault["arguments"], fault["file"], fault["line"], fault["source"])
