"""A lesson, as a teacher gives it and a student works it. tests/teaching holds the numbers."""

import re

import pytest
from playwright.sync_api import expect

from tests.oracles import BruteGame, plain_table
from tests.samples import REDBLACK, TRAP, game_input, plants_input
from treejudge.teaching.listing import sources

PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
ANSWERS = re.compile(r"\b(?:575|1000|1075)\b")
"""The costs of TRAP that are not also prices."""


def words_of(html):
    return re.sub(r'<(?:[^>]*aria-label="([^"]*)")?[^>]*>', r" \1 ", html)


def exercise_link(teacher):
    teacher.button("Share").click()
    teacher.page.get_by_label("As an exercise").check()
    return teacher.page.get_by_role("link", name="Try it as a student").get_attribute("href")


def test_the_code_follows_the_steps_and_can_be_taken_away(visit):
    app = visit()
    app.solve(plants_input(TRAP))
    app.pick("Step through")
    app.page.get_by_role("slider").fill("2")
    app.pick("Code")
    running, variables = app.page.locator(".plain-code [aria-current]"), app.page.locator("dl div")
    expect(running).to_contain_text("covered[v] = base + min<Cost>")
    expect(variables.last).to_have_text("covered[v]500")

    app.page.get_by_role("radio", name="C++").press("ArrowRight")
    app.page.keyboard.press("PageUp")
    expect(running).to_contain_text("open_[v] = base + min(0, ")
    expect(running).to_be_in_viewport()
    expect(app.narration).to_contain_text("600 + min(0, 100 − 100, 175 − 200) = 575")
    expect(app.tree.locator(".costs")).to_have_count(6)
    assert app.clipboard_after("Copy the code") == sources("plants").python
    app.button("Edit in Find my bug").click()
    expect(app.page.get_by_role("textbox", name="Your program")).to_contain_text("a tree DP")


def test_steps_name_the_pins_on_screen_and_in_print_and_can_clear_them(app):
    app.solve("1\n3\n0 1\n0 2\n")
    app.vertex(1).click()
    app.button("Pin Starfruit").click()
    app.pick("Step through")
    expect(app.narration).to_contain_text("Your pins: Starfruit on 1.")
    app.page.get_by_role("slider").fill("4")
    said = "at 600, the best that your pins allow. Without them the least is 175."
    expect(app.narration).to_contain_text(said)
    printed = app.save("All steps, to print").decode()
    assert said in printed
    assert "Starfruit on 1" in printed
    assert "the answer" not in printed

    app.button("Clear all pins").click()
    expect(app.narration).to_contain_text("at 175, which is the answer")


def test_vertex_cover_has_its_price_only_while_it_is_the_example(app):
    app.example("Vertex cover: one plant, for $1")
    app.expect_output("$3\n")
    app.pick("Step through")
    expect(app.narration).to_contain_text("Vertex cover:")
    app.example("The Starfruit trap")
    app.expect_output("$1000\n")


def test_the_search_in_pyodide(app):
    app.example("Two orders, one position")
    app.pick("Step through")
    app.pick("Search")
    app.page.get_by_role("button", name="Bit 4").focus()
    expect(app.tree.locator(".edge.pointed")).to_have_attribute("data-edge", "4")
    app.button("Next hit").click()
    expect(app.narration).to_contain_text("A hit!")
    mask = "".join(app.page.locator(".bit b").all_inner_texts())
    expect(app.page.locator(".memo .hit samp")).to_have_text(mask)
    expect(app.page.locator(".calls samp").last).to_have_text(mask)
    printed = app.save("All steps, to print").decode()
    assert printed.count("<h2>Stack</h2>") == printed.count("<figure>") > 20
    assert printed.count("if (known[key]) return memo[key];") > 10
    assert f"<li><samp>{mask}</samp>" in printed

    app.pick("Game tree")
    tree, calls = app.page.get_by_role("tree"), app.page.get_by_role("treeitem")
    expect(calls).to_have_count(20)
    expect(tree.locator("[aria-current]")).to_contain_text("↺")
    tree.locator(".call").first.click()
    expect(calls.first).to_have_attribute("aria-selected", "true")
    tree.press("f")
    expect(calls).to_have_count(1)
    tree.press("f")
    tree.press("ArrowDown")
    expect(calls.nth(1)).to_have_attribute("aria-selected", "true")

    app.button("Count the positions searched").click()
    expect(app.page.locator(".counts td").nth(1)).to_have_text("14")
    expect(app.page.locator(".counts td").nth(2)).to_have_text(re.compile(r"^\d+$"))
    app.pick("Best line")


