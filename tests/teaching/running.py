"""Run a plain solution as a judge would, and watch its variables as a debugger would."""

import contextlib
import io
import subprocess
import sys
from unittest.mock import patch

from treejudge.basics.case import Case
from treejudge.problems.registry import find_problem
from treejudge.teaching.topics import open_topic


def topic_of(problem, topic, edges, rules=None, **options):
    case = Case.of(edges, 2 if problem == "plants" else 4)
    return open_topic(problem, find_problem(problem, rules).lesson(case, options), topic)


def describe(lesson):
    return lesson.describe(lesson.rooted.preorder)


def run_python(source, text):
    printed = io.StringIO()
    with patch("sys.stdin", io.StringIO(text)), contextlib.redirect_stdout(printed):
        exec(source, {"__name__": "__main__"})
    return printed.getvalue()


def watch_python(source, text, function, look):
    """For each line of the function as it finishes: its number, and `look` at the variables."""
    seen = []

    def on_call(frame, _event, _argument):
        running = None

        def on_line(frame, _event, _argument):
            nonlocal running
            if running:
                seen.append((running, look(frame.f_locals)))
            running = frame.f_lineno
            return on_line

        return on_line if frame.f_code.co_name == function else None

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        run_python(source, text)
    finally:
        sys.settrace(before)
    return seen


def compile_cpp(source, folder):
    """Gives a function from input to output. C++11 is what the judges have."""
    (folder / "plain.cpp").write_text(source, "utf-8")
    flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-fsanitize=undefined"]
    flags += ["-fno-sanitize-recover", "-D_GLIBCXX_ASSERTIONS"]
    subprocess.run(["g++", *flags, "-o", "plain", "plain.cpp"], cwd=folder, check=True)

    def run(text):
        options = {"input": text, "capture_output": True, "text": True, "check": True}
        return subprocess.run([folder / "plain"], **options).stdout

    return run


def with_lines_after(source, additions):
    """The source with a statement added after each of these lines, by number."""
    lines = enumerate(source.split("\n"), 1)
    return "\n".join(f"{line}\n{additions.get(number, '')}" for number, line in lines)
