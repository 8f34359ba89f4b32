"""The search, against functions that report the time that a real program would take."""

import math
import re
from collections import Counter
from random import Random

import pytest

from tests.hunts import IN_A_BROWSER, drive, printed, set_up, timed_out, words
from treejudge.hunting.searching.clock import HUNT_SECONDS, Clock
from treejudge.hunting.searching.search import FailureSearch
from treejudge.judging.referee import Referee
from treejudge.judging.runs import Ending, Run
from treejudge.judging.verdict import Verdict
from treejudge.problems.registry import find_problem

pytestmark = pytest.mark.slow

QUERIES = "n=1..6000 q=1..6000; parents ordered; q lines vertex"
MARKED = "n=2..1500 k=1..n; parents ordered; values 0,1"


class Input:
    def __init__(self, text):
        head, parents, *rest = text.split("\n")
        self.n, self.k = map(int, head.split())
        self.numbers = [int(word) for line in rest for word in line.split()]
        self.depth, self.children = [0, 0], [0] * (self.n + 1)
        for parent in map(int, parents.split()):
            self.depth.append(self.depth[parent] + 1)
            self.children[parent] += 1


def program(seconds=lambda _: 0, output=lambda _: 0, memory=lambda _: 0, noise=0.0):
    rng = Random(1)

    def run(trial):
        given = Input(trial.text)
        taken = (0.002 + 1e-6 * given.n + seconds(given)) * (1 + noise * rng.random())
        if taken > trial.seconds:
            return timed_out(trial)
        return printed(output(given), seconds=taken, memory_bytes=memory(given))

    return run


def new_search(notation, programs, **settings):
    return FailureSearch(Referee(set_up(find_problem("tree", notation), programs, **settings)), 1)


def searched(notation, mine, trusted=None, validator=None, **settings):
    """On a clock that stands still."""
    named = {"mine": mine, "trusted": trusted, "validator": validator}
    programs = {role: program for role, program in named.items() if program}
    search = new_search(notation, programs, **settings)
    found = drive(search.run(Clock(now=lambda: 0)), programs)
    return search, found and drive(search.reduce(found), programs)


def states(search, live=False):
    return [row.state for row in search.rows(live=live)]


def extents(search):
    return [row.extent.en for row in search.rows(live=False)]


class Clocked:
    """A search whose clock is the time that its programs report."""

    def __init__(self, notation, **programs):
        self.seconds, self.inputs = 0.0, []
        self.programs = {role: self._counted(each) for role, each in programs.items()}
        self.search = new_search(notation, self.programs)

    def trials(self, seconds=None):
        return self.search.run(Clock(seconds, now=lambda: self.seconds))

    def run(self, seconds=None):
        return drive(self.trials(seconds), self.programs)

    def _counted(self, program):
        def run(trial):
            done = program(trial)
            self.seconds += done.seconds
            if trial.program == "mine" and not trial.checks:
                self.inputs.append(trial.text)
            return done

        return run


SHORT = "n=1..300 q=1..300; parents ordered; q lines vertex"


def test_slow_programs_get_a_minute_with_a_turn_for_each_row_and_can_go_on():
    hunt = Clocked(SHORT, mine=program(lambda _: 0.25), trusted=program(lambda _: 0.25))
    assert hunt.run() is None
    assert HUNT_SECONDS <= hunt.seconds < HUNT_SECONDS + 1
    assert (hunt.search.is_cut_short, hunt.search.is_complete) == (True, False)
    assert states(hunt.search)[0] == "partial"
    assert all("up to 300 vertices" in extent for extent in extents(hunt.search)[1:])
    hunt.run(300)
    assert hunt.search.is_complete
    assert states(hunt.search) == ["passed"] * 3


def test_a_search_that_is_stopped_within_an_input_goes_on_from_that_input():
    whole, stopped = (Clocked(SHORT, mine=program(), trusted=program()) for _ in range(2))
    whole.run()
    trials = stopped.trials()
    trial = next(trials)
    while len(stopped.inputs) < 20 or trial.program != "mine":
        trial = trials.send(stopped.programs[trial.program](trial))
    assert states(stopped.search, live=True) == ["running", "waiting", "waiting"]
    assert states(stopped.search) == ["partial", "not checked", "not checked"]
    stopped.run()
    assert stopped.inputs == whole.inputs


def test_more_seconds_bring_new_inputs_and_can_find_what_the_plan_missed():
    hunt = Clocked(SHORT, mine=program(), trusted=program())
    assert hunt.run() is None
    planned = set(hunt.inputs)
    hunt.programs["mine"] = lambda trial: printed(int(trial.text not in planned))
    assert hunt.run(math.inf).verdict == Verdict.WRONG_ANSWER
    assert states(hunt.search) == ["failed", "passed", "passed"]


