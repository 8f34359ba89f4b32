"""One input in the page: solving it, and opening up the case that is being looked at."""

import time
from collections.abc import Callable, Set
from functools import cache, partial

from ..basics.case import picked
from ..basics.data import Data
from ..basics.errors import InputError
from ..basics.gc_threshold import rare_gc
from ..basics.language import Text
from ..basics.tree import NO_PARENT
from ..problem import Lesson
from ..problems.job import Job, recognise
from ..problems.other_tree import Offer, offer_a_format
from ..problems.registry import PROBLEMS, find_problem
from ..reading.tidy import Tidied, decode, tidy
from ..teaching.topics import open_topic

Report = Callable[[Data], None]

DEFAULT_PROBLEM = next(iter(PROBLEMS))
"""What an input is read as when nothing in it says otherwise."""

_QUICK_LINES = 500
_SECONDS_BETWEEN_REPORTS = 0.1


class Workspace:
    def __init__(self, data: bytes) -> None:
        self._source: Tidied = tidy(decode(data))
        self._job: tuple[object, Job] | None = None
        self._lesson: tuple[object, Callable[[str | None], Lesson]] | None = None

    @property
    def tidying_notices(self) -> list[Text]:
        return list(self._source.notices)

    def recognise(self) -> str:
        recognised = recognise(self._source)
        return recognised.name if recognised else DEFAULT_PROBLEM

    def job(self, problem: str, rules: str | None) -> Job:
        if self._job is None or self._job[0] != (problem, rules):
            self._job = ((problem, rules), Job(find_problem(problem, rules), self._source))
        return self._job[1]

    def offer(self, error: InputError, problem: str, *, chosen: bool) -> Offer:
        return offer_a_format(error, self._source.text, find_problem(problem), chosen=chosen)

    def is_quick(self, job: Job) -> bool:
        if self._source.text.count("\n") > _QUICK_LINES:
            return False
        cases = list(job.cases())
        return len(cases) <= _QUICK_LINES and all(map(job.solver.is_quick, cases))

    def lesson(self, job: Job, index: int, options: Data) -> Lesson:
        """A case's topics share its lesson, so a change of tab solves nothing again."""
        options = dict(options)
        topic = options.pop("topic", None)
        if self._lesson is None or self._lesson[0] != (job, index, options):
            self._lesson = None  # a large one should go before the next is built
            with rare_gc():
                lesson = job.problem.lesson(job.case(index), options)
            topics = cache(partial(open_topic, job.problem.name, lesson))
            self._lesson = ((job, index, options), topics)
        return self._lesson[1](topic)


def answers_with_reports(job: Job, report: Report) -> list[int]:
    """Reports carry the output as it is finished, so that Stop loses none of it."""
    problem = job.problem
    answers: list[int] = []
    reported = 0
    due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def on_progress(index: int, *search: int) -> None:
        nonlocal reported, due
        if time.monotonic() < due:
            return
        report(
            {
                "problem": problem.name,
                "case": index,
                "cases": job.cases_read if job.solver.searches else None,
                "finished": job.solver.write_output(answers[reported:]),
                "notices": job.notices(),
                "bounds": [str(number) for number in search] or None,
            }
        )
        reported, due = len(answers), time.monotonic() + _SECONDS_BETWEEN_REPORTS

    if job.solver.searches:
        for answer in job.answers(on_progress):
            answers.append(answer)  # noqa: PERF402 - `on_progress` reads the list as it grows
    else:  # `job.answers` would hold them all back until the input's end is known to be sound
        for index, case in enumerate(job.cases()):
            on_progress(index)
            answers.append(job.solver.answer(case))
    return answers


def scene(
    job: Job, index: int, lesson: Lesson, tree: int = 0, other_roots: Set[int] = frozenset()
) -> Data:
    """A whole case in preorder, with its solution and each edge's line. The page folds it.

    A forest's other roots get no parent, and their trees come after the first.
    """
    rooted, vertices = lesson.rooted, lesson.rooted.preorder
    if other_roots:
        later = set(other_roots)
        for vertex in vertices:
            if rooted.parent[vertex] in later:
                later.add(vertex)
        vertices = sorted(vertices, key=later.__contains__)
    position = [NO_PARENT] * (rooted.size + 1)  # the last is that of NO_PARENT itself
    for at, vertex in enumerate(vertices):
        position[vertex] = at
    parents = picked(position, picked(rooted.parent, vertices))
    for root in other_roots:
        parents[position[root]] = NO_PARENT
    # In the order written, which is quickest. The root's edge is -1, and so takes the last line.
    lines = job.reader.edge_lines(index, [*range(rooted.size - 1), -1], tree)
    return {
        "size": rooted.size,
        "root": rooted.root,
        "labels": vertices,
        "parents": parents,
        "lines": picked(lines, picked(rooted.edge, vertices)),
        "lesson": lesson.describe(vertices),
    }
