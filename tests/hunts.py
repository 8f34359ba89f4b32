"""Drive a hunt with programs that are plain functions, which is far quicker than processes."""

from treejudge.hunting.given import read_given
from treejudge.hunting.hunt import Hunt
from treejudge.judging.faults import Fault, Kind
from treejudge.judging.runs import Ending, Run, Traits
from treejudge.judging.setup import Setup
from treejudge.reading.strict import validate

LONG_INPUT = 20_000

IN_A_BROWSER = {"slowdown": None, "has_judges_stack": False, "most_memory": 2**30}


def printed(output, **facts):
    return Run(Ending.EXIT, f"{output}\n".encode(), **facts)


def crashed(kind=Kind.BAD_ACCESS, *arguments, line=None, **facts):
    return Run(Ending.CRASH, faults=[Fault(kind, arguments, "a.cpp", line)], **facts)


def timed_out(trial):
    return Run(Ending.TIME, seconds=trial.seconds)


def set_up(problem, programs, traits=None, **settings):
    """Each program is C++ with a checked build, but for what `traits` says of the user's."""
    known = {role: Traits(role, "cpp", has_checked_build=True) for role in programs}
    if traits:
        known["mine"] = known["mine"]._replace(**traits)
    return Setup(problem, known, **settings)


def drive(trials, programs):
    """A program takes the trial, and gives a Run or just its output."""
    try:
        trial = next(trials)
        while True:
            run = programs[trial.program](trial)
            run = run if isinstance(run, Run) else printed(str(run).removesuffix("\n"))
            trial = trials.send(run._replace(checked=run.checked or trial.checks))
    except StopIteration as end:
        return end.value


def hunted(problem, mine, trusted=None, *, checker=None, validator=None, **settings):
    """`settings` may hold `seed`, `inputs`, `traits` and the fields of a Setup."""

    def on_valid_input(trial):
        if len(trial.text) < LONG_INPUT:
            assert validate(problem.format, trial.text)[1] == []
        return mine(trial)

    named = {"mine": on_valid_input, "trusted": trusted, "checker": checker, "validator": validator}
    programs = {role: program for role, program in named.items() if program}
    seed, inputs = settings.pop("seed", 1), read_given(problem, settings.pop("inputs", ()))
    hunt = Hunt(set_up(problem, programs, **settings), seed, inputs)
    drive(hunt.trials(), programs)
    return hunt


def extent(hunt):
    return len(hunt.finding.cases), hunt.finding.vertices


def is_shrunk(hunt):
    return "the smallest found" in hunt.report().extent.en


def words(texts):
    return " ".join(text.en for text in texts)


def rows(hunt):
    """How far the hunt got, in the words of its three rows."""
    return words(row.extent for row in hunt.report().rows)
