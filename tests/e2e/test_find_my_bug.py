"""Find my bug. tests/page has its Python side, and the runners have tests of their own."""

import io
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.programs import output_of, source_of
from tests.samples import TRAP, plants_input
from treejudge.generating.generate import generate
from treejudge.problems.registry import PROBLEMS

ORCHARD = Path(__file__).parents[2] / "static/examples/orchard"
STATEMENT = (ORCHARD / "statement.txt").read_text("utf-8")
ALL_CHILDREN = (ORCHARD / "right.py").read_text("utf-8")
TWO_CHILDREN = ALL_CHILDREN.replace("dp[u])\n", "dp[u]) * (u in adj[parent][:2])\n", 1)

FORMAT = "n=1..20 q=1..20; values -9..9; edges; q lines vertex"
RIGHT = """n, q = map(int, input().split())
a = [0] + input().split()
for _ in range(n - 1): input()
for _ in range(q): print("<b>", a[int(input())])
"""
WRONG = RIGHT.replace("a[int(input())]", "a[min(2, int(input()))]")


@pytest.fixture
def own(visit, host):
    """A first visit to the page for the user's own problem, on a small laptop."""
    app = visit(host.url + "?problem=tree", viewport={"width": 1366, "height": 768})
    yield app
    assert app.faults == []


def tab(app, name):
    app.page.locator(".tabs").get_by_role("button", name=name).click()


def compare(app, output):
    app.box("Your output").fill(output)
    app.button("Compare").click()


def expect_workers(app, count):
    for _ in range(200):
        if len(app.page.workers) == count:
            return
        app.page.wait_for_timeout(100)
    raise AssertionError(f"{len(app.page.workers)} workers are left")


