"""`gen`: write judge input."""

from argparse import Namespace

from ..generating.generate import past_the_judge
from ..hunting.make_tests import one_input
from ..judging.setup import Setup
from .files import tell_all
from .given_problem import GivenProblem
from .overwriting import require_replaceable, write_output
from .settings import with_programs


def run(given: GivenProblem, options: Namespace) -> int:
    require_replaceable(options.output)
    problem, size, cases = given.problem, options.size, options.cases
    with with_programs(Setup(problem, {}), options) as (setup, programs):
        trials = one_input(setup, options.shape, size, cases, options.seed)
        text = programs.drive(trials, lambda: "validating")
    write_output(options.output, text.encode())
    tell_all("notice", past_the_judge(problem, size, cases))
    return 0
