"""Running the trial that is likely to come next beside the one that is asked for."""

from threading import Barrier
from types import SimpleNamespace

from tests.hunts import printed
from tests.terminal.running.trials import trial
from tests.terminal.waiting import PATIENCE
from treejudge.terminal.programs import Prepared


def outputs(trials, run):
    def asking():
        runs = []
        for each in trials:
            runs.append((yield each))  # noqa: PERF401 - a comprehension cannot yield
        return [each.text for each in runs]

    program = SimpleNamespace(traits=None, run=run)
    return Prepared({"mine": program, "trusted": program}).drive(asking(), str)


def test_the_two_run_at_once_and_each_only_once():
    both, mine = Barrier(2, timeout=PATIENCE), trial("a")

    def run(trial):
        both.wait()
        return printed(trial.program)

    trials = [trial("a", program="trusted", beside=mine), mine]
    assert outputs(trials, run) == ["trusted\n", "mine\n"]


def test_an_early_run_answers_no_other_trial_and_is_over_before_the_next():
    ended = []

    def run(trial):
        if trial.program == "mine":
            ended.append(trial.text)
        return printed(trial.text)

    trials = [trial("a", program="trusted", beside=trial("a")), trial("b"), trial("a")]
    assert outputs(trials, run) == ["a\n", "b\n", "a\n"]
    assert ended == ["a", "b", "a"]
