"""Find my bug, and Make tests."""

import io
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.programs import output_of, source_of
from tests.samples import TRAP, plants_input
from treejudge.checking.generate import generate
from treejudge.registry import PROBLEMS


def compare(app, output):
    app.page.get_by_label("Your output").fill(output)
    app.button("Compare").click()
    return app.page.get_by_role("dialog")


def hunt(app, source, problem="Plants", seconds=30):
    app.button("Find my bug").click()
    app.pick("Stress my Python")
    dialog = app.page.get_by_role("dialog")
    dialog.get_by_role("radio", name=problem).click()
    dialog.get_by_label("Your Python program").fill(source)
    dialog.get_by_label("Seconds a run").fill(str(seconds))
    app.button("Hunt for a failure").click()
    return dialog


def expect_one_worker(app):
    for _ in range(200):
        if len(app.page.workers) == 1:
            return
        app.page.wait_for_timeout(100)
    raise AssertionError(f"{len(app.page.workers)} workers are left")


def test_compare_draws_the_first_wrong_case(app):
    app.solve(plants_input([(0, 1)], TRAP, [(0, 1)]))
    app.button("Find my bug").click()
    app.pick("Compare my output")
    expect(compare(app, "$100\r\n$1000\r\n$100\r\n").locator(".verdict")).to_contain_text(
        "Accepted"
    )
    dialog = compare(app, "<i>100</i>\n$1075\n$100\n")
    expect(dialog.locator("tbody tr")).to_contain_text(["<i>100</i>", "Wrong answer", "Accepted"])
    expect(dialog.locator("dd")).to_have_text(["$1000", "$1075"])
    expect(dialog.locator(".vertex")).to_have_count(14)
    assert app.clipboard_after("Copy this input") == plants_input(TRAP)


def test_a_batch_goes_out_and_its_output_comes_back(app):
    app.button("Find my bug").click()
    app.pick("C++ or other")
    batch = app.download("Download batch.in").decode()
    dialog = compare(app, output_of("plants", "no-starfruit", batch))
    expect(dialog.locator(".guess")).to_contain_text("never buy a Starfruit")
    expect(dialog.locator(".vertex")).to_have_count(7)


def test_a_wrong_program_is_shrunk_named_and_opened_on_the_page(app):
    dialog = hunt(app, source_of("plants", "starfruit-sums"))
    expect(dialog.locator(".verdict")).to_contain_text("Wrong answer on 1 case, 14 vertices")
    expect(dialog.locator(".guess")).to_contain_text("only a guess")
    app.button("Study it on the page").click()
    app.expect_output("$1000\n")
    expect_one_worker(app)


def test_a_right_program_is_accepted(visit):
    dialog = hunt(visit(), source_of("redblack", None), "Red-black", seconds=120)
    expect(dialog.locator(".verdict")).to_contain_text("Accepted", timeout=600_000)


CONTEST_HABITS = """
import atexit, io, os, sys, threading
out = io.StringIO()
atexit.register(lambda: os.write(1, out.getvalue().encode()))
def main():
    words = iter(open(0).read().split())
    for _ in range(int(next(words))):
        n = int(next(words))
        for _ in range(2 * n - 2): next(words)
        out.write(f"${100 * (n - 1)}\\n")
if __name__ == "__main__":
    threading.stack_size(1 << 26)
    threading.Thread(target=main).start()
"""
DEEP_CACHE = """
import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def down(n): return n and down(n - 1)
down(100000)
"""


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (CONTEST_HABITS, "Wrong answer on 1 case, 3 vertices", "$200"),
        ("x = 1\nraise ValueError('<b>mine</b>')", "Runtime error", "ValueError: <b>mine</b>"),
        ("def f(): f()\nf()", "Runtime error", "RecursionError"),
        ("print(", "Runtime error", "SyntaxError"),
        ("while True: pass", "Time limit", "1 case, 2 vertices"),
        ("while True: print('x' * 99)", "Output limit", "1 case, 2 vertices"),
        (DEEP_CACHE, "A limit of the browser", "says nothing against your program"),
        ("import numpy", "A limit of the browser", "numpy"),
    ],
    ids=["habits", "raises", "recurses", "syntax", "loops", "floods", "stack", "module"],
)
def test_each_verdict(app, source, verdict, words):
    dialog = hunt(app, source, seconds=2 if verdict == "Time limit" else 30)
    expect(dialog.locator(".verdict")).to_contain_text(verdict)
    expect(dialog).to_contain_text(words)
    expect_one_worker(app)
    if source == DEEP_CACHE:
        app.faults.clear()  # Pyodide logs its own death


def test_a_hunt_can_be_stopped(app):
    dialog = hunt(app, "while True: pass", seconds=3000)
    expect(dialog).to_contain_text("0 cases passed")
    dialog.get_by_role("button", name="Stop").click()
    expect(dialog).to_contain_text("Stopped")
    expect_one_worker(app)


def test_the_page_generates_what_the_terminal_does_and_validates_it(app):
    app.button("Make tests").click()
    dialog = app.page.get_by_role("dialog")
    dialog.get_by_role("radio", name="Red-black").click()
    dialog.get_by_label("Shape").select_option("forks")
    for label, value in {"Size": 12, "Cases": 3, "Seed": 7}.items():
        dialog.get_by_label(label).fill(str(value))
    assert app.download("Download it").decode() == generate(PROBLEMS["redblack"], "forks", 12, 3, 7)
    assert (
        "test/01-ends-when-stuck.in"
        in ZipFile(io.BytesIO(app.download("Download the zip"))).namelist()
    )
    app.button("Validate the input").click()
    expect(app.alert).to_contain_text("line 2: the line has 1 number and should have 4")
    app.button("Use as the input").click()
    expect(app.page.locator(".status")).to_contain_text("3 cases answered")
    app.button("Make tests").click()
    app.button("Validate the input").click()
    expect(dialog).to_contain_text("Valid: 3 cases")
