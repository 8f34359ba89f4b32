"""The main job. tests/reading has every kind of paste; here a few show the page's side."""

import re
from random import Random

from playwright.sync_api import expect

from tests.pastes import ACCEPTED, FIXED, REFUSED
from tests.samples import PLANTS, REDBLACK, endless_game, game_input, plants_input, random_game

TITLES = {"plants": "Plants", "redblack": "Red-black"}


def test_the_plants_sample_is_solved_and_drawn(app):
    app.solve(PLANTS)
    app.expect_output("$100\n$175\n")
    expect(app.tree.locator(".plant.peashooter")).to_have_count(1)
    app.page.get_by_label("Case", exact=True).select_option(label="Case 2: $175")
    expect(app.vertex(1).locator(".plant.split-pea")).to_be_visible()
    expect(app.tree.locator(".arrow.split-pea")).to_have_count(2)
    expect(app.page.locator(".legend")).to_contain_text("Split Pea 1 × $175 = $175")


def test_the_redblack_sample_is_recognised_solved_and_grows_upward(app):
    app.solve(REDBLACK)
    app.expect_output("300\n")
    expect(app.tree.locator(".edge-marks")).to_have_text(["100#3", "200#2", "400#1"])
    assert app.vertex(3).bounding_box()["y"] < app.vertex(0).bounding_box()["y"]


def test_messy_input_gives_the_clean_result(app):
    for problem, text, output, notice in ACCEPTED[::5]:
        app.pick(TITLES[problem])
        app.paste(text)
        app.input.press("ControlOrMeta+Enter")
        app.expect_output(output)
        shown = " ".join(app.page.locator(".output .callout").all_inner_texts()).lower()
        assert notice.lower() in shown if notice else not shown


def test_bad_input_is_explained_and_its_line_marked(app):
    for problem, text, line, words in REFUSED[::5]:
        app.pick(TITLES[problem])
        app.paste(text)
        app.button("Solve").click()
        expect(app.alert).to_contain_text(words, ignore_case=True)
        expect(app.output).to_be_empty()
        if line:
            expect(app.page.locator(".cm-line").nth(line - 1)).to_have_class(
                re.compile("error-line")
            )


def test_an_evident_fix_takes_one_click(app):
    for problem, text, label, output in FIXED[::3]:
        app.pick(TITLES[problem])
        app.paste(text)
        app.button(label).click()
        app.expect_output(output)


def test_a_small_edit_is_solved_again_on_the_same_worker(app):
    workers = app.page.workers
    app.paste("1\n0 1 1 5")
    app.expect_output("5\n")
    app.page.keyboard.type("07")
    app.expect_output("507\n")
    assert app.page.workers == workers


def test_a_large_game_waits_to_be_asked_and_shows_no_stale_result(app):
    app.paste(game_input(random_game(Random(1), 25)))
    expect(app.page.locator(".status")).to_contain_text("Ready when you are")
    expect(app.output).to_be_empty()
    expect(app.page.get_by_text("Out of date")).to_be_visible()
    app.button("Solve and draw").click()
    app.wait_for_drawing()


def test_files_are_opened_and_dropped_and_the_old_text_can_be_had_back(app):
    app.solve("1\n0 1 1 77\n")
    app.open_file(("\ufeff" + REDBLACK.replace("\n", "\r\n")).encode())
    app.expect_output("300\n")
    app.button("Bring back the previous input").click()
    app.expect_output("77\n")
    app.drop(PLANTS)
    app.expect_output("$100\n$175\n")


def test_another_encoding_is_refused_and_the_input_kept(app):
    app.open_file(REDBLACK.encode("utf-16"), name="<img src=x>.txt")
    expect(app.alert).to_contain_text("“<img src=x>.txt” is not UTF-8")
    app.expect_output("$100\n$175\n")


def test_markup_in_the_input_stays_text(app):
    app.paste("<b>heading</b>\n1\n2\n0 <script>\n")
    expect(app.alert).to_contain_text("<script> is not a whole number")


def test_the_output_is_copied_and_downloaded_exactly(app):
    assert app.clipboard_after("Copy") == "$100\n$175\n"
    assert app.download("Download") == b"$100\n$175\n"


def test_thousands_of_cases(app):
    app.solve(plants_input(*[[(0, 1)]] * 4999, [(0, 1), (1, 2)]))
    app.expect_output("$100\n" * 4999 + "$175\n")
    app.page.get_by_label("Go to case").fill("5000")
    app.page.keyboard.press("Enter")
    expect(app.narration).to_contain_text("$175")


def test_stop_keeps_finished_cases_and_proved_bounds(app):
    app.paste(REDBLACK + game_input(endless_game()))
    app.button("Solve").click()
    bounds = app.page.locator(".bounds")
    expect(bounds).to_contain_text(re.compile(r"not the answer: -?\d+ ≤ D ≤ -?\d+"))
    app.button("Stop").dblclick()
    app.wait_for_drawing()
    app.expect_output("300\n")
    expect(bounds).to_contain_text("Case 2 is not finished")


def test_the_examples_teach_what_they_promise(app):
    app.example("All three plants at work")
    for plant in ("peashooter", "split-pea", "starfruit"):
        expect(app.tree.locator(f".plant.{plant}").first).to_be_visible()
    app.example("When a Starfruit starts to pay")
    app.expect_output("$475\n$500\n")
    app.example("The Starfruit trap")
    app.expect_output("$1000\n")
    app.example("The heaviest cut is not the best")
    expect(app.edge(2)).to_have_text("1#1")
    app.example("One player runs out")
    expect(app.tree.locator(".edge.leftover").first).to_be_attached()
