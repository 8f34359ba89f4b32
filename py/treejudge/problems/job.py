"""A whole input read as one problem: what the page, the terminal and the API all solve."""

from collections.abc import Callable, Iterator
from functools import partial

from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text
from ..problem import Problem, Solver
from ..reading.diagnose import explain, find_doubt, nearest_problem
from ..reading.reader import Reader
from ..reading.tidy import FILLED_LINE, Tidied
from .registry import PROBLEMS

_KEPT_CASES = 10_000
"""Later cases are read a second time when their turn comes, which bounds the memory."""

OnProgress = Callable[..., None]
"""Told the index of the case at hand and, during a search, what `OnBounds` is told."""


def recognise(source: Tidied) -> Problem | None:
    """The problem that an input is for, or comes nearest to. None only if it is blank."""
    if not FILLED_LINE.search(source.text):
        return None
    return nearest_problem(source.text, list(PROBLEMS.values()))


class Job:
    def __init__(self, problem: Problem, source: Tidied) -> None:
        self.problem = problem
        self.reader = Reader(problem.format, source.text)
        self._source = source
        self._last_read: dict[int, Case] = {}
        self._doubt: Text | None = None

    @property
    def solver(self) -> Solver:
        if self.problem.solver is None:
            raise ValueError(f"{self.problem.name} has no solver")
        return self.problem.solver

    def cases(self) -> Iterator[Case]:
        problems = list(PROBLEMS.values())
        try:
            for index, case in enumerate(self.reader):
                self._last_read = {index: case}
                yield case
        except InputError as error:
            raise explain(error, self.reader, self._source, problems) from None
        self._doubt = find_doubt(self.reader, problems)

    def case(self, index: int) -> Case:
        """The case last read is still at hand, so a huge one is not read again to be drawn."""
        return self._last_read.get(index) or self.reader.case(index)

    def answers(self, on_progress: OnProgress = lambda *_: None) -> Iterator[int]:
        """Each case's answer. Bad input anywhere raises before the first one is given."""
        if not self.solver.searches:
            # Solving as we read holds one case in memory, however long the input.
            answers = []
            for index, case in enumerate(self.cases()):
                on_progress(index)
                answers.append(self.solver.answer(case))
            yield from answers
            return

        kept = [case for index, case in enumerate(self.cases()) if index < _KEPT_CASES]
        for index in range(self.cases_read):
            on_progress(index)
            case = kept[index] if index < _KEPT_CASES else self.reader.case(index)
            yield self.solver.answer(case, partial(on_progress, index))

    @property
    def cases_read(self) -> int:
        return len(self.reader.starts) - 1

    def notices(self) -> list[Text]:
        """What the user should know of the input that has been read so far."""
        notices = [*self._source.notices, *self.reader.notices.values()]
        return [*notices, self._doubt] if self._doubt else notices
