"""`suite`: write a problem's tests as files."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from ..basics.errors import InputError
from ..basics.language import counted
from ..hunting.given import GivenInput, read_given
from ..hunting.make_tests import make_suite
from ..judging.jury import Jury
from ..judging.runs import Running
from ..judging.setup import Setup
from .files import read_text, tell, tell_all
from .given_problem import GivenProblem
from .overwriting import answers_beside, holds, is_ours, write_file, write_output
from .settings import samples_of, setup_of, with_programs


def run(given: GivenProblem, options: Namespace) -> int:
    setup = setup_of(given, options)._replace(seconds=options.time_limit)
    samples = read_given(given.problem, [*samples_of(given)], has_format=given.has_format)
    folder: Path = options.dir
    written: list[Path] = []
    left: list[Path] = []

    def keep(name: str, text: str, answer: bytes | None) -> None:
        file, content = folder / f"{name}.in", text.encode()
        # An earlier answer is worth more than a new input, and would not be that input's.
        is_answered = file.is_file() and file not in invalid and answers_beside(file)
        if answer is None and is_answered and not holds(file, content):
            left.append(file)
            return
        folder.mkdir(parents=True, exist_ok=True)
        write_output(str(file), content)
        if answer is not None:
            write_file(file.with_suffix(".out"), answer)
        written.append(file)

    with with_programs(setup, options) as (setup, programs):
        invalid = programs.drive(_invalid_inputs(setup, folder), lambda: "reading earlier tests")
        trials = make_suite(setup, options.seed, samples, keep)
        notes = programs.drive(trials, lambda: f"{counted(len(written), 'test')} written")
    print(f"wrote {counted(len(written), 'test')} to {folder}", flush=True)
    _tell_of("Left as they were, to keep their answers", left)
    _remove_stale([file for file in invalid if file not in written])
    tell_all("notice", notes)
    return 0


def _invalid_inputs(setup: Setup, folder: Path) -> Running[list[Path]]:
    """Those in the folder that the format or the validator does not allow."""
    validator, invalid = Jury(setup).validator, []
    for file in sorted(folder.glob("*.in")):
        try:
            given = GivenInput("own", read_text(str(file)))
            [read] = read_given(setup.problem, [given], has_format=setup.has_format)
        except InputError:
            invalid.append(file)
            continue
        if (yield from validator.refusal(read.text or "")):
            invalid.append(file)
    return invalid


def _remove_stale(inputs: Iterable[Path]) -> None:
    """A test that the user wrote or changed is only named."""
    removed, kept = [], []
    for file in inputs:
        files = [file, *answers_beside(file)]
        if all(map(is_ours, files)):
            removed.append(file)
            for each in files:
                each.unlink()
        else:
            kept.append(file)
    _tell_of("Removed, since they are no longer valid", removed)
    _tell_of("Not valid, but left since Treejudge did not write them", kept)


def _tell_of(what: str, inputs: Iterable[Path]) -> None:
    if names := ", ".join(file.stem for file in inputs):
        tell(f"notice: {what}: {names}.")
