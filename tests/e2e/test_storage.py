"""Drafts and links in a real browser. tests/static/session has their logic."""

import base64
import json
import re
import zlib
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.e2e.app import App
from tests.samples import REDBLACK, TRAP, plants_input, random_tree

FROZEN = json.loads(Path(__file__).with_name("frozen-v1.json").read_text())
FROZEN_3 = json.loads(Path(__file__).with_name("frozen-v3.json").read_text("utf-8"))
STATEMENT = (Path(__file__).parents[2] / "static/examples/orchard/statement.txt").read_text("utf-8")
MINE = "1\n0 1 1 42\n"


def fragment(problem, text, rules=None, **view):
    view = {"case": 0, "mode": "solution", "step": 0, "selected": None, "own": {}, **view}
    shared = json.dumps({"problem": problem, "input": text, "rules": rules, "view": view})
    return "#v1." + base64.urlsafe_b64encode(zlib.compress(shared.encode())).decode().rstrip("=")


def test_a_reload_straight_after_a_large_paste_keeps_it(visit):
    app = visit()
    app.wait_for_drawing()
    app.paste(MINE + " " * 300_000)
    app.page.reload()
    app.button("Solve and draw").click()
    app.expect_output("42\n")


def test_a_game_survives_a_reload(visit):
    app = visit()
    app.example("A game to play")
    app.pick("Play")
    app.pick("Black")
    app.page.get_by_label("Hints").check()
    expect(app.tree.locator(".hint").first).to_be_visible()
    app.page.reload()
    expect(app.page.get_by_role("radio", name="Black", exact=True)).to_be_checked()
    expect(app.page.locator(".moves tbody tr")).to_have_count(1)
    expect(app.tree.locator(".hint").first).to_be_visible()


def second_tab(app, url):
    tab = App(app.page.context.new_page())
    tab.page.goto(url)
    return tab


def test_two_tabs_keep_the_draft_in_step(visit, host):
    older = visit()
    older.solve(REDBLACK + MINE)
    newer = second_tab(older, host.url)
    newer.expect_output("300\n42\n")
    newer.paste("1\n0 1 1 7\n", over=False)
    older.expect_output("300\n42\n7\n")
    older.paste(MINE)
    newer.expect_output("42\n")
    newer.button("Bring back the previous input").click()
    older.expect_output("300\n42\n7\n")


@pytest.mark.parametrize("box", ["Statement", "Input format"])
def test_a_second_statement_starts_a_problem_and_leaves_the_first_whole(visit, host, box):
    app = visit(host.url + "?problem=tree")
    app.paste_over(box, STATEMENT)
    app.paste_over("Your program", "print(7)")
    app.paste_over("Trusted program", "print(8)")
    app.paste_over(box, STATEMENT.replace("Orchard", "Grove").replace("10^5", "50"))
    expect(app.box("Name of the problem")).to_have_value("Grove")
    expect(app.box("Input format")).to_have_value(re.compile("n=1..50"))
    for program in ("Your program", "Trusted program"):
        expect(app.box(program)).not_to_contain_text("print")

    app.page.reload()
    app.from_menu("Orchard")
    expect(app.box("Statement")).to_have_value(STATEMENT)
    expect(app.box("Input format")).to_have_value(re.compile("n=1..1e5"))
    expect(app.box("Your program")).to_have_text("print(7)")
    expect(app.box("Trusted program")).to_have_text("print(8)")
    assert app.faults == []


def test_a_sample_pasted_over_a_typed_format_leaves_it(visit, host):
    app = visit(host.url + "?problem=tree")
    app.box("Input format").press_sequentially("n=2..99; parents")
    app.paste_over("Input format", "5\n1 1 2 3\n")
    expect(app.page.locator(".problem-fields")).to_contain_text("Fits 1 sample")
    expect(app.box("Input format")).to_have_value("n=2..99; parents")


def test_a_link_loaded_afresh_lists_my_problems_and_back_returns_to_it(visit, host):
    app = visit(host.url + "?problem=tree")
    app.box("Name of the problem").press_sequentially("Own")
    link = host.url + FROZEN_3["links"]["problem"]
    visitor = second_tab(app, link)
    warning = visitor.page.get_by_text("This code came with a link")
    expect(warning).to_be_visible()
    visitor.page.reload()
    visitor.from_menu("Own")
    expect(visitor.box("Name of the problem")).to_have_value("Own")
    visitor.page.go_back()
    expect(visitor.box("Name of the problem")).to_have_value("Depths")
    expect(warning).to_be_visible()
    assert visitor.page.url == link


def test_two_tabs_on_one_problem_undo_nothing_of_each_other(visit, host):
    first = visit(host.url + "?problem=tree")
    first.box("Name of the problem").press_sequentially("One")
    first.box("Your program").press_sequentially("print(1)")
    second = second_tab(first, host.url + "?problem=tree")
    expect(second.box("Your program")).to_have_text("print(1)")
    second.paste_over("Your program", "fixed = 2")
    first.box("Name of the problem").press("End")
    first.page.keyboard.type("s")
    for tab in (first, second):
        expect(tab.box("Your program")).to_have_text("fixed = 2")
        expect(tab.box("Name of the problem")).to_have_value("Ones")

    second.from_menu("Delete this problem")
    expect(first.page.get_by_text("“Ones” is deleted")).to_be_visible()
    second.button("Undo").click()
    first.page.keyboard.type("!")
    expect(second.box("Name of the problem")).to_have_value("Ones!")
    second.page.reload()
    expect(second.page.locator(".menu button", has_text="Ones")).to_have_count(1)
    second.from_menu("Your program before an edit", menu="History")
    expect(first.box("Your program")).to_have_text("print(1)")
    assert first.faults == second.faults == []


