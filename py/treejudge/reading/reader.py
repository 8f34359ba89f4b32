"""Read an input's cases in order, under any format."""

from array import array
from collections import Counter, deque
from collections.abc import Iterator, Sequence

from ..basics.case import Case
from ..basics.errors import InputError
from ..basics.language import Text, counted
from ..notation.clauses.case_reader import CaseReader
from ..notation.format import Format
from . import messages
from .cursor import Cursor
from .numbers import Numbers


class Reader:
    """Remembers where each case began, so that it can be read again."""

    def __init__(self, format: Format, text: str) -> None:
        self.format = format
        self.numbers = Numbers(text, words=format.has_words)
        self.cursor = Cursor(format, self.numbers)
        self.starts = array("I", [format.counted])
        """The position of each case's first number, and of the one after the last case read."""
        self._edge_starts: dict[int, list[Sequence[int]]] = {}
        """For each tree of the case last read."""

    @property
    def notices(self) -> dict[str, Text]:
        return self.cursor.notices

    def __iter__(self) -> Iterator[Case]:
        announced = self._read_count()
        sums: Counter[str] = Counter()
        index = 0
        while index != announced and self._has_case(index, announced):
            case = self.case(index)
            for name, most in self.format.totals.items():
                sums[name] += self.format.share_of(name, case)
                if sums[name] > most:
                    text = Text(
                        f"the sum of {name} over the cases is now past {most:,}",
                        f"各组数据的 {name} 之和至此已超过 {most:,}",
                    )
                    self.cursor.remark("total", text, "breach", self.starts[index])
            yield case
            index += 1
        self._check_end(index)

    def first_error(self) -> InputError | None:
        """Read to the end."""
        try:
            deque(self, maxlen=0)
        except InputError as error:
            return error
        return None

    def case(self, index: int) -> Case:
        """Read the case at `index`, counted from 0."""
        while len(self.starts) <= index:
            self.case(len(self.starts) - 1)
        if self.numbers.at(self.starts[index]) is None:
            raise InputError(
                Text(f"the input has no case {index + 1}", f"输入中没有第 {index + 1} 组数据")
            )
        self.cursor.move(self.starts[index], index + 1)
        case_reader = CaseReader(self.format)
        for clause in self.format.clauses:
            clause.read(self.cursor, case_reader)
        case = self._checked(case_reader, self.starts[index])
        self._edge_starts = {
            index: [case_reader.starts[codec.edge_rows] for codec in self.format.codecs]
        }
        if index + 1 == len(self.starts):
            self.starts.append(self.cursor.position)
        return case

    def edge_lines(self, index: int, edges: Sequence[int], tree: int = 0) -> list[int]:
        """The line that each of a case's edges starts on. Edge -1 stands for the case's start."""
        if index not in self._edge_starts:
            self.case(index)
        start, starts = self.starts[index], self._edge_starts[index][tree]
        return self.numbers.lines(start if edge < 0 else starts[edge] for edge in edges)

    def _checked(self, case_reader: CaseReader, start: int) -> Case:
        """Check the limits and promises. To break one is a breach, but the case is still read."""
        format, remark, edge_rows = self.format, self.cursor.remark, self.format.tree.edge_rows
        if case_reader.named_root and not format.tree.shows_root:
            case_reader.trees[0] = case_reader.trees[0]._replace(root=case_reader.named_root)
        case, edges = (
            format.case_of(case_reader.trees, case_reader.tables),
            case_reader.starts[edge_rows],
        )
        for codec, edge, text in format.tree_faults(case):
            remark("tree", text, "breach", case_reader.starts[codec.edge_rows][edge])
            break
        for rows, table in case_reader.tables.items():
            if format.remarks and rows is edge_rows:
                for edge, kind, text, severity in format.remarks(case.columns):
                    remark(kind, text, severity, start if edge < 0 else edges[edge])
            elif rows.fields and (fault := min(rows.faults(table, case_reader), default=None)):
                (row, text), starts = fault, case_reader.starts[rows] or [start]
                remark(f"table {format.tables.index(rows)}", text, "breach", starts[row])
        return case

    def _read_count(self) -> int | None:
        format, cursor = self.format, self.cursor
        cursor.move(0, None if format.counted else 1)
        if self.numbers.at(0) is None:
            cursor.check_no_bad_word()
            raise InputError(Text("there is no input", "没有输入"))
        if not format.counted:
            return 1 if format.cases == "one" else None
        [count] = cursor.column(cursor.take(1, 1))
        if count < 1:
            raise cursor.error(messages.bad_count(count), 0)
        if count > format.case_counts[-1]:
            cursor.remark("cases", messages.many_cases(count, format.case_counts[-1]), "breach", 0)
        if count < (least := format.case_counts[0]):
            english = f"the count of cases is {count:,}, below the judge's limit of {least:,}"
            text = Text(english, f"数据组数为 {count:,}，低于评测机的下限 {least:,}")
            cursor.remark("cases", text, "breach", 0)
        return count

    def _has_case(self, index: int, announced: int | None) -> bool:
        start, last_line = self.starts[index], self.format.last_line
        if self.numbers.at(start) is not None:
            return not last_line or tuple(self.numbers.read(start, len(last_line))) != last_line
        self.cursor.move(start, index + 1)
        self.cursor.check_no_bad_word()
        if announced is not None:
            raise self.cursor.error(
                Text(
                    f"the input announces {counted(announced, 'case')} and ends after {index:,}",
                    f"输入声明有 {announced:,} 组数据，但在 {index:,} 组之后就结束了",
                ),
                start - 1,
            )
        return False

    def _check_end(self, cases: int) -> None:
        format, cursor = self.format, self.cursor
        cursor.move(self.starts[cases], None)
        if format.last_line and self.numbers.at(cursor.position) is None:
            text = Text(
                f"the input does not end with the line “{format.write_end().strip()}”",
                f"输入没有以“{format.write_end().strip()}”这一行结束",
            )
            cursor.remark("end", text, "breach", cursor.position - 1)
        elif format.last_line:
            cursor.take(1, len(format.last_line))
        if self.numbers.at(cursor.position) is not None:
            english = "more follows where the input should end"
            reason = Text(english, "输入本应在此结束，但后面还有内容")
            if format.counted:
                announced = counted(cases, "case")
                reason = Text(
                    f"numbers remain after the last case (the input announces {announced})",
                    f"最后一组数据之后还有多余的数（输入声明有 {cases:,} 组）",
                )
            raise cursor.error(reason, cursor.position)
        cursor.check_no_bad_word()