def test_hunting_for_ever_ends_once_a_format_has_no_new_input():
    hunt = Clocked("n=1..3 k=1..2; parents ordered", mine=program(), trusted=program())
    assert hunt.run(math.inf) is None
    assert len(set(hunt.inputs)) == 8
    assert extents(hunt.search)[0] == "8 inputs, of up to 3 vertices"


def test_an_input_runs_again_only_to_be_checked_or_timed():
    runs = Counter()

    def mine(trial):
        runs[trial.text, trial.checks] += not trial.timed
        return printed(0)

    searched("n=1..2; parents", mine, lambda _: 0)
    assert runs == {
        ("1\n\n", False): 1,
        ("1\n\n", True): 1,
        ("2\n1\n", False): 2,
        ("2\n1\n", True): 1,
    }


def test_a_trusted_program_that_never_prints_blames_no_one():
    search, found = searched(SHORT, program(), lambda _: "")
    assert (found, states(search)[0], search.is_complete) == (None, "not checked", False)


def test_an_empty_answer_counts_once_the_trusted_program_has_printed_another():
    _, found = searched(SHORT, program(), program(output=lambda given: "0" * (given.n > 1)))
    assert (found.verdict, found.vertices) == (Verdict.WRONG_ANSWER, 1)


def test_with_no_trusted_program_only_the_time_row_passes():
    search, _ = searched(SHORT, program(memory=lambda _: 5 * 2**20))
    assert states(search) == ["not checked", "passed", "not checked"]
    assert extents(search)[1] == (
        "at most 0.01 s of an assumed 2 s and 5 MB of an assumed 256 MB, on up to 300 vertices"
    )


def test_a_walk_over_a_hubs_neighbours_is_found_and_named_through_noise():
    def walks(given):
        return 2e-7 * sum(given.children[vertex] for vertex in given.numbers)

    search, found = searched(QUERIES, program(walks, noise=0.3))
    explanation = words(search.explanation)
    assert found.verdict == Verdict.TIME_LIMIT
    assert not found.cut_short
    assert re.search("star|broom", explanation)
    assert "for each doubling of n: quadratic" in explanation
    assert "One random tree of that size takes 0.0" in explanation
    assert search.illustration[0].vertices == 15


def test_what_needs_three_things_together_is_found():
    """A broom, marked leaves, and k near n/2."""

    def slow(given):
        marked = sum(
            mark and not given.children[vertex] and given.depth[vertex] > given.n / 4
            for vertex, mark in enumerate(given.numbers, 1)
        )
        return 4.5e-6 * marked * min(given.k, given.n - given.k)

    _, found = searched(MARKED, program(slow, noise=0.1))
    assert found.verdict == Verdict.TIME_LIMIT


def test_memory_that_one_shape_needs_is_found():
    def hungry(given):
        return 2**20 + 600 * max(given.depth) * max(given.children)

    _, found = searched(MARKED, program(memory=hungry))
    assert found.verdict == Verdict.MEMORY_LIMIT


def test_a_price_for_each_case_is_found():
    def clears(trial):
        seconds = 0.003 * int(trial.text.split()[0])
        return timed_out(trial) if seconds > trial.seconds else printed(0, seconds=seconds)

    search, found = searched("cases 1..1000; total n 3000; n=1..3000; edges", clears)
    assert found.verdict == Verdict.TIME_LIMIT
    assert re.search("very many .* the number of cases that costs", words(search.explanation))


def test_a_time_limit_below_the_largest_size_says_so():
    search, found = searched(QUERIES, program(lambda given: 1e-6 * given.n**2))
    assert found.vertices < 6000
    assert "the format allows 6,000 vertices" in words(search.explanation)


def test_growth_that_only_a_stopped_run_shows_is_given_no_name():
    search, _ = searched(QUERIES, program(lambda given: 2e-4 * given.n + 60 * (given.n > 5000)))
    assert re.search(r"at least 2\.\d times for each doubling of n\.", words(search.explanation))


def test_a_random_tree_is_called_as_slow_only_if_it_is_so_at_the_failing_size():
    def slow_past_a_threshold(given):
        return 1e-4 * given.n + 9 * (max(given.depth) > 5000)

    search, _ = searched(QUERIES, program(slow_past_a_threshold))
    assert "One random tree of that size takes 0.61 s" in words(search.explanation)


def test_an_input_that_stands_out_near_the_limit_is_a_lead():
    def clears(trial):
        return printed(0, seconds=0.0015 * int(trial.text.split()[0]))

    search, found = searched("cases 1..1000; total n 3000; n=1..3000; edges", clears)
    assert found is None
    assert re.search(r"takes 1\.5 s.* very many .* random tree .* 0\.00 s", words(search.leads()))


