"""`gen`: write judge input."""

from argparse import Namespace

from ..generating.generate import past_the_judge
from ..hunting.make_tests import one_input
from ..judging.setup import Setup
from ..problem import Problem
from .files import tell_all
from .overwriting import require_replaceable, write_output
from .programs import prepared


def write_generated(problem: Problem, options: Namespace) -> int:
    require_replaceable(options.output)
    size, cases = options.size, options.cases
    with prepared({"validator": options.validator}) as programs:
        setup = Setup(problem, programs.traits)
        trials = one_input(setup, options.shape, size, cases, options.seed)
        text = programs.drive(trials, lambda: "validating")
    write_output(options.output, text.encode())
    tell_all("notice", past_the_judge(problem, size, cases))
    return 0
