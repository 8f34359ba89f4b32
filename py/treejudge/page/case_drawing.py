"""The cases of an input other than the page's own, drawn with the input's own labels."""

from ..basics.data import Data
from ..problems.job import Job
from .workspace import scene


class CaseDrawings:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._cases = sum(1 for _ in job.reader)

    def draw(self, index: int, tree: int = 0) -> Data:
        job, first = self._job, self._job.problem.format.first_vertex
        case = job.reader.case(index)
        lesson = job.problem.lesson(case, {"tree": tree})
        drawn = scene(job, index, lesson, tree, case.trees[tree].other_roots)
        labels = [vertex + first for vertex in drawn["labels"]]
        drawn |= {"first": first, "root": drawn["root"] + first, "labels": labels}
        return {"scene": drawn, "cases": self._cases}