def test_what_slows_every_large_input_is_no_lead():
    def fills_the_caches(given):
        return (2e-5 if given.n < 3000 else 1.5e-4) * given.n * (1 + (max(given.depth) > 999) / 2)

    search, found = searched(QUERIES, program(fills_the_caches))
    assert (found, search.leads()) == (None, [])


def test_exponential_time_is_left_to_be_shrunk_with_no_guess_at_its_cause():
    search, found = searched(MARKED, program(lambda given: 1e-7 * 2**given.n))
    assert (found.verdict, found.vertices, search.explanation) == (Verdict.TIME_LIMIT, 30, ())
    assert states(search) == ["not checked", "failed", "not checked"]


@pytest.mark.parametrize(
    ("power", "said"),
    [
        (1, "2.0 times for each doubling of n: about linear."),
        (1.5, "2.8 times for each doubling of n."),
        (2, "4.0 times for each doubling of n: quadratic."),
        (2.6, "6.0 times for each doubling of n."),
    ],
)
def test_growth_gets_a_name_only_where_that_is_clear(power, said):
    search, _ = searched(MARKED, program(lambda given: 3 * (given.n / 1500) ** power))
    assert said in words(search.explanation)


def slow_in_both(given):
    return 1e-6 * given.n * given.k


def test_a_table_one_level_short_is_found_past_a_slow_brute_force_and_its_depth_is_given():
    def answers(mask):
        return lambda given: [given.depth[vertex] & mask for vertex in given.numbers]

    search, found = searched(
        QUERIES, program(output=answers(4095)), program(slow_in_both, answers(-1))
    )
    assert found.verdict == Verdict.WRONG_ANSWER
    assert 4096 <= found.cases[0].depth() < 4200
    said = r"where the tree is 4,\d+ deep \(just past 2\^12 = 4,096\)\..* random tree .* passes"
    assert re.search(said, words(search.explanation))
    assert search.illustration is None
    assert states(search) == ["passed", "passed", "failed"]


def test_a_pass_is_complete_with_few_queries_on_the_largest_trees_and_says_so():
    def quadratic_at_large_sizes(given):
        return 20 * slow_in_both(given)

    notation = "n=1..1500 q=1..1500; parents ordered; q lines vertex"
    search, found = searched(notation, program(noise=1), program(quadratic_at_large_sizes))
    assert found is None
    assert search.is_complete
    assert re.match(r"up to 1,500 vertices, .* \(40 on the largest trees\)", extents(search)[2])


def test_large_answers_are_compared_on_recipes_that_the_validator_takes():
    def only_leaves(trial):
        given = Input(trial.text)
        return Run(Ending.EXIT, status=int(any(given.children[v] for v in given.numbers)))

    notation = "n=1..900 q=1..900; parents ordered; q lines vertex"
    search, _ = searched(notation, program(), program(lambda _: 0.2), only_leaves)
    assert search.is_complete


def test_a_pass_is_not_complete_if_the_brute_force_stops_early():
    timeouts = []

    def exponential(trial):
        run = program(lambda given: 1e-7 * 2 ** min(given.n, 99))(trial)
        timeouts.extend([trial] * (run.ending == Ending.TIME))
        return run

    search, found = searched(MARKED, program(), exponential)
    assert found is None
    assert not search.is_complete
    small, time, large = extents(search)
    assert (small[-17:], time[-20:], len(timeouts)) == (
        "up to 22 vertices",
        "up to 1,500 vertices",
        1,
    )
    assert large == "none was compared; on some inputs the trusted program took too long"


@pytest.mark.parametrize(
    ("seconds", "verdict"),
    [
        (lambda given: 1e-4 * given.n**2, Verdict.TIME_LIMIT),
        (lambda given: 2e-2 * given.n, None),
        (lambda given: 5e-6 * given.n**2, None),
    ],
    ids=["quadratic", "linear but slow here", "quadratic within a constant of the limit"],
)
def test_where_seconds_prove_nothing_only_growth_blames(seconds, verdict):
    search, found = searched(MARKED, program(seconds, noise=0.1), traits=IN_A_BROWSER)
    assert (found and found.verdict) == verdict
    assert found is None or found.vertices == 1500
    assert not search.is_complete


def test_growth_is_named_even_where_far_smaller_sizes_are_slow():
    search, _ = searched(QUERIES, program(lambda given: 2e-4 * given.n**2), traits=IN_A_BROWSER)
    assert "4.0 times for each doubling of n: quadratic" in words(search.explanation)


def test_a_small_stack_leaves_the_shallow_trees_to_try():
    def recursive(trial):
        return Run(Ending.STACK) if max(Input(trial.text).depth) > 500 else printed(0)

    search, found = searched(MARKED, recursive, program(), traits={"has_judges_stack": False})
    assert found is None
    assert states(search) == ["passed", "partial", "partial"]
    assert "could not be run here" in extents(search)[1]
    assert extents(search)[2].startswith("up to 1,500 vertices")