def test_from_the_statement_to_the_fix(own, visit):
    page = own.page
    own.write("Trusted program", ALL_CHILDREN)
    own.write("Your program", TWO_CHILDREN)
    own.box("Statement").fill(STATEMENT)
    own.button("Hunt for a failure").click()
    expect(own.verdict).to_contain_text("Wrong answer")
    expect(own.box("Input format")).to_have_value(re.compile(r"values -1000\.\.1000; edges"))
    expect(own.box("Name of the problem")).to_have_value("Orchard")
    expect(page.locator(".tally .sample")).to_contain_text("1 passed")
    expect(page.locator(".first-difference")).to_contain_text("dp")
    expect(own.vertex(1)).to_contain_text("dp")
    for shown in ("#failing-input", "#actual-output", "svg#tree", ".primary", ".trusted .source"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
    failing = page.locator("#failing-input").text_content()

    own.button("Share").click()
    expect(own.box("Link")).to_have_value(re.compile("#v"))
    other = visit(own.box("Link").input_value())
    expect(other.page.locator("#failing-input")).to_have_text(failing)
    expect(other.page.locator("mark")).to_have_text(page.locator("mark").all_text_contents())
    expect(other.page.locator("svg#tree")).to_contain_text("≠")
    expect(other.box("Name of the problem")).to_have_value("Orchard")
    expect(other.box("Your program")).to_contain_text("import sys")
    assert all("native" in worker.url for worker in other.page.workers), "a link runs no program"
    page.keyboard.press("Escape")

    tab(own, "Problem")
    expect(page.locator(".limits")).to_contain_text("1 ≤ n ≤ 10^5")
    page.reload()
    tab(own, "Inputs")
    assert own.download("Download Kept 1").decode() == failing
    own.hunt(ALL_CHILDREN)
    expect(page.locator(".waiting")).to_contain_text("What failed before now passes")
    own.button("Stop").click()
    expect(own.verdict).to_contain_text("No failure found")


def test_a_sample_gives_a_format_whose_limits_are_asked_for(own):
    own.box("Input format").press_sequentially("5\n1 1 2 3")
    own.button("Read the format from it").click()
    expect(own.page.locator(".pane [data-vertex]")).to_have_count(5)
    own.box("n").fill("12")
    own.button("Set the limits").click()
    expect(own.box("Input format")).to_have_value(re.compile(r"n=\d\.\.12; parents[^?]*$"))
    expect(own.page.locator(".missing-limits")).to_have_count(0)
    own.box("Input format").fill("n=1..4; parents")
    expect(own.page.locator(".format .callout")).to_contain_text("ample")
    own.box("Input format").fill("n=1..5; edgs")
    expect(own.page.locator(".format .error")).to_contain_text("edgs")


def test_an_own_input_is_run_shrunk_kept_and_made_a_test(own):
    page, mine = own.page, "4 2\n5 6 7 8\n1 2\n2 3\n3 4\n1\n4\n"
    own.box("Input format").fill(FORMAT)
    own.write("Trusted program", RIGHT)
    own.write("Your program", WRONG)
    tab(own, "Inputs")
    own.box("Your own input").fill(mine)
    expect(page.locator(".pane [data-vertex]")).to_have_count(4)
    own.button("Run on this input").click()
    expect(page.locator("mark")).to_have_text(["8", "6"])
    expect(page.locator("#actual-output")).to_contain_text("<b>")
    assert page.locator("#failing-input").text_content() == mine
    expect(page.locator(".panes")).to_be_focused()
    own.button("Shrink it").click()
    expect(own.verdict).to_contain_text("3 vertices, 1 query")
    expect(page.locator(".panes")).to_be_focused()
    small = page.locator("#failing-input").text_content()

    own.button("Edit a copy").click()
    expect(own.box("Your own input")).to_have_value(small)
    own.button("Undo: Your own input before Edit a copy").click()
    expect(own.box("Your own input")).to_have_value(mine)
    own.button("Remove Kept 2").click()
    expect(page.locator(".given li")).to_have_count(1)
    own.button("Make tests").click()
    suite = ZipFile(io.BytesIO(own.download("Download the zip")))
    inputs = {suite.read(name).decode() for name in suite.namelist() if name.endswith(".in")}
    assert small in inputs
    assert mine not in inputs


def test_a_large_file_from_windows_is_kept_once(own):
    own.box("Input format").fill("n=1..1e5; parents")
    own.write("Your program", "exit(len(input()))")
    tab(own, "Inputs")
    data = b"\xef\xbb\xbf60001\r\n" + b"1 " * 60_000 + b"\r\n"
    file = {"name": "7.in", "mimeType": "text/plain", "buffer": data}
    own.page.locator(".own-input input[type=file]").set_input_files(file)
    expect(own.verdict).to_contain_text("60,001 vertices")
    tab(own, "Inputs")
    expect(own.page.locator(".given li")).to_have_count(1)
    own.page.set_viewport_size({"width": 360, "height": 740})
    remove = own.button("Remove Kept 1").bounding_box()
    assert remove["x"] + remove["width"] <= 360


def test_a_template_reads_the_format_and_puts_the_caret_where_the_work_is(own):
    own.box("Input format").fill("n=1..6; values 0..9; edges")
    own.button("Python template").click()
    expect(own.box("Trusted program")).to_be_focused()
    own.page.keyboard.type("print(n)  ")
    own.hunt("print(min(2, int(input())))")
    expect(own.verdict).to_contain_text("Wrong answer on 1 case, 3 vertices")


def test_a_failure_is_conditional_until_the_unread_sentence_is_settled(own):
    page, promise = own.page, "It is guaranteed that no two yields add up to seven."
    own.box("Statement").fill(STATEMENT.replace("of an edge.", f"of an edge. {promise}"))
    expect(page.locator(".marked-statement pre .unread")).to_have_text(promise)
    expect(page.locator(".marked-statement pre .used").first).to_be_visible()
    own.write("Trusted program", ALL_CHILDREN)
    own.hunt(TWO_CHILDREN)
    expect(own.verdict).to_contain_text("Wrong answer, if this input is allowed")
    expect(page.locator(".condition")).to_contain_text(promise)

    own.button("This input is not allowed").click()
    expect(own.box("Validator")).to_be_focused()
    expect(page.locator(".tabs", has_text="Inputs")).to_contain_text("Inputs 1")
    own.button("Hunt for a failure").click()
    # The validator has no rule yet, so it vouches for nothing.
    expect(own.verdict).to_contain_text("if this input is allowed")
    page.get_by_role("checkbox", name=promise).click()
    expect(own.verdict).to_contain_text("Wrong answer on")
    page.reload()
    expect(page.get_by_role("checkbox", name=promise)).to_be_checked()


def test_a_generator_needs_no_format_and_makes_tests_too(own):
    own.write("Trusted program", "print(input()[::-1])")
    tab(own, "Generator")
    own.write("Generator", "import sys\nprint('ab' * int(sys.argv[2]) + sys.argv[1])")
    own.hunt("print(input()[:9][::-1])")
    expect(own.verdict).to_contain_text("Wrong answer")
    expect(own.page.locator("#failing-input")).to_contain_text("ab")
    expect(own.page.locator(".result .case-drawing")).to_have_count(0)
    own.button("Make tests").click()
    dialog = own.page.get_by_role("dialog")
    dialog.get_by_label("Size").fill("2")
    with own.page.expect_download() as started:
        dialog.get_by_role("button", name="Download it").click()
    assert re.fullmatch(r"abab\d+\n", started.value.path().read_text())


def test_with_no_trusted_program_the_answers_are_not_checked(own):
    own.box("Input format").fill("n=1..1e5; parents")
    own.hunt("print(input())")
    expect(own.page.locator(".waiting .rows tr")).to_have_count(3)
    own.button("Stop").click()
    expect(own.verdict).to_contain_text("Answers not checked")
    expect(own.button("Add a trusted program")).to_be_visible()
    own.button("Keep hunting").click()
    expect(own.page.locator(".waiting .rows tr")).to_have_count(3)
    own.button("Make tests").click()
    expect(own.page.get_by_role("dialog")).to_contain_text("Inputs only")


def test_a_kept_input_is_judged_by_the_answer_that_came_with_it(own):
    own.box("Input format").fill("n=1..9; parents")
    own.write("Your program", "print(input())")
    tab(own, "Inputs")
    own.box("Your own input").fill("3\n1 1\n")
    own.box("Its answer, if you know it").fill("2\n")
    own.button("Run on this input").click()
    own.button("Shrink it").click()
    expect(own.page.locator(".result")).to_contain_text("trusted program")
    own.page.reload()
    own.button("Hunt for a failure").click()
    expect(own.verdict).to_contain_text("Wrong answer")
    expect(own.page.locator("#expected-output")).to_have_text("2")

    tab(own, "Inputs")
    own.box("Its answer, if you know it").fill("3\n")
    own.button("Run on this input").click()
    expect(own.verdict).to_contain_text("is right")
    tab(own, "Inputs")
    expect(own.page.locator(".given li")).to_contain_text(["answer 3"])


@pytest.mark.parametrize("order", [1, -1], ids=["input first", "answer first"])
@pytest.mark.parametrize("size", [3, 60_000])
def test_dropped_files_of_an_input_and_its_answer_go_together(own, size, order):
    own.box("Input format").fill("n=1..1e5; parents")
    own.write("Your program", "print(input())")
    files = {"Your own input": f"{size}\n{'1 ' * (size - 1)}\n", "Its answer, if you know it": "7"}
    for box, text in list(files.items())[::order]:
        tab(own, "Inputs")
        own.drop(text, own.box(box))
        if size == 3 or (order, text) == (-1, "7"):
            expect(own.box(box)).to_have_value(text)
        else:
            expect(own.verdict).to_be_visible()
    if size == 3:
        own.button("Run on this input").click()
    expect(own.page.locator("#expected-output")).to_have_text("7")


def test_a_statement_of_one_line_that_is_pasted_for_a_format_goes_to_its_own_box(own):
    own.box("Input format").fill(FORMAT)
    own.paste_over("Input format", "You are given a tree. Print its diameter.")
    expect(own.box("Statement")).to_have_value("You are given a tree. Print its diameter.")
    expect(own.box("Input format")).to_have_value(FORMAT)


def test_a_trusted_program_with_another_answer_to_a_sample_offers_a_checker(own):
    own.box("Statement").fill(STATEMENT)
    own.write("Trusted program", "print(input())")
    own.hunt(ALL_CHILDREN)
    own.page.locator(".result").get_by_role("button", name="Add a checker").click()
    expect(own.box("Checker")).to_be_visible()


def test_each_problem_keeps_its_own_programs(own):
    own.box("Name of the problem").fill("First")
    own.write("Your program", "print('mine')")
    own.from_menu("Tree Diameter")
    expect(own.page.get_by_label("Language", exact=True)).to_contain_text("Auto: C++")
    own.box("Your program").press("ControlOrMeta+z")
    expect(own.box("Your program")).to_contain_text("#include")
    own.from_menu("First")
    expect(own.box("Your program")).to_have_text("print('mine')")
    own.from_menu("Delete this problem")
    expect(own.box("Your program")).not_to_contain_text("mine")
    own.button("Undo").click()
    expect(own.box("Your program")).to_have_text("print('mine')")


def test_each_of_two_trees_is_drawn(own):
    own.box("Input format").fill("n=3..3; parents; parents")
    tab(own, "Inputs")
    own.box("Your own input").fill("3\n1 1\n1 2\n")
    own.page.locator('.own-input [data-vertex="3"]').click()
    expect(own.page.locator(".case-drawing header")).to_contain_text("Joined to 1")
    own.pick("Tree 2")
    expect(own.page.locator(".case-drawing header")).to_contain_text("Joined to 2")


def test_faults_and_compile_errors_are_marked_on_their_line_and_scrolled_to(own):
    own.box("Input format").fill("n=1..9; parents")
    padding = "pass\n" * 80
    own.hunt(f"{padding}[0, 0][int(input())]\n{padding}")
    expect(own.verdict).to_contain_text("Runtime error on 1 case, 2 vertices")
    expect(own.page.locator(".fault")).to_contain_text("Line 81")
    marked = own.page.locator(".mine .error-line")
    expect(marked).to_have_text("[0, 0][int(input())]")
    expect(marked).to_be_in_viewport()

    own.write("Trusted program", "pass\nprint(")
    expect(marked).to_have_count(0)
    tab(own, "Checker")
    own.button("Hunt for a failure").click()
    expect(own.verdict).to_have_text("Compile error Trusted program")
    expect(own.page.locator(".trusted .error-line")).to_have_text("print(")


def test_a_wrong_program_is_shrunk_named_and_shown_until_it_changes(app):
    shown = app.find_my_bug("Plants", "My program")
    app.hunt(source_of("plants", "no-starfruit"))
    expect(app.verdict).to_contain_text("Wrong answer on 1 case, 7 vertices")
    expect(shown.locator(".mistake")).to_contain_text("never buy a Starfruit")
    app.button("Show its solution").click()
    app.expect_output("$500\n")

    app.page.go_back()
    expect(shown.locator("mark")).to_have_text(["$500", "$575"])
    failing = shown.locator("#failing-input").text_content()
    app.box("Your program").press_sequentially("#")
    expect(shown.locator(".verdict, #failing-input, #actual-output")).to_have_count(0)
    assert shown.locator("#last-input").text_content() == failing


def test_another_language_gets_the_terminals_command(app):
    shown = app.find_my_bug("Plants", "My program")
    app.hunt("class Main { public static void main(String[] a) {} }")
    expect(app.verdict).to_contain_text("Cannot run here")
    expect(shown.locator(".command code")).to_have_text("treejudge stress plants mine.java")


def test_a_hunt_runs_beside_a_long_solve_and_can_be_stopped(visit):
    app = visit()
    app.paste(generate(PROBLEMS["redblack"], "random", 64, 20, 1))
    app.button("Solve").click()
    shown = app.find_my_bug("Plants")
    shown.get_by_text("Settings").click()
    shown.get_by_label("Time limit").fill("3000")
    app.hunt("while True: pass")
    expect(shown.locator("progress[value]")).to_be_visible()
    app.button("Stop").click()
    expect(shown).to_contain_text("stopped")
    expect_workers(app, 2)
    app.button("Home").click()
    expect(app.button("Stop")).to_be_enabled()
    app.button("Stop").click()


def test_an_output_is_judged_and_a_refused_file_takes_the_verdicts_place(app):
    app.solve(plants_input([(0, 1)], TRAP, [(0, 1)]))
    shown = app.find_my_bug("Plants", "My output", "For the input at Home")
    compare(app, "<i>100</i>\n$1075\n$100\n")
    expect(shown.locator("tbody tr")).to_contain_text(["<i>100</i>", "Wrong answer"])
    expect(shown.locator("mark")).to_have_text(["$1000", "$1075"])
    expect(shown.locator("[data-vertex]")).to_have_count(14)
    assert app.clipboard_after("Copy this input") == plants_input(TRAP)
    assert app.download("Download cases 1 to 2").decode() == plants_input([(0, 1)], TRAP)

    app.drop("$100\r\n$1000\r\n$100\r\n", app.box("Your output"))
    expect(app.verdict).to_contain_text("Accepted")
    file = {"name": "a.out", "mimeType": "text/plain", "buffer": "$100".encode("utf-16")}
    shown.locator("form input[type=file]").set_input_files(file)
    expect(app.alert).to_contain_text("UTF-8")
    expect(app.verdict).to_have_count(0)


def test_a_batch_keeps_its_problem_and_verdict_when_the_page_moves_on(app):
    app.find_my_bug("Red-black", "My output")
    batch = app.download("Download batch.in").decode()
    compare(app, output_of("redblack", "black-first", batch))
    verdict = app.verdict.text_content()
    assert "Wrong answer" in verdict
    app.button("Home").click()
    app.solve(plants_input(TRAP))
    app.find_my_bug()
    expect(app.page.get_by_role("radio", name="Plants")).to_be_checked()
    expect(app.verdict).to_have_count(0)
    app.pick("Red-black")
    expect(app.verdict).to_have_text(verdict)
    expect(app.page.get_by_role("radio", name="For the input at Home")).to_have_count(0)


def test_another_problems_input_is_drawn_and_becomes_its_sample(visit):
    app = visit()
    app.paste("5\n1 1 2 3\n")
    app.button("Draw it").click()
    expect(app.page.locator(".other-tree [data-vertex]")).to_have_count(5)
    app.button("Hunt with this format").click()
    expect(app.box("Input format")).to_have_value(re.compile("parents"))
    expect(app.page.locator(".problem-fields")).to_contain_text("Fits 1 sample")
    app.button("Home").click()
    app.solve(plants_input(TRAP))
    expect(app.page.locator(".other-tree")).to_have_count(0)