def test_everything_is_downloaded_and_opened_in_another_browser(visit, host):
    app = visit(host.url + "?problem=tree")
    app.box("Name of the problem").fill("Carried")
    with app.page.expect_download() as started:
        app.from_menu("Download everything")
    other = visit(host.url + "?problem=tree")
    with other.page.expect_file_chooser() as chooser:
        other.from_menu("Open a downloaded copy")
    chooser.value.set_files(started.value.path())
    expect(other.page.locator(".notice")).to_contain_text("1 problem is in My problems")
    other.from_menu("Carried")
    expect(other.box("Name of the problem")).to_have_value("Carried")


def test_back_and_forward_go_between_the_first_screen_and_find_my_bug(visit, host):
    app = visit(host.url + fragment("redblack", MINE))
    app.expect_output("42\n")
    app.find_my_bug("Another tree problem")
    assert app.page.url == host.url + "?problem=tree"
    app.write("Your program", "print(1)")
    app.page.go_back()
    app.expect_output("42\n")
    app.page.go_forward()
    expect(app.box("Your program")).to_have_text("print(1)")
    app.button("Home").click()
    app.page.reload()
    app.expect_output("42\n")


def test_a_version_1_draft_opens(visit):
    app = visit()
    app.wait_for_drawing()
    app.page.evaluate(
        """(records) => new Promise((done) => {
          indexedDB.open("treejudge").onsuccess = ({ target }) => {
            const writing = target.result.transaction("drafts", "readwrite");
            for (const key in records) writing.objectStore("drafts").put(records[key], key);
            writing.oncomplete = done;
          };
        })""",
        FROZEN["records"],
    )
    app.page.reload()
    app.expect_output("$1\n")
    expect(app.page.get_by_role("radio", name="Plants")).to_be_checked()
    app.find_my_bug()
    expect(app.box("Your program")).to_have_text("print('$100')")


def test_version_1_links_open(visit, host):
    app = visit(host.url + FROZEN["plants link"])
    app.expect_output("$100\n$150\n")
    expect(app.narration).to_contain_text("Going up, vertex 1")
    expect(app.vertex(0).locator(".pin")).to_be_visible()
    app.page.goto(host.url + FROZEN["game link"])
    expect(app.narration).to_contain_text("Red cuts 2–3 for 400")
    expect(app.edge(2).locator(".hint")).to_have_text("D=300 ★")


def test_a_link_carries_the_place_and_spares_the_visitors_draft(visit):
    sender = visit()
    sender.solve(plants_input([(0, 1)], TRAP))
    sender.button("Next case").click()
    sender.wait_for_drawing()
    sender.pick("Step through")
    sender.page.get_by_role("slider").fill("2")
    expect(sender.narration).to_contain_text("Going up, vertex 1.")

    visitor = visit()
    visitor.paste(MINE)
    visitor.page.goto(sender.link())
    visitor.page.reload()
    expect(visitor.narration).to_contain_text("Going up, vertex 1.")
    visitor.paste(plants_input(TRAP))
    visitor.page.reload()
    visitor.expect_output("$1000\n")
    visitor.button("Show it as sent").click()
    visitor.expect_output("$100\n$1000\n")
    visitor.button("Back to my draft").click()
    visitor.expect_output("42\n")
    visitor.page.go_back()
    visitor.button("Make this my draft").click()
    expect(visitor.page.get_by_role("radio", name="Auto")).to_be_checked()
    visitor.button("Bring back the previous input").click()
    visitor.expect_output("42\n")


def test_bad_links_give_a_message(visit, host):
    app = visit()
    for link, words in {
        fragment("redblack", REDBLACK)[:-9]: "link is damaged",
        fragment("plants", " " * 2**21): "size limit",
        fragment("redblack", REDBLACK, mode="play", own={"moves": [2]}): "not a legal cut",
        fragment("plants", "1 2 0 1", own={"root": 9}): "no vertex 9",
        fragment("plants", "1 2 0 1", selected=8): "no vertex 8",
        fragment("plants", "1 2 0 1", "<img src=x>"): "“<img src=x>” in the price list",
        fragment("redblack", REDBLACK, "1:1"): "no rules to change",
    }.items():
        app.page.goto(host.url + link)
        expect(app.alert).to_contain_text(words)
    app.page.goto(host.url + fragment("plants", "1 2 0 1", case=9, mode="play", own={"pins": [7]}))
    expect(app.narration).to_contain_text("costs $100")
    assert app.faults == []


def test_an_input_too_large_for_a_link_is_offered_as_a_file(app):
    text = plants_input(random_tree(Random(1), 9999))
    app.paste(text)
    app.button("Share").click()
    expect(app.alert).to_contain_text("too large for a link")
    assert app.download("Download the input").decode() == text


def test_the_policy_stops_injected_scripts(visit):
    app = visit()
    app.page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<img src=x onerror=self.ran=1>')"
    )
    app.wait_for_drawing()
    assert app.page.evaluate("self.ran") is None
    assert any("Content Security Policy" in fault for fault in app.faults)
