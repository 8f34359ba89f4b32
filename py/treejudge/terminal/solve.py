"""`solve`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from ..basics.gc_threshold import rare_gc
from ..problems.job import Job
from ..reading.tidy import tidy
from .files import read_text, tell_all
from .given_problem import GivenProblem
from .progress import progress_line


def answers_with_progress(job: Job) -> Iterator[int]:
    with progress_line() as line:

        def show(index: int, *search: int) -> None:
            proved = " - bounds so far: {} to {} ({:,} positions)" if search else ""
            line.update(lambda: f"case {index + 1}" + proved.format(*search))

        for answer in job.answers(show):
            line.clear()
            yield answer


def run(given: GivenProblem, options: Namespace) -> int:
    job = Job(given.problem, tidy(read_text(options.file)))
    if options.json:
        with rare_gc():
            _print_solutions(job, list(answers_with_progress(job)))
    else:
        for answer in answers_with_progress(job):
            print(job.solver.write_answer(answer), flush=job.solver.searches)
    tell_all("notice", job.notices())
    return 0


def _print_solutions(job: Job, answers: list[int]) -> None:
    """One JSON object, written a case at a time so that only one solution is ever held."""
    encode, write = json.JSONEncoder(check_circular=False).encode, sys.stdout.write
    write(f'{{"problem": {encode(job.problem.name)}, "cases": [')
    for index, answer in enumerate(answers):
        case = {"case": index + 1, "answer": answer, "output": job.solver.write_answer(answer)}
        write(", " if index else "")
        write(encode(case | job.solver.solution(job.reader.case(index))))
    write(f'], "notices": {encode([notice.en for notice in job.notices()])}}}\n')