@pytest.mark.parametrize(
    "parents", [[v // 2 * 2 for v in range(12)], range(20)], ids=["forks", "stalk"]
)
def test_the_stack_and_every_column_of_the_memo_stay_in_view_on_a_projector(app, parents):
    app.page.set_viewport_size({"width": 1280, "height": 720})
    app.solve(game_input([(u, v + 1, (-1) ** v, 987_654 - v) for v, u in enumerate(parents)]))
    app.pick("Step through")
    app.pick("Search")
    app.button("Next hit").click()
    for piece in (".calls [aria-current]", ".memo [aria-current]", ".stack-and-memo .aside"):
        expect(app.page.locator(piece)).to_be_in_viewport(ratio=0.99)
    assert app.page.locator(".inspector").evaluate("e => e.scrollHeight <= e.clientHeight")
    assert app.page.locator(".scroller:has(.memo)").evaluate("e => e.scrollWidth <= e.clientWidth")
    app.pick("Best line")


def test_compare_my_table(app):
    app.solve(plants_input(TRAP))
    app.pick("Step through")
    app.pick("Compare my table")
    table = plain_table(TRAP) | {1: (575, 675), 0: (1, 1)}
    lines = app.page.get_by_label("Your lines")
    lines.fill("".join(f"{vertex} {b} {a}\n" for vertex, (a, b) in table.items()))
    expect(app.narration).to_contain_text("Covered should be 500, not 675. Its children are right.")
    expect(app.vertex(1).locator(".culprit")).to_be_visible()
    expect(app.tree.locator(".judged.right")).to_have_count(12)
    expect(app.page.locator("[data-cost=covered] .won")).to_contain_text("500 + 0 + 0 = 500")

    lines.fill("".join(f"{vertex} {a} {b}\n" for vertex, (a, b) in plain_table(TRAP, 9).items()))
    app.button("Make 9 the root").click()
    expect(app.narration).to_have_text("Your whole table is right.")
    lines.fill("1 2")
    expect(app.alert).to_contain_text("Line 1: vertex 1 has 1 number")
    app.pick("Arithmetic")


def test_an_exercise_shows_no_answer_at_any_moment_and_marks_a_student_on_a_phone(visit):
    teacher = visit()
    teacher.solve(plants_input(TRAP))
    teacher.pick("Step through")
    teacher.page.get_by_role("slider").press("End")
    watch = """self.seen = "";
      new MutationObserver(() => { seen += ` ${document.body?.innerHTML}`; })
        .observe(document, { childList: true, characterData: true, subtree: true });"""
    student = visit(exercise_link(teacher), script=watch, **PHONE)
    blank = teacher.download("Blank sheet, to print").decode()
    assert blank.count("<td></td>") == 28
    assert not ANSWERS.search(words_of(blank))
    assert "500 + 500 + 0 = <b>1000</b>" in teacher.download("Key, to print").decode()

    field = student.page.get_by_role("textbox")
    expect(field).to_have_count(28)
    words = words_of(student.page.evaluate("seen"))
    assert "Starfruit" in words
    assert not ANSWERS.search(words)
    expect(student.tree.locator(".plant")).to_have_count(0)

    student.page.get_by_label("1: Open", exact=True).fill("575")
    covered = student.page.get_by_label("1: Covered", exact=True)
    covered.fill("675")
    covered.press("Enter")
    expect(student.page.locator("td.right, td.wrong")).to_have_text(["✓ right", "✗ wrong"])
    expect(student.vertex(1)).to_be_in_viewport()
    student.page.reload()
    expect(student.page.locator("td.right, td.wrong")).to_have_count(2)
    covered.fill("500")
    expect(student.page.locator("td.wrong")).to_have_count(0)
    student.button("Check").click()
    expect(student.page.get_by_role("status")).to_have_text("2 of 28 right so far.")
    student.button("Start again").click()
    expect(covered).to_have_value("")
    expect(student.page.locator("td.right")).to_have_count(0)
    student.button("Bring my answers back").click()
    expect(covered).to_have_value("500")


def test_a_games_exercise(visit):
    app = visit()
    app.solve(REDBLACK + "1\n0 1 -1 5\n")
    app.page.goto(exercise_link(app))
    game = BruteGame([(1, 0, 1, 100), (2, 1, -1, 200), (2, 3, 1, 400)])
    finals = game.outcomes(game.start, 1)
    for name, final in [("0–1", finals[1]), ("2–3", finals[3]), ("The game", 300)]:
        app.page.get_by_label(f"{name}: Final D").fill(str(final))
    app.button("Check").click()
    expect(app.page.get_by_role("status")).to_contain_text("Well done")
    app.button("Next exercise").click()
    expect(app.page.get_by_role("textbox")).to_have_count(1)
    app.button("Leave the exercise").click()
    app.expect_output("300\n-5\n")


def test_every_tab_on_a_dark_chinese_phone(visit):
    app = visit(locale="zh-CN", color_scheme="dark", reduced_motion="reduce", **PHONE)
    page = app.page

    def inspect(part):
        expect(page.locator(part).first).to_be_visible()
        assert app.barriers("main") == [], part
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, part

    app.wait_for_drawing()
    app.pick("逐步演示")
    app.pick("核对我的表")
    page.locator(".my-table textarea").fill("1 0 0")
    inspect(".culprit .working")
    app.pick("代码")
    inspect(".plain-code .tok-comment:has-text('树形')")
    app.example("两种顺序，同一局面")
    app.pick("搜索")
    app.button("下一次命中").tap()
    inspect(".memo .hit")
    app.pick("博弈树")
    inspect(".game-tree")
    app.button("分享").tap()
    page.get_by_label("作为练习").check()
    page.goto(page.get_by_role("link", name="试做").get_attribute("href"))
    inspect(".blanks")
