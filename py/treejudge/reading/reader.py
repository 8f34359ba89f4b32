"""Group numbers into cases, checking each one."""

from array import array
from collections.abc import Iterator, Sequence

from ..case import Case
from ..errors import InputError
from ..language import Text, located
from ..problem import Problem
from . import messages
from .edges import find_fault, tree_of
from .numbers import Numbers


class Reader:
    """Reads cases in order, and remembers where each began so it can be read again."""

    def __init__(self, problem: Problem, numbers: Numbers) -> None:
        self.problem = problem
        self.numbers = numbers
        self.starts = array("I", [problem.format.counted])
        """The position of each case's size, and of the number after the last case read."""
        self.notices: dict[str, Text] = {}
        self.warnings: dict[str, Text] = {}
        """Values that are unusual for a judge's test, though they need no notice."""

    def __iter__(self) -> Iterator[Case]:
        announced = self._read_count()
        index = 0
        while index != announced:
            if self.numbers.at(self.starts[index]) is None:
                self._check_no_obstacle(index)
                if announced is None:
                    return
                reason = messages.missing_cases(announced, index)
                raise InputError(reason, index + 1, self.numbers.line(self.starts[index] - 1))
            yield self.case(index)
            index += 1

        end = self.starts[index]
        if self.numbers.at(end) is not None:
            raise InputError(messages.leftovers(index), line=self.numbers.line(end))
        self._check_no_obstacle(None)

    def case(self, index: int) -> Case:
        """Read the case at `index`, counted from 0."""
        while len(self.starts) <= index:
            self._read_rows(len(self.starts) - 1)
        rows = self._read_rows(index)
        width = self.problem.format.width
        columns = tuple(rows[column::width] for column in range(width))

        tree = tree_of(columns[0], columns[1])
        if tree is None:
            edge, reason, repeats = find_fault(columns[0], columns[1])
            line, earlier = self.edge_lines(index, [edge, repeats or 0])
            raise InputError(reason or messages.repeated(earlier), index + 1, line)
        for edge, kind, text, severity in self.problem.remarks(columns):
            shown = self.warnings if severity == "unusual" else self.notices
            if kind not in shown:
                [line] = self.edge_lines(index, [edge])
                if severity == "error":
                    raise InputError(text, index + 1, line)
                shown[kind] = located(text, index + 1, line)
        return Case(columns, tree)

    def edge_lines(self, index: int, edges: Sequence[int]) -> list[int]:
        """The line that each of a case's edges starts on. Edge -1 stands for its size."""
        start, width = self.starts[index], self.problem.format.width
        return self.numbers.lines(start + max(0, 1 + edge * width) for edge in edges)

    def _read_count(self) -> int | None:
        count, most = self.numbers.at(0), self.problem.format.judge_cases
        if count is None:
            self._check_no_obstacle(None if most else 0)
            raise InputError(messages.no_input())
        if most is None:
            return None
        if count < 1:
            raise InputError(messages.bad_count(count), line=self.numbers.line(0))
        if count > most:
            self.notices["cases"] = messages.many_cases(count, most)
        return count

    def _read_rows(self, index: int) -> Sequence[int]:
        """The numbers of a case's edges, all in a row."""
        form, start = self.problem.format, self.starts[index]
        size = self.numbers.at(start)
        if size is None:
            raise InputError(messages.no_such_case(index + 1))
        if size not in form.our_sizes:
            reason = messages.bad_size(size, form.our_sizes, self.problem.size_noun)
            raise InputError(reason, index + 1, self.numbers.line(start))
        if size not in form.judge_sizes and "size" not in self.notices:
            text = messages.outside_judge(size, form.judge_sizes, self.problem.size_noun)
            self.notices["size"] = located(text, index + 1, self.numbers.line(start))

        needed = form.edge_count(size)
        rows = self.numbers.read(start + 1, needed * form.width)
        if len(rows) < needed * form.width:
            self._check_no_obstacle(index)
            reason = messages.cut_short(needed, len(rows) // form.width, self.problem.edge_noun)
            raise InputError(reason, index + 1, self.numbers.line(start + len(rows)))
        if index + 1 == len(self.starts):
            self.starts.append(start + 1 + len(rows))
        return rows

    def _check_no_obstacle(self, index: int | None) -> None:
        """The numbers have run out: fail if it was a word, and not the end, that did it."""
        if obstacle := self.numbers.obstacle:
            case = None if index is None else index + 1
            raise InputError(messages.not_a_number(obstacle.word), case, obstacle.line)
