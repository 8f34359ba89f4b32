"""`check`: judge an output that a program has already written."""

from ..ground.language import counted
from ..hunting.known_mistakes import name_mistakes
from ..judging.compare import compare
from ..judging.verdict import Verdict
from ..problem import Problem
from ..problems.job import Job
from ..reading.tidy import tidy
from .files import naming, read_text, tell_all
from .report import describe_case
from .solving import answers_with_progress


def check_files(problem: Problem, input_file: str, output_file: str) -> int:
    with naming(input_file):
        job = Job(problem, tidy(read_text(input_file)))
    with naming(output_file):
        output = read_text(output_file)
    with naming(input_file):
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
