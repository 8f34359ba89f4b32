"""What to tell the user about an input, once the reader has stopped or finished.

An error is the first fault in the text, with its line. It comes with a fix only if one small edit
makes the whole input valid, or if the text is valid input for another problem.
"""

from collections.abc import Sequence

from ...basics.errors import Fix, InputError
from ...basics.language import Text, located
from ...problem import Problem
from ..reader import Reader
from ..tidy import FENCE, OUTPUT_HEADING, Tidied
from .line_widths import first_fault, problem_of_widths, wrong_line


def nearest_problem(text: str, problems: Sequence[Problem]) -> Problem:
    """The problem whose edges are as wide as the text's lines, or else that reads most of it."""
    by_widths = problem_of_widths(text, problems)
    progress = {}
    for index, problem in enumerate(problems):
        if not (by_widths and problem.format.is_edge_list):
            reader = Reader(problem.format, text)
            if not (fault := first_fault(reader)):
                return problem
            progress[index] = (fault.line or 0, reader.cursor.position)
    return by_widths or problems[max(progress, key=progress.__getitem__)]


def explain(
    error: InputError, reader: Reader, source: Tidied, problems: Sequence[Problem] = ()
) -> InputError:
    """`error` has stopped `reader`. `problems` are those that the text may be meant for."""
    from .edits import likely_edits  # noqa: PLC0415 - valid input needs none of them

    if error.line is None:
        return error
    if problems and (other := nearest_problem(source.text, problems)).format is not reader.format:
        name, chinese = other.name, other.chinese_name or other.name
        if not first_fault(Reader(other.format, source.text)):
            reason = Text(f"this reads as {name} input", f"这看起来是“{chinese}”的输入")
            fix = Fix(Text(f"Switch to {name}", f"切换到“{chinese}”"), problem=name)
            return InputError(reason, error.case, error.line, fix)

    cause = wrong_line(reader, error) or _second_sample(reader) or error
    for edit in likely_edits(cause, reader):
        if not first_fault(Reader(reader.format, edit.text)):
            fixed = source.with_numbers(edit.text)
            return edit.cause.with_fix(Fix(edit.label, lambda: fixed))  # noqa: B023
    return cause


def _second_sample(reader: Reader) -> InputError | None:
    """Tidying keeps a closing code fence or an output's heading if more input may follow it."""
    text, word = reader.numbers.text, reader.numbers.bad_word
    if not word or reader.numbers.at(0) is None:
        return None
    if not (FENCE.match(text, word.line_start) or OUTPUT_HEADING.match(text, word.line_start)):
        return None
    reason = Text(
        "the sample ends here, but more input seems to follow; paste one sample at a time",
        "样例到这里已经结束，但后面似乎还有输入；请每次只粘贴一个样例",
    )
    return InputError(reason, line=word.line)


def find_doubt(reader: Reader, problems: Sequence[Problem]) -> Text | None:
    """Why an input that was read without error may not be what was meant."""
    numbers, format, cases = reader.numbers, reader.format, len(reader.starts) - 1
    other = problem_of_widths(numbers.text, problems)
    if other and other.format is not format:
        return Text(
            f"the lines are shaped like {other.name} input",
            f"各行的格式像是“{other.chinese_name or other.name}”的输入",
        )
    if fault := wrong_line(reader):
        return Text(
            f"{fault.text.en}; the numbers were read in order, as scanf would read them",
            f"{fault.text.zh}；各个数已像 scanf 那样按顺序读入",
        )
    last = reader.starts[cases - 1]
    if format.is_edge_list and format.cases == "eof" and last and numbers.at(last) == 0:
        _, plural, chinese = format.edge_noun
        text = Text(
            f"this 0 does not end the input: it is answered as a case with no {plural}",
            f"这个 0 并不表示输入结束：它被当作一组没有{chinese}的数据，因此也有一行答案",
        )
        return located(text, cases, numbers.line(last))
    return None
