"""`check`: judge an output that a program has already written."""

from argparse import Namespace

from ..basics.language import counted
from ..hunting.known_mistakes import name_mistakes
from ..judging.compare import compare
from ..judging.verdict import Verdict
from ..problems.job import Job
from ..reading.tidy import tidy
from .files import naming, read_text, tell_all
from .given_problem import GivenProblem
from .report import describe_case
from .solve import answers_with_progress


def run(given: GivenProblem, options: Namespace) -> int:
    problem = given.problem
    with naming(options.input):
        job = Job(problem, tidy(read_text(options.input)))
    with naming(options.output):
        output = read_text(options.output)
    with naming(options.input):
        answers = list(answers_with_progress(job))
    comparison = compare(job.solver, answers, output)

    for number, case in enumerate(comparison.cases, 1):
        print(describe_case(number, case))
    for fault in comparison.faults:
        print(f"{Verdict.FORMAT_FAULT}: {fault.en}")
    right, cases = comparison.cases_right, counted(len(comparison.cases), "case")
    print(f"{comparison.verdict}: {right:,} of {cases} right", flush=True)
    changed = [problem.rules.note] if problem.rules and problem.rules.note else []
    tell_all("notice", [*changed, *job.notices(), *comparison.notes, *comparison.advice])
    if comparison.verdict == Verdict.ACCEPTED:
        return 0
    mistakes = name_mistakes(problem, (list(job.cases()), comparison))
    tell_all("likely mistake", [mistake.text for mistake in mistakes])
    return 1
